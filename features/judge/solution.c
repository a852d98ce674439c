#include "solution.h"
#include "crash.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { TIMEOUT_WORK = 2000 };

void tell_progress(const solution *judged, const char *doing, const judge_grid *map) {
    judge_activity activity = {0};
    snprintf(activity.text, sizeof activity.text, "%s, %" PRId64 " x %" PRId64, doing, map->rows, map->cols);
    (void)!write(judged->progress, &activity, sizeof activity);
}

/* Room for a binary search in Python, which takes some thirty passes over the map. */
static double time_allowed(const solution *judged, const judge_grid *map) {
    enum { LEAST_SECONDS = 2, MOST_SECONDS = 60, CELLS_A_SECOND = 5000 };
    int64_t by_size = dg_min(LEAST_SECONDS + cell_count(map) / CELLS_A_SECOND, MOST_SECONDS);
    double seconds = judged->request->timeout > 0 ? judged->request->timeout : (double)by_size;
    return judged->own_timeout > 0 ? judged->own_timeout : seconds;
}

/* 7 and 7.0 are the same answer. */
static void take_answer(judge_outcome *result, char *text) {
    while (isspace((unsigned char)*text))
        text++;
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    char *end;
    errno = 0;
    result->got = strtoll(text, &end, 10);
    result->is_number = errno == 0 && end != text && !end[*end == '.' ? 1 + strspn(end + 1, "0") : 0];
    result->verdict = result->is_number && result->got == result->expected ? JUDGE_ACCEPTED : JUDGE_WRONG_ANSWER;
    snprintf(result->text, sizeof result->text, "%.*s", (int)sizeof result->text - 1, text);
}

static bool take_event(judge_outcome *result, const solution *judged, child_event event, double seconds) {
    const judge_request *request = judged->request;
    const source *code = &judged->code;
    if (event == CHILD_TIMED_OUT)
        return fail_with(result, code, JUDGE_TIMEOUT, "no answer within %.3g s (see %s)", seconds,
                         dg_spell(request->options, "timeout", NULL).text);
    if (event == CHILD_OUT_OF_MEMORY)
        return fail_with(result, code, JUDGE_CRASH, "used more than %" PRId64 " MB of memory (see %s)",
                         request->megabytes, dg_spell(request->options, "memory", NULL).text);
    if (event == CHILD_FLOODED)
        return fail_with(result, code, JUDGE_CRASH, "printed more than 1 MB where one number was due");
    if (event == CHILD_CANCELLED)
        return fail_with(result, code, JUDGE_NO_VERDICT, "cancelled");
    return describe_crash(result, code, &judged->process);
}

/* A whole program may prompt for its input, or label its answer; and it may have been given a map before this one. */
static char *find_answer(solution *judged, int maps) {
    char *text = judged->process.output.text, *last = NULL;
    bool has_words = false;
    for (char *at = text; *at && !judged->request->command; at++) {
        has_words |= isalpha((unsigned char)*at) || (*at & 0x80);
        if (isdigit((unsigned char)*at) && (!last || at > last + strspn(last + 1, "0123456789.")))
            last = at - (at > text && at[-1] == '-');
    }
    if (has_words && last) {
        judged->prints_words = true;
        last[1 + strspn(last + 1, "0123456789.")] = '\0';
        return last;
    }
    if (maps == 1)
        return text;
    text += strspn(text, " \t\r\n");
    return text + strcspn(text, " \t\r\n");
}

static char *program_input(const solution *judged, const judge_grid *map, size_t *length) {
    char *text = NULL;
    FILE *file = judged->previous.cells ? open_memstream(&text, length) : NULL;
    if (!file) {
        text = judge_grid_text(map, judged->format, length);
        if (text && judged->omits_rows)
            memset(text, ' ', strcspn(text, " "));
        return text;
    }
    fputs("2\n", file);
    bool written =
        judge_write_grid(file, &judged->previous, DUNGEON_SIZED) && judge_write_grid(file, map, DUNGEON_SIZED);
    if (fclose(file) == 0 && written)
        return text;
    free(text);
    return NULL;
}

static int start(solution *judged, bool is_harness) {
    source *code = &judged->code;
    judged->work += start_cost(judged);
    if (judged->request->command)
        return start_child(&judged->process, judged->request->command, NULL, false);
    set_variable(code, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=16:symbolize=%d%s",
                 judged->is_verbose, judged->is_lenient ? ":malloc_fill_byte=63" : "");
    set_variable(code, is_harness ? "DUNGEON_PROGRAM=" : "DUNGEON_PROGRAM=%d", (int)judged->entry);
    set_variable(code, "DUNGEON_VERBOSE=%s", judged->is_verbose ? "1" : "");
    set_variable(code, "DUNGEON_LENIENT=%s", judged->is_lenient ? "1" : "");
    return start_child(&judged->process, code->arguments, &code->place, is_harness);
}

