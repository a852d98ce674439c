/* dungeon_find_blockage: where an impossible map stops the knight. */
#include "solve/search/dijkstra.h"
#include "solve/search/keys.h"
#include "solve/search/label.h"
#include "solve/search/laps.h"
#include "solve/search/terrain.h"

typedef struct inquiry {
    dg_terrain terrain; /* first, so that the graph's functions can find the inquiry */
    int (*any_arcs)(const dg_graph *graph, uint32_t node, bool backward, dg_arc *arcs);
    dungeon_cell least, most; /* the corners of the rectangle round the start and the goals */
    dg_list cells;
} inquiry;

static dungeon_cell goal_at(const dg_grid *grid, int64_t index) {
    const dungeon_options *options = grid->graph.work.options;
    return options->goal_count ? options->goals[index] : grid->frame->goal;
}

/* Moves toward a goal are those away from the start. */
static int find_arcs_toward(const dg_graph *graph, uint32_t cell, bool backward, dg_arc *arcs) {
    const inquiry *ask = (const inquiry *)graph;
    const dg_grid *grid = &ask->terrain.grid;
    const int64_t distance = dg_distance(grid->frame->start, dg_place(grid, cell));
    int kept = 0;
    for (int i = 0, count = ask->any_arcs(graph, cell, backward, arcs); i < count; i++) {
        const dungeon_cell to = dg_place(grid, arcs[i].to);
        if ((dg_distance(grid->frame->start, to) < distance) == backward && to.row >= ask->least.row &&
            to.row <= ask->most.row && to.col >= ask->least.col && to.col <= ask->most.col)
            arcs[kept++] = arcs[i];
    }
    return kept;
}

static int64_t potential_toward(const dg_graph *graph, uint32_t cell) {
    const dg_grid *grid = (const dg_grid *)graph;
    const int64_t distance = dg_distance(grid->frame->start, dg_place(grid, cell));
    return distance * dg_min(grid->largest, INT64_MAX / graph->size);
}

static void move_only_toward(inquiry *ask) {
    dg_grid *grid = &ask->terrain.grid;
    ask->any_arcs = grid->graph.find_arcs;
    grid->graph.find_arcs = find_arcs_toward;
    grid->graph.potential = potential_toward;
    ask->least = ask->most = grid->frame->start;
    for (int64_t i = 0; i < dg_max(grid->graph.work.options->goal_count, 1); i++) {
        const dungeon_cell goal = goal_at(grid, i);
        ask->least = (dungeon_cell){dg_min(ask->least.row, goal.row), dg_min(ask->least.col, goal.col)};
        ask->most = (dungeon_cell){dg_max(ask->most.row, goal.row), dg_max(ask->most.col, goal.col)};
    }
}

/* The cheapest path, where a wall costs 1. What lies outside a level's lines or between its floors stays shut. */
static dungeon_status find_walls(inquiry *ask) {
    dg_grid *grid = &ask->terrain.grid;
    dg_graph *graph = &grid->graph;
    const dungeon_level *level = grid->legend.level;
    dg_list route = {0};
    for (dungeon_cell at = {0, 0}; at.row < grid->frame->map->rows; at.row++) {
        for (at.col = 0; at.col < grid->frame->map->cols; at.col++) {
            const char *symbol = level ? level->tiles[level->cells[at.row * level->cols + at.col]].symbol : NULL;
            uint8_t *marks = &graph->marks[dg_index(grid, at)];
            if (*marks & DG_WALL && symbol && !*symbol)
                continue;
            graph->labels[dg_index(grid, at)] = dg_unreached(-(*marks & DG_WALL));
            *marks = *marks & DG_WALL ? DG_FLAGGED : *marks & DG_GOAL;
        }
    }
    for (int64_t i = 0; i < dg_max(graph->work.options->goal_count, 1); i++)
        DG_TRY(dg_add_goal(graph, dg_index(grid, goal_at(grid, i))));
    /* A diagonal that cuts no corner opens nothing that two straight moves do not. */
    graph->step_count = graph->work.options->no_corner_cutting ? 4 : graph->step_count;
    grid->cells.origin = NULL;
    DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = INT64_MAX, .until = graph->start}));
    if (graph->labels[graph->start] > 0)
        DG_TRY(dg_cheapest_route(grid, &route));
    for (int64_t i = 0; i < route.count; i++)
        if (graph->marks[DG_ITEM(route, uint32_t, i)] & DG_FLAGGED)
            DG_APPEND(&graph->work, ask->cells, uint32_t, DG_ITEM(route, uint32_t, i));
    return DUNGEON_OK;
}

static bool is_beside_reach(const dg_graph *graph, uint32_t cell) {
    bool is_beside = cell == graph->start;
    for (int i = graph->find_arcs(graph, cell, true, graph->arcs); i-- > 0;)
        is_beside |= graph->marks[graph->arcs[i].to] & DG_FLAGGED;
    return is_beside;
}

/* If the flags show no door that stays shut, the keys run out or come in the wrong order, at any door in reach. */
static dungeon_status find_doors_or_required(inquiry *ask, dungeon_obstacle obstacle, bool is_shut) {
    const dg_grid *grid = &ask->terrain.grid;
    dg_graph *graph = &ask->terrain.grid.graph;
    for (uint32_t cell = 0; cell < graph->size; cell++) {
        const bool is_reached = graph->marks[cell] & DG_FLAGGED;
        const dg_words *words = graph->marks[cell] & DG_WALL ? &(dg_words){0} : dg_words_of(grid, cell);
        if (obstacle == DUNGEON_REQUIRED ? words->is_required && !is_reached
            : is_shut                    ? (words->door || words->lock) && !is_reached && is_beside_reach(graph, cell)
                                         : (words->lock || (words->door && !grid->counts.locks)) && is_reached)
            DG_APPEND(&graph->work, ask->cells, uint32_t, cell);
    }
    return DUNGEON_OK;
}

