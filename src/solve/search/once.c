/* With few gains the answer is worked out. With more, it lies between what gains that repeat would need and what any
 * route that is found does, and a fixed amount of work goes into closing the gap. */
#include "solve/search/once.h"
#include "solve/search/branch.h"
#include "solve/search/direct.h"
#include "solve/search/plan.h"
#include "solve/search/repeat.h"
#include "solve/search/shortest.h"
#include "solve/search/subsets.h"

enum {
    WORK = 1 << 26, /* in units of about a cell of Dijkstra's search */
    MOST_LISTED_STOPS = 2000,
};

/* Stops early if there are too many for that to be of use. */
static dungeon_status find_all_legs(dg_graph *graph, int64_t deadline, bool *has_all) {
    int64_t done = 0;
    for (; done < graph->found.count; done++) {
        if (graph->found.count > DG_FEW_GAINS + 1 &&
            (graph->found.count > MOST_LISTED_STOPS || graph->level->progress.done > deadline))
            break;
        DG_TRY(dg_find_legs(graph, ((const uint32_t *)graph->found.items)[done]));
    }
    *has_all = done == graph->found.count;
    return DUNGEON_OK;
}

/* Without a cap, the searches take 2^63 - 1 for one. They are right only about health that could not pass it. */
static bool could_overflow(const dg_graph *graph, int64_t health) {
    if (graph->level->frame->rules.cap || health == 1)
        return false;
    for (int64_t i = 0; i < graph->found.count; i++)
        health = dg_sum(health, graph->stops[((const uint32_t *)graph->found.items)[i]].gain);
    return health == INT64_MAX;
}

static dungeon_status undecided(const dg_level *level, dg_range range) {
    int64_t ends[2] = {range.too_little + 1, range.enough ? range.enough : level->most};
    if (!dg_outward(&level->frame->rules, ends, 2))
        return dg_too_large(level->options, level->error);
    return dg_fail(level->error, DUNGEON_UNDECIDED,
                   "undecided: the answer is from %" PRId64 " to %" PRId64 "%s; %" PRId64
                   " gains that apply once are too many to settle here; up to %d are always settled",
                   ends[0], ends[1], range.enough ? "" : ", or the map is impossible", level->gain_count, DG_FEW_GAINS);
}

/* `route` comes with a route for range->enough, and is replaced if it is wanted and a lower health gets through. */
static dungeon_status search_stops(dg_level *level, dg_range *range, dg_list *route) {
    const int64_t known = range->enough, start = level->progress.done;
    dg_graph graph;
    dg_list plan = {0};
    bool has_all_legs;
    DG_TRY(dg_make_graph(&graph, level, known, level->gain_count > DG_FEW_GAINS));
    DG_TRY(find_all_legs(&graph, start + WORK / 2, &has_all_legs));
    const bool has_few = graph.found.count <= DG_FEW_GAINS + 1;
    if (has_few)
        DG_TRY(dg_solve_by_subsets(&graph, &range->enough, &plan));
    else
        DG_TRY(dg_branch_and_bound(&graph, has_all_legs, start + WORK, range, &plan));
    if (could_overflow(&graph, range->enough ? range->enough : INT64_MAX))
        return dg_too_large(level->options, level->error);
    if (!has_few && !dg_is_settled(level, *range))
        return undecided(level, *range);
    if (!route || range->enough == known)
        return DUNGEON_OK;
    route->count = 0;
    return dg_follow_plan(&graph, &plan, range->enough, route);
}

dungeon_status dg_solve_once(dg_level *level, int64_t *answer, dg_list *route) {
    dg_range range = {0};
    dg_list best = {0};
    *answer = DG_NO_WAY;
    if (level->gain_count > DG_FEW_GAINS) {
        DG_TRY(dg_label_needs(level));
        if (level->labels[level->start] <= 0)
            return DUNGEON_OK;
        range.too_little = level->labels[level->start] - 1;
    }
    DG_TRY(dg_direct_route(level, &best, &range.enough));
    if (level->labels[level->start] <= 0 && !level->frame->rules.cap && range.enough != 1)
        return DUNGEON_OK;
    if (!dg_is_settled(level, range))
        DG_TRY(search_stops(level, &range, route ? &best : NULL));
    *answer = range.enough;
    if (!route || *answer == DG_NO_WAY)
        return DUNGEON_OK;
    bool is_shorter;
    *route = best;
    return dg_try_shortest(level, *answer, best.count, route, &is_shorter);
}
