/* The small calls, and calls that are made wrongly. */
#include "support.h"

static const int32_t classic[] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};

static dungeon_map classic_map(void) {
    return dungeon_view(classic, DUNGEON_INT32, 3, 3);
}

static void expect_refusal(const dungeon_map *map, const dungeon_options *options, const char *word) {
    dungeon_result *result = (dungeon_result *)&result;
    dungeon_error error;
    assert_int_equal(dungeon_solve(map, options, &result, &error), DUNGEON_BAD_ARGUMENT);
    assert_null(result);
    assert_int_equal(error.status, DUNGEON_BAD_ARGUMENT);
    if (!strstr(error.message, word))
        give_up(error.message, __FILE__, __LINE__);
    assert_int_equal(dungeon_solve(map, options, &result, NULL), DUNGEON_BAD_ARGUMENT);
}

static void the_simple_case_is_one_call(void **state) {
    (void)state;
    assert_int_equal(dungeon_min_health(classic, 3, 3), 7);
    assert_int_equal(dungeon_min_health((const int32_t[]){INT32_MIN, INT32_MIN}, 2, 1), (INT64_C(1) << 32) + 1);
    assert_int_equal(dungeon_min_health(NULL, 3, 3), -DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_min_health(classic, 0, 3), -DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_min_health(classic, 3, INT64_MAX), -DUNGEON_BAD_ARGUMENT);
}

static void a_bad_map_is_refused(void **state) {
    (void)state;
    expect_refusal(NULL, NULL, "NULL");
    dungeon_map map = classic_map();
    map.type = (dungeon_type)3;
    expect_refusal(&map, NULL, "type");
    map = classic_map();
    map.rows = INT64_C(1) << 31;
    expect_refusal(&map, NULL, "2^31 - 1");
    map = classic_map();
    map.row_stride = INT64_MIN;
    expect_refusal(&map, NULL, "strides");
}

static void *never(void *context, size_t bytes) {
    (void)context, (void)bytes;
    return NULL;
}

static void bad_options_are_refused(void **state) {
    (void)state;
    const size_t size = sizeof(dungeon_options);
    const struct {
        dungeon_options options;
        const char *word;
    } cases[] = {
        {{0}, "dungeon_defaults"},
        {{.size = size, .max_health = -1}, "max_health"},
        {{.size = size, .threads = -1}, "threads"},
        {{.size = size, .algorithm = (dungeon_algorithm)4}, "algorithm"},
        {{.size = size, .from.place = (dungeon_place)6}, "from.place"},
        {{.size = size, .from = {DUNGEON_AT_CELL, {3, 0}}}, "3,0"},
        {{.size = size, .to = {DUNGEON_AT_CELL, {0, -1}}}, "0,-1"},
        {{.size = size, .isa = "mmx"}, "mmx"},
        {{.size = size, .allocator.allocate = never}, "both"},
    };
    dungeon_map map = classic_map();
    for (int i = 0; i < COUNT(cases); i++)
        expect_refusal(&map, &cases[i].options, cases[i].word);
}

static void options_of_a_later_version_serve_while_the_new_fields_are_zero(void **state) {
    (void)state;
    struct {
        dungeon_options known;
        int64_t added;
    } later = {dungeon_defaults(), 0};
    later.known.size = sizeof later;
    dungeon_map map = classic_map();
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_solve(&map, &later.known, &result, &error));
    assert_int_equal(result->health, 7);
    assert_null(result->route);
    dungeon_free(result);
    later.added = 1;
    expect_refusal(&map, &later.known, "lacks");
}

static void ends_follow_the_rule_for_corners(void **state) {
    (void)state;
    static const struct {
        const char *from, *to;
        dungeon_cell ends[2];
    } cases[] = {
        {NULL, NULL, {{0, 0}, {1, 3}}},         {"bottom-left", NULL, {{1, 0}, {0, 3}}},
        {NULL, "top-left", {{1, 3}, {0, 0}}},   {"1,2", NULL, {{1, 2}, {1, 3}}},
        {NULL, "0,2", {{0, 0}, {0, 2}}},        {"top-right", "top-left", {{0, 3}, {0, 0}}},
        {"top-right", "1,1", {{0, 3}, {1, 1}}},
    };
    dungeon_map map = dungeon_view(classic, DUNGEON_INT32, 2, 4);
    for (int i = 0; i < COUNT(cases); i++) {
        dungeon_options options = dungeon_defaults();
        dungeon_error error;
        dungeon_cell ends[2];
        if (cases[i].from)
            must(dungeon_set_option(&options, "from", cases[i].from, &error));
        if (cases[i].to)
            must(dungeon_set_option(&options, "to", cases[i].to, &error));
        must(dungeon_ends(&map, &options, &ends[0], &ends[1], &error));
        assert_memory_equal(ends, cases[i].ends, sizeof ends);
    }
}

