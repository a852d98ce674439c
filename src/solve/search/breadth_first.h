/* Breadth-first search, which finds the nearest node of some kind and the route to it. A route is a list of nodes. */
#ifndef DG_BREADTH_FIRST_H
#define DG_BREADTH_FIRST_H

#include "solve/search/graph.h"

typedef struct dg_walk {
    /* Moves the arcs of a node that may be taken to the front, and returns how many. NULL allows them all. */
    int (*keep)(const dg_graph *graph, const struct dg_walk *walk, uint32_t node, dg_arc *arcs, int count);
    /* Hears of each node that is reached, the nearest first. If it is NULL, the end is any node with `end_marks`. */
    bool (*is_end)(dg_graph *graph, const struct dg_walk *walk, uint32_t node);
    int end_marks;
    bool backward;
    void *context;
} dg_walk;

/* Moves `at` to the nearest end, or to DG_NOWHERE if there is none. Unless `route` is NULL, it gets the nodes that the
 * moves enter, in the order in which he makes them: a walk backward is one from the end to `at`. */
dungeon_status dg_breadth_first(dg_graph *graph, dg_walk walk, uint32_t *at, dg_list *route);

/* Sets DG_FLAGGED on every node that can be reached, and leaves it for the caller to clear. */
dungeon_status dg_flag_reachable(dg_graph *graph, dg_walk walk, uint32_t from);

/* Makes room for `count` more moves, or refuses a route that would be too long. */
dungeon_status dg_expect_moves(dg_graph *graph, dg_list *route, int64_t count);

#endif
