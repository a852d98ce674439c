/* Dijkstra's search on any graph, with gains, a cap and chargers. It finds needs backward from the goals, or the most
 * health forward from the start. No loop of moves may gain. */
#ifndef DG_LABEL_H
#define DG_LABEL_H

#include "solve/search/graph.h"

/* Without a cap, the label of a node whose need is past 2^63 - 1. */
#define DG_PAST_64_BITS INT64_MIN

typedef struct dg_labels {
    dg_list
        chargers; /* those that were reached: all that are one charge from the goal, DG_NOWHERE, all that are two... */
    bool is_in_doubt; /* a need past 2^63 - 1 might have lowered another, so only a need of 1 is certain */
} dg_labels;

/* Labels each node with the health that he needs on leaving it. It may stop once `until` has its label. */
dungeon_status dg_label_needs(dg_graph *graph, uint32_t until, dg_labels *found);

/* Labels each node with the most health on leaving it, or 0, for a knight who leaves the start with `health`. */
dungeon_status dg_label_health(dg_graph *graph, int64_t health);

/* Stores the least start, or DG_NO_WAY, and unless `route` is NULL one that charges as seldom as it can after the first
 * time. `start_change` is what the start itself adds. `find_chargers`, unless NULL, is called for each cap that is
 * tried. */
dungeon_status dg_solve_by_labels(dg_graph *graph, int64_t start_change,
                                  dungeon_status (*find_chargers)(dg_graph *graph), int64_t *answer, dg_list *route);

/* The smallest cap from `least` up with which `attempt` gets through, or DG_NO_WAY. The last attempt is with that cap.
 */
typedef dungeon_status dg_attempt(void *context, int64_t cap, bool *gets_through);
dungeon_status dg_least_cap(int64_t least, dg_attempt *attempt, void *context, int64_t *cap);

#endif
