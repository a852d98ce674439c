/* Whether one starting health gets through is decided depth first, over the order in which stops are taken. The range
 * is narrowed by bisection over that, in rounds that allow each try more work. */
#include "solve/search/branch.h"
#include "solve/search/forget.h"
#include "solve/search/profit.h"

enum { REMEMBERED = 1 << 16, MOST_STATES = 1 << 20 };

/* The knight has just taken `stop`, and before it those of the states that lead here. State 0 is the start. */
typedef struct state {
    int64_t health, rank;
    uint64_t hash; /* of the set of stops */
    uint32_t stop, previous, depth;
} state;

typedef struct tree {
    dg_graph *graph;
    dg_profit profit;
    dg_forgetful forgetful;
    dg_list states, waiting; /* of state: those that were tried, and a stack of those to try */
    uint32_t current;
    uint32_t *remembered; /* states by hash; a newer one takes an older one's place */
} tree;

typedef enum outcome { GETS_THROUGH, DIES, NOT_KNOWN } outcome;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    return (bits ^ bits >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
}

static void back_up_to(tree *search, uint32_t ancestor) {
    const state *states = search->states.items;
    for (; search->current != ancestor; search->current = states[search->current].previous)
        search->graph->stops[states[search->current].stop].is_taken = false;
}

/* Whether he has already been at this stop, with these stops taken and at least this health. */
static bool is_known(tree *search) {
    const state *states = search->states.items, *now = &states[search->current];
    uint32_t *slot = &search->remembered[scramble(now->hash + now->stop) >> 32 & (REMEMBERED - 1)];
    const state *old = &states[*slot];
    bool same = *slot && *slot < search->current && old->hash == now->hash && old->stop == now->stop &&
                old->depth == now->depth && old->health >= now->health;
    for (; same && old != states; old = &states[old->previous])
        same = search->graph->stops[old->stop].is_taken;
    *slot = same ? *slot : search->current;
    return same;
}

/* The one with the most health to spare ends up on top. */
static dungeon_status push_successors(tree *search) {
    dg_graph *graph = search->graph;
    const state now = ((const state *)search->states.items)[search->current];
    DG_TRY(dg_reach(graph, now.stop, now.health, 0));
    const dg_leg *reached = graph->reached.items;
    const int64_t count = graph->reached.count, first = search->waiting.count;
    for (int64_t i = count - 1; i >= 0; i--) {
        const dg_leg leg = reached[i];
        state next = {.health = dg_after(graph->level, now.health - leg.loss, graph->stops[leg.to].gain),
                      .hash = now.hash ^ scramble(leg.to),
                      .stop = leg.to,
                      .previous = search->current,
                      .depth = now.depth + 1};
        uint64_t need = search->forgetful.graph ? dg_forgetful_need(&search->forgetful, leg.to) : 0;
        if (need > (uint64_t)next.health)
            continue;
        next.rank = next.health - (int64_t)need;
        if (!dg_extend(graph->level, &search->waiting, 1, sizeof next))
            return DUNGEON_NO_MEMORY;
        state *waiting = search->waiting.items;
        int64_t at = search->waiting.count - 1;
        for (; at > first && waiting[at - 1].rank > next.rank; at--)
            waiting[at] = waiting[at - 1];
        waiting[at] = next;
    }
    if (search->waiting.count > first + 1 && search->profit.graph) {
        int64_t lacking = graph->stops[now.stop].exit + 1 - now.health, bound;
        DG_TRY(dg_bound_profit(&search->profit, now.stop, lacking, &bound));
        search->waiting.count = bound < lacking ? first : search->waiting.count;
    }
    return dg_count_work(graph->level, count + count * count / 64);
}

static dungeon_status write_plan(tree *search, dg_list *plan) {
    const state *states = search->states.items;
    plan->count = 0;
    uint32_t *stops = dg_extend(search->graph->level, plan, states[search->current].depth, sizeof *stops);
    if (!stops)
        return DUNGEON_NO_MEMORY;
    for (const state *at = &states[search->current]; at != states; at = &states[at->previous])
        stops[at->depth - 1] = at->stop;
    return DUNGEON_OK;
}

