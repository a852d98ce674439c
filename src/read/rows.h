/* The plain format's rows: a row a line, with one separator. */
#ifndef DG_ROWS_H
#define DG_ROWS_H

#include "read/parser.h"

/* Empty fields of the first row, which have to be empty in every row. */
typedef struct dg_hole {
    int64_t position; /* of the cell that follows */
    int64_t count;
    int64_t column;
} dg_hole;

typedef struct dg_rows {
    dg_grid grid;
    int64_t first_line;
    bool labelled;
    bool labels_count;   /* numbers for labels must count up, because little else shows that they are labels */
    int64_t first_label; /* of the first row; without labels, its first cell */
    bool first_column_counts;
    int64_t opening[3]; /* the first cells of the first row */
    bool misshapen;     /* the last fault was one of layout, with every cell before it stored */
    int64_t blank_line; /* the first between two rows */
    bool ruled;         /* the Markdown rule stands under the first row */
    bool fenced_off;
    dg_hole *holes;
    int64_t hole_count, hole_capacity;
    dg_hole tail; /* the first row's empty fields after its last cell */
} dg_rows;

/* Reads the line that the current token starts. The token that ends it is left current. */
dungeon_status dg_read_row(dg_text *text, dg_rows *rows);

/* From the end of a line, up to the first token of the next row. Stores whether there is one. */
dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found);

#endif
