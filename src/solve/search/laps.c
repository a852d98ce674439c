/* The number of laps is worked out, and never searched for, so the time does not depend on how large the numbers are.
 */
#include "solve/search/laps.h"
#include "solve/search/breadth_first.h"

dg_lap dg_find_lap(const dg_grid *grid, uint32_t cell, dg_cell_test *is_usable, const void *context) {
    const dg_graph *graph = &grid->graph;
    dg_lap best = {0, -dg_min(dg_value(grid, cell), graph->cap)};
    const int count = graph->find_arcs(graph, cell, true, graph->arcs);
    for (int i = 0; i < count; i++) {
        const uint32_t next = graph->arcs[i].to;
        int64_t change = dg_value(grid, next);
        if (grid->stop_of && dg_applies_once(dg_words_of(grid, next), change))
            change = 0;
        if (change > best.change && is_usable(context, next) && dg_is_two_way(grid, next, cell))
            best = (dg_lap){next, change};
    }
    return best;
}

dungeon_status dg_add_laps(dg_grid *grid, dg_lap lap, int64_t *health, int64_t wanted, dg_list *route) {
    if (*health >= wanted)
        return DUNGEON_OK;
    const uint32_t cell = DG_ITEM(*route, uint32_t, route->count - 1);
    const int64_t gain = lap.change < 0 ? dg_value(grid, cell) + lap.change : dg_sum(dg_value(grid, cell), lap.change);
    const int64_t laps = (wanted - *health - 1) / gain + 1;
    *health = dg_after(&grid->graph, *health + (laps - 1) * gain, gain);
    DG_TRY(dg_expect_moves(&grid->graph, route, dg_sum(laps, laps)));
    for (int64_t i = 0; i < 2 * laps; i++)
        DG_ITEM(*route, uint32_t, route->count++) = i % 2 ? cell : lap.partner;
    return DUNGEON_OK;
}

static bool may_be_left(const void *context, uint32_t cell) {
    const dg_graph *graph = context;
    return graph->passes_goals || !(graph->marks[cell] & DG_GOAL);
}

dungeon_status dg_mark_chargers(dg_graph *graph) {
    const dg_grid *grid = (const dg_grid *)graph;
    dg_clear_marks(graph, dg_all_nodes(graph), DG_CHARGER);
    for (uint32_t cell = 0; cell < graph->size; cell++) {
        if (!(graph->marks[cell] & DG_WALL) && dg_value(grid, cell) > 0 && may_be_left(graph, cell) &&
            dg_find_lap(grid, cell, may_be_left, graph).partner)
            graph->marks[cell] |= DG_CHARGER;
        if (cell % 4096 == 0)
            DG_TRY(dg_count_work(&graph->work, 1024));
    }
    return DUNGEON_OK;
}

dungeon_status dg_fill_in_laps(dg_grid *grid, int64_t health, dg_list *route) {
    dg_graph *graph = &grid->graph;
    const uint32_t *walk = route->items;
    const int64_t length = route->count;
    dg_list wanted = {0}; /* for each charger on the walk, the last first: the health to get to the next with */
    for (int64_t i = length - 1, need = 1; i >= 0; i--) {
        if (graph->marks[walk[i]] & DG_CHARGER)
            DG_APPEND(&graph->work, wanted, int64_t, need);
        need = graph->marks[walk[i]] & DG_CHARGER ? 1 : dg_before(graph, need, dg_value(grid, walk[i]));
    }
    *route = (dg_list){0};
    for (int64_t i = 0; i < length; i++) {
        DG_APPEND(&graph->work, *route, uint32_t, walk[i]);
        health = dg_after(graph, health, dg_value(grid, walk[i]));
        if (graph->marks[walk[i]] & DG_CHARGER && wanted.count > 0)
            DG_TRY(dg_add_laps(grid, dg_find_lap(grid, walk[i], may_be_left, graph), &health,
                               DG_ITEM(wanted, int64_t, --wanted.count), route));
    }
    return DUNGEON_OK;
}