static void a_bad_value_leaves_the_options_as_they_were(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"from", "1"},          {"to", "-1,0"},        {"max-health", "0"},    {"max-health", "9223372036854775808"},
        {"threads", "2x"},      {"skip-rows", ""},     {"format", "csv"},      {"decimal", ";"},
        {"algorithm", "dp"},    {"colour", "green"},   {"isa", "mmx"},         {"moves", "6"},
        {"gains", "twice"},     {"min-health", "-1"},  {"skip-cols", "x"},     {"losses", "never"},
        {"terrain", "1,2"},     {"terrain", "1,2,-1"}, {"terrain", "1,2,1,0"}, {"cell-size", "0"},
        {"cell-size", "1.5.2"}, {"max-slope", "nan"},  {"scale", "0.5"},       {"strict", "1"},
    };
    const dungeon_options untouched = dungeon_defaults();
    for (int i = 0; i < COUNT(cases); i++) {
        dungeon_options options;
        memcpy(&options, &untouched, sizeof options);
        assert_int_equal(dungeon_set_option(&options, cases[i][0], cases[i][1], NULL), DUNGEON_BAD_ARGUMENT);
        assert_memory_equal(&options, &untouched, sizeof options);
    }
}

static void cells_are_copied_with_their_walls(void **state) {
    (void)state;
    dungeon_map map = classic_map();
    map.has_wall = 1;
    map.wall = 30;
    int64_t values[4];
    dungeon_error error;
    must(dungeon_copy_cells(&map, NULL, (dungeon_cell){1, 1}, 2, 2, values, &error));
    assert_memory_equal(values, ((int64_t[]){-10, 1, DUNGEON_WALL, -5}), sizeof values);
    assert_int_equal(dungeon_copy_cells(&map, NULL, (dungeon_cell){2, 1}, 2, 2, values, NULL), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_copy_cells(&map, NULL, (dungeon_cell){1, 1}, INT64_MAX, 1, values, NULL),
                     DUNGEON_BAD_ARGUMENT);
}

static int write_down(void *text, dungeon_cell cell, int64_t value, int64_t health) {
    snprintf((char *)text + strlen(text), 32, "%" PRId64 ",%" PRId64 ":%" PRId64 ">%" PRId64 " ", cell.row, cell.col,
             value, health);
    return 0;
}

static void steps_end_where_the_knight_dies(void **state) {
    (void)state;
    dungeon_map map = classic_map();
    char steps[160] = "";
    dungeon_verdict *verdict;
    dungeon_error error;
    must(dungeon_check_route(&map, NULL, "RDDR", 7, write_down, steps, &verdict, &error));
    assert_string_equal(steps, "0,0:-2>5 0,1:-3>2 1,1:-10>-8 ");
    assert_int_equal(verdict->needs, 16);
    dungeon_free(verdict);
}

static void steps_without_a_health_start_with_what_the_route_needs(void **state) {
    (void)state;
    static const char *const expected[] = {"0,0:-2>6 1,0:-5>1 2,0:10>11 2,1:30>41 2,2:-5>36 ",
                                           "0,0:-2>6 1,0:-5>1 2,0:-9223372036854775808>0 "};
    for (int walled = 0; walled < 2; walled++) {
        dungeon_map map = classic_map();
        map.has_wall = walled;
        map.wall = 10;
        char steps[160] = "";
        dungeon_verdict *verdict;
        dungeon_error error;
        must(dungeon_check_route(&map, NULL, "DDRR", 0, write_down, steps, &verdict, &error));
        assert_string_equal(steps, expected[walled]);
        dungeon_free(verdict);
    }
}

static void moves_that_are_no_route_are_refused(void **state) {
    (void)state;
    static const char *const cases[] = {"", "RRD", "RRRDD", "RLRRDD", "URRDDD", "RRDDD", "RRD?", NULL};
    dungeon_map map = classic_map();
    for (int i = 0; i < COUNT(cases); i++) {
        dungeon_verdict *verdict;
        assert_int_equal(dungeon_check_route(&map, NULL, cases[i], 1, NULL, NULL, &verdict, NULL),
                         DUNGEON_BAD_ARGUMENT);
        assert_null(verdict);
    }
}

static void a_stride_of_zero_repeats_a_row(void **state) {
    (void)state;
    int16_t row[300];
    for (int i = 0; i < COUNT(row); i++)
        row[i] = i == 123 ? -1 : -2;
    dungeon_map map = dungeon_view(row, DUNGEON_INT16, 5000, COUNT(row));
    map.row_stride = 0;
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_solve(&map, NULL, &result, &error));
    assert_int_equal(result->health, 2 * 299 + 5000 + 1);
    dungeon_free(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simple_case_is_one_call),
        cmocka_unit_test(a_bad_map_is_refused),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(options_of_a_later_version_serve_while_the_new_fields_are_zero),
        cmocka_unit_test(ends_follow_the_rule_for_corners),
        cmocka_unit_test(a_bad_value_leaves_the_options_as_they_were),
        cmocka_unit_test(cells_are_copied_with_their_walls),
        cmocka_unit_test(steps_end_where_the_knight_dies),
        cmocka_unit_test(steps_without_a_health_start_with_what_the_route_needs),
        cmocka_unit_test(moves_that_are_no_route_are_refused),
        cmocka_unit_test(a_stride_of_zero_repeats_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
