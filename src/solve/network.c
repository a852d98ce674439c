/* The public calls on networks. Their edges are the graph's arcs as they are. */
#include "solve/replay.h"
#include "solve/search/breadth_first.h"
#include "solve/search/label.h"
#include "solve/search/potential.h"

#include "base/frame.h"

#include <stdio.h>

enum { NAMED_IN_LOOP = 12 };

typedef struct network {
    dg_graph graph; /* first, so that the graph's functions can find the network */
    const dungeon_graph *edges;
    dungeon_options options;
    int64_t *gains;
} network;

typedef struct node_name {
    char text[64];
} node_name;

static node_name name_of(const dungeon_graph *edges, int64_t node) {
    node_name name;
    if (edges->names)
        snprintf(name.text, sizeof name.text, "'%.60s'", edges->names[node]);
    else
        snprintf(name.text, sizeof name.text, "%" PRId64, node);
    return name;
}

static bool is_type(dungeon_type type) {
    return type == DUNGEON_INT8 || type == DUNGEON_INT16 || type == DUNGEON_INT32 || type == DUNGEON_INT64;
}

static dungeon_status check_node(const network *net, const char *what, int64_t node) {
    if (node >= 0 && node < net->edges->node_count)
        return DUNGEON_OK;
    return dg_fail(net->graph.work.error, DUNGEON_BAD_ARGUMENT,
                   "%s is node %" PRId64 ", but the nodes run from 0 to %" PRId64, what, node,
                   net->edges->node_count - 1);
}

static int64_t first_edge(const dungeon_graph *edges, int64_t node) {
    return dg_entry_of(edges->offsets, edges->index_type, node);
}

static dungeon_status check_edges(const network *net) {
    const dungeon_graph *edges = net->edges;
    dungeon_error *error = net->graph.work.error;
    if (!edges || !edges->offsets || edges->node_count < 1 || !is_type(edges->index_type) || !is_type(edges->cost_type))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a network takes at least one node, its offsets, and two types");
    if (edges->node_count > INT32_MAX || first_edge(edges, edges->node_count) > INT32_MAX - 16)
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: a network has fewer than 2^31 nodes, and as few edges");
    for (int64_t node = 0; node < edges->node_count; node++)
        if (first_edge(edges, node) > first_edge(edges, node + 1) || first_edge(edges, 0) != 0)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the offsets must start at 0 and never fall; see node %" PRId64,
                           node);
    if (first_edge(edges, edges->node_count) > 0 && (!edges->targets || !edges->costs))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the edges' targets or costs are NULL");
    for (int64_t node = 0, edge = 0; node < edges->node_count; node++) {
        for (const int64_t end = first_edge(edges, node + 1); edge < end; edge++) {
            const int64_t to = dg_entry_of(edges->targets, edges->index_type, edge);
            DG_TRY(check_node(net, "an edge's target", to));
            if (dg_entry_of(edges->costs, edges->cost_type, edge) == INT64_MIN)
                return dg_fail(error, DUNGEON_BAD_INPUT, "the edge from %s to %s costs -2^63, which is out of range",
                               name_of(edges, node).text, name_of(edges, to).text);
        }
    }
    return DUNGEON_OK;
}

static int find_arcs(const dg_graph *graph, uint32_t node, bool backward, dg_arc *arcs) {
    const dungeon_graph *edges = &graph->edges[backward];
    const int count = dg_edge_arcs(graph, node, backward, arcs, 0);
    /* Neighbours may lie anywhere in memory, so what the search will read of them is asked for all at once. */
    for (int i = 0; i < count; i++) {
        const int64_t edge = first_edge(edges, arcs[i].to);
        dg_prefetch(&graph->labels[arcs[i].to]);
        dg_prefetch(&((const network *)graph)->gains[arcs[i].to]);
        dg_prefetch((const char *)edges->targets + edge * edges->index_type);
        dg_prefetch((const char *)edges->costs + edge * edges->cost_type);
    }
    return count;
}

static int64_t potential(const dg_graph *graph, uint32_t node) {
    return ((const network *)graph)->gains[node];
}

