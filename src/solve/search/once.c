/* With few gains the answer is worked out. With more, it lies between what gains that repeat would need and what any
 * route that is found does, and a fixed amount of work goes into closing the gap. */
#include "solve/search/once.h"
#include "solve/search/branch.h"
#include "solve/search/paths.h"
#include "solve/search/plan.h"
#include "solve/search/repeat.h"
#include "solve/search/subsets.h"
#include "solve/sweep/sweep.h"

enum {
    WORK = 1 << 26, /* in units of about a cell of Dijkstra's search */
    MOST_LISTED_STOPS = 2000,
    MOST_SWEPT_GOALS = 16,
};

/* The best route toward a goal enters no cell twice, so it is a route here too. */
static dungeon_status try_toward(dg_level *level, dungeon_cell goal, int64_t *enough, dg_list *route) {
    dungeon_options toward = *level->options;
    toward.from = (dungeon_end){DUNGEON_AT_CELL, level->frame->start};
    toward.goals = &goal;
    toward.goal_count = 1;
    dg_list found = {0};
    char *moves = dg_extend(level, &found, dg_distance(level->frame->start, goal) + 1, 1);
    if (!moves)
        return DUNGEON_NO_MEMORY;
    dg_engine engine;
    int64_t need = DG_NO_WAY;
    dungeon_cell unused;
    DG_TRY(dg_start_engine(&engine, level->frame->map, &toward, level->error));
    DG_TRY(dg_stop_engine(&engine, dg_sweep_route(&engine, &need, moves, &unused)));
    if (engine.too_large || need == DG_NO_WAY || dg_is_lower(*enough, need))
        return DUNGEON_OK;
    found.count = 0;
    for (uint32_t cell = level->start; !(level->marks[cell] & DG_GOAL);)
        cell += dg_step(level, moves[found.count++]);
    if (need != *enough || found.count < route->count)
        *route = found;
    *enough = need;
    return DUNGEON_OK;
}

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
                   " gains that apply once are too many to settle here, and %d always can be",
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
    const bool has_many = level->gain_count > DG_FEW_GAINS;
    dg_range range = {0};
    dg_list best = {0};
    *answer = DG_NO_WAY;
    if (has_many) {
        DG_TRY(dg_label_needs(level));
        if (level->labels[level->start] <= 0)
            return DUNGEON_OK;
        range.too_little = level->labels[level->start] - 1;
    }
    DG_TRY(dg_plain_route(level, false, &best, &range.enough));
    if (level->labels[level->start] <= 0 && !level->frame->rules.cap)
        return DUNGEON_OK;
    for (int64_t i = 0; has_many && i < dg_min(level->goal_count, MOST_SWEPT_GOALS); i++)
        DG_TRY(try_toward(level, level->goals[i], &range.enough, &best));
    if (!dg_is_settled(level, range))
        DG_TRY(search_stops(level, &range, route ? &best : NULL));
    *answer = range.enough;
    if (route && *answer != DG_NO_WAY)
        *route = best;
    return DUNGEON_OK;
}
