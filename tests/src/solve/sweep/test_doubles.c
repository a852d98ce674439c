/* Doubles, which the vector kernels sweep where they lie, beside the same cells as integers. */
#include "support.h"

#include "solve/sweep/tile.h"

#include <math.h>

static packed pack_doubles(const grid *map, layout order) {
    packed cells = pack(map, DUNGEON_INT64, order);
    for (int64_t i = 0; i < map->rows * map->cols; i++) {
        char *at =
            (char *)cells.map.cells + i / map->cols * cells.map.row_stride + i % map->cols * cells.map.col_stride;
        memcpy(at, &(double){map->cells[i] ? (double)map->cells[i] : -0.0}, sizeof(double));
    }
    return cells;
}

/* `edges` gets the needs of the top row, and then of the left column. */
static dungeon_status sweep_doubles(const dungeon_map *cells, const dungeon_options *options, int64_t *edges) {
    const dungeon_array array = {.cells = cells->cells,
                                 .type = "f8",
                                 .rows = cells->rows,
                                 .cols = cells->cols,
                                 .row_stride = cells->row_stride,
                                 .col_stride = cells->col_stride};
    dungeon_map *map;
    assert_int_equal(dungeon_view_array(&array, options, &map, NULL), DUNGEON_OK);
    edges[cells->cols - 1] = 1;
    const dungeon_status status = dungeon_solve_block(map, options, edges, edges + cells->cols, NULL);
    dungeon_free(map);
    return status;
}

static grid any_map(int64_t size) {
    const bool large = random_between(0, 9) == 0;
    return random_grid(random_between(12, large ? 300 : 40), random_between(12, large ? 700 : 70), -size, size / 3);
}

static void every_need_along_the_edges(void **state) {
    (void)state;
    static const int64_t sizes[] = {3, 1000, 1000, INT32_MAX / 16, INT64_C(1) << 40};
    const char *isas[3];
    seed_random(41);
    for (int round = 0; round < 600; round++) {
        const int64_t size = random_of(sizes);
        grid map = any_map(size);
        trip way = whole_map(&map);
        way.cap = random_between(0, 4) ? 0 : 10 * size;
        dungeon_options options = options_for(way);
        options.isa = isas[random_between(0, list_isas(isas) - 1)];
        packed cells = pack_doubles(&map, (layout)random_between(0, LAYOUT_COUNT - 1));
        huge *needs = reference_needs(&map, way);
        int64_t *edges = zeroed(map.cols + map.rows, sizeof *edges);
        assert_int_equal(sweep_doubles(&cells.map, &options, edges), DUNGEON_OK);
        for (int64_t i = 0; i < map.cols + map.rows; i++)
            assert_int_equal(edges[i], (int64_t)needs[i < map.cols ? i : (i - map.cols) * map.cols]);
        free(edges);
        free(needs);
        free(map.cells);
        release_packed(&cells);
    }
}

static void one_number_anywhere_that_is_no_cell(void **state) {
    (void)state;
    static const double bad[] = {0.5,     -1000.25, 0x1p-1074, 1 + 0x1p-52, 0x1p63,
                                 -0x1p63, 1e300,    INFINITY,  -INFINITY,   NAN};
    const dungeon_options options = dungeon_defaults();
    seed_random(42);
    for (int round = 0; round < 600; round++) {
        grid map = any_map(1000);
        packed cells = pack_doubles(&map, (layout)random_between(0, LAYOUT_COUNT - 1));
        char *at = (char *)cells.map.cells + random_between(0, map.rows - 1) * cells.map.row_stride;
        memcpy(at + random_between(0, map.cols - 1) * cells.map.col_stride, &random_of(bad), sizeof(double));
        int64_t *edges = zeroed(map.cols + map.rows, sizeof *edges);
        assert_int_equal(sweep_doubles(&cells.map, &options, edges), DUNGEON_BAD_INPUT);
        free(edges);
        free(map.cells);
        release_packed(&cells);
    }
}

/* A kernel that always declined would pass the tests above. */
static void a_vector_kernel_takes_plain_doubles(void **state) {
    (void)state;
    enum { ROWS = 96, COLS = 512 };
    static double cells[ROWS][COLS];
    static int64_t below[COLS] = {[COLS - 1] = 1}, right[ROWS];
    static char scratch[DG_SCRATCH_BYTES(ROWS, COLS)];
    dg_isa isa;
    assert_int_equal(dg_choose_isa(NULL, &isa, NULL), DUNGEON_OK);
    const dg_view view = {(const char *)cells, ROWS, COLS, sizeof *cells, sizeof **cells, DUNGEON_INT64};
    const dg_tile tile = {.cells = view, .below = below, .right = right};
    const dg_rect swept = dg_sweep_doubles(dg_vector_kernel(isa), tile, &(dg_rules){0}, scratch);
    assert_int_equal(swept.rows * swept.cols, isa == DG_ISA_SCALAR ? 0 : ROWS * COLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_need_along_the_edges),
        cmocka_unit_test(one_number_anywhere_that_is_no_cell),
        cmocka_unit_test(a_vector_kernel_takes_plain_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
