/* The ng-route bound: a lower bound on the need at each stop, for a knight to whom a potion comes back once he is far
 * from it. Monsters, doors and what is required are left out, which can only lower a need. */
#ifndef DG_NG_ROUTE_H
#define DG_NG_ROUTE_H

#include "solve/search/subsets.h"

enum { DG_MOST_NEIGHBOURS = 12 };

typedef struct dg_ng_route {
    dg_stops *stops;
    int64_t count;
    int bits;         /* how many neighbours each stop has */
    uint32_t *number; /* of each stop, in stops->found */
    uint32_t (*neighbours)[DG_MOST_NEIGHBOURS];
    uint64_t *needs; /* to leave a stop, for each set of its neighbours that are taken */
} dg_ng_route;

/* For stops whose legs are all found, that `can_add`, and that have no fountain. Leaves `stops` NULL if it is not done
 * by `deadline`. */
dungeon_status dg_prepare_ng_route(dg_ng_route *bound, dg_stops *stops, int64_t deadline);

/* No less health gets through after this stop, with what is now taken. */
uint64_t dg_ng_route_need(const dg_ng_route *bound, uint32_t stop);

#endif
