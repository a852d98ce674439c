/* A plan is first traced over the stops, which tells what he needs at each. The route is then walked cell by cell. */
#include "solve/search/plan.h"
#include "solve/search/dijkstra.h"

enum { TRIMMING_WORK = 1 << 22 };

/* A place that the route must pass: an event, a fountain, a charger that he is already on, or stop 0 for a goal. */
typedef struct waypoint {
    int64_t loss, change; /* on the way there, and there */
    int64_t wanted;       /* the health to leave it with */
    dg_lap lap;
    uint32_t stop;
    bool is_event;
} waypoint;

/* Adds the waypoints on the way to a visit, and then `last`. */
static dungeon_status add_waypoints(const dg_reach *reach, uint32_t end, waypoint last, dg_list *points) {
    const dg_stops *stops = reach->stops;
    const int64_t first = points->count;
    DG_TRY(dg_make_room(stops->work, points, reach->visits.count + 1, sizeof last));
    waypoint *all = points->items;
    all[points->count++] = last;
    for (uint32_t index = end;; index = DG_ITEM(reach->visits, dg_arrival, index).previous) {
        const dg_arrival *visit = &DG_ITEM(reach->visits, dg_arrival, index);
        const dg_stop *stop = &stops->all[visit->stop];
        if (stop->fountain && !dg_is_waiting(stop))
            all[points->count++] =
                (waypoint){.change = index ? stop->fountain : 0, .lap = dg_lap_at(stops, stop), .stop = visit->stop};
        all[points->count - 1].loss += visit->loss;
        if (index == 0)
            break;
    }
    for (int64_t low = first, high = points->count - 1; low < high; low++, high--) {
        last = all[low];
        all[low] = all[high];
        all[high] = last;
    }
    return DUNGEON_OK;
}

/* Leaves out the event `skipped`. If he does not get through, there are no waypoints. */
static dungeon_status trace(dg_reach *reach, const dg_list *plan, int64_t skipped, int64_t health, dg_list *points) {
    dg_stops *stops = reach->stops;
    const uint32_t *events = plan->items;
    uint32_t at = 0;
    points->count = 0;
    reach->deadline = INT64_MAX;
    for (int64_t i = 0; i < plan->count && health > 0; i++) {
        if (i == skipped)
            continue;
        DG_TRY(dg_find_reach(reach, at, health, events[i], 0));
        at = events[i];
        const dg_stop *stop = &stops->all[at];
        const waypoint event = {.change = stop->once + stop->fountain, .stop = at, .is_event = true};
        health = reach->best[at] ? dg_after_event(stops, &DG_ITEM(reach->visits, dg_arrival, reach->best[at] - 1)) : 0;
        if (health > 0)
            DG_TRY(add_waypoints(reach, reach->best[at] - 1, event, points));
        dg_set_taken(stops, at, true);
    }
    if (health > 0)
        DG_TRY(dg_find_reach(reach, at, health, 0, 1));
    if (health > 0 && reach->left > 0) {
        const int64_t exit = stops->all[DG_ITEM(reach->visits, dg_arrival, reach->finish).stop].exit;
        DG_TRY(add_waypoints(reach, reach->finish, (waypoint){.loss = exit}, points));
    } else {
        points->count = 0;
    }
    for (int64_t i = 0; i < plan->count; i++)
        dg_set_taken(stops, events[i], false);
    return DUNGEON_OK;
}

static int64_t work_backward(const dg_graph *graph, dg_list *points) {
    int64_t need = points->count ? 1 : DG_NO_WAY, highest = need;
    for (int64_t i = points->count - 1; i >= 0; i--) {
        waypoint *point = &DG_ITEM(*points, waypoint, i);
        point->wanted = need;
        need = dg_before(graph, dg_before(graph, point->lap.partner ? 1 : need, point->change), -point->loss);
        highest = dg_max(dg_max(highest, need), point->lap.partner ? 1 - point->lap.change : 1);
    }
    return graph->work.options->full_start ? highest : need;
}

