#include "front.h"
#include "limits_flags.h"

#include <signal.h>
#include <stdlib.h>

/* Leaves `*seconds` alone if the flag was not given. */
static bool take_seconds(const cli_call *call, const char *name, double *seconds) {
    enum { A_DAY = 86400 };
    const char *text = cli_value(call, name);
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : *seconds;
    if (!text || (end != text && (!*end || strcmp(end, "s") == 0) && *seconds > 0 && *seconds <= A_DAY))
        return true;
    cli_say("--%s takes seconds, above 0 and at most %d, not '%s'", name, A_DAY, text);
    return false;
}

static bool take_solution(const cli_call *call, judge_request *request) {
    bool is_command = call->dashes_at == 0 && call->operand_count > 0;
    if (!is_command && (call->operand_count != 1 || call->dashes_at >= 0)) {
        cli_say("judge takes one source file, or -- and a command; see 'dungeon judge --help'");
        return false;
    }
    if (is_command && (cli_value(call, "function") || cli_value(call, "language"))) {
        cli_say("--function and --language are for a source file, not a command");
        return false;
    }
    request->command = is_command ? call->operands : NULL;
    request->path = is_command ? NULL : call->operands[0];
    request->function = cli_value(call, "function");
    request->language = cli_value(call, "language");
    request->megabytes = 1024;
    return take_seconds(call, "timeout", &request->timeout) &&
           cli_number(call, "memory", 64, 1 << 20, &request->megabytes);
}

static bool take_request(const cli_call *call, judge_request *request) {
    const gen_limits *limits = &request->limits;
    request->seed = GEN_DEFAULT_SEED;
    request->budget = 5;
    request->options = &call->options;
    if (!take_solution(call, request) || !take_seconds(call, "budget", &request->budget) ||
        !cli_take_limits(call, INT32_MAX, &request->limits) ||
        !cli_number(call, "seed", 0, INT64_MAX, &request->seed) ||
        !cli_number(call, "cases", 1, INT32_MAX, &request->cases))
        return false;
    if (limits->max_rows * limits->max_cols > JUDGE_MOST_CELLS) {
        cli_say("the judge takes maps of at most %d cells; lower --rows or --cols", JUDGE_MOST_CELLS);
        return false;
    }
    /* LeetCode has no input of its own for a program to read. */
    bool has_format = cli_value(call, "format") || limits->format != DUNGEON_JSON;
    request->format = has_format ? limits->format : DUNGEON_SIZED;
    return true;
}

static int save_map(const judging *run, const judge_grid *map, const char *path) {
    cli_output output;
    if (!cli_open_output(&output, path))
        return CLI_FAILED;
    judge_write_grid(output.file, map, run->request.command ? run->request.format : DUNGEON_JSON);
    return cli_close_output(&output, CLI_NO);
}

static void on_report(void *context, const judge_report *report) {
    judging *run = context;
    cli_clear_progress();
    if (*report->note)
        cli_say("note: %s", report->note);
    if (report->outcome.verdict == JUDGE_NO_VERDICT) {
        run->status = cli_fail("%s", report->outcome.text);
        return;
    }
    (cli_value(run->call, "json") ? print_json_report : print_report)(run, report);
    run->status = report->outcome.verdict == JUDGE_ACCEPTED ? CLI_DONE : CLI_NO;
    if (report->map.cells && cli_value(run->call, "output"))
        run->status = save_map(run, &report->map, cli_value(run->call, "output"));
}

static volatile sig_atomic_t stop_signal;

static void on_signal(int number) {
    stop_signal = number;
}

static int on_progress(void *context, const char *activity) {
    (void)context;
    cli_show_progress("%s", activity);
    return stop_signal;
}

/* A signal ends the run only once the judge has cleaned up. */
static void run_judge(judging *run) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before[4];
    for (int i = 0; i < 4; i++)
        if (sigaction(stops[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
            sigaction(stops[i], &action, NULL);
    dungeon_error error;
    if (judge_run(&run->request, &(judge_listener){on_progress, on_report, run}, &error) != DUNGEON_OK && !stop_signal)
        run->status = cli_fail("%s", error.message);
    cli_clear_progress();
    for (int i = 0; i < 4; i++)
        sigaction(stops[i], &before[i], NULL);
    if (stop_signal)
        raise(stop_signal);
}

static int judge(cli_call *call) {
    judging run = {.call = call, .status = CLI_FAILED};
    if (take_request(call, &run.request) && (!cli_value(call, "map") || read_own_maps(&run, cli_value(call, "map"))))
        run_judge(&run);
    free_own_maps(&run.own);
    return run.status;
}

const cli_command judge_command = {
    .name = "judge",
    .summary = "test your own solution, and find the smallest map it fails on",
    .usage = "Usage: dungeon judge SOURCE [OPTIONS]\n"
             "       dungeon judge [OPTIONS] -- COMMAND...\n\n"
             "Tests a solution in C, C++, Python, Java or JavaScript, as it is typed into\n"
             "LeetCode, or a command that reads one map and prints the answer. A failure\n"
             "(exit 1) comes with the smallest map that could be found to show it.\n\n"
             "The code runs with your own rights. It is not sandboxed.\n",
    .flags =
        (const cli_flag[]){
            {.name = "function", .value = "NAME", .help = "the function to call, if not calculateMinimumHP"},
            {.name = "language",
             .value = "NAME",
             .help = "c, c++, python, java or javascript; by default told\n"
                     "from the file's ending"},
            {.name = "map",
             .value = "PATH",
             .help = "try your own maps instead: a file, a folder, or the\n"
                     "map itself in brackets"},
            {.name = "limits", .value = "NAME", .help = "leetcode (the default), nowcoder, gfg or spoj"},
            {.name = "rows", .value = "N", .help = "at most N rows"},
            {.name = "cols", .value = "N", .help = "at most N columns"},
            {.name = "min-side", .value = "N", .help = "at least N rows and columns"},
            {.name = "min", .value = "V", .help = "the lowest cell"},
            {.name = "max", .value = "V", .help = "the highest cell"},
            {.name = "ends", .value = "zero|any", .help = "whether the first and last cell are 0"},
            {.name = "format",
             .value = "NAME",
             .is_option = true,
             .help = "a command's input: sized (the default), cases, plain,\njson or npy"},
            {.name = "seed", .value = "N", .help = "by default 1"},
            {.name = "cases",
             .value = "N",
             .help = "run N cases, however long they take; by default up to\n"
                     "1000, within the budget"},
            {.name = "budget", .value = "SECONDS", .help = "about how long to search and shrink; by default 5"},
            {.name = "timeout",
             .value = "SECONDS",
             .help = "for one case; by default 2, and 1 more for every\n"
                     "5000 cells, up to 60"},
            {.name = "memory", .value = "MB", .help = "stop a solution that uses more; by default 1024"},
            {.name = "output", .letter = 'o', .value = "FILE", .help = "save the failing map"},
            {.name = "json", .help = "the verdict as one object on a line"},
            {0},
        },
    .examples = "  dungeon judge solution.py\n"
                "  dungeon judge Solution.java --map rejected.txt\n"
                "  dungeon judge --limits spoj -- ./a.out\n",
    .run = judge,
};
