/* Each kernel on single tiles, need by need. The edges are random too, so that no cell can hide behind another. */
#include "support.h"

#include "solve/sweep/tile.h"

typedef struct trial {
    grid map;
    dungeon_type type;
    layout order;
    int64_t least_need, most_need; /* along the edges */
    int64_t cap;
} trial;

/* The rule for one cell, applied plainly. Returns false if a need passes 64 bits. */
static bool sweep_plainly(const trial *test, int64_t *below, int64_t *right, int64_t *every) {
    for (int64_t row = test->map.rows - 1; row >= 0; row--) {
        for (int64_t col = test->map.cols - 1; col >= 0; col--) {
            int64_t cell = test->map.cells[row * test->map.cols + col];
            int64_t next = !below[col] || (right[row] && right[row] < below[col]) ? right[row] : below[col];
            huge need = (huge)next - cell < 1 ? 1 : (huge)next - cell;
            if (!next || cell == DUNGEON_WALL || (test->cap && need > test->cap))
                need = 0;
            if (need > INT64_MAX)
                return false;
            every[row * test->map.cols + col] = below[col] = right[row] = (int64_t)need;
        }
    }
    return true;
}

static int vector_tiles, declined_by_all;

/* A vector kernel that always declined would pass everything else. */
static void count_vector_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch) {
    if (tile.cells.rows % 2 || tile.cells.cols % kernel->lanes || llabs(tile.cells.col_step) != tile.cells.type ||
        tile.cells.cols * tile.cells.type < kernel->lanes * DG_CHUNK_BYTES)
        return;
    bool swept = kernel->sweep(tile, rules, scratch);
    vector_tiles += swept;
    declined_by_all += !swept && kernel->wider && !kernel->wider->sweep(tile, rules, scratch);
}

static void run(trial test) {
    const int64_t rows = test.map.rows, cols = test.map.cols;
    const size_t bytes = (size_t)(rows + cols) * sizeof(int64_t);
    packed cells = pack(&test.map, test.type, test.order);
    dg_rules rules = {.has_wall = cells.map.has_wall, .wall = cells.map.wall, .cap = test.cap};
    grid given = random_grid(1, rows + cols, test.least_need, test.most_need);
    const int64_t closed_tenths = random_between(0, 3) ? 1 : random_between(0, 10);
    for (int64_t i = 0; i < rows + cols; i++)
        given.cells[i] *= random_between(0, 9) >= closed_tenths;
    int64_t *expected = memcpy(zeroed(rows + cols, sizeof(int64_t)), given.cells, bytes);
    int64_t *every = zeroed(rows * cols, sizeof *every);
    bool fits = sweep_plainly(&test, expected, expected + cols, every);

    int64_t *edges = zeroed(rows + cols, sizeof(int64_t));
    void *scratch = zeroed(DG_SCRATCH_BYTES(rows, cols), 1);
    const dg_view view = {cells.map.cells, rows, cols, cells.map.row_stride, cells.map.col_stride, test.type};
    const dg_tile tile = {view, edges, edges + cols, NULL, 0, false};
    int64_t *all = zeroed(rows * cols, sizeof *all);
    const char *isas[3];
    for (int i = list_isas(isas) - 1; i >= 0; i--) {
        dg_isa isa;
        assert_int_equal(dg_choose_isa(isas[i], &isa, NULL), DUNGEON_OK);
        const dg_kernel *kernel = dg_vector_kernel(isa);
        /* A kernel is also made to take the small tiles that it would leave to another. */
        dg_kernel alone = kernel ? *kernel : (dg_kernel){0};
        alone.smaller = NULL;
        memcpy(edges, given.cells, bytes);
        bool swept = dg_sweep_tile(kernel && rows < 96 ? &alone : kernel, tile, &rules, scratch);
        /* A need of exactly 2^63 inside a tile may be carried through exactly, or refused. */
        if (fits ? !swept || memcmp(edges, expected, bytes) != 0 : swept && test.type != DUNGEON_INT64)
            fail_msg("%s, %" PRId64 " x %" PRId64 " int%d, layout %d", isas[i], rows, cols, 8 * test.type, test.order);

        memcpy(edges, given.cells, bytes);
        memset(all, -1, (size_t)(rows * cols) * sizeof *all);
        assert_int_equal(dg_sweep_tile(kernel, (dg_tile){view, edges, edges + cols, all, cols, false}, &rules, scratch),
                         fits);
        if (fits &&
            (memcmp(all, every, (size_t)(rows * cols) * sizeof *all) != 0 || memcmp(edges, expected, bytes) != 0))
            fail_msg("a table by %s, %" PRId64 " x %" PRId64 " int%d", isas[i], rows, cols, 8 * test.type);

        memcpy(edges, given.cells, bytes);
        if (kernel)
            count_vector_tile(kernel, tile, &rules, scratch);
    }
    free(all);
    free(every);
    free(scratch);
    free(edges);
    free(expected);
    free(given.cells);
    free(test.map.cells);
    release_packed(&cells);
}

