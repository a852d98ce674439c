/* Levels with events, where the question is in what order to take them. */
#ifndef DG_ORDER_H
#define DG_ORDER_H

#include "solve/search/grid.h"

/* What is known of an answer. It is settled if the two are equal. */
typedef struct dg_range {
    int64_t low, high; /* either may be DG_NO_WAY: for a start that is higher than any health, for an end lower */
} dg_range;

/* The least start. Unless `route` is NULL, it gets the route for `high` if the options ask for one or the answer is a
 * range. */
dungeon_status dg_least_start(dg_grid *grid, dg_range *answer, dg_list *route);

/* The most health on a goal. */
dungeon_status dg_most_left(dg_grid *grid, int64_t health, dg_range *answer);

#endif
