/* Going forward, what the knight lacks to the cap obeys the same rule as a need does going backward, so one search
 * serves both. A node's key is its label adjusted by the graph's potential. A node whose label falls is queued again,
 * so the labels are right even where the potential is not.
 *
 * A charger's label drops to 1 once it has any. Keys must not fall, so that waits for the next round of the search. */
#include "solve/search/label.h"
#include "solve/search/breadth_first.h"

typedef struct search {
    dg_graph *graph;
    bool backward;
    uint32_t until;
    bool ends_at_goal; /* it stops at the first goal that it reaches, and stores that in `until` */
    dg_list chargers;
    bool is_clipped;   /* some gain did not fit under the cap */
    int64_t highest;   /* of the labels that fit */
    int64_t lost_gain; /* what labels past 2^63 - 1 were not lowered by */
} search;

DG_INLINE uint64_t key_for(const search *run, int64_t label, int64_t potential) {
    return ((uint64_t)label + (uint64_t)(run->backward ? INT64_MAX - potential : potential)) >> run->graph->key_shift;
}

static uint64_t key_of(const void *context, uint32_t node) {
    const dg_graph *graph = ((const search *)context)->graph;
    return key_for(context, graph->labels[node], graph->potential(graph, node));
}

/* DG_FLAGGED says that a node's label has fallen since its arcs were last followed. */
DG_INLINE dungeon_status set_label(search *run, uint32_t node, int64_t label) {
    dg_graph *graph = run->graph;
    const int64_t old = graph->labels[node], potential = graph->potential(graph, node);
    const uint64_t key = key_for(run, label, potential);
    if (graph->marks[node] & DG_CHARGER && old == DG_NO_WAY)
        DG_APPEND(&graph->work, run->chargers, uint32_t, node);
    graph->labels[node] = label;
    if (graph->marks[node] & DG_FLAGGED && key == key_for(run, old, potential))
        return DUNGEON_OK;
    graph->marks[node] |= DG_FLAGGED;
    dg_widen(&graph->labelled, node);
    DG_TRY(dg_expect_pushes(&graph->work, graph->queue, 1));
    dg_push(graph->queue, node, key);
    return DUNGEON_OK;
}

static dungeon_status follow_arcs(search *run, uint32_t node) {
    dg_graph *graph = run->graph;
    const int64_t label = graph->labels[node], *labels = graph->labels;
    const int64_t too_high = graph->rules.cap || !run->backward ? DG_NO_WAY : DG_PAST_64_BITS;
    const uint64_t cap = (uint64_t)graph->cap;
    dg_arc *arcs = graph->arcs;
    const int count = graph->find_arcs(graph, node, run->backward, arcs);
    int lower = 0;
    bool is_clipped = false;
    run->highest = dg_max(run->highest, label);
    for (int i = 0; label == DG_PAST_64_BITS && i < count; i++) {
        run->lost_gain = dg_sum(run->lost_gain, dg_max(arcs[i].change, 0));
        arcs[i].change = INT64_MIN;
    }
    /* Which arcs lower a label is a coin toss, so they are sorted out without a branch. */
    for (int64_t i = 0, spare = label == DG_PAST_64_BITS ? 0 : label - 1; i < count; i++) {
        const dg_arc arc = arcs[i];
        const uint64_t need = (uint64_t)dg_max(spare, arc.change) - (uint64_t)arc.change + 1;
        const int64_t offer = need - 1 >= cap ? too_high : (int64_t)need;
        is_clipped |= arc.change > spare;
        arcs[lower] = (dg_arc){offer, arc.to};
        lower += dg_is_lower(offer, labels[arc.to]);
    }
    run->is_clipped |= is_clipped;
    for (int i = 0; i < lower; i++)
        if (dg_is_lower(arcs[i].change, labels[arcs[i].to]))
            DG_TRY(set_label(run, arcs[i].to, arcs[i].change));
    return DUNGEON_OK;
}

