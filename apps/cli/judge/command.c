/* `dungeon judge`: turns its flags into requests, and hands each report to whatever prints it. */
#include "front.h"
#include "judge/sandbox.h"
#include "limits_flags.h"
#include "output.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* Leaves `*seconds` alone if the flag was not given. */
static bool take_seconds(const cli_call *call, const char *name, double *seconds) {
    enum { A_DAY = 86400 };
    const char *text = cli_value(call, name);
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : *seconds;
    if (!text || (end != text && (!*end || strcmp(end, "s") == 0) && *seconds > 0 && *seconds <= (double)A_DAY))
        return true;
    cli_say("--%s takes seconds, above 0 and at most %d, not '%s'", name, A_DAY, text);
    return false;
}

static bool take_solution(const cli_call *call, judge_request *request) {
    bool is_command = call->dashes_at == 0;
    if (call->operand_count == 0 || call->dashes_at > 0) {
        cli_say("judge takes source files or folders, or -- and a command; see 'dungeon judge --help'");
        return false;
    }
    request->command = is_command ? call->operands : NULL;
    request->function = cli_value(call, "function");
    request->language = cli_value(call, "language");
    request->wants_all = cli_value(call, "all");
    request->megabytes = 1024;
    if (is_command && (request->function || request->language || request->wants_all)) {
        cli_say("--function, --language and --all are for a source file, not a command");
        return false;
    }
    if (request->function && request->wants_all) {
        cli_say("--function picks one attempt, and --all judges each; give only one of them");
        return false;
    }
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
    request->format = has_format ? limits->format : request->command ? DUNGEON_SIZED : DUNGEON_DETECT;
    return true;
}

static int save_map(const judge_report *report, const char *path) {
    const judge_grid *map = &report->map;
    cli_output output;
    if (!cli_open_output(&output, path))
        return CLI_FAILED;
    map_writer writer = {.file = output.file,
                         .format = report->format ? report->format : DUNGEON_JSON,
                         .separator = ' ',
                         .npy_type = DUNGEON_INT64};
    cli_take_format(path, &writer);
    if (writer.format == DUNGEON_CASES)
        fputs("1\n", output.file);
    if (begin_map(&writer, map->rows, map->cols))
        write_cells(&writer, map->cells, cell_count(map));
    return cli_close_output(&output, CLI_NO);
}

static void on_report(void *context, const judge_request *request, const judge_report *report) {
    judging *run = context;
    judge_verdict verdict = report->outcome.verdict;
    int status = verdict == JUDGE_ACCEPTED ? CLI_DONE : verdict == JUDGE_NO_VERDICT ? CLI_FAILED : CLI_NO;
    cli_clear_progress();
    if (*report->note)
        cli_say("note: %s: %s", request->path, report->note);
    if (verdict == JUDGE_NO_VERDICT && !run->has_rows)
        cli_say("%s%s%s", report->outcome.text, *report->mistake ? ". " : "", report->mistake);
    else if (cli_value(run->call, "json"))
        print_json(run, request, report);
    else if (run->has_rows)
        print_row(run, request, report);
    else
        print_report(run, request, report);
    fflush(stdout);
    if (run->table.file)
        write_csv_row(run->table.file, request, report);
    if (report->map.cells && cli_value(run->call, "output"))
        status = save_map(report, cli_value(run->call, "output"));
    run->verdicts[verdict]++;
    run->status = (int)dg_max(run->status, status);
}

static volatile sig_atomic_t stop_signal;

static void on_signal(int number) {
    stop_signal = number;
}

static int on_progress(void *context, int64_t finished, const char *activity) {
    const judging *run = context;
    if (run->files.count > 1)
        cli_show_progress("judging: %" PRId64 " of %" PRId64 " files done", finished, run->files.count);
    else
        cli_show_progress("%s", activity);
    return stop_signal || (ferror(stdout) && !run->table.file);
}

