/* Rows without brackets: a row a line, with one separator. */
#ifndef DG_ROWS_H
#define DG_ROWS_H

#include "read/cells.h"
#include "read/line.h"

/* Empty fields of the first row, which have to be empty in every row. */
typedef struct dg_hole {
    int64_t position; /* of the cell that follows */
    int64_t count;
    int64_t column;
} dg_hole;

typedef struct dg_rows {
    dg_grid *grid;
    int64_t first_line;
    dg_labels labels;
    bool colon_labels;  /* they go up to a colon */
    int64_t skipped;    /* or else they are this many fields */
    int64_t count_from; /* of the first column or the labels; -1 once they do not count up from 0 or 1 */
    int64_t opening[3]; /* the first cells of the first row */
    int64_t second_row; /* its first cell */
    bool misshapen;     /* the last fault was one of layout, with every cell before it stored */
    bool one_line;      /* semicolons end its rows */
    int64_t blank_line; /* the first between two rows */
    int64_t rules;
    bool touching; /* no blank line has come since the last row */
    dg_hole *holes;
    int64_t hole_count, hole_capacity;
    dg_hole tail; /* the first row's empty fields after its last cell */
} dg_rows;

/* Both go from the end of a line to the end of a line. The first reads the next one as cells. The second skips blank
 * lines, comments and rules, and stores whether a row follows them. */
dungeon_status dg_read_row(dg_text *text, dg_rows *rows);
dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found);

#endif
