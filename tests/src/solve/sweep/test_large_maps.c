/* The schedules: tiles, threads, kept edges and files. The maps are harsh, so that the answer hangs on all of them. */
#include "support.h"
#include "write/writer.h"

#include <unistd.h>

/* The most health after each cell, straight from the rules. */
static huge *reference_forward(const grid *map, trip way, int64_t health) {
    huge *best = zeroed(map->rows * map->cols, sizeof *best);
    int64_t down = way.goal.row < way.start.row ? -map->cols : map->cols,
            across = way.goal.col < way.start.col ? -1 : 1;
    for (int64_t i = 0; i <= llabs(way.goal.row - way.start.row); i++) {
        for (int64_t j = 0; j <= llabs(way.goal.col - way.start.col); j++) {
            int64_t at = way.start.row * map->cols + way.start.col + i * down + j * across;
            huge above = i ? best[at - down] : 0, beside = j ? best[at - across] : 0;
            huge before = i + j == 0 ? health : above > beside ? above : beside;
            huge after = before && map->cells[at] != DUNGEON_WALL ? before + map->cells[at] : 0;
            best[at] = after < 1 ? 0 : way.cap && after > way.cap ? way.cap : after;
        }
    }
    return best;
}

static void check_all_ways(const grid *map, const dungeon_map *cells, trip way, const huge *needs) {
    const char *isas[3];
    int isa_count = list_isas(isas);
    dungeon_options options = options_for(way);
    for (int variant = 0; variant < 4; variant++) {
        options.isa = isas[variant ? isa_count - 1 : 0];
        options.threads = variant ? variant : 2;
        options.route = variant != 2;
        expect_solution(map, cells, way, needs, options);
    }
    expect_table(map, cells, way, needs, 0, options);
}

static grid harsh_grid(int64_t rows, int64_t cols, int64_t size, bool with_walls) {
    grid map = random_grid(rows, cols, -size, size / 5);
    if (!with_walls)
        return map;
    /* Open along the sides, or a wall beside the start would end the test early. */
    for (int64_t row = 1; row < rows - 1; row++)
        for (int64_t col = 1; col < cols - 1; col++)
            if (random_between(0, 9) == 0)
                map.cells[row * cols + col] = DUNGEON_WALL;
    return map;
}

static int64_t answer_of(const grid *map, trip way, const huge *needs) {
    return (int64_t)needs[way.start.row * map->cols + way.start.col];
}

static void check_shape(int64_t rows, int64_t cols, int64_t size, dungeon_type type, bool ruled) {
    grid map = harsh_grid(rows, cols, size, ruled);
    trip way = random_trip(&map);
    huge *needs = reference_needs(&map, way);
    if (ruled) {
        way.cap = answer_of(&map, way, needs) + random_between(-1, 3) * (size / 4) + 1;
        way.cap = way.cap < 1 ? 1 : way.cap;
        free(needs);
        needs = reference_needs(&map, way);
    }
    packed cells = pack(&map, type, (layout)random_between(BY_ROWS, BACKWARD));
    check_all_ways(&map, &cells.map, way, needs);
    release_packed(&cells);
    free(needs);
    free(map.cells);
}

static void sizes_round_tile_and_block_edges(void **state) {
    (void)state;
    static const int64_t sides[] = {127,  128,  129,  256,  257,   1023,  1024,  1025,
                                    2047, 2049, 4096, 4097, 16383, 16384, 16385, 32769};
    seed_random(9);
    for (int i = 0; i < COUNT(sides); i++) {
        for (int round = 0; round < 4; round++) {
            int64_t other = sides[i] < 300 ? random_between(127, 300) : random_between(1, 200000 / sides[i] + 13);
            dungeon_type type = (dungeon_type)(1 << random_between(0, 3));
            check_shape(round % 2 ? sides[i] : other, round % 2 ? other : sides[i], 100, type, round >= 2);
        }
    }
}

static void long_thin_maps(void **state) {
    (void)state;
    seed_random(10);
    check_shape(1, 300000, 1000, DUNGEON_INT16, false);
    check_shape(300000, 3, 1000, DUNGEON_INT32, false);
    check_shape(13, 270000, 100, DUNGEON_INT8, true);
}

static void maps_that_threads_share(void **state) {
    (void)state;
    seed_random(11);
    for (int round = 0; round < 3; round++) {
        grid map = harsh_grid(2100, 3100, round == 2 ? 10000000 : 100, round == 1);
        trip way = whole_map(&map);
        huge *needs = reference_needs(&map, way);
        assert_true(round == 2 ? needs[0] > INT32_MAX : needs[0] > 1000);
        packed cells = pack(&map, round == 2 ? DUNGEON_INT32 : DUNGEON_INT8, round == 1 ? BY_COLUMNS : BY_ROWS);
        check_all_ways(&map, &cells.map, way, needs);
        release_packed(&cells);
        free(needs);
        free(map.cells);
    }
}

