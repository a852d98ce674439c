/* Picks the search that a map calls for. */
#include "solve/search/search.h"
#include "base/route.h"
#include "solve/search/dijkstra.h"
#include "solve/search/direct.h"
#include "solve/search/keys.h"
#include "solve/search/label.h"
#include "solve/search/laps.h"
#include "solve/search/order.h"
#include "solve/search/shortest.h"
#include "solve/search/terrain.h"

static bool is_terrain(const dg_grid *grid) {
    return grid->graph.work.options->terrain;
}

/* What entering a cell adds, besides the move there. */
static int64_t value_at(const dg_grid *grid, uint32_t cell) {
    return is_terrain(grid) ? 0 : dg_value(grid, cell);
}

static dungeon_status solve_with_fountains(dg_grid *grid, int64_t *answer, dg_list *route) {
    dg_list direct = {0};
    int64_t direct_need;
    DG_TRY(dg_solve_by_labels(&grid->graph, dg_value(grid, grid->graph.start), dg_mark_chargers, answer, route));
    if (!route || *answer == DG_NO_WAY)
        return DUNGEON_OK;
    DG_TRY(dg_direct_route(grid, &direct, &direct_need));
    const dungeon_status status = dg_fill_in_laps(grid, *answer, route);
    const bool is_too_long = status == DUNGEON_TOO_LARGE;
    if (direct_need != *answer || (status && !is_too_long))
        return status;
    *route = is_too_long || direct.count <= route->count ? direct : *route;
    return DUNGEON_OK;
}

/* Without a cap, DG_NO_WAY may also be a need that is too large. */
static dungeon_status find_answer(dg_grid *grid, dg_range *answer, dg_list *found) {
    dg_list *route = grid->graph.work.options->route ? found : NULL;
    dg_graph *graph = &grid->graph;
    const bool has_events = dg_has_events(&grid->counts);
    if (is_terrain(grid)) {
        DG_TRY(dg_solve_by_labels(graph, 0, NULL, &answer->high, route));
    } else if (has_events) {
        DG_TRY(dg_least_start(grid, answer, found));
    } else if (grid->counts.fountains) {
        DG_TRY(solve_with_fountains(grid, &answer->high, route));
    } else {
        /* Health only falls, so no cell is worth entering twice, and a full bar is no larger than the need. */
        graph->work.progress.total = graph->size;
        DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = graph->cap, .until = graph->start}));
        answer->high = dg_max(graph->labels[graph->start], DG_NO_WAY);
        if (route && answer->high)
            DG_TRY(dg_cheapest_route(grid, route));
    }
    answer->low = has_events ? answer->low : answer->high;
    const bool may_shorten = found->count && answer->high && (has_events || grid->counts.fountains);
    return may_shorten ? dg_try_shortest(grid, answer->high, found) : DUNGEON_OK;
}

/* For an impossible map on which every cell that matters can be reached. */
static dungeon_status blame_cap_or_order(const dg_grid *grid, dungeon_obstacle *obstacle) {
    const dg_work *work = &grid->graph.work;
    const dg_counts *counts = &grid->counts;
    const bool order_matters = counts->locks || (counts->one_way_links && (counts->doors || counts->required));
    *obstacle = DUNGEON_CAP;
    if (!order_matters)
        return grid->frame->rules.cap ? DUNGEON_OK : dg_too_large(work->options, work->error);
    dungeon_status status = DUNGEON_OK;
    dg_range uncapped = {0};
    if (grid->frame->rules.cap) {
        dg_frame frame = *grid->frame;
        dg_grid again;
        frame.rules.cap = 0;
        status = dg_open_grid(&again, &frame, work->options, false, work->error);
        status = status ? status : dg_least_start(&again, &uncapped, NULL);
        dg_end_work(&again.graph.work);
    }
    if (status == DUNGEON_OK && uncapped.low == DG_NO_WAY)
        *obstacle = counts->required && !counts->locks ? DUNGEON_REQUIRED : DUNGEON_DOOR;
    return status == DUNGEON_TOO_LARGE ? DUNGEON_OK : status;
}

/* Returns the length of the route's text, and writes it unless `text` is NULL. */
static int64_t spell_route(const dg_grid *grid, const dg_list *route, char *text) {
    const uint32_t *cells = route->items;
    char unused[DG_LONGEST_MOVE];
    int64_t length = 0;
    for (int64_t i = 1; i < route->count; i++)
        length += dg_write_move(dg_place(grid, cells[i - 1]), dg_place(grid, cells[i]), text ? text + length : unused);
    return length;
}

static dungeon_status search(dg_grid *grid, dungeon_result **made) {
    dg_graph *graph = &grid->graph;
    const dungeon_options *options = graph->work.options;
    dungeon_obstacle obstacle = graph->marks[graph->start] & DG_WALL ? DUNGEON_WALLS : DUNGEON_NO_OBSTACLE;
    dg_range answer = {0};
    dg_list route = {0};
    if (dg_has_words(&grid->counts) && !obstacle)
        DG_TRY(dg_find_obstacle(grid, &obstacle));
    if (!obstacle)
        DG_TRY(find_answer(grid, &answer, &route));
    if (answer.high == DG_NO_WAY && !obstacle)
        DG_TRY(dg_find_obstacle(grid, &obstacle));
    answer.low = obstacle ? DG_NO_WAY : answer.low;
    if (answer.low == DG_NO_WAY && !obstacle)
        DG_TRY(blame_cap_or_order(grid, &obstacle));
    route.count = answer.high ? route.count : 0;
    dungeon_result *result = *made =
        dg_allocate_for_caller(options, (int64_t)sizeof *result + spell_route(grid, &route, NULL) + 1);
    if (!result)
        return dg_no_memory(graph->work.error);
    *result = (dungeon_result){.health = answer.high, .obstacle = obstacle, .low = answer.low, .high = answer.high};
    if (route.count) {
        spell_route(grid, &route, (char *)(result + 1));
        result->route = (char *)(result + 1);
        result->goal = dg_place(grid, DG_ITEM(route, uint32_t, route.count - 1));
    }
    return DUNGEON_OK;
}

