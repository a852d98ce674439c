/* The answer lies between a bound and the best route that is found, and a fixed amount of work goes into closing the
 * gap. Most levels take very little of it. Where few events are left to choose among, the gap is always closed. */
#include "solve/search/order.h"
#include "solve/search/branch.h"
#include "solve/search/direct.h"
#include "solve/search/keys.h"
#include "solve/search/label.h"
#include "solve/search/plan.h"

enum { WORK = 1 << 26, MOST_LISTED_STOPS = 2000 };
#define MOST_TABLE_WORK (INT64_C(1) << 33)

typedef struct solver {
    dg_graph *graph;
    dg_stops stops;
    dg_tree tree;
    dg_profit profit;
    dg_ng_route ng_route;
    dg_subsets table;
    bool has_all_legs, has_few_events;
    int64_t deadline;
    int64_t too_little, enough; /* starts that do not and do get through; `enough` may be DG_NO_WAY */
    int64_t most;               /* the highest start there is */
} solver;

/* Where no loss repeats and no cap binds, he takes all that is harmless at once, and only the other events are choices.
 */
static bool has_few_choices(const dg_stops *stops) {
    int64_t choices = 0;
    bool is_free = stops->cap_never_binds && !stops->grid->counts.one_way_links;
    for (int64_t i = 0; i < stops->legs.count; i++)
        is_free &= DG_ITEM(stops->legs, dg_leg, i).loss == 0;
    for (int64_t i = 0; i < stops->found.count; i++) {
        const dg_stop *stop = &stops->all[DG_ITEM(stops->found, uint32_t, i)];
        choices += stop->is_event && !stop->is_harmless;
    }
    return is_free && choices <= DG_FEW_EVENTS;
}

/* Finds all legs, unless there are too many stops for that to be of use. */
static dungeon_status prepare(solver *run, dg_grid *grid, int64_t most_health) {
    dg_stops *stops = &run->stops;
    const dg_progress *progress = &grid->graph.work.progress;
    DG_TRY(dg_flag_open_cells(grid, true));
    DG_TRY(dg_make_stops(stops, grid, most_health));
    run->most = stops->can_add ? dg_min(run->most, DG_PLENTY) : run->most;
    run->tree = (dg_tree){.stops = stops, .target = 1};
    run->deadline = progress->done + WORK;
    int64_t done = 0;
    for (; done < stops->found.count && stops->found.count <= MOST_LISTED_STOPS; done++) {
        if (stops->found_events > DG_FEW_EVENTS && progress->done > run->deadline - WORK / 2)
            break;
        DG_TRY(dg_find_legs(stops, DG_ITEM(stops->found, uint32_t, done)));
    }
    run->has_all_legs = done == stops->found.count;
    run->has_few_events = run->has_all_legs && stops->found_events <= DG_FEW_EVENTS &&
                          stops->legs.count << stops->found_events <= MOST_TABLE_WORK;
    if (run->has_all_legs && stops->can_add && !grid->counts.fountains) {
        DG_TRY(dg_prepare_profit(&run->profit, stops));
        run->tree.profit = &run->profit;
    }
    if (run->has_all_legs && has_few_choices(stops))
        run->deadline = INT64_MAX / 2;
    return DUNGEON_OK;
}

static int64_t with_all_potions(const dg_stops *stops, int64_t health) {
    for (int64_t i = 0; i < stops->found.count; i++)
        health = dg_sum(health, dg_max(stops->all[DG_ITEM(stops->found, uint32_t, i)].once, 0));
    return health;
}

static bool is_settled(const solver *run) {
    return run->too_little >= (run->enough ? run->enough - 1 : run->most);
}

static dungeon_status try_start(solver *run, int64_t health, int64_t deadline, dg_outcome *outcome) {
    if (run->graph->work.options->full_start)
        dg_set_cap(run->graph, health);
    DG_TRY(dg_try_health(&run->tree, health, deadline, outcome));
    run->too_little = *outcome == DG_DIES ? health : run->too_little;
    return *outcome == DG_GETS_THROUGH ? dg_plan_need(&run->tree.reach, &run->tree.plan, health, &run->enough)
                                       : DUNGEON_OK;
}

