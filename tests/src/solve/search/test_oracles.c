/* Moves in four directions, min_health and several goals, against searches over every state of the knight. */
#include "support.h"

#include <math.h>

enum { MOST_GOALS = 3 };

typedef struct game {
    grid map;
    dungeon_options options;
    dungeon_cell goals[MOST_GOALS];
    int64_t scale; /* the library gets every number times this */
} game;

static int64_t index_of(const game *play, dungeon_cell cell) {
    return cell.row * play->map.cols + cell.col;
}

static bool is_goal(const game *play, int64_t cell) {
    for (int i = 0; i < play->options.goal_count; i++)
        if (index_of(play, play->goals[i]) == cell)
            return true;
    return false;
}

/* -1 for off the map. */
static int64_t neighbour(const game *play, int64_t cell, char move) {
    int64_t row = cell / play->map.cols + (move == 'D') - (move == 'U');
    int64_t col = cell % play->map.cols + (move == 'R') - (move == 'L');
    return row < 0 || row >= play->map.rows || col < 0 || col >= play->map.cols ? -1 : row * play->map.cols + col;
}

/* -1 if he dies. Without a cap, `plenty` is more than he can have a use for. */
static int64_t enter(const game *play, int64_t health, int64_t value, int64_t plenty) {
    int64_t cap = play->options.max_health ? play->options.max_health : plenty;
    if (value == DUNGEON_WALL || health < play->options.min_health)
        return -1;
    health = (health < cap ? health : cap) + value;
    return health < play->options.min_health ? -1 : health < cap ? health : cap;
}

static int64_t plenty_for(const game *play) {
    int64_t plenty = play->options.min_health + 1;
    for (int64_t i = 0; i < play->map.rows * play->map.cols; i++)
        plenty += play->map.cells[i] < 0 && play->map.cells[i] != DUNGEON_WALL ? -play->map.cells[i] : 0;
    return plenty;
}

typedef struct knight {
    int64_t cell, health, moves;
    uint32_t used;
} knight;

/* Breadth first over cells, sets of used gains and health. Returns the fewest moves to a goal, or -1. If `most` is
 * given, goes on to store the most health after each cell, or -1. */
static int64_t explore(const game *play, int64_t start, int64_t health, int64_t *most) {
    const int64_t cells = play->map.rows * play->map.cols, plenty = most ? 1000000 : plenty_for(play);
    uint32_t *bit = zeroed(cells, sizeof *bit), sets = 1;
    for (int64_t i = 0; i < cells && play->options.gains == DUNGEON_ONCE; i++) {
        bit[i] = play->map.cells[i] > 0 ? sets : 0;
        sets *= bit[i] ? 2 : 1;
    }
    int32_t *best = zeroed(cells * sets, sizeof *best); /* 1 more than the health */
    int64_t capacity = 64, count = 1, fewest = -1;
    knight *queue = zeroed(capacity, sizeof *queue);
    queue[0] = (knight){start, health, 0, 0};
    for (int64_t i = 0; most && i < cells; i++)
        most[i] = -1;
    for (int64_t i = 0; i < count && (most || fewest < 0); i++) {
        knight now = queue[i];
        now.health = enter(play, now.health, now.used & bit[now.cell] ? 0 : play->map.cells[now.cell], plenty);
        now.used |= bit[now.cell];
        if (now.health < best[now.used * cells + now.cell])
            continue;
        best[now.used * cells + now.cell] = (int32_t)now.health + 1;
        if (most)
            most[now.cell] = now.health;
        fewest = is_goal(play, now.cell) ? now.moves : fewest;
        if (count + 4 > capacity) {
            knight *larger = realloc(queue, (size_t)(capacity *= 2) * sizeof *queue);
            if (!larger)
                abort();
            queue = larger;
        }
        for (const char *move = "RDLU"; *move && !is_goal(play, now.cell); move++)
            if (neighbour(play, now.cell, *move) >= 0)
                queue[count++] = (knight){neighbour(play, now.cell, *move), now.health, now.moves + 1, now.used};
    }
    free(bit);
    free(best);
    free(queue);
    return fewest;
}