/* Whatever it returns, the graph's work must be ended. */
static dungeon_status begin(network *net, const dungeon_graph *edges, const dungeon_options *given,
                            dungeon_error *error) {
    *net = (network){.edges = edges};
    net->graph = (dg_graph){.work = dg_start_work(&net->options, error),
                            .find_arcs = find_arcs,
                            .potential = potential,
                            .has_exact_potential = true};
    DG_TRY(dg_take_options(given, &net->options, error));
    DG_TRY(dg_check_rules(&net->options, error));
    net->graph.rules = dg_make_rules(&(dungeon_map){.type = DUNGEON_INT8}, &net->options);
    return check_edges(net);
}

/* Stores the cost of the cheapest edge from one node to another, if there is any. */
static bool find_edge(const dungeon_graph *edges, int64_t from, int64_t to, int64_t *cost) {
    bool is_found = false;
    for (int64_t edge = first_edge(edges, from), end = first_edge(edges, from + 1); edge < end; edge++) {
        if (dg_entry_of(edges->targets, edges->index_type, edge) != to)
            continue;
        const int64_t own = dg_entry_of(edges->costs, edges->cost_type, edge);
        *cost = is_found ? dg_min(*cost, own) : own;
        is_found = true;
    }
    return is_found;
}

static bool is_charger(const dungeon_graph *edges, int64_t node) {
    int64_t cost;
    return find_edge(edges, node, node, &cost) && cost < 0;
}

static int keep_unless_goal(const dg_graph *graph, const dg_walk *walk, uint32_t node, dg_arc *arcs, int count) {
    (void)arcs;
    return !walk->backward && graph->marks[node] & DG_GOAL ? 0 : count;
}

/* Makes walls of the nodes that cannot be reached from `node`, or that cannot reach it. */
static dungeon_status keep_connected(dg_graph *graph, uint32_t node, bool backward) {
    if (node == DG_NOWHERE)
        return DUNGEON_OK;
    DG_TRY(dg_flag_reachable(graph, (dg_walk){.keep = keep_unless_goal, .backward = backward}, node));
    for (uint32_t i = 0; i < graph->size; i++)
        graph->marks[i] ^= graph->marks[i] & DG_FLAGGED ? DG_FLAGGED : ~graph->marks[i] & DG_WALL;
    return DUNGEON_OK;
}

static dungeon_status refuse_loop(const network *net, const dg_list *loop) {
    char names[NAMED_IN_LOOP * (sizeof(node_name) + 4) + 8] = "";
    for (int64_t i = 0; i < dg_min(loop->count, NAMED_IN_LOOP); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s -> ",
                 name_of(net->edges, DG_ITEM(*loop, uint32_t, i)).text);
    return dg_fail(net->graph.work.error, DUNGEON_BAD_INPUT,
                   "the loop %s%s%s gains each time round; for a charger, give a node a gaining edge to itself", names,
                   loop->count > NAMED_IN_LOOP ? "... -> " : "", name_of(net->edges, DG_ITEM(*loop, uint32_t, 0)).text);
}

/* Either end may be DG_NOWHERE. */
static dungeon_status lay_out(network *net, uint32_t start, uint32_t goal) {
    dg_graph *graph = &net->graph;
    dg_list loop = {0};
    DG_TRY(dg_open_graph(graph, net->edges->node_count));
    DG_TRY(dg_add_edges(graph, net->edges));
    for (uint32_t node = 0; node < graph->size; node++)
        graph->marks[node] = node != goal && is_charger(net->edges, node) ? DG_CHARGER : 0;
    graph->start = start;
    if (goal != DG_NOWHERE)
        DG_TRY(dg_add_goal(graph, goal));
    DG_RESERVE_TO_FILL(graph, net->gains, graph->size);
    DG_TRY(dg_find_potential(graph, net->gains, &loop));
    if (!loop.count)
        return DUNGEON_OK;
    /* A loop that he cannot use does no harm. */
    loop.count = 0;
    DG_TRY(keep_connected(graph, start, false));
    DG_TRY(keep_connected(graph, goal, true));
    DG_TRY(dg_find_potential(graph, net->gains, &loop));
    return loop.count ? refuse_loop(net, &loop) : DUNGEON_OK;
}

