/* Bellman-Ford from every node at once, with Tarjan's subtree disassembly. When a node's gain rises, those that were
 * worked out from it are dropped from the tree until the news reaches them. That saves most passes, and a loop shows as
 * soon as it closes, so the time does not depend on how large the numbers are. */
#include "solve/search/potential.h"

enum { FORESIGHT = 16 };

/* The tree is a ring of nodes in preorder. A depth of 0 is a node that has been dropped, or the root. */
typedef struct place {
    uint32_t next, previous, depth;
} place;

static void link_nodes(place *tree, uint32_t first, uint32_t second) {
    tree[first].next = second;
    tree[second].previous = first;
}

/* Moves `node` under `parent`, without its subtree. Returns false if `parent` is in that subtree. */
static bool rehang(place *tree, uint32_t node, uint32_t parent) {
    const uint32_t depth = tree[node].depth;
    if (depth) {
        uint32_t after = tree[node].next;
        for (; tree[after].depth > depth; after = tree[after].next) {
            if (after == parent)
                return false;
            tree[after].depth = 0;
        }
        link_nodes(tree, tree[node].previous, after);
    }
    tree[node].depth = tree[parent].depth + 1;
    link_nodes(tree, node, tree[parent].next);
    link_nodes(tree, parent, node);
    return true;
}

static dungeon_status list_loop(dg_graph *graph, uint32_t first, uint32_t last, dg_list *loop) {
    int64_t count = 1;
    for (uint32_t node = last; node != first; node = graph->parents[node])
        count++;
    DG_TRY(dg_make_room(&graph->work, loop, count, sizeof first));
    loop->count = count;
    for (uint32_t node = last; count > 0; node = count ? graph->parents[node] : node)
        DG_ITEM(*loop, uint32_t, --count) = node;
    return DUNGEON_OK;
}

/* Most of the time goes in waiting for memory. Each of these loads needs the one before, so they are asked for in turn
 * as a node comes nearer to the head of the ring. */
DG_INLINE void prefetch(const dg_graph *graph, const uint32_t *coming, const place *tree, const int64_t *gains) {
    const dungeon_graph *edges = graph->edges;
    const dungeon_type type = edges->index_type;
    dg_prefetch((const char *)edges->offsets + (size_t)coming[FORESIGHT] * type);
    dg_prefetch(&tree[coming[FORESIGHT]]);
    dg_prefetch(&gains[coming[FORESIGHT]]);
    int64_t edge = dg_entry_of(edges->offsets, type, coming[FORESIGHT / 2]);
    dg_prefetch((const char *)edges->targets + edge * type);
    dg_prefetch((const char *)edges->costs + edge * edges->cost_type);
    const int64_t node = coming[FORESIGHT / 4],
                  end = tree[node].depth ? dg_entry_of(edges->offsets, type, node + 1) : 0;
    for (edge = dg_entry_of(edges->offsets, type, node); edge < end; edge++) {
        dg_prefetch(&gains[dg_entry_of(edges->targets, type, edge)]);
        dg_prefetch(&tree[dg_entry_of(edges->targets, type, edge)]);
    }
}

dungeon_status dg_find_potential(dg_graph *graph, int64_t *gains, dg_list *loop) {
    const uint32_t size = graph->size;
    const int skipped = graph->passes_goals ? DG_WALL : DG_WALL | DG_GOAL;
    place *tree;
    uint32_t *waiting; /* a ring, with DG_FLAGGED on the nodes in it */
    DG_RESERVE_TO_FILL(graph, tree, (int64_t)size + 1);
    DG_RESERVE_TO_FILL(graph, waiting, size);
    for (uint32_t node = 0; node < size; node++) {
        tree[node] = (place){node + 1, node ? node - 1 : size, 1};
        waiting[node] = node;
        graph->marks[node] |= DG_FLAGGED;
        gains[node] = 0;
    }
    tree[size] = (place){0, size - 1, 0};
    for (uint32_t first = 0, count = size; count > 0 && !loop->count;
         first = first + 1 < size ? first + 1 : 0, count--) {
        const uint32_t node = waiting[first];
        if (size - first > FORESIGHT)
            prefetch(graph, waiting + first, tree, gains);
        graph->marks[node] ^= DG_FLAGGED;
        if (!tree[node].depth || graph->marks[node] & skipped)
            continue;
        const int arc_count = dg_edge_arcs(graph, node, false, graph->arcs, 0);
        for (int i = 0; i < arc_count && !loop->count; i++) {
            const dg_arc arc = graph->arcs[i];
            if (arc.change > 0 && gains[node] >= INT64_MAX - arc.change)
                return dg_fail(graph->work.error, DUNGEON_TOO_LARGE,
                               "too large: the gains on a path add up to 2^63 - 1 or more");
            if (gains[node] + arc.change <= gains[arc.to])
                continue;
            if (!rehang(tree, arc.to, node))
                DG_TRY(list_loop(graph, arc.to, node, loop));
            gains[arc.to] = gains[node] + arc.change;
            graph->parents[arc.to] = node;
            if (!(graph->marks[arc.to] & DG_FLAGGED))
                waiting[((uint64_t)first + count++) % size] = arc.to;
            graph->marks[arc.to] |= DG_FLAGGED;
        }
        DG_TRY(dg_count_work(&graph->work, 1));
    }
    dg_clear_marks(graph, dg_all_nodes(graph), DG_FLAGGED);
    dg_drop(&graph->work, waiting);
    dg_drop(&graph->work, tree);
    return DUNGEON_OK;
}
