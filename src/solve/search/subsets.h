/* A few gains that apply once, by dynamic programming over the sets of them that are taken. */
#ifndef DG_SUBSETS_H
#define DG_SUBSETS_H

#include "solve/search/stops.h"

enum { DG_FEW_GAINS = 16 };

/* For a graph whose legs are all found, and lead to at most DG_FEW_GAINS stops. Stores the answer and its plan. */
dungeon_status dg_solve_by_subsets(dg_graph *graph, int64_t *answer, dg_list *plan);

#endif
