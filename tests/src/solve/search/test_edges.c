/* Four directions and min_health at their limits: large numbers, long routes, refusals. */
#include "support.h"

#define X DUNGEON_WALL
#define GRID(rows, cols, ...) (&(grid){rows, cols, (int64_t[]){__VA_ARGS__}})

static dungeon_options four_ways(dungeon_gains gains) {
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_FOUR_WAYS;
    options.gains = gains;
    options.route = 1;
    return options;
}

static dungeon_map view_of(const grid *map) {
    dungeon_map view = dungeon_view(map->cells, DUNGEON_INT64, map->rows, map->cols);
    view.has_wall = 1;
    view.wall = X;
    return view;
}

/* Returns the route's length. `route` may be NULL for any. */
static size_t expect(const grid *map, dungeon_options options, int64_t health, const char *route) {
    dungeon_map view = view_of(map);
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_solve(&view, &options, &result, &error));
    assert_int_equal(result->health, health);
    if (route)
        assert_string_equal(result->route, route);
    size_t length = result->route ? strlen(result->route) : 0;
    dungeon_free(result);
    return length;
}

static void expect_message(dungeon_status status, dungeon_status expected, const dungeon_error *error,
                           const char *words) {
    assert_int_equal(status, expected);
    if (!strstr(error->message, words))
        give_up(error->message, __FILE__, __LINE__);
}

static void expect_refusal(const grid *map, dungeon_options options, dungeon_status status, const char *words) {
    dungeon_map view = view_of(map);
    dungeon_result *result;
    dungeon_error error;
    expect_message(dungeon_solve(&view, &options, &result, &error), status, &error, words);
    assert_null(result);
}

static int keep_first(void *kept, dungeon_cell first, const int64_t *values, int64_t count) {
    if (first.row == 0)
        memcpy(kept, values, (size_t)count * sizeof *values);
    return 0;
}

static void expect_no_table(const grid *map, dungeon_options options, int64_t health, dungeon_status status,
                            const char *words) {
    dungeon_map view = view_of(map);
    int64_t row[8];
    dungeon_error error;
    expect_message(dungeon_table(&view, &options, health, keep_first, row, &error), status, &error, words);
}

static void a_route_too_long_to_write_leaves_the_answer(void **state) {
    (void)state;
    const grid *map = GRID(1, 4, 1, 0, -1000000001, 0);
    dungeon_options options = four_ways(DUNGEON_REPEAT);
    expect_refusal(map, options, DUNGEON_TOO_LARGE, "has at least 2000000000 moves");
    options.route = 0;
    expect(map, options, 1, NULL);
    assert_int_equal(expect(GRID(1, 4, 1, 0, -2000001, 0), four_ways(DUNGEON_REPEAT), 1, NULL), 4000003);
}

static void needs_are_exact_up_to_64_bits(void **state) {
    (void)state;
    const int64_t most = INT64_MAX;
    for (dungeon_gains gains = DUNGEON_ONCE; gains <= DUNGEON_REPEAT; gains++) {
        dungeon_options options = four_ways(gains);
        expect(GRID(1, 3, -1, 2 - most, 0), options, most, "RR");
        expect(GRID(2, 3, 0, -most, -most, -1, -1, 0), options, 3, "DRR");
        expect(GRID(1, 5, -most, -most, 5, X, 0), options, 0, NULL);
        expect(GRID(1, 4, 0, most, 1 - most, 0), options, 1, NULL);
        expect_refusal(GRID(1, 3, -2, 2 - most, 0), options, DUNGEON_TOO_LARGE, "2^63");
        expect_refusal(GRID(1, 5, -9, 5, -most, -most, 0), options, DUNGEON_TOO_LARGE, "2^63");
        expect_no_table(GRID(1, 3, -most, -most, 0), options, 0, DUNGEON_TOO_LARGE, "2^63");
        options.max_health = most;
        expect(GRID(1, 3, -2, 2 - most, 0), options, 0, NULL);
    }
    dungeon_options options = four_ways(DUNGEON_REPEAT);
    options.route = 0;
    expect(GRID(1, 6, -7, 0, 1, -most, -most, 0), options, 8, NULL);
}

