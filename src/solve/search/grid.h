/* A map as a graph. Its cells are numbered row after row, inside a border of walls, and a move's change is the number
 * in the cell that it enters. */
#ifndef DG_GRID_H
#define DG_GRID_H

#include "base/frame.h"
#include "solve/search/graph.h"
#include "solve/search/words.h"

/* How many cells of each kind a map has. A gain on a goal where the walk ends comes too late to count. */
typedef struct dg_counts {
    int64_t potions, fountains; /* gains that apply once, and gains that repeat */
    int64_t monsters;           /* losses that apply once */
    int64_t doors, locks, required, one_way_links;
} dg_counts;

typedef struct dg_grid {
    dg_graph graph; /* first, so that the graph's functions can find the grid */
    const dg_frame *frame;
    uint32_t width; /* with the border */
    dg_legend legend;
    dg_counts counts;
    int64_t largest; /* of any cell's distance from 0 */
    dg_view cells;   /* after dg_hold_cells */

    /* Once there are stops: each cell's stop or 0, and for each stop whether dg_dijkstra may go through it. */
    uint32_t *stop_of;
    bool *is_open;
} dg_grid;

/* By direction: right, down, left and up, and then the diagonals. */
static const int8_t dg_row_steps[8] = {0, 1, 0, -1, 1, 1, -1, -1}, dg_col_steps[8] = {1, 0, -1, 0, 1, -1, -1, 1};

/* Leaves the labels ready for dg_dijkstra. Whatever it returns, the graph's work must be ended. */
dungeon_status dg_open_grid(dg_grid *grid, const dg_frame *frame, const dungeon_options *options, bool passes_goals,
                            dungeon_error *error);

/* Hands over the map's cells, a rectangle at a time. */
typedef void dg_block_fn(dg_grid *grid, dg_rect area, const dg_view *cells);
dungeon_status dg_for_each_block(dg_grid *grid, dg_block_fn *visit);

/* Makes dg_value work, except on terrain, which has heights of its own. Losses alone do without, since a label starts
 * as the loss. */
dungeon_status dg_hold_cells(dg_grid *grid);

/* The label of a cell that dg_dijkstra has yet to reach. */
DG_INLINE int64_t dg_unreached(int64_t value) {
    return dg_max(dg_min(value, 0), -INT64_MAX) - 1;
}

DG_INLINE uint32_t dg_index(const dg_grid *grid, dungeon_cell cell) {
    return (uint32_t)((cell.row + 1) * grid->width + cell.col + 1);
}

DG_INLINE dungeon_cell dg_place(const dg_grid *grid, uint32_t cell) {
    return (dungeon_cell){(int64_t)((cell - 1) / grid->width) - 1, (cell - 1) % grid->width};
}

/* These are not for walls. */
DG_INLINE int64_t dg_value(const dg_grid *grid, uint32_t cell) {
    const dungeon_cell place = dg_place(grid, cell);
    return dg_cell(&grid->cells, place.row, place.col);
}

DG_INLINE const dg_words *dg_words_of(const dg_grid *grid, uint32_t cell) {
    return grid->legend.level ? dg_words_at(&grid->legend, dg_place(grid, cell)) : grid->legend.words;
}

/* Whether no wall is in the way of a step. */
DG_INLINE bool dg_may_step(const dg_grid *grid, uint32_t cell, int direction) {
    const dg_graph *graph = &grid->graph;
    int marks = graph->marks[cell + graph->steps[direction]];
    if (direction >= 4 && graph->work.options->no_corner_cutting)
        marks |=
            graph->marks[cell + graph->steps[direction - 4]] | graph->marks[cell + graph->steps[(direction + 1) % 4]];
    return !(marks & DG_WALL);
}

/* Whether he can go back along a move by another. */
DG_INLINE bool dg_is_two_way(const dg_grid *grid, uint32_t from, uint32_t to) {
    for (int direction = 0; direction < grid->graph.step_count; direction++)
        if (from + grid->graph.steps[direction] == to && dg_may_step(grid, from, direction))
            return true;
    return dg_links_to(dg_words_of(grid, to), dg_words_of(grid, from));
}

/* Whether there is more to getting through than health and walls. */
DG_INLINE bool dg_has_words(const dg_counts *counts) {
    return counts->doors || counts->locks || counts->required;
}

/* Whether anything happens once that a cheapest path does not account for. */
DG_INLINE bool dg_has_events(const dg_counts *counts) {
    return counts->potions || dg_has_words(counts) || (counts->monsters && counts->fountains);
}

#endif
