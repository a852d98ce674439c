/* The searches stop at any plan that gets through. This drops, swaps and reorders its stops for as long as that makes
 * it shorter, and then walks it. */
#include "solve/search/plan.h"
#include "solve/search/paths.h"

enum { SHORTENING_WORK = 1 << 22, MOST_MEASURED_STOPS = 256 };

typedef struct planner {
    dg_graph *graph;
    int64_t health, deadline;
    uint32_t *plan, *trial; /* with room for one stop more than the plan ever has */
    int64_t length, steps, room;
    int64_t *losses;
    int64_t *distances; /* in moves, from each stop to each and then to the goal; NULL for rows plus columns */
} planner;

static dungeon_status measure_distances(planner *tidy) {
    const dg_graph *graph = tidy->graph;
    dg_level *level = graph->level;
    if (graph->count > MOST_MEASURED_STOPS || (int64_t)graph->count * level->size > SHORTENING_WORK)
        return DUNGEON_OK;
    tidy->distances = dg_reserve(level, (int64_t)graph->count * (graph->count + 1), sizeof *tidy->distances);
    if (!tidy->distances)
        return DUNGEON_NO_MEMORY;
    for (uint32_t to = 1; to <= graph->count; to++) {
        dg_reset_to_moves(level);
        if (to < graph->count)
            dg_seed(level, graph->stops[to].cell, INT64_MAX);
        DG_TRY(to < graph->count ? dg_spread(level, INT64_MAX, 0, false)
                                 : dg_spread_from_goals(level, INT64_MAX, 0, false));
        for (uint32_t from = 0; from < graph->count; from++)
            tidy->distances[from * (graph->count + 1) + to] = level->labels[graph->stops[from].cell] - 2;
    }
    dg_reset_labels(level);
    return DUNGEON_OK;
}

/* A `to` of graph->count is the goal. */
static int64_t distance(const planner *tidy, uint32_t from, uint32_t to) {
    const dg_graph *graph = tidy->graph;
    const dg_level *level = graph->level;
    if (tidy->distances)
        return tidy->distances[from * (graph->count + 1) + to];
    return dg_distance(dg_place(level, graph->stops[from].cell),
                       to < graph->count ? dg_place(level, graph->stops[to].cell) : level->goals[0]);
}

static int64_t steps_of(const planner *tidy, const uint32_t *plan, int64_t length) {
    int64_t steps = 0;
    for (int64_t i = 0; i <= length; i++)
        steps += distance(tidy, i > 0 ? plan[i - 1] : 0, i < length ? plan[i] : tidy->graph->count);
    return steps;
}

/* Keeps the trial if it is shorter and gets through. */
static dungeon_status consider(planner *tidy, int64_t length) {
    dg_level *level = tidy->graph->level;
    if (level->progress.done > tidy->deadline || length >= tidy->room)
        return DUNGEON_OK;
    int64_t steps = steps_of(tidy, tidy->trial, length), need = DG_NO_WAY;
    if (steps < tidy->steps || (steps == tidy->steps && length < tidy->length))
        DG_TRY(dg_plan_need(tidy->graph, tidy->trial, length, tidy->losses, &need));
    if (need != DG_NO_WAY && need <= tidy->health) {
        memcpy(tidy->plan, tidy->trial, (size_t)length * sizeof *tidy->plan);
        tidy->length = length;
        tidy->steps = steps;
    }
    return dg_count_work(level, 1 + length / 8);
}

static bool may_try(const planner *tidy, int64_t end) {
    return end <= tidy->length && tidy->graph->level->progress.done <= tidy->deadline;
}

/* Puts `stop`, unless it is 0, in place of those from `first` up to `end`. */
static dungeon_status try_replacing(planner *tidy, int64_t first, int64_t end, uint32_t stop) {
    int64_t length = 0;
    for (int64_t i = 0; i <= tidy->length; i++) {
        if (i == first && stop)
            tidy->trial[length++] = stop;
        if (i < tidy->length && (i < first || i >= end) && tidy->plan[i] != stop)
            tidy->trial[length++] = tidy->plan[i];
    }
    return consider(tidy, length);
}

static dungeon_status try_reversing(planner *tidy, int64_t first, int64_t end) {
    for (int64_t i = 0; i < tidy->length; i++)
        tidy->trial[i] = tidy->plan[i >= first && i < end ? first + end - 1 - i : i];
    return consider(tidy, tidy->length);
}

static dungeon_status shorten_once(planner *tidy) {
    const dg_list *found = &tidy->graph->found;
    for (int64_t count = 1; may_try(tidy, count); count++)
        for (int64_t first = tidy->length - count; first >= 0; first--)
            if (may_try(tidy, first + count))
                DG_TRY(try_replacing(tidy, first, first + count, 0));
    for (int64_t count = 0; may_try(tidy, count); count++) {
        for (int64_t first = 0; may_try(tidy, first + count); first++) {
            DG_TRY(try_reversing(tidy, first, first + count));
            for (int64_t i = 1; i < found->count && may_try(tidy, first + count); i++)
                DG_TRY(try_replacing(tidy, first, first + count, ((const uint32_t *)found->items)[i]));
        }
    }
    return DUNGEON_OK;
}