/* -1 if there is none. */
static int64_t least_health(const game *play, int64_t start) {
    int64_t dies = -1, lives = plenty_for(play);
    lives = lives < play->options.max_health ? play->options.max_health : lives;
    if (explore(play, start, lives, NULL) < 0)
        return -1;
    while (lives - dies > 1) {
        int64_t middle = (dies + lives) / 2;
        if (explore(play, start, middle, NULL) < 0)
            dies = middle;
        else
            lives = middle;
    }
    return lives;
}

/* Whether he ends at a goal, alive and having met none before. Stores the tightest cell. */
static bool survives(const game *play, const char *route, int64_t health, int64_t *tightest) {
    bool *used = zeroed(play->map.rows * play->map.cols, sizeof *used);
    int64_t cell = index_of(play, play->options.from.cell), lowest = INT64_MAX;
    for (;; cell = neighbour(play, cell, *route++)) {
        assert_true(cell >= 0);
        health = enter(play, health, used[cell] ? 0 : play->map.cells[cell], INT64_MAX / 2);
        used[cell] |= play->map.cells[cell] > 0 && play->options.gains == DUNGEON_ONCE;
        *tightest = health < lowest ? cell : *tightest;
        lowest = health < lowest ? health : lowest;
        if (health < 0 || !*route || is_goal(play, cell))
            break;
    }
    free(used);
    return health >= 0 && !*route && is_goal(play, cell);
}

static dungeon_cell random_cell(const grid *map) {
    return (dungeon_cell){random_between(0, map->rows - 1), random_between(0, map->cols - 1)};
}

/* It must not be moved afterward. */
static void make_game(game *play, int64_t side, int64_t gain_count, dungeon_gains gains) {
    const int64_t worst = random_between(0, 3) ? 9 : 2, mildest = random_between(-2, 2);
    *play = (game){.map = random_grid(random_between(1, side), random_between(2, side), -worst, mildest),
                   .options = dungeon_defaults(),
                   .scale = 1};
    const int64_t cells = play->map.rows * play->map.cols, richest = random_between(1, 15);
    for (int64_t i = 0; i < cells; i++)
        play->map.cells[i] = play->map.cells[i] > 0 ? 0 : play->map.cells[i];
    add_walls(&play->map, (int)random_between(0, 2) * 120);
    for (int64_t i = 0; i < gain_count; i++)
        play->map.cells[random_between(0, cells - 1)] = random_between(1, richest);
    dungeon_options *options = &play->options;
    options->moves = DUNGEON_FOUR_WAYS;
    options->gains = gains;
    options->route = options->has_min_health = 1;
    options->min_health = random_between(0, 2);
    options->max_health = random_between(0, 1) * random_between(2, 25);
    options->from = (dungeon_end){DUNGEON_AT_CELL, random_cell(&play->map)};
    options->goals = play->goals;
    options->goal_count = random_between(0, 3) ? 1 : MOST_GOALS;
    for (int i = 0; i < MOST_GOALS; i++)
        play->goals[i] = random_cell(&play->map);
}

/* Such cells come through a source, as a file's do. */
static dungeon_result *solve_as_floats(const grid *map, dungeon_options options) {
    double *cells = zeroed(map->rows * map->cols, sizeof *cells);
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        cells[i] = map->cells[i] == DUNGEON_WALL ? (double)NAN : (double)map->cells[i];
    const dungeon_array array = {cells, "f8", map->rows, map->cols, map->cols * 8, 8};
    dungeon_map *view;
    dungeon_result *result;
    dungeon_error error;
    options.wall = "nan";
    must(dungeon_view_array(&array, &options, &view, &error));
    must(dungeon_solve(view, &options, &result, &error));
    dungeon_free(view);
    free(cells);
    return result;
}

