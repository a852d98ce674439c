#include "solution.h"
#include "crash.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

void tell_progress(const solution *judged, const char *doing, const judge_grid *map) {
    judge_activity activity = {0};
    snprintf(activity.text, sizeof activity.text, "%s, %" PRId64 " x %" PRId64, doing, map->rows, map->cols);
    (void)!write(judged->progress, &activity, sizeof activity);
}

/* Room for a binary search in Python, which takes some thirty passes over the map, on a busy machine. */
static double time_allowed(const solution *judged, const judge_grid *map) {
    enum { LEAST_SECONDS = 2, MOST_SECONDS = 60, CELLS_A_SECOND = 5000 };
    int64_t by_size = dg_min(LEAST_SECONDS + cell_count(map) / CELLS_A_SECOND, MOST_SECONDS);
    double seconds = judged->request->timeout > 0 ? judged->request->timeout : (double)by_size;
    return judged->time_cap > 0 && judged->time_cap < seconds ? judged->time_cap : seconds;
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

static void run_command(solution *judged, const judge_grid *map, judge_outcome *result) {
    const judge_request *request = judged->request;
    size_t length;
    char *text = judge_grid_text(map, request->format, &length);
    int failure = text ? start_child(&judged->process, request->command, NULL, false) : ENOMEM;
    double seconds = time_allowed(judged, map);
    child_event event = await_child(&judged->process, text, text ? length : 0, seconds, request->megabytes);
    free(text);
    if (failure)
        fail_with(result, &judged->code, JUDGE_NO_VERDICT, "cannot run %s: %s%s", *request->command, strerror(failure),
                  failure == ENOENT && !strchr(*request->command, '/') ? "; write ./NAME for a program in this folder"
                                                                       : "");
    else if (event == CHILD_ENDED && judged->process.status == 0)
        take_answer(result, judged->process.output.text);
    else
        take_event(result, judged, event, seconds);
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

static bool start_harness(solution *judged, judge_outcome *result) {
    enum { SECONDS = 120 };
    char options[160];
    snprintf(options, sizeof options, "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:symbolize=%d",
             judged->is_verbose);
    const char *settings[] = {"ASAN_OPTIONS", options, "UBSAN_OPTIONS", "", "LSAN_OPTIONS", "", NULL};
    int failure = start_child(&judged->process, judged->code.arguments, settings, true);
    judged->served = 0;
    if (!failure && ask(judged, NULL, 0, SECONDS, "started", result))
        return true;
    const char *why = failure ? strerror(failure) : judged->process.errors.text;
    return fail_with(result, &judged->code, JUDGE_NO_VERDICT, "the tools for %s do not work here: %.*s",
                     judged->request->path, (int)strcspn(why, "\n"), why);
}

/* Picks the wanted function, else the usual one, else the only one, out of a list with spaces. */
static bool choose(const solution *judged, char *names, int32_t *chosen, judge_outcome *result) {
    const char *path = judged->request->path, *wanted = judged->request->function;
    char list[1024] = "", *rest = NULL;
    *chosen = 0;
    for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest), ++*chosen) {
        if (strcmp(name, wanted ? wanted : "calculateMinimumHP") == 0)
            return true;
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", *list ? ", " : "", name);
    }
    if (*chosen == 0)
        return fail_with(result, &judged->code, JUDGE_NO_VERDICT,
                         "%s: no function takes just the map, as LeetCode's calculateMinimumHP does", path);
    if (wanted)
        return fail_with(result, &judged->code, JUDGE_NO_VERDICT,
                         "%s: no function '%s' takes just the map; these do: %s", path, wanted, list);
    return --*chosen == 0 || fail_with(result, &judged->code, JUDGE_NO_VERDICT,
                                       "%s: several functions could be the solution: %s; pick one with %s", path, list,
                                       dg_spell(judged->request->options, "function", "NAME").text);
}

static bool load(solution *judged, int32_t *chosen, judge_outcome *result) {
    enum { LOADING_SECONDS = 4 };
    double seconds = judged->request->timeout > LOADING_SECONDS ? judged->request->timeout : LOADING_SECONDS;
    char *names = start_harness(judged, result) ? ask(judged, NULL, 0, seconds, "functions", result) : NULL;
    return names && choose(judged, names, chosen, result);
}

static void run_harness(solution *judged, const judge_grid *map, judge_outcome *result) {
    int32_t *numbers = malloc((size_t)(cell_count(map) + 3) * sizeof *numbers), *at = numbers;
    if (!numbers) {
        fail_with(result, &judged->code, JUDGE_NO_VERDICT, "out of memory");
    } else if (judged->process.leader || load(judged, at++, result)) {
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
    else if (judged->request->command)
        run_command(judged, map, &result);
    else
        run_harness(judged, map, &result);
    /* What earlier maps leaked or left in a cache does not count against this one. */
    bool lacked_memory = strstr(result.text, "memory") || strstr(result.text, "Memory");
    if (result.verdict == JUDGE_CRASH && lacked_memory && judged->served > 1) {
        stop_child(&judged->process);
        run_harness(judged, map, &result);
    }
    if (result.verdict == JUDGE_NO_VERDICT)
        judged->halt = result;
    return result;
}

judge_outcome try_alone(solution *judged, const judge_grid *map) {
    stop_child(&judged->process);
    return try_map(judged, map);
}
