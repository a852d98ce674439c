/* From a plan to a route. */
#ifndef DG_PLAN_H
#define DG_PLAN_H

#include "solve/search/stops.h"

/* Shortens a plan that gets through with `health`, and stores its moves. It uses the graph up. */
dungeon_status dg_follow_plan(dg_graph *graph, dg_list *plan, int64_t health, dg_list *route);

#endif
