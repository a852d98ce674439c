/* No way from the start to a cell costs less than a straight and even slope would. That bound is the potential, which
 * both lets Dijkstra's search take gains and steers it toward the start, as in A*. */
#include "solve/search/terrain.h"

#define SQUARE_ROOT_OF_2 1.4142135623730951
#define MOST_COST 0x1p40

/* The share of LEVEL that the potential counts. The rest makes each move raise the key, so that keys can share buckets.
 */
#define STEERING_SHARE (31.0 / 32)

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

static void copy_heights(dg_grid *grid, dg_rect area, const dg_view *view) {
    const dg_terrain *terrain = (const dg_terrain *)grid;
    const dg_view cells = *view;
    const size_t bytes = (size_t)terrain->height_bytes;
    for (int64_t row = 0; row < area.rows; row++) {
        uint8_t *to = terrain->heights + dg_index(grid, (dungeon_cell){area.row + row, area.col}) * bytes;
        for (int64_t col = 0; col < area.cols; col++)
            for (uint64_t height = (uint64_t)dg_cell(&cells, row, col), i = 0; i < bytes; i++, height >>= 8)
                *to++ = (uint8_t)height;
    }
}

/* Compilers make this one load. */
DG_INLINE int64_t height_at(const dg_terrain *terrain, uint32_t cell) {
    const uint8_t *at = terrain->heights + (size_t)cell * (size_t)terrain->height_bytes;
    const uint64_t bits = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
                          (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
    const int unused = 64 - 8 * terrain->height_bytes;
    return (int64_t)(bits << unused) >> unused;
}

static int find_arcs(const dg_graph *graph, uint32_t cell, bool backward, dg_arc *restrict arcs) {
    const dg_terrain *terrain = (const dg_terrain *)graph;
    const int64_t height = height_at(terrain, cell);
    const double sign = backward ? -1 : 1;
    const size_t width = terrain->grid.width;
    const uint8_t *at = graph->marks + cell, *up = at - width, *down = at + width;
    /* Which neighbours are still open is a coin toss, so they are gathered as bits and not by branches. */
    const uint64_t marks = (uint64_t)at[1] | (uint64_t)down[0] << 8 | (uint64_t)at[-1] << 16 | (uint64_t)up[0] << 24 |
                           (uint64_t)down[1] << 32 | (uint64_t)down[-1] << 40 | (uint64_t)up[-1] << 48 |
                           (uint64_t)up[1] << 56;
    const uint64_t directions = UINT64_C(0x0101010101010101) >> (64 - 8 * graph->step_count);
    const bool minds_corners = graph->work.options->no_corner_cutting;
    int count = 0;
    for (uint64_t open = directions & ~(marks | marks / DG_SETTLED); open; open &= open - 1) {
        const int direction = dg_trailing_zeros(open) / 8;
        const uint32_t next = cell + graph->steps[direction];
        const double rise = sign * (double)(height_at(terrain, next) - height);
        arcs[count] = (dg_arc){-dg_move_cost(&terrain->slopes, rise, direction / 4), next};
        count += !dg_is_too_steep(&terrain->slopes, rise, direction / 4) &&
                 (!minds_corners || dg_may_step(&terrain->grid, cell, direction));
    }
    return count;
}

static void prefetch(const dg_graph *graph, uint32_t cell) {
    const dg_terrain *terrain = (const dg_terrain *)graph;
    for (size_t row = 0, at = cell - terrain->grid.width; row < 3; row++, at += terrain->grid.width) {
        dg_prefetch(graph->labels + at);
        dg_prefetch(graph->marks + at);
        dg_prefetch(terrain->heights + at * (size_t)terrain->height_bytes);
    }
}

static int64_t potential(const dg_graph *graph, uint32_t cell) {
    const dg_terrain *terrain = (const dg_terrain *)graph;
    const dungeon_cell at = dg_place(&terrain->grid, cell), start = terrain->grid.frame->start;
    const int64_t rows = dg_abs(at.row - start.row), cols = dg_abs(at.col - start.col);
    const int64_t rise = height_at(terrain, cell) - terrain->start_height;
    const double distance = (double)dg_max(rows, cols) + (double)dg_min(rows, cols) * terrain->detour;
    return (int64_t)(2 * MOST_COST - distance * terrain->pull - (double)rise * terrain->slopes.by_sign[rise > 0]);
}

static void set_potential(dg_terrain *terrain) {
    dg_graph *graph = &terrain->grid.graph;
    const dungeon_map *map = terrain->grid.frame->map;
    const double level = terrain->slopes.level[0];
    /* With chargers the search cannot stop early, so there is nothing to gain by steering it. */
    const bool steers =
        !graph->work.options->charger_count && level >= 1 && level * (double)(map->rows + map->cols) < MOST_COST;
    terrain->pull = steers ? level * STEERING_SHARE : 0;
    terrain->detour = graph->step_count == 8 ? SQUARE_ROOT_OF_2 - 1 : 1;
    terrain->start_height = graph->marks[graph->start] & DG_WALL ? 0 : height_at(terrain, graph->start);
    graph->potential = potential;
    /* Rounding the potential can take nearly 1 from what a move adds to the key. */
    graph->has_exact_potential = level > 0.01;
    graph->key_shift = dg_bit_width((uint64_t)dg_max((int64_t)(level - terrain->pull) - 2, 1)) - 1;
}

dungeon_status dg_make_terrain(dg_terrain *terrain) {
    dg_grid *grid = &terrain->grid;
    dg_graph *graph = &grid->graph;
    const dungeon_options *options = graph->work.options;
    terrain->slopes = dg_make_slopes(options);
    DG_TRY(dg_check_heights(&terrain->slopes, grid->largest, options, graph->work.error));
    terrain->height_bytes = dg_bit_width((uint64_t)grid->largest) / 8 + 1;
    DG_TRY(dg_check_fits(graph, graph->size, terrain->height_bytes));
    const int64_t bytes = (int64_t)graph->size * terrain->height_bytes + 8;
    DG_RESERVE_TO_FILL(graph, terrain->heights, bytes);
    memset(terrain->heights, 0, (size_t)bytes);
    DG_TRY(dg_for_each_block(grid, copy_heights));
    graph->find_arcs = find_arcs;
    graph->prefetch = prefetch;
    set_potential(terrain);
    for (int64_t i = 0; i < options->charger_count; i++) {
        uint8_t *marks = &graph->marks[dg_index(grid, options->chargers[i])];
        *marks |= *marks & DG_WALL || (*marks & DG_GOAL && !graph->passes_goals) ? 0 : DG_CHARGER;
    }
    return DUNGEON_OK;
}
