/* A shortest route that gets through, on a small map with gains or events. */
#ifndef DG_SHORTEST_H
#define DG_SHORTEST_H

#include "solve/search/grid.h"

/* Replaces `route` with a shortest one, if a fixed amount of work finds one that is shorter. */
dungeon_status dg_try_shortest(dg_grid *grid, int64_t health, dg_list *route);

#endif