static void expect_vector_tiles(int least) {
    const char *isas[3];
    assert_true(list_isas(isas) == 1 || vector_tiles >= least);
    vector_tiles = 0;
}

static trial harsh(int64_t rows, int64_t cols, dungeon_type type) {
    int64_t size = type == DUNGEON_INT8 ? 127 : 32767;
    trial test = {random_grid(rows, cols, -size, random_between(0, 1) ? size : size / 3),
                  type,
                  (layout)random_between(0, LAYOUT_COUNT - 1),
                  1,
                  8 * size,
                  0};
    if (random_between(0, 2) == 0)
        add_walls(&test.map, 80);
    if (random_between(0, 2) == 0)
        test.cap = 10 * size;
    return test;
}

static void every_size_round_lanes_and_chunks(void **state) {
    (void)state;
    static const int64_t heights[] = {1, 2, 3, 4, 5, 11, 12, 13, 14, 15, 16, 17, 18, 31, 34};
    seed_random(5);
    for (int64_t cols = 1; cols <= 400; cols++)
        for (int i = 0; i < COUNT(heights); i++)
            for (int type = 1; type <= 8; type *= 2)
                run(random_between(0, 3) ? harsh(heights[i], cols, (dungeon_type)type)
                                         : harsh(cols, heights[i], (dungeon_type)type));
    expect_vector_tiles(300);
}

static void one_extreme_cell_anywhere(void **state) {
    (void)state;
    static const int64_t extremes[] = {INT32_MIN + 1,       INT32_MAX,        -INT32_MAX + 300000,
                                       INT32_MIN,           INT64_C(1) << 31, INT64_C(1) << 32,
                                       -(INT64_C(1) << 32), INT64_MAX,        -(INT64_MAX / 2)};
    seed_random(6);
    for (int round = 0; round < 6000; round++) {
        trial test = harsh(random_between(12, 24), random_between(32, 104), round % 2 ? DUNGEON_INT32 : DUNGEON_INT64);
        /* A whole line of them, or the route would step round. */
        int64_t value = extremes[random_between(0, test.type == DUNGEON_INT32 ? 2 : COUNT(extremes) - 1)];
        int64_t first = random_between(0, test.map.rows * test.map.cols - 1);
        for (int64_t i = first; i < test.map.rows * test.map.cols; i += round % 4 < 2 ? test.map.cols : INT32_MAX)
            test.map.cells[i] = value;
        run(test);
    }
    expect_vector_tiles(30);
}

static void needs_that_cross_32_bits(void **state) {
    (void)state;
    static const int64_t caps[] = {0, 0, INT32_MAX, INT32_MAX + INT64_C(1), INT32_MAX + INT64_C(2), INT64_C(1) << 40};
    seed_random(7);
    for (int round = 0; round < 4000; round++) {
        trial test = harsh(random_between(12, 24), random_between(256, 280), (dungeon_type)(1 << round % 4));
        int64_t margin = test.most_need;
        test.most_need = INT32_MAX - random_between(-1, 1) * random_between(0, margin);
        test.cap = random_of(caps);
        if (test.cap && test.most_need > test.cap)
            test.most_need = test.cap;
        test.least_need = test.most_need - margin / 8;
        run(test);
    }
    expect_vector_tiles(10);
}

