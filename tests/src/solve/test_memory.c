/* How much memory the library takes, and what it does without any. */
#include "support.h"

#include <stdatomic.h>

typedef struct ledger {
    atomic_int_fast64_t calls, held, peak;
    int64_t failing_call; /* from 1; 0 for none */
} ledger;

enum { HEADER = sizeof(max_align_t) };

static void *allocate(void *context, size_t bytes) {
    ledger *book = context;
    if (++book->calls == book->failing_call)
        return NULL;
    int64_t *block = malloc(HEADER + bytes);
    if (!block)
        return NULL;
    *block = (int64_t)bytes;
    int_fast64_t held = atomic_fetch_add(&book->held, *block) + *block;
    if (held > book->peak)
        book->peak = held;
    return (char *)block + HEADER;
}

static void release(void *context, void *given) {
    int64_t *block = (int64_t *)((char *)given - HEADER);
    ((ledger *)context)->held -= *block;
    free(block);
}

/* A job stores a number that stands for its whole result. */
typedef dungeon_status job(const void *input, const dungeon_options *options, int64_t *outcome, dungeon_error *error);

static void fail_each_allocation(job *run, const void *input, dungeon_options options) {
    int64_t expected = 0;
    dungeon_error error;
    must(run(input, &options, &expected, &error));
    for (int64_t failing = 1;; failing++) {
        ledger book = {.failing_call = failing};
        options.allocator = (dungeon_allocator){allocate, release, &book};
        int64_t outcome = 0;
        dungeon_status status = run(input, &options, &outcome, &error);
        assert_int_equal(book.held, 0);
        if (book.calls < failing) {
            assert_int_equal(status, DUNGEON_OK);
            assert_int_equal(outcome, expected);
            assert_true(failing > 1);
            return;
        }
        assert_int_equal(status, DUNGEON_NO_MEMORY);
        assert_non_null(strstr(error.message, "memory"));
    }
}

static dungeon_status solve(const void *map, const dungeon_options *options, int64_t *outcome, dungeon_error *error) {
    dungeon_result *result;
    dungeon_status status = dungeon_solve(map, options, &result, error);
    assert_true((status == DUNGEON_OK) == (result != NULL));
    if (result)
        *outcome += result->health + result->obstacle + result->tightest.row;
    dungeon_free(result);
    return status;
}

static int add_up(void *sum, dungeon_cell first, const int64_t *values, int64_t count) {
    (void)first;
    for (int64_t i = 0; i < count; i++)
        *(int64_t *)sum += values[i];
    return 0;
}

static dungeon_status tabulate(const void *map, const dungeon_options *options, int64_t *outcome,
                               dungeon_error *error) {
    dungeon_status status = dungeon_table(map, options, 0, add_up, outcome, error);
    return status == DUNGEON_OK ? dungeon_table(map, options, 9000, add_up, outcome, error) : status;
}

static dungeon_status check(const void *map, const dungeon_options *options, int64_t *outcome, dungeon_error *error) {
    dungeon_verdict *verdict;
    dungeon_status status = dungeon_check_route(map, options, "RD", 1, NULL, NULL, &verdict, error);
    *outcome = verdict ? verdict->needs : 0;
    dungeon_free(verdict);
    return status;
}

static void every_allocation_of_a_solver_may_fail(void **state) {
    (void)state;
    seed_random(1);
    grid map = random_grid(150, 260, -100, 20);
    add_walls(&map, 20);
    packed cells = pack(&map, DUNGEON_INT16, BY_ROWS);
    dungeon_options options = dungeon_defaults();
    for (options.algorithm = DUNGEON_AUTO; options.algorithm <= DUNGEON_BISECT; options.algorithm++)
        for (options.route = 0; options.route <= 1; options.route++)
            fail_each_allocation(solve, &cells.map, options);
    options = dungeon_defaults();
    for (options.from.place = DUNGEON_TOP_LEFT; options.from.place <= DUNGEON_BOTTOM_RIGHT; options.from.place++)
        fail_each_allocation(tabulate, &cells.map, options);
    options = options_for((trip){.goal = {1, 1}});
    fail_each_allocation(check, &cells.map, options);
    options = options_for((trip){.goal = {149, 259}, .cap = 50});
    fail_each_allocation(solve, &cells.map, options);
    release_packed(&cells);
    free(map.cells);
}