/* The library sees the map with walls round it to the given size, and with every number scaled. */
static dungeon_result *solve(const game *play, int64_t side) {
    grid map = {side > play->map.rows ? side : play->map.rows, side > play->map.cols ? side : play->map.cols, NULL};
    map.cells = zeroed(map.rows * map.cols, sizeof *map.cells);
    for (int64_t i = 0; i < map.rows * map.cols; i++) {
        dungeon_cell cell = {i / map.cols, i % map.cols};
        bool is_inside = cell.row < play->map.rows && cell.col < play->map.cols;
        int64_t value = is_inside ? play->map.cells[index_of(play, cell)] : DUNGEON_WALL;
        map.cells[i] = value == DUNGEON_WALL ? value : value * play->scale;
    }
    packed cells = pack(&map, play->scale > 1 ? DUNGEON_INT64 : (dungeon_type)(1 << random_between(0, 3)),
                        (layout)random_between(0, LAYOUT_COUNT - 1));
    dungeon_options options = play->options;
    options.min_health *= play->scale;
    options.max_health *= play->scale;
    dungeon_result *result;
    dungeon_error error;
    if (random_between(0, 3))
        must(dungeon_solve(&cells.map, &options, &result, &error));
    else
        result = solve_as_floats(&map, options);
    release_packed(&cells);
    free(map.cells);
    return result;
}

/* Returns the length of the route, or -1. */
static int64_t expect_answer(const game *play, int64_t answer, int64_t side) {
    dungeon_result *result = solve(play, side);
    const int64_t length = result->route ? (int64_t)strlen(result->route) : -1;
    assert_int_equal(result->health, answer < 0 ? dungeon_none(&play->options) : answer * play->scale);
    if (answer < 0) {
        game uncapped = *play;
        uncapped.options.max_health = 0;
        uncapped.options.gains = DUNGEON_REPEAT;
        bool has_way = explore(&uncapped, index_of(play, play->options.from.cell), plenty_for(play), NULL) >= 0;
        assert_int_equal(result->obstacle, has_way ? DUNGEON_CAP : DUNGEON_WALLS);
        assert_null(result->route);
    } else {
        int64_t tightest = -1;
        assert_true(result->route && survives(play, result->route, answer, &tightest));
        assert_int_equal(index_of(play, result->tightest), tightest);
        assert_true(is_goal(play, index_of(play, result->goal)));
    }
    dungeon_free(result);
    return length;
}

static void losses_and_repeating_gains_give_a_shortest_route(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 6000; round++) {
        game play;
        make_game(&play, 9, round % 8, round % 8 ? DUNGEON_REPEAT : DUNGEON_ONCE);
        const int64_t start = index_of(&play, play.options.from.cell), answer = least_health(&play, start);
        play.scale = round % 3 ? 1 : INT64_C(1) << random_between(1, 50);
        assert_int_equal(expect_answer(&play, answer, 0), explore(&play, start, answer, NULL));
        free(play.map.cells);
    }
}

static void on_a_large_map_the_route_with_laps_is_built(void **state) {
    (void)state;
    seed_random(2);
    for (int round = 0, built = 0; built < 300; round++) {
        game play;
        make_game(&play, 14, 2 + round % 20, DUNGEON_REPEAT);
        const int64_t start = index_of(&play, play.options.from.cell), answer = least_health(&play, start);
        if (answer >= 0 && explore(&play, start, answer, NULL) > 16) {
            expect_answer(&play, answer, 256);
            built++;
        }
        free(play.map.cells);
    }
}

static void a_few_gains_that_apply_once_give_a_shortest_route(void **state) {
    (void)state;
    seed_random(3);
    for (int round = 0; round < 6000; round++) {
        game play;
        make_game(&play, 7, 1 + round % 7, DUNGEON_ONCE);
        const int64_t start = index_of(&play, play.options.from.cell), answer = least_health(&play, start);
        play.scale = round % 3 ? 1 : INT64_C(1) << random_between(1, 50);
        assert_int_equal(expect_answer(&play, answer, 0), explore(&play, start, answer, NULL));
        free(play.map.cells);
    }
}

/* Below the game stands a row of gains, each walled in. */
static game with_idle_gains(const game *play, int64_t count) {
    game wide = *play;
    wide.map = random_grid(play->map.rows + 2, play->map.cols + 2 * count, DUNGEON_WALL, DUNGEON_WALL);
    for (int64_t i = 0; i < play->map.rows * play->map.cols; i++)
        wide.map.cells[i / play->map.cols * wide.map.cols + i % play->map.cols] = play->map.cells[i];
    for (int64_t i = 0; i < count; i++)
        wide.map.cells[(wide.map.rows - 1) * wide.map.cols + 2 * i] = 1;
    return wide;
}

