/* The cheapest path ignores gains, and the sweep never turns back. On many maps one of the two is the best there is. */
#include "solve/search/direct.h"
#include "base/route.h"
#include "solve/search/dijkstra.h"
#include "solve/sweep/sweep.h"

enum { MOST_SWEPT_GOALS = 16 };

static int64_t need_of(const dg_grid *grid, const dg_list *route) {
    int64_t need = 1, highest = 1;
    for (int64_t i = route->count - 1; i >= 0; i--) {
        need = dg_before(&grid->graph, need, dg_value(grid, DG_ITEM(*route, uint32_t, i)));
        highest = dg_max(highest, need);
    }
    return need && grid->graph.work.options->full_start ? highest : need;
}

static dungeon_status try_toward(dg_grid *grid, dungeon_cell goal, int64_t *enough, dg_list *route) {
    dg_graph *graph = &grid->graph;
    dungeon_cell at = grid->frame->start;
    dungeon_options toward = *graph->work.options;
    toward.from = (dungeon_end){DUNGEON_AT_CELL, at};
    toward.goals = &goal;
    toward.goal_count = 1;
    char *moves;
    DG_RESERVE(&graph->work, moves, dg_distance(at, goal) + 1);
    dg_engine engine;
    int64_t need = DG_NO_WAY;
    dungeon_cell unused;
    DG_TRY(dg_start_engine(&engine, grid->frame->map, &toward, graph->work.error));
    DG_TRY(dg_stop_engine(&engine, dg_sweep_route(&engine, &need, moves, &unused)));
    if (engine.too_large || need == DG_NO_WAY)
        return DUNGEON_OK;
    dg_list found = {0};
    DG_APPEND(&graph->work, found, uint32_t, graph->start);
    while (!(graph->marks[dg_index(grid, at)] & DG_GOAL)) {
        at = dg_after_move(at, *moves++);
        DG_APPEND(&graph->work, found, uint32_t, dg_index(grid, at));
    }
    need = need_of(grid, &found);
    if (dg_is_lower(need, *enough) || (need == *enough && found.count < route->count)) {
        *route = found;
        *enough = need;
    }
    return DUNGEON_OK;
}

dungeon_status dg_direct_route(dg_grid *grid, dg_list *route, int64_t *need) {
    dg_graph *graph = &grid->graph;
    dg_reset_labels(grid, dg_all_nodes(graph));
    DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = INT64_MAX}));
    *need = DG_NO_WAY;
    if (graph->labels[graph->start] > 0) {
        DG_TRY(dg_cheapest_route(grid, route));
        *need = need_of(grid, route);
    }
    for (int64_t i = 0; i < dg_min(graph->goals.count, MOST_SWEPT_GOALS); i++)
        DG_TRY(try_toward(grid, dg_place(grid, DG_ITEM(graph->goals, uint32_t, i)), need, route));
    return DUNGEON_OK;
}
