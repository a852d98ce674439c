/* The words of `dungeon explain`. */
#include "explain_print.h"

enum { MOST_MOVES_QUOTED = 40, MOST_CELLS_OF_ALL = 1000000 };

static void add_route(explain_paragraph *words, const char *name, const explain_route *route) {
    explain_add(words, "%s", name);
    if (route->path.length > 0 && route->path.length <= MOST_MOVES_QUOTED)
        explain_add(words, ", %s,", route->path.moves);
}

static const char *obstacle_of(const explain_facts *facts) {
    if (facts->result->obstacle == DUNGEON_CAP)
        return "Every open route needs more than the cap at some cell.";
    if (facts->start_is_wall)
        return "The start is a wall.";
    if (facts->goal_is_wall)
        return "The goal is a wall.";
    if (facts->options.moves == DUNGEON_FOUR_WAYS)
        return "Walls close every route.";
    return "Walls close every route that only moves toward the goal.";
}

static void add_rules(explain_paragraph *words, const dungeon_options *options) {
    if (options->max_health)
        explain_add(words, ", where health is capped at %" PRId64, options->max_health);
    if (explain_least(options) != 1)
        explain_add(words, "%s must stay at least %" PRId64, options->max_health ? " and" : ", where health",
                    explain_least(options));
    explain_add(words, ".");
    if (options->moves == DUNGEON_FOUR_WAYS)
        explain_add(words, " He moves in four directions, and a gain applies %s.",
                    options->gains == DUNGEON_ONCE ? "only once" : "at each entry");
}

static void tell_answer(const explain_facts *facts) {
    explain_paragraph words = {""};
    int64_t goals = facts->options.goal_count;
    if (facts->is_possible)
        explain_add(&words, "The knight needs %" PRId64 " health to get", facts->result->health);
    else
        explain_add(&words, "The knight cannot get");
    explain_add(&words, " from %s to ", explain_cell(facts->start).text);
    if (goals < 2)
        explain_add(&words, "%s", explain_cell(facts->goal).text);
    else if (facts->best.path.moves)
        explain_add(&words, "%s, the best of %" PRId64 " goals,", explain_cell(facts->goal).text, goals);
    else
        explain_add(&words, "any of %" PRId64 " goals", goals);
    explain_add(&words, " on this %" PRId64 "~x~%" PRId64 " map", facts->map->rows, facts->map->cols);
    add_rules(&words, &facts->options);
    if (!facts->is_possible)
        explain_add(&words, " %s", obstacle_of(facts));
    else if (!facts->best.path.moves)
        explain_add(&words, " The route has more than %d moves, too many to show.", DUNGEON_MAX_MOVES);
    if (facts->four_ways_help)
        explain_add(&words, " With --moves~4 he could.");
    explain_print_wrapped(&words);
}

/* Whether a printed cell has that need, or else that mark. */
static bool shows(const explain_grids *view, bool of_needs, int64_t wanted) {
    for (int64_t i = 0; i < view->table->rows * view->table->cols; i++) {
        int64_t col = i % view->table->cols - view->first;
        if (col >= 0 && col < view->cols && (of_needs ? view->table->needs[i] : view->marks[i]) == wanted)
            return true;
    }
    return false;
}

/* The sum that gives the answer, if the window holds the need that goes into it. */
static void add_example(explain_paragraph *words, const explain_facts *facts) {
    if (facts->result->health <= explain_least(&facts->options) || facts->best.path.length == 0)
        return;
    int64_t next = explain_index(&facts->window, dg_after_move(facts->start, facts->best.path.moves[0]));
    int64_t cell = facts->best.steps[0].value;
    /* Round a loop, the route is not always on its way to the lowest need. */
    if (next >= 0 && facts->window.needs[next] == facts->result->health + cell)
        explain_add(words, " So the start needs %" PRId64 "~-~%s%" PRId64 "%s~=~%" PRId64 ".",
                    facts->window.needs[next], cell < 0 ? "(" : "", cell, cell < 0 ? ")" : "", facts->result->health);
}