static void gains_that_cannot_be_reached_do_not_matter(void **state) {
    (void)state;
    seed_random(4);
    int64_t moves = 0, fewest = 0;
    for (int round = 0; round < 3000; round++) {
        game play;
        make_game(&play, 7, 1 + round % 8, DUNGEON_ONCE);
        /* With so many, the route is the plan's own, and no search for a shortest one mends it. */
        game wide = with_idle_gains(&play, 70);
        const int64_t start = index_of(&play, play.options.from.cell), answer = least_health(&play, start);
        moves += expect_answer(&wide, answer, 0) + 1;
        fewest += explore(&play, start, answer, NULL) + 1;
        free(play.map.cells);
        free(wide.map.cells);
    }
    assert_in_range(moves, fewest, fewest + fewest / 30);
}

static int store_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    memcpy((int64_t *)context + first.row * count + first.col, values, (size_t)count * sizeof *values);
    return 0;
}

static void tables_of_needs_and_of_health(void **state) {
    (void)state;
    seed_random(5);
    for (int round = 0; round < 1500; round++) {
        game play;
        make_game(&play, 6, round % 4, round % 4 ? DUNGEON_REPEAT : DUNGEON_ONCE);
        packed cells = pack(&play.map, DUNGEON_INT16, BY_COLUMNS);
        const int64_t count = play.map.rows * play.map.cols, none = dungeon_none(&play.options);
        int64_t table[36], most[36], health = random_between(none + 1, 20);
        dungeon_error error;
        must(dungeon_table(&cells.map, &play.options, none, store_row, table, &error));
        for (int64_t i = 0; i < count; i++)
            assert_int_equal(table[i], least_health(&play, i) < 0 ? none : least_health(&play, i));
        play.options.max_health = play.options.max_health || round % 4 == 0 ? play.options.max_health : 30;
        must(dungeon_table(&cells.map, &play.options, health, store_row, table, &error));
        explore(&play, index_of(&play, play.options.from.cell), health, most);
        for (int64_t i = 0; i < count; i++)
            assert_int_equal(table[i], most[i] < 0 ? none : most[i]);
        release_packed(&cells);
        free(play.map.cells);
    }
}

static void any_walk_is_checked(void **state) {
    (void)state;
    seed_random(6);
    for (int round = 0; round < 4000; round++) {
        game play;
        make_game(&play, 3, 3, round % 2 ? DUNGEON_REPEAT : DUNGEON_ONCE);
        char route[40] = "";
        int64_t cell = index_of(&play, play.options.from.cell), tightest = -1, needs = 0;
        for (int length = 0; length < 39 && !is_goal(&play, cell);) {
            char move = "RDLU"[random_between(0, 3)];
            if (neighbour(&play, cell, move) >= 0)
                cell = neighbour(&play, cell, route[length++] = move);
        }
        packed cells = pack(&play.map, DUNGEON_INT8, BY_ROWS);
        const int64_t none = dungeon_none(&play.options), health = random_between(none + 1, 30);
        dungeon_verdict *verdict;
        dungeon_status status =
            dungeon_check_route(&cells.map, &play.options, route, health, NULL, NULL, &verdict, NULL);
        assert_int_equal(status, is_goal(&play, cell) ? DUNGEON_OK : DUNGEON_BAD_ARGUMENT);
        if (verdict) {
            while (needs < 400 && !survives(&play, route, needs, &tightest))
                needs++;
            assert_int_equal(verdict->needs, needs < 400 ? needs : none);
            assert_int_equal(verdict->survives, survives(&play, route, health, &tightest));
            assert_int_equal(index_of(&play, verdict->survives ? verdict->tightest : verdict->dies_at), tightest);
        }
        dungeon_free(verdict);
        release_packed(&cells);
        free(play.map.cells);
    }
}

/* Toward one goal with a floor of 1, the reference of the other tests applies. */
static int64_t least_toward(const game *play) {
    const int64_t shift = play->options.min_health - 1, cap = play->options.max_health;
    int64_t least = -1;
    for (int i = 0; i < play->options.goal_count; i++) {
        huge need = brute_force(&play->map, (trip){play->options.from.cell, play->goals[i], cap ? cap - shift : 0});
        least = need && (least < 0 || need + shift < least) ? (int64_t)need + shift : least;
    }
    return least;
}

