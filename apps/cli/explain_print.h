/* What the parts of `dungeon explain` share. All facts are gathered first, so that a failure prints nothing. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "cli.h"
#include "explain/facts.h"

enum { EXPLAIN_WIDTH = 80 };

/* ---- explain_grids.c ---- */

/* Some of the window's columns. */
typedef struct explain_span {
    int64_t first, count; /* within the window */
} explain_span;

/* As many as fit the terminal, with the focus among them. */
explain_span explain_fit_columns(const explain_facts *facts);
void explain_print_grids(const explain_facts *facts, explain_span columns);

/* Whether the rival has a cell of its own there. */
bool explain_shows_rival(const explain_facts *facts, explain_span columns);

/* ---- explain_steps.c ---- */

void explain_print_steps(const explain_facts *facts);

/* ---- Shared by the printers ---- */

#define EXPLAIN_BEST_COLOUR "\033[1;36m"
#define EXPLAIN_RIVAL_COLOUR "\033[35m"
#define EXPLAIN_TIGHT_COLOUR "\033[1;33m"
#define EXPLAIN_PLAIN "\033[0m"

typedef struct explain_word {
    char text[48];
} explain_word;

static inline explain_word explain_cell(dungeon_cell cell) {
    explain_word word;
    snprintf(word.text, sizeof word.text, "%" PRId64 ",%" PRId64, cell.row, cell.col);
    return word;
}

static inline explain_word explain_number(int64_t number) {
    explain_word word = {"X"};
    if (number != DUNGEON_WALL)
        snprintf(word.text, sizeof word.text, "%" PRId64, number);
    return word;
}

static inline int explain_wider(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

#endif
