/* Finds the stops at once, and each one's legs only when they are wanted. */
#include "solve/search/stops.h"
#include "solve/search/dijkstra.h"

/* A room with nothing in it is a stop if it joins more stops than this, since that spares a leg between each two. */
enum { MOST_DOORWAYS = 8 };

static dg_stop describe_cell(const dg_grid *grid, uint32_t cell) {
    const int64_t value = dg_value(grid, cell);
    dg_stop stop = {.words = *dg_words_of(grid, cell), .cell = cell, .first_leg = -1};
    const bool once = dg_applies_once(&stop.words, value);
    stop.once = once ? dg_max(value, -INT64_MAX) : 0;
    stop.fountain = once ? 0 : dg_max(value, 0);
    stop.has_toll = !once && value < 0;
    stop.is_event = once || stop.words.key || stop.words.lock || stop.words.is_required;
    stop.is_harmless = stop.once >= 0 && !stop.words.door && !stop.words.lock;
    return stop;
}

static bool fits_in_room(const dg_stops *stops, const dg_stop *cell) {
    return dg_never_hurts(stops, cell) && !cell->has_toll && !cell->fountain && !cell->words.key;
}

/* Whether he can walk round a monster or a door through the newest room, and so never has a reason to enter it. */
static bool is_avoidable(const dg_grid *grid, const dg_list *all, const dg_stop *stop) {
    const dg_graph *graph = &grid->graph;
    const dg_words *words = &stop->words;
    bool avoidable = !stop->is_harmless && stop->once <= 0 && !stop->fountain && !words->key && !words->is_required &&
                     !words->link && !words->to && !words->at && stop->cell != graph->start &&
                     !(graph->marks[stop->cell] & DG_GOAL);
    for (int direction = 0; avoidable && direction < graph->step_count; direction++) {
        const dg_stop *beside = &DG_ITEM(*all, dg_stop, grid->stop_of[stop->cell + graph->steps[direction]]);
        avoidable = !dg_may_step(grid, stop->cell, direction) || beside->room == stop->room;
    }
    return avoidable;
}

/* Floods a room, whose cells are still flagged, and keeps it in `all` if it is worth a stop. */
static dungeon_status add_room(dg_stops *stops, uint32_t first, dg_list *all, dg_list *doorways) {
    dg_grid *grid = stops->grid;
    dg_graph *graph = &grid->graph;
    dg_list *cells = &stops->touched;
    DG_APPEND(stops->work, *all, dg_stop, .cell = first, .room = first, .first_leg = -1, .is_harmless = true);
    dg_stop *room = &DG_ITEM(*all, dg_stop, all->count - 1);
    cells->count = doorways->count = 0;
    graph->marks[first] ^= DG_FLAGGED;
    DG_APPEND(stops->work, *cells, uint32_t, first);
    for (int64_t i = 0; i < cells->count; i++) {
        const uint32_t cell = DG_ITEM(*cells, uint32_t, i);
        grid->stop_of[cell] = (uint32_t)all->count - 1;
        room->once = dg_sum(room->once, dg_value(grid, cell));
        room->words.is_required |= dg_words_of(grid, cell)->is_required;
        for (int direction = 0; direction < graph->step_count; direction++) {
            const uint32_t next = cell + graph->steps[direction], stop = grid->stop_of[next];
            if (!dg_may_step(grid, cell, direction))
                continue;
            if (graph->marks[next] & DG_FLAGGED) {
                graph->marks[next] ^= DG_FLAGGED;
                DG_APPEND(stops->work, *cells, uint32_t, next);
            } else if (stop && DG_ITEM(*all, dg_stop, stop).room != first) {
                DG_ITEM(*all, dg_stop, stop).room = first;
                DG_APPEND(stops->work, *doorways, uint32_t, stop);
            }
        }
    }
    for (int64_t i = 0; i < doorways->count; i++) {
        dg_stop *stop = &DG_ITEM(*all, dg_stop, DG_ITEM(*doorways, uint32_t, i));
        stop->least = is_avoidable(grid, all, stop) ? INT64_MAX : stop->least;
    }
    room->is_event = room->once || room->words.is_required;
    if (!room->is_event && grid->stop_of[graph->start] != all->count - 1 && doorways->count <= MOST_DOORWAYS) {
        all->count--;
        for (int64_t i = 0; i < cells->count; i++)
            grid->stop_of[DG_ITEM(*cells, uint32_t, i)] = 0;
    }
    return dg_count_work(stops->work, cells->count / 2);
}

