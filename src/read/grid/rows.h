/* The rows of a sheet. rows.c reads them, and sheet.c refuses a sheet that has two readings. */
#ifndef DG_ROWS_H
#define DG_ROWS_H

#include "read/grid/grid.h"

typedef struct dg_rows {
    const dg_head *head;
    dg_grid *grid;
    int64_t first_line;
    int64_t indent; /* the empty columns before the cells */
    bool has_total; /* the last column is one */
    bool one_line;  /* semicolons end the rows */

    /* What the first two columns have been, for as long as they may be labels or coordinates. */
    dg_series columns[2];
    int64_t origin[2], last[2], current[2];
    bool enumerates[2]; /* they list each cell of a grid: row by row, or column by column */

    /* Blank lines between rows: the first, how many runs of them, and how many rows come before the first. */
    int64_t blank_line, blanks, group;
    bool uneven_groups;
} dg_rows;

/* From the start of the first row's line. */
dungeon_status dg_read_rows(dg_text *text, dg_rows *rows);

/* From the end of a line: skips blank lines, comments and rules, and stores whether a row follows them. */
dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found);

/* Whether the first line's numbers could be a size, or the count above one. */
bool dg_may_be_sized(const dg_text *text, const dg_head *head);

#endif
