/* Routes that enter no cell twice, so that it is all the same to them what applies once. */
#ifndef DG_DIRECT_H
#define DG_DIRECT_H

#include "solve/search/grid.h"

/* For a level without doors, locks or required cells. Stores the better of the cheapest path and the best route toward
 * a goal, and its need: DG_NO_WAY if neither gets through. With `full_start`, the need is the bar that it takes. Leaves
 * the labels as dg_dijkstra_from_goals does without a cap. */
dungeon_status dg_direct_route(dg_grid *grid, dg_list *route, int64_t *need);

#endif