static dungeon_status find_stops(dg_stops *stops) {
    dg_grid *grid = stops->grid;
    dg_graph *graph = &grid->graph;
    dg_list all = {0}, doorways = {0};
    DG_APPEND(stops->work, all, dg_stop, .first_leg = -1, .cell = graph->start, .is_harmless = true);
    for (uint32_t cell = 0; cell < graph->size; cell++) {
        if (graph->marks[cell] & DG_WALL)
            continue;
        dg_stop stop = describe_cell(grid, cell);
        if (fits_in_room(stops, &stop))
            continue;
        stop.least = graph->marks[cell] & DG_FLAGGED ? 0 : INT64_MAX;
        graph->marks[cell] &= (uint8_t)~DG_FLAGGED;
        if (!stop.is_event && !stop.fountain && stop.is_harmless && cell != graph->start)
            continue;
        grid->stop_of[cell] = (uint32_t)all.count;
        DG_TRY(dg_make_room(stops->work, &all, 1, sizeof stop));
        DG_ITEM(all, dg_stop, all.count++) = stop;
        DG_TRY(dg_count_work(stops->work, 1));
    }
    for (uint32_t cell = 0; cell < graph->size; cell++)
        if (graph->marks[cell] & DG_FLAGGED)
            DG_TRY(add_room(stops, cell, &all, &doorways));
    stops->all = all.items;
    stops->count = (uint32_t)all.count;
    return DUNGEON_OK;
}

static int64_t toll_of(const dg_grid *grid, const dg_stop *stop) {
    return stop->has_toll ? -dg_max(dg_value(grid, stop->cell), -INT64_MAX) : 0;
}

/* Sets each stop's `exit`, or its `least`. */
static dungeon_status measure_exits(dg_stops *stops, bool is_least) {
    dg_grid *grid = stops->grid;
    dg_graph *graph = &grid->graph;
    for (uint32_t i = 0; i < stops->count; i++)
        grid->is_open[i] = stops->all[i].least < INT64_MAX && (is_least || stops->all[i].is_harmless);
    dg_reset_labels(grid, dg_all_nodes(graph));
    DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = INT64_MAX, .touched = &stops->touched}));
    for (uint32_t i = 1; i < stops->count; i++) {
        dg_stop *stop = &stops->all[i];
        const int64_t label = graph->labels[stop->cell];
        int64_t loss = label > 0 ? label - 1 - toll_of(grid, stop) : INT64_MAX;
        loss = graph->marks[stop->cell] & DG_GOAL ? 0 : loss;
        *(is_least ? &stop->least : &stop->exit) = stop->least == INT64_MAX ? INT64_MAX : loss;
    }
    return DUNGEON_OK;
}

static void add_up(dg_stops *stops, const dg_stop *stop, int sign) {
    stops->required_left += sign * stop->words.is_required;
    if (!stops->can_add || stop->least == INT64_MAX)
        return;
    stops->potions_left += sign * dg_max(stop->once, 0);
    stops->monsters_owed -= stop->words.is_required ? sign * dg_min(stop->once, 0) : 0;
}

void dg_set_taken(dg_stops *stops, uint32_t stop, bool is_taken) {
    dg_stop *changed = &stops->all[stop];
    if (changed->is_taken == is_taken)
        return;
    changed->is_taken = is_taken;
    dg_trade_keys(&changed->words, stops->keys, is_taken ? 1 : -1);
    add_up(stops, changed, is_taken ? -1 : 1);
}

