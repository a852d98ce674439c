/* A program written against what the second release, 50a1d94, added: it is compiled with that header, and linked with
 * today's library. */
#include "data/dungeon_50a1d94.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void reads_tiles_within_the_old_options(void **state) {
    (void)state;
    static const char level[] = "#######\n#@.~~>#\n#.###.#\n#~!#.>#\n";
    struct {
        dungeon_options options;
        unsigned char after[256];
    } guarded = {dungeon_defaults(), {0}};
    unsigned char pattern[sizeof guarded.after];
    memcpy(guarded.after, memset(pattern, 0xA5, sizeof pattern), sizeof pattern);
    dungeon_options *options = &guarded.options;
    options->tiles = (const char *[]){"#=X", ".=0", "~=-5", "!=12", "@=start", ">=goal", NULL};
    options->route = 1;
    assert_int_equal(dungeon_set_option(options, "moves", "4", NULL), DUNGEON_OK);
    assert_int_equal(dungeon_set_option(options, "min-health", "0", NULL), DUNGEON_OK);
    assert_int_equal(dungeon_none(options), -1);

    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_result *result;
    assert_int_equal(dungeon_open_bytes(level, sizeof level - 1, options, &reader, NULL), DUNGEON_OK);
    assert_int_equal(dungeon_next_map(reader, &map, NULL), DUNGEON_OK);
    dungeon_marked_ends(reader, options);
    assert_memory_equal(guarded.after, pattern, sizeof pattern);
    assert_int_equal(options->size, sizeof *options);
    assert_int_equal(options->goal_count, 2);
    assert_int_equal(dungeon_solve(map, options, &result, NULL), DUNGEON_OK);
    assert_int_equal(result->health, 8);
    assert_string_equal(result->route, "DDRLUURRRR");
    assert_true(result->goal.row == 1 && result->goal.col == 5);
    dungeon_free(result);
    dungeon_close(reader);
}

static void solves_many_maps_and_blocks(void **state) {
    (void)state;
    static const int32_t cells[] = {-1, -2, -3, -4, 5, -9, -6, -1};
    const dungeon_map first = dungeon_view(cells, DUNGEON_INT32, 2, 2);
    int64_t answers[2], row[] = {0, 1}, col[] = {0, 0};
    assert_int_equal(dungeon_solve_many(&first, 2, 4 * sizeof *cells, NULL, answers, NULL), DUNGEON_OK);
    assert_true(answers[0] == 8 && answers[1] == 3);
    assert_int_equal(dungeon_solve_block(&first, NULL, row, col, NULL), DUNGEON_OK);
    assert_true(row[0] == 8 && row[1] == 7 && col[0] == 8 && col[1] == 8);
}

static void views_floats_and_parses_routes(void **state) {
    (void)state;
    static const double cells[] = {-1, -2, -3, -4};
    const dungeon_array array = {cells, "f8", 2, 2, 2 * sizeof *cells, sizeof *cells};
    dungeon_map *map;
    dungeon_verdict *verdict;
    char *moves;
    assert_int_equal(dungeon_view_array(&array, NULL, &map, NULL), DUNGEON_OK);
    assert_int_equal(dungeon_parse_route("down, right", 11, (dungeon_cell){0, 0}, NULL, &moves, NULL), DUNGEON_OK);
    assert_string_equal(moves, "DR");
    assert_int_equal(dungeon_check_route(map, NULL, moves, 0, NULL, NULL, &verdict, NULL), DUNGEON_OK);
    assert_int_equal(verdict->needs, 9);
    dungeon_free(verdict);
    dungeon_free(moves);
    dungeon_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_tiles_within_the_old_options),
        cmocka_unit_test(solves_many_maps_and_blocks),
        cmocka_unit_test(views_floats_and_parses_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
