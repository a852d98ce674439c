/* dungeon_solve_block and dungeon_solve_many, beside the reference. */
#include "support.h"

static dungeon_error error;

static dungeon_options with_floor(trip way, int64_t floor) {
    dungeon_options options = options_for(way);
    options.has_min_health = 1;
    options.min_health = floor;
    options.max_health = way.cap ? way.cap + floor - 1 : 0;
    return options;
}

static int64_t shifted(huge need, int64_t floor) {
    return need ? (int64_t)need + floor - 1 : floor == 0 ? -1 : 0;
}

static dungeon_map part_of(dungeon_map map, int64_t row, int64_t col, int64_t rows, int64_t cols) {
    map.cells = (const char *)map.cells + (row * map.row_stride + col * map.col_stride);
    map.rows = rows;
    map.cols = cols;
    return map;
}

static void check_in_blocks(const grid *map, const dungeon_map *cells, trip way, int64_t height, int64_t width) {
    const int64_t floor = random_between(0, 2);
    dungeon_options options = with_floor(way, floor);
    options.to = (dungeon_end){DUNGEON_AT_CELL, {-5, -5}}; /* not used */
    const char *isas[3];
    const int isa_count = list_isas(isas);
    options.isa = isas[random_between(0, 3) ? isa_count - 1 : 0];
    huge *needs = reference_needs(map, way);
    int64_t *row = zeroed(map->cols, sizeof *row), *col = zeroed(map->rows, sizeof *col);
    for (int64_t i = 0; i < map->cols; i++)
        row[i] = shifted(i == map->cols - 1, floor);
    for (int64_t i = 0; i < map->rows; i++)
        col[i] = shifted(0, floor);
    for (int64_t top = (map->rows - 1) / height * height, end = map->rows; top >= 0; end = top, top -= height) {
        for (int64_t left = (map->cols - 1) / width * width, side = map->cols; left >= 0; side = left, left -= width) {
            dungeon_map block = part_of(*cells, top, left, end - top, side - left);
            must(dungeon_solve_block(&block, &options, row + left, col + top, &error));
            for (int64_t i = left; i < side; i++)
                assert_int_equal(row[i], shifted(needs[top * map->cols + i], floor));
            for (int64_t i = top; i < end; i++)
                assert_int_equal(col[i], shifted(needs[i * map->cols + left], floor));
        }
    }
    free(col);
    free(row);
    free(needs);
}

static void blocks_give_every_edge_of_the_table(void **state) {
    (void)state;
    seed_random(20);
    for (int round = 0; round < 120; round++) {
        const bool large = round < 2; /* several tiles a block, and threads */
        grid map = random_grid(large ? 2200 : random_between(1, 150), large ? 2300 : random_between(1, 400), -100, 20);
        add_walls(&map, round % 3 == 1 ? 60 : 0);
        trip way = whole_map(&map);
        way.cap = round % 4 == 3 ? random_between(2, 20 * (map.rows + map.cols)) : 0;
        packed cells = pack(&map, (dungeon_type)(1 << random_between(0, 3)), (layout)(round % LAYOUT_COUNT));
        check_in_blocks(&map, &cells.map, way, large ? 2150 : random_between(1, 90),
                        large ? 2250 : random_between(1, 300));
        release_packed(&cells);
        free(map.cells);
    }
}

static void a_block_without_a_way_on_stays_closed(void **state) {
    (void)state;
    const int32_t cells[] = {5, 100, 7, -3, 9, 1};
    dungeon_map block = dungeon_view(cells, DUNGEON_INT32, 2, 3);
    int64_t row[] = {0, 4, 0}, col[] = {0, 0};
    must(dungeon_solve_block(&block, NULL, row, col, &error));
    assert_memory_equal(row, ((int64_t[]){1, 1, 0}), sizeof row);
    assert_memory_equal(col, ((int64_t[]){1, 4}), sizeof col);
}

static void a_refused_block_leaves_its_edges_alone(void **state) {
    (void)state;
    const int64_t cells[] = {-INT64_MAX, -1};
    dungeon_map block = dungeon_view(cells, DUNGEON_INT64, 1, 2);
    dungeon_options options = dungeon_defaults();
    int64_t row[] = {0, 1}, col[] = {0};
    assert_int_equal(dungeon_solve_block(&block, &options, row, col, &error), DUNGEON_TOO_LARGE);
    assert_true(row[0] == 0 && row[1] == 1 && col[0] == 0);
    assert_int_equal(dungeon_solve_block(&block, &options, row, NULL, &error), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_solve_block(NULL, &options, row, col, &error), DUNGEON_BAD_ARGUMENT);
    col[0] = -4;
    assert_int_equal(dungeon_solve_block(&block, &options, row, col, &error), DUNGEON_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "need 0 of the block's column is -4, below"));
    options.max_health = col[0] = 9;
    row[1] = 10;
    assert_int_equal(dungeon_solve_block(&block, &options, row, col, &error), DUNGEON_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "need 1 of the block's row is 10, above the cap"));
    row[1] = 1;
    options.moves = DUNGEON_FOUR_WAYS;
    assert_int_equal(dungeon_solve_block(&block, &options, row, col, &error), DUNGEON_BAD_ARGUMENT);
}

