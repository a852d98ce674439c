/* The words of `dungeon explain`. */
#include "explain_print.h"

#include <stdarg.h>
#include <stdlib.h>

enum { MOST_MOVES_QUOTED = 40, MOST_CELLS_OF_ALL = 1000000 };

typedef struct paragraph {
    char text[1024];
} paragraph;

DG_PRINTF(2) static void add(paragraph *words, const char *format, ...) {
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

/* A ~ is a space at which the line does not break. */
static void print_wrapped(const paragraph *words) {
    for (const char *rest = words->text; *rest; rest += *rest == ' ') {
        size_t length = strlen(rest);
        if (length >= EXPLAIN_WIDTH)
            for (length = EXPLAIN_WIDTH - 1; rest[length] != ' ';)
                length--;
        for (; length > 0; length--, rest++)
            putchar(*rest == '~' ? ' ' : *rest);
        putchar('\n');
    }
}

static void print_after_gap(const paragraph *words) {
    putchar('\n');
    print_wrapped(words);
}

static void add_route(paragraph *words, const char *name, const explain_route *route) {
    add(words, "%s", name);
    if (route->path.length > 0 && route->path.length <= MOST_MOVES_QUOTED)
        add(words, ", %s,", route->path.moves);
}

static const char *obstacle_of(const explain_facts *facts) {
    if (facts->result->obstacle == DUNGEON_CAP)
        return "Every open route needs more than that at some cell.";
    if (facts->start_is_wall)
        return "The start is a wall.";
    if (facts->goal_is_wall)
        return "The goal is a wall.";
    return "Walls close every route that only moves toward the goal.";
}

static void tell_answer(const explain_facts *facts) {
    paragraph words = {""};
    if (facts->best.path.moves)
        add(&words, "The knight needs %" PRId64 " health to get", facts->result->health);
    else
        add(&words, "The knight cannot get");
    add(&words, " from %s to %s on this %" PRId64 "~x~%" PRId64 " map", explain_cell(facts->start).text,
        explain_cell(facts->goal).text, facts->map->rows, facts->map->cols);
    if (facts->options.max_health)
        add(&words, ", where health is capped at %" PRId64, facts->options.max_health);
    add(&words, ".");
    if (!facts->best.path.moves)
        add(&words, " %s", obstacle_of(facts));
    print_wrapped(&words);
}

static bool shows_need(const explain_facts *facts, explain_span columns, int64_t need) {
    for (int64_t row = 0; row < facts->window.rows; row++)
        for (int64_t col = columns.first; col < columns.first + columns.count; col++)
            if (facts->window.needs[row * facts->window.cols + col] == need)
                return true;
    return false;
}

/* The sum that gives the answer, if the window holds the need that goes into it. */
static void add_example(paragraph *words, const explain_facts *facts) {
    if (facts->result->health <= 1 || facts->best.path.length == 0)
        return;
    int64_t next = explain_index(&facts->window, dg_after_move(facts->start, facts->best.path.moves[0]));
    int64_t cell = facts->best.steps[0].value;
    if (next >= 0)
        add(words, " So the start needs %" PRId64 "~-~%s%" PRId64 "%s~=~%" PRId64 ".", facts->window.needs[next],
            cell < 0 ? "(" : "", cell, cell < 0 ? ")" : "", facts->result->health);
}

static void tell_grids(const explain_facts *facts) {
    explain_span columns = explain_fit_columns(facts);
    paragraph words = {""};
    if (facts->window.rows < facts->map->rows || columns.count < facts->map->cols) {
        add(&words, "This is only the part around %s, the %s; %s.", explain_cell(facts->focus).text,
            facts->best.path.moves ? "tightest cell" : "start",
            facts->map->rows * facts->map->cols <= MOST_CELLS_OF_ALL ? "--all prints everything"
                                                                     : "'dungeon~draw' shows the whole");
        print_after_gap(&words);
    }
    explain_print_grids(facts, columns);

    words = (paragraph){""};
    bool shows_rival = explain_shows_rival(facts, columns);
    if (facts->best.path.moves)
        add(&words, "[ ] marks the best route%s", shows_rival ? ", and " : ". ");
    if (shows_rival)
        add(&words, "(~) %s%s. ", facts->best.path.moves ? "" : "marks ",
            facts->rival == &facts->own ? "your route" : "the richest, whose cells add up to the most");
    if (facts->window.state == EXPLAIN_NEEDS_TOO_LARGE) {
        add(&words, "Some needs are too large to print.");
    } else {
        add(&words, "A need is the least health on arriving at a cell: the lower need of the next cells, minus this "
                    "cell, and at least 1. After the goal he needs 1.");
        add_example(&words, facts);
        if (shows_need(facts, columns, EXPLAIN_NO_WAY))
            add(&words, " X is a wall, or among the needs a cell with no way on%s.",
                facts->options.max_health ? " within the cap" : "");
        if (shows_need(facts, columns, EXPLAIN_OUTSIDE))
            add(&words, " A dot is out of reach.");
    }
    print_after_gap(&words);
}

static void tell_steps(const explain_facts *facts) {
    paragraph words = {""};
    add(&words, "Health after each cell, starting with %" PRId64 ":", facts->result->health);
    print_after_gap(&words);
    explain_print_steps(facts);

    words = (paragraph){""};
    add_route(&words, "The best route", &facts->best);
    add(&words, " is tightest at %s", explain_cell(facts->result->tightest).text);
    if (facts->result->health > 1)
        add(&words, ", where health is down to 1. With %" PRId64 " he would die there, and no other route does better.",
            facts->result->health - 1);
    else
        add(&words, ". Its losses never outweigh its gains, so 1 is enough, and nobody starts with less.");
    print_after_gap(&words);
}

static void add_fate(paragraph *words, const explain_facts *facts, const dungeon_verdict *verdict) {
    explain_word place = explain_cell(verdict->dies_at);
    if (verdict->survives) {
        add(words, "needs %" PRId64 " too, so it is as good as the best.", verdict->needs);
        return;
    }
    if (verdict->needs > 0)
        add(words, "needs %" PRId64, verdict->needs);
    else
        add(words, verdict->obstacle == DUNGEON_WALLS ? "runs into a wall" : "needs more than the cap");
    if (facts->best.path.moves)
        add(words, ": with %" PRId64 " he dies at %s.", facts->result->health, place.text);
    else
        add(words, ": however he starts, he does not get past %s.", place.text);
}

static void tell_own(const explain_facts *facts) {
    paragraph words = {""};
    add_route(&words, "Your route", &facts->own);
    add(&words, " ");
    if (facts->rival == &facts->own)
        add_fate(&words, facts, facts->own.verdict);
    else
        add(&words, "is the best route.");
    print_after_gap(&words);
}

static void tell_richest(const explain_facts *facts) {
    paragraph words = {""};
    if (facts->totals_overflow) {
        add(&words, "The cells are too large to find the richest route.");
    } else if (facts->richest.total == facts->best.total) {
        add(&words, "No route is richer than the best, whose cells add up to %" PRId64 ".", facts->best.total);
    } else if (facts->own.path.moves && strcmp(facts->own.path.moves, facts->richest.path.moves) == 0) {
        add(&words, "Yours is the richest route: it adds up to %" PRId64 ", and the best only to %" PRId64 ".",
            facts->richest.total, facts->best.total);
    } else {
        add_route(&words, "The richest route", &facts->richest);
        add(&words, " adds up to %" PRId64 ", and the best only to %" PRId64 ". %s ", facts->richest.total,
            facts->best.total, facts->richest.verdict->survives ? "It" : "But it");
        add_fate(&words, facts, facts->richest.verdict);
    }
    if (facts->richest.total > facts->best.total && facts->richest.verdict->needs > facts->result->health)
        add(&words, " What counts is how low a route sinks on the way, not where it ends.");
    print_after_gap(&words);
}

static void tell(const explain_facts *facts) {
    tell_answer(facts);
    tell_grids(facts);
    if (facts->best.path.moves)
        tell_steps(facts);
    if (facts->own.path.moves)
        tell_own(facts);
    if (facts->richest.path.moves || facts->totals_overflow)
        tell_richest(facts);
}

typedef struct request {
    char *moves;
    int64_t maps_told;
} request;

static int explain_map(cli_call *call, const cli_map *input, void *context) {
    request *asked = context;
    explain_request wanted = {.moves = asked->moves, .all = cli_value(call, "all")};
    if (wanted.all && input->map->rows * input->map->cols > MOST_CELLS_OF_ALL) {
        cli_say_of(input, "--all prints at most a million cells; leave it out, or use 'dungeon table'");
        return CLI_FAILED;
    }
    explain_facts facts;
    dungeon_error error;
    int status = CLI_FAILED;
    if (explain_gather(input->map, &call->options, wanted, &facts, &error) == DUNGEON_OK) {
        cli_clear_progress();
        if (asked->maps_told++ > 0 || input->more_follow || call->operand_count > 1)
            printf("%s== Map %" PRId64 " ==\n\n", asked->maps_told > 1 ? "\n" : "", asked->maps_told);
        tell(&facts);
        status = facts.best.path.moves ? CLI_DONE : CLI_NO;
    } else {
        cli_say_of(input, error.message);
    }
    explain_release(&facts);
    return status;
}

static int run(cli_call *call) {
    request asked = {0};
    const char *route = cli_value(call, "route");
    if (route && !(asked.moves = cli_read_moves(route)))
        return CLI_FAILED;
    int status = cli_each_map(call, explain_map, &asked);
    free(asked.moves);
    return status;
}

const cli_command explain_command = {
    .name = "explain",
    .summary = "why that is the answer, for a person to read",
    .usage = "Usage: dungeon explain [MAP...] [OPTIONS]\n\n"
             "Shows the map and its needs with the best route marked, health step by step, the\n"
             "tightest cell, and what the richest route would need. Of a large map it shows\n"
             "the part around the tightest cell. An impossible map is exit 1.\n",
    .flags =
        (const cli_flag[]){
            {.name = "route", .value = "MOVES", .help = "your own route, to set beside the best; or @FILE"},
            {.name = "all", .help = "every cell and step, however wide or long"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route RDRD\n",
    .run = run,
};