/* The answer, once its route has been replayed in 128 bits; INT64_MAX for no way, or 0 for a refusal. */
static int64_t replayed_answer(const dungeon_map *map, const dungeon_options *options) {
    dungeon_result *result;
    dungeon_verdict *verdict = NULL;
    dungeon_error error;
    if (dungeon_solve(map, options, &result, &error) != DUNGEON_OK) {
        assert_true(error.status == DUNGEON_TOO_LARGE && (!options->max_health || strstr(error.message, "route")));
        return 0;
    }
    if (result->route) {
        must(dungeon_check_route(map, options, result->route, 0, NULL, NULL, &verdict, &error));
        assert_int_equal(verdict->needs, result->health);
    }
    int64_t answer = result->health ? result->health : INT64_MAX;
    dungeon_free(verdict);
    dungeon_free(result);
    return answer;
}

static void huge_numbers_are_right_or_refused(void **state) {
    (void)state;
    static const int64_t edges[] = {0, 0, 0, INT64_MAX / 8, INT64_MAX / 3, INT64_MAX / 2, INT64_MAX - 2};
    seed_random(2);
    int answered = 0;
    for (int round = 0; round < 400; round++) {
        const int64_t side = round % 20 ? 4 : 8;
        grid map = random_grid(side, side, -2, 2);
        for (int64_t i = 0; i < side * side; i++)
            map.cells[i] += random_of(edges) * (random_between(0, 3) ? -1 : 1);
        add_walls(&map, 80);
        const dungeon_map view = view_of(&map);
        dungeon_options options = four_ways(DUNGEON_REPEAT);
        options.max_health = round % 3 ? random_of(edges) + 2 : 0;
        const int64_t repeating = replayed_answer(&view, &options);
        options.gains = DUNGEON_ONCE;
        const int64_t once = replayed_answer(&view, &options);
        options.moves = DUNGEON_TOWARD;
        const int64_t toward = replayed_answer(&view, &options);
        assert_true(!once || (repeating <= once && (!toward || once <= toward)));
        answered += once && once < INT64_MAX;
        free(map.cells);
    }
    assert_true(answered > 50);
}

static void nobody_wanders(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 24; round++) {
        const int64_t side = round % 2 ? 20 : 300;
        grid map = random_grid(side, side, 0, 0);
        for (int i = round / 4 * 9; i > 0; i--)
            map.cells[random_between(0, side * side - 1)] = 5;
        assert_int_equal(expect(&map, four_ways(round % 4 < 2 ? DUNGEON_ONCE : DUNGEON_REPEAT), 1, NULL), 2 * side - 2);
        free(map.cells);
    }
    /* Any one potion will do, and the nearest to the way is not the first that a search meets. */
    expect(GRID(3, 7, 0, 0, 0, 0, 0, 0, 0, 0, X, X, X, 9, X, 0, 9, X, X, X, X, X, -9), four_ways(DUNGEON_ONCE), 1,
           "RRRRDURRDD");
}

static void what_has_no_meaning_is_refused(void **state) {
    (void)state;
    const grid *map = GRID(2, 2, 0, 3, -1, 0);
    dungeon_options options = four_ways(DUNGEON_ONCE);
    expect_no_table(map, options, 0, DUNGEON_BAD_ARGUMENT, "gains set to repeat");
    expect_no_table(map, four_ways(DUNGEON_REPEAT), 5, DUNGEON_TOO_LARGE, "max-health");
    options.algorithm = DUNGEON_TABLE;
    expect_refusal(map, options, DUNGEON_BAD_ARGUMENT, "textbook");
    options = dungeon_defaults();
    options.goals = (dungeon_cell[]){{1, 1}, {0, 1}, {2, 0}};
    options.goal_count = 2;
    expect_no_table(map, options, 0, DUNGEON_BAD_ARGUMENT, "one goal");
    options.goal_count = 3;
    expect_refusal(map, options, DUNGEON_BAD_ARGUMENT, "2,0 is outside");
    options = dungeon_defaults();
    options.has_min_health = 1;
    options.min_health = 6;
    options.max_health = 5;
    expect_refusal(map, options, DUNGEON_BAD_ARGUMENT, "no health is allowed");
    options.max_health = 0;
    options.min_health = INT64_MAX;
    expect(map, options, INT64_MAX, NULL);
    expect_refusal(GRID(1, 1, -1), options, DUNGEON_TOO_LARGE, "2^63");
    expect_no_table(map, options, 0, DUNGEON_TOO_LARGE, "2^63");
}

