/* Routes that enter no cell twice, so that it is all the same to them whether gains repeat. */
#ifndef DG_DIRECT_H
#define DG_DIRECT_H

#include "solve/search/level.h"

/* Stores the better of the cheapest path and the best route toward a goal, and its need: DG_NO_WAY if neither gets
 * through. Leaves the labels as a spread from the goals over the whole level does, with gains as 0 and no cap. */
dungeon_status dg_direct_route(dg_level *level, dg_list *route, int64_t *need);

#endif