static void every_allocation_of_a_search_may_fail(void **state) {
    (void)state;
    seed_random(5);
    for (int round = 0; round < 4; round++) {
        const int64_t side = round == 3 ? 260 : 20;
        grid map = random_grid(side, side, -9, -1);
        for (int i = round == 0 ? 6 : 30; i > 0; i--)
            map.cells[random_between(0, side * side - 1)] = 25;
        packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
        dungeon_options options = dungeon_defaults();
        options.moves = DUNGEON_FOUR_WAYS;
        options.gains = round < 2 ? DUNGEON_ONCE : DUNGEON_REPEAT;
        options.max_health = round < 2 ? 0 : 700;
        options.route = 1;
        fail_each_allocation(solve, &cells.map, options);
        if (round == 2)
            fail_each_allocation(tabulate, &cells.map, options);
        release_packed(&cells);
        free(map.cells);
    }
}

static dungeon_status ask_everything(const void *map, const dungeon_options *options, int64_t *outcome,
                                     dungeon_error *error) {
    dungeon_options low = *options;
    dungeon_result *left = NULL;
    dungeon_blockage *blockage = NULL;
    low.max_health = 3;
    dungeon_status status = solve(map, options, outcome, error);
    status = status ? status : dungeon_most_left(map, options, 20, &left, error);
    status = status ? status : dungeon_find_blockage(map, &low, DUNGEON_CAP, &blockage, error);
    *outcome += blockage ? left->health + blockage->count : 0;
    dungeon_free(left);
    dungeon_free(blockage);
    return status;
}

static dungeon_status travel(const void *graph, const dungeon_options *options, int64_t *outcome,
                             dungeon_error *error) {
    dungeon_trip *found;
    dungeon_status status = dungeon_solve_graph(graph, 0, 2, options, &found, error);
    *outcome = found ? found->health + found->count : 0;
    dungeon_free(found);
    return status;
}

static void so_may_those_for_levels_terrain_and_networks(void **state) {
    (void)state;
    static const dungeon_tile tiles[] = {
        {.flags = DUNGEON_TILE_REPEAT}, {.key = "k", .flags = DUNGEON_TILE_REQUIRED}, {.lock = "k"}, {.link = "s"}};
    static const int8_t cells[] = {0, -5, 4, 0, -1, -9, -9, 0, 2, -7, -1, 0};
    const dungeon_map map = dungeon_view(cells, DUNGEON_INT8, 2, 6);
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_EIGHT_WAYS;
    options.route = 1;
    options.max_health = 30;
    options.level = &(dungeon_level){2, 6, (const uint16_t[]){0, 1, 0, 3, 2, 0, 0, 3, 0, 0, 2, 0}, tiles, 4, NULL, 0};
    fail_each_allocation(ask_everything, &map, options);
    options.level = NULL;
    const dungeon_graph graph = {3,
                                 (const int8_t[]){0, 1, 3, 3},
                                 (const int8_t[]){1, 1, 2},
                                 DUNGEON_INT8,
                                 (const int8_t[]){5, -1, 20},
                                 DUNGEON_INT8,
                                 NULL};
    fail_each_allocation(travel, &graph, options);
    options.terrain = 1;
    options.level_cost = options.up_cost = options.cell_size = 1;
    options.chargers = &(dungeon_cell){0, 1};
    options.charger_count = 1;
    fail_each_allocation(ask_everything, &map, options);
}

/* Zeros that branch everywhere keep the most cells waiting. */
static void four_directions_take_16_bytes_a_cell_or_20_with_fountains(void **state) {
    (void)state;
    seed_random(6);
    for (int64_t most = 0; most <= 1; most++) {
        grid map = random_grid(700, 700, -2, most);
        packed cells = pack(&map, DUNGEON_INT64, BY_ROWS);
        ledger book = {0};
        dungeon_options options = dungeon_defaults();
        options.allocator = (dungeon_allocator){allocate, release, &book};
        options.moves = DUNGEON_FOUR_WAYS;
        options.gains = DUNGEON_REPEAT;
        options.route = 1;
        int64_t outcome = 0;
        dungeon_error error;
        must(solve(&cells.map, &options, &outcome, &error));
        assert_in_range(book.peak, 1, (most ? 20 : 16) * 700 * 700);
        release_packed(&cells);
        free(map.cells);
    }
}

typedef struct text {
    const char *bytes;
    size_t count;
} text;

static ptrdiff_t hand_out(void *context, void *buffer, size_t capacity) {
    text *left = context;
    size_t count = left->count < capacity ? left->count : capacity;
    memcpy(buffer, left->bytes, count);
    *left = (text){left->bytes + count, left->count - count};
    return (ptrdiff_t)count;
}

static dungeon_status read_and_solve(const void *input, const dungeon_options *options, int64_t *outcome,
                                     dungeon_error *error) {
    text left = *(const text *)input;
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_status status = left.count > 1000000 ? dungeon_open_bytes(left.bytes, left.count, options, &reader, error)
                                                 : dungeon_open_stream(hand_out, &left, options, &reader, error);
    while (status == DUNGEON_OK && (status = dungeon_next_map(reader, &map, error)) == DUNGEON_OK && map)
        status = solve(map, options, outcome, error);
    dungeon_close(reader);
    return status;
}

