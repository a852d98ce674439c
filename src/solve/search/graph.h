/* What every search runs on: nodes, and the moves between them as arcs. A grid, a terrain or a network supplies the
 * arcs. The graph also keeps a label and some marks for each node. Every health here is shifted, as base/rules.h says.
 */
#ifndef DG_GRAPH_H
#define DG_GRAPH_H

#include "base/rules.h"
#include "base/view.h"
#include "solve/search/queue.h"

#define DG_NOWHERE UINT32_MAX

enum {
    DG_WALL = 1,
    DG_GOAL = 2,
    DG_CHARGER = 4,
    DG_FLAGGED = 8,  /* for any one search's own use; it clears the flag again */
    DG_SETTLED = 16, /* its label is final, so `find_arcs` may leave out the arcs to it */
    DG_SEEN = 16,    /* instead, the bits from here up say how dg_breadth_first came to the node */
};

/* `change` is what the move adds to health. Going backward, the move leads from `to`. */
typedef struct dg_arc {
    int64_t change;
    uint32_t to;
} dg_arc;

/* A run of nodes. It is empty if first > last. */
typedef struct dg_span {
    uint32_t first, last;
} dg_span;

#define DG_EMPTY_SPAN ((dg_span){UINT32_MAX, 0})

typedef struct dg_graph dg_graph;
struct dg_graph {
    dg_work work;
    dg_rules rules;
    int64_t cap; /* the rules' cap, or else INT64_MAX */
    uint32_t size, start;
    dg_list goals;
    bool passes_goals; /* the walk may go on from a goal */

    /* Stores the arcs out of a node, or into it, and returns how many. None leads to a wall. */
    int (*find_arcs)(const dg_graph *graph, uint32_t node, bool backward, dg_arc *arcs);
    /* A number from 0 that no move raises by less than it gains. That is what lets Dijkstra's search take gains. */
    int64_t (*potential)(const dg_graph *graph, uint32_t node);
    /* Asks for the memory that following a node's arcs will read. It may be NULL. */
    void (*prefetch)(const dg_graph *graph, uint32_t node);
    bool has_exact_potential; /* otherwise a few moves may break that rule, and a search cannot stop early */
    int key_shift;            /* each move costs at least 2 to this power more than the potential accounts for */

    int step_count;
    uint32_t steps[8];      /* on a grid, what each step adds to a node; they wrap */
    dungeon_graph edges[2]; /* other moves, forward and backward; `offsets` is NULL if there are none */

    int64_t *labels;
    uint8_t *marks;
    uint32_t *parents; /* for dg_breadth_first, where there are edges */
    dg_span labelled;  /* since the labels were last reset */
    dg_queue *queue;
    dg_arc *arcs; /* room for the arcs of any one node */
};

/* Refuses at once what cannot fit, since past the system's limit an allocation may succeed and the process be killed.
 */
dungeon_status dg_check_fits(const dg_graph *graph, int64_t nodes, int64_t node_bytes);

/* An unset block, for an array that is written whole and then read at random. Huge pages make both faster. */
void *dg_reserve_to_fill(dg_graph *graph, int64_t count, size_t size);
#define DG_RESERVE_TO_FILL(graph, pointer, count)                                                                      \
    do {                                                                                                               \
        (pointer) = dg_reserve_to_fill(graph, count, sizeof *(pointer));                                               \
        if (!(pointer))                                                                                                \
            return DUNGEON_NO_MEMORY;                                                                                  \
    } while (0)

/* Allocates the labels, the marks and the queue, and leaves the first two unset. */
dungeon_status dg_open_graph(dg_graph *graph, int64_t size);

/* Borrows edges whose indices are all in range, and indexes them backward too. Their costs may be NULL. */
dungeon_status dg_add_edges(dg_graph *graph, const dungeon_graph *edges);

dungeon_status dg_add_goal(dg_graph *graph, uint32_t node);

DG_INLINE int64_t dg_entry_of(const void *array, dungeon_type type, int64_t index) {
    return dg_load((const char *)array + index * type, type);
}

/* Adds a node's edges to `arcs`, and returns their new count. An edge back to the node itself is no move. */
DG_INLINE int dg_edge_arcs(const dg_graph *graph, uint32_t node, bool backward, dg_arc *arcs, int count) {
    const dungeon_graph edges = graph->edges[backward];
    const int64_t end = dg_entry_of(edges.offsets, edges.index_type, (int64_t)node + 1);
    for (int64_t edge = dg_entry_of(edges.offsets, edges.index_type, node); edge < end; edge++) {
        const uint32_t to = (uint32_t)dg_entry_of(edges.targets, edges.index_type, edge);
        arcs[count] = (dg_arc){edges.costs ? -dg_entry_of(edges.costs, edges.cost_type, edge) : 0, to};
        count += to != node && !(graph->marks[to] & DG_WALL);
    }
    return count;
}

DG_INLINE void dg_set_cap(dg_graph *graph, int64_t cap) {
    graph->rules.cap = cap;
    graph->cap = cap ? cap : INT64_MAX;
}

DG_INLINE void dg_widen(dg_span *span, uint32_t node) {
    span->first = node < span->first ? node : span->first;
    span->last = node > span->last ? node : span->last;
}

void dg_clear_marks(dg_graph *graph, dg_span span, int marks);

DG_INLINE dg_span dg_all_nodes(const dg_graph *graph) {
    return (dg_span){0, graph->size - 1};
}

/* Of numbers from 0; INT64_MAX stands for that or more. */
DG_INLINE int64_t dg_sum(int64_t a, int64_t b) {
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

/* Health after a change, for a knight who is alive. */
DG_INLINE int64_t dg_after(const dg_graph *graph, int64_t health, int64_t change) {
    return change > 0 ? dg_min(dg_sum(health, change), graph->cap) : health + change;
}

/* The need before a change, from the need after it; DG_NO_WAY past the cap. */
DG_INLINE int64_t dg_before(const dg_graph *graph, int64_t need, int64_t change) {
    bool unused = false;
    return dg_need(&(dg_rules){.cap = graph->cap}, need, change, &unused);
}

#endif