static dungeon_status make_trip(network *net, int64_t count, dungeon_trip **trip, int64_t **nodes) {
    *trip = dg_allocate_for_caller(&net->options, (int64_t)sizeof **trip + 2 * count * (int64_t)sizeof **nodes);
    if (!*trip)
        return dg_no_memory(net->graph.work.error);
    *nodes = (int64_t *)(*trip + 1);
    **trip = (dungeon_trip){.count = count, .nodes = *nodes, .healths = *nodes + count, .dies_at = -1};
    return DUNGEON_OK;
}

/* Fills in a trip from its nodes. Its healths come first as the edges' changes. */
static dungeon_status follow(network *net, int64_t start_health, dungeon_trip *trip, int64_t *healths) {
    dg_work *work = &net->graph.work;
    const int64_t none = dungeon_none(&net->options);
    dg_rules rules = net->graph.rules;
    dg_replay walk = {0};
    rules.cap = net->options.full_start ? 0 : rules.cap;
    for (int64_t i = 0, cost = 0; i < trip->count; i++) {
        if (i > 0 && !find_edge(net->edges, trip->nodes[i - 1], trip->nodes[i], &cost))
            return dg_fail(work->error, DUNGEON_BAD_ARGUMENT,
                           "step %" PRId64 " of the route has no edge, from %s to %s", i,
                           name_of(net->edges, trip->nodes[i - 1]).text, name_of(net->edges, trip->nodes[i]).text);
        dg_replay_change(&walk, healths[i] = -cost);
        if (is_charger(net->edges, trip->nodes[i]))
            DG_TRY(dg_end_stretch(work, &walk));
    }
    DG_TRY(dg_end_stretch(work, &walk));
    const dg_health need = dg_replay_need(&walk, &rules, net->options.full_start);
    trip->health = (int64_t)need.low;
    trip->obstacle = trip->health ? DUNGEON_NO_OBSTACLE : DUNGEON_CAP;
    if (!dg_health_fits(need) || !dg_outward(&rules, &trip->health, 1))
        return dg_fail(work->error, DUNGEON_TOO_LARGE, "too large: the route needs more than 2^63 - 1");
    dg_health health = start_health != none ? dg_health_of(dg_inward(&rules, start_health)) : need;
    rules.cap = net->options.full_start ? dg_max((int64_t)health.low, 1) : rules.cap;
    health = dg_capped(&rules, start_health == none && trip->obstacle ? DG_ENDLESS_HEALTH : health);
    for (int64_t i = 0, stretch = 0; i < trip->count; i++) {
        health = dg_enter(&rules, health, healths[i]);
        if (is_charger(net->edges, trip->nodes[i]))
            health = dg_charged(&walk, &rules, ++stretch, health);
        trip->dies_at = trip->dies_at < 0 && !dg_is_alive(health) ? i : trip->dies_at;
        healths[i] = dg_is_alive(health) ? (int64_t)health.low : 0;
        if ((dg_is_alive(health) && !dg_health_fits(health)) || !dg_outward(&rules, &healths[i], 1))
            return dg_fail(work->error, DUNGEON_TOO_LARGE, "too large: health passes 2^63 - 1 at %s; set a cap with %s",
                           name_of(net->edges, trip->nodes[i]).text, dg_spell(&net->options, "max-health", NULL).text);
    }
    return DUNGEON_OK;
}

static dungeon_status too_large_at(const network *net, int64_t node) {
    return dg_fail(net->graph.work.error, DUNGEON_TOO_LARGE,
                   "too large: the way from %s needs more than 2^63 - 1; give the costs in a larger unit",
                   name_of(net->edges, node).text);
}

static dungeon_status solve(network *net, int64_t start, int64_t goal, dungeon_trip **trip) {
    dg_graph *graph = &net->graph;
    dg_list route = {0};
    int64_t answer = DG_NO_WAY, *nodes;
    DG_TRY(check_node(net, "the start", start));
    DG_TRY(check_node(net, "the goal", goal));
    DG_TRY(lay_out(net, (uint32_t)start, (uint32_t)goal));
    uint32_t reached = graph->start;
    if (!(graph->marks[goal] & DG_WALL))
        DG_TRY(dg_solve_by_labels(graph, 0, NULL, &answer, net->options.route ? &route : NULL));
    if (answer == DG_NO_WAY)
        DG_TRY(dg_breadth_first(graph, (dg_walk){.end_marks = DG_GOAL}, &reached, NULL));
    const dungeon_obstacle obstacle = answer                  ? DUNGEON_NO_OBSTACLE
                                      : reached == DG_NOWHERE ? DUNGEON_WALLS
                                                              : DUNGEON_CAP;
    if ((obstacle == DUNGEON_CAP && !net->options.max_health) || !dg_outward(&graph->rules, &answer, 1))
        return too_large_at(net, start);
    DG_TRY(make_trip(net, route.count, trip, &nodes));
    for (int64_t i = 0; i < route.count; i++)
        nodes[i] = DG_ITEM(route, uint32_t, i);
    (*trip)->health = answer;
    (*trip)->obstacle = obstacle;
    return route.count ? follow(net, answer, *trip, nodes + route.count) : DUNGEON_OK;
}

