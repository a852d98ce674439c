/* Finds the stops at once, and each one's legs only when they are wanted. */
#include "solve/search/stops.h"
#include "solve/search/paths.h"

dungeon_status dg_add_stop(dg_level *level, dg_list *list, uint32_t stop) {
    uint32_t *last = dg_extend(level, list, 1, sizeof stop);
    if (!last)
        return DUNGEON_NO_MEMORY;
    *last = stop;
    return DUNGEON_OK;
}

static bool is_free_step(const dg_level *level, uint32_t from, int direction) {
    uint32_t next = from + level->steps[direction];
    return !(level->marks[next] & DG_GOAL) && dg_value(level, next) >= 0;
}

/* Adds a cell to the newest stop. */
static bool join(const dg_level *level, uint32_t cell, const void *context) {
    const dg_graph *graph = context;
    dg_stop *stop = &graph->stops[graph->count];
    level->stop_of[cell] = graph->count;
    stop->gain = dg_sum(stop->gain, dg_value(level, cell));
    dg_widen(&stop->cells, cell);
    return false;
}

static dg_stop stop_at(const dg_level *level, uint32_t cell) {
    int64_t label = level->labels[cell];
    return (dg_stop){.exit = label > 0 ? label - 1 : INT64_MAX, .first_leg = -1, .cell = cell, .cells = DG_EMPTY_SPAN};
}

static dungeon_status find_stops(dg_graph *graph, int64_t enough, bool may_group) {
    dg_level *level = graph->level;
    dg_list gains = {0};
    int64_t total = 0;
    for (uint32_t cell = 0; cell < level->size; cell++) {
        if (!dg_is_gain(level, cell))
            continue;
        DG_TRY(dg_add_stop(level, &gains, cell));
        total = dg_sum(total, dg_value(level, cell));
    }
    graph->is_loose = !level->frame->rules.cap || (enough != DG_NO_WAY && dg_sum(enough, total) < level->most);
    graph->stops[graph->count++] = stop_at(level, level->start);
    for (int64_t i = 0; i < gains.count; i++) {
        uint32_t cell = ((const uint32_t *)gains.items)[i];
        if (level->stop_of[cell])
            continue;
        graph->stops[graph->count] = stop_at(level, cell);
        if (may_group && graph->is_loose)
            DG_TRY(dg_explore(level, (dg_quest){is_free_step, join, graph}, &cell, NULL));
        else
            join(level, cell, graph);
        graph->count++;
    }
    dg_drop(level, gains.items);
    return DUNGEON_OK;
}

dungeon_status dg_make_graph(dg_graph *graph, dg_level *level, int64_t enough, bool may_group) {
    const int64_t most_stops = level->gain_count + 1, stop_bytes = sizeof(dg_stop) + 24;
    *graph = (dg_graph){.level = level};
    DG_TRY(dg_check_fits(level, DG_CELL_BYTES + 4 + dg_divide_up(most_stops * stop_bytes, level->size)));
    level->stop_of = dg_reserve(level, level->size, sizeof *level->stop_of);
    level->is_open = dg_reserve(level, most_stops, sizeof *level->is_open);
    graph->stops = dg_reserve(level, most_stops, sizeof *graph->stops);
    graph->leg_to = dg_reserve(level, most_stops, sizeof *graph->leg_to);
    graph->frontier.loss = dg_reserve(level, most_stops, sizeof *graph->frontier.loss);
    if (!level->stop_of || !level->is_open || !graph->stops || !graph->leg_to || !graph->frontier.loss)
        return DUNGEON_NO_MEMORY;
    DG_TRY(find_stops(graph, enough, may_group));
    for (uint32_t stop = 0; stop < graph->count; stop++) {
        graph->frontier.loss[stop] = INT64_MAX;
        graph->leg_to[stop] = -1;
    }
    level->is_open[0] = true;
    level->labelled = (dg_span){0, level->size - 1};
    dg_reset_labels(level);
    return dg_add_stop(level, &graph->found, 0);
}

void dg_set_open(dg_graph *graph, uint32_t stop, bool is_open) {
    dg_level *level = graph->level;
    if (stop == 0 || level->is_open[stop] == is_open)
        return;
    dg_span waiting = level->labelled;
    level->is_open[stop] = is_open;
    level->labelled = graph->stops[stop].cells;
    dg_reset_labels(level);
    level->labelled = waiting;
}

static dungeon_status add_leg(dg_graph *graph, const dg_stop *from, uint32_t to, int64_t loss) {
    if (graph->leg_to[to] >= from->first_leg) {
        dg_leg *known = (dg_leg *)graph->legs.items + graph->leg_to[to];
        known->loss = dg_min(known->loss, loss);
        return DUNGEON_OK;
    }
    graph->leg_to[to] = graph->legs.count;
    dg_leg *leg = dg_extend(graph->level, &graph->legs, 1, sizeof *leg);
    if (!leg)
        return DUNGEON_NO_MEMORY;
    *leg = (dg_leg){loss, to};
    if (graph->stops[to].is_found)
        return DUNGEON_OK;
    graph->stops[to].is_found = true;
    return dg_add_stop(graph->level, &graph->found, to);
}

