#include "base/route.h"
#include "front.h"
#include "quote.h"

#include <stdlib.h>
#include <unistd.h>

enum { INDENT = 12, WIDTH = 80, SHORT_MAP = 60, SCREENFUL = 1000 };

static const struct {
    const char *word, *title;
} verdicts[] = {{"accepted", "Accepted"},
                {"wrong-answer", "Wrong answer"},
                {"crash", "Crash"},
                {"timeout", "Timeout"},
                {"compile-error", "Compile error"}};

static int64_t cases_run(const judge_report *report) {
    int64_t sum = 0;
    for (int i = 0; i < GEN_STAGES; i++)
        sum += report->ran[i];
    return sum;
}

static void put_map(const judge_grid *map) {
    size_t length;
    char *text = judge_grid_text(map, DUNGEON_JSON, &length);
    fwrite(text ? text : "null", 1, text ? length - 1 : 4, stdout);
    free(text);
}

/* ---- For a program ---- */

static void print_json_failure(const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    fputs(",\"map\":", stdout);
    put_map(&report->map);
    printf(",\"expected\":%" PRId64, result->expected);
    if (result->verdict == JUDGE_WRONG_ANSWER && result->is_number) {
        printf(",\"got\":%" PRId64, result->got);
    } else if (result->verdict == JUDGE_WRONG_ANSWER) {
        fputs(",\"got\":", stdout);
        put_json_string(result->text);
    }
    dungeon_result *best = judge_solve(&report->map);
    printf(",\"route\":\"%s\"", best ? best->route : "");
    dungeon_free(best);
    if (report->is_unsteady)
        fputs(",\"fails_alone\":false", stdout);
    if (report->earlier.cells) {
        fputs(",\"after\":", stdout);
        put_map(&report->earlier);
    }
}

void print_json_report(const judging *run, const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    printf("{\"verdict\":\"%s\"", verdicts[result->verdict].word);
    if (result->verdict != JUDGE_ACCEPTED && result->verdict != JUDGE_COMPILE_ERROR)
        print_json_failure(report);
    if (result->verdict > JUDGE_WRONG_ANSWER) {
        fputs(",\"message\":", stdout);
        put_json_string(result->text);
    }
    if (*report->mistake) {
        fputs(",\"mistake\":", stdout);
        put_json_string(report->mistake);
    }
    printf(",\"cases\":%" PRId64 ",\"seed\":%" PRId64 "}\n", cases_run(report), run->request.seed);
}

/* ---- For a person ---- */

static void label(const char *name) {
    printf("  %-*s", INDENT - 2, name);
}

static void print_paragraph(const char *text) {
    putchar('\n');
    while (strlen(text) > WIDTH) {
        int length = WIDTH;
        while (text[length] != ' ')
            length--;
        printf("%.*s\n", length, text);
        text += length + 1;
    }
    puts(text);
}

/* With `map`, the command for that map alone. */
static void print_command(const judging *run, const char *map) {
    static const char *const not_repeated[] = {"json", "output", "seed", "map", "cases"};
    enum { FOR_THE_RUN = 3, FOR_ONE_MAP = 5 };
    fputs("dungeon judge", stdout);
    if (!run->request.command && *run->request.path == '-')
        fputs(" ./", stdout), put_for_terminal(run->request.path, 0);
    else if (!run->request.command)
        put_shell_word(run->request.path);
    for (const cli_flag *flag = run->call->command->flags; flag->name; flag++) {
        const char *value = cli_value(run->call, flag->name);
        for (int i = 0; i < (map ? FOR_ONE_MAP : FOR_THE_RUN); i++)
            value = strcmp(flag->name, not_repeated[i]) == 0 ? NULL : value;
        if (value) {
            printf(" --%s", flag->name);
            put_shell_word(value);
        }
    }
    if (map) {
        fputs(" --map", stdout);
        put_shell_word(map);
    } else if (run->own.count == 0) {
        printf(" --seed %" PRId64, run->request.seed);
    }
    if (run->request.command)
        fputs(" --", stdout);
    for (char *const *word = run->request.command; word && *word; word++)
        put_shell_word(*word);
    putchar('\n');
}