static dungeon_status empty_queue(search *run, bool may_stop_early) {
    dg_graph *graph = run->graph;
    dg_queue *queue = graph->queue;
    const uint8_t on_taking = graph->has_exact_potential ? DG_FLAGGED | DG_SETTLED : DG_FLAGGED;
    int64_t work = 0;
    for (uint32_t list = 0; list || (list = dg_pop_list(queue)) != 0;) {
        const uint32_t node = dg_take_node(queue, &list);
        if (list && graph->prefetch)
            graph->prefetch(graph, DG_ITEM(queue->entries, dg_entry, list).node);
        if (!(graph->marks[node] & DG_FLAGGED))
            continue;
        graph->marks[node] = (graph->marks[node] | on_taking) ^ DG_FLAGGED;
        if (!run->backward && graph->marks[node] & DG_GOAL && !graph->passes_goals) {
            run->until = node;
            if (run->ends_at_goal)
                break;
            continue;
        }
        DG_TRY(follow_arcs(run, node));
        if (++work % 256)
            continue;
        DG_TRY(dg_count_work(&graph->work, 2 * 256));
        if (may_stop_early && graph->labels[run->until] > 0 && queue->key > key_of(run, run->until))
            break;
    }
    dg_clear_queue(queue);
    dg_clear_marks(graph, graph->labelled, DG_FLAGGED | DG_SETTLED);
    return dg_count_work(&graph->work, work % 256 * 2);
}

static search start_search(dg_graph *graph, bool backward, dg_span labelled) {
    if (labelled.first <= labelled.last)
        memset(graph->labels + labelled.first, 0, ((size_t)labelled.last - labelled.first + 1) * sizeof(int64_t));
    graph->labelled = DG_EMPTY_SPAN;
    graph->queue->key_of = key_of;
    return (search){.graph = graph, .backward = backward, .until = DG_NOWHERE};
}

static dungeon_status run_rounds(search *run, bool may_stop_early) {
    dg_graph *graph = run->graph;
    graph->queue->context = run;
    DG_TRY(empty_queue(run, may_stop_early));
    for (int64_t next = 0; next < run->chargers.count; next++) {
        const int64_t end = run->chargers.count;
        DG_APPEND(&graph->work, run->chargers, uint32_t, DG_NOWHERE);
        graph->labelled = DG_EMPTY_SPAN;
        for (; next < end; next++)
            DG_TRY(set_label(run, DG_ITEM(run->chargers, uint32_t, next), 1));
        DG_TRY(empty_queue(run, false));
    }
    graph->labelled = dg_all_nodes(graph);
    return DUNGEON_OK;
}

dungeon_status dg_label_needs(dg_graph *graph, uint32_t until, dg_labels *found) {
    search run = start_search(graph, true, dg_all_nodes(graph));
    int any_marks = 0;
    for (uint32_t node = 0; node < graph->size; node++)
        any_marks |= graph->marks[node];
    for (int64_t i = 0; i < graph->goals.count; i++)
        DG_TRY(set_label(&run, DG_ITEM(graph->goals, uint32_t, i), 1));
    run.until = until;
    DG_TRY(run_rounds(&run, until != DG_NOWHERE && graph->has_exact_potential && !(any_marks & DG_CHARGER)));
    dg_drop(&graph->work, found->chargers.items);
    *found = (dg_labels){run.chargers, run.lost_gain > 0 && dg_sum(run.highest, run.lost_gain) == INT64_MAX};
    return DUNGEON_OK;
}

dungeon_status dg_label_health(dg_graph *graph, int64_t health) {
    search run = start_search(graph, false, dg_all_nodes(graph));
    if (health > 0 && !(graph->marks[graph->start] & DG_WALL))
        DG_TRY(set_label(&run, graph->start, graph->cap - dg_min(health, graph->cap) + 1));
    DG_TRY(run_rounds(&run, false));
    if (!graph->rules.cap && (run.is_clipped || run.chargers.count))
        return dg_endless_health(graph->work.options, graph->work.error);
    for (uint32_t node = 0; node < graph->size; node++)
        graph->labels[node] = graph->labels[node] ? graph->cap - graph->labels[node] + 1 : 0;
    return DUNGEON_OK;
}

/* Keeps the arcs that could have given the node its label. */
static int keep_tight(const dg_graph *graph, const dg_walk *walk, uint32_t node, dg_arc *arcs, int count) {
    int kept = 0;
    (void)walk;
    for (int i = 0; i < count; i++) {
        const int64_t label = dg_before(graph, dg_max(graph->labels[arcs[i].to], DG_NO_WAY), arcs[i].change);
        if (label != DG_NO_WAY && label <= graph->labels[node])
            arcs[kept++] = arcs[i];
    }
    return kept;
}

static bool is_origin(dg_graph *graph, const dg_walk *walk, uint32_t node) {
    (void)graph;
    return node == *(const uint32_t *)walk->context;
}

static bool is_goal_or_charges(dg_graph *graph, const dg_walk *walk, uint32_t node) {
    (void)walk;
    return graph->marks[node] & (DG_GOAL | DG_CHARGER) && graph->labels[node] == 1;
}

