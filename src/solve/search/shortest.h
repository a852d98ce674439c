/* A shortest route that gets through, on a small map with gains. */
#ifndef DG_SHORTEST_H
#define DG_SHORTEST_H

#include "solve/search/level.h"

/* Replaces `route` with a shortest one, if a fixed amount of work finds one with fewer moves than `known`. */
dungeon_status dg_try_shortest(dg_level *level, int64_t health, int64_t known, dg_list *route, bool *found);

#endif
