/* A whole explanation at once, in a size that does not grow with the map, but for the moves of its routes. */
#ifndef EXPLAIN_FACTS_H
#define EXPLAIN_FACTS_H

#include "base/route.h"
#include "cells.h"
#include "explain.h"

typedef struct explain_step {
    dungeon_cell cell;
    int64_t value, health;
} explain_step;

/* A route, followed with the answer as its starting health. */
typedef struct explain_route {
    dg_route path;
    dungeon_verdict *verdict;
    int64_t marked;      /* the step of its tightest cell, or of his death */
    int64_t total;       /* of its cells; only where there is a richest route */
    explain_step *steps; /* those of facts->shown that he gets to */
    int64_t step_count;
    bool overflows; /* health after the last of them is too large to hold */
} explain_route;

typedef struct explain_request {
    const char *moves; /* the user's own route, or NULL */
    bool all;          /* every cell and step, instead of those that matter most */
} explain_request;

typedef enum explain_mark { EXPLAIN_UNMARKED, EXPLAIN_ON_RIVAL, EXPLAIN_ON_BEST } explain_mark;

typedef struct explain_facts {
    const dungeon_map *map;
    dungeon_options options;
    explain_request asked;
    dungeon_cell start, goal; /* of several goals, the one that he reaches */
    bool start_is_wall, goal_is_wall;
    dungeon_result *result;
    bool is_possible, four_ways_help;
    char *richest_moves;
    bool totals_overflow;
    explain_route best, own, richest;
    explain_route *rival; /* what is set beside the best; NULL for nothing */
    int64_t *shown;       /* steps, rising from 0 for the first cell */
    int64_t shown_count;
    dungeon_cell focus;   /* the tightest cell, or else the start */
    explain_table window; /* the part of the map round it */
    uint8_t *marks;       /* an explain_mark for each of its cells */
    explain_gains gains;  /* in four directions */

    /* With a textbook method in the options. */
    explain_filling filling;
    explain_trials trials;
    int64_t *reach[2]; /* explain_reach over the window with the answer, and with 1 less if he may start so */
} explain_facts;

dungeon_status explain_gather(const dungeon_map *map, const dungeon_options *options, explain_request asked,
                              explain_facts *facts, dungeon_error *error);
void explain_release(explain_facts *facts);

#endif
