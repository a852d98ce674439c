/* Monsters, keys, stairs and diagonals, against a search over every state of the knight. */
#include "games.h"

static int rounds(int usual) {
    const char *times = getenv("DUNGEON_TEST_TIMES");
    return usual * (times ? (int)strtol(times, NULL, 10) : 1);
}

/* Returns the length of the route, or -1. */
static int expect_answer(const game *play, const dungeon_map *map, const dungeon_options *options, int64_t answer) {
    dungeon_result *result;
    dungeon_verdict *verdict;
    dungeon_error error;
    must(dungeon_solve(map, options, &result, &error));
    assert_int_equal(result->health, answer < 0 ? dungeon_none(options) : answer);
    assert_true(result->low == result->health && result->high == result->health);
    const int length = answer < 0 ? -1 : replay(play, result->route, answer);
    if (answer >= 0) {
        assert_true(length >= 0);
        must(dungeon_check_route(map, options, result->route, dungeon_none(options), NULL, NULL, &verdict, &error));
        assert_int_equal(verdict->needs, answer);
        dungeon_free(verdict);
    } else {
        game uncapped = *play;
        uncapped.options.max_health = 0;
        assert_int_equal(result->obstacle == DUNGEON_CAP, explore(&uncapped, PLENTY, NULL) >= 0);
        assert_int_not_equal(result->obstacle, DUNGEON_NO_OBSTACLE);
    }
    dungeon_free(result);
    return length;
}

static void every_word_gives_the_least_start_and_a_shortest_route(void **state) {
    (void)state;
    int possible = 0;
    for (int round = 0; round < rounds(5000); round++) {
        game play;
        seed_random((uint64_t)round);
        make_game(&play, 6, round % 50 ? 7 : 11);
        const int64_t answer = least_health(&play);
        assert_int_equal(expect_answer(&play, &play.map, &play.options, answer), explore(&play, answer, NULL));
        possible += answer > play.options.min_health;
    }
    assert_true(possible > 1000);
}

/* On a large map no search for a shortest route mends the one that was built. */
static void so_does_the_route_that_is_built(void **state) {
    (void)state;
    enum { SIDE = 256 };
    static int8_t cells[SIDE * SIDE];
    static uint16_t indices[SIDE * SIDE];
    for (int round = 0, built = 0; built < rounds(600); round++) {
        game play;
        seed_random((uint64_t)round + 1000000);
        make_game(&play, 7, 8);
        const int64_t answer = least_health(&play);
        if (answer < 0 || explore(&play, answer, NULL) < 7)
            continue;
        memset(cells, INT8_MIN, sizeof cells);
        for (int i = 0; i < SIDE * SIDE; i++)
            indices[i] = MOST_CELLS;
        for (int i = 0; i < play.rows * play.cols; i++) {
            cells[i / play.cols * SIDE + i % play.cols] =
                (int8_t)(play.values[i] == DUNGEON_WALL ? INT8_MIN : play.values[i]);
            indices[i / play.cols * SIDE + i % play.cols] = (uint16_t)i;
        }
        dungeon_map map = dungeon_view(cells, DUNGEON_INT8, SIDE, SIDE);
        map.has_wall = 1;
        map.wall = INT8_MIN;
        dungeon_options options = play.options;
        options.level = &(dungeon_level){SIDE, SIDE, indices, play.tiles, MOST_CELLS + 1, NULL, 0};
        expect_answer(&play, &map, &options, answer);
        built++;
    }
}

static void the_most_left_may_cross_a_goal(void **state) {
    (void)state;
    for (int round = 0; round < rounds(3000); round++) {
        game play;
        seed_random((uint64_t)round + 2000000);
        make_game(&play, 6, 7);
        const int64_t none = dungeon_none(&play.options), health = random_between(none + 1, 25);
        int64_t most = -1;
        explore(&play, health, &most);
        dungeon_result *result;
        dungeon_error error;
        if (dungeon_most_left(&play.map, &play.options, health, &result, &error) == DUNGEON_TOO_LARGE) {
            /* A charger without a cap; the search above stops at one of its own. */
            assert_true(!play.options.max_health && (most > PLENTY || most < 0));
            continue;
        }
        assert_non_null(result);
        assert_int_equal(result->health, most < 0 ? none : most);
        dungeon_free(result);
    }
}

static void any_walk_is_checked(void **state) {
    (void)state;
    int survivors = 0;
    for (int round = 0; round < rounds(4000); round++) {
        game play;
        seed_random((uint64_t)round + 3000000);
        make_game(&play, 3, 5);
        char cells[1000], *route;
        int length = 0;
        dungeon_error error;
        for (int cell = play.start, used = 0, tries = 0; tries < 80; tries++) {
            const int next = length ? (int)random_between(0, play.rows * play.cols - 1) : cell;
            if (length && (has_won(&play, used, cell) || !is_move(&play, cell, next)))
                continue;
            length += snprintf(cells + length, 8, "(%d,%d) ", next / play.cols, next % play.cols);
            used |= play.bits[cell = next];
        }
        if (dungeon_parse_route(cells, (size_t)length, play.options.from.cell, &play.options, &route, &error))
            give_up(error.message, __FILE__, __LINE__);
        int64_t needs = 0;
        while (needs < 300 && replay(&play, route, needs) < 0)
            needs++;
        dungeon_verdict *verdict;
        play.options.unfinished_route = 1;
        const int64_t health = random_between(1, 30);
        must(dungeon_check_route(&play.map, &play.options, route, health, NULL, NULL, &verdict, &error));
        assert_int_equal(verdict->finished && verdict->survives, replay(&play, route, health) >= 0);
        if (verdict->finished)
            assert_int_equal(verdict->needs, needs < 300 ? needs : dungeon_none(&play.options));
        survivors += verdict->finished && verdict->survives;
        dungeon_free(verdict);
        dungeon_free(route);
    }
    assert_true(survivors > 500);
}