static void a_map_that_cannot_fit_is_refused_at_once(void **state) {
    (void)state;
    dungeon_map map = dungeon_view((const int8_t[]){-1}, DUNGEON_INT8, 2000000, 2000000);
    map.row_stride = map.col_stride = 0;
    dungeon_options options = four_ways(DUNGEON_ONCE);
    dungeon_result *result;
    dungeon_error error;
    expect_message(dungeon_solve(&map, &options, &result, &error), DUNGEON_NO_MEMORY, &error, "memory");
}

static void a_floor_of_zero_has_an_answer_of_zero(void **state) {
    (void)state;
    dungeon_options options = dungeon_defaults();
    options.has_min_health = 1;
    expect(GRID(1, 2, 0, 0), options, 0, NULL);
    expect(GRID(1, 2, 0, X), options, -1, NULL);
    dungeon_map map = view_of(GRID(2, 3, 2, -2, X, X, 0, 0));
    int64_t row[3];
    dungeon_error error;
    must(dungeon_table(&map, &options, -1, keep_first, row, &error));
    assert_memory_equal(row, ((int64_t[]){0, 2, -1}), sizeof row);
    must(dungeon_table(&map, &options, 0, keep_first, row, &error));
    assert_memory_equal(row, ((int64_t[]){2, 0, -1}), sizeof row);
    options.min_health = 5;
    must(dungeon_table(&map, &options, 4, keep_first, row, &error));
    assert_memory_equal(row, ((int64_t[]){0, 0, 0}), sizeof row);
}

static int write_down(void *text, dungeon_cell cell, int64_t value, int64_t health) {
    (void)cell;
    snprintf((char *)text + strlen(text), 32, "%" PRId64 ">%" PRId64 " ", value, health);
    return 0;
}

static void steps_show_a_used_gain_as_zero(void **state) {
    (void)state;
    dungeon_map map = view_of(GRID(1, 3, 4, -3, 0));
    dungeon_options options = four_ways(DUNGEON_ONCE);
    options.has_min_health = 1;
    char steps[160] = "";
    dungeon_verdict *verdict;
    dungeon_error error;
    must(dungeon_check_route(&map, &options, "RLRR", -1, write_down, steps, &verdict, &error));
    assert_string_equal(steps, "4>6 -3>3 0>3 -3>0 0>0 ");
    dungeon_free(verdict);
    expect_message(dungeon_check_route(&map, &options, "RRLR", -1, NULL, NULL, &verdict, &error), DUNGEON_BAD_ARGUMENT,
                   &error, "move 3");
}

static int cancel(void *calls, dungeon_stage stage, int64_t done, int64_t total) {
    (void)stage, (void)done, (void)total;
    return ++*(int *)calls;
}

static void a_long_search_can_be_cancelled(void **state) {
    (void)state;
    dungeon_map map = dungeon_view((const int8_t[]){-1}, DUNGEON_INT8, 2100, 2100);
    map.row_stride = map.col_stride = 0;
    int calls = 0;
    dungeon_options options = four_ways(DUNGEON_ONCE);
    options.progress = cancel;
    options.context = &calls;
    dungeon_result *result;
    assert_int_equal(dungeon_solve(&map, &options, &result, NULL), DUNGEON_CANCELLED);
    assert_int_equal(calls, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_too_long_to_write_leaves_the_answer),
        cmocka_unit_test(needs_are_exact_up_to_64_bits),
        cmocka_unit_test(huge_numbers_are_right_or_refused),
        cmocka_unit_test(nobody_wanders),
        cmocka_unit_test(what_has_no_meaning_is_refused),
        cmocka_unit_test(a_map_that_cannot_fit_is_refused_at_once),
        cmocka_unit_test(a_floor_of_zero_has_an_answer_of_zero),
        cmocka_unit_test(steps_show_a_used_gain_as_zero),
        cmocka_unit_test(a_long_search_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