static void wider_lanes_take_what_32_bits_cannot_hold(void **state) {
    (void)state;
    seed_random(16);
    declined_by_all = 0;
    for (int round = 0; round < 900; round++) {
        trial test = harsh(random_between(12, 24), random_between(64, 130), (dungeon_type)(2 << round % 3));
        const int64_t scale = INT64_C(1) << (test.type == DUNGEON_INT64   ? random_between(17, 40)
                                             : test.type == DUNGEON_INT32 ? 16
                                                                          : 0);
        for (int64_t i = 0; i < test.map.rows * test.map.cols; i++)
            test.map.cells[i] *= test.map.cells[i] == DUNGEON_WALL ? 1 : scale;
        test.least_need = test.type < DUNGEON_INT32 ? INT64_C(1) << 33 : 1;
        test.most_need = test.least_need + test.most_need * scale;
        test.cap = test.cap ? test.least_need + test.cap * scale : 0;
        run(test);
    }
    /* Only int64 without rules whose corner is closed is left to the scalar kernel. */
    assert_in_range(declined_by_all, 0, 12);
}

static void needs_at_the_top_of_a_lane(void **state) {
    (void)state;
    seed_random(17);
    for (int round = 0; round < 1500; round++) {
        trial test = harsh(random_between(12, 24), random_between(256, 280), (dungeon_type)(1 << round % 4));
        const int64_t top = round % 8 < 4 ? INT32_MAX : INT64_MAX;
        const int64_t drift = (test.map.rows + test.map.cols) << (test.type == DUNGEON_INT8 ? 7 : 15);
        test.most_need = top - random_between(0, 1) * random_between(0, 4 * drift);
        test.least_need = test.most_need - drift / 8;
        test.cap = test.cap || top == INT64_MAX ? random_between(test.most_need, top) : 0;
        /* Stretches of the greatest gain or loss move no way as far as it can go. */
        for (int64_t i = 0; round % 3 == 0 && i < test.map.rows * test.map.cols; i++)
            if (test.map.cells[i] != DUNGEON_WALL)
                test.map.cells[i] = (round % 6 ? 1 : -1) * (test.type == DUNGEON_INT8 ? 127 : 32767);
        run(test);
    }
}

/* The kernel for int8 leaves out the maximum with 1 while needs are high, and must notice when they no longer are. */
static void high_needs_that_gains_bring_down(void **state) {
    (void)state;
    seed_random(19);
    for (int round = 0; round < 200; round++) {
        const int64_t rows = random_between(12, 16), cols = random_between(1000, 2200),
                      run_length = random_between(90, 170);
        trial test = {
            random_grid(rows, cols, -127, -100), DUNGEON_INT8, round % 2 ? BY_ROWS : BACKWARD, 16500, 16600, 0};
        const int64_t first = random_between(0, rows - 1) * cols + random_between(0, cols - run_length);
        for (int64_t i = 0; i < run_length; i++)
            test.map.cells[first + i] = 127;
        run(test);
    }
}

static void lanes_a_page_apart(void **state) {
    (void)state;
    seed_random(18);
    for (int round = 0; round < 32; round++) {
        dungeon_type type = (dungeon_type)(1 << round % 4);
        run(harsh(random_between(12, 15), 16384 / type * (1 + round / 16) + random_between(0, 1) * 3, type));
    }
}

/* Sixteen lanes take the large part of these, and eight lanes what is left where strips were shortened. */
static void tiles_round_the_size_for_sixteen_lanes(void **state) {
    (void)state;
    seed_random(20);
    for (int round = 0; round < 48; round++)
        run(harsh(random_between(96, 99), random_between(500, 560), (dungeon_type)(1 << round % 4)));
    for (int round = 0; round < 4; round++)
        run(harsh(96, 8192, DUNGEON_INT32));
}

static void the_lowest_value_of_a_type_is_a_cell_unless_named(void **state) {
    (void)state;
    seed_random(8);
    for (int round = 0; round < 300; round++) {
        dungeon_type type = (dungeon_type)(1 << round % 3);
        int64_t lowest = -(INT64_C(1) << (8 * type - 1));
        run((trial){random_grid(16, 272, lowest, lowest + 1), type, BY_ROWS, 1, 100, round % 2 * (INT64_C(1) << 50)});
    }
    expect_vector_tiles(100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_round_lanes_and_chunks),
        cmocka_unit_test(one_extreme_cell_anywhere),
        cmocka_unit_test(needs_that_cross_32_bits),
        cmocka_unit_test(wider_lanes_take_what_32_bits_cannot_hold),
        cmocka_unit_test(needs_at_the_top_of_a_lane),
        cmocka_unit_test(high_needs_that_gains_bring_down),
        cmocka_unit_test(lanes_a_page_apart),
        cmocka_unit_test(tiles_round_the_size_for_sixteen_lanes),
        cmocka_unit_test(the_lowest_value_of_a_type_is_a_cell_unless_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