/* He takes the route that the smallest bar would, and dies on it. */
static dungeon_status find_death(inquiry *ask) {
    dg_grid *grid = &ask->terrain.grid;
    const dungeon_options *options = grid->graph.work.options;
    dungeon_options any_bar = *options;
    any_bar.max_health = 0;
    any_bar.full_start = any_bar.route = any_bar.ranges = 1;
    dungeon_result *result;
    dungeon_verdict *verdict = NULL;
    dungeon_status status = dungeon_solve(grid->frame->map, &any_bar, &result, grid->graph.work.error);
    if (result && result->route)
        status = dungeon_check_route(grid->frame->map, options, result->route, options->max_health, NULL, NULL,
                                     &verdict, grid->graph.work.error);
    const uint32_t cell = verdict && !verdict->survives ? dg_index(grid, verdict->dies_at) : 0;
    dungeon_free(verdict);
    dungeon_free(result);
    if (cell)
        DG_APPEND(&grid->graph.work, ask->cells, uint32_t, cell);
    return status == DUNGEON_TOO_LARGE || status == DUNGEON_UNDECIDED ? DUNGEON_OK : status;
}

/* Clears the cells that he cannot reach alive from a full start. Potions count as fountains, which can only help. */
static dungeon_status mind_the_cap(dg_grid *grid, uint8_t *reached) {
    dg_graph *graph = &grid->graph;
    const dungeon_options *options = graph->work.options;
    const bool has_gains = grid->counts.potions || grid->counts.fountains;
    if (options->moves && (grid->counts.one_way_links ||
                           (grid->counts.monsters && (has_gains || grid->counts.doors || grid->counts.locks))))
        return DUNGEON_OK;
    DG_TRY(dg_hold_cells(grid));
    dg_clear_marks(graph, dg_all_nodes(graph), DG_FLAGGED);
    if (options->moves && has_gains)
        DG_TRY(dg_mark_chargers(graph));
    const bool has_value = !options->terrain && !(graph->marks[graph->start] & DG_WALL);
    DG_TRY(dg_label_health(graph, dg_after(graph, graph->cap, has_value ? dg_value(grid, graph->start) : 0)));
    for (dungeon_cell at = {0, 0}; at.row < grid->frame->map->rows; at.row++)
        for (at.col = 0; at.col < grid->frame->map->cols; at.col++)
            *reached++ &= graph->labels[dg_index(grid, at)] > 0;
    return DUNGEON_OK;
}

static dungeon_status inquire(inquiry *ask, dungeon_obstacle obstacle, dungeon_blockage **made) {
    dg_grid *grid = &ask->terrain.grid;
    dg_graph *graph = &grid->graph;
    const dungeon_options *options = graph->work.options;
    const int64_t rows = grid->frame->map->rows, cols = grid->frame->map->cols;
    uint8_t *reached;
    dungeon_obstacle by_flags;
    if (options->terrain)
        DG_TRY(dg_make_terrain(&ask->terrain));
    if (options->moves == DUNGEON_TOWARD)
        move_only_toward(ask);
    DG_TRY(dg_find_obstacle(grid, &by_flags));
    DG_RESERVE(&graph->work, reached, rows * cols);
    for (dungeon_cell at = {0, 0}; at.row < rows; at.row++)
        for (at.col = 0; at.col < cols; at.col++)
            reached[at.row * cols + at.col] = (graph->marks[dg_index(grid, at)] & DG_FLAGGED) != 0;
    if (obstacle == DUNGEON_WALLS && !options->terrain)
        DG_TRY(find_walls(ask));
    if (obstacle == DUNGEON_DOOR || obstacle == DUNGEON_REQUIRED)
        DG_TRY(find_doors_or_required(ask, obstacle, by_flags == DUNGEON_DOOR));
    /* A shut door may also bar only the way back from a one-way link. */
    if (obstacle == DUNGEON_DOOR && ask->cells.count == 0)
        DG_TRY(find_doors_or_required(ask, obstacle, true));
    if (obstacle == DUNGEON_CAP && graph->rules.cap) {
        DG_TRY(mind_the_cap(grid, reached));
        DG_TRY(find_death(ask));
    }
    const int64_t count = ask->cells.count;
    *made =
        dg_allocate_for_caller(options, (int64_t)sizeof **made + count * (int64_t)sizeof(dungeon_cell) + rows * cols);
    if (!*made)
        return dg_no_memory(graph->work.error);
    dungeon_cell *cells = (dungeon_cell *)(*made + 1);
    for (int64_t i = 0; i < count; i++)
        cells[i] = dg_place(grid, DG_ITEM(ask->cells, uint32_t, i));
    **made = (dungeon_blockage){obstacle, cells, count, memcpy(cells + count, reached, (size_t)(rows * cols))};
    return DUNGEON_OK;
}

dungeon_status dungeon_find_blockage(const dungeon_map *map, const dungeon_options *given, dungeon_obstacle obstacle,
                                     dungeon_blockage **blockage, dungeon_error *error) {
    if (!blockage)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the place for the blockage is NULL");
    *blockage = NULL;
    dungeon_options options;
    dg_frame frame;
    inquiry ask = {0};
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    dungeon_status status = dg_open_grid(&ask.terrain.grid, &frame, &options, false, error);
    status = status ? status : inquire(&ask, obstacle, blockage);
    dg_end_work(&ask.terrain.grid.graph.work);
    return status;
}
