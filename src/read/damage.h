/* Tells a row that went wrong from prose beside a grid. */
#ifndef DG_DAMAGE_H
#define DG_DAMAGE_H

#include "read/line.h"

typedef enum dg_form { DG_NO_GRID, DG_LINES, DG_BARE_ROWS, DG_NESTED_ROWS } dg_form;

/* A grid, as far as the text beside it is concerned. */
typedef struct dg_edge {
    dg_form form;
    int64_t rows, fields, last_line;
    char separator, mark;
    bool labelled, semicolons;
    bool touching; /* no blank line sets it apart */
    bool goes_on;  /* bare rows that more may join, across text */
} dg_edge;

enum { DG_KEPT_SUSPECTS = 4 };

/* Skipped lines that are damaged rows if the next grid turns out to be about as wide: the first, and the last few. */
typedef struct dg_suspects {
    int64_t count;
    dg_line lines[DG_KEPT_SUSPECTS];
} dg_suspects;

void dg_suspect(dg_suspects *suspects, const dg_line *line);

/* `line_above` is the number of the line that touches the grid, if any. */
dungeon_status dg_check_above(dg_text *text, const dg_suspects *suspects, const dg_edge *grid, int64_t line_above,
                              bool is_first_map);

/* The current token ends `line`, the first below the grid. */
dungeon_status dg_check_below(dg_text *text, const dg_line *line, const dg_edge *grid);

/* For a text without any grid: refuses the line that came nearest to a row, if one did. */
dungeon_status dg_check_alone(dg_text *text, const dg_suspects *suspects);

#endif
