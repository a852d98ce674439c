/* For each set of stops that are taken and each stop in it, the least health with which to leave that stop. */
#include "solve/search/subsets.h"

typedef struct table {
    const dg_graph *graph;
    int count;
    const uint32_t *stops;                       /* stop i of the table is stops[i] of the graph */
    uint64_t losses[DG_FEW_GAINS][DG_FEW_GAINS]; /* INT64_MAX where there is no leg */
    uint64_t *needs;                             /* at set x count + stop */
} table;

static uint64_t lower(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t need_on_arriving(const table *all, uint32_t set, int stop) {
    uint64_t need = all->needs[(size_t)(set | 1U << stop) * all->count + stop];
    return need == DG_NEVER ? DG_NEVER : (uint64_t)dg_max((int64_t)need - all->graph->stops[all->stops[stop]].gain, 1);
}

static void fill_set(table *all, uint32_t set) {
    uint64_t *needs = all->needs + (size_t)set * all->count, arriving[DG_FEW_GAINS];
    int taken[DG_FEW_GAINS], left[DG_FEW_GAINS], taken_count = 0, left_count = 0;
    for (int stop = 0; stop < all->count; stop++) {
        if (set >> stop & 1) {
            taken[taken_count++] = stop;
        } else {
            arriving[left_count] = need_on_arriving(all, set, stop);
            left[left_count++] = stop;
        }
    }
    for (int i = 0; i < taken_count; i++) {
        uint64_t need = (uint64_t)all->graph->stops[all->stops[taken[i]]].exit + 1;
        for (int j = 0; j < left_count; j++)
            need = lower(need, all->losses[taken[i]][left[j]] + arriving[j]);
        needs[taken[i]] = need;
    }
    /* Crossing stops that are taken, until nothing improves. */
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < taken_count; i++) {
            uint64_t need = needs[taken[i]];
            for (int j = 0; j < taken_count; j++)
                need = lower(need, all->losses[taken[i]][taken[j]] + needs[taken[j]]);
            improved |= need < needs[taken[i]];
            needs[taken[i]] = need;
        }
    }
    for (int i = 0; i < taken_count; i++)
        needs[taken[i]] = needs[taken[i]] > (uint64_t)all->graph->level->most ? DG_NEVER : needs[taken[i]];
}

static int number_of(const table *all, uint32_t stop) {
    int number = 0;
    while (all->stops[number] != stop)
        number++;
    return number;
}

/* The least health with which to go on to the i-th of graph->reached. */
static uint64_t need_by_way_of(const table *all, uint32_t set, int64_t i) {
    const dg_leg leg = ((const dg_leg *)all->graph->reached.items)[i];
    return (uint64_t)leg.loss + need_on_arriving(all, set, number_of(all, leg.to));
}

/* Until he can go to the goal, he takes the cheapest stop to reach from which he still gets through. */
static dungeon_status read_plan(const table *all, dg_graph *graph, int64_t health, dg_list *plan) {
    for (uint32_t at = 0, set = 0; health <= graph->stops[at].exit; set |= 1U << number_of(all, at)) {
        DG_TRY(dg_reach(graph, at, health, 0));
        int64_t i = 0;
        while (need_by_way_of(all, set, i) > (uint64_t)health)
            i++;
        const dg_leg leg = ((const dg_leg *)graph->reached.items)[i];
        at = leg.to;
        health = dg_after(graph->level, health - leg.loss, graph->stops[at].gain);
        graph->stops[at].is_taken = true;
        DG_TRY(dg_add_stop(graph->level, plan, at));
    }
    for (int stop = 0; stop < all->count; stop++)
        graph->stops[all->stops[stop]].is_taken = false;
    return DUNGEON_OK;
}

dungeon_status dg_solve_by_subsets(dg_graph *graph, int64_t *answer, dg_list *plan) {
    dg_level *level = graph->level;
    table all = {.graph = graph, .count = (int)graph->found.count - 1, .stops = (uint32_t *)graph->found.items + 1};
    all.needs = dg_reserve(level, (int64_t)all.count << all.count, sizeof *all.needs);
    if (!all.needs)
        return DUNGEON_NO_MEMORY;
    for (int from = 0; from < all.count; from++) {
        const dg_stop *stop = &graph->stops[all.stops[from]];
        for (int to = 0; to < all.count; to++)
            all.losses[from][to] = INT64_MAX;
        for (int64_t i = 0; i < stop->leg_count; i++) {
            const dg_leg leg = ((const dg_leg *)graph->legs.items)[stop->first_leg + i];
            all.losses[from][number_of(&all, leg.to)] = (uint64_t)leg.loss;
        }
    }
    for (uint32_t set = (1U << all.count) - 1; set > 0; set--) {
        fill_set(&all, set);
        DG_TRY(dg_count_work(level, all.count));
    }
    DG_TRY(dg_reach(graph, 0, level->most, 0));
    uint64_t need = (uint64_t)graph->stops[0].exit + 1;
    for (int64_t i = 0; i < graph->reached.count; i++)
        need = lower(need, need_by_way_of(&all, 0, i));
    *answer = need > (uint64_t)level->most ? DG_NO_WAY : (int64_t)need;
    plan->count = 0;
    return *answer == DG_NO_WAY ? DUNGEON_OK : read_plan(&all, graph, *answer, plan);
}