static void print_map(const judging *run, const judge_report *report) {
    const judge_grid *map = &report->map;
    if (report->earlier.cells) {
        label("first");
        put_map(&report->earlier);
        putchar('\n');
    }
    label("map");
    if (cell_count(map) <= SCREENFUL || !isatty(STDOUT_FILENO))
        put_map(map);
    else
        fputs(cli_value(run->call, "output") ? "too large to show, and saved" : "too large to show; -o FILE saves it",
              stdout);
    putchar('\n');
    if (!run->request.command || run->request.format == DUNGEON_JSON || run->request.format == DUNGEON_NPY ||
        cell_count(map) > SHORT_MAP)
        return;
    size_t length;
    char *input = judge_grid_text(map, run->request.format, &length);
    if (!input)
        return;
    input[length - 1] = '\0';
    label("as input");
    put_for_terminal(input, INDENT);
    putchar('\n');
    free(input);
}

/* The health after each cell shows at a glance that the answer is enough. */
static void print_expected(const judge_grid *map) {
    enum { SHORT_ROUTE = 12 };
    dungeon_result *best = judge_solve(map);
    if (!best)
        return;
    label("expected");
    printf("%" PRId64 "%s%s", best->health, *best->route ? ", by the route " : "", best->route);
    int64_t steps = map->rows + map->cols - 1, health = best->health;
    dungeon_cell at = {0, 0};
    for (int64_t step = 0; step < steps && steps <= SHORT_ROUTE; step++) {
        health += *cell_at(map, at.row, at.col);
        printf("%s%" PRId64 "%s", step == 0 ? " (health after each cell: " : " ", health, step + 1 == steps ? ")" : "");
        at = dg_after_move(at, best->route[step]);
    }
    putchar('\n');
    dungeon_free(best);
}

static void print_failure(const judging *run, const judge_report *report) {
    const judge_grid *map = &report->map;
    const judge_outcome *result = &report->outcome;
    printf(" on a %" PRId64 " x %" PRId64 " map", map->rows, map->cols);
    if (cell_count(map) < report->rows * report->cols)
        printf(", shrunk from %" PRId64 " x %" PRId64, report->rows, report->cols);
    const char *name = run->own.count > 0 ? run->own.names[report->found_in] : NULL;
    if (name && *name != '<') {
        fputs(" (", stdout);
        put_for_terminal(name, 0);
        putchar(')');
    }
    puts("\n");
    print_map(run, report);
    print_expected(map);
    label(result->verdict == JUDGE_CRASH ? "crash" : "got");
    put_for_terminal(*result->text ? result->text : "nothing", INDENT);
    putchar('\n');

    if (*report->mistake)
        print_paragraph(report->mistake);
    else if (report->is_unsteady && !run->request.command)
        print_paragraph("This map passes alone, and fails after others in the same process, which is how LeetCode "
                        "runs them too. Look for a global, static or cached value that outlives a call.");
    else if (report->is_unsteady)
        print_paragraph("This map passed when it was tried again, so the program does not always behave the same.");
    putchar('\n');
    size_t length;
    char *text = judge_grid_text(map, DUNGEON_JSON, &length);
    if (text && length - 1 <= SHORT_MAP && !report->is_unsteady) {
        text[length - 1] = '\0';
        label("this map");
        print_command(run, text);
    }
    free(text);
    label("this run");
    print_command(run, NULL);
}

static void print_accepted(const judging *run, const judge_report *report) {
    int64_t ran = cases_run(report);
    printf(": %" PRId64 " case%s", ran, ran == 1 ? "" : "s");
    if (run->own.count > 0) {
        puts(" of your own");
        return;
    }
    for (int i = 0; i < GEN_STAGES; i++)
        printf("%s%" PRId64 " %s", i == 0 ? " (" : ", ", report->ran[i], gen_stage_names[i]);
    puts(")");
    if (ran < report->planned)
        printf("There was time for no more; raise --budget, or run all with --cases %" PRId64 ".\n", report->planned);
}

void print_report(const judging *run, const judge_report *report) {
    judge_verdict found = report->outcome.verdict;
    if (cli_wants_colour(stdout))
        printf("\033[1;%dm%s\033[0m", found == JUDGE_ACCEPTED ? 32 : 31, verdicts[found].title);
    else
        fputs(verdicts[found].title, stdout);
    if (found == JUDGE_ACCEPTED) {
        print_accepted(run, report);
    } else if (found == JUDGE_COMPILE_ERROR) {
        puts("\n");
        put_for_terminal(report->outcome.text, 0);
        putchar('\n');
    } else {
        print_failure(run, report);
    }
}