static dungeon_status open_map(dg_terrain *map, const dg_frame *frame, const dungeon_options *options,
                               bool passes_goals, dungeon_error *error) {
    DG_TRY(dg_open_grid(&map->grid, frame, options, passes_goals, error));
    return options->terrain ? dg_make_terrain(map) : DUNGEON_OK;
}

dungeon_status dg_search(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                         dungeon_error *error) {
    dg_terrain map;
    dungeon_status status = open_map(&map, frame, options, false, error);
    status = status ? status : search(&map.grid, result);
    dg_end_work(&map.grid.graph.work);
    return status;
}

/* Labels each cell with the most health after it, on a map without events. */
static dungeon_status label_health(dg_grid *grid, int64_t health) {
    dg_graph *graph = &grid->graph;
    DG_TRY(dg_hold_cells(grid));
    if (grid->counts.fountains)
        DG_TRY(dg_mark_chargers(graph));
    const int64_t value = graph->marks[graph->start] & DG_WALL ? 0 : value_at(grid, graph->start);
    if (!graph->rules.cap && health > 0 && value > INT64_MAX - health)
        return dg_endless_health(graph->work.options, graph->work.error);
    return dg_label_health(graph, health > 0 ? dg_after(graph, dg_min(health, graph->cap), value) : 0);
}

static dungeon_status find_most_left(dg_grid *grid, int64_t health, dg_range *left) {
    dg_graph *graph = &grid->graph;
    if (dg_has_events(&grid->counts)) {
        dungeon_obstacle obstacle;
        DG_TRY(dg_find_obstacle(grid, &obstacle));
        return obstacle ? DUNGEON_OK : dg_most_left(grid, dg_min(health, graph->cap), left);
    }
    DG_TRY(label_health(grid, health));
    for (int64_t i = 0; i < graph->goals.count; i++)
        left->low = left->high = dg_max(left->high, graph->labels[DG_ITEM(graph->goals, uint32_t, i)]);
    return DUNGEON_OK;
}

dungeon_status dg_search_most_left(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                   dungeon_result *result, dungeon_error *error) {
    dg_terrain map;
    dg_range left = {0};
    dungeon_status status = open_map(&map, frame, options, true, error);
    status = status ? status : find_most_left(&map.grid, health, &left);
    dg_end_work(&map.grid.graph.work);
    *result = (dungeon_result){.low = left.low, .high = left.high};
    return status;
}

/* Labels each cell with its need, on a map without events. */
static dungeon_status label_needs(dg_grid *grid) {
    dg_graph *graph = &grid->graph;
    dg_labels found = {0};
    /* The faster search does not tell a need that is too large from no way. */
    if (!is_terrain(grid) && !grid->counts.fountains &&
        (graph->rules.cap || grid->largest < INT64_MAX / graph->size - 1)) {
        DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = graph->cap}));
        for (uint32_t cell = 0; cell < graph->size; cell++)
            graph->labels[cell] = dg_max(graph->labels[cell], DG_NO_WAY);
        return DUNGEON_OK;
    }
    DG_TRY(dg_hold_cells(grid));
    if (grid->counts.fountains)
        DG_TRY(dg_mark_chargers(graph));
    DG_TRY(dg_label_needs(graph, DG_NOWHERE, &found));
    for (uint32_t cell = 0; cell < graph->size; cell++) {
        int64_t *label = &graph->labels[cell];
        if (*label == DG_NO_WAY)
            continue;
        *label = dg_before(graph, dg_max(*label, DG_NO_WAY), value_at(grid, cell));
        if (*label == DG_NO_WAY && !graph->rules.cap)
            return dg_too_large(graph->work.options, graph->work.error);
    }
    return DUNGEON_OK;
}

static dungeon_status tabulate(dg_grid *grid, int64_t health, dungeon_row_fn row, void *context) {
    const dg_work *work = &grid->graph.work;
    dg_counts others = grid->counts;
    others.potions = 0;
    if (dg_has_events(&others))
        return dg_fail(work->error, DUNGEON_BAD_ARGUMENT,
                       "there is no table for a level with doors, locks or required cells, or with both monsters and "
                       "gains: what a cell needs depends on what has already happened");
    if (grid->counts.potions)
        return dg_fail(work->error, DUNGEON_BAD_ARGUMENT,
                       "there is no table when gains apply once: what a cell needs depends on which gains are already "
                       "used%s%s%s",
                       others.monsters ? "" : "; with ",
                       others.monsters ? "" : dg_spell(work->options, "gains", "repeat").text,
                       others.monsters ? "" : " there is one");
    DG_TRY(health ? label_health(grid, health) : label_needs(grid));
    for (dungeon_cell first = {0, 0}; first.row < grid->frame->map->rows; first.row++)
        if (row(context, first, grid->graph.labels + dg_index(grid, first), grid->frame->map->cols) != 0)
            return dg_fail(work->error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

dungeon_status dg_search_table(const dg_frame *frame, const dungeon_options *options, int64_t health,
                               dungeon_row_fn row, void *context, dungeon_error *error) {
    dg_terrain map;
    dungeon_status status = open_map(&map, frame, options, false, error);
    status = status ? status : tabulate(&map.grid, health, row, context);
    dg_end_work(&map.grid.graph.work);
    return status;
}
