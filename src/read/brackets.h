/* Rows in brackets. */
#ifndef DG_BRACKETS_H
#define DG_BRACKETS_H

#include "read/cells.h"
#include "read/opening.h"

typedef struct dg_brackets {
    dg_grid *grid;
    dg_place start;
    int64_t last_line;
    bool semicolons;       /* they ended the rows, within one pair of brackets */
    int64_t wrapped_after; /* the cells on the first line of a row that takes several */
} dg_brackets;

/* From the first of the opening brackets, to past the map's closing one or its last bare row. Brackets further out
 * stay open. May be called again for more bare rows. */
dungeon_status dg_read_brackets(dg_text *text, const dg_opening *opening, dg_brackets *map);

#endif
