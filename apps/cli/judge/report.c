#include "judge.h"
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

static int64_t cases_run(const trial *run) {
    int64_t sum = 0;
    for (int i = 0; i < GEN_STAGES; i++)
        sum += run->ran[i];
    return sum;
}

/* Without the line break. */
static char *one_line(const grid *map, size_t *length) {
    char *text = grid_as_text(map, DUNGEON_JSON, length);
    text[--*length] = '\0';
    return text;
}

static void put_map(const grid *map) {
    size_t length;
    char *text = one_line(map, &length);
    fputs(text, stdout);
    free(text);
}

static bool find_mistake(const trial *run, char *text, size_t size) {
    return run->smallest.result.verdict == WRONG_ANSWER && !run->is_unsteady && name_mistake(&run->seen, text, size);
}

/* ---- For a program ---- */

static void print_json_failure(const trial *run) {
    const outcome *result = &run->smallest.result;
    fputs(",\"map\":", stdout);
    put_map(&run->smallest.map);
    printf(",\"expected\":%" PRId64, result->expected);
    if (result->verdict == WRONG_ANSWER && result->is_number) {
        printf(",\"got\":%" PRId64, result->got);
    } else if (result->verdict == WRONG_ANSWER) {
        fputs(",\"got\":", stdout);
        put_json_string(result->text);
    }
    dungeon_result *best = solve_grid(&run->smallest.map);
    printf(",\"route\":\"%s\"", best->route);
    dungeon_free(best);
    if (run->is_unsteady)
        fputs(",\"fails_alone\":false", stdout);
    if (run->earlier.cells) {
        fputs(",\"after\":", stdout);
        put_map(&run->earlier);
    }
}

void print_json_report(const trial *run) {
    const outcome *result = &run->smallest.result;
    char mistake[512];
    printf("{\"verdict\":\"%s\"", verdicts[result->verdict].word);
    if (result->verdict != ACCEPTED && result->verdict != COMPILE_ERROR)
        print_json_failure(run);
    if (result->verdict > WRONG_ANSWER) {
        fputs(",\"message\":", stdout);
        put_json_string(result->text);
    }
    if (find_mistake(run, mistake, sizeof mistake)) {
        fputs(",\"mistake\":", stdout);
        put_json_string(mistake);
    }
    printf(",\"cases\":%" PRId64 ",\"seed\":%" PRId64 "}\n", cases_run(run), run->seed);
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
static void print_command(const trial *run, const cli_call *call, const char *map) {
    static const char *const not_repeated[] = {"json", "output", "seed", "map", "cases"};
    enum { FOR_THE_RUN = 3, FOR_ONE_MAP = 5 };
    fputs("dungeon judge", stdout);
    if (!run->judged.command && *run->judged.code.path == '-')
        fputs(" ./", stdout), put_for_terminal(run->judged.code.path, 0);
    else if (!run->judged.command)
        put_shell_word(run->judged.code.path);
    for (const cli_flag *flag = call->command->flags; flag->name; flag++) {
        const char *value = cli_value(call, flag->name);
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
        printf(" --seed %" PRId64, run->seed);
    }
    if (run->judged.command)
        fputs(" --", stdout);
    for (char **word = run->judged.command; word && *word; word++)
        put_shell_word(*word);
    putchar('\n');
}

static void print_map(const trial *run, const cli_call *call) {
    const grid *map = &run->smallest.map;
    if (run->earlier.cells) {
        label("first");
        put_map(&run->earlier);
        putchar('\n');
    }
    label("map");
    if (cell_count(map) <= SCREENFUL || !isatty(STDOUT_FILENO))
        put_map(map);
    else
        fputs(cli_value(call, "output") ? "too large to show, and saved" : "too large to show; -o FILE saves it",
              stdout);
    putchar('\n');
    if (!run->judged.command || run->judged.format == DUNGEON_JSON || run->judged.format == DUNGEON_NPY ||
        cell_count(map) > SHORT_MAP)
        return;
    size_t length;
    char *input = grid_as_text(map, run->judged.format, &length);
    input[length - 1] = '\0';
    label("as input");
    put_for_terminal(input, INDENT);
    putchar('\n');
    free(input);
}

/* The health after each cell shows at a glance that the answer is enough. */
static void print_expected(const grid *map) {
    enum { SHORT_ROUTE = 12 };
    dungeon_result *best = solve_grid(map);
    label("expected");
    printf("%" PRId64 "%s%s", best->health, *best->route ? ", by the route " : "", best->route);
    int64_t steps = map->rows + map->cols - 1, health = best->health;
    for (int64_t step = 0, r = 0, c = 0; step < steps && steps <= SHORT_ROUTE; step++) {
        health += *cell_at(map, r, c);
        printf("%s%" PRId64 "%s", step == 0 ? " (health after each cell: " : " ", health, step + 1 == steps ? ")" : "");
        r += best->route[step] == 'D';
        c += best->route[step] == 'R';
    }
    putchar('\n');
    dungeon_free(best);
}

static void print_failure(const trial *run, const cli_call *call) {
    const grid *map = &run->smallest.map;
    const outcome *result = &run->smallest.result;
    printf(" on a %" PRId64 " x %" PRId64 " map", map->rows, map->cols);
    if (cell_count(map) < run->rows * run->cols)
        printf(", shrunk from %" PRId64 " x %" PRId64, run->rows, run->cols);
    if (run->found_in && *run->found_in != '<') {
        fputs(" (", stdout);
        put_for_terminal(run->found_in, 0);
        putchar(')');
    }
    puts("\n");
    print_map(run, call);
    print_expected(map);
    label(result->verdict == CRASH ? "crash" : "got");
    put_for_terminal(*result->text ? result->text : "nothing", INDENT);
    putchar('\n');

    char mistake[512];
    if (find_mistake(run, mistake, sizeof mistake))
        print_paragraph(mistake);
    else if (run->is_unsteady && !run->judged.command)
        print_paragraph("This map passes alone, and fails after others in the same process, which is how LeetCode "
                        "runs them too. Look for a global, static or cached value that outlives a call.");
    else if (run->is_unsteady)
        print_paragraph("This map passed when it was tried again, so the program does not always behave the same.");
    putchar('\n');
    size_t length;
    char *text = one_line(map, &length);
    if (length <= SHORT_MAP && !run->is_unsteady) {
        label("this map");
        print_command(run, call, text);
    }
    free(text);
    label("this run");
    print_command(run, call, NULL);
}

static void print_accepted(const trial *run) {
    int64_t ran = cases_run(run);
    printf(": %" PRId64 " case%s", ran, ran == 1 ? "" : "s");
    if (run->own.count > 0) {
        puts(" of your own");
        return;
    }
    for (int i = 0; i < GEN_STAGES; i++)
        printf("%s%" PRId64 " %s", i == 0 ? " (" : ", ", run->ran[i], gen_stage_names[i]);
    puts(")");
    if (ran < run->planned)
        printf("There was time for no more; raise --budget, or run all with --cases %" PRId64 ".\n", run->planned);
}

void print_report(const trial *run, const cli_call *call) {
    verdict found = run->smallest.result.verdict;
    if (cli_wants_colour(stdout))
        printf("\033[1;%dm%s\033[0m", found == ACCEPTED ? 32 : 31, verdicts[found].title);
    else
        fputs(verdicts[found].title, stdout);
    if (found == ACCEPTED) {
        print_accepted(run);
    } else if (found == COMPILE_ERROR) {
        puts("\n");
        put_for_terminal(run->smallest.result.text, 0);
        putchar('\n');
    } else {
        print_failure(run, call);
    }
}
