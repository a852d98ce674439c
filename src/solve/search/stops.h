/* A level reduced to its stops, and the legs between them.
 *
 * An event happens at the first entry to a cell: a potion, a monster, a key, a lock, or something required. Each is a
 * stop, and so are doors, fountains and the start. Between stops health only falls, so only the cheapest leg from each
 * to each matters. A leg crosses no third stop. Cells with nothing between them may be merged into one stop, a room. */
#ifndef DG_STOPS_H
#define DG_STOPS_H

#include "solve/search/grid.h"

#define DG_PLENTY (INT64_MAX / 8)

/* Stop 0 is the moment before the start. A loss that repeats is part of the legs that enter its cell. */
typedef struct dg_stop {
    int64_t once, fountain;       /* what the first entry adds to health, and what each entry does */
    int64_t exit;                 /* what a way to a goal over harmless stops loses; INT64_MAX if there is none */
    int64_t least;                /* what any way to a goal loses, monsters aside; INT64_MAX if the stop is of no use */
    int64_t first_leg, leg_count; /* first_leg is -1 until dg_find_legs */
    dg_words words;
    uint32_t cell, room; /* `room` is the first cell of the last room that was found to be or to touch this stop */
    bool is_event, is_harmless,
        has_toll; /* a harmless one has no monster, door or lock; a toll is a loss that repeats */
    bool is_taken, is_found;
} dg_stop;

typedef struct dg_leg {
    int64_t loss;
    uint32_t to;
} dg_leg;

typedef struct dg_stops {
    dg_grid *grid;
    dg_work *work;
    dg_stop *all;
    uint32_t count;
    bool cap_never_binds; /* so it never hurts to take a potion early */
    bool can_add;         /* no walk from event to event can lose or gain DG_PLENTY */
    int64_t longest_leg;

    dg_list legs;         /* of dg_leg, stop by stop */
    dg_list found;        /* stop 0, and the stops that legs lead to */
    int64_t found_events; /* among those */
    int64_t *leg_to;      /* for dg_find_legs */
    dg_list touched;      /* likewise */

    /* What follows from the events that are taken. The sums hold only if `can_add`. */
    int32_t *keys;
    int64_t required_left, potions_left, monsters_owed;
} dg_stops;

/* `most_health` is the most that he may start with. Cells that are not flagged are left out, and the flags cleared. */
dungeon_status dg_make_stops(dg_stops *stops, dg_grid *grid, int64_t most_health);

/* Where nothing is required and the walk ends at a goal, leaves out legs that lose as much as going there does. */
dungeon_status dg_find_legs(dg_stops *stops, uint32_t stop);

void dg_set_taken(dg_stops *stops, uint32_t stop, bool is_taken);

DG_INLINE const dg_leg *dg_legs_of(const dg_stops *stops, uint32_t stop) {
    return (const dg_leg *)stops->legs.items + stops->all[stop].first_leg;
}

DG_INLINE bool dg_is_waiting(const dg_stop *stop) {
    return stop->is_event && !stop->is_taken;
}

DG_INLINE bool dg_is_unlocked(const dg_stops *stops, const dg_stop *stop) {
    return stop->is_harmless || dg_may_enter(&stop->words, stops->keys, !stop->is_taken);
}

DG_INLINE bool dg_never_hurts(const dg_stops *stops, const dg_stop *stop) {
    return stop->is_harmless && (!stop->once || stops->cap_never_binds);
}

/* Whether he can cross it without an event. */
DG_INLINE bool dg_is_open(const dg_stops *stops, const dg_stop *stop) {
    return !dg_is_waiting(stop) && dg_is_unlocked(stops, stop);
}

#endif
