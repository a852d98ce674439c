/* A leg's detour is its loss less the progress that it makes toward the goal, so a walk loses its first stop's `least`,
 * the detours of its legs, and the monsters that it meets. The legs by which it first enters each stop form a tree.
 * That makes this a prize-collecting Steiner tree, which Wong's dual ascent bounds. Each potion in turn pays as much as
 * it can of what is still unpaid between the knight and itself, on all ways to it at once. The goal and what is
 * required pay in full. What is left is the bound. It is exact where corridors have no loops, no cap binds and health
 * is lowest at the goal. */
#include "solve/search/profit.h"
#include "solve/search/heap.h"

#define UNREACHABLE (2 * DG_PLENTY + 2)

/* Counts the legs into each stop, or else files them. */
static void file_legs(dg_profit *profit, bool only_counts) {
    const dg_stops *stops = profit->stops;
    for (int64_t i = 0; i < stops->found.count; i++) {
        const uint32_t from = DG_ITEM(stops->found, uint32_t, i);
        const dg_stop *stop = &stops->all[from];
        for (int64_t j = stop->exit < INT64_MAX ? -1 : 0; j < stop->leg_count; j++) {
            const dg_leg leg = j < 0 ? (dg_leg){stop->exit, stops->count} : dg_legs_of(stops, from)[j];
            const int64_t at = profit->first[leg.to] += only_counts ? 1 : -1;
            if (only_counts)
                continue;
            profit->from[at] = from;
            profit->detours[at] = leg.loss + (j < 0 ? 0 : stops->all[leg.to].least) - stop->least;
        }
    }
}

dungeon_status dg_prepare_profit(dg_profit *profit, dg_stops *stops) {
    const int64_t legs = stops->legs.count + stops->found.count;
    *profit = (dg_profit){.stops = stops};
    DG_RESERVE(stops->work, profit->first, stops->count + 2);
    DG_RESERVE(stops->work, profit->distances, stops->count + 1);
    DG_RESERVE(stops->work, profit->from, legs);
    DG_RESERVE(stops->work, profit->detours, legs);
    DG_RESERVE(stops->work, profit->unpaid, legs);
    file_legs(profit, true);
    for (uint32_t stop = 0; stop <= stops->count; stop++) {
        profit->first[stop + 1] += profit->first[stop];
        profit->distances[stop] = INT64_MAX;
    }
    file_legs(profit, false);
    return DUNGEON_OK;
}

static dungeon_status offer(dg_profit *profit, uint32_t stop, int64_t distance) {
    if (profit->distances[stop] == INT64_MAX)
        DG_APPEND(profit->stops->work, profit->touched, uint32_t, stop);
    profit->distances[stop] = distance;
    return dg_heap_push(profit->stops->work, &profit->heap, distance, stop);
}

/* Lowers `paid` from what the stop can pay to what it does. */
static dungeon_status pay_for(dg_profit *profit, uint32_t stop, uint32_t at, int64_t *paid) {
    int64_t *distances = profit->distances, work = 0;
    profit->heap.count = profit->touched.count = 0;
    DG_TRY(offer(profit, stop, 0));
    while (profit->heap.count > 0) {
        const dg_ranked next = dg_heap_pop(&profit->heap);
        *paid = dg_min(*paid, distances[at]);
        if (next.key >= *paid)
            break;
        if (next.key > distances[next.item])
            continue;
        for (int64_t leg = profit->first[next.item]; leg < profit->first[next.item + 1]; leg++) {
            const int64_t further = next.key + profit->unpaid[leg];
            if (further < dg_min(*paid, distances[profit->from[leg]]))
                DG_TRY(offer(profit, profit->from[leg], further));
        }
        work += profit->first[next.item + 1] - profit->first[next.item];
    }
    const uint32_t *touched = profit->touched.items;
    for (int64_t i = 0; i < profit->touched.count; i++) {
        const uint32_t to = touched[i];
        for (int64_t leg = profit->first[to]; distances[to] < *paid && leg < profit->first[to + 1]; leg++)
            profit->unpaid[leg] -= dg_max(dg_min(*paid, distances[profit->from[leg]]) - distances[to], 0);
    }
    for (int64_t i = 0; i < profit->touched.count; i++)
        distances[touched[i]] = INT64_MAX;
    return dg_count_work(profit->stops->work, work / 8);
}

dungeon_status dg_bound_profit(dg_profit *profit, uint32_t at, int64_t enough, int64_t *bound) {
    const dg_stops *stops = profit->stops;
    const uint32_t *found = stops->found.items;
    const int64_t most_gain = stops->grid->graph.cap - 1;
    memcpy(profit->unpaid, profit->detours, (size_t)profit->first[stops->count + 1] * sizeof *profit->unpaid);
    for (int64_t i = 1; stops->grid->counts.monsters && i < stops->found.count; i++) {
        const dg_stop *stop = &stops->all[found[i]];
        for (int64_t leg = profit->first[found[i]]; stop->once < 0 && leg < profit->first[found[i] + 1]; leg++)
            profit->unpaid[leg] -= stop->is_taken ? 0 : stop->once;
    }
    *bound = 0;
    /* Stop 0 is never waiting, so its turn goes to the goal. */
    for (int64_t i = 0; i < (stops->required_left ? stops->found.count : 1) && *bound > -UNREACHABLE; i++) {
        const dg_stop *stop = &stops->all[found[i]];
        int64_t paid = UNREACHABLE;
        if (i > 0 && !(stop->words.is_required && !stop->is_taken))
            continue;
        DG_TRY(pay_for(profit, i ? found[i] : stops->count, at, &paid));
        *bound -= paid;
    }
    for (int64_t i = 1; i < stops->found.count && *bound < enough; i++) {
        const dg_stop *stop = &stops->all[found[i]];
        int64_t gain = dg_min(stop->once, most_gain), paid = gain;
        if (stop->is_taken || gain <= 0)
            continue;
        DG_TRY(pay_for(profit, found[i], at, &paid));
        *bound += gain - paid;
    }
    return dg_count_work(stops->work, stops->legs.count / 64 + stops->found.count / 8);
}