/* The answer is often at an end of the range, so the ends are tried before the middle. */
static dungeon_status bisect(solver *run, int64_t work_a_try) {
    const dg_progress *progress = &run->graph->work.progress;
    int64_t not_found = run->too_little;
    for (int tries = 0; progress->done < run->deadline; tries++) {
        const int64_t highest = run->enough ? run->enough - 1 : run->most;
        if (not_found >= highest)
            break;
        const int64_t health = tries == 0 ? not_found + 1 : tries % 2 ? highest : highest - (highest - not_found) / 2;
        dg_outcome outcome;
        DG_TRY(try_start(run, health, dg_min(progress->done + work_a_try, run->deadline), &outcome));
        not_found = outcome == DG_GETS_THROUGH ? not_found : health;
    }
    return DUNGEON_OK;
}

static dungeon_status fill_for_bar(void *context, int64_t cap, bool *gets_through) {
    solver *run = context;
    int64_t need;
    dg_set_cap(run->graph, cap);
    DG_TRY(dg_fill_subsets(&run->table, 1, &need));
    *gets_through = need != DG_NO_WAY;
    return DUNGEON_OK;
}

static dungeon_status settle_by_table(solver *run) {
    int64_t need;
    dg_outcome outcome;
    DG_TRY(dg_prepare_subsets(&run->table, &run->stops));
    dg_set_cap(run->graph, run->stops.grid->frame->rules.cap);
    DG_TRY(dg_fill_subsets(&run->table, 1, &need));
    if (need && run->graph->work.options->full_start)
        DG_TRY(dg_least_cap(dg_max(need, run->too_little + 1), fill_for_bar, run, &need));
    run->tree.table = &run->table;
    if (need && need != run->enough)
        DG_TRY(try_start(run, need, INT64_MAX, &outcome));
    run->too_little = need ? need - 1 : run->most;
    return DUNGEON_OK;
}

/* The profit bound proves the most, but without it many more routes can be tried. */
static dungeon_status bisect_both_ways(solver *run, int64_t work_a_try) {
    run->tree.profit = NULL;
    DG_TRY(bisect(run, work_a_try / 4));
    run->tree.profit = run->profit.stops ? &run->profit : NULL;
    return run->has_few_events || !run->tree.profit ? DUNGEON_OK : bisect(run, work_a_try);
}

static dungeon_status narrow(solver *run) {
    const dg_progress *progress = &run->graph->work.progress;
    int64_t change;
    dg_outcome outcome;
    DG_TRY(dg_bound_change(&run->tree, 0, INT64_MAX, &change));
    run->too_little = dg_max(run->too_little, dg_min(-change, run->most));
    DG_TRY(bisect_both_ways(run, WORK / 512));
    if (run->has_few_events && !is_settled(run))
        return settle_by_table(run);
    /* With hundreds of events, even a route with no going back takes more than those short tries. */
    run->tree.profit = NULL;
    if (!run->enough && !is_settled(run))
        DG_TRY(try_start(run, run->most, progress->done + WORK / 4, &outcome));
    if (run->profit.stops && !is_settled(run))
        DG_TRY(dg_prepare_ng_route(&run->ng_route, &run->stops, dg_min(progress->done + WORK / 2, run->deadline)));
    if (run->ng_route.stops) {
        run->tree.ng_route = &run->ng_route;
        run->too_little =
            dg_max(run->too_little, dg_min((int64_t)(dg_ng_route_need(&run->ng_route, 0) - 1), run->most));
    }
    for (int64_t work = WORK / 64; !is_settled(run) && progress->done < run->deadline;
         work = dg_min(8 * work, DG_PLENTY / 8))
        DG_TRY(bisect_both_ways(run, work));
    return DUNGEON_OK;
}

