/* A map while it is read: what every grammar keeps, and the fast path carries on. */
#ifndef DG_GRID_H
#define DG_GRID_H

#include "read/parser.h"

/* Evidence that a separator among the first cells sets off thousands, as in -1,000 or -1 000. */
typedef struct dg_thousands {
    bool ruled_out, in_this_row, leading_zero, odd_space, wider_gap, other_gap, uneven, may_lead;
    int64_t end_column; /* of the cell before */
    dg_place place;
} dg_thousands;

typedef struct dg_grid {
    int64_t rows;     /* complete ones */
    int64_t width;    /* 0 until the first row is complete */
    int64_t position; /* cells in the current row */
    int64_t room;     /* the most cells that may still come */
    bool is_sized;
    bool any_width; /* rows end where they like */
    char separator;

    /* For the fast path: what stands between rows, less its spaces, as last seen. */
    bool learns_row_gap;
    char row_gap[16];
    int row_gap_lines;

    struct dg_mark {
        dg_place place; /* line 0 if there is none */
        int64_t index;  /* in the store */
    } marks[2];         /* (K) and (P) */

    dg_thousands thousands;
    bool has_bare_number;  /* between tabs, */
    dg_place dotted_place; /* as is the first cell like 1.000 */
    dg_excerpt dotted;
} dg_grid;

/* Stores the current token, a value, as a cell. Before that, the fast path may take any number of cells and rows, so
 * the caller must look at the grid again. */
dungeon_status dg_take_cells(dg_text *text, dg_grid *grid);

/* Once the map is complete: refuses it if its separators may set off thousands. */
dungeon_status dg_check_thousands(dg_text *text, dg_grid *grid);

/* Takes cells from the current token on, and leaves the last that it could take as the current token, since only the
 * grammar can tell what follows that. */
dungeon_status dg_run_fast_path(dg_text *text, dg_grid *grid);

#endif