#define TEXT(literal)                                                                                                  \
    { literal, sizeof(literal) - 1 }

static void every_allocation_of_a_reader_may_fail(void **state) {
    (void)state;
    static const text inputs[] = {
        TEXT("Level 1\n-1,2,3,4,5,6\n-4,5,6,7,8,9\n"),
        TEXT("[[-1,2]] [[-300,X],[1,-70000]]"),
        TEXT("2\n1 2\n-1 -2\n2 2\n1 2 3 -9\n"),
        TEXT("\xFF\xFE-\0001\0 \0002\0"),
        TEXT("\x93NUMPY\1\0\x39\0{'descr': '>i2', 'fortran_order': False, 'shape': (1, 2)}\xFF\xF0\0\1"),
    };
    for (int i = 0; i < COUNT(inputs); i++)
        fail_each_allocation(read_and_solve, &inputs[i], dungeon_defaults());
}

/* The last cell widens all the others, past what the reader keeps in memory. */
static void so_may_those_for_threads_and_a_temporary_file(void **state) {
    (void)state;
    enum { ROWS = 1100, COLS = 4200 };
    char *bytes = zeroed(2 * ROWS * COLS + 16, 1);
    for (int i = 0; i < ROWS * COLS; i++) {
        bytes[2 * i] = (char)('0' + i % 7);
        bytes[2 * i + 1] = i % COLS == COLS - 1 ? '\n' : ' ';
    }
    snprintf(bytes + 2 * ROWS * COLS - 2, 16, "-99999");
    dungeon_options options = dungeon_defaults();
    options.threads = 2;
    fail_each_allocation(read_and_solve, &(text){bytes, strlen(bytes)}, options);
    free(bytes);
}

static int64_t peak_of(job *run, int64_t rows, int64_t cols, dungeon_algorithm algorithm, int route) {
    int8_t *line = zeroed(cols, 1);
    dungeon_map map = dungeon_view(line, DUNGEON_INT8, rows, cols);
    map.row_stride = 0;
    ledger book = {0};
    dungeon_options options = dungeon_defaults();
    options.allocator = (dungeon_allocator){allocate, release, &book};
    options.algorithm = algorithm;
    options.route = route;
    options.threads = 1;
    int64_t outcome = 0;
    dungeon_error error;
    must(run(&map, &options, &outcome, &error));
    free(line);
    return book.peak;
}

static void memory_follows_the_sides_and_not_the_area(void **state) {
    (void)state;
    assert_in_range(peak_of(solve, 10, 100000, DUNGEON_ROLLING, 0), 1, 256);
    assert_in_range(peak_of(solve, 100000, 10, DUNGEON_ROLLING, 0), 1, 256);
    assert_in_range(peak_of(solve, 6000, 6000, DUNGEON_AUTO, 0), 1, 24 * 6000);
    assert_in_range(peak_of(solve, 6000, 6000, DUNGEON_AUTO, 1), 1, 8 * 6000 * 78);
    assert_in_range(peak_of(tabulate, 3000, 3000, DUNGEON_AUTO, 0), 1, 8 * 3000 * 3000 / 8);
}

static void a_table_that_cannot_fit_is_refused_before_it_is_asked_for(void **state) {
    (void)state;
    const int8_t cell = -1;
    dungeon_map map = {.cells = &cell, .type = DUNGEON_INT8, .rows = 1 << 24, .cols = 1 << 24};
    ledger book = {0};
    dungeon_options options = dungeon_defaults();
    options.allocator = (dungeon_allocator){allocate, release, &book};
    options.algorithm = DUNGEON_TABLE;
    dungeon_result *result;
    dungeon_error error;
    assert_int_equal(dungeon_solve(&map, &options, &result, &error), DUNGEON_NO_MEMORY);
    assert_non_null(strstr(error.message, "MiB"));
    assert_int_equal(book.calls, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allocation_of_a_solver_may_fail),
        cmocka_unit_test(every_allocation_of_a_search_may_fail),
        cmocka_unit_test(so_may_those_for_levels_terrain_and_networks),
        cmocka_unit_test(four_directions_take_16_bytes_a_cell_or_20_with_fountains),
        cmocka_unit_test(every_allocation_of_a_reader_may_fail),
        cmocka_unit_test(so_may_those_for_threads_and_a_temporary_file),
        cmocka_unit_test(memory_follows_the_sides_and_not_the_area),
        cmocka_unit_test(a_table_that_cannot_fit_is_refused_before_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