static void run_program(solution *judged, const judge_grid *map, judge_outcome *result) {
    enum { SMALL_CELLS = 400 };
    const char *name = judged->request->command ? *judged->request->command : judged->request->path;
    size_t length;
    char *text = program_input(judged, map, &length);
    int failure = text ? start(judged, false) : ENOMEM;
    double seconds = time_allowed(judged, map);
    child_event event = await_child(&judged->process, text, text ? length : 0, seconds, judged->request->megabytes);
    free(text);
    judged->served = judged->previous.cells ? 2 : 1;
    if (failure)
        fail_with(result, &judged->code, JUDGE_NO_VERDICT, "cannot run %s: %s%s", name, strerror(failure),
                  failure == ENOENT && !strchr(name, '/') ? "; write ./NAME for a program in this folder" : "");
    else if (event == CHILD_ENDED && judged->process.status == 0)
        take_answer(result, find_answer(judged, (int)judged->served));
    else
        take_event(result, judged, event, seconds);
    /* On its site, such a program has several maps to a run. */
    free(judged->previous.cells);
    bool goes_first = judged->format == DUNGEON_CASES && !judged->request->command &&
                      result->verdict == JUDGE_ACCEPTED && cell_count(map) <= SMALL_CELLS;
    judged->previous = goes_first ? judge_copy_grid(map) : (judge_grid){0};
}

static char *text_after(capture *line, const char *word) {
    size_t length = strlen(word);
    return strncmp(line->text, word, length) == 0 && line->text[length] == ' ' ? line->text + length + 1 : NULL;
}

/* Returns the text of the reply if it starts with `hoped`, and otherwise stores what happened instead. */
static char *ask(solution *judged, const int32_t *numbers, int64_t count, double seconds, const char *hoped,
                 judge_outcome *result) {
    const source *code = &judged->code;
    capture *line = &judged->reply;
    child_event event =
        await_child(&judged->process, numbers, (size_t)count * sizeof *numbers, seconds, judged->request->megabytes);
    if (event != CHILD_REPLIED) {
        take_event(result, judged, event, seconds);
        return NULL;
    }
    take_reply(&judged->process, line);
    for (char *tab = line->text; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    char *text;
    if ((text = text_after(line, hoped)))
        return text;
    if ((text = text_after(line, "crash"))) {
        fail_with(result, code, JUDGE_CRASH, "%s", text);
        return NULL;
    }
    if ((text = text_after(line, "missing")))
        fail_with(result, code, JUDGE_NO_VERDICT, "%s needs %s", judged->request->path, text);
    else if ((text = text_after(line, "invalid")))
        fail_with(result, code, JUDGE_COMPILE_ERROR, "%s", text);
    else
        fail_with(result, code, JUDGE_CRASH, "wrote to descriptor 4, which is the judge's");
    stop_child(&judged->process);
    return NULL;
}

char *load_harness(solution *judged, judge_outcome *result) {
    static const double STARTING_SECONDS = 120, LOADING_SECONDS = 4;
    int failure = start(judged, true);
    judged->served = 0;
    const char *excuse = failure ? NULL : ask(judged, NULL, 0, STARTING_SECONDS, "started", result);
    if (!excuse) {
        const char *why = failure ? strerror(failure) : judged->process.errors.text;
        fail_with(result, &judged->code, JUDGE_NO_VERDICT, "the tools for %s do not work here: %.*s",
                  judged->request->path, (int)strcspn(why, "\n"), why);
        return NULL;
    }
    snprintf(judged->leniency, sizeof judged->leniency, "%s", excuse);
    double seconds = judged->request->timeout > LOADING_SECONDS ? judged->request->timeout : LOADING_SECONDS;
    return ask(judged, NULL, 0, seconds, "functions", result);
}

static void run_harness(solution *judged, const judge_grid *map, judge_outcome *result) {
    int32_t *numbers = malloc((size_t)(cell_count(map) + 3) * sizeof *numbers), *at = numbers;
    if (!numbers) {
        fail_with(result, &judged->code, JUDGE_NO_VERDICT, "out of memory");
    } else if (judged->process.leader || load_harness(judged, result)) {
        if (judged->served == 0)
            *at++ = judged->entry;
        *at++ = (int32_t)map->rows;
        *at++ = (int32_t)map->cols;
        for (int64_t i = 0; i < cell_count(map); i++)
            *at++ = (int32_t)map->cells[i];
        char *answer = ask(judged, numbers, at - numbers, time_allowed(judged, map), "answer", result);
        judged->served++;
        if (answer)
            take_answer(result, answer);
    }
    free(numbers);
}

judge_outcome try_map(solution *judged, const judge_grid *map) {
    if (is_halted(judged))
        return judged->halt;
    judge_outcome result = {.expected = judge_health(map)};
    if (result.expected == 0)
        fail_with(&result, &judged->code, JUDGE_NO_VERDICT, "out of memory");
    else if (judged->format != DUNGEON_DETECT)
        run_program(judged, map, &result);
    else
        run_harness(judged, map, &result);
    /* What earlier maps leaked or left in a cache does not count against this one. */
    bool lacked_memory = strstr(result.text, "memory") || strstr(result.text, "Memory");
    if (result.verdict == JUDGE_CRASH && lacked_memory && judged->format == DUNGEON_DETECT && judged->served > 1) {
        stop_child(&judged->process);
        run_harness(judged, map, &result);
    }
    result.seconds = judged->process.seconds;
    judged->work += result.verdict == JUDGE_TIMEOUT ? TIMEOUT_WORK : work_of(map);
    if (result.verdict == JUDGE_NO_VERDICT)
        judged->halt = result;
    return result;
}

void forget_maps(solution *judged) {
    stop_child(&judged->process);
    free(judged->previous.cells);
    judged->previous.cells = NULL;
}

judge_outcome try_alone(solution *judged, const judge_grid *map) {
    forget_maps(judged);
    return try_map(judged, map);
}