/* Other stops are shut, so a leg's loss is read off the cells beside its end. */
static dungeon_status read_legs(dg_graph *graph, uint32_t stop) {
    dg_level *level = graph->level;
    const dg_span span = level->labelled;
    const uint32_t *stop_of = level->stop_of;
    if (span.first > span.last)
        return DUNGEON_OK;
    for (uint32_t cell = span.first - level->width, last = span.last + level->width; cell <= last; cell++) {
        for (int direction = 0; stop_of[cell] && stop_of[cell] != stop && direction < 4; direction++) {
            int64_t label = level->labels[cell + level->steps[direction]];
            if (label > 0)
                DG_TRY(add_leg(graph, &graph->stops[stop], stop_of[cell], label - 1));
        }
    }
    return dg_count_work(level, (span.last - span.first + 2 * (int64_t)level->width) / 4);
}

dungeon_status dg_find_legs(dg_graph *graph, uint32_t stop) {
    dg_level *level = graph->level;
    dg_stop *from = &graph->stops[stop];
    if (from->first_leg >= 0)
        return DUNGEON_OK;
    from->first_leg = graph->legs.count;
    if (stop == 0 && level->stop_of[level->start]) {
        DG_TRY(add_leg(graph, from, level->stop_of[level->start], 0));
    } else {
        const int64_t most = dg_min(level->most, from->exit);
        dg_set_open(graph, stop, true);
        dg_seed(level, from->cell, most);
        DG_TRY(dg_spread(level, most, 0, false));
        DG_TRY(read_legs(graph, stop));
        dg_reset_labels(level);
        dg_set_open(graph, stop, false);
    }
    from->leg_count = graph->legs.count - from->first_leg;
    return DUNGEON_OK;
}

void dg_clear_frontier(dg_frontier *frontier) {
    for (int64_t i = 0; i < frontier->touched.count; i++)
        frontier->loss[((const uint32_t *)frontier->touched.items)[i]] = INT64_MAX;
    frontier->touched.count = frontier->heap.count = 0;
}

dungeon_status dg_offer_stop(dg_graph *graph, uint32_t stop, int64_t loss) {
    dg_frontier *frontier = &graph->frontier;
    if (frontier->loss[stop] == INT64_MAX)
        DG_TRY(dg_add_stop(graph->level, &frontier->touched, stop));
    frontier->loss[stop] = loss;
    if (!dg_extend(graph->level, &frontier->heap, 1, sizeof(dg_leg)))
        return DUNGEON_NO_MEMORY;
    dg_leg *heap = frontier->heap.items;
    int64_t at = frontier->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].loss > loss; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = (dg_leg){loss, stop};
    graph->level->progress.done++;
    return DUNGEON_OK;
}

bool dg_next_stop(dg_frontier *frontier, dg_leg *next) {
    dg_leg *heap = frontier->heap.items;
    while (frontier->heap.count > 0) {
        const int64_t count = --frontier->heap.count;
        *next = heap[0];
        int64_t at = 0;
        for (int64_t child = 1; child < count; at = child, child = 2 * child + 1) {
            child += heap[child + 1].loss < heap[child].loss && child + 1 < count;
            if (heap[child].loss >= heap[count].loss)
                break;
            heap[at] = heap[child];
        }
        heap[at] = heap[count];
        if (next->loss == frontier->loss[next->to])
            return true;
    }
    return false;
}

dungeon_status dg_reach(dg_graph *graph, uint32_t from, int64_t health, uint32_t until) {
    int64_t work = 0;
    graph->reached.count = 0;
    dg_clear_frontier(&graph->frontier);
    DG_TRY(dg_offer_stop(graph, from, 0));
    for (dg_leg next; dg_next_stop(&graph->frontier, &next);) {
        const dg_stop *stop = &graph->stops[next.to];
        if (next.to != from && !stop->is_taken) {
            dg_leg *reached = dg_extend(graph->level, &graph->reached, 1, sizeof *reached);
            if (!reached)
                return DUNGEON_NO_MEMORY;
            *reached = next;
            if (next.to == until)
                break;
            continue;
        }
        DG_TRY(dg_find_legs(graph, next.to));
        for (int64_t i = 0; i < stop->leg_count; i++) {
            const dg_leg leg = ((const dg_leg *)graph->legs.items)[stop->first_leg + i];
            if (leg.loss < dg_min(health, graph->frontier.loss[leg.to]) - next.loss)
                DG_TRY(dg_offer_stop(graph, leg.to, next.loss + leg.loss));
        }
        work += 1 + stop->leg_count / 8;
    }
    return dg_count_work(graph->level, work);
}

dungeon_status dg_plan_need(dg_graph *graph, const uint32_t *plan, int64_t length, int64_t *losses, int64_t *need) {
    const dg_level *level = graph->level;
    uint32_t at = 0;
    int64_t done = 0;
    for (; done < length; done++) {
        DG_TRY(dg_reach(graph, at, level->most, plan[done]));
        losses[done] = graph->frontier.loss[plan[done]];
        if (losses[done] == INT64_MAX)
            break;
        at = plan[done];
        graph->stops[at].is_taken = true;
    }
    *need = done == length ? dg_before(level, 1, -graph->stops[at].exit) : DG_NO_WAY;
    while (done-- > 0) {
        graph->stops[plan[done]].is_taken = false;
        *need = dg_before(level, dg_before(level, *need, graph->stops[plan[done]].gain), -losses[done]);
    }
    return DUNGEON_OK;
}
