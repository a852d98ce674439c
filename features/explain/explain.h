/* Why an answer is what it is, as data for a front end to put into words. After a call, failed or not, release
 * what it filled in. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "dungeon.h"

#include <stdbool.h>

/* In place of a need or a health, whatever the minimum health is. */
enum { EXPLAIN_NO_WAY = -1, EXPLAIN_OUTSIDE = -2 };

/* ---- table.c: the cells and needs of a part of the map, or all of it ---- */

typedef enum explain_needs { EXPLAIN_NEEDS_KNOWN, EXPLAIN_NEEDS_TOO_LARGE } explain_needs;

typedef struct explain_table {
    dungeon_cell first;
    int64_t rows, cols;
    int64_t *cells, *needs; /* row after row; unless the needs are known, all are EXPLAIN_OUTSIDE */
    explain_needs state;
    dungeon_cell start, goal;
    dungeon_options options;
} explain_table;

dungeon_status explain_make_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error);
void explain_release_table(explain_table *table);

/* Into `cells` and `needs`; -1 for a cell that the table lacks. */
int64_t explain_index(const explain_table *table, dungeon_cell cell);

/* ---- sum.c: how a cell comes by its need, max(least, next - value) ---- */

typedef enum explain_reason {
    EXPLAIN_UNREACHED, /* no route passes it, or the needs are not known */
    EXPLAIN_WALL,
    EXPLAIN_DEAD_END, /* no next cell has a way on */
    EXPLAIN_OVER_CAP, /* next - value passes the cap */
    EXPLAIN_CLAMPED,  /* next - value is below `least` */
    EXPLAIN_DIFFERENCE
} explain_reason;

typedef struct explain_sum {
    explain_reason reason;
    int64_t value, least, need;
    int64_t next; /* the lowest need of the next cells; at a goal, `least` */
    int count;    /* of next cells, sideways first; 0 at a goal */
    char moves[5];
    int64_t needs[4];
} explain_sum;

/* The table must hold the cell and the cells next to it. */
explain_sum explain_sum_at(const explain_table *table, dungeon_cell cell);

/* ---- methods.c: the textbook methods at work ---- */

/* The order in which DUNGEON_TABLE or DUNGEON_ROLLING works out the needs: a line at a time, from the goal back. */
typedef struct explain_order {
    dungeon_cell start, goal;
    bool by_columns; /* rolling keeps its line along the shorter side */
    int64_t length;  /* of a line */
    int64_t count;   /* of cells */
} explain_order;

explain_order explain_order_of(dungeon_cell start, dungeon_cell goal, dungeon_algorithm algorithm);

/* Turns count from 0, the goal. A cell outside the ends has turn -1. */
dungeon_cell explain_cell_at(const explain_order *order, int64_t turn);
int64_t explain_turn_of(const explain_order *order, dungeon_cell cell);

/* ---- richest.c ---- */

/* The route toward the goal whose cells add up to the most, whatever the cap: the usual wrong answer. Stores its
 * moves for the caller to free(), or NULL if walls close every route. DUNGEON_TOO_LARGE if a total could pass 2^61. */
dungeon_status explain_richest_route(const dungeon_map *map, const dungeon_options *options, char **moves,
                                     dungeon_error *error);

/* What the cells of such a route add up to. */
dungeon_status explain_total(const dungeon_map *map, const dungeon_options *options, const char *moves, int64_t *total,
                             dungeon_error *error);

#endif
