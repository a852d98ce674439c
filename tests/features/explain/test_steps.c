/* The data that a front end steps through: sums, guesses, and the order of filling. */
#include "explain/explain.h"
#include "support.h"

static const int64_t classic[] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};

static explain_sum sum_at(int64_t row, int64_t col, int64_t cap) {
    dungeon_map map = dungeon_view(classic, DUNGEON_INT64, 3, 3);
    dungeon_options options = dungeon_defaults();
    options.max_health = cap;
    dungeon_error error;
    explain_table table;
    must(explain_make_table(&map, &options, (dungeon_cell){0, 0}, 3, 3, &table, &error));
    explain_sum sum = explain_sum_at(&table, (dungeon_cell){row, col});
    explain_release_table(&table);
    return sum;
}

static void a_sum_names_its_parts(void **state) {
    (void)state;
    explain_sum sum = sum_at(1, 1, 0);
    assert_true(sum.count == 2 && sum.cells[0].col == 2 && sum.cells[1].row == 2);
    assert_true(sum.needs[0] == 5 && sum.needs[1] == 1 && sum.next == 1 && sum.need == 11);
    assert_int_equal(sum.reason, EXPLAIN_DIFFERENCE);
    assert_int_equal(sum_at(2, 1, 0).reason, EXPLAIN_CLAMPED);
    assert_int_equal(sum_at(1, 1, 10).reason, EXPLAIN_OVER_CAP);
    assert_int_equal(sum_at(2, 1, 5).reason, EXPLAIN_DEAD_END);
    assert_int_equal(sum_at(2, 2, 0).count, 0);
}

static void a_guess_is_traced_to_its_slip(void **state) {
    (void)state;
    static const struct {
        int64_t row, col, guess;
        explain_slip slip;
    } cases[] = {
        {0, 0, 7, EXPLAIN_RIGHT},        {0, 0, 8, EXPLAIN_WRONG_NEXT},       {0, 0, 3, EXPLAIN_ADDED},
        {0, 0, 5, EXPLAIN_IGNORED_CELL}, {0, 1, 4, EXPLAIN_IGNORED_NEXT},     {0, 0, 6, EXPLAIN_TOO_LOW},
        {1, 1, -9, EXPLAIN_ADDED},       {2, 1, -24, EXPLAIN_NOT_CLAMPED},    {2, 1, 0, EXPLAIN_NOT_CLAMPED},
        {2, 1, 36, EXPLAIN_ADDED},       {0, 0, INT64_MAX, EXPLAIN_TOO_HIGH}, {0, 0, INT64_MIN, EXPLAIN_TOO_LOW},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        explain_sum sum = sum_at(cases[i].row, cases[i].col, 0);
        assert_int_equal(explain_check_guess(&sum, &cases[i].guess), cases[i].slip);
    }
    explain_sum open = sum_at(1, 1, 0), closed = sum_at(1, 1, 10);
    assert_int_equal(explain_check_guess(&open, NULL), EXPLAIN_HAS_A_WAY);
    assert_int_equal(explain_check_guess(&closed, NULL), EXPLAIN_RIGHT);
    assert_int_equal(explain_check_guess(&closed, &open.need), EXPLAIN_HAS_NO_WAY);
}

static void the_line_is_overwritten_in_the_order_of_the_turns(void **state) {
    (void)state;
    for (int round = 0; round < 200; round++) {
        dungeon_cell start = {random_between(0, 5), random_between(0, 5)},
                     goal = {random_between(0, 5), random_between(0, 5)};
        explain_order order = explain_order_of(start, goal, DUNGEON_ROLLING);
        assert_true(order.length * order.length <= order.count);
        int64_t line[6] = {-1, -1, -1, -1, -1, -1};
        for (int64_t turn = 0; turn < order.count; turn++) {
            dungeon_cell cell = explain_cell_at(&order, turn);
            assert_int_equal(explain_turn_of(&order, cell), turn);
            if (order.by_columns)
                line[cell.row - (start.row < goal.row ? start.row : goal.row)] = turn;
            else
                line[cell.col - (start.col < goal.col ? start.col : goal.col)] = turn;
            for (int64_t slot = 0; slot < order.length; slot++)
                assert_int_equal(explain_turn_in_slot(&order, turn + 1, slot), line[slot]);
        }
        assert_int_equal(explain_turn_of(&order, start), order.count - 1);
        assert_int_equal(explain_turn_of(&order, (dungeon_cell){6, goal.col}), -1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sum_names_its_parts),
        cmocka_unit_test(a_guess_is_traced_to_its_slip),
        cmocka_unit_test(the_line_is_overwritten_in_the_order_of_the_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
