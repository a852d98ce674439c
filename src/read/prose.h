/* Text is prose round grids. This finds the next grid, and answers for everything that it skips on the way: it says so
 * in a note, or refuses what may be cells or may change them. */
#ifndef DG_PROSE_H
#define DG_PROSE_H

#include "read/stretch.h"

/* Goes on from the current token, which follows `before`. Fails if the text has no grid at all. */
dungeon_status dg_find_grid(dg_text *text, dg_prose *prose, dg_edge before);

/* Once its width is known: refuses a damaged row above the grid that was found, or else notes what was skipped. */
dungeon_status dg_account_for_prose(dg_text *text, dg_prose *prose, dg_edge grid);

#endif
