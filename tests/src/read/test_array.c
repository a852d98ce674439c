/* dungeon_view_array from C. The Python module's tests try every type and layout. */
#include "support.h"

#include <math.h>

static dungeon_status solve(const dungeon_array *array, const char *wall, int64_t *health, dungeon_error *error) {
    dungeon_options options = dungeon_defaults();
    options.wall = wall;
    dungeon_map *map;
    dungeon_result *result = NULL;
    dungeon_status status = dungeon_view_array(array, &options, &map, error);
    assert_true((status == DUNGEON_OK) == (map != NULL));
    if (map)
        status = dungeon_solve(map, NULL, &result, error);
    *health = result ? result->health : -1;
    dungeon_free(result);
    dungeon_free(map);
    return status;
}

static void floats_and_their_walls(void **state) {
    (void)state;
    const double cells[] = {-2, -3, NAN, -5, -10, 1, 10, 30, -5};
    const dungeon_array array = {cells, "f8", 3, 3, 24, 8};
    int64_t health;
    dungeon_error error;
    assert_int_equal(solve(&array, "nan", &health, &error), DUNGEON_OK);
    assert_int_equal(health, 8);
    assert_int_equal(solve(&array, NULL, &health, &error), DUNGEON_BAD_INPUT);
    assert_non_null(strstr(error.message, "cell 0,2 is nan"));
}

static void either_byte_order(void **state) {
    (void)state;
    const unsigned char bytes[] = {0xFF, 0xFE};
    int64_t health;
    assert_int_equal(solve(&(dungeon_array){bytes, ">i2", 1, 1, 2, 2}, NULL, &health, NULL), DUNGEON_OK);
    assert_int_equal(health, 3);
    assert_int_equal(solve(&(dungeon_array){bytes, "<i2", 1, 1, 2, 2}, NULL, &health, NULL), DUNGEON_OK);
    assert_int_equal(health, 258);
}

static void heights_are_rounded_to_the_nearest(void **state) {
    (void)state;
    const float singles[] = {1.26F, -1.24F, -9999};
    const double doubles[] = {1.26, -1.24, -9999};
    const dungeon_array arrays[] = {{singles, "f4", 1, 3, 12, 4}, {doubles, "f8", 1, 3, 24, 8}};
    const int64_t expected[] = {13, -12, DUNGEON_WALL};
    dungeon_options options = dungeon_defaults();
    options.terrain = 1;
    options.height_scale = 10;
    options.wall = "-9999";
    for (int i = 0; i < COUNT(arrays); i++) {
        dungeon_map *map;
        dungeon_error error;
        int64_t cells[3];
        must(dungeon_view_array(&arrays[i], &options, &map, &error));
        must(dungeon_copy_cells(map, NULL, (dungeon_cell){0, 0}, 1, 3, cells, &error));
        assert_memory_equal(cells, expected, sizeof cells);
        dungeon_free(map);
    }
}

static void bad_arguments(void **state) {
    (void)state;
    const float cell = 0;
    const dungeon_array arrays[] = {{&cell, "c8", 1, 1, 4, 4}, {&cell, NULL, 1, 1, 4, 4},
                                    {&cell, "", 1, 1, 4, 4},   {NULL, "f4", 1, 1, 4, 4},
                                    {&cell, "f4", 0, 1, 4, 4}, {&cell, "f4", 9, 1, INT64_MAX, 4}};
    int64_t health;
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        assert_int_equal(solve(&arrays[i], NULL, &health, NULL), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(solve(NULL, NULL, &health, NULL), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_view_array(arrays, NULL, NULL, NULL), DUNGEON_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(floats_and_their_walls), cmocka_unit_test(either_byte_order),
                                       cmocka_unit_test(heights_are_rounded_to_the_nearest),
                                       cmocka_unit_test(bad_arguments)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
