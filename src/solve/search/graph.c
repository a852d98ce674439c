/* Allocates a graph, and indexes its edges. */
#include "solve/search/graph.h"
#include "os/os.h"

/* A label, the marks, and a share of the queue. */
enum { NODE_BYTES = 12 };

dungeon_status dg_check_fits(const dg_graph *graph, int64_t nodes, int64_t node_bytes) {
    const int64_t mebibytes = dg_divide_up(nodes, 1 << 20) * (NODE_BYTES + node_bytes);
    if (mebibytes > 64 && mebibytes > dg_memory_limit() >> 20)
        return dg_fail(graph->work.error, DUNGEON_NO_MEMORY,
                       "free movement needs %" PRId64 " MiB of memory for this input, and there are %" PRId64,
                       mebibytes, dg_memory_limit() >> 20);
    if (nodes >= UINT32_MAX)
        return dg_fail(graph->work.error, DUNGEON_NO_MEMORY, "free movement keeps at most 2^32 cells in memory");
    return DUNGEON_OK;
}

void *dg_reserve_to_fill(dg_graph *graph, int64_t count, size_t size) {
    void *block = dg_reserve_unset(&graph->work, count, size);
    if (block && !graph->work.options->allocator.allocate)
        dg_expect_to_fill(block, count * (int64_t)size);
    return block;
}

dungeon_status dg_open_graph(dg_graph *graph, int64_t size) {
    dg_work *work = &graph->work;
    DG_TRY(dg_check_fits(graph, size, 0));
    dg_set_cap(graph, graph->rules.cap);
    graph->size = (uint32_t)size;
    graph->labelled = DG_EMPTY_SPAN;
    DG_RESERVE_TO_FILL(graph, graph->labels, size);
    DG_RESERVE_TO_FILL(graph, graph->marks, size);
    DG_RESERVE(work, graph->queue, 1);
    DG_RESERVE(work, graph->arcs, 9);
    return DUNGEON_OK;
}

dungeon_status dg_add_edges(dg_graph *graph, const dungeon_graph *edges) {
    dg_work *work = &graph->work;
    const dungeon_type type = edges->index_type;
    const int64_t count = dg_entry_of(edges->offsets, type, graph->size);
    int64_t most_arcs = 0, *costs = NULL;
    int32_t *offsets, *sources;
    DG_TRY(dg_check_fits(graph, graph->size, 8 + count * 12 / graph->size));
    DG_RESERVE_TO_FILL(graph, offsets, (int64_t)graph->size + 1);
    memset(offsets, 0, graph->size * sizeof *offsets);
    DG_RESERVE_TO_FILL(graph, sources, count);
    if (edges->costs)
        DG_RESERVE_TO_FILL(graph, costs, count);
    for (int64_t edge = 0; edge < count; edge++)
        offsets[dg_entry_of(edges->targets, type, edge)]++;
    for (uint32_t node = 0; node < graph->size; node++) {
        most_arcs = dg_max(most_arcs, offsets[node]);
        offsets[node] += node ? offsets[node - 1] : 0;
    }
    offsets[graph->size] = (int32_t)count;
    for (int64_t node = graph->size, edge = count; node-- > 0;) {
        const int64_t first = dg_entry_of(edges->offsets, type, node);
        for (most_arcs = dg_max(most_arcs, edge - first); edge > first;) {
            const int32_t at = --offsets[dg_entry_of(edges->targets, type, --edge)];
            sources[at] = (int32_t)node;
            if (costs)
                costs[at] = dg_entry_of(edges->costs, edges->cost_type, edge);
        }
    }
    graph->edges[0] = *edges;
    graph->edges[1] = (dungeon_graph){graph->size, offsets, sources, DUNGEON_INT32, costs, DUNGEON_INT64, NULL};
    DG_RESERVE(work, graph->arcs, most_arcs + 9);
    DG_RESERVE_TO_FILL(graph, graph->parents, graph->size);
    return dg_count_work(work, count / 4);
}

dungeon_status dg_add_goal(dg_graph *graph, uint32_t node) {
    if (graph->marks[node] & (DG_WALL | DG_GOAL))
        return DUNGEON_OK;
    graph->marks[node] |= DG_GOAL;
    DG_APPEND(&graph->work, graph->goals, uint32_t, node);
    return DUNGEON_OK;
}

void dg_clear_marks(dg_graph *graph, dg_span span, int marks) {
    uint8_t *all = graph->marks;
    for (size_t node = span.first; node <= span.last; node++)
        all[node] &= (uint8_t)~marks;
}