/* A signal ends the run only once the judge has cleaned up. */
static bool run_judge(judging *run, const judge_request *requests, int64_t count) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before[4];
    for (int i = 0; i < 4; i++)
        if (sigaction(stops[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
            sigaction(stops[i], &action, NULL);
    dungeon_error error;
    bool is_whole = judge_run(requests, count, &(judge_listener){on_progress, on_report, run}, &error) == DUNGEON_OK;
    if (!is_whole)
        run->status = error.status == DUNGEON_CANCELLED ? CLI_FAILED : cli_fail("%s", error.message);
    cli_clear_progress();
    for (int i = 0; i < 4; i++)
        sigaction(stops[i], &before[i], NULL);
    if (stop_signal)
        raise((int)stop_signal);
    return is_whole;
}

static int judge_inputs(judging *run) {
    const char *table = cli_value(run->call, "report");
    run->has_rows |= run->request.wants_all;
    if (run->has_rows && !cli_value(run->call, "budget"))
        run->request.budget = 0; /* so that all have the same cases */
    if (cli_value(run->call, "output") && (run->has_rows || table))
        return cli_fail("-o saves the map of one verdict; for several, and with --report, the table has the maps");
    if (!cli_take_format(cli_value(run->call, "output"), &(map_writer){0}))
        return CLI_FAILED;
    if (table && !cli_has_ending(table, ".csv") &&
        (cli_look_at(table) == CLI_FILE || strchr(cli_file_name(table), '.')))
        return cli_fail("--report writes CSV, so give it a name that ends in .csv, not %s", table);
    int64_t count = dg_max(run->files.count, 1);
    judge_request *requests = calloc((size_t)count, sizeof *requests);
    if (!requests || (table && !cli_open_output(&run->table, table))) {
        free(requests);
        return requests ? CLI_FAILED : cli_fail("out of memory");
    }
    for (int64_t i = 0; i < count; i++) {
        requests[i] = run->request;
        requests[i].path = run->request.command ? NULL : run->files.names[i];
        if (requests[i].path)
            run->name_width = (int)dg_max(run->name_width, dg_min((int64_t)strlen(requests[i].path), 48));
    }
    if (table)
        write_csv_head(run->table.file);
    bool is_whole = run_judge(run, requests, count);
    free(requests);
    if (is_whole && run->has_rows && !cli_value(run->call, "json"))
        print_totals(run);
    return table ? (int)dg_max(run->status, cli_close_output(&run->table, is_whole ? CLI_DONE : CLI_FAILED))
                 : run->status;
}

/* Where the system has no sandbox, one file is likely the user's own, but several are likely other people's. */
static bool take_confinement(judging *run) {
    judge_request *request = &run->request;
    request->readable = cli_values(run->call, "allow-read");
    for (const char *const *path = request->readable; *path; path++) {
        if (access(*path, R_OK) != 0) {
            cli_say("--allow-read: cannot read %s: %s", *path, strerror(errno));
            return false;
        }
    }
    if (request->command || cli_value(run->call, "unconfined"))
        return true;
    bool has_several = run->files.count > 1 || cli_look_at(run->call->operands[0]) == CLI_FOLDER;
    request->is_confined = sandbox_version() > 0;
    if (!request->is_confined)
        cli_say(has_several ? "%s, so several files or a folder are refused; if you trust them all, give --unconfined"
                            : "note: %s, so this one runs with your own rights",
                "this system cannot confine a solution (that needs Linux with Landlock)");
    return request->is_confined || !has_several;
}

static int judge(cli_call *call) {
    judging run = {.call = call};
    const char *maps = cli_value(call, "map");
    bool is_ready = take_request(call, &run.request) && (run.request.command || find_files(&run)) &&
                    take_confinement(&run) && (!maps || read_own_maps(&run, maps));
    int status = is_ready ? judge_inputs(&run) : CLI_FAILED;
    free_inputs(&run);
    return status;
}

const cli_command judge_command = {
    .name = "judge",
    .summary = "test your own solution, and find the smallest map it fails on",
    .usage = "Usage: dungeon judge SOURCE... [OPTIONS]\n"
             "       dungeon judge [OPTIONS] -- COMMAND...\n\n"
             "Tests a solution in C, C++, Go, Java, JavaScript, Python, Rust or TypeScript:\n"
             "a function as it is typed into LeetCode, a whole program, a notebook, or a\n"
             "write-up in Markdown. A command in any language reads one map and prints the\n"
             "answer. A failure (exit 1) comes with the smallest map that could be found to\n"
             "show it. Several files, or a folder, get a row each.\n\n"
             "On Linux, source files are built and run in a sandbox, without your files or\n"
             "the network. A command runs with your own rights.\n",
    .flags =
        (const cli_flag[]){
            {"function", "NAME", .help = "the attempt to judge, if not the likeliest"},
            {"all", .help = "judge each attempt in a file"},
            {"language", "NAME", "{}; by default what the file's ending names",
             .choices = "c c++ go java javascript python rust typescript"},
            {"map", "PATH", .help = "try your own maps instead: a file, a folder, or the map itself in brackets"},
            {"limits", "NAME", "{}; by default the first", .choices = "leetcode nowcoder gfg spoj"},
            {"rows", "N", .help = "at most N rows"},
            {"cols", "N", .help = "at most N columns"},
            {"min-side", "N", .help = "at least N rows and columns"},
            {"min", "V", .help = "the lowest cell"},
            {"max", "V", .help = "the highest cell"},
            {"ends", "zero|any", .help = "whether the first and last cell are 0"},
            {"format", "NAME", "a program's input: {}; by default sized for a command, and detected for source",
             .choices = "sized cases plain json npy", .is_option = true},
            {"seed", "N", .help = "by default 1"},
            {"cases", "N", .help = "run exactly N cases; by default a fixed core, and up to 1000 within the budget"},
            {"budget", "SECONDS", .help = "how long to try cases beyond the core; by default 5"},
            {"timeout", "SECONDS",
             .help = "processor time for one case; by default 2, and 1 more for every 5000 cells, up to 60"},
            {"memory", "MB", .help = "stop a solution that uses more; by default 1024"},
            {"allow-read", "PATH", .help = "let solutions read this file or folder too; may be repeated"},
            {"unconfined", .help = "run source files without the sandbox, with your own rights"},
            {"output", "FILE", "save the failing map, as .json, .csv, .tsv or .npy by the ending", .letter = 'o'},
            {"report", "FILE.csv", .help = "also save the verdicts as a table"},
            {"json", .help = "each verdict as one object on a line"},
            {0},
        },
    .examples = "  dungeon judge solution.py\n"
                "  dungeon judge Solution.java --map rejected.txt\n"
                "  dungeon judge submissions/ --report marks.csv\n"
                "  dungeon judge --limits spoj -- ./a.out\n",
    .run = judge,
};