static void toward_any_goal_with_any_floor(void **state) {
    (void)state;
    seed_random(7);
    for (int round = 0; round < 4000; round++) {
        game play;
        make_game(&play, 5, 4, DUNGEON_ONCE);
        play.options.moves = DUNGEON_TOWARD;
        play.options.algorithm = (dungeon_algorithm)(round % 4);
        dungeon_result *result = solve(&play, 0);
        int64_t answer = least_toward(&play), tightest = -1;
        assert_int_equal(result->health, answer < 0 ? dungeon_none(&play.options) : answer);
        assert_true(answer < 0 || (survives(&play, result->route, answer, &tightest) &&
                                   index_of(&play, result->tightest) == tightest));
        assert_true(answer < 0 || !survives(&play, result->route, answer - 1, &tightest));
        dungeon_free(result);
        free(play.map.cells);
    }
}

/* Over all routes toward any goal: the most health on it or -1, and the fewest walls on the way. */
static void forward_toward(const game *play, int64_t health, int64_t *most, int64_t *walls) {
    const dungeon_cell start = play->options.from.cell;
    *most = -1;
    *walls = INT64_MAX;
    for (int i = 0; i < play->options.goal_count; i++) {
        const int64_t down = play->goals[i].row - start.row, right = play->goals[i].col - start.col;
        const int length = (int)(llabs(down) + llabs(right));
        for (int turns = 0; turns < 1 << length; turns++) {
            if (__builtin_popcount(turns) != llabs(down))
                continue;
            int64_t cell = index_of(play, start), left = health, count = 0;
            for (int step = 0; step <= length; step++) {
                left = enter(play, left, play->map.cells[cell], INT64_MAX / 2);
                count += play->map.cells[cell] == DUNGEON_WALL;
                cell = neighbour(play, cell, "RLDU"[turns >> step & 1 ? 2 + (down < 0) : right < 0]);
            }
            *most = left > *most ? left : *most;
            *walls = count < *walls ? count : *walls;
        }
    }
}

static void toward_the_goal_the_bar_the_most_left_and_the_walls(void **state) {
    (void)state;
    seed_random(8);
    for (int round = 0; round < 1500; round++) {
        game play;
        make_game(&play, 5, 4, DUNGEON_ONCE);
        play.options.moves = DUNGEON_TOWARD;
        packed cells = pack(&play.map, DUNGEON_INT8, BY_ROWS);
        const int64_t none = dungeon_none(&play.options), health = random_between(none + 1, 30);
        int64_t most, walls, bar = 1;
        dungeon_result *result;
        dungeon_blockage *blockage;
        dungeon_error error;
        forward_toward(&play, health, &most, &walls);
        must(dungeon_most_left(&cells.map, &play.options, health, &result, &error));
        assert_int_equal(result->health, most < 0 ? none : most);
        dungeon_free(result);
        must(dungeon_find_blockage(&cells.map, &play.options, DUNGEON_WALLS, &blockage, &error));
        assert_int_equal(blockage->count, walls);
        dungeon_free(blockage);
        /* The game takes a cap of 0 for none, so the bar is looked for with a reserve. */
        play.options.min_health = 1;
        for (most = -1; walls == 0 && most < 0; bar += most < 0) {
            play.options.max_health = bar;
            forward_toward(&play, bar, &most, &walls);
        }
        play.options.max_health = 0;
        play.options.full_start = 1;
        must(dungeon_solve(&cells.map, &play.options, &result, &error));
        assert_int_equal(result->health, walls ? 0 : bar);
        dungeon_free(result);
        release_packed(&cells);
        free(play.map.cells);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losses_and_repeating_gains_give_a_shortest_route),
        cmocka_unit_test(on_a_large_map_the_route_with_laps_is_built),
        cmocka_unit_test(a_few_gains_that_apply_once_give_a_shortest_route),
        cmocka_unit_test(gains_that_cannot_be_reached_do_not_matter),
        cmocka_unit_test(tables_of_needs_and_of_health),
        cmocka_unit_test(any_walk_is_checked),
        cmocka_unit_test(toward_any_goal_with_any_floor),
        cmocka_unit_test(toward_the_goal_the_bar_the_most_left_and_the_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
