/* Asks the library for every number of an explanation. */
#include "facts.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 24, /* of a route that is shown whole */
    MOST_STEPS_OF_ALL = 1000000,
    STEPS_AROUND = 2,
    MOST_ROWS = 16, /* of a map that is shown whole */
    MOST_COLS = 26,
    EXCERPT_ROWS = 7,
    MOST_LEVEL_ROWS = 40,
    MOST_LEVEL_WIDTH = 70
};

static dungeon_status follow(const explain_facts *facts, explain_route *route, dungeon_step_fn step, void *context,
                             dungeon_error *error) {
    if (!route->moves)
        return DUNGEON_OK;
    return explain_follow(facts->map, &facts->options, route->moves, facts->result->health, step, context, &route->walk,
                          error);
}

typedef struct replay {
    const explain_facts *facts;
    explain_route *route;
    int64_t step;
    dungeon_cell at;
} replay;

static int keep_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    replay *run = context;
    explain_route *route = run->route;
    if (route->step_count < run->facts->shown_count && run->facts->shown[route->step_count] == run->step++)
        route->steps[route->step_count++] = (explain_step){run->at, cell, value, health, 0};
    run->at = cell;
    return 0;
}

static dungeon_status take_steps(explain_facts *facts, explain_route *route, dungeon_error *error) {
    if (!(route->steps = calloc((size_t)facts->shown_count, sizeof *route->steps)))
        return dg_no_memory(error);
    DG_TRY(follow(facts, route, keep_step, &(replay){.facts = facts, .route = route}, error));
    for (int64_t i = 0; facts->options.terrain && i < route->step_count; i++)
        DG_TRY(explain_height_at(facts->map, &facts->options, route->steps[i].cell, &route->steps[i].height, error));
    return DUNGEON_OK;
}

