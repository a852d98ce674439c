/* Lays text out for a terminal of 80 columns: paragraphs, tables and grids. */
#ifndef EXPLAIN_PRINT_H
#define EXPLAIN_PRINT_H

#include "cells.h"
#include "explain.h"

enum { EXPLAIN_WIDTH = 80, EXPLAIN_MOST_COLUMNS = 8 };

/* In a paragraph, a space at which the line does not break. */
#define EXPLAIN_TIE "\1"

/* What a cell is to the explanation. A later one hides an earlier one. */
typedef enum explain_mark {
    EXPLAIN_UNMARKED,
    EXPLAIN_REACHED,
    EXPLAIN_ON_RIVAL,
    EXPLAIN_ON_BEST,
    EXPLAIN_CRUCIAL /* the tightest cell, or one that blocks an impossible map */
} explain_mark;

/* ---- print.c ---- */

typedef struct explain_printer {
    explain_write_fn write;
    void *context;
    bool in_colour, failed;
    int64_t owed; /* spaces, which are written only once something follows them, so that no line ends in any */
} explain_printer;

/* In columns. */
int explain_width(const char *text);

static inline int explain_wider(int width, const char *text) {
    return (int)dg_max(width, explain_width(text));
}

/* The columns that each cell of a level takes. Tile numbers need a space between them. */
int explain_symbol_width(const dungeon_level *level);

/* With EXPLAIN_TIE for each space. */
explain_word explain_tie(explain_word word);

/* On a terminal, the mark gives the text its colour. */
void explain_put_marked(explain_printer *out, const char *text, explain_mark mark);
void explain_put(explain_printer *out, const char *text);
void explain_put_right(explain_printer *out, const char *text, int width);
void explain_end_line(explain_printer *out);

/* Both leave `words` empty. */
void explain_print_wrapped(explain_printer *out, explain_paragraph *words);
void explain_print_paragraph(explain_printer *out, explain_paragraph *words); /* after an empty line */

/* Row -1 is the headings. All columns but the last are set to the right, and the last one wraps. */
typedef explain_word (*explain_entry_fn)(const void *context, int64_t row, int col);
void explain_print_columns(explain_printer *out, explain_entry_fn entry, const void *context, int64_t rows, int cols);

static inline explain_word explain_need(int64_t need) {
    return need == EXPLAIN_OUTSIDE ? (explain_word){"."} : explain_number(need == EXPLAIN_NO_WAY ? DUNGEON_WALL : need);
}

/* ---- print_grids.c ---- */

typedef struct explain_grid {
    explain_word name;
    const int64_t *values; /* the table's cells, or numbers that are laid out like them and read like needs */
} explain_grid;

/* Up to three grids over the same cells. */
typedef struct explain_grids {
    const explain_table *table;
    const uint8_t *marks; /* an explain_mark for each cell; may be NULL */
    dungeon_cell focus;
    int count;
    explain_grid grids[3];
    int64_t first, cols; /* the table's columns that are printed */
} explain_grids;

/* Chooses all columns, or else as many round the focus as fit the terminal. */
void explain_fit_columns(explain_grids *view, bool all);
void explain_print_grids(explain_printer *out, const explain_grids *view);

#endif
