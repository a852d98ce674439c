/* Floods the level again for as long as that finds a new kind of key. */
#include "solve/search/keys.h"
#include "solve/search/breadth_first.h"

static int keep_unlocked(const dg_graph *graph, const dg_walk *walk, uint32_t cell, dg_arc *arcs, int count) {
    const dg_grid *grid = (const dg_grid *)graph;
    int32_t *keys = walk->context;
    int kept = 0;
    keys[dg_words_of(grid, cell)->key] = 1;
    for (int i = 0; i < count; i++)
        if (dg_may_enter(dg_words_of(grid, arcs[i].to), keys, true))
            arcs[kept++] = arcs[i];
    return kept;
}

dungeon_status dg_flag_open_cells(dg_grid *grid, bool minds_doors) {
    dg_graph *graph = &grid->graph;
    dg_clear_marks(graph, dg_all_nodes(graph), DG_FLAGGED);
    if (!minds_doors || !(grid->counts.doors || grid->counts.locks))
        return dg_flag_reachable(graph, (dg_walk){0}, graph->start);
    int32_t *keys;
    DG_RESERVE(&graph->work, keys, grid->legend.name_count);
    if (!dg_may_enter(dg_words_of(grid, graph->start), keys, true))
        return DUNGEON_OK;
    for (int64_t before = -1, kinds = 0; kinds > before;) {
        DG_TRY(dg_flag_reachable(graph, (dg_walk){.keep = keep_unlocked, .context = keys}, graph->start));
        before = kinds;
        kinds = 0;
        for (uint32_t name = 1; name < grid->legend.name_count; name++)
            kinds += keys[name];
    }
    return DUNGEON_OK;
}

static dungeon_obstacle obstacle_by_flags(const dg_grid *grid) {
    const dg_graph *graph = &grid->graph;
    int64_t required = 0;
    bool has_goal = false;
    for (int64_t i = 0; i < graph->goals.count; i++)
        has_goal |= graph->marks[DG_ITEM(graph->goals, uint32_t, i)] & DG_FLAGGED;
    for (uint32_t cell = 0; grid->counts.required && cell < graph->size; cell++)
        required += graph->marks[cell] & DG_FLAGGED && dg_words_of(grid, cell)->is_required;
    return !has_goal ? DUNGEON_WALLS : required < grid->counts.required ? DUNGEON_REQUIRED : DUNGEON_NO_OBSTACLE;
}

dungeon_status dg_find_obstacle(dg_grid *grid, dungeon_obstacle *obstacle) {
    DG_TRY(dg_flag_open_cells(grid, false));
    *obstacle = obstacle_by_flags(grid);
    if (!grid->counts.doors && !grid->counts.locks)
        return DUNGEON_OK;
    DG_TRY(dg_flag_open_cells(grid, true));
    *obstacle = !*obstacle && obstacle_by_flags(grid) ? DUNGEON_DOOR : *obstacle;
    return DUNGEON_OK;
}