/* From a charger to the nearest node that is marked as a goal. */
static dungeon_status add_hop(dg_graph *graph, uint32_t *at, dg_list *route) {
    search run = start_search(graph, false, graph->labelled);
    run.ends_at_goal = true;
    graph->queue->context = &run;
    DG_TRY(set_label(&run, *at, 1));
    DG_TRY(empty_queue(&run, false));
    dg_drop(&graph->work, run.chargers.items);
    if (run.until == DG_NOWHERE)
        return dg_fail(graph->work.error, DUNGEON_TOO_LARGE,
                       "too large: the route loses more than 2^63 - 1 health; the answer alone can still be had");
    uint32_t origin = *at;
    *at = run.until;
    return dg_breadth_first(graph, (dg_walk){keep_tight, is_origin, 0, true, &origin}, &run.until, route);
}

static dungeon_status find_route(dg_graph *graph, const dg_labels *found, dg_list *route) {
    const uint32_t *chargers = found->chargers.items;
    uint32_t at = graph->start;
    DG_APPEND(&graph->work, *route, uint32_t, at);
    DG_TRY(dg_breadth_first(graph, (dg_walk){.keep = keep_tight, .is_end = is_goal_or_charges}, &at, route));
    if (graph->marks[at] & DG_GOAL)
        return DUNGEON_OK;
    /* From each charger, those of earlier rounds stand in as goals. */
    for (int64_t i = 0; i < found->chargers.count; i++)
        if (chargers[i] != DG_NOWHERE)
            graph->marks[chargers[i]] |= DG_GOAL;
    for (int64_t left = found->chargers.count; graph->marks[at] & DG_CHARGER;) {
        for (; left > 0 && (chargers[left - 1] != DG_NOWHERE || graph->marks[at] & DG_GOAL); left--)
            if (chargers[left - 1] != DG_NOWHERE)
                graph->marks[chargers[left - 1]] ^= DG_GOAL;
        DG_TRY(add_hop(graph, &at, route));
    }
    for (int64_t i = 0; i < found->chargers.count; i++)
        if (chargers[i] != DG_NOWHERE)
            graph->marks[chargers[i]] &= (uint8_t)~DG_GOAL;
    for (int64_t i = 0; i < route->count; i++)
        route->count = graph->marks[DG_ITEM(*route, uint32_t, i)] & DG_GOAL ? i + 1 : route->count;
    return DUNGEON_OK;
}

dungeon_status dg_least_cap(int64_t least, dg_attempt *attempt, void *context, int64_t *cap) {
    int64_t too_low = least - 1;
    bool gets_through = false;
    for (*cap = DG_NO_WAY; too_low < INT64_MAX && *cap != too_low + 1;) {
        const int64_t doubled = too_low < least ? least : dg_sum(too_low, too_low);
        const int64_t next = *cap ? too_low + (*cap - too_low) / 2 : doubled;
        DG_TRY(attempt(context, next, &gets_through));
        *(gets_through ? cap : &too_low) = next;
    }
    return *cap && !gets_through ? attempt(context, *cap, &gets_through) : DUNGEON_OK;
}

typedef struct question {
    dg_graph *graph;
    int64_t start_change, need;
    dungeon_status (*find_chargers)(dg_graph *graph);
    dg_labels found;
} question;

static dungeon_status try_cap(void *context, int64_t cap, bool *gets_through) {
    question *ask = context;
    dg_graph *graph = ask->graph;
    dg_set_cap(graph, cap);
    if (ask->find_chargers)
        DG_TRY(ask->find_chargers(graph));
    DG_TRY(dg_label_needs(graph, graph->start, &ask->found));
    ask->need = dg_before(graph, dg_max(graph->labels[graph->start], DG_NO_WAY), ask->start_change);
    *gets_through = ask->need != DG_NO_WAY;
    return ask->found.is_in_doubt && ask->need > 1 ? dg_too_large(graph->work.options, graph->work.error) : DUNGEON_OK;
}

dungeon_status dg_solve_by_labels(dg_graph *graph, int64_t start_change,
                                  dungeon_status (*find_chargers)(dg_graph *graph), int64_t *answer, dg_list *route) {
    question ask = {.graph = graph, .start_change = start_change, .find_chargers = find_chargers};
    bool gets_through;
    DG_TRY(try_cap(&ask, graph->rules.cap, &gets_through));
    *answer = ask.need;
    if (gets_through && graph->work.options->full_start)
        DG_TRY(dg_least_cap(ask.need, try_cap, &ask, answer));
    return route && *answer ? find_route(graph, &ask.found, route) : DUNGEON_OK;
}
