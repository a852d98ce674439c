/* Networks and terrain, against a plain search over nodes and charge that shares nothing with the library. */
#include "support.h"

enum { MOST_NODES = 36, MOST_EDGES = 8 * MOST_NODES, PLENTY = 100000 };

typedef struct network {
    int32_t count, offsets[MOST_NODES + 1], targets[MOST_EDGES];
    int64_t costs[MOST_EDGES];
    bool charges[MOST_NODES];
    int start, goal;
    dungeon_options options;
} network;

static bool one_in(int count) {
    return random_between(1, count) == 1;
}

static int64_t cap_for(const network *net, int64_t health) {
    return net->options.full_start ? health : net->options.max_health ? net->options.max_health : PLENTY;
}

/* The charge on arriving at a node with `health`, or -1. */
static int64_t arrive(const network *net, int node, int64_t health, int64_t cap) {
    return health < net->options.min_health ? -1 : net->charges[node] || health > cap ? cap : health;
}

/* Stores the most charge at each node, or -1. */
static void flood(const network *net, int start, int goal, int64_t health, int64_t *most) {
    const int64_t cap = cap_for(net, health);
    for (int node = 0; node < net->count; node++)
        most[node] = node == start ? arrive(net, node, health, cap) : -1;
    for (bool improved = true; improved;) {
        improved = false;
        for (int node = 0; node < net->count; node++) {
            for (int edge = net->offsets[node]; node != goal && most[node] >= 0 && edge < net->offsets[node + 1];
                 edge++) {
                const int to = net->targets[edge];
                const int64_t there = arrive(net, to, most[node] - net->costs[edge], cap);
                improved |= there > most[to];
                most[to] = there > most[to] ? there : most[to];
            }
        }
    }
}

/* -1 if there is none. */
static int64_t least_charge(const network *net, int start) {
    int64_t most[MOST_NODES], dies = -1, lives = PLENTY + 1;
    while (lives - dies > 1) {
        const int64_t middle = (dies + lives) / 2;
        flood(net, start, net->goal, middle, most);
        *(most[net->goal] < 0 ? &dies : &lives) = middle;
    }
    return lives > PLENTY ? -1 : lives;
}

static int64_t after_edge(const network *net, int from, int to, int64_t health, int64_t cap) {
    int64_t best = -1;
    for (int edge = net->offsets[from]; edge < net->offsets[from + 1]; edge++)
        if (net->targets[edge] == to && arrive(net, to, health - net->costs[edge], cap) > best)
            best = arrive(net, to, health - net->costs[edge], cap);
    return best;
}

static void choose_rules(network *net) {
    net->start = (int)random_between(0, net->count - 1);
    net->goal = (int)random_between(0, net->count - 1);
    net->options.route = net->options.has_min_health = 1;
    net->options.min_health = random_between(0, 2);
    net->options.full_start = one_in(5);
    net->options.max_health = !net->options.full_start && one_in(2) ? random_between(2, 40) : 0;
}

/* Costs are a rise in height and a loss, so no loop gains unless `has_loops`. */
static network random_network(bool has_loops) {
    network net = {.count = (int32_t)random_between(1, 12), .options = dungeon_defaults()};
    int64_t heights[MOST_NODES] = {0};
    const int64_t roughest = random_between(0, 12), chargers = random_between(0, 1) * 4;
    for (int node = 0; node < net.count; node++)
        heights[node] = random_between(0, 15);
    for (int node = 0, edge = 0; node < net.count; net.offsets[++node] = edge) {
        for (int64_t i = random_between(0, 3); i >= 0; i--, edge++) {
            const int to = net.targets[edge] =
                (int)((node + net.count + random_between(-2, 2) % net.count) % net.count);
            net.costs[edge] = heights[to] - heights[node] + random_between(has_loops && to != node ? -2 : 0, roughest);
        }
        net.charges[node] = chargers && one_in((int)chargers);
        if (net.charges[node]) {
            net.targets[edge] = node;
            net.costs[edge++] = -1;
        }
    }
    choose_rules(&net);
    return net;
}

