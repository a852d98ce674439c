/* The answer that is proved from a part of the map, and the maps made to fool that proof. */
#include "support.h"

static dungeon_error error;

static int count_call(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    (void)stage, (void)done, (void)total;
    int *calls = context;
    *calls += 1;
    return 0;
}

/* Progress comes every few million cells, so a call that makes none has left most of this map alone. */
static bool sweeps_it_all(int64_t rows, int64_t cols, int64_t most, bool upside_down) {
    grid map = random_grid(rows, cols, -1000, most);
    trip way = whole_map(&map);
    if (upside_down)
        way = (trip){way.goal, way.start, 0};
    huge *needs = reference_needs(&map, way);
    packed cells = pack(&map, DUNGEON_INT16, BY_ROWS);
    int calls = 0;
    dungeon_options options = options_for(way);
    options.progress = count_call;
    options.context = &calls;
    expect_solution(&map, &cells.map, way, needs, options);
    release_packed(&cells);
    free(needs);
    free(map.cells);
    return calls > 0;
}

static void only_a_generous_map_is_left_unread(void **state) {
    (void)state;
    seed_random(30);
    assert_false(sweeps_it_all(2100, 2100, 1000, false));
    assert_false(sweeps_it_all(1030, 4500, 1000, true));
    assert_false(sweeps_it_all(4500, 1030, 1000, false));
    assert_true(sweeps_it_all(2100, 2100, 200, false));
}

/* Sets the cells that are `distance` moves from the start, but for a gap in one row. */
static void put_barrier(grid *map, int64_t distance, int64_t cell, int64_t gap_row) {
    for (int64_t row = 0; row < map->rows; row++)
        if (row != gap_row && distance - row >= 0 && distance - row < map->cols)
            map->cells[row * map->cols + distance - row] = cell;
}

static void a_barrier_anywhere_is_seen(void **state) {
    (void)state;
    static const int64_t distances[] = {3, 62, 63, 127, 1000, 2040};
    seed_random(31);
    for (int round = 0; round < 3 * COUNT(distances); round++) {
        grid map = random_grid(1024 + random_between(0, 40), 1024 + random_between(0, 40), -100, round % 2 ? 100 : 45);
        const int64_t distance = distances[round / 3];
        /* A gap lies far from the diagonal, where no band finds it. */
        put_barrier(&map, distance, round % 3 == 1 ? DUNGEON_WALL : -1000000,
                    round % 3 && round % 4 ? distance / 8 : -1);
        trip way = whole_map(&map);
        way.cap = round % 5 == 0 ? 900000 : 0;
        huge *needs = reference_needs(&map, way);
        packed cells = pack(&map, DUNGEON_INT32, (layout)random_between(BY_ROWS, BACKWARD));
        expect_solution(&map, &cells.map, way, needs, options_for(way));
        release_packed(&cells);
        free(needs);
        free(map.cells);
    }
}

static void a_need_too_large_matters_only_where_it_is_met(void **state) {
    (void)state;
    grid map = random_grid(1024, 1024, 1, 1);
    dungeon_map cells = dungeon_view(map.cells, DUNGEON_INT64, map.rows, map.cols);
    dungeon_result *result;
    map.cells[0] = -6;
    map.cells[1000] = -INT64_MAX;
    must(dungeon_solve(&cells, NULL, &result, &error));
    assert_int_equal(result->health, 7);
    dungeon_free(result);
    /* The potion would hide a need that was cut short. */
    put_barrier(&map, 500, INT64_MAX, -1);
    put_barrier(&map, 501, -INT64_MAX, -1);
    put_barrier(&map, 502, -INT64_MAX, -1);
    assert_int_equal(dungeon_solve(&cells, NULL, &result, &error), DUNGEON_TOO_LARGE);
    free(map.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_generous_map_is_left_unread),
        cmocka_unit_test(a_barrier_anywhere_is_seen),
        cmocka_unit_test(a_need_too_large_matters_only_where_it_is_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
