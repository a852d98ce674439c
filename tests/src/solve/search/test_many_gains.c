/* Branch and bound, and each of its bounds, against the search over subsets, which test_oracles.c checks. */
#include "solve/search/branch.h"
#include "solve/search/direct.h"
#include "solve/search/forget.h"
#include "solve/search/plan.h"
#include "solve/search/profit.h"
#include "solve/search/subsets.h"
#include "support.h"

static void expect_bounds(dg_graph *graph, int64_t answer) {
    dg_profit profit;
    dg_forgetful forgetful;
    int64_t most_profit = 0;
    assert_int_equal(dg_prepare_forgetful(&forgetful, graph, INT64_MAX), DUNGEON_OK);
    assert_true(!forgetful.graph || dg_forgetful_need(&forgetful, 0) <= (uint64_t)answer);
    assert_int_equal(dg_prepare_profit(&profit, graph), DUNGEON_OK);
    assert_int_equal(dg_bound_profit(&profit, 0, INT64_MAX, &most_profit), DUNGEON_OK);
    assert_true(answer + most_profit > graph->stops[0].exit);
}

static void expect_survival(const dungeon_map *map, const dungeon_options *options, dg_level *level, dg_list *route,
                            int64_t health) {
    char *end = dg_extend(level, route, 1, 1);
    *end = '\0';
    dungeon_verdict *verdict;
    dungeon_error error;
    must(dungeon_check_route(map, options, route->items, health, NULL, NULL, &verdict, &error));
    assert_true(verdict->survives);
    dungeon_free(verdict);
}

/* The deadline sets how soon the costlier bound comes in. Returns whether a detour lowers the answer. */
static bool compare(const dungeon_map *map, const dungeon_options *options, bool may_group, int64_t work) {
    dungeon_result *exact;
    dungeon_error error;
    must(dungeon_solve(map, options, &exact, &error));
    dg_frame frame;
    dg_level level;
    dg_graph graph;
    dg_list plain = {0}, plan = {0}, route = {0};
    int64_t plain_need = 0;
    must(dg_make_frame(map, options, &frame, &error));
    must(dg_open_level(&level, &frame, options, &error));
    must(dg_hold_cells(&level));
    must(dg_direct_route(&level, &plain, &plain_need));
    if (exact->obstacle != DUNGEON_WALLS) {
        dg_range range = {0};
        must(dg_make_graph(&graph, &level, plain_need, may_group));
        for (int64_t i = 0; i < graph.found.count; i++)
            must(dg_find_legs(&graph, ((uint32_t *)graph.found.items)[i]));
        if (exact->health)
            expect_bounds(&graph, exact->health);
        must(dg_branch_and_bound(&graph, true, level.progress.done + work, &range, &plan));
        assert_true(!exact->health || range.too_little < exact->health);
        assert_true(!range.enough || (exact->health && range.enough >= exact->health));
        assert_true(work < 1 << 26 || dg_is_settled(&level, range));
        if (range.enough) {
            must(dg_follow_plan(&graph, &plan, range.enough, &route));
            expect_survival(map, options, &level, &route, range.enough);
        }
    }
    dg_close_level(&level);
    bool helped = exact->health != plain_need;
    dungeon_free(exact);
    return helped;
}

static void both_searches_agree(void **state) {
    (void)state;
    seed_random(1);
    int helped = 0;
    for (int round = 0; round < 500; round++) {
        grid map = random_grid(random_between(3, 14), random_between(6, 14), -12, round % 3 ? -1 : 6);
        const int64_t count = map.rows * map.cols, richest = random_between(4, 60);
        for (int64_t i = 0; i < count; i++)
            map.cells[i] = dg_min(map.cells[i], 0);
        add_walls(&map, 100);
        for (int i = round % 10 ? 4 + round % 9 : DG_FEW_GAINS; i > 0; i--)
            map.cells[random_between(0, count - 2)] = random_between(1, richest);
        packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
        dungeon_options options = dungeon_defaults();
        options.moves = DUNGEON_FOUR_WAYS;
        options.max_health = random_between(0, 1) * random_between(10, 70);
        helped += compare(&cells.map, &options, round % 2, INT64_C(1) << (round % 4 < 2 ? 26 : random_between(10, 20)));
        release_packed(&cells);
        free(map.cells);
    }
    assert_true(helped > 100);
}

static int64_t answer_for(const grid *map, int64_t cap, dungeon_status expected, dungeon_error *error) {
    packed cells = pack(map, DUNGEON_INT32, BY_ROWS);
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_FOUR_WAYS;
    options.max_health = cap;
    options.route = 1;
    dungeon_result *result;
    assert_int_equal(dungeon_solve(&cells.map, &options, &result, error), expected);
    int64_t health = result ? result->health : 0;
    if (health) {
        dungeon_verdict *verdict;
        assert_int_equal(dungeon_check_route(&cells.map, &options, result->route, 0, NULL, NULL, &verdict, error),
                         DUNGEON_OK);
        assert_int_equal(verdict->needs, health);
        dungeon_free(verdict);
    }
    dungeon_free(result);
    release_packed(&cells);
    free(map->cells);
    return health;
}

static void ten_thousand_gains_that_are_free_to_take(void **state) {
    (void)state;
    dungeon_error error;
    grid map = random_grid(100, 101, 1, 1);
    map.cells[100 * 101 - 1] = -20000;
    assert_int_equal(answer_for(&map, 0, DUNGEON_OK, &error), 20001 - (100 * 101 - 1));
}

/* A corridor of losses along the bottom, with a potion at the top of each of its side passages. */
static void of_a_hundred_detours_those_that_pay_are_taken(void **state) {
    (void)state;
    seed_random(2);
    grid map = random_grid(3, 202, DUNGEON_WALL, DUNGEON_WALL);
    int64_t *corridor = map.cells + 2 * map.cols, expected = 1 + 100000 + 200 * 3;
    map.cells[0] = map.cells[map.cols] = corridor[0] = 0;
    for (int64_t col = 1; col <= 200; col++)
        corridor[col] = -3;
    for (int64_t col = 2; col <= 200; col += 2) {
        map.cells[col] = random_between(1, 40);
        map.cells[map.cols + col] = random_between(-15, -1);
        expected -= dg_max(map.cells[col] + 2 * map.cells[map.cols + col] - 3, 0);
    }
    corridor[201] = -100000;
    dungeon_error error;
    assert_int_equal(answer_for(&map, 0, DUNGEON_OK, &error), expected);
}

/* Potions in the open, each about worth the walk to it, are a travelling salesman's problem. */
static void what_cannot_be_settled_gets_a_range(void **state) {
    (void)state;
    seed_random(3);
    grid map = random_grid(60, 60, -12, -8);
    for (int i = 0; i < 150; i++)
        map.cells[random_between(1, 60 * 60 - 2)] = random_between(30, 90);
    map.cells[60 * 60 - 1] = -100000;
    dungeon_error error;
    answer_for(&map, 0, DUNGEON_UNDECIDED, &error);
    char *rest = strstr(error.message, "from ");
    assert_non_null(rest);
    long long least = strtoll(rest + strlen("from "), &rest, 10), most = strtoll(rest + strlen(" to "), NULL, 10);
    assert_true(100000 - 150 * 90 < least && least < most && most < 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_agree),
        cmocka_unit_test(ten_thousand_gains_that_are_free_to_take),
        cmocka_unit_test(of_a_hundred_detours_those_that_pay_are_taken),
        cmocka_unit_test(what_cannot_be_settled_gets_a_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
