/* A program written against release dabc0ed: it is compiled with that header, and linked with today's library. */
#include "data/dungeon.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const int32_t classic[] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};

typedef struct collected {
    int64_t values[9];
    int count;
} collected;

static int take_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    memcpy(((collected *)context)->values + first.row * 3 + first.col, values, (size_t)count * sizeof *values);
    return 0;
}

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    collected *steps = context;
    steps->values[steps->count++] = health;
    return value != classic[cell.row * 3 + cell.col];
}

static void solves(void **state) {
    (void)state;
    assert_int_equal(dungeon_min_health(classic, 3, 3), 7);
    assert_int_equal(dungeon_min_health(classic, 0, 3), -DUNGEON_BAD_ARGUMENT);
    dungeon_map map = dungeon_view(classic, DUNGEON_INT32, 3, 3);
    dungeon_options options = dungeon_defaults();
    options.route = 1;
    dungeon_result *result;
    for (options.algorithm = DUNGEON_AUTO; options.algorithm <= DUNGEON_BISECT; options.algorithm++) {
        assert_int_equal(dungeon_solve(&map, &options, &result, NULL), DUNGEON_OK);
        assert_int_equal(result->health, 7);
        assert_string_equal(result->route, "RRDD");
        assert_true(result->tightest.row == 2 && result->tightest.col == 2);
        dungeon_free(result);
    }
    options.algorithm = DUNGEON_AUTO;
    options.max_health = 5;
    assert_int_equal(dungeon_solve(&map, &options, &result, NULL), DUNGEON_OK);
    assert_true(result->health == 0 && result->obstacle == DUNGEON_CAP && !result->route);
    dungeon_free(result);
}

static void checks_and_tabulates(void **state) {
    (void)state;
    dungeon_map map = dungeon_view(classic, DUNGEON_INT32, 3, 3);
    dungeon_verdict *verdict;
    collected steps = {0}, needs, forward;
    assert_int_equal(dungeon_check_route(&map, NULL, "DDRR", 0, take_step, &steps, &verdict, NULL), DUNGEON_OK);
    assert_true(verdict->needs == 8 && verdict->survives && verdict->tightest.row == 1);
    assert_memory_equal(steps.values, ((int64_t[]){6, 1, 11, 41, 36}), 5 * sizeof(int64_t));
    dungeon_free(verdict);
    assert_int_equal(dungeon_check_route(&map, NULL, "DDRR", 7, NULL, NULL, &verdict, NULL), DUNGEON_OK);
    assert_true(!verdict->survives && verdict->dies_at.row == 1 && verdict->dies_at.col == 0);
    dungeon_free(verdict);
    assert_int_equal(dungeon_check_route(&map, NULL, "RLDDRR", 7, NULL, NULL, &verdict, NULL), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_table(&map, NULL, 0, take_row, &needs, NULL), DUNGEON_OK);
    assert_memory_equal(needs.values, ((int64_t[]){7, 5, 2, 6, 11, 5, 1, 1, 6}), sizeof needs.values);
    assert_int_equal(dungeon_table(&map, NULL, 7, take_row, &forward, NULL), DUNGEON_OK);
    assert_memory_equal(forward.values, ((int64_t[]){5, 2, 5, 0, 0, 6, 0, 0, 1}), sizeof forward.values);
}

static void reads(void **state) {
    (void)state;
    static const char text[] = "[[1,#],[-4,2]]\n[[1,2],[3,4.5]]";
    dungeon_options options = dungeon_defaults();
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_error error;
    int64_t cells[4];
    assert_int_equal(dungeon_set_option(&options, "wall", "#", NULL), DUNGEON_OK);
    assert_int_equal(dungeon_open_bytes(text, sizeof text - 1, &options, &reader, NULL), DUNGEON_OK);
    assert_int_equal(dungeon_next_map(reader, &map, NULL), DUNGEON_OK);
    assert_int_equal(dungeon_copy_cells(map, NULL, (dungeon_cell){0, 0}, 2, 2, cells, NULL), DUNGEON_OK);
    assert_memory_equal(cells, ((int64_t[]){1, DUNGEON_WALL, -4, 2}), sizeof cells);
    assert_true(dungeon_has_more(reader));
    assert_int_equal(dungeon_next_map(reader, &map, &error), DUNGEON_BAD_INPUT);
    assert_true(error.status == DUNGEON_BAD_INPUT && error.line == 2 && error.column == 11);
    dungeon_close(reader);
    assert_int_equal(dungeon_open_file("/no/such/map", NULL, &reader, NULL), DUNGEON_IO_ERROR);
    assert_int_equal(dungeon_open_stream(NULL, NULL, NULL, &reader, NULL), DUNGEON_BAD_ARGUMENT);
}

/* The library has more options now, and must neither read nor write past those that the program has. */
static void keeps_within_the_old_options(void **state) {
    (void)state;
    static const char *const settings[][2] = {
        {"from", "bottom-left"}, {"to", "0,2"},      {"max-health", "9"}, {"algorithm", "table"}, {"threads", "1"},
        {"isa", "scalar"},       {"format", "json"}, {"decimal", ","},    {"skip-rows", "1"},
    };
    struct {
        dungeon_options options;
        unsigned char after[256];
    } guarded = {dungeon_defaults(), {0}};
    unsigned char pattern[sizeof guarded.after];
    memset(pattern, 0xA5, sizeof pattern);
    memcpy(guarded.after, pattern, sizeof pattern);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        assert_int_equal(dungeon_set_option(&guarded.options, settings[i][0], settings[i][1], NULL), DUNGEON_OK);
    assert_int_equal(dungeon_set_option(&guarded.options, "moves", "4", NULL), DUNGEON_BAD_ARGUMENT);
    assert_memory_equal(guarded.after, pattern, sizeof pattern);
    assert_int_equal(guarded.options.size, sizeof guarded.options);
    assert_string_equal(dungeon_isa(&guarded.options), "scalar");
    dungeon_map map = dungeon_view(classic, DUNGEON_INT32, 3, 3);
    dungeon_cell start, goal;
    assert_int_equal(dungeon_ends(&map, &guarded.options, &start, &goal, NULL), DUNGEON_OK);
    assert_true(start.row == 2 && start.col == 0 && goal.row == 0 && goal.col == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves),
        cmocka_unit_test(checks_and_tabulates),
        cmocka_unit_test(reads),
        cmocka_unit_test(keeps_within_the_old_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
