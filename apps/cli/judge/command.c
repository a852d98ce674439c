#include "judge.h"
#include "limits_flags.h"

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

static bool take_solution(const cli_call *call, solution *judged) {
    bool is_command = call->dashes_at == 0 && call->operand_count > 0;
    if (!is_command && (call->operand_count != 1 || call->dashes_at >= 0)) {
        cli_say("judge takes one source file, or -- and a command; see 'dungeon judge --help'");
        return false;
    }
    if (is_command && (cli_value(call, "function") || cli_value(call, "language"))) {
        cli_say("--function and --language are for a source file, not a command");
        return false;
    }
    judged->command = is_command ? call->operands : NULL;
    judged->code.path = is_command ? NULL : call->operands[0];
    judged->code.wanted = cli_value(call, "function");
    judged->code.megabytes = 1024;
    return take_seconds(call, "timeout", &judged->timeout) &&
           cli_number(call, "memory", 64, 1 << 20, &judged->code.megabytes);
}

static bool take_trial(const cli_call *call, trial *run) {
    const gen_limits *limits = &run->limits;
    run->seed = GEN_DEFAULT_SEED;
    run->budget = 5;
    if (!take_solution(call, &run->judged) || !take_seconds(call, "budget", &run->budget) ||
        !cli_take_limits(call, INT32_MAX, &run->limits) || !cli_number(call, "seed", 0, INT64_MAX, &run->seed) ||
        !cli_number(call, "cases", 1, INT32_MAX, &run->cases))
        return false;
    if (limits->max_rows * limits->max_cols > MOST_CELLS) {
        cli_say("the judge takes maps of at most %d cells; lower --rows or --cols", MOST_CELLS);
        return false;
    }
    /* LeetCode has no input of its own for a program to read. */
    bool has_format = cli_value(call, "format") || limits->format != DUNGEON_JSON;
    run->judged.format = has_format ? limits->format : DUNGEON_SIZED;
    return true;
}

static int save_map(const trial *run, const char *path) {
    cli_output output;
    if (!cli_open_output(&output, path))
        return CLI_FAILED;
    size_t length;
    char *text = grid_as_text(&run->smallest.map, run->judged.command ? run->judged.format : DUNGEON_JSON, &length);
    fwrite(text, 1, length, output.file);
    free(text);
    return cli_close_output(&output, CLI_NO);
}

static int judge(cli_call *call) {
    trial run = {0};
    if (!take_trial(call, &run))
        return CLI_FAILED;
    if (!run.judged.command)
        read_source(&run.judged.code, cli_value(call, "language"));
    if (cli_value(call, "map"))
        run.own = read_own_maps(call, cli_value(call, "map"), &run.limits);

    open_workspace();
    run_trial(&run);
    close_workspace();

    if (cli_value(call, "json"))
        print_json_report(&run);
    else
        print_report(&run, call);
    verdict found = run.smallest.result.verdict;
    int status = found == ACCEPTED ? CLI_DONE : CLI_NO;
    if (found != ACCEPTED && found != COMPILE_ERROR && cli_value(call, "output"))
        status = save_map(&run, cli_value(call, "output"));
    free(run.judged.code.text);
    free_grid(&run.smallest.map);
    free_grid(&run.earlier);
    free_grid_list(&run.own);
    return status;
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
