/* Gains that apply at each entry.
 *
 * A charger is a gain that is larger than the loss of a cell beside it, so that stepping to and fro fills the knight
 * up. Any loop that gains health has one. */
#ifndef DG_REPEAT_H
#define DG_REPEAT_H

#include "solve/search/level.h"

/* Without a cap, the label of a cell whose need is past 2^63 - 1. */
#define DG_PAST_64_BITS INT64_MIN

/* The direction of the best cell to step to and fro with, or -1 if this cell is no charger. */
int dg_charging_side(const dg_level *level, uint32_t cell);

/* Labels every cell with its need. */
dungeon_status dg_label_needs(dg_level *level);

/* Labels every cell with the most health after it, or 0. */
dungeon_status dg_label_health(dg_level *level, int64_t health);

#endif
