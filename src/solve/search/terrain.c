/* No move gains more than DOWN times its fall, so depth times DOWN is a potential for Dijkstra's search. */
#include "solve/search/terrain.h"

#define SQUARE_ROOT_OF_2 1.4142135623730951
#define MOST_COST 0x1p40

/* Doubles round decimals such as 0.1. What is over a whole number or a limit by this small a share counts as on it. */
#define ROUNDING 0x1p-49

dg_slopes dg_make_slopes(const dungeon_options *options) {
    const double scale = (double)dg_max(options->scale, 1), unit = (double)dg_max(options->height_scale, 1);
    const double level = options->level_cost * options->cell_size * scale * (1 - ROUNDING);
    const double steepest = options->max_slope > 0 ? options->max_slope * options->cell_size * unit : 1e300;
    return (dg_slopes){
        {level, level * SQUARE_ROOT_OF_2},
        {steepest * (1 + ROUNDING), steepest * SQUARE_ROOT_OF_2},
        {options->down_cost * scale / unit * (1 + ROUNDING), options->up_cost * scale / unit * (1 - ROUNDING)}};
}

dungeon_status dg_check_heights(const dg_slopes *slopes, int64_t largest, const dungeon_options *options,
                                dungeon_error *error) {
    if (largest >= INT64_C(1) << 52)
        return dg_fail(error, DUNGEON_TOO_LARGE,
                       "too large: a height is more than %" PRId64 " from 0; if it stands for no data, name it with %s",
                       (INT64_C(1) << 52) / dg_max(options->height_scale, 1), dg_spell(options, "wall", NULL).text);
    if (slopes->level[1] + 2 * ((double)largest + 1) * slopes->by_sign[1] > MOST_COST)
        return dg_fail(error, DUNGEON_TOO_LARGE,
                       "too large: a move could cost more than 2^40; give the costs in a larger unit");
    return DUNGEON_OK;
}

DG_INLINE int find_arcs_of(const dg_terrain *terrain, uint32_t cell, bool backward, dungeon_type type, dg_arc *arcs) {
    const dg_grid *grid = &terrain->grid;
    const dg_slopes slopes = terrain->slopes;
    const dungeon_cell place = dg_place(grid, cell);
    const char *here = dg_address(&grid->cells, place.row, place.col);
    const int64_t height = dg_load(here, type), row_step = grid->cells.row_step, col_step = grid->cells.col_step;
    int count = 0;
    for (int direction = 0; direction < grid->graph.step_count; direction++) {
        if (!dg_may_step(grid, cell, direction))
            continue;
        const char *there = here + (dg_row_steps[direction] * row_step + dg_col_steps[direction] * col_step);
        const double rise = (double)(backward ? height - dg_load(there, type) : dg_load(there, type) - height);
        arcs[count] = (dg_arc){-dg_move_cost(&slopes, rise, direction >= 4), cell + grid->graph.steps[direction]};
        count += !dg_is_too_steep(&slopes, rise, direction >= 4);
    }
    return count;
}

static int find_arcs(const dg_graph *graph, uint32_t cell, bool backward, dg_arc *arcs) {
    const dg_terrain *terrain = (const dg_terrain *)graph;
    return find_arcs_of(terrain, cell, backward, terrain->grid.cells.type, arcs);
}

static int64_t potential(const dg_graph *graph, uint32_t cell) {
    const dg_terrain *terrain = (const dg_terrain *)graph;
    return (int64_t)(MOST_COST - (double)dg_value(&terrain->grid, cell) * terrain->slopes.by_sign[0]);
}

dungeon_status dg_make_terrain(dg_terrain *terrain) {
    dg_grid *grid = &terrain->grid;
    dg_graph *graph = &grid->graph;
    const dungeon_options *options = graph->work.options;
    terrain->slopes = dg_make_slopes(options);
    DG_TRY(dg_check_heights(&terrain->slopes, grid->largest, options, graph->work.error));
    DG_TRY(dg_hold_cells(grid));
    grid->counts = (dg_counts){0};
    graph->find_arcs = find_arcs;
    graph->potential = potential;
    graph->key_shift = (int)dg_max(dg_bit_width((uint64_t)terrain->slopes.level[0]) - 1, 0);
    for (int64_t i = 0; i < options->charger_count; i++) {
        uint8_t *marks = &graph->marks[dg_index(grid, options->chargers[i])];
        *marks |= *marks & DG_WALL || (*marks & DG_GOAL && !graph->passes_goals) ? 0 : DG_CHARGER;
    }
    return DUNGEON_OK;
}