static dungeon_status choose_steps(explain_facts *facts, dungeon_error *error) {
    const explain_walk *best = &facts->best.walk, *rival = facts->rival ? &facts->rival->walk : best;
    int64_t last = dg_max(best->moves, rival->verdict.survives ? rival->moves : rival->marked);
    int64_t landmarks[] = {0, best->moves, last, best->marked, rival->marked};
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

static void mark(explain_facts *facts, dungeon_cell cell, explain_mark kind) {
    if (explain_index(&facts->window, cell) >= 0)
        facts->marks[explain_index(&facts->window, cell)] = (uint8_t)kind;
}

static void mark_route(explain_facts *facts, const char *moves, explain_mark kind) {
    dungeon_cell cell = facts->start;
    for (bool goes_on = moves != NULL; goes_on; goes_on = dungeon_next_cell(&moves, &cell))
        mark(facts, cell, kind);
}

static void mark_window(explain_facts *facts) {
    const explain_table *window = &facts->window;
    const dungeon_blockage *blockage = facts->obstacle.blockage;
    for (int64_t i = 0; blockage && i < window->rows * window->cols; i++) {
        const dungeon_cell cell = {window->first.row + i / window->cols, window->first.col + i % window->cols};
        if (blockage->reached[cell.row * facts->map->cols + cell.col])
            mark(facts, cell, EXPLAIN_REACHED);
    }
    mark_route(facts, facts->rival ? facts->rival->moves : NULL, EXPLAIN_ON_RIVAL);
    mark_route(facts, facts->best.moves, EXPLAIN_ON_BEST);
    if (facts->best.moves)
        mark(facts, facts->focus, EXPLAIN_CRUCIAL);
    for (int64_t i = 0; blockage && i < blockage->count; i++)
        mark(facts, blockage->cells[i], EXPLAIN_CRUCIAL);
}

/* The rows and columns that are shown. A level's characters take less room than numbers. */
static dungeon_cell size_of_window(const explain_facts *facts) {
    const dungeon_map *map = facts->map;
    const dungeon_level *level = facts->options.algorithm == DUNGEON_AUTO ? facts->options.level : NULL;
    if (facts->asked.all || (!level && map->rows <= MOST_ROWS && map->cols <= MOST_COLS))
        return (dungeon_cell){map->rows, map->cols};
    if (!level)
        return (dungeon_cell){dg_min(map->rows, EXCERPT_ROWS), dg_min(map->cols, MOST_COLS)};
    return (dungeon_cell){map->rows <= MOST_LEVEL_ROWS ? map->rows : MOST_LEVEL_ROWS / 2,
                          dg_min(map->cols, MOST_LEVEL_WIDTH / explain_symbol_width(level))};
}

/* A route must show somewhere. So where every step costs and no cost has a majority, the mildest counts as floor. */
static dungeon_status find_floor(explain_facts *facts, dungeon_error *error) {
    const dungeon_level *level = facts->options.level;
    DG_TRY(explain_find_floor(facts->map, &facts->options, &facts->floor, error));
    int64_t mildest = INT64_MIN;
    for (const dungeon_tile *tile = level->tiles; tile < level->tiles + level->tile_count; tile++)
        if (tile->value <= 0 && explain_is_plain(tile, tile->value))
            mildest = dg_max(mildest, tile->value);
    if (facts->floor == 0)
        facts->floor = mildest;
    return DUNGEON_OK;
}

static dungeon_status open_window(explain_facts *facts, dungeon_error *error) {
    const dungeon_map *map = facts->map;
    const dungeon_blockage *blockage = facts->obstacle.blockage;
    facts->focus = facts->best.moves                 ? facts->result->tightest
                   : blockage && blockage->count > 0 ? blockage->cells[0]
                                                     : facts->start;
    const dungeon_cell size = size_of_window(facts);
    const dungeon_cell first = {explain_clamp(facts->focus.row - size.row / 2, 0, map->rows - size.row),
                                explain_clamp(facts->focus.col - size.col / 2, 0, map->cols - size.col)};
    if (facts->options.level && facts->options.algorithm == DUNGEON_AUTO) {
        DG_TRY(explain_copy_table(map, &facts->options, first, size.row, size.col, &facts->window, error));
        DG_TRY(find_floor(facts, error));
    } else {
        DG_TRY(explain_make_table(map, &facts->options, first, size.row, size.col, &facts->window, error));
    }
    if (!(facts->marks = calloc((size_t)(size.row * size.col), 1)))
        return dg_no_memory(error);
    mark_window(facts);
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
    DG_TRY(explain_solve(facts->map, options, &facts->result, error));
    if (facts->result->obstacle != DUNGEON_NO_OBSTACLE)
        return explain_why_impossible(facts->map, options, facts->result->obstacle, &facts->obstacle, error);
    /* In a map of numbers the usual moves are the puzzle, but a level's designer may have forgotten to free them. */
    if (options->level)
        facts->free_movement = explain_free_movement(facts->map, options, facts->result->health);
    if (facts->result->route)
        facts->goal = facts->result->goal;
    return DUNGEON_OK;
}

static dungeon_status find_routes(explain_facts *facts, dungeon_error *error) {
    const dungeon_options *options = &facts->options;
    const char *best = facts->best.moves = facts->result->route, *own = facts->own.moves = facts->asked.moves;
    DG_TRY(follow(facts, &facts->own, NULL, NULL, error));
    DG_TRY(follow(facts, &facts->best, NULL, NULL, error));
    if (options->algorithm == DUNGEON_AUTO && facts->start.row != facts->goal.row &&
        facts->start.col != facts->goal.col)
        DG_TRY(explain_find_richest(facts->map, options, facts->result, &facts->riches, error));
    facts->richest = (explain_route){.moves = facts->riches.moves, .walk = facts->riches.walk};
    if (own && !(best && strcmp(own, best) == 0))
        facts->rival = &facts->own;
    else if (facts->riches.total > facts->riches.best_total)
        facts->rival = &facts->richest;
    if (!best)
        return DUNGEON_OK;
    DG_TRY(choose_steps(facts, error));
    if (explain_moves_freely(options) || options->level)
        DG_TRY(explain_find_events(facts->map, options, facts->result, true, &facts->events, error));
    return options->terrain ? explain_measure_trip(facts->map, options, facts->result, &facts->trip, error)
                            : DUNGEON_OK;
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
    DG_TRY(find_routes(facts, error));
    if (!facts->options.terrain)
        DG_TRY(open_window(facts, error));
    return method == DUNGEON_BISECT ? find_reach(facts, error) : DUNGEON_OK;
}

void explain_release(explain_facts *facts) {
    free(facts->best.steps);
    free(facts->own.steps);
    free(facts->richest.steps);
    free(facts->riches.moves);
    dungeon_free(facts->result);
    dungeon_free(facts->obstacle.blockage);
    explain_release_events(&facts->events);
    free(facts->shown);
    free(facts->marks);
    free(facts->reach[0]);
    free(facts->reach[1]);
    explain_release_table(&facts->window);
    explain_release_table(&facts->filling.table);
}
