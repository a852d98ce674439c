/* Where the knight can get to if health is no concern. */
#ifndef DG_KEYS_H
#define DG_KEYS_H

#include "solve/search/grid.h"

/* Sets DG_FLAGGED on the cells that he can reach from the start. With `minds_doors`, a door or a lock opens only if a
 * key for it can be reached. One key then opens every lock, so some of these cells may be out of his true reach. */
dungeon_status dg_flag_open_cells(dg_grid *grid, bool minds_doors);

/* Stores what keeps him from a goal or from a required cell, as far as those flags show it, or DUNGEON_NO_OBSTACLE. It
 * leaves the flags as they are with `minds_doors`. */
dungeon_status dg_find_obstacle(dg_grid *grid, dungeon_obstacle *obstacle);

#endif
