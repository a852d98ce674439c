/* An upper bound on what the gains that are left can be worth, after the detours to them. */
#ifndef DG_PROFIT_H
#define DG_PROFIT_H

#include "solve/search/stops.h"

typedef struct dg_profit {
    dg_graph *graph;
    int64_t *first; /* for each stop and one more: where the legs into it begin */
    uint32_t *from;
    int64_t *detours, *unpaid; /* for each leg */
} dg_profit;

/* For a graph whose legs are all found. Leaves `graph` NULL if the numbers are too large to add up. */
dungeon_status dg_prepare_profit(dg_profit *profit, dg_graph *graph);

/* Stores the bound for a knight at a stop, or some value from `enough` up if it is that high. */
dungeon_status dg_bound_profit(dg_profit *profit, uint32_t at, int64_t enough, int64_t *bound);

#endif
