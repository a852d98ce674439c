/* Dijkstra's search over a grid's losses, with gains as 0. It is the fast case of label.h, and all that a map without
 * gains needs. Here a label counts the cell's own loss. */
#ifndef DG_DIJKSTRA_H
#define DG_DIJKSTRA_H

#include "solve/search/breadth_first.h"
#include "solve/search/grid.h"

typedef struct dg_spread {
    int64_t most;     /* no label goes higher */
    uint32_t until;   /* it may stop once this cell has its label. 0 is a wall, so it stands for no cell */
    bool forward;     /* the sources are where he comes from, and not where he goes */
    dg_list *touched; /* unless NULL, gets the cells of stops that are not open, which are labelled but not crossed */
} dg_spread;

/* Readies a span of cells for dg_dijkstra again. Once there are stops, a loss that applies once counts as 0. */
void dg_reset_labels(dg_grid *grid, dg_span span);

/* Labels a cell that is yet to be reached as a source, if its own loss leaves that at most `most`. */
dungeon_status dg_seed(dg_grid *grid, uint32_t cell, int64_t most);

/* Labels cells with 1 more than the least that is lost between them and a source, both included. */
dungeon_status dg_dijkstra(dg_grid *grid, dg_spread spread);

/* The same, with as sources the goals that are not in a shut stop. */
dungeon_status dg_dijkstra_from_goals(dg_grid *grid, dg_spread spread);

/* For a dg_walk: keeps the arcs to the open cells with the lowest label, which is how cheapest paths go. */
int dg_keep_cheapest(const dg_graph *graph, const dg_walk *walk, uint32_t cell, dg_arc *arcs, int count);

/* After dg_dijkstra_from_goals has labelled the start: stores the shortest of its cheapest paths. */
dungeon_status dg_cheapest_route(dg_grid *grid, dg_list *route);

#endif
