/* A loss belongs to a cell and not to a move, so the first label that a cell gets is its last. Each cell is therefore
 * queued once, and its loss can be kept in the label's place until then. */
#include "solve/search/dijkstra.h"

void dg_reset_labels(dg_grid *grid, dg_span span) {
    const dg_view cells = grid->cells;
    const uint8_t *marks = grid->graph.marks;
    int64_t *labels = grid->graph.labels;
    const bool has_free_monsters = grid->stop_of && grid->counts.monsters;
    for (uint32_t cell = (uint32_t)dg_max(span.first, 1); cell <= span.last;) {
        const dungeon_cell place = dg_place(grid, cell);
        const uint32_t last = (uint32_t)dg_min(span.last, cell - place.col + grid->width - 1);
        for (int64_t col = place.col; cell <= last; cell++, col++) {
            labels[cell] = marks[cell] & DG_WALL ? DG_NO_WAY : dg_unreached(dg_cell(&cells, place.row, col));
            if (has_free_monsters && labels[cell] < -1 && dg_words_of(grid, cell)->loses_once)
                labels[cell] = -1;
        }
    }
    grid->graph.work.progress.done += span.first > span.last ? 0 : (span.last - span.first) / 8;
    grid->graph.labelled = DG_EMPTY_SPAN;
}

static uint64_t key_of(const void *labels, uint32_t cell) {
    return (uint64_t)((const int64_t *)labels)[cell];
}

dungeon_status dg_seed(dg_grid *grid, uint32_t cell, int64_t most) {
    dg_graph *graph = &grid->graph;
    int64_t *label = &graph->labels[cell];
    if (*label >= 0 || ~*label >= most)
        return DUNGEON_OK;
    *label = 1 + ~*label;
    dg_widen(&graph->labelled, cell);
    DG_TRY(dg_expect_pushes(&graph->work, graph->queue, 1));
    dg_push(graph->queue, cell, (uint64_t)*label);
    return DUNGEON_OK;
}

enum { BATCH = 256, WORK_AT_ONCE = 1 << 14, MOST_ARCS = 4096 + 9 };

/* Takes cells off a list, and stores their neighbours that are yet to be reached. That is a coin toss, so there is no
 * branch on it. A `step_count` of 0 asks the graph for the arcs. */
DG_INLINE size_t gather(dg_grid *grid, uint32_t *list, int step_count, bool forward, uint32_t *found) {
    dg_graph *graph = &grid->graph;
    const int64_t *labels = graph->labels;
    const size_t width = grid->width;
    size_t count = 0;
    do {
        const size_t cell = dg_take_node(graph->queue, list);
        const size_t beside[8] = {cell + 1,         cell + width,     cell - 1,         cell - width,
                                  cell + width + 1, cell + width - 1, cell - width - 1, cell - width + 1};
        const int arc_count = step_count ? step_count : graph->find_arcs(graph, (uint32_t)cell, !forward, graph->arcs);
        for (int i = 0; i < arc_count; i++) {
            found[count] = step_count ? (uint32_t)beside[i] : graph->arcs[i].to;
            count += labels[found[count]] < 0;
        }
    } while (*list && count < BATCH);
    return count;
}

DG_INLINE dungeon_status search(dg_grid *grid, dg_spread spread, int step_count, bool has_stops) {
    dg_graph *graph = &grid->graph;
    dg_queue *queue = graph->queue;
    int64_t *labels = graph->labels, work = 0;
    const size_t width = grid->width;
    dg_span labelled = graph->labelled;
    for (uint32_t list = 0; list || (list = dg_pop_list(queue)) != 0;) {
        const uint64_t key = queue->key, room = (uint64_t)spread.most - key;
        if (dg_is_lower(labels[spread.until], (int64_t)key))
            break;
        uint32_t found[BATCH + MOST_ARCS];
        const size_t count = gather(grid, &list, step_count, spread.forward, found);
        DG_TRY(dg_expect_pushes(&graph->work, queue, (int64_t)count));
        for (size_t i = 0; i < count; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): gather stores each one that it counts
            int64_t *label = labels + found[i];
            const uint64_t loss = ~(uint64_t)*label; /* past any room, if it has just been labelled */
            if (loss > room)
                continue;
            *label = (int64_t)(key + loss);
            dg_prefetch(label - width);
            dg_prefetch(label + width);
            dg_widen(&labelled, found[i]);
            if (has_stops && !grid->is_open[grid->stop_of[found[i]]])
                DG_APPEND(&graph->work, *spread.touched, uint32_t, found[i]);
            else
                dg_push(queue, found[i], key + loss);
        }
        work += (int64_t)count;
        if (work >= WORK_AT_ONCE) {
            DG_TRY(dg_count_work(&graph->work, work));
            work = 0;
        }
    }
    graph->labelled = labelled;
    dg_clear_queue(queue);
    return dg_count_work(&graph->work, work);
}

dungeon_status dg_dijkstra(dg_grid *grid, dg_spread spread) {
    dg_graph *graph = &grid->graph;
    graph->queue->key_of = key_of;
    graph->queue->context = graph->labels;
    if (spread.touched)
        spread.touched->count = 0;
    const dungeon_options *options = graph->work.options;
    if (graph->edges[0].offsets || !options->moves || (graph->step_count == 8 && options->no_corner_cutting))
        return search(grid, spread, 0, spread.touched != NULL);
    if (graph->step_count == 8)
        return search(grid, spread, 8, spread.touched != NULL);
    return spread.touched ? search(grid, spread, 4, true) : search(grid, spread, 4, false);
}

dungeon_status dg_dijkstra_from_goals(dg_grid *grid, dg_spread spread) {
    for (int64_t i = 0; i < grid->graph.goals.count; i++) {
        const uint32_t goal = DG_ITEM(grid->graph.goals, uint32_t, i);
        if (!spread.touched || grid->is_open[grid->stop_of[goal]])
            DG_TRY(dg_seed(grid, goal, spread.most));
    }
    return dg_dijkstra(grid, spread);
}

int dg_keep_cheapest(const dg_graph *graph, const dg_walk *walk, uint32_t cell, dg_arc *arcs, int count) {
    const dg_grid *grid = (const dg_grid *)graph;
    int64_t lowest = INT64_MAX;
    int kept = 0;
    (void)walk, (void)cell;
    for (int i = 0; i < count; i++) {
        const int64_t label = graph->labels[arcs[i].to];
        if (label <= 0 || label > lowest || (grid->stop_of && !grid->is_open[grid->stop_of[arcs[i].to]]))
            continue;
        kept = label < lowest ? 0 : kept;
        lowest = label;
        arcs[kept++] = arcs[i];
    }
    return kept;
}

dungeon_status dg_cheapest_route(dg_grid *grid, dg_list *route) {
    uint32_t at = grid->graph.start;
    route->count = 0;
    DG_APPEND(&grid->graph.work, *route, uint32_t, at);
    return dg_breadth_first(&grid->graph, (dg_walk){.keep = dg_keep_cheapest, .end_marks = DG_GOAL}, &at, route);
}