static void add_needs(explain_paragraph *words, const explain_facts *facts, const explain_grids *view) {
    int64_t least = explain_least(&facts->options);
    explain_add(words,
                "A need is the least health on arriving at a cell: the %s, minus this cell, and at least %" PRId64
                ". After the goal he needs %" PRId64 ".",
                facts->options.moves == DUNGEON_TOWARD ? "lower need of the next cells"
                                                       : "lowest need of its neighbours",
                least, least);
    if (facts->options.goal_count > view->table->options.goal_count)
        explain_add(words, " These are the needs for the goal at %s.", explain_cell(view->table->goal).text);
    add_example(words, facts);
    if (shows(view, true, EXPLAIN_NO_WAY))
        explain_add(words, " X is a wall, or among the needs a cell with no way on%s.",
                    facts->options.max_health ? " within the cap" : "");
    if (shows(view, true, EXPLAIN_OUTSIDE))
        explain_add(words, " A dot is out of reach.");
}

static void tell_grids(const explain_facts *facts) {
    const explain_table *window = &facts->window;
    explain_grids view = {.table = window,
                          .marks = facts->marks,
                          .focus = facts->focus,
                          .count = window->state == EXPLAIN_NEEDS_KNOWN ? 2 : 1,
                          .grids = {{{"Cells"}, window->cells}, {{"Needs"}, window->needs}}};
    explain_fit_columns(&view, facts->asked.all);
    explain_paragraph words = {""};
    if (window->rows < facts->map->rows || view.cols < facts->map->cols) {
        explain_add(&words, "This is only the part around %s, the %s; %s.", explain_cell(facts->focus).text,
                    facts->best.path.moves ? "tightest cell" : "start",
                    facts->map->rows * facts->map->cols <= MOST_CELLS_OF_ALL ? "--all prints everything"
                                                                             : "'dungeon~draw' shows the whole");
        explain_print_paragraph(&words);
    }
    explain_print_grids(&view);

    bool shows_rival = shows(&view, false, EXPLAIN_ON_RIVAL);
    if (facts->best.path.moves)
        explain_add(&words, "[ ] marks the best route%s", shows_rival ? ", and " : ". ");
    if (shows_rival)
        explain_add(&words, "(~) %s%s. ", facts->best.path.moves ? "" : "marks ",
                    facts->rival == &facts->own ? "your route" : "the richest, whose cells add up to the most");
    if (window->state == EXPLAIN_NEEDS_TOO_LARGE)
        explain_add(&words, "Some needs are too large to print.");
    else if (window->state == EXPLAIN_NEEDS_VARY)
        explain_add(&words, "What a cell needs depends on the gains already taken, so there is no table of needs.");
    else
        add_needs(&words, facts, &view);
    explain_print_paragraph(&words);
}

static void tell_steps(const explain_facts *facts) {
    explain_paragraph words = {""};
    explain_add(&words, "Health after each cell, starting with %" PRId64 ":", facts->result->health);
    explain_print_paragraph(&words);
    explain_print_steps(facts);

    add_route(&words, "The best route", &facts->best);
    explain_add(&words, " is tightest at %s", explain_cell(facts->result->tightest).text);
    int64_t least = explain_least(&facts->options);
    if (facts->result->health > least)
        explain_add(&words,
                    ", where health is down to %" PRId64 ". With %" PRId64
                    " he would die there, and no other route does better.",
                    least, facts->result->health - 1);
    else
        explain_add(&words,
                    ". Its losses never outweigh its gains, so %" PRId64 " is enough, and nobody starts with less.",
                    least);
    explain_print_paragraph(&words);
}

static void add_fate(explain_paragraph *words, const explain_facts *facts, const dungeon_verdict *verdict) {
    explain_word place = explain_cell(verdict->dies_at);
    if (verdict->survives) {
        explain_add(words, "needs %" PRId64 " too, so it is as good as the best.", verdict->needs);
        return;
    }
    if (verdict->obstacle == DUNGEON_NO_OBSTACLE)
        explain_add(words, "needs %" PRId64, verdict->needs);
    else
        explain_add(words, verdict->obstacle == DUNGEON_WALLS ? "runs into a wall" : "needs more than the cap");
    if (facts->is_possible)
        explain_add(words, ": with %" PRId64 " he dies at %s.", facts->result->health, place.text);
    else
        explain_add(words, ": however he starts, he does not get past %s.", place.text);
}