dungeon_status dg_plan_need(dg_reach *reach, const dg_list *plan, int64_t health, int64_t *need) {
    dg_list points = {0};
    DG_TRY(trace(reach, plan, -1, health, &points));
    *need = work_backward(&reach->stops->grid->graph, &points);
    dg_drop(reach->stops->work, points.items);
    return DUNGEON_OK;
}

static dungeon_status trim(dg_reach *reach, dg_list *plan, int64_t health, dg_list *points) {
    const dg_stops *stops = reach->stops;
    const int64_t deadline = stops->work->progress.done + TRIMMING_WORK;
    uint32_t *events = plan->items;
    for (int64_t i = plan->count - 1; i >= 0 && stops->work->progress.done < deadline; i--) {
        if (stops->all[events[i]].words.is_required)
            continue;
        DG_TRY(trace(reach, plan, i, health, points));
        if (points->count)
            memmove(events + i, events + i + 1, (size_t)(--plan->count - i) * sizeof *events);
    }
    return trace(reach, plan, -1, health, points);
}

typedef struct walker {
    dg_stops *stops;
    dg_list *route;
    uint32_t at, stop;      /* his cell, and the stop that he is making for */
    bool wants_potions;     /* in a room; otherwise he looks only for what is required */
    int64_t *collected;     /* of each stop's potions */
    int64_t *missing;       /* each stop's required cells and keys that he has yet to enter */
    int64_t required_count; /* likewise, of required cells in all */
} walker;

static bool is_needed(const dg_grid *grid, uint32_t cell) {
    return dg_words_of(grid, cell)->is_required || dg_words_of(grid, cell)->key;
}

static bool has_finished(const walker *knight) {
    return knight->required_count == 0 && knight->stops->grid->graph.marks[knight->at] & DG_GOAL;
}

/* Enters the route's cells from `first` on, and cuts it short at a goal. DG_FLAGGED marks the cells that he has
 * entered. */
static void enter(walker *knight, int64_t first) {
    dg_grid *grid = knight->stops->grid;
    for (int64_t i = first; i < knight->route->count; i++) {
        const uint32_t cell = knight->at = DG_ITEM(*knight->route, uint32_t, i), stop = grid->stop_of[cell];
        if (!(grid->graph.marks[cell] & DG_FLAGGED)) {
            knight->collected[stop] = dg_sum(knight->collected[stop], dg_max(dg_value(grid, cell), 0));
            knight->missing[stop] -= is_needed(grid, cell);
            knight->required_count -= dg_words_of(grid, cell)->is_required;
        }
        grid->graph.marks[cell] |= DG_FLAGGED;
        knight->route->count = has_finished(knight) ? i + 1 : knight->route->count;
    }
}

static dungeon_status go(walker *knight, dg_walk walk) {
    const int64_t first = knight->route->count;
    uint32_t end = knight->at;
    DG_TRY(dg_breadth_first(&knight->stops->grid->graph, walk, &end, knight->route));
    enter(knight, first);
    return DUNGEON_OK;
}

static bool has_arrived(dg_graph *graph, const dg_walk *walk, uint32_t cell) {
    const walker *knight = walk->context;
    return knight->stop ? ((const dg_grid *)graph)->stop_of[cell] == knight->stop : graph->marks[cell] & DG_GOAL;
}

/* Goes to a stop by the cheapest way, or to a goal for stop 0. */
static dungeon_status go_to(walker *knight, uint32_t stop) {
    dg_stops *stops = knight->stops;
    dg_grid *grid = stops->grid;
    const dg_spread spread = {.most = INT64_MAX, .until = knight->at, .touched = &stops->touched};
    for (uint32_t i = 1; i < stops->count; i++)
        grid->is_open[i] = i == stop || dg_is_open(stops, &stops->all[i]) ||
                           (stops->all[i].is_harmless && (!stop || stops->cap_never_binds));
    knight->stop = stop;
    dg_reset_labels(grid, grid->graph.labelled);
    if (stop)
        DG_TRY(dg_seed(grid, stops->all[stop].cell, INT64_MAX));
    DG_TRY(stop ? dg_dijkstra(grid, spread) : dg_dijkstra_from_goals(grid, spread));
    return go(knight, (dg_walk){dg_keep_cheapest, has_arrived, .context = knight});
}

