/* Maps without brackets: a row a line (rows.c), sized (sized.c), and telling which (plain.c). */
#ifndef DG_ROWS_H
#define DG_ROWS_H

#include "read/grid.h"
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

typedef struct dg_cases {
    int64_t promised, read; /* 0 for a sized map alone */
    dg_place place;         /* of the count */
} dg_cases;

dungeon_status dg_read_count(dg_text *text, dg_cases *cases);

/* Reads a size and its cells. After the last map, the current token ends a line. */
dungeon_status dg_read_sized(dg_text *text, dg_cases *cases, dg_grid *grid);

/* Goes on with a map whose size, at `place`, and first `have` cells were read as rows. */
dungeon_status dg_resume_sized(dg_text *text, dg_cases *cases, dg_grid *grid, const int64_t size[2], dg_place place,
                               int64_t have);

/* From the end of the line above `first`. `rows` has its grid and labels set, and `header` may have the number 0. */
dungeon_status dg_read_plain(dg_text *text, const dg_line *header, const dg_line *first, dg_rows *rows,
                             dg_cases *cases);

#endif
