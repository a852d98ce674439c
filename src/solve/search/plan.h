/* From a plan, which is a list of events in the order in which they are taken, to its need and its route. */
#ifndef DG_PLAN_H
#define DG_PLAN_H

#include "solve/search/reach.h"

/* Stores the least health with which a plan gets through by the ways that `health` takes, or DG_NO_WAY if `health` does
 * not. With `full_start`, that is the smallest bar. No event may be taken. */
dungeon_status dg_plan_need(dg_reach *reach, const dg_list *plan, int64_t health, int64_t *need);

/* Drops the events that a plan can do without, and stores its route. It uses the stops up. */
dungeon_status dg_follow_plan(dg_reach *reach, dg_list *plan, int64_t health, dg_list *route);

#endif