static void expect_trip(const network *net, int64_t scale) {
    const int64_t answer = least_charge(net, net->start), cap = cap_for(net, answer);
    network scaled = *net;
    for (int edge = 0; edge < MOST_EDGES; edge++)
        scaled.costs[edge] *= scale;
    scaled.options.min_health *= scale;
    scaled.options.max_health *= scale;
    const dungeon_graph graph = {net->count,   net->offsets,  net->targets, DUNGEON_INT32,
                                 scaled.costs, DUNGEON_INT64, NULL};
    dungeon_trip *found, *checked;
    dungeon_error error;
    must(dungeon_solve_graph(&graph, net->start, net->goal, &scaled.options, &found, &error));
    assert_int_equal(found->health, answer < 0 ? dungeon_none(&net->options) : answer * scale);
    assert_int_equal(found->count > 0, answer >= 0);
    for (int64_t i = 0, health = arrive(net, net->start, answer, cap); i < found->count; i++) {
        health = i ? after_edge(net, (int)found->nodes[i - 1], (int)found->nodes[i], health, cap) : health;
        assert_true(health >= 0 && (found->nodes[i] == net->goal) == (i == found->count - 1));
        assert_true(found->nodes[0] == net->start && found->healths[i] >= scaled.options.min_health);
        if (health < PLENTY / 2)
            assert_int_equal(found->healths[i], health * scale);
    }
    if (answer > net->options.min_health) {
        must(dungeon_check_trip(&graph, found->nodes, found->count, found->health - 1, &scaled.options, &checked,
                                &error));
        assert_true(checked->health == found->health &&
                    (checked->dies_at >= 0 || found->health - 1 == dungeon_none(&net->options)));
        dungeon_free(checked);
    }
    dungeon_free(found);
}

static void a_network_gives_the_least_charge(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 8000; round++) {
        const network net = random_network(false);
        expect_trip(&net, round % 3 ? 1 : INT64_C(1) << random_between(1, 55));
    }
}

static void and_each_node_its_need_and_its_most(void **state) {
    (void)state;
    seed_random(2);
    for (int round = 0; round < 1500; round++) {
        network net = random_network(false);
        const dungeon_graph graph = {net.count, net.offsets,   net.targets, DUNGEON_INT32,
                                     net.costs, DUNGEON_INT64, NULL};
        const int64_t none = dungeon_none(&net.options), health = random_between(none + 1, 30);
        int64_t values[MOST_NODES], most[MOST_NODES];
        dungeon_error error;
        net.options.full_start = 0;
        must(dungeon_graph_table(&graph, net.goal, none, &net.options, values, &error));
        for (int node = 0; node < net.count; node++)
            assert_int_equal(values[node], least_charge(&net, node) < 0 ? none : least_charge(&net, node));
        net.options.max_health = 25;
        must(dungeon_graph_table(&graph, net.start, health, &net.options, values, &error));
        flood(&net, net.start, -1, health, most);
        for (int node = 0; node < net.count; node++)
            assert_int_equal(values[node], most[node] < 0 ? none : most[node]);
    }
}

static void a_loop_that_gains_is_named_or_does_no_harm(void **state) {
    (void)state;
    seed_random(3);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        network net = random_network(true);
        const dungeon_graph graph = {net.count, net.offsets,   net.targets, DUNGEON_INT32,
                                     net.costs, DUNGEON_INT64, NULL};
        dungeon_trip *found;
        dungeon_error error;
        net.options.full_start = 0;
        net.options.max_health = 30;
        if (dungeon_solve_graph(&graph, net.start, net.goal, &net.options, &found, &error) == DUNGEON_OK) {
            expect_trip(&net, 1);
            dungeon_free(found);
            continue;
        }
        assert_memory_equal(error.message, "the loop ", 9);
        char *rest = error.message + 9;
        const int first = (int)strtol(rest, &rest, 10);
        int at = first;
        int64_t health = 500;
        memset(net.charges, 0, sizeof net.charges);
        for (int next; strncmp(rest, " -> ", 4) == 0; at = next)
            health = after_edge(&net, at, next = (int)strtol(rest + 4, &rest, 10), health, PLENTY);
        assert_true(at == first && health > 500);
        refused++;
    }
    assert_in_range(refused, 100, 2900);
}

