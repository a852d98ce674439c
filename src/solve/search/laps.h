/* Fountains, which are gains that repeat.
 *
 * A fountain is a charger if it is larger than the loss of a cell beside it, its partner, since stepping to and fro
 * then fills the knight up. Any loop that gains health has one. */
#ifndef DG_LAPS_H
#define DG_LAPS_H

#include "solve/search/grid.h"

typedef struct dg_lap {
    uint32_t partner; /* 0 if the cell is no charger */
    int64_t change;   /* on entering the partner */
} dg_lap;

/* The best lap from a fountain, over the cells for which `is_usable` holds. */
typedef bool dg_cell_test(const void *context, uint32_t cell);
dg_lap dg_find_lap(const dg_grid *grid, uint32_t cell, dg_cell_test *is_usable, const void *context);

/* Adds as many laps to a route that ends on a charger as raise `health` to `wanted`. */
dungeon_status dg_add_laps(dg_grid *grid, dg_lap lap, int64_t *health, int64_t wanted, dg_list *route);

/* Marks a grid's chargers under the present cap, as if every gain repeated. */
dungeon_status dg_mark_chargers(dg_graph *graph);

/* Replaces a route that passes marked chargers by one with the laps that it needs, each as late as it can be. */
dungeon_status dg_fill_in_laps(dg_grid *grid, int64_t health, dg_list *route);

#endif
