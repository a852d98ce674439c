/* A lower bound on the need at each stop, for a knight to whom a gain comes back once he is far from it. */
#ifndef DG_FORGET_H
#define DG_FORGET_H

#include "solve/search/stops.h"

enum { DG_MOST_NEIGHBOURS = 12 };

typedef struct dg_forgetful {
    dg_graph *graph;
    int64_t count;
    int bits;         /* how many neighbours each stop has */
    uint32_t *number; /* of each stop of the graph, in graph->found */
    uint32_t (*neighbours)[DG_MOST_NEIGHBOURS];
    uint64_t *needs; /* to leave a stop, for each set of its neighbours that are taken */
} dg_forgetful;

/* For a graph whose legs are all found. Leaves `graph` NULL if it is not done by `deadline`. */
dungeon_status dg_prepare_forgetful(dg_forgetful *bound, dg_graph *graph, int64_t deadline);

/* No less health gets through from this stop, with what is now taken. */
uint64_t dg_forgetful_need(const dg_forgetful *bound, uint32_t stop);

#endif
