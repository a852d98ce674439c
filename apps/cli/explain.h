/* `dungeon explain` first gathers all its facts, so that a failure prints nothing, and then tells them. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "cli.h"
#include "draw/routes.h"

enum { EXPLAIN_WIDTH = 80 };

typedef struct explain_step {
    dungeon_cell cell;
    int64_t value, health;
} explain_step;

/* A route, followed with the answer as its starting health. */
typedef struct explain_route {
    const char *name;
    const char *moves; /* NULL if there is no such route */
    dungeon_verdict *verdict;
    int64_t total;       /* of its cells; only where there is a richest route */
    explain_step *steps; /* those of facts->shown that he gets to */
    int64_t step_count;
    bool overflows; /* health after the last of them is too large to hold */
} explain_route;

/* The part of the map that is printed. */
typedef struct explain_window {
    dungeon_cell first;
    int64_t rows, cols;
    int64_t *cells;
    int64_t *needs; /* 0 for no way on, and -1 outside the start and the goal */
    bool needs_overflow;
} explain_window;

typedef struct explain_facts {
    const dungeon_map *map;
    dungeon_options options;
    bool shows_all, in_colour;
    dungeon_cell start, goal;
    int64_t start_value, goal_value;
    int64_t moves; /* of every route */
    dungeon_result *result;
    char *richest_moves;
    bool totals_overflow;
    explain_route best, own, richest;
    explain_route *rival; /* what is set beside the best; NULL for nothing */
    int64_t *shown;       /* the steps to print, rising from 0 for the first cell */
    int64_t shown_count;
    dungeon_cell focus;
    explain_window window;
} explain_facts;

/* ---- explain_facts.c: `facts` starts with the map, the options, the two flags and own.moves ---- */

dungeon_status explain_gather(explain_facts *facts, dungeon_error *error);
void explain_release(explain_facts *facts);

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

static inline int64_t explain_clamp(int64_t value, int64_t least, int64_t most) {
    return value > most ? most : value < least ? least : value;
}

static inline int explain_wider(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static inline bool explain_same_cell(dungeon_cell a, dungeon_cell b) {
    return a.row == b.row && a.col == b.col;
}

#endif
