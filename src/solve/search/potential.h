/* The potential that lets Dijkstra's search take a network's gains. */
#ifndef DG_POTENTIAL_H
#define DG_POTENTIAL_H

#include "solve/search/graph.h"

/* Stores for each node the most that any path to it gains. If some loop gains, `loop` gets its nodes
 * instead, in order. Walls are left out, and so are the edges from a goal unless the graph `passes_goals`. */
dungeon_status dg_find_potential(dg_graph *graph, int64_t *gains, dg_list *loop);

#endif