static dungeon_status check(network *net, const int64_t *given, int64_t count, int64_t health, dungeon_trip **trip) {
    int64_t *nodes;
    if (!given || count < 1 || count > DUNGEON_MAX_MOVES || health < dungeon_none(&net->options))
        return dg_fail(net->graph.work.error, DUNGEON_BAD_ARGUMENT,
                       "checking a trip takes nodes, and no negative health");
    DG_TRY(make_trip(net, count, trip, &nodes));
    for (int64_t i = 0; i < count; i++)
        DG_TRY(check_node(net, "a node of the route", nodes[i] = given[i]));
    return follow(net, health, *trip, nodes + count);
}

static dungeon_status end(network *net, dungeon_status status, dungeon_trip *made, dungeon_trip **trip) {
    dg_end_work(&net->graph.work);
    if (!trip && status == DUNGEON_OK)
        status = dg_fail(net->graph.work.error, DUNGEON_BAD_ARGUMENT, "the place for the trip is NULL");
    if (status != DUNGEON_OK)
        dungeon_free(made);
    if (trip)
        *trip = status == DUNGEON_OK ? made : NULL;
    return status;
}

dungeon_status dungeon_solve_graph(const dungeon_graph *graph, int64_t start, int64_t goal,
                                   const dungeon_options *options, dungeon_trip **trip, dungeon_error *error) {
    network net;
    dungeon_trip *made = NULL;
    dungeon_status status = begin(&net, graph, options, error);
    status = status ? status : solve(&net, start, goal, &made);
    return end(&net, status, made, trip);
}

dungeon_status dungeon_check_trip(const dungeon_graph *graph, const int64_t *nodes, int64_t count, int64_t health,
                                  const dungeon_options *options, dungeon_trip **trip, dungeon_error *error) {
    network net;
    dungeon_trip *made = NULL;
    dungeon_status status = begin(&net, graph, options, error);
    status = status ? status : check(&net, nodes, count, health, &made);
    return end(&net, status, made, trip);
}

static dungeon_status tabulate(network *net, int64_t end, int64_t health, int64_t *values) {
    dg_graph *graph = &net->graph;
    dg_labels found = {0};
    const bool of_needs = health == dungeon_none(&net->options);
    if (!values || health < dungeon_none(&net->options))
        return dg_fail(graph->work.error, DUNGEON_BAD_ARGUMENT,
                       "a table takes a place for its values, and no negative health");
    DG_TRY(check_node(net, of_needs ? "the goal" : "the start", end));
    DG_TRY(dg_cap_at_start(&net->options, health, &graph->rules, graph->work.error));
    DG_TRY(lay_out(net, of_needs ? DG_NOWHERE : (uint32_t)end, of_needs ? (uint32_t)end : DG_NOWHERE));
    DG_TRY(of_needs ? dg_label_needs(graph, DG_NOWHERE, &found)
                    : dg_label_health(graph, dg_inward(&graph->rules, health)));
    for (uint32_t node = 0; node < graph->size; node++) {
        values[node] = graph->labels[node];
        if (values[node] == DG_PAST_64_BITS || !dg_outward(&graph->rules, &values[node], 1))
            return too_large_at(net, node);
    }
    return DUNGEON_OK;
}

dungeon_status dungeon_graph_table(const dungeon_graph *graph, int64_t node, int64_t health,
                                   const dungeon_options *options, int64_t *values, dungeon_error *error) {
    network net;
    dungeon_status status = begin(&net, graph, options, error);
    status = status ? status : tabulate(&net, node, health, values);
    dg_end_work(&net.graph.work);
    return status;
}