static dungeon_status solve_chain(const int64_t costs[3], int64_t cap, int64_t *answer, dungeon_error *error) {
    const dungeon_graph graph = {4,
                                 (int8_t[]){0, 1, 2, 3, 3},
                                 (int8_t[]){1, 2, 3},
                                 DUNGEON_INT8,
                                 costs,
                                 DUNGEON_INT64,
                                 (const char *[]){"a", "b", "c", "d"}};
    dungeon_options options = dungeon_defaults();
    options.max_health = cap;
    dungeon_trip *found;
    dungeon_status status = dungeon_solve_graph(&graph, 0, 3, &options, &found, error);
    *answer = found ? found->health : -1;
    dungeon_free(found);
    return status;
}

static void numbers_near_the_limits_are_exact_or_refused(void **state) {
    (void)state;
    const int64_t most = INT64_MAX;
    int64_t answer;
    dungeon_error error;
    must(solve_chain((int64_t[]){most - 3, 1, 1}, 0, &answer, &error));
    assert_int_equal(answer, most);
    must(solve_chain((int64_t[]){5, 2 - most, most - 1}, 0, &answer, &error));
    assert_int_equal(answer, 7);
    must(solve_chain((int64_t[]){most, most, 1}, most, &answer, &error));
    assert_int_equal(answer, 0);
    assert_int_equal(solve_chain((int64_t[]){most - 2, 1, 1}, 0, &answer, &error), DUNGEON_TOO_LARGE);
    assert_non_null(strstr(error.message, "from 'a'"));
    assert_int_equal(solve_chain((int64_t[]){1 - most, most, most}, 0, &answer, &error), DUNGEON_TOO_LARGE);
    assert_int_equal(solve_chain((int64_t[]){-most, -most, 1}, 0, &answer, &error), DUNGEON_TOO_LARGE);
    assert_int_equal(solve_chain((int64_t[]){1, INT64_MIN, 1}, 0, &answer, &error), DUNGEON_BAD_INPUT);
    assert_non_null(strstr(error.message, "from 'b' to 'c'"));
}

/* All in tenths, so that whole numbers give the exact cost: the diagonal by its square. */
typedef struct hills {
    int rows, cols;
    int16_t heights[MOST_NODES];
    int level, up, down, size, slope;
} hills;

static bool find_cost(const hills *land, int from, int to, int64_t *cost) {
    const int64_t squares = 1 + (from / land->cols != to / land->cols && from % land->cols != to % land->cols);
    const int64_t rise = land->heights[to] - land->heights[from], flat = (int64_t)land->level * land->size;
    const int64_t climb = rise * (rise > 0 ? land->up : land->down), limit = (int64_t)land->slope * land->size;
    for (*cost = -200; 100 * *cost < climb || (100 * *cost - climb) * (100 * *cost - climb) < flat * flat * squares;)
        ++*cost;
    return !land->slope || 100 * rise * rise <= limit * limit * squares;
}

static network as_network(const hills *land, bool has_diagonals, bool cuts_corners) {
    network net = {.count = land->rows * land->cols, .options = dungeon_defaults()};
    for (int from = 0, edge = 0; from < net.count; net.offsets[++from] = edge) {
        for (int to = 0; to < net.count; to++) {
            const int down = to / land->cols - from / land->cols, right = to % land->cols - from % land->cols;
            if (abs(down) > 1 || abs(right) > 1 || from == to || land->heights[to] == INT16_MIN ||
                land->heights[from] == INT16_MIN)
                continue;
            if (down && right &&
                (!has_diagonals || (!cuts_corners && (land->heights[from + right] == INT16_MIN ||
                                                      land->heights[to - right] == INT16_MIN))))
                continue;
            net.targets[edge] = to;
            edge += find_cost(land, from, to, &net.costs[edge]);
        }
    }
    return net;
}

