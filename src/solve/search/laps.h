/* The route where gains repeat. */
#ifndef DG_LAPS_H
#define DG_LAPS_H

#include "solve/search/level.h"

/* After dg_label_needs has given the start a need: stores a route that gets through with it. */
dungeon_status dg_route_with_laps(dg_level *level, dg_list *route);

#endif