static dungeon_status try_health(tree *search, int64_t health, int64_t deadline, outcome *result, dg_list *plan) {
    dg_graph *graph = search->graph;
    search->states.count = search->waiting.count = 0;
    for (state next = {.health = health};; next = ((state *)search->waiting.items)[--search->waiting.count]) {
        back_up_to(search, next.previous);
        state *added = dg_extend(graph->level, &search->states, 1, sizeof *added);
        if (!added)
            return DUNGEON_NO_MEMORY;
        *added = next;
        search->current = (uint32_t)search->states.count - 1;
        graph->stops[next.stop].is_taken = true;
        *result = GETS_THROUGH;
        if (next.health > graph->stops[next.stop].exit) {
            DG_TRY(write_plan(search, plan));
            break;
        }
        if (!is_known(search))
            DG_TRY(push_successors(search));
        *result = search->waiting.count ? NOT_KNOWN : DIES;
        if (*result == DIES || graph->level->progress.done > deadline ||
            search->states.count + search->waiting.count > MOST_STATES)
            break;
    }
    back_up_to(search, 0);
    memset(search->remembered, 0, REMEMBERED * sizeof *search->remembered);
    return DUNGEON_OK;
}

static dungeon_status need_of(dg_graph *graph, const dg_list *plan, int64_t *need) {
    int64_t *losses = dg_reserve(graph->level, plan->count, sizeof *losses);
    if (!losses)
        return DUNGEON_NO_MEMORY;
    DG_TRY(dg_plan_need(graph, plan->items, plan->count, losses, need));
    dg_drop(graph->level, losses);
    return DUNGEON_OK;
}

/* The answer is often at an end of the range, so the ends are tried before the middle. */
static dungeon_status bisect(tree *search, int64_t work_a_try, int64_t deadline, dg_range *range, dg_list *plan) {
    const dg_level *level = search->graph->level;
    int64_t not_found = range->too_little;
    for (int tries = 0; level->progress.done < deadline; tries++) {
        const int64_t highest = range->enough ? range->enough - 1 : level->most;
        if (not_found >= highest)
            break;
        int64_t health = tries == 0 ? not_found + 1 : tries % 2 ? highest : highest - (highest - not_found) / 2;
        outcome result;
        DG_TRY(try_health(search, health, dg_min(level->progress.done + work_a_try, deadline), &result, plan));
        if (result == GETS_THROUGH)
            DG_TRY(need_of(search->graph, plan, &range->enough));
        else
            not_found = health;
        if (result == DIES)
            range->too_little = health;
    }
    return DUNGEON_OK;
}

dungeon_status dg_branch_and_bound(dg_graph *graph, bool has_all_legs, int64_t deadline, dg_range *range,
                                   dg_list *plan) {
    dg_level *level = graph->level;
    tree search = {.graph = graph, .remembered = dg_reserve(level, REMEMBERED, sizeof *search.remembered)};
    if (!search.remembered)
        return DUNGEON_NO_MEMORY;
    if (has_all_legs)
        DG_TRY(dg_prepare_profit(&search.profit, graph));
    int64_t bound = 0;
    for (uint32_t stop = 1; stop < graph->count; stop++)
        bound = dg_sum(bound, graph->stops[stop].gain);
    if (search.profit.graph)
        DG_TRY(dg_bound_profit(&search.profit, 0, INT64_MAX, &bound));
    range->too_little = dg_max(range->too_little, dg_min(graph->stops[0].exit - bound, level->most));
    const int64_t work = dg_max(deadline - level->progress.done, 0);
    /* Most levels are settled at once, without the costlier bound. */
    DG_TRY(bisect(&search, work / 512, deadline, range, plan));
    if (has_all_legs && !dg_is_settled(level, *range))
        DG_TRY(dg_prepare_forgetful(&search.forgetful, graph, level->progress.done + work / 2));
    if (search.forgetful.graph)
        range->too_little =
            dg_max(range->too_little, dg_min((int64_t)(dg_forgetful_need(&search.forgetful, 0) - 1), level->most));
    for (int64_t share = 64; share > 0; share /= 8)
        DG_TRY(bisect(&search, work / share, deadline, range, plan));
    return DUNGEON_OK;
}