typedef struct walker {
    dg_graph *graph;
    uint32_t at, stop;  /* his cell, and the stop that he is making for */
    int64_t *collected; /* of each stop's gain */
    dg_list *route;
} walker;

static bool has_arrived(const dg_level *level, uint32_t cell, const void *context) {
    const walker *knight = context;
    return level->marks[cell] & DG_GOAL || (knight->stop && level->stop_of[cell] == knight->stop);
}

static bool is_fresh_gain(const dg_level *level, uint32_t cell, const void *unused) {
    (void)unused;
    return dg_is_gain(level, cell) && !(level->marks[cell] & DG_USED);
}

static bool stays_in_stop(const dg_level *level, uint32_t from, int direction) {
    return level->stop_of[from + level->steps[direction]] == level->stop_of[from];
}

static void collect(walker *knight, uint32_t cell) {
    dg_level *level = knight->graph->level;
    if (!is_fresh_gain(level, cell, NULL))
        return;
    int64_t *collected = &knight->collected[level->stop_of[cell]];
    *collected = dg_sum(*collected, dg_value(level, cell));
    level->marks[cell] |= DG_USED;
}

static dungeon_status go(walker *knight, dg_quest quest) {
    dg_level *level = knight->graph->level;
    uint32_t cell = knight->at;
    int64_t done = knight->route->count;
    DG_TRY(dg_explore(level, quest, &knight->at, knight->route));
    for (; done < knight->route->count; done++) {
        cell += dg_step(level, ((const char *)knight->route->items)[done]);
        collect(knight, cell);
    }
    return DUNGEON_OK;
}

/* Goes to a stop by the cheapest way, or to the goal for stop 0. A goal on the way ends the walk. */
static dungeon_status go_to(walker *knight, uint32_t stop) {
    dg_level *level = knight->graph->level;
    knight->stop = stop;
    dg_reset_labels(level);
    if (stop)
        dg_seed(level, knight->graph->stops[stop].cell, INT64_MAX);
    DG_TRY(stop ? dg_spread(level, INT64_MAX, knight->at, false)
                : dg_spread_from_goals(level, INT64_MAX, knight->at, false));
    return go(knight, (dg_quest){dg_step_downhill, has_arrived, knight});
}

static void open_all(dg_graph *graph) {
    for (uint32_t stop = 0; stop < graph->count; stop++)
        graph->level->is_open[stop] = true;
    graph->level->labelled = (dg_span){0, graph->level->size - 1};
}

/* Where no cap binds, he takes of each stop only what the rest of the plan needs, and whatever lies on his way. */
static dungeon_status walk(planner *tidy, walker *knight) {
    dg_graph *graph = tidy->graph;
    const dg_level *level = graph->level;
    int64_t *leave_with = tidy->losses + tidy->room, health = tidy->health;
    int64_t need = graph->stops[tidy->length ? tidy->plan[tidy->length - 1] : 0].exit + 1;
    for (int64_t i = tidy->length - 1; i >= 0; i--) {
        leave_with[i] = need;
        need = dg_before(level, need, graph->stops[tidy->plan[i]].gain) + tidy->losses[i];
    }
    if (graph->is_loose)
        open_all(graph);
    collect(knight, knight->at);
    for (int64_t i = 0; i < tidy->length && !(level->marks[knight->at] & DG_GOAL); i++) {
        const uint32_t stop = tidy->plan[i];
        health -= tidy->losses[i];
        const int64_t wanted = graph->is_loose ? leave_with[i] - health : graph->stops[stop].gain;
        dg_set_open(graph, stop, true);
        if (knight->collected[stop] < wanted)
            DG_TRY(go_to(knight, stop));
        while (knight->collected[stop] < wanted && level->stop_of[knight->at] == stop)
            DG_TRY(go(knight, (dg_quest){stays_in_stop, is_fresh_gain, NULL}));
        health = dg_after(level, health, knight->collected[stop]);
    }
    open_all(graph);
    return go_to(knight, 0);
}

dungeon_status dg_follow_plan(dg_graph *graph, dg_list *plan, int64_t health, dg_list *route) {
    dg_level *level = graph->level;
    planner tidy = {.graph = graph, .health = health, .length = plan->count, .room = 2 * plan->count + 2};
    walker knight = {graph, level->start, 0, dg_reserve(level, graph->count, sizeof *knight.collected), route};
    tidy.losses = dg_reserve(level, 2 * tidy.room, sizeof *tidy.losses);
    if (!knight.collected || !tidy.losses || !dg_extend(level, plan, 2 * tidy.room - plan->count, sizeof *tidy.plan))
        return DUNGEON_NO_MEMORY;
    tidy.plan = plan->items;
    tidy.trial = tidy.plan + tidy.room;
    DG_TRY(measure_distances(&tidy));
    tidy.steps = steps_of(&tidy, tidy.plan, tidy.length);
    tidy.deadline = level->progress.done + SHORTENING_WORK;
    for (int64_t before = INT64_MAX; tidy.steps + tidy.length < before;) {
        before = tidy.steps + tidy.length;
        DG_TRY(shorten_once(&tidy));
    }
    int64_t need;
    DG_TRY(dg_plan_need(graph, tidy.plan, tidy.length, tidy.losses, &need));
    return walk(&tidy, &knight);
}
