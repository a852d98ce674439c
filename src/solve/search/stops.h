/* Gains that apply once, as a graph. Between gains health only falls, so only the cheapest leg from each to each
 * matters. A leg enters no third gain, which a cap might waste, but a gain that is taken can be crossed again. */
#ifndef DG_STOPS_H
#define DG_STOPS_H

#include "solve/search/level.h"

/* Past any need, and it can be added to any loss without wrapping. */
#define DG_NEVER (UINT64_C(1) << 63)

/* Stop 0 is the moment before the start. Each other one is a gain, or gains with no loss between them. */
typedef struct dg_stop {
    int64_t gain;
    int64_t exit;                 /* the least that is lost from here to a goal; INT64_MAX if that is too much */
    int64_t first_leg, leg_count; /* first_leg is -1 until dg_find_legs */
    uint32_t cell;
    dg_span cells;
    bool is_taken, is_found;
} dg_stop;

typedef struct dg_leg {
    int64_t loss;
    uint32_t to;
} dg_leg;

/* Dijkstra's search over stops. */
typedef struct dg_frontier {
    dg_list heap, touched; /* of dg_leg, and of stops */
    int64_t *loss;         /* for each stop; INT64_MAX if it is not touched */
} dg_frontier;

typedef struct dg_graph {
    dg_level *level;
    dg_stop *stops;
    uint32_t count;
    bool is_loose;   /* no cap can waste a gain, so it never hurts to take one early */
    dg_list legs;    /* of dg_leg, stop by stop */
    dg_list found;   /* stop 0, and the stops that legs lead to */
    dg_list reached; /* of dg_leg: see dg_reach */
    int64_t *leg_to; /* for dg_find_legs */
    dg_frontier frontier;
} dg_graph;

/* A plan is a list of stops, in the order in which they are first entered. */

/* After a spread from the goals over the whole level. `enough` is a health that gets through, or DG_NO_WAY. */
dungeon_status dg_make_graph(dg_graph *graph, dg_level *level, int64_t enough, bool may_group);

/* Leaves out legs that lose as much as going to the goal does. */
dungeon_status dg_find_legs(dg_graph *graph, uint32_t stop);

/* Opens or shuts a stop's cells to dg_spread. */
void dg_set_open(dg_graph *graph, uint32_t stop, bool is_open);

/* Lists in graph->reached the stops that are not taken and can be reached over those that are, losing less than
 * `health`, the cheapest first. It stops at `until`, unless that is 0. */
dungeon_status dg_reach(dg_graph *graph, uint32_t from, int64_t health, uint32_t until);

/* What a plan needs, or DG_NO_WAY. `losses` gets what is lost on the way to each of its stops. Nothing may be taken. */
dungeon_status dg_plan_need(dg_graph *graph, const uint32_t *plan, int64_t length, int64_t *losses, int64_t *need);

void dg_clear_frontier(dg_frontier *frontier);
dungeon_status dg_offer_stop(dg_graph *graph, uint32_t stop, int64_t loss);
bool dg_next_stop(dg_frontier *frontier, dg_leg *next);

dungeon_status dg_add_stop(dg_level *level, dg_list *list, uint32_t stop);

#endif