/* Bounds that need no stops, which is all that a large map with gains everywhere can afford. */
static dungeon_status bound_by_cells(solver *run, dg_grid *grid, dg_list *route) {
    dg_graph *graph = run->graph;
    const dg_counts counts = grid->counts;
    if (counts.potions + counts.fountains > DG_FEW_EVENTS && !counts.monsters && !counts.one_way_links) {
        /* Potions that repeat could only help. */
        dg_labels found = {0};
        DG_TRY(dg_mark_chargers(graph));
        DG_TRY(dg_label_needs(graph, graph->start, &found));
        dg_clear_marks(graph, dg_all_nodes(graph), DG_CHARGER);
        const int64_t need = dg_before(graph, dg_max(graph->labels[graph->start], 0), dg_value(grid, graph->start));
        run->too_little = found.is_in_doubt ? 0 : need ? need - 1 : run->most;
    }
    if (dg_has_words(&counts))
        return DUNGEON_OK;
    DG_TRY(dg_direct_route(grid, route, &run->enough));
    /* Any walk loses what the cheapest path does. */
    int64_t gains = counts.fountains ? INT64_MAX : 0;
    for (uint32_t cell = 0; cell < graph->size; cell++)
        gains = dg_sum(gains, graph->marks[cell] & DG_WALL ? 0 : dg_max(dg_value(grid, cell), 0));
    run->too_little = dg_max(run->too_little, dg_min(dg_max(graph->labels[graph->start], 1) - 1 - gains, run->most));
    return DUNGEON_OK;
}

dungeon_status dg_least_start(dg_grid *grid, dg_range *answer, dg_list *route) {
    dg_graph *graph = &grid->graph;
    solver run = {.graph = graph, .most = graph->cap};
    dg_list best = {0};
    DG_TRY(bound_by_cells(&run, grid, &best));
    const int64_t direct = run.enough;
    const bool has_words = dg_has_words(&grid->counts);
    if (!is_settled(&run)) {
        DG_TRY(prepare(&run, grid, direct ? direct : run.most));
        DG_TRY(narrow(&run));
        /* Without a cap the searches take 2^63 - 1 for one, so they are right only where health cannot get there. */
        if (run.enough != 1 && !run.stops.can_add && !grid->frame->rules.cap && (run.enough || has_words) &&
            (grid->counts.fountains || with_all_potions(&run.stops, run.enough ? run.enough : INT64_MAX) == INT64_MAX))
            return dg_too_large(graph->work.options, graph->work.error);
    }
    *answer = (dg_range){is_settled(&run) ? run.enough : run.too_little + 1, run.enough};
    if (graph->work.options->full_start)
        dg_set_cap(graph, run.enough);
    route = graph->work.options->route || !is_settled(&run) ? route : NULL;
    if (route && run.enough != direct)
        DG_TRY(dg_follow_plan(&run.tree.reach, &run.tree.plan, run.enough, &best));
    if (route)
        *route = best;
    grid->stop_of = NULL;
    return DUNGEON_OK;
}

dungeon_status dg_most_left(dg_grid *grid, int64_t health, dg_range *answer) {
    dg_graph *graph = &grid->graph;
    solver run = {.graph = graph};
    dg_outcome outcome;
    int64_t change;
    DG_TRY(prepare(&run, grid, health));
    DG_TRY(dg_bound_change(&run.tree, 0, INT64_MAX, &change));
    run.tree.wants_most = true;
    DG_TRY(dg_try_health(&run.tree, health, run.deadline - (run.has_few_events ? WORK - WORK / 64 : 0), &outcome));
    answer->low = run.tree.target - (outcome != DG_GETS_THROUGH);
    answer->high = outcome == DG_NOT_KNOWN ? dg_max(dg_after(graph, health, change), 0) : answer->low;
    if (run.has_few_events)
        DG_TRY(dg_prepare_subsets(&run.table, &run.stops));
    while (run.has_few_events && answer->low < answer->high) {
        const int64_t target = answer->high - (answer->high - answer->low) / 2;
        int64_t need;
        DG_TRY(dg_fill_subsets(&run.table, target, &need));
        *(need && need <= health ? &answer->low : &answer->high) = need && need <= health ? target : target - 1;
    }
    const bool has_charged = grid->counts.fountains && (!run.stops.can_add || answer->low > INT64_MAX / 2);
    if (!graph->rules.cap && (has_charged || with_all_potions(&run.stops, health) == INT64_MAX))
        return dg_endless_health(graph->work.options, graph->work.error);
    return DUNGEON_OK;
}
