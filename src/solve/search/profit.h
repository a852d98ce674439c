/* An upper bound on what the events that are left can be worth, after the detours to them. */
#ifndef DG_PROFIT_H
#define DG_PROFIT_H

#include "solve/search/stops.h"

/* The goal counts as one more stop here. */
typedef struct dg_profit {
    dg_stops *stops;
    int64_t *first; /* for each stop and one more: where the legs into it begin */
    uint32_t *from;
    int64_t *detours, *unpaid; /* for each leg */
    int64_t *distances;        /* for each stop; INT64_MAX unless it is in `touched` */
    dg_list heap, touched;
} dg_profit;

/* For stops whose legs are all found, that `can_add`, and that have no fountain. */
dungeon_status dg_prepare_profit(dg_profit *profit, dg_stops *stops);

/* A knight at a stop ends with at most his health, less the stop's `least`, plus this bound. If it is `enough` or more,
 * some value from `enough` up is stored instead. */
dungeon_status dg_bound_profit(dg_profit *profit, uint32_t at, int64_t enough, int64_t *bound);

#endif
