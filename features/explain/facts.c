/* Asks the library for every number of an explanation. */
#include "facts.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 24, /* of a route that is shown whole */
    MOST_STEPS_OF_ALL = 1000000,
    STEPS_AROUND = 2,
    MOST_ROWS = 16, /* of a map that is shown whole */
    MOST_COLS = 26,
    EXCERPT_ROWS = 7
};

typedef struct lowest {
    int64_t step, at, health;
} lowest;

static int keep_lowest(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    lowest *run = context;
    (void)cell;
    if (run->step == 0 || health < run->health || value == DUNGEON_WALL)
        *run = (lowest){run->step, run->step, health};
    run->step++;
    return 0;
}

/* Health too large to hold ends the steps early, which is no failure. */
static dungeon_status replay_route(const explain_facts *facts, explain_route *route, dungeon_step_fn step,
                                   void *context, dungeon_error *error) {
    dungeon_verdict *verdict;
    dungeon_status status = dungeon_check_route(facts->map, &facts->options, route->path.moves, facts->result->health,
                                                step, context, &verdict, error);
    dungeon_free(verdict);
    route->overflows = status == DUNGEON_TOO_LARGE;
    return route->overflows ? DUNGEON_OK : status;
}

static dungeon_status judge(explain_facts *facts, explain_route *route, const char *moves, dungeon_error *error) {
    route->path = dg_route_from(facts->start, moves);
    if (!moves)
        return DUNGEON_OK;
    DG_TRY(dungeon_check_route(facts->map, &facts->options, moves, facts->result->health, NULL, NULL, &route->verdict,
                               error));
    const dungeon_verdict *verdict = route->verdict;
    route->marked = explain_distance(facts->start, verdict->survives ? verdict->tightest : verdict->dies_at);
    if (facts->options.moves == DUNGEON_TOWARD)
        return DUNGEON_OK;
    lowest found = {0};
    DG_TRY(replay_route(facts, route, keep_lowest, &found, error));
    route->marked = route->overflows ? found.step : found.at;
    return DUNGEON_OK;
}

static dungeon_status find_richest(explain_facts *facts, dungeon_error *error) {
    const dungeon_options *options = &facts->options;
    if (options->moves != DUNGEON_TOWARD || options->algorithm != DUNGEON_AUTO || options->goal_count > 1 ||
        !facts->result->route || facts->start.row == facts->goal.row || facts->start.col == facts->goal.col)
        return DUNGEON_OK;
    dungeon_status status = explain_richest_route(facts->map, &facts->options, &facts->richest_moves, error);
    facts->totals_overflow = status == DUNGEON_TOO_LARGE;
    if (status != DUNGEON_OK)
        return facts->totals_overflow ? DUNGEON_OK : status;
    DG_TRY(explain_total(facts->map, &facts->options, facts->result->route, &facts->best.total, error));
    DG_TRY(explain_total(facts->map, &facts->options, facts->richest_moves, &facts->richest.total, error));
    return judge(facts, &facts->richest, facts->richest_moves, error);
}

typedef struct replay {
    const explain_facts *facts;
    explain_route *route;
    int64_t step;
} replay;

static int keep_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    replay *run = context;
    explain_route *route = run->route;
    if (route->step_count < run->facts->shown_count && run->facts->shown[route->step_count] == run->step++)
        route->steps[route->step_count++] = (explain_step){cell, value, health};
    return 0;
}

static dungeon_status take_steps(explain_facts *facts, explain_route *route, dungeon_error *error) {
    if (!(route->steps = calloc((size_t)facts->shown_count, sizeof *route->steps)))
        return dg_no_memory(error);
    return replay_route(facts, route, keep_step, &(replay){facts, route, 0}, error);
}

static dungeon_status choose_steps(explain_facts *facts, dungeon_error *error) {
    const explain_route *best = &facts->best, *rival = facts->rival ? facts->rival : best;
    int64_t last = dg_max(best->path.length, rival->verdict->survives ? rival->path.length : rival->marked);
    int64_t landmarks[] = {0, best->path.length, last, best->marked, rival->marked};
    int count = sizeof landmarks / sizeof *landmarks;
    int64_t around = last < (facts->asked.all ? MOST_STEPS_OF_ALL : MOST_STEPS) ? last : STEPS_AROUND;
    if (!(facts->shown = calloc((size_t)dg_min(last + 1, count * (2 * around + 1)), sizeof *facts->shown)))
        return dg_no_memory(error);
    for (int64_t step = 0; step <= last;) {
        facts->shown[facts->shown_count++] = step;
        int64_t next = last + 1;
        for (int i = 0; i < count; i++)
            if (step < landmarks[i] + around)
                next = dg_min(next, dg_max(step + 1, landmarks[i] - around));
        step = next;
    }
    DG_TRY(take_steps(facts, &facts->best, error));
    return facts->rival ? take_steps(facts, facts->rival, error) : DUNGEON_OK;
}