static void a_planted_route_is_found(void **state) {
    (void)state;
    seed_random(12);
    grid map = random_grid(1500, 2600, -1000, -2);
    char *planted = zeroed(map.rows + map.cols, 1);
    for (int64_t row = 0, col = 0, left = 0, down = 0; row + col < map.rows + map.cols - 1; left--) {
        map.cells[row * map.cols + col] = -1;
        if (left <= 0) {
            left = random_between(1, 400);
            down = !down;
        }
        bool vertical = col == map.cols - 1 || (down && row < map.rows - 1);
        planted[row + col] = "RD"[vertical];
        row += vertical;
        col += !vertical;
    }
    planted[map.rows + map.cols - 2] = '\0';
    dungeon_map cells = dungeon_view(map.cells, DUNGEON_INT64, map.rows, map.cols);
    dungeon_options options = dungeon_defaults();
    options.route = 1;
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_solve(&cells, &options, &result, &error));
    assert_int_equal(result->health, map.rows + map.cols);
    assert_true(strcmp(result->route, planted) == 0);
    dungeon_free(result);
    free(planted);
    free(map.cells);
}

static void the_textbook_methods_agree_on_large_maps(void **state) {
    (void)state;
    seed_random(13);
    for (int round = 0; round < 12; round++) {
        grid map = harsh_grid(random_between(100, 300), random_between(100, 300), 1000, round % 2);
        trip way = random_trip(&map);
        huge *needs = reference_needs(&map, way);
        packed cells = pack(&map, DUNGEON_INT32, (layout)(round % LAYOUT_COUNT));
        dungeon_options options = options_for(way);
        options.route = 1;
        for (options.algorithm = DUNGEON_AUTO; options.algorithm <= DUNGEON_BISECT; options.algorithm++)
            expect_solution(&map, &cells.map, way, needs, options);
        release_packed(&cells);
        free(needs);
        free(map.cells);
    }
}

static void tables_stream_top_row_first_from_any_corner(void **state) {
    (void)state;
    static const int64_t shapes[][2] = {{7, 9}, {1300, 1000}, {3, 1100000}, {17, 530000}};
    seed_random(14);
    for (int round = 0; round < 2 * COUNT(shapes); round++) {
        grid map = harsh_grid(shapes[round / 2][0], shapes[round / 2][1], 100, true);
        trip way = whole_map(&map);
        if (round % 2)
            way = (trip){way.goal, way.start, 0};
        packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
        huge *needs = reference_needs(&map, way);
        int64_t answer = answer_of(&map, way, needs);
        expect_table(&map, &cells.map, way, needs, 0, options_for(way));
        way.cap = answer + 50;
        huge *forward = reference_forward(&map, way, answer);
        expect_table(&map, &cells.map, way, forward, answer, options_for(way));
        free(forward);
        free(needs);
        release_packed(&cells);
        free(map.cells);
    }
}

static void check_from_file(const grid *map, dungeon_format format, dungeon_type type) {
    char path[] = "map-XXXXXX";
    map_writer writer = {.file = fdopen(mkstemp(path), "wb"), .format = format, .npy_type = type, .npy_wall = -128};
    assert_true(begin_map(&writer, map->rows, map->cols) && write_cells(&writer, map->cells, map->rows * map->cols));
    fclose(writer.file);
    for (int mapped = 0; mapped <= 1; mapped++) {
        trip way = mapped ? whole_map(map) : (trip){{map->rows - 1, 0}, {0, map->cols - 2}, 0};
        dungeon_options options = options_for(way);
        options.map_files = mapped;
        options.wall = "-128";
        dungeon_reader *reader;
        const dungeon_map *cells;
        dungeon_error error;
        must(dungeon_open_file(path, &options, &reader, &error));
        must(dungeon_next_map(reader, &cells, &error));
        assert_null(cells->cells);
        huge *needs = reference_needs(map, way);
        check_all_ways(map, cells, way, needs);
        options.algorithm = DUNGEON_ROLLING;
        expect_solution(map, cells, way, needs, options);

        char *route = reference_route(map, way, needs);
        dungeon_verdict *verdict;
        must(dungeon_check_route(cells, &options, route, 0, NULL, NULL, &verdict, &error));
        assert_int_equal(verdict->needs, answer_of(map, way, needs));
        dungeon_free(verdict);
        free(route);
        free(needs);
        dungeon_close(reader);
    }
    unlink(path);
}

static void maps_in_files_larger_than_a_window(void **state) {
    (void)state;
    static const int64_t shapes[][2] = {{900, 4900}, {14, 150000}, {500000, 4}};
    seed_random(15);
    for (int i = 0; i < COUNT(shapes); i++) {
        grid map = harsh_grid(shapes[i][0], shapes[i][1], 100, i == 0);
        check_from_file(&map, DUNGEON_NPY, DUNGEON_INT64);
        /* Late, wide cells make the reader widen what it has already put in its temporary file. */
        map.cells[map.rows * map.cols - 2000] = 100000;
        map.cells[map.rows * map.cols - 1000] = INT64_C(1) << 33;
        if (i == 0)
            check_from_file(&map, DUNGEON_PLAIN, DUNGEON_INT64);
        free(map.cells);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_round_tile_and_block_edges),
        cmocka_unit_test(long_thin_maps),
        cmocka_unit_test(maps_that_threads_share),
        cmocka_unit_test(a_planted_route_is_found),
        cmocka_unit_test(the_textbook_methods_agree_on_large_maps),
        cmocka_unit_test(tables_stream_top_row_first_from_any_corner),
        cmocka_unit_test(maps_in_files_larger_than_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
