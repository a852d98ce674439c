/* A few events, by dynamic programming over the sets of them that are taken. */
#ifndef DG_SUBSETS_H
#define DG_SUBSETS_H

#include "solve/search/stops.h"

enum { DG_FEW_EVENTS = 16 };

/* Past any need, and it can be added to any loss without wrapping. */
#define DG_NEVER (UINT64_C(1) << 63)

typedef struct dg_subsets {
    dg_stops *stops;
    int count;
    uint32_t events[DG_FEW_EVENTS];
    uint64_t *needs;              /* on leaving an event, at set x count + event */
    uint64_t *leaving, *arriving; /* the needs at each stop, for one set */
} dg_subsets;

/* For stops whose legs are all found, and lead to at most DG_FEW_EVENTS events. None may be taken. */
dungeon_status dg_prepare_subsets(dg_subsets *table, dg_stops *stops);

/* Fills the table for the present cap, and stores the least start that ends with `target`, or DG_NO_WAY. */
dungeon_status dg_fill_subsets(dg_subsets *table, int64_t target, int64_t *need);

/* What he needs after the event `next`, with what is now taken. */
uint64_t dg_subset_need(const dg_subsets *table, uint32_t next);

#endif
