/* Dijkstra's search over the stops that are open, for the most health. A fountain can raise a stop's health after it
 * has been left, so a stop may be visited again. */
#include "solve/search/reach.h"
#include "solve/search/heap.h"

static bool is_open_cell(const void *context, uint32_t cell) {
    const dg_stops *stops = context;
    return dg_is_open(stops, &stops->all[stops->grid->stop_of[cell]]);
}

dg_lap dg_lap_at(const dg_stops *stops, const dg_stop *stop) {
    if (!stop->fountain || !dg_is_open(stops, stop))
        return (dg_lap){0};
    stops->work->progress.done += 4;
    return dg_find_lap(stops->grid, stop->cell, is_open_cell, stops);
}

static dungeon_status offer(dg_reach *reach, dg_arrival visit) {
    const dg_stops *stops = reach->stops;
    const uint32_t best = reach->best[visit.stop];
    if (stops->all[visit.stop].fountain && dg_lap_at(stops, &stops->all[visit.stop]).partner)
        visit.health = stops->grid->graph.cap;
    if (best && DG_ITEM(reach->visits, dg_arrival, best - 1).health >= visit.health)
        return DUNGEON_OK;
    DG_APPEND(stops->work, reach->visits, dg_arrival, visit.health, visit.loss, visit.stop, visit.previous,
              visit.is_near);
    reach->best[visit.stop] = (uint32_t)reach->visits.count;
    return dg_heap_push(stops->work, &reach->heap, -visit.health, (uint32_t)reach->visits.count - 1);
}

/* For a leg without a loss. Only a one-way link can keep him from coming back by the same cells. */
static dungeon_status leads_back(dg_stops *stops, uint32_t from, uint32_t to, bool *is_two_way) {
    *is_two_way = from && !stops->all[from].has_toll && dg_is_open(stops, &stops->all[from]);
    if (!*is_two_way || !stops->grid->counts.one_way_links)
        return DUNGEON_OK;
    DG_TRY(dg_find_legs(stops, to));
    *is_two_way = false;
    for (int64_t i = 0; i < stops->all[to].leg_count; i++)
        *is_two_way |= dg_legs_of(stops, to)[i].to == from && dg_legs_of(stops, to)[i].loss == 0;
    return DUNGEON_OK;
}

static dungeon_status follow_legs(dg_reach *reach, uint32_t index) {
    dg_stops *stops = reach->stops;
    const dg_arrival from = DG_ITEM(reach->visits, dg_arrival, index);
    DG_TRY(dg_find_legs(stops, from.stop));
    const int64_t count = stops->all[from.stop].leg_count;
    for (int64_t i = 0; i < count; i++) {
        const dg_leg leg = dg_legs_of(stops, from.stop)[i];
        const uint32_t best = reach->best[leg.to];
        const dg_stop *to = &stops->all[leg.to];
        dg_arrival next = {from.health - leg.loss, leg.loss, leg.to, index, false};
        if (next.health <= 0 ||
            (best && DG_ITEM(reach->visits, dg_arrival, best - 1).health >= next.health && !to->fountain))
            continue;
        if (!dg_is_unlocked(stops, to))
            continue;
        if (from.is_near && leg.loss == 0)
            DG_TRY(leads_back(stops, from.stop, leg.to, &next.is_near));
        next.health = dg_after(&stops->grid->graph, next.health, dg_is_waiting(to) ? 0 : to->fountain);
        DG_TRY(offer(reach, next));
    }
    return dg_count_work(stops->work, 1 + count / 8);
}

dungeon_status dg_find_reach(dg_reach *reach, uint32_t from, int64_t health, uint32_t until, int64_t enough) {
    dg_stops *stops = reach->stops;
    if (!reach->best)
        DG_RESERVE(stops->work, reach->best, stops->count);
    for (int64_t i = 0; i < reach->visits.count; i++)
        reach->best[DG_ITEM(reach->visits, dg_arrival, i).stop] = 0;
    reach->visits.count = reach->events.count = reach->heap.count = reach->left = 0;
    reach->place = from;
    reach->gave_up = false;
    DG_TRY(offer(reach, (dg_arrival){.health = health, .stop = from, .is_near = true}));
    while (reach->heap.count > 0 && !reach->gave_up) {
        const uint32_t index = dg_heap_pop(&reach->heap).item;
        const dg_arrival visit = DG_ITEM(reach->visits, dg_arrival, index);
        const dg_stop *stop = &stops->all[visit.stop];
        if (reach->best[visit.stop] != index + 1)
            continue;
        if (dg_is_waiting(stop)) {
            if (visit.health > -stop->once)
                DG_APPEND(stops->work, reach->events, uint32_t, index);
            if (visit.stop == until && !stops->grid->counts.fountains)
                break;
            continue;
        }
        if (stops->required_left == 0 && visit.health - stop->exit > reach->left) {
            reach->left = visit.health - stop->exit;
            reach->finish = index;
        }
        if (!until && reach->left >= enough)
            break;
        reach->place = visit.is_near && visit.stop < reach->place ? visit.stop : reach->place;
        DG_TRY(follow_legs(reach, index));
        reach->gave_up = stops->work->progress.done > reach->deadline;
    }
    /* A fountain may have outdone a visit after it was listed. */
    uint32_t *events = reach->events.items;
    int64_t kept = 0;
    for (int64_t i = 0; i < reach->events.count; i++)
        if (reach->best[DG_ITEM(reach->visits, dg_arrival, events[i]).stop] == events[i] + 1)
            events[kept++] = events[i];
    reach->events.count = kept;
    return DUNGEON_OK;
}