/* The maps of a stack lie one below another in `all`. */
static void check_stack(const grid *all, int64_t rows, dungeon_type type, int64_t cap) {
    const int64_t count = all->rows / rows, floor = random_between(0, 2);
    grid one = {rows, all->cols, all->cells};
    trip way = random_trip(&one);
    way.cap = cap;
    packed cells = pack(all, type, (layout)random_between(0, LAYOUT_COUNT - 1));
    dungeon_map first = part_of(cells.map, 0, 0, rows, all->cols);
    dungeon_options options = with_floor(way, floor);
    int64_t *answers = zeroed(count, sizeof *answers);
    const char *isas[3];
    for (int isa = list_isas(isas) - 1; isa >= 0; isa--) {
        options.isa = isas[isa];
        memset(answers, 0x55, (size_t)count * sizeof *answers);
        must(dungeon_solve_many(&first, count, rows * first.row_stride, &options, answers, &error));
        for (int64_t i = 0; i < count; i++) {
            one.cells = all->cells + i * rows * all->cols;
            huge *needs = reference_needs(&one, way);
            assert_int_equal(answers[i], shifted(needs[way.start.row * one.cols + way.start.col], floor));
            free(needs);
        }
        assert_int_equal(answers[count], 0);
    }
    free(answers);
    release_packed(&cells);
}

static void stacks_of_every_type_shape_and_rule(void **state) {
    (void)state;
    static const int64_t sides[] = {1, 2, 3, 5, 5, 8, 13, 64, 65};
    seed_random(21);
    for (int round = 0; round < 600; round++) {
        const dungeon_type type = (dungeon_type)(1 << round % 4);
        const int64_t size = round % 8 < 4           ? 100
                             : type == DUNGEON_INT64 ? INT64_C(1) << random_between(28, 50)
                                                     : (INT64_C(1) << (8 * type - 1)) - 1;
        const int64_t rows = random_of(sides);
        grid all = random_grid(rows * random_between(1, 27), random_of(sides), -size, size / 3);
        add_walls(&all, round % 3 == 0 ? 100 : 0);
        check_stack(&all, rows, type, round % 5 < 2 ? random_between(2, size * (rows + all.cols) / 2) : 0);
        free(all.cells);
    }
}

static void a_stack_takes_the_rules_that_lanes_lack(void **state) {
    (void)state;
    int8_t cells[9][9];
    for (int i = 0; i < 9; i++)
        memcpy(cells[i], (int8_t[]){(int8_t)-i, -50, 0, 0, -50, 0, 0, 0, 0}, 9);
    dungeon_map first = dungeon_view(cells, DUNGEON_INT8, 3, 3);
    dungeon_options options = dungeon_defaults();
    options.to.place = DUNGEON_AT_CELL;
    options.to.cell.col = 2;
    int64_t toward[9], round_about[9], either[9];
    must(dungeon_solve_many(&first, 9, 9, &options, toward, &error));
    options.moves = DUNGEON_FOUR_WAYS;
    must(dungeon_solve_many(&first, 9, 9, &options, round_about, &error));
    options.moves = DUNGEON_TOWARD;
    options.goals = (dungeon_cell[]){{0, 2}, {2, 0}};
    options.goal_count = 2;
    must(dungeon_solve_many(&first, 9, 9, &options, either, &error));
    for (int i = 0; i < 9; i++)
        assert_true(toward[i] == i + 51 && round_about[i] == i + 1 && either[i] == i + 1);
}

/* He starts full, so the first gain is wasted. */
static void a_cap_that_is_the_starting_health(void **state) {
    (void)state;
    const int8_t cells[] = {5, -7};
    const dungeon_map map = dungeon_view(cells, DUNGEON_INT8, 1, 2);
    dungeon_options options = dungeon_defaults();
    options.full_start = 1;
    int64_t answers[8], row[] = {0, 1}, col[] = {0};
    must(dungeon_solve_many(&map, COUNT(answers), 0, &options, answers, &error));
    for (int i = 0; i < COUNT(answers); i++)
        assert_int_equal(answers[i], 8);
    assert_int_equal(dungeon_solve_block(&map, &options, row, col, NULL), DUNGEON_BAD_ARGUMENT);
}

static int cancel(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    (void)context, (void)stage;
    return done < total;
}

static void a_stack_that_fails_names_its_map(void **state) {
    (void)state;
    int64_t cells[20] = {[13] = -INT64_MAX}, answers[20];
    dungeon_map first = dungeon_view(cells, DUNGEON_INT64, 1, 1);
    assert_int_equal(dungeon_solve_many(&first, 20, 8, NULL, answers, &error), DUNGEON_TOO_LARGE);
    assert_non_null(strstr(error.message, "map 13 of the stack"));
    must(dungeon_solve_many(&first, 0, 8, NULL, NULL, &error));
    assert_int_equal(dungeon_solve_many(&first, -1, 8, NULL, answers, &error), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_solve_many(&first, 2, 8, NULL, NULL, &error), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_solve_many(&first, 2, INT64_MIN, NULL, answers, &error), DUNGEON_BAD_ARGUMENT);
    assert_int_equal(dungeon_solve_many(NULL, 2, 8, NULL, answers, &error), DUNGEON_BAD_ARGUMENT);

    first = (dungeon_map){.cells = cells, .type = DUNGEON_INT8, .rows = 64, .cols = 64};
    dungeon_options options = dungeon_defaults();
    options.progress = cancel;
    int64_t *many = zeroed(4000, sizeof *many);
    assert_int_equal(dungeon_solve_many(&first, 4000, 0, &options, many, &error), DUNGEON_CANCELLED);
    free(many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_give_every_edge_of_the_table),
        cmocka_unit_test(a_block_without_a_way_on_stays_closed),
        cmocka_unit_test(a_refused_block_leaves_its_edges_alone),
        cmocka_unit_test(stacks_of_every_type_shape_and_rule),
        cmocka_unit_test(a_stack_takes_the_rules_that_lanes_lack),
        cmocka_unit_test(a_cap_that_is_the_starting_health),
        cmocka_unit_test(a_stack_that_fails_names_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