dungeon_status dg_make_stops(dg_stops *stops, dg_grid *grid, int64_t most_health) {
    dg_graph *graph = &grid->graph;
    const dg_counts counts = grid->counts;
    const int64_t most_stops = counts.potions + counts.fountains + counts.monsters + counts.doors + counts.locks + 2;
    *stops = (dg_stops){.grid = grid, .work = &graph->work, .longest_leg = graph->cap};
    DG_TRY(dg_check_fits(graph, graph->size, 4 + dg_divide_up(most_stops * 3 * (int64_t)sizeof(dg_stop), graph->size)));
    for (uint32_t cell = 0; graph->rules.cap && cell < graph->size; cell++)
        most_health = dg_sum(most_health, graph->marks[cell] & DG_FLAGGED ? dg_max(dg_value(grid, cell), 0) : 0);
    stops->cap_never_binds =
        graph->rules.cap ? most_health < graph->cap && !counts.fountains : !graph->work.options->full_start;
    DG_RESERVE(stops->work, grid->stop_of, graph->size);
    DG_TRY(find_stops(stops));
    DG_RESERVE(stops->work, grid->is_open, stops->count);
    DG_RESERVE(stops->work, stops->leg_to, stops->count);
    DG_RESERVE(stops->work, stops->keys, grid->legend.name_count);
    stops->can_add = grid->largest < DG_PLENTY / dg_max(graph->size, 1) / (stops->count + 1) - 1;
    DG_TRY(measure_exits(stops, true));
    if (counts.monsters || counts.doors || counts.locks)
        DG_TRY(measure_exits(stops, false));
    dg_reset_labels(grid, graph->labelled);
    dg_stop *start = &stops->all[grid->stop_of[graph->start]];
    for (uint32_t i = 1; i < stops->count; i++) {
        dg_stop *stop = &stops->all[i];
        start->least = stop->words.is_required && stop->least == INT64_MAX ? INT64_MAX : start->least;
        stop->exit = counts.monsters || counts.doors || counts.locks ? stop->exit : stop->least;
        stops->leg_to[i] = -1;
        grid->is_open[i] = false;
        add_up(stops, stop, 1);
    }
    stops->all[0].exit = INT64_MAX;
    stops->all[0].least = dg_sum(start->least, toll_of(grid, start));
    DG_APPEND(stops->work, stops->found, uint32_t, 0);
    return DUNGEON_OK;
}

static dungeon_status add_leg(dg_stops *stops, const dg_stop *from, uint32_t to, int64_t loss) {
    dg_stop *end = &stops->all[to];
    if (end->least == INT64_MAX || stops->leg_to[to] >= from->first_leg)
        return DUNGEON_OK;
    stops->leg_to[to] = stops->legs.count;
    DG_APPEND(stops->work, stops->legs, dg_leg, loss, to);
    if (!end->is_found)
        DG_APPEND(stops->work, stops->found, uint32_t, to);
    stops->found_events += end->is_event && !end->is_found;
    end->is_found = true;
    return DUNGEON_OK;
}

dungeon_status dg_find_legs(dg_stops *stops, uint32_t stop) {
    dg_grid *grid = stops->grid;
    dg_graph *graph = &grid->graph;
    dg_stop *from = &stops->all[stop];
    if (from->first_leg >= 0)
        return DUNGEON_OK;
    from->first_leg = stops->legs.count;
    if (stop == 0) {
        const uint32_t start = grid->stop_of[graph->start];
        DG_TRY(add_leg(stops, from, start, toll_of(grid, &stops->all[start])));
    } else {
        const int64_t most = dg_min(stops->longest_leg, graph->passes_goals ? INT64_MAX : from->exit);
        grid->is_open[stop] = true;
        graph->labels[from->cell] = dg_unreached(0);
        dg_widen(&graph->labelled, from->cell);
        DG_TRY(dg_seed(grid, from->cell, most));
        DG_TRY(dg_dijkstra(grid, (dg_spread){.most = most, .forward = true, .touched = &stops->touched}));
        /* A room's cells have no loss, so the first of them to be labelled is the cheapest. */
        for (int64_t i = 0; i < stops->touched.count; i++) {
            const uint32_t cell = DG_ITEM(stops->touched, uint32_t, i);
            DG_TRY(add_leg(stops, from, grid->stop_of[cell], graph->labels[cell] - 1));
        }
        grid->is_open[stop] = false;
        dg_reset_labels(grid, graph->labelled);
    }
    from->leg_count = stops->legs.count - from->first_leg;
    return DUNGEON_OK;
}