typedef struct rover {
    const network *net;
    int cols, at;
    int64_t health, cap;
} rover;

static int drive(void *context, dungeon_cell cell, int64_t change, int64_t health) {
    rover *car = context;
    const int node = (int)(cell.row * car->cols + cell.col);
    (void)change;
    car->health = car->at < 0 ? arrive(car->net, node, car->health, car->cap)
                              : after_edge(car->net, car->at, node, car->health, car->cap);
    car->at = node;
    assert_true(car->health >= 0 && health >= car->net->options.min_health);
    if (car->health < PLENTY / 2)
        assert_int_equal(health, car->health);
    return 0;
}

static void terrain_is_the_network_of_its_moves(void **state) {
    (void)state;
    seed_random(4);
    for (int round = 0; round < 4000; round++) {
        hills land = {.rows = (int)random_between(1, 6),
                      .cols = (int)random_between(1, 6),
                      .level = (int)random_between(0, 30),
                      .up = (int)random_between(0, 50),
                      .size = (int)random_between(1, 30),
                      .slope = one_in(2) ? 0 : (int)random_between(1, 30)};
        land.down = one_in(4) ? land.up : (int)random_between(0, land.up);
        for (int i = 0; i < MOST_NODES; i++)
            land.heights[i] = (int16_t)(one_in(10) ? INT16_MIN : random_between(-20, 20) * (round % 2 ? 1 : 10));
        const bool has_diagonals = !one_in(3), cuts_corners = one_in(2);
        network net = as_network(&land, has_diagonals, cuts_corners);
        choose_rules(&net);
        dungeon_cell chargers[MOST_NODES];
        dungeon_options options = net.options;
        for (int i = 0; round % 3 == 0 && i < net.count; i++)
            if ((net.charges[i] = one_in(5)))
                chargers[options.charger_count++] = (dungeon_cell){i / land.cols, i % land.cols};
        options.chargers = chargers;
        options.terrain = 1;
        options.moves = has_diagonals ? DUNGEON_TOWARD : DUNGEON_FOUR_WAYS; /* eight is the default */
        options.no_corner_cutting = !cuts_corners;
        options.level_cost = land.level / 10.0;
        options.up_cost = land.up / 10.0;
        options.down_cost = land.down / 10.0;
        options.cell_size = land.size / 10.0;
        options.max_slope = land.slope / 10.0;
        options.height_scale = 10;
        options.from = (dungeon_end){DUNGEON_AT_CELL, {net.start / land.cols, net.start % land.cols}};
        options.to = (dungeon_end){DUNGEON_AT_CELL, {net.goal / land.cols, net.goal % land.cols}};
        dungeon_map map = dungeon_view(land.heights, DUNGEON_INT16, land.rows, land.cols);
        map.has_wall = 1;
        map.wall = INT16_MIN;
        const int64_t answer = land.heights[net.start] == INT16_MIN ? -1 : least_charge(&net, net.start);
        dungeon_result *result;
        dungeon_verdict *verdict = NULL;
        dungeon_error error;
        must(dungeon_solve(&map, &options, &result, &error));
        assert_int_equal(result->health, answer < 0 ? dungeon_none(&options) : answer);
        rover car = {&net, land.cols, -1, answer, cap_for(&net, answer)};
        if (answer >= 0) {
            must(dungeon_check_route(&map, &options, result->route, dungeon_none(&options), drive, &car, &verdict,
                                     &error));
            assert_true(verdict->needs == answer && car.at == net.goal);
        }
        dungeon_free(verdict);
        dungeon_free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_network_gives_the_least_charge),
        cmocka_unit_test(and_each_node_its_need_and_its_most),
        cmocka_unit_test(a_loop_that_gains_is_named_or_does_no_harm),
        cmocka_unit_test(numbers_near_the_limits_are_exact_or_refused),
        cmocka_unit_test(terrain_is_the_network_of_its_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
