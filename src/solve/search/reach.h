/* Where the knight can get to before the next event, and with how much health. */
#ifndef DG_REACH_H
#define DG_REACH_H

#include "solve/search/laps.h"
#include "solve/search/stops.h"

typedef struct dg_arrival {
    int64_t health; /* after the stop, or before it if its event is waiting */
    int64_t loss;   /* on the leg from the previous visit */
    uint32_t stop, previous;
    bool is_near; /* he can go between here and where he set out for nothing, either way */
} dg_arrival;

/* Starts zeroed, but for `stops` and `deadline`. */
typedef struct dg_reach {
    dg_stops *stops;
    int64_t deadline;
    bool gave_up;    /* the work passed the deadline, so what follows is not complete */
    dg_list visits;  /* of dg_arrival; the first is where he sets out */
    dg_list events;  /* the visits at which he can take an event and live, the healthiest first */
    uint32_t finish; /* the visit from whose exit he ends with the most */
    int64_t left;    /* that health, or 0 if he cannot end the walk yet */
    uint32_t place;  /* the lowest stop that is near */
    uint32_t *best;  /* for each stop, 1 more than its best visit */
    dg_list heap;
} dg_reach;

/* It stops early at the event `until`; or, if that is 0, once he can end with `enough`. */
dungeon_status dg_find_reach(dg_reach *reach, uint32_t from, int64_t health, uint32_t until, int64_t enough);

/* The lap that makes a stop a charger now, if any does. */
dg_lap dg_lap_at(const dg_stops *stops, const dg_stop *stop);

/* His health after the event of a visit. */
DG_INLINE int64_t dg_after_event(const dg_stops *stops, const dg_arrival *visit) {
    const dg_stop *stop = &stops->all[visit->stop];
    return dg_after(&stops->grid->graph, visit->health, stop->once + stop->fountain);
}

#endif
