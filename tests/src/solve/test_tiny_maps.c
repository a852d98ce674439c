/* Every method against a brute force over all routes. */
#include "support.h"

static void check_against_brute_force(const grid *map, trip way, dungeon_type type) {
    huge *needs = reference_needs(map, way);
    assert_true(needs[way.start.row * map->cols + way.start.col] == brute_force(map, way));
    packed cells = pack(map, type, (layout)random_between(0, LAYOUT_COUNT - 1));
    const char *isas[3];
    dungeon_options options = options_for(way);
    for (int isa = list_isas(isas) - 1; isa >= 0; isa--) {
        options.isa = isas[isa];
        for (options.algorithm = DUNGEON_AUTO; options.algorithm <= DUNGEON_BISECT; options.algorithm++)
            for (options.route = 0; options.route <= 1; options.route++)
                expect_solution(map, &cells.map, way, needs, options);
    }
    expect_table(map, &cells.map, way, needs, 0, options_for(way));
    release_packed(&cells);
    free(needs);
}

static grid tiny_grid(int64_t least, int64_t most) {
    return random_grid(random_between(1, 5), random_between(1, 5), least, most);
}

static void small_values_with_many_ties(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 2000; round++) {
        grid map = tiny_grid(-3, 2);
        check_against_brute_force(&map, random_trip(&map), (dungeon_type)(1 << round % 4));
        free(map.cells);
    }
}

static void walls_and_caps(void **state) {
    (void)state;
    seed_random(2);
    for (int round = 0; round < 3000; round++) {
        grid map = tiny_grid(-9, 12);
        add_walls(&map, round % 3 ? 150 : 0);
        trip way = random_trip(&map);
        way.cap = round % 3 == 1 ? 0 : random_between(1, 20);
        check_against_brute_force(&map, way, (dungeon_type)(1 << round % 4));
        free(map.cells);
    }
}

static void values_round_the_edges_of_32_and_64_bits(void **state) {
    (void)state;
    static const int64_t edges[] = {0, 0, INT32_MAX, UINT32_MAX, INT64_MAX / 4, INT64_MAX / 2, INT64_MAX - 2};
    seed_random(3);
    for (int round = 0; round < 2000; round++) {
        grid map = random_grid(random_between(1, 4), random_between(1, 4), -2, 2);
        for (int64_t i = 0; i < map.rows * map.cols; i++)
            map.cells[i] += random_of(edges) * (random_between(0, 2) ? 1 : -1);
        add_walls(&map, round % 2 ? 100 : 0);
        trip way = random_trip(&map);
        way.cap = round % 4 < 3 ? 0 : random_of(edges) + 2;
        check_against_brute_force(&map, way, DUNGEON_INT64);
        free(map.cells);
    }
}

static void a_potion_does_not_open_a_dead_end(void **state) {
    (void)state;
    const int64_t X = DUNGEON_WALL;
    grid map = {3, 3, (int64_t[]){0, INT64_MAX, X, -5, X, 0, -5, -5, 0}};
    assert_true(brute_force(&map, whole_map(&map)) == 16);
    check_against_brute_force(&map, whole_map(&map), DUNGEON_INT64);
}

static void a_need_too_large_is_not_brought_down_to_a_wrong_one(void **state) {
    (void)state;
    grid map = {1, 4, (int64_t[]){INT64_MAX, INT64_MAX - 5, -INT64_MAX, -INT64_MAX}};
    assert_true(brute_force(&map, whole_map(&map)) == 6);
    check_against_brute_force(&map, whole_map(&map), DUNGEON_INT64);
}

static void check_given_route(const grid *map, trip way, const char *route, int64_t health) {
    packed cells = pack(map, DUNGEON_INT16, BY_ROWS);
    dungeon_options options = options_for(way);
    dungeon_verdict *verdict;
    dungeon_error error;
    must(dungeon_check_route(&cells.map, &options, route, health, NULL, NULL, &verdict, &error));
    dungeon_cell cell;
    int64_t needs = 1;
    while (needs < 200 && !reference_replay(map, way, route, needs, &cell))
        needs++;
    assert_int_equal(verdict->needs, needs < 200 ? needs : 0);
    bool lives = reference_replay(map, way, route, health ? health : needs, &cell);
    assert_int_equal(verdict->survives, lives);
    assert_memory_equal(lives ? &verdict->tightest : &verdict->dies_at, &cell, sizeof cell);
    way.cap = 0;
    assert_int_equal(verdict->obstacle, needs < 200                                      ? DUNGEON_NO_OBSTACLE
                                        : reference_replay(map, way, route, 1000, &cell) ? DUNGEON_CAP
                                                                                         : DUNGEON_WALLS);
    dungeon_free(verdict);
    release_packed(&cells);
}

static void any_given_route_is_replayed(void **state) {
    (void)state;
    seed_random(4);
    for (int round = 0; round < 3000; round++) {
        grid map = tiny_grid(-9, 9);
        add_walls(&map, 40);
        trip way = random_trip(&map);
        way.cap = round % 2 * random_between(1, 20);
        char route[16] = "";
        int64_t down = way.goal.row - way.start.row, across = way.goal.col - way.start.col;
        for (char *move = route; down || across; move++) {
            bool vertical = !across || (down && random_between(0, 1));
            int64_t *left = vertical ? &down : &across;
            *move = (vertical ? "DU" : "RL")[*left < 0];
            *left -= *left < 0 ? -1 : 1;
        }
        check_given_route(&map, way, route, random_between(0, 25));
        free(map.cells);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_values_with_many_ties),
        cmocka_unit_test(walls_and_caps),
        cmocka_unit_test(values_round_the_edges_of_32_and_64_bits),
        cmocka_unit_test(a_potion_does_not_open_a_dead_end),
        cmocka_unit_test(a_need_too_large_is_not_brought_down_to_a_wrong_one),
        cmocka_unit_test(any_given_route_is_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
