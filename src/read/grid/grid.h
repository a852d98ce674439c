/* Stage 1 of the reader: a strict grammar for text that is a grid, as rows in brackets or as a sheet. It reads forward
 * once, so the text may be of any size. */
#ifndef DG_GRID_H
#define DG_GRID_H

#include "read/grid/head.h"

/* Evidence that a separator among the first cells sets off thousands, as in -1,000 or -1 000. */
typedef struct dg_thousands {
    bool ruled_out, in_this_row, leading_zero, odd_space, wider_gap, other_gap, uneven, may_lead;
    int64_t end_column; /* of the cell before */
    dg_place place;
} dg_thousands;

/* A map while it is read: what every grammar keeps, and the fast path carries on. */
typedef struct dg_grid {
    int64_t rows;     /* complete ones */
    int64_t width;    /* 0 until the first row is complete */
    int64_t position; /* cells in the current row */
    int64_t room;     /* the most cells that may still come */
    bool any_width;   /* rows end where they like */
    bool is_flat;     /* it is one line or one pair of brackets, with nothing to show where rows end */
    char separator;

    int64_t slow_cells; /* at the start of each row, which the grammar has to see for itself */
    char row_gap[16];   /* for the fast path: what stands between rows, less its spaces, as last seen */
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

enum { DG_MAX_DEPTH = 8 };

typedef struct dg_bracket {
    dg_place place;
    char mark;
} dg_bracket;

/* What makes several maps one piece of text: a count above them, or brackets round them. Starts zeroed. */
typedef struct dg_list {
    int64_t promised, read;
    dg_place place; /* of the count */
    int depth;
    dg_bracket brackets[DG_MAX_DEPTH];
} dg_list;

DG_INLINE bool dg_list_goes_on(const dg_list *list) {
    return list->read < list->promised || list->depth > 0;
}

/* These read a map into the store. Brackets start at the current token, and leave the one after them current. A sheet
 * starts at its head, which is fresh from dg_find_head, and leaves the end of its last line current. */
dungeon_status dg_read_brackets(dg_text *text, dg_list *list, dg_grid *grid);
dungeon_status dg_read_sheet(dg_text *text, const dg_head *head, dg_list *list, dg_grid *grid);

/* ---- For the grammars ---- */

/* From the start of a line: a count if `has_count`, a size, and its cells. */
dungeon_status dg_read_sized(dg_text *text, bool has_count, dg_list *list, dg_grid *grid);

/* The cells of a map whose size was given at `place`. */
dungeon_status dg_read_cells(dg_text *text, const int64_t size[2], dg_place place, dg_list *list, dg_grid *grid);

/* Stores the current token, a value, as a cell. Before that, the fast path may take any number of cells and rows, so
 * the caller must look at the grid again. */
dungeon_status dg_take_cells(dg_text *text, dg_grid *grid);

/* Once the map is complete: refuses it if its separators may set off thousands. */
dungeon_status dg_check_thousands(dg_text *text, dg_grid *grid);

/* Takes cells from the current token on, and leaves the last that it could take as the current token, since only the
 * grammar can tell what follows that. */
dungeon_status dg_run_fast_path(dg_text *text, dg_grid *grid);

#endif
