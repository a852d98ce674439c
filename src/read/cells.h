/* From tokens to cells, for every grammar. */
#ifndef DG_CELLS_H
#define DG_CELLS_H

#include "read/grid.h"

/* Stores the current token, a value, as a cell. Before that, the fast path may take any number of cells and rows, so
 * the caller must look at the grid again. */
dungeon_status dg_take_cells(dg_text *text, dg_grid *grid);

/* Once the map is complete: refuses it if its separators may set off thousands. */
dungeon_status dg_check_thousands(dg_text *text, dg_grid *grid);

#endif
