/* The two searches over events, each on its own, and levels with many potions. */
#include "solve/search/branch.h"
#include "solve/search/keys.h"

#include "games.h"

/* Small levels are settled by the first few tries, so the table and the costly bounds must be called for. */
static void compare(const dungeon_map *map, const dungeon_options *options, int64_t answer, int64_t spare) {
    dg_frame frame;
    dg_grid level;
    dg_stops stops;
    dg_subsets table;
    dg_profit profit;
    dg_ng_route ng_route = {0};
    dg_outcome outcome;
    dungeon_error error;
    dungeon_obstacle obstacle;
    int64_t need;
    must(dg_make_frame(map, options, &frame, &error));
    must(dg_open_grid(&level, &frame, options, spare > 0, &error));
    must(dg_hold_cells(&level));
    must(dg_find_obstacle(&level, &obstacle));
    answer = answer < 0 ? DG_NO_WAY : answer - frame.rules.shift;
    assert_true(!obstacle || !answer);
    if (!obstacle) {
        must(dg_make_stops(&stops, &level, PLENTY));
        for (int64_t i = 0; i < stops.found.count; i++)
            must(dg_find_legs(&stops, DG_ITEM(stops.found, uint32_t, i)));
        must(dg_prepare_subsets(&table, &stops));
        must(dg_fill_subsets(&table, 1 + spare, &need));
        assert_int_equal(need, answer);
        must(dg_prepare_profit(&profit, &stops));
        if (!level.counts.fountains)
            must(dg_prepare_ng_route(&ng_route, &stops, INT64_MAX));
        for (int guided = 0; guided <= 1; guided++) {
            dg_tree tree = {.stops = &stops, .target = 1 + spare, .table = guided ? &table : NULL};
            tree.profit = level.counts.fountains ? NULL : &profit;
            tree.ng_route = ng_route.stops ? &ng_route : NULL;
            must(dg_try_health(&tree, answer ? answer : dg_min(level.graph.cap, PLENTY), INT64_MAX, &outcome));
            assert_int_equal(outcome, answer ? DG_GETS_THROUGH : DG_DIES);
            if (answer > 1)
                must(dg_try_health(&tree, answer - 1, INT64_MAX, &outcome));
            assert_true(answer <= 1 || outcome == DG_DIES);
        }
    }
    dg_end_work(&level.graph.work);
}

static void both_searches_agree_with_the_brute_force(void **state) {
    (void)state;
    for (int round = 0; round < 3000; round++) {
        game play;
        seed_random((uint64_t)round);
        make_game(&play, 6, 7);
        play.options.full_start = 0;
        const int64_t spare = round % 4 || !play.options.max_health ? 0 : random_between(1, 9);
        int64_t answer = least_health(&play), most = -1;
        for (; spare && answer >= 0 && explore(&play, answer, &most) >= 0 && most < play.options.min_health + spare;)
            answer = answer < play.options.max_health ? answer + 1 : -1;
        compare(&play.map, &play.options, answer, spare);
    }
}

static void and_with_each_other_on_sixteen_potions(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 100; round++) {
        grid map = random_grid(random_between(3, 14), random_between(6, 14), -12, round % 3 ? -1 : 6);
        const int64_t count = map.rows * map.cols, richest = random_between(4, 60);
        for (int64_t i = 0; i < count; i++)
            map.cells[i] = dg_min(map.cells[i], 0);
        add_walls(&map, 100);
        for (int i = round % 10 ? 4 + round % 9 : DG_FEW_EVENTS; i > 0; i--)
            map.cells[random_between(0, count - 2)] = random_between(1, richest);
        packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
        dungeon_options options = dungeon_defaults();
        options.moves = DUNGEON_FOUR_WAYS;
        options.max_health = random_between(0, 1) * random_between(10, 70);
        dungeon_result *result;
        dungeon_error error;
        must(dungeon_solve(&cells.map, &options, &result, &error));
        compare(&cells.map, &options, result->health ? result->health : -1, 0);
        dungeon_free(result);
        release_packed(&cells);
        free(map.cells);
    }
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

/* Hundreds of monsters stand in two halls, but only the one in the doorway matters. */
static void monsters_that_he_can_walk_round_are_no_choices(void **state) {
    (void)state;
    grid map = random_grid(41, 83, 0, 0);
    for (int64_t i = 0; i < 41 * 83; i++)
        map.cells[i] = i % 83 == 41 ? DUNGEON_WALL : i / 83 % 2 && i % 83 % 2 ? -1 : 0;
    map.cells[41] = -30;
    map.cells[40 * 83] = 7;
    map.cells[40 * 83 + 42] = 100;
    map.cells[41 * 83 - 1] = -50;
    dg_frame frame;
    dg_grid level;
    dg_stops stops;
    dungeon_error error;
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_FOUR_WAYS;
    options.losses_once = 1;
    packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
    must(dg_make_frame(&cells.map, &options, &frame, &error));
    must(dg_open_grid(&level, &frame, &options, false, &error));
    must(dg_flag_open_cells(&level, true));
    must(dg_make_stops(&stops, &level, INT64_MAX));
    for (int64_t i = 0; i < stops.found.count; i++)
        must(dg_find_legs(&stops, DG_ITEM(stops.found, uint32_t, i)));
    assert_int_equal(stops.found_events, 4);
    dg_end_work(&level.graph.work);
    dungeon_result *result;
    must(dungeon_solve(&cells.map, &options, &result, &error));
    assert_int_equal(result->health, 24);
    dungeon_free(result);
    release_packed(&cells);
    free(map.cells);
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
    const dungeon_map view = dungeon_view(map.cells, DUNGEON_INT64, 60, 60);
    dungeon_options options = dungeon_defaults();
    dungeon_result *range;
    options.moves = DUNGEON_FOUR_WAYS;
    options.ranges = 1;
    assert_int_equal(dungeon_solve(&view, &options, &range, &error), DUNGEON_UNDECIDED);
    answer_for(&map, 0, DUNGEON_UNDECIDED, &error);
    char *rest = strstr(error.message, "from ");
    assert_non_null(rest);
    long long least = strtoll(rest + strlen("from "), &rest, 10), most = strtoll(rest + strlen(" to "), NULL, 10);
    assert_true(100000 - 150 * 90 < least && least < most && most < 100000);
    /* Asking for the route changes nothing. */
    assert_true(range->low == least && range->high == most && !range->route);
    dungeon_free(range);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_agree_with_the_brute_force),
        cmocka_unit_test(and_with_each_other_on_sixteen_potions),
        cmocka_unit_test(ten_thousand_gains_that_are_free_to_take),
        cmocka_unit_test(of_a_hundred_detours_those_that_pay_are_taken),
        cmocka_unit_test(monsters_that_he_can_walk_round_are_no_choices),
        cmocka_unit_test(what_cannot_be_settled_gets_a_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
