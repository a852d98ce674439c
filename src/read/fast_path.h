/* Clean text, without the tokenizer. */
#ifndef DG_FAST_PATH_H
#define DG_FAST_PATH_H

#include "read/grid.h"

/* Takes cells from the current token on, and leaves the last that it could take as the current token, since only the
 * grammar can tell what follows that. */
dungeon_status dg_run_fast_path(dg_text *text, dg_grid *grid);

#endif