static int keep_in_room(const dg_graph *graph, const dg_walk *walk, uint32_t cell, dg_arc *arcs, int count) {
    const uint32_t *stop_of = ((const dg_grid *)graph)->stop_of;
    int kept = 0;
    (void)walk;
    for (int i = 0; i < count; i++)
        if (stop_of[arcs[i].to] == stop_of[cell])
            arcs[kept++] = arcs[i];
    return kept;
}

static bool is_worth_entering(dg_graph *graph, const dg_walk *walk, uint32_t cell) {
    const dg_grid *grid = (const dg_grid *)graph;
    const bool wants_potions = ((const walker *)walk->context)->wants_potions;
    return !(graph->marks[cell] & DG_FLAGGED) && (is_needed(grid, cell) || (wants_potions && dg_value(grid, cell) > 0));
}

/* Where no cap binds, he takes of a room only what the rest of the plan needs, and counts what lay on his way. */
static dungeon_status collect(walker *knight, const waypoint *point, int64_t *health) {
    const int64_t *collected = &knight->collected[point->stop], lacking = point->wanted - *health;
    while (!has_finished(knight) && (knight->missing[point->stop] > 0 || *collected < lacking)) {
        knight->wants_potions = *collected < lacking;
        DG_TRY(knight->stops->grid->stop_of[knight->at] == point->stop
                   ? go(knight, (dg_walk){keep_in_room, is_worth_entering, .context = knight})
                   : go_to(knight, point->stop));
    }
    *health = dg_after(&knight->stops->grid->graph, *health, *collected);
    return DUNGEON_OK;
}

static dungeon_status visit(walker *knight, const waypoint *point, int64_t *health) {
    dg_stops *stops = knight->stops;
    const dg_stop *stop = &stops->all[point->stop];
    *health -= point->loss;
    const bool may_take_part = point->is_event && !stop->fountain && dg_never_hurts(stops, stop);
    /* If he passed a stop by, he might still be on the fountain that the plan has him come back to. */
    if (!may_take_part || stops->grid->counts.fountains)
        DG_TRY(go_to(knight, point->stop));
    if (may_take_part)
        DG_TRY(collect(knight, point, health));
    else
        *health = dg_after(&stops->grid->graph, *health, point->change);
    if (point->is_event)
        dg_set_taken(stops, point->stop, true);
    const int64_t first = knight->route->count;
    if (point->lap.partner && !has_finished(knight))
        DG_TRY(dg_add_laps(stops->grid, point->lap, health, point->wanted, knight->route));
    enter(knight, first);
    return DUNGEON_OK;
}

dungeon_status dg_follow_plan(dg_reach *reach, dg_list *plan, int64_t health, dg_list *route) {
    dg_stops *stops = reach->stops;
    dg_grid *grid = stops->grid;
    dg_list points = {0};
    walker knight = {.stops = stops, .route = route, .required_count = grid->counts.required};
    DG_TRY(trim(reach, plan, health, &points));
    work_backward(&grid->graph, &points);
    DG_RESERVE(stops->work, knight.collected, stops->count);
    DG_RESERVE(stops->work, knight.missing, stops->count);
    for (uint32_t cell = 0; cell < grid->graph.size; cell++)
        knight.missing[grid->stop_of[cell]] += grid->stop_of[cell] && is_needed(grid, cell);
    route->count = 0;
    DG_APPEND(stops->work, *route, uint32_t, grid->graph.start);
    enter(&knight, 0);
    for (int64_t i = 0; i < points.count && !has_finished(&knight); i++)
        DG_TRY(visit(&knight, &DG_ITEM(points, waypoint, i), &health));
    dg_clear_marks(&grid->graph, dg_all_nodes(&grid->graph), DG_FLAGGED);
    return DUNGEON_OK;
}