static void tell_own(const explain_facts *facts) {
    explain_paragraph words = {""};
    add_route(&words, "Your route", &facts->own);
    explain_add(&words, " ");
    if (facts->rival == &facts->own)
        add_fate(&words, facts, facts->own.verdict);
    else
        explain_add(&words, "is the best route.");
    explain_print_paragraph(&words);
}

static void tell_richest(const explain_facts *facts) {
    explain_paragraph words = {""};
    if (facts->totals_overflow) {
        explain_add(&words, "The cells are too large to find the richest route.");
    } else if (facts->richest.total == facts->best.total) {
        explain_add(&words, "No route is richer than the best, whose cells add up to %" PRId64 ".", facts->best.total);
    } else if (facts->own.path.moves && strcmp(facts->own.path.moves, facts->richest.path.moves) == 0) {
        explain_add(&words, "Yours is the richest route: it adds up to %" PRId64 ", and the best only to %" PRId64 ".",
                    facts->richest.total, facts->best.total);
    } else {
        add_route(&words, "The richest route", &facts->richest);
        explain_add(&words, " adds up to %" PRId64 ", and the best only to %" PRId64 ". %s ", facts->richest.total,
                    facts->best.total, facts->richest.verdict->survives ? "It" : "But it");
        add_fate(&words, facts, facts->richest.verdict);
    }
    if (facts->richest.total > facts->best.total && facts->richest.verdict->needs > facts->result->health)
        explain_add(&words, " What counts is how low a route sinks on the way, not where it ends.");
    explain_print_paragraph(&words);
}

static void tell(const explain_facts *facts) {
    tell_answer(facts);
    if (facts->options.algorithm != DUNGEON_AUTO) {
        explain_tell_method(facts);
    } else {
        tell_grids(facts);
        if (facts->gains.on_map > 0)
            explain_tell_gains(facts);
        if (facts->best.path.moves)
            tell_steps(facts);
    }
    if (facts->own.path.moves)
        tell_own(facts);
    if (facts->richest.path.moves || facts->totals_overflow)
        tell_richest(facts);
}

static int explain_map(cli_call *call, const cli_map *input, void *context) {
    int64_t *maps_told = context;
    explain_request wanted = {.moves = input->moves, .all = cli_value(call, "all")};
    if (wanted.all && input->map->rows * input->map->cols > MOST_CELLS_OF_ALL) {
        cli_say_of(input, "--all prints at most a million cells; leave it out, or use 'dungeon table'");
        return CLI_FAILED;
    }
    explain_facts facts;
    dungeon_error error;
    int status = CLI_FAILED;
    if (explain_gather(input->map, &call->options, wanted, &facts, &error) == DUNGEON_OK) {
        cli_clear_progress();
        if ((*maps_told)++ > 0 || input->more_follow || call->operand_count > 1)
            printf("%s== Map %" PRId64 " ==\n\n", *maps_told > 1 ? "\n" : "", *maps_told);
        tell(&facts);
        status = facts.is_possible ? CLI_DONE : CLI_NO;
    } else {
        cli_say_of(input, error.message);
    }
    explain_release(&facts);
    return status;
}

static int run(cli_call *call) {
    return cli_each_map(call, explain_map, &(int64_t){0});
}

const cli_command explain_command = {
    .name = "explain",
    .summary = "why that is the answer, for a person to read",
    .usage = "Usage: dungeon explain [MAP...] [OPTIONS]\n\n"
             "Shows the map and its needs with the best route marked, health step by step, the\n"
             "tightest cell, and what the richest route would need; in four directions, which\n"
             "gains are worth the detour. Of a large map it shows the part around the tightest\n"
             "cell. An impossible map is exit 1.\n",
    .flags =
        (const cli_flag[]){
            {.name = "route", .value = "MOVES", .help = "your own route, to set beside the best; or @FILE"},
            {"algorithm", "NAME", "show a textbook method at work: {}", .choices = "table rolling bisect",
             .is_option = true},
            {.name = "all", .help = "every cell and step, however wide or long"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route RDRD\n"
                "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --algorithm rolling\n",
    .run = run,
};
