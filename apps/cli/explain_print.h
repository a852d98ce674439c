/* What the parts of `dungeon explain` share. All facts are gathered first, so that a failure prints nothing. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "cli.h"
#include "explain/facts.h"

enum { EXPLAIN_WIDTH = 80, EXPLAIN_MOST_COLUMNS = 8 };

#define EXPLAIN_BEST_COLOUR "\033[1;36m"
#define EXPLAIN_RIVAL_COLOUR "\033[35m"
#define EXPLAIN_TIGHT_COLOUR "\033[1;33m"
#define EXPLAIN_PLAIN "\033[0m"

/* ---- explain_words.c ---- */

void explain_print_wrapped(explain_paragraph *words);
void explain_print_paragraph(explain_paragraph *words); /* after an empty line */

static inline explain_word explain_need(int64_t need) {
    return need == EXPLAIN_OUTSIDE ? (explain_word){"."} : explain_number(need == EXPLAIN_NO_WAY ? DUNGEON_WALL : need);
}

static inline int explain_wider(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

/* Row -1 is the headings. All columns but the last are set to the right. */
typedef explain_word (*explain_entry_fn)(const void *context, int64_t row, int col);
void explain_print_columns(explain_entry_fn entry, const void *context, int64_t rows, int cols);

/* ---- explain_grids.c ---- */

typedef struct explain_grid {
    explain_word name;
    const int64_t *values; /* the table's cells, or numbers that are laid out like them and read like needs */
} explain_grid;

/* Up to three grids over the same cells. */
typedef struct explain_grids {
    const explain_table *table;
    const uint8_t *marks; /* may be NULL */
    dungeon_cell focus;
    int count;
    explain_grid grids[3];
    int64_t first, cols; /* the table's columns that are printed */
} explain_grids;

/* Chooses all columns, or else as many round the focus as fit the terminal. */
void explain_fit_columns(explain_grids *view, bool all);
void explain_print_grids(const explain_grids *view);

/* ---- explain_steps.c ---- */

void explain_print_steps(const explain_facts *facts);

/* ---- explain_gains.c ---- */

void explain_tell_gains(const explain_facts *facts);

/* ---- explain_methods.c ---- */

void explain_tell_method(const explain_facts *facts);

#endif
