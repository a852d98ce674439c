#include "judge.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

/* Room for a binary search in Python, which takes some thirty passes over the map, on a busy machine. */
static double time_allowed(const solution *judged, const grid *map) {
    enum { LEAST_SECONDS = 2, MOST_SECONDS = 60, CELLS_A_SECOND = 5000 };
    int64_t by_size = gen_least(LEAST_SECONDS + cell_count(map) / CELLS_A_SECOND, MOST_SECONDS);
    double seconds = judged->timeout > 0 ? judged->timeout : (double)by_size;
    return judged->hurry > 0 && judged->hurry < seconds ? judged->hurry : seconds;
}

static void set_text(outcome *result, verdict kind, const char *text) {
    result->verdict = kind;
    snprintf(result->text, sizeof result->text, "%.*s", (int)sizeof result->text - 1, text);
}

/* 7 and 7.0 are the same answer. */
static void take_answer(outcome *result, char *text) {
    while (isspace((unsigned char)*text))
        text++;
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    char *end;
    errno = 0;
    result->got = strtoll(text, &end, 10);
    result->is_number = errno == 0 && end != text && !end[*end == '.' ? 1 + strspn(end + 1, "0") : 0];
    set_text(result, result->is_number && result->got == result->expected ? ACCEPTED : WRONG_ANSWER, text);
}

static void take_event(outcome *result, const solution *judged, child_event event, double seconds) {
    result->verdict = event == CHILD_LATE ? TIMEOUT : CRASH;
    if (event == CHILD_LATE)
        snprintf(result->text, sizeof result->text, "no answer within %.3g s (see --timeout)", seconds);
    else if (event == CHILD_GREEDY)
        snprintf(result->text, sizeof result->text, "used more than %" PRId64 " MB of memory (see --memory)",
                 judged->code.megabytes);
    else if (event == CHILD_FLOODED)
        set_text(result, CRASH, "printed more than 1 MB where one number was due");
    else
        describe_crash(result, judged->code.path);
}

static void run_command(const solution *judged, const grid *map, outcome *result) {
    int code = start_child(judged->command, NULL, AS_COMMAND);
    if (code)
        give_up("cannot run %s: %s%s", judged->command[0], strerror(code),
                code == ENOENT && !strchr(judged->command[0], '/') ? "; write ./NAME for a program in this folder"
                                                                   : "");
    size_t length;
    char *text = grid_as_text(map, judged->format, &length);
    double seconds = time_allowed(judged, map);
    child_event event = await_child(text, length, seconds, judged->code.megabytes);
    free(text);
    if (event == CHILD_ENDED && child.status == 0)
        take_answer(result, child.output.text);
    else
        take_event(result, judged, event, seconds);
}

static char *text_after(child_text *line, const char *word) {
    size_t length = strlen(word);
    return strncmp(line->text, word, length) == 0 && line->text[length] == ' ' ? line->text + length + 1 : NULL;
}

/* Returns the text of the reply if it starts with `hoped`, and otherwise stores what happened instead. */
static char *ask(solution *judged, const int32_t *request, int64_t count, double seconds, const char *hoped,
                 outcome *result) {
    static child_text line;
    child_event event = await_child(request, (size_t)count * sizeof *request, seconds, judged->code.megabytes);
    if (event != CHILD_REPLIED) {
        take_event(result, judged, event, seconds);
        return NULL;
    }
    take_reply(&line);
    for (char *tab = line.text; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    char *text;
    if ((text = text_after(&line, hoped)))
        return text;
    if ((text = text_after(&line, "missing")))
        give_up("%s needs %s", judged->code.path, text);
    if ((text = text_after(&line, "crash"))) {
        set_text(result, CRASH, text);
        return NULL;
    }
    text = text_after(&line, "invalid");
    set_text(result, text ? COMPILE_ERROR : CRASH, text ? text : "wrote to descriptor 4, which is the judge's");
    stop_child();
    return NULL;
}

/* Returns the index of the function to call, or -1 after storing what went wrong. */
static int load(solution *judged, outcome *result) {
    enum { LOADING_SECONDS = 4 };
    start_harness(&judged->code, judged->curt);
    judged->served = 0;
    double seconds = judged->timeout > LOADING_SECONDS ? judged->timeout : LOADING_SECONDS;
    char *names = ask(judged, NULL, 0, seconds, "functions", result);
    if (!names)
        return -1;
    function_list found = {0};
    for (char *name = strtok(names, " "); name && found.count < MOST_FUNCTIONS; name = strtok(NULL, " "))
        snprintf(found.names[found.count++], NAME_SIZE, "%s", name);
    return choose_function(&found, judged->code.wanted, judged->code.path);
}

static void run_harness(solution *judged, const grid *map, outcome *result) {
    bool is_new = !child_is_running();
    int chosen = is_new ? load(judged, result) : 0;
    if (chosen < 0)
        return;
    int32_t *request = enough(malloc((size_t)(cell_count(map) + 3) * sizeof *request)), *at = request;
    if (is_new)
        *at++ = chosen;
    *at++ = (int32_t)map->rows;
    *at++ = (int32_t)map->cols;
    for (int64_t i = 0; i < cell_count(map); i++)
        *at++ = (int32_t)map->cells[i];
    char *answer = ask(judged, request, at - request, time_allowed(judged, map), "answer", result);
    free(request);
    judged->served++;
    if (answer)
        take_answer(result, answer);
}

outcome try_map(solution *judged, const grid *map) {
    outcome result = {.expected = right_answer(map)};
    if (judged->command) {
        run_command(judged, map, &result);
        return result;
    }
    run_harness(judged, map, &result);
    /* What earlier maps leaked or left in a cache does not count against this one. */
    bool lacked_memory = result.verdict == CRASH && (strstr(result.text, "memory") || strstr(result.text, "Memory"));
    if (lacked_memory && judged->served > 1) {
        stop_child();
        run_harness(judged, map, &result);
    }
    return result;
}

outcome try_alone(solution *judged, const grid *map) {
    stop_child();
    return try_map(judged, map);
}
