/* On a grid, a node's marks have room for the step that reached it, so no memory is spent on the way back. */
#include "solve/search/breadth_first.h"

dungeon_status dg_expect_moves(dg_graph *graph, dg_list *route, int64_t count) {
    /* The list has the start too. */
    const int64_t moves = dg_sum(dg_max(route->count - 1, 0), count);
    if (moves <= DUNGEON_MAX_MOVES)
        return dg_make_room(&graph->work, route, count, sizeof(uint32_t));
    return dg_fail(graph->work.error, DUNGEON_TOO_LARGE,
                   "the route is too long to write: it has at least %" PRId64
                   " moves, and the limit is %d; the answer alone can still be had",
                   moves, DUNGEON_MAX_MOVES);
}

static void set_parent(dg_graph *graph, uint32_t node, uint32_t parent) {
    int way = 1;
    if (graph->parents)
        graph->parents[node] = parent;
    while (!graph->parents && parent + graph->steps[way - 1] != node)
        way++;
    graph->marks[node] |= (uint8_t)(DG_SEEN * way);
}

static uint32_t parent_of(const dg_graph *graph, uint32_t node) {
    return graph->parents ? graph->parents[node] : node - graph->steps[graph->marks[node] / DG_SEEN - 1];
}

static dungeon_status add_moves(dg_graph *graph, bool backward, uint32_t from, uint32_t end, dg_list *route) {
    int64_t length = 0;
    for (uint32_t node = end; node != from; node = parent_of(graph, node))
        length++;
    DG_TRY(dg_expect_moves(graph, route, length));
    uint32_t *nodes = (uint32_t *)route->items + route->count;
    route->count += length;
    for (int64_t i = 0; i < length; i++, end = parent_of(graph, end))
        nodes[backward ? i : length - 1 - i] = backward ? parent_of(graph, end) : end;
    return DUNGEON_OK;
}

typedef struct move {
    uint32_t from, to;
} move;

static dungeon_status enter(dg_graph *graph, move step, dg_span *seen) {
    if (graph->marks[step.to] >= DG_SEEN)
        return DUNGEON_OK;
    set_parent(graph, step.to, step.from);
    dg_widen(seen, step.to);
    DG_TRY(dg_expect_pushes(&graph->work, graph->queue, 1));
    dg_push(graph->queue, step.to, 0);
    return DUNGEON_OK;
}

static bool is_straight(const dg_graph *graph, move step) {
    const uint32_t distance = step.to > step.from ? step.to - step.from : step.from - step.to;
    return graph->step_count < 8 || distance == 1 || distance == graph->steps[1];
}

dungeon_status dg_breadth_first(dg_graph *graph, dg_walk walk, uint32_t *at, dg_list *route) {
    const uint32_t from = *at;
    dg_queue *queue = graph->queue;
    dg_span seen = {from, from};
    dg_list diagonals = {0}; /* they wait for all straight moves of the same distance, or routes would zigzag */
    *at = DG_NOWHERE;
    DG_TRY(dg_expect_pushes(&graph->work, queue, 1));
    if (!(graph->marks[from] & DG_WALL))
        dg_push(queue, from, 0);
    graph->marks[from] |= DG_SEEN;
    /* All keys are 0: the list that is being taken has one distance, and the one that is being filled the next. */
    for (uint32_t list = 0; list || (list = dg_pop_list(queue)) != 0;) {
        const uint32_t node = dg_take_node(queue, &list);
        if (walk.is_end ? walk.is_end(graph, &walk, node) : graph->marks[node] & walk.end_marks) {
            *at = node;
            break;
        }
        int count = graph->find_arcs(graph, node, walk.backward, graph->arcs);
        count = walk.keep ? walk.keep(graph, &walk, node, graph->arcs, count) : count;
        for (int i = 0; i < count; i++) {
            const move step = {node, graph->arcs[i].to};
            if (is_straight(graph, step))
                DG_TRY(enter(graph, step, &seen));
            else if (graph->marks[step.to] < DG_SEEN)
                DG_APPEND(&graph->work, diagonals, move, step.from, step.to);
        }
        while (!list && diagonals.count > 0)
            DG_TRY(enter(graph, DG_ITEM(diagonals, move, --diagonals.count), &seen));
        DG_TRY(dg_count_work(&graph->work, 1 + count / 16));
    }
    dg_drop(&graph->work, diagonals.items);
    dg_clear_queue(queue);
    if (route && *at != DG_NOWHERE)
        DG_TRY(add_moves(graph, walk.backward, from, *at, route));
    dg_clear_marks(graph, seen, -DG_SEEN);
    return DUNGEON_OK;
}

static bool flag(dg_graph *graph, const dg_walk *walk, uint32_t node) {
    (void)walk;
    graph->marks[node] |= DG_FLAGGED;
    return false;
}

dungeon_status dg_flag_reachable(dg_graph *graph, dg_walk walk, uint32_t from) {
    walk.is_end = flag;
    return dg_breadth_first(graph, walk, &from, NULL);
}
