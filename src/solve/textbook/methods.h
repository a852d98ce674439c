/* The three textbook methods. They are for reading, and they check the sweep. */
#ifndef DG_METHODS_H
#define DG_METHODS_H

#include "base/rules.h"
#include "base/view.h"

/* A whole map, from its top left to its bottom right. */
typedef struct dg_problem {
    dg_view cells;
    dg_rules rules;
    dg_progress *progress; /* also has the options, for memory */
    dungeon_error *error;
    char *route;    /* if not NULL, gets the moves, each R or D */
    bool too_large; /* see dg_need */
} dg_problem;

/* Each stores the need of the start, which may be DG_NO_WAY. Otherwise it writes the route, if there is a place. */
dungeon_status dg_solve_by_table(dg_problem *problem, int64_t *answer);
dungeon_status dg_solve_by_rolling(dg_problem *problem, int64_t *answer);
dungeon_status dg_solve_by_bisection(dg_problem *problem, int64_t *answer);

#endif
