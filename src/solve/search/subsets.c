/* This is the method of Held and Karp. Each set's needs follow from those of the sets with one more event. */
#include "solve/search/subsets.h"
#include "solve/search/reach.h"

dungeon_status dg_prepare_subsets(dg_subsets *table, dg_stops *stops) {
    *table = (dg_subsets){.stops = stops};
    for (int64_t i = 0; i < stops->found.count; i++)
        if (stops->all[DG_ITEM(stops->found, uint32_t, i)].is_event)
            table->events[table->count++] = DG_ITEM(stops->found, uint32_t, i);
    DG_RESERVE(stops->work, table->needs, (int64_t)table->count << table->count);
    DG_RESERVE(stops->work, table->leaving, stops->count);
    DG_RESERVE(stops->work, table->arriving, stops->count);
    return DUNGEON_OK;
}

static uint64_t before(const dg_graph *graph, uint64_t need, int64_t change) {
    const int64_t earlier = need == DG_NEVER ? DG_NO_WAY : dg_before(graph, (int64_t)need, change);
    return earlier == DG_NO_WAY ? DG_NEVER : (uint64_t)earlier;
}

/* Returns whether the stop's need fell. */
static bool improve(dg_subsets *table, uint32_t index, int64_t target) {
    const dg_stops *stops = table->stops;
    const dg_graph *graph = &stops->grid->graph;
    const dg_stop *stop = &stops->all[index];
    const dg_leg *legs = dg_legs_of(stops, index);
    uint64_t need = stops->required_left ? DG_NEVER : (uint64_t)stop->exit + (uint64_t)target;
    for (int64_t i = 0; i < stop->leg_count; i++) {
        const uint64_t by_leg = (uint64_t)legs[i].loss + table->arriving[legs[i].to];
        need = by_leg < need ? by_leg : need;
    }
    if (need > (uint64_t)graph->cap || need >= table->leaving[index])
        return false;
    table->leaving[index] = stop->fountain && dg_lap_at(stops, stop).partner ? 1 : need;
    if (dg_is_unlocked(stops, stop))
        table->arriving[index] = before(graph, table->leaving[index], stop->fountain);
    return true;
}

static dungeon_status fill_set(dg_subsets *table, uint32_t set, int64_t target) {
    dg_stops *stops = table->stops;
    const uint32_t *found = stops->found.items;
    for (int64_t i = 0; i < stops->found.count; i++)
        table->leaving[found[i]] = table->arriving[found[i]] = DG_NEVER;
    for (int event = 0; event < table->count; event++)
        dg_set_taken(stops, table->events[event], set >> event & 1);
    for (int event = 0; event < table->count; event++) {
        const dg_stop *stop = &stops->all[table->events[event]];
        if (!stop->is_taken && dg_is_unlocked(stops, stop))
            table->arriving[table->events[event]] =
                before(&stops->grid->graph, table->needs[(size_t)(set | 1U << event) * table->count + event],
                       stop->once + stop->fountain);
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int64_t i = stops->found.count - 1; i >= (set != 0); i--)
            improved |= !dg_is_waiting(&stops->all[found[i]]) && improve(table, found[i], target);
        DG_TRY(dg_count_work(stops->work, 1 + (stops->found.count + stops->legs.count) / 16));
    }
    for (int event = 0; event < table->count; event++)
        table->needs[(size_t)set * table->count + event] = table->leaving[table->events[event]];
    return DUNGEON_OK;
}

dungeon_status dg_fill_subsets(dg_subsets *table, int64_t target, int64_t *need) {
    for (uint32_t set = 1U << table->count; set-- > 0;)
        DG_TRY(fill_set(table, set, target));
    *need = table->leaving[0] == DG_NEVER ? DG_NO_WAY : (int64_t)table->leaving[0];
    return DUNGEON_OK;
}

uint64_t dg_subset_need(const dg_subsets *table, uint32_t next) {
    size_t set = 0;
    int number = 0;
    for (int event = 0; event < table->count; event++) {
        number = table->events[event] == next ? event : number;
        set |= (size_t)table->stops->all[table->events[event]].is_taken << event;
    }
    return table->needs[(set | (size_t)1 << number) * table->count + number];
}
