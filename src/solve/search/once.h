/* Gains that apply once. */
#ifndef DG_ONCE_H
#define DG_ONCE_H

#include "solve/search/level.h"

/* Stores the answer, and a route unless that is NULL; or fails with DUNGEON_UNDECIDED. */
dungeon_status dg_solve_once(dg_level *level, int64_t *answer, dg_list *route);

#endif
