/* All about one verdict, for a person. */
#include "base/route.h"
#include "front.h"
#include "quote.h"
#include "system.h"

#include <stdlib.h>

enum { INDENT = 12, WIDTH = 80, SHORT_MAP = 60, SCREENFUL = 1000 };

const char *const verdict_titles[] = {"Accepted", "Wrong answer", "Crash", "Timeout", "Compile error", "No verdict"};

static void label(const char *name) {
    printf("  %-*s", INDENT - 2, name);
}

/* Wraps its first line. What follows that is a line of the author's source. */
static void print_paragraph(const char *text) {
    putchar('\n');
    while (strcspn(text, "\n") > WIDTH) {
        int length = WIDTH;
        while (text[length] != ' ')
            length--;
        printf("%.*s\n", length, text);
        text += length + 1;
    }
    put_for_terminal(text, 0);
    putchar('\n');
}

/* With `map`, the command for that map alone. */
static void print_command(const judging *run, const char *map) {
    static const char *const not_repeated[] = {"json", "output", "report", "seed", "map", "cases"};
    enum { FOR_THE_RUN = 4, FOR_ONE_MAP = 6 };
    fputs("dungeon judge", stdout);
    if (!run->request.command)
        put_shell_word(run->files.names[0]);
    for (const cli_flag *flag = run->call->command->flags; flag->name; flag++) {
        bool is_repeated = true;
        for (int i = 0; i < (map ? FOR_ONE_MAP : FOR_THE_RUN); i++)
            is_repeated &= strcmp(flag->name, not_repeated[i]) != 0;
        for (const char *const *value = cli_values(run->call, flag->name); is_repeated && *value; value++) {
            printf(" --%s", flag->name);
            if (flag->value)
                put_shell_word(*value);
        }
    }
    if (map) {
        fputs(" --map", stdout);
        put_shell_word(map);
    } else if (run->map_names.count == 0) {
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
        put_map(stdout, &report->earlier);
        putchar('\n');
    }
    label("map");
    if (cell_count(map) <= SCREENFUL || !cli_is_terminal(stdout))
        put_map(stdout, map);
    else
        fputs(cli_value(run->call, "output") ? "too large to show, and saved" : "too large to show; -o FILE saves it",
              stdout);
    putchar('\n');
    if (report->format == DUNGEON_DETECT || report->format == DUNGEON_JSON || report->format == DUNGEON_NPY ||
        cell_count(map) > SHORT_MAP)
        return;
    size_t length;
    char *input = judge_grid_text(map, report->format, &length);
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

/* The rows or columns to show: a few on either side of one. */
typedef struct span {
    int64_t first, end;
} span;

static span span_round(int64_t middle, int64_t count, int64_t most) {
    int64_t first = dg_max(0, dg_min(middle - 1, count - most));
    return (span){first, dg_min(count, first + most)};
}

static int spell_need(char *text, size_t size, int64_t need) {
    return snprintf(text, size, need == JUDGE_NOT_ASKED ? "." : need == JUDGE_NO_NUMBER ? "?" : "%" PRId64, need);
}

static void print_needs(const judge_report *report) {
    enum { MOST_ROWS = 10, HALF = 36 };
    const judge_grid *tables[] = {&report->needs, &report->answers};
    dungeon_cell wrong = report->first_wrong;
    span rows = span_round(wrong.row, report->map.rows, MOST_ROWS), cols = span_round(wrong.col, report->map.cols, 9);
    char text[24];
    int width = 1;
    for (int64_t row = rows.first; row < rows.end; row++)
        for (int64_t col = cols.first; col < cols.end; col++)
            for (int i = 0; i < 2; i++)
                width = (int)dg_max(width, spell_need(text, sizeof text, *cell_at(tables[i], row, col)));
    cols = span_round(wrong.col, report->map.cols, dg_max(2, dg_min(9, HALF / (width + 2))));
    int half = (int)dg_max((cols.end - cols.first) * (width + 2), 6);
    printf("\nThe tables show the health needed from each cell to the goal. Yours holds your\n"
           "answer for the part of the map that starts at that cell. Working back from the\n"
           "goal, the first wrong entry is the one in brackets, at row %" PRId64 ", column %" PRId64 ".\n",
           wrong.row, wrong.col);
    if ((rows.end - rows.first) * (cols.end - cols.first) < cell_count(&report->map))
        printf("Shown are rows %" PRId64 " to %" PRId64 " and columns %" PRId64 " to %" PRId64 ".\n", rows.first,
               rows.end - 1, cols.first, cols.end - 1);
    printf("\n   %-*s    yours\n", half, "true");
    for (int64_t row = rows.first; row < rows.end; row++) {
        char line[512] = "";
        for (int i = 0; i < 2; i++) {
            int used = (int)strlen(line);
            used += snprintf(line + used, sizeof line - (size_t)used, "%*s", i == 0 ? 2 : half + 6 - used, "");
            for (int64_t col = cols.first; col < cols.end; col++) {
                bool is_marked = row == wrong.row && col == wrong.col;
                int length = spell_need(text, sizeof text, *cell_at(tables[i], row, col));
                used += snprintf(line + used, sizeof line - (size_t)used, is_marked ? "%*s[%s]" : "%*s %s ",
                                 width - length, "", text);
            }
        }
        printf("%.*s\n", (int)strlen(line) - (line[strlen(line) - 1] == ' '), line);
    }
}

static void print_text(const char *name, const char *text) {
    char trimmed[sizeof(judge_report){0}.output];
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n')
        length--;
    snprintf(trimmed, sizeof trimmed, "%.*s", (int)length, text);
    label(name);
    put_for_terminal(trimmed, INDENT);
    putchar('\n');
}

static void print_failure(const judging *run, const judge_report *report) {
    const judge_grid *map = &report->map;
    const judge_outcome *result = &report->outcome;
    printf(" on a %" PRId64 " x %" PRId64 " map", map->rows, map->cols);
    if (cell_count(map) < report->rows * report->cols)
        printf(", shrunk from %" PRId64 " x %" PRId64, report->rows, report->cols);
    const char *name = run->map_names.count > 0 ? run->map_names.names[report->found_in] : NULL;
    if (name && *name != '<') {
        fputs(" (", stdout);
        put_for_terminal(name, 0);
        putchar(')');
    }
    puts("\n");
    print_map(run, report);
    print_expected(map);
    print_text(result->verdict == JUDGE_CRASH ? "crash" : "got", *result->text ? result->text : "nothing");
    if (*report->output)
        print_text("printed", report->output);
    if (report->needs.cells && cell_count(map) > 1)
        print_needs(report);
    if (*report->growth)
        print_paragraph(report->growth);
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
    if (run->map_names.count > 0) {
        puts(" of your own");
        return;
    }
    for (int i = 0; i < GEN_STAGES; i++)
        printf("%s%" PRId64 " %s", i == 0 ? " (" : ", ", report->ran[i], gen_stage_names[i]);
    puts(")");
    if (ran < report->planned)
        printf("There was time for no more; raise --budget, or run all with --cases %" PRId64 ".\n", report->planned);
}

static void print_choices(const judge_request *request, const judge_report *report) {
    if (report->format && !request->format)
        printf("Judged as a whole program that reads the format %s.\n", format_name(report->format));
    if (report->other_count == 0)
        return;
    fputs("Judged ", stdout);
    put_name(report->function);
    for (int i = 0; i < report->other_count; i++) {
        fputs(i == 0 ? ". The file also has " : ", ", stdout);
        put_name(report->others[i]);
    }
    puts(":\n--function NAME picks one, and --all judges each.");
}

void print_confinement(const judge_request *request) {
    puts(request->is_confined ? "The code was confined to a sandbox, without your files or the network."
                              : "The code ran unconfined, with your own rights.");
}

void print_report(const judging *run, const judge_request *request, const judge_report *report) {
    judge_verdict found = report->outcome.verdict;
    if (cli_wants_colour(stdout))
        printf("\033[1;%dm%s\033[0m", found == JUDGE_ACCEPTED ? 32 : 31, verdict_titles[found]);
    else
        fputs(verdict_titles[found], stdout);
    if (found == JUDGE_ACCEPTED) {
        print_accepted(run, report);
    } else if (found == JUDGE_COMPILE_ERROR) {
        puts("\n");
        put_for_terminal(report->outcome.text, 0);
        putchar('\n');
        if (*report->mistake)
            print_paragraph(report->mistake);
    } else {
        print_failure(run, report);
    }
    if (found != JUDGE_ACCEPTED)
        putchar('\n');
    print_choices(request, report);
    print_confinement(request);
}
