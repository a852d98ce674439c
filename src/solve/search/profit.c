/* A leg's detour is its loss less the progress that it makes toward the goal, so a walk loses its first stop's `exit`
 * and the detours of its legs. The legs by which it first enters each stop form a tree. That makes this a
 * prize-collecting Steiner tree, which Wong's dual ascent bounds: each gain in turn pays as much as it can of the
 * detours that are still unpaid between the knight and itself, on all ways to it at once. What is left of the gains is
 * the bound. It is exact where corridors have no loops, no cap binds and health is lowest at the goal. */
#include "solve/search/profit.h"

dungeon_status dg_prepare_profit(dg_profit *profit, dg_graph *graph) {
    const int64_t modest = INT64_MAX / 4 / graph->found.count;
    const uint32_t *found = graph->found.items;
    const dg_leg *legs = graph->legs.items;
    *profit = (dg_profit){0};
    for (int64_t i = 0; i < graph->found.count; i++)
        if (graph->stops[found[i]].gain > modest || graph->stops[found[i]].exit > modest)
            return DUNGEON_OK;
    profit->first = dg_reserve(graph->level, graph->count + 1, sizeof *profit->first);
    profit->from = dg_reserve(graph->level, graph->legs.count, sizeof *profit->from);
    profit->detours = dg_reserve(graph->level, 2 * graph->legs.count, sizeof *profit->detours);
    if (!profit->first || !profit->from || !profit->detours)
        return DUNGEON_NO_MEMORY;
    profit->unpaid = profit->detours + graph->legs.count;
    profit->graph = graph;
    for (int64_t i = 0; i < graph->legs.count; i++)
        profit->first[legs[i].to]++;
    for (uint32_t stop = 0; stop < graph->count; stop++)
        profit->first[stop + 1] += profit->first[stop];
    for (int64_t i = 0; i < graph->found.count; i++) {
        const dg_stop *from = &graph->stops[found[i]];
        for (int64_t j = from->first_leg; j < from->first_leg + from->leg_count; j++) {
            int64_t at = --profit->first[legs[j].to];
            profit->from[at] = found[i];
            profit->detours[at] = legs[j].loss + graph->stops[legs[j].to].exit - from->exit;
        }
    }
    return DUNGEON_OK;
}

/* Lowers `paid` from the gain to what it pays. */
static dungeon_status pay_for(dg_profit *profit, uint32_t stop, uint32_t at, int64_t *paid) {
    dg_graph *graph = profit->graph;
    const int64_t *loss = graph->frontier.loss;
    int64_t work = 0;
    dg_clear_frontier(&graph->frontier);
    DG_TRY(dg_offer_stop(graph, stop, 0));
    for (dg_leg next; dg_next_stop(&graph->frontier, &next) && next.loss < *paid;) {
        for (int64_t leg = profit->first[next.to]; leg < profit->first[next.to + 1]; leg++) {
            const int64_t further = next.loss + profit->unpaid[leg];
            if (further < dg_min(*paid, loss[profit->from[leg]]))
                DG_TRY(dg_offer_stop(graph, profit->from[leg], further));
        }
        *paid = dg_min(*paid, loss[at]);
        work += profit->first[next.to + 1] - profit->first[next.to];
    }
    for (int64_t i = 0; i < graph->frontier.touched.count; i++) {
        const uint32_t to = ((const uint32_t *)graph->frontier.touched.items)[i];
        for (int64_t leg = profit->first[to]; loss[to] < *paid && leg < profit->first[to + 1]; leg++)
            profit->unpaid[leg] -= dg_max(dg_min(*paid, loss[profit->from[leg]]) - loss[to], 0);
    }
    return dg_count_work(graph->level, work / 8);
}

dungeon_status dg_bound_profit(dg_profit *profit, uint32_t at, int64_t enough, int64_t *bound) {
    dg_graph *graph = profit->graph;
    memcpy(profit->unpaid, profit->detours, (size_t)graph->legs.count * sizeof *profit->unpaid);
    *bound = 0;
    for (int64_t i = 1; i < graph->found.count && *bound < enough; i++) {
        const uint32_t stop = ((const uint32_t *)graph->found.items)[i];
        if (graph->stops[stop].is_taken)
            continue;
        int64_t gain = dg_min(graph->stops[stop].gain, graph->level->most - 1), paid = gain;
        DG_TRY(pay_for(profit, stop, at, &paid));
        *bound += gain - paid;
    }
    return dg_count_work(graph->level, graph->legs.count / 64 + graph->found.count / 8);
}