static bool has_way(const game *play) {
    game open = *play;
    open.options.max_health = open.bit_count = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        open.tiles[cell] =
            (dungeon_tile){.link = play->tiles[cell].link, .to = play->tiles[cell].to, .at = play->tiles[cell].at};
        open.values[cell] = play->values[cell] == DUNGEON_WALL ? DUNGEON_WALL : 0;
        open.bits[cell] = 0;
    }
    return explore(&open, PLENTY, NULL) >= 0;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the few walls that are removed
static bool opens_without(game *play, int walls, int first) {
    bool opens = walls == 0 && has_way(play);
    for (int cell = first; walls > 0 && !opens && cell < play->rows * play->cols; cell++) {
        if (play->values[cell] != DUNGEON_WALL)
            continue;
        play->values[cell] = 0;
        opens = opens_without(play, walls - 1, cell + 1);
        play->values[cell] = DUNGEON_WALL;
    }
    return opens;
}

static void an_impossible_level_says_where_it_is_blocked(void **state) {
    (void)state;
    int seen[5] = {0};
    for (int round = 0; round < rounds(3000); round++) {
        game play;
        seed_random((uint64_t)round + 4000000);
        make_game(&play, 5, 5);
        play.tiles[0].flags |= round % 4 ? 0 : DUNGEON_TILE_REQUIRED * (play.values[0] != DUNGEON_WALL);
        dungeon_result *result;
        dungeon_blockage *found;
        dungeon_error error;
        must(dungeon_solve(&play.map, &play.options, &result, &error));
        const dungeon_obstacle obstacle = result->obstacle;
        dungeon_free(result);
        seen[obstacle]++;
        if (!obstacle)
            continue;
        must(dungeon_find_blockage(&play.map, &play.options, obstacle, &found, &error));
        assert_int_equal(obstacle == DUNGEON_WALLS, !has_way(&play));
        assert_true(obstacle == DUNGEON_REQUIRED || found->count > 0);
        if (obstacle == DUNGEON_WALLS)
            assert_false(opens_without(&play, (int)found->count - 1, 0));
        for (int64_t i = 0; i < found->count; i++) {
            const int64_t cell = found->cells[i].row * play.cols + found->cells[i].col;
            assert_true(obstacle != DUNGEON_DOOR || play.tiles[cell].door || play.tiles[cell].lock);
            assert_true(obstacle != DUNGEON_REQUIRED ||
                        (play.tiles[cell].flags & DUNGEON_TILE_REQUIRED && !found->reached[cell]));
            assert_true(obstacle != DUNGEON_CAP || play.values[cell] < 0);
            play.values[cell] = obstacle == DUNGEON_WALLS ? 0 : play.values[cell];
        }
        assert_true(has_way(&play));
        dungeon_free(found);
    }
    for (int obstacle = 0; obstacle < 5; obstacle++)
        assert_true(seen[obstacle] > 10);
}

static void a_lock_that_bars_the_way_back_is_named(void **state) {
    (void)state;
    static const dungeon_tile tiles[] = {{.to = "t"}, {.lock = "k"}, {.at = "t", .flags = DUNGEON_TILE_REQUIRED}, {0}};
    const dungeon_map map = dungeon_view((const int8_t[4]){0}, DUNGEON_INT8, 1, 4);
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_FOUR_WAYS;
    options.level = &(dungeon_level){1, 4, (const uint16_t[]){3, 0, 1, 2}, tiles, 4, NULL, 0};
    options.from = (dungeon_end){DUNGEON_AT_CELL, {0, 1}};
    options.to = (dungeon_end){DUNGEON_AT_CELL, {0, 0}};
    dungeon_result *result;
    dungeon_blockage *found;
    dungeon_error error;
    must(dungeon_solve(&map, &options, &result, &error));
    must(dungeon_find_blockage(&map, &options, result->obstacle, &found, &error));
    assert_true(found->obstacle == DUNGEON_DOOR && found->count == 1 && found->cells[0].col == 2);
    dungeon_free(found);
    dungeon_free(result);
}

static void a_level_is_not_solved_without_its_rules(void **state) {
    (void)state;
    static const char text[] =
        "dungeon level 1\nmoves 4\ntile M=-10\ntile .=0\ntile @=start\ntile >=goal\nmap\nM.@.>\n";
    dungeon_options options = dungeon_defaults();
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_open_bytes(text, sizeof text - 1, NULL, &reader, &error));
    must(dungeon_next_map(reader, &map, &error));
    assert_int_equal(dungeon_solve(map, NULL, &result, &error), DUNGEON_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "dungeon_marked_ends"));
    dungeon_marked_ends(reader, &options);
    must(dungeon_solve(map, &options, &result, &error));
    assert_int_equal(result->health, 1);
    dungeon_free(result);
    dungeon_close(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_gives_the_least_start_and_a_shortest_route),
        cmocka_unit_test(so_does_the_route_that_is_built),
        cmocka_unit_test(the_most_left_may_cross_a_goal),
        cmocka_unit_test(any_walk_is_checked),
        cmocka_unit_test(an_impossible_level_says_where_it_is_blocked),
        cmocka_unit_test(a_lock_that_bars_the_way_back_is_named),
        cmocka_unit_test(a_level_is_not_solved_without_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