static void mark(explain_facts *facts, const explain_route *route, explain_mark kind) {
    dungeon_cell cell = facts->start;
    for (int64_t step = 0; route && route->path.moves && step <= route->path.length; step++) {
        if (explain_index(&facts->window, cell) >= 0)
            facts->marks[explain_index(&facts->window, cell)] = (uint8_t)kind;
        cell = dg_after_move(cell, route->path.moves[step]);
    }
}

static dungeon_status open_window(explain_facts *facts, dungeon_error *error) {
    const dungeon_map *map = facts->map;
    bool is_whole = facts->asked.all || (map->rows <= MOST_ROWS && map->cols <= MOST_COLS);
    int64_t rows = is_whole ? map->rows : dg_min(map->rows, EXCERPT_ROWS);
    int64_t cols = is_whole ? map->cols : dg_min(map->cols, MOST_COLS);
    dungeon_cell first = {explain_clamp(facts->focus.row - rows / 2, 0, map->rows - rows),
                          explain_clamp(facts->focus.col - cols / 2, 0, map->cols - cols)};
    DG_TRY(explain_make_table(map, &facts->options, first, rows, cols, &facts->window, error));
    if (!(facts->marks = calloc((size_t)(rows * cols), 1)))
        return dg_no_memory(error);
    mark(facts, facts->rival, EXPLAIN_ON_RIVAL);
    mark(facts, &facts->best, EXPLAIN_ON_BEST);
    return DUNGEON_OK;
}

static dungeon_status is_wall(const explain_facts *facts, dungeon_cell cell, bool *answer, dungeon_error *error) {
    int64_t value;
    DG_TRY(dungeon_copy_cells(facts->map, &facts->options, cell, 1, 1, &value, error));
    *answer = value == DUNGEON_WALL;
    return DUNGEON_OK;
}

static dungeon_status find_reach(explain_facts *facts, dungeon_error *error) {
    const explain_table *window = &facts->window;
    for (int less = 0; less < 2 && facts->result->health - less >= explain_least(&facts->options); less++) {
        if (!(facts->reach[less] = calloc((size_t)(window->rows * window->cols), sizeof(int64_t))))
            return dg_no_memory(error);
        DG_TRY(explain_reach(facts->map, window, facts->result->health - less, facts->reach[less], error));
    }
    return DUNGEON_OK;
}

static dungeon_status find_answer(explain_facts *facts, dungeon_error *error) {
    const dungeon_options *options = &facts->options;
    DG_TRY(dungeon_ends(facts->map, options, &facts->start, &facts->goal, error));
    DG_TRY(is_wall(facts, facts->start, &facts->start_is_wall, error));
    if (options->goal_count < 2)
        DG_TRY(is_wall(facts, facts->goal, &facts->goal_is_wall, error));
    DG_TRY(explain_solve(facts->map, options, &facts->result, error));
    facts->is_possible = facts->result->obstacle == DUNGEON_NO_OBSTACLE;
    facts->four_ways_help = !facts->is_possible && explain_four_ways_help(facts->map, options);
    if (facts->result->route)
        facts->goal = facts->result->goal;
    return DUNGEON_OK;
}

dungeon_status explain_gather(const dungeon_map *map, const dungeon_options *options, explain_request asked,
                              explain_facts *facts, dungeon_error *error) {
    *facts = (explain_facts){.map = map, .asked = asked};
    DG_TRY(dg_take_options(options, &facts->options, error));
    dungeon_algorithm method = facts->options.algorithm;
    if (method == DUNGEON_BISECT)
        DG_TRY(explain_bisect(map, options, &facts->trials, error));
    else if (method != DUNGEON_AUTO)
        DG_TRY(explain_watch_filling(map, options, asked.all, &facts->filling, error));
    DG_TRY(find_answer(facts, error));
    const char *best = facts->result->route;
    DG_TRY(judge(facts, &facts->own, asked.moves, error));
    DG_TRY(judge(facts, &facts->best, best, error));
    DG_TRY(find_richest(facts, error));
    if (asked.moves && !(best && strcmp(asked.moves, best) == 0))
        facts->rival = &facts->own;
    else if (facts->richest.total > facts->best.total)
        facts->rival = &facts->richest;
    facts->focus = best ? facts->result->tightest : facts->start;
    if (best)
        DG_TRY(choose_steps(facts, error));
    if (best && facts->options.moves == DUNGEON_FOUR_WAYS)
        DG_TRY(explain_find_gains(map, options, facts->result, true, &facts->gains, error));
    DG_TRY(open_window(facts, error));
    return method == DUNGEON_BISECT ? find_reach(facts, error) : DUNGEON_OK;
}

void explain_release(explain_facts *facts) {
    explain_route *routes[] = {&facts->best, &facts->own, &facts->richest};
    for (int i = 0; i < 3; i++) {
        dungeon_free(routes[i]->verdict);
        free(routes[i]->steps);
    }
    dungeon_free(facts->result);
    free(facts->richest_moves);
    free(facts->shown);
    free(facts->marks);
    free(facts->reach[0]);
    free(facts->reach[1]);
    explain_release_table(&facts->window);
    explain_release_table(&facts->filling.table);
}
