/* Why an answer is what it is, as data for a front end to put into words. After a call, failed or not, release
 * what it filled in. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "dungeon.h"

#include <stdbool.h>

/* In place of a need or a health, whatever the minimum health is. */
enum { EXPLAIN_NO_WAY = -1, EXPLAIN_OUTSIDE = -2 };

/* ---- answer.c ---- */

/* dungeon_solve with the route; but where that is too long to write, the answer without it. */
dungeon_status explain_solve(const dungeon_map *map, const dungeon_options *options, dungeon_result **result,
                             dungeon_error *error);

/* Toward several goals, each has its own needs. Leaves in `options` only the one that he reaches, or the first. */
dungeon_status explain_choose_goal(const dungeon_map *map, dungeon_options *options, dungeon_error *error);

/* Whether a map that is impossible toward the goal can be crossed in four directions. False if it is slow to tell. */
bool explain_four_ways_help(const dungeon_map *map, const dungeon_options *options);

/* ---- table.c: the cells and needs of a part of the map, or all of it ---- */

typedef enum explain_needs {
    EXPLAIN_NEEDS_KNOWN,
    EXPLAIN_NEEDS_TOO_LARGE,
    EXPLAIN_NEEDS_VARY /* with the gains already taken */
} explain_needs;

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

/* Fills `healths`, laid out as `cells` is, with the most health after each cell when he starts with `health`. */
dungeon_status explain_reach(const dungeon_map *map, const explain_table *table, int64_t health, int64_t *healths,
                             dungeon_error *error);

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

/* What would lead a learner to a number. */
typedef enum explain_slip {
    EXPLAIN_RIGHT,
    EXPLAIN_HAS_NO_WAY,   /* a number where there is none; the sum's reason says why */
    EXPLAIN_HAS_A_WAY,    /* EXPLAIN_NO_WAY where there is a number */
    EXPLAIN_NOT_CLAMPED,  /* below `least` */
    EXPLAIN_ADDED,        /* next + value */
    EXPLAIN_WRONG_NEXT,   /* from a next cell with a higher need */
    EXPLAIN_IGNORED_CELL, /* next itself */
    EXPLAIN_IGNORED_NEXT, /* as if this were the goal */
    EXPLAIN_TOO_LOW,      /* he would leave with less than `next` */
    EXPLAIN_TOO_HIGH      /* he would get through, but less is enough */
} explain_slip;

/* `guess` is NULL for "no way on". */
explain_slip explain_check_guess(const explain_sum *sum, const int64_t *guess);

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

/* The turn whose need is in a slot of rolling's line once `done` turns are over, or -1 if none is yet.
 * Slots count from the left, or from the top. */
int64_t explain_turn_in_slot(const explain_order *order, int64_t done, int64_t slot);

/* The options' algorithm at work: on every cell of a small map or with `all`, and else on the corner at the goal. */
typedef struct explain_filling {
    explain_order order, shown; /* of the whole, and of that part */
    explain_table table;        /* of that part */
    explain_sum last;           /* of the start */
} explain_filling;

dungeon_status explain_watch_filling(const dungeon_map *map, const dungeon_options *options, bool all,
                                     explain_filling *filling, dungeon_error *error);

/* One starting health that DUNGEON_BISECT tries. explain_reach gives the whole pass. */
typedef struct explain_trial {
    int64_t health;
    bool gets_through;
    int64_t reached;       /* how many cells he leaves alive */
    dungeon_cell furthest; /* of those, if any: the most moves from the start, and then the most health */
    int64_t low, high;     /* where the answer lies afterward; `high` is EXPLAIN_NO_WAY while he is still doubling */
} explain_trial;

typedef struct explain_trials {
    int count; /* 0 for an impossible map */
    explain_trial trials[128];
} explain_trials;

dungeon_status explain_bisect(const dungeon_map *map, const dungeon_options *options, explain_trials *trials,
                              dungeon_error *error);

/* ---- richest.c ---- */

/* The route toward the goal whose cells add up to the most, whatever the cap: the usual wrong answer. Stores its
 * moves for the caller to free(), or NULL if walls close every route. DUNGEON_TOO_LARGE if a total could pass 2^61. */
dungeon_status explain_richest_route(const dungeon_map *map, const dungeon_options *options, char **moves,
                                     dungeon_error *error);

/* What the cells of such a route add up to. */
dungeon_status explain_total(const dungeon_map *map, const dungeon_options *options, const char *moves, int64_t *total,
                             dungeon_error *error);

/* ---- gains.c: which gains a route in four directions goes for ---- */

typedef struct explain_gain {
    dungeon_cell cell;
    int64_t value;
    int64_t step;           /* the moves before he first enters it */
    int64_t before, after;  /* health at that entry; a cap may waste some of the value */
    int64_t entries;        /* at which it applies */
    int64_t answer_without; /* were it 0. EXPLAIN_NO_WAY for impossible; EXPLAIN_OUTSIDE if too costly to find */
} explain_gain;

enum { EXPLAIN_MOST_GAINS = 64 };

typedef struct explain_gains {
    int64_t on_map, taken;                  /* counts of cells */
    int64_t answer_without;                 /* were all gains 0, with the same two exceptions */
    int count;                              /* the first of those taken, in the order of taking */
    explain_gain gains[EXPLAIN_MOST_GAINS]; /* one is worth its detour if answer_without is not the answer */
} explain_gains;

/* `result` has a route. With `weigh` it solves the map again without each gain, within a fixed amount of work.
 * Where health along the route is too large to hold, it finds no gains at all. */
dungeon_status explain_find_gains(const dungeon_map *map, const dungeon_options *options, const dungeon_result *result,
                                  bool weigh, explain_gains *gains, dungeon_error *error);

#endif
