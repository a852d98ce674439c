#include "support.h"

static int64_t toward(int64_t from, int64_t to) {
    return (to > from) - (to < from);
}

static int64_t index_of(const grid *map, dungeon_cell cell) {
    return cell.row * map->cols + cell.col;
}

trip whole_map(const grid *map) {
    return (trip){{0, 0}, {map->rows - 1, map->cols - 1}, 0};
}

trip random_trip(const grid *map) {
    if (random_between(0, 3) == 0)
        return (trip){{random_between(0, map->rows - 1), random_between(0, map->cols - 1)},
                      {random_between(0, map->rows - 1), random_between(0, map->cols - 1)},
                      0};
    dungeon_cell corner = {random_between(0, 1) * (map->rows - 1), random_between(0, 1) * (map->cols - 1)};
    return (trip){corner, {map->rows - 1 - corner.row, map->cols - 1 - corner.col}, 0};
}

dungeon_options options_for(trip way) {
    dungeon_options options = dungeon_defaults();
    options.from = (dungeon_end){DUNGEON_AT_CELL, way.start};
    options.to = (dungeon_end){DUNGEON_AT_CELL, way.goal};
    options.max_health = way.cap;
    return options;
}

bool reference_replay(const grid *map, trip way, const char *route, huge health, dungeon_cell *cell) {
    huge lowest = 0;
    if (way.cap && health > way.cap)
        health = way.cap;
    for (dungeon_cell at = way.start;; route++) {
        int64_t value = map->cells[index_of(map, at)];
        health = value == DUNGEON_WALL ? 0 : way.cap && health + value > way.cap ? way.cap : health + value;
        if (lowest == 0 || health < lowest) {
            lowest = health;
            *cell = at;
        }
        if (health < 1 || !*route)
            return health >= 1;
        at.row += (*route == 'D') - (*route == 'U');
        at.col += (*route == 'R') - (*route == 'L');
    }
}

/* The least health that lives through a route, by bisection on the rules as they are stated. */
static huge least_for(const grid *map, trip way, const char *route) {
    dungeon_cell unused;
    huge dies = 0, lives = (huge)1 << 70;
    if (!reference_replay(map, way, route, lives, &unused))
        return 0;
    while (lives - dies > 1) {
        huge middle = (dies + lives) / 2;
        if (reference_replay(map, way, route, middle, &unused))
            lives = middle;
        else
            dies = middle;
    }
    return lives;
}

huge brute_force(const grid *map, trip way) {
    int downs = (int)llabs(way.goal.row - way.start.row);
    int length = downs + (int)llabs(way.goal.col - way.start.col);
    huge best = 0;
    for (unsigned choice = 0; choice < 1U << length; choice++) {
        if (__builtin_popcount(choice) != downs)
            continue;
        char route[32] = "";
        for (int i = 0; i < length; i++)
            route[i] =
                (choice >> i & 1 ? "DU"
                                 : "RL")[choice >> i & 1 ? way.goal.row < way.start.row : way.goal.col < way.start.col];
        huge need = least_for(map, way, route);
        if (need && (!best || need < best))
            best = need;
    }
    return best;
}

typedef struct choice {
    huge sideways, vertical;
} choice;

static choice next_needs(const grid *map, trip way, const huge *needs, dungeon_cell at) {
    int64_t down = toward(at.row, way.goal.row), across = toward(at.col, way.goal.col);
    return (choice){across ? needs[index_of(map, at) + across] : 0,
                    down ? needs[index_of(map, at) + down * map->cols] : 0};
}

static bool goes_sideways(choice next) {
    return next.sideways && (!next.vertical || next.sideways <= next.vertical);
}

huge *reference_needs(const grid *map, trip way) {
    huge *needs = zeroed(map->rows * map->cols, sizeof *needs);
    for (int64_t i = 0; i <= llabs(way.goal.row - way.start.row); i++) {
        for (int64_t j = 0; j <= llabs(way.goal.col - way.start.col); j++) {
            dungeon_cell at = {way.goal.row + i * toward(way.goal.row, way.start.row),
                               way.goal.col + j * toward(way.goal.col, way.start.col)};
            choice options = next_needs(map, way, needs, at);
            huge next = i + j == 0 ? 1 : goes_sideways(options) ? options.sideways : options.vertical;
            int64_t cell = map->cells[index_of(map, at)];
            huge need = next - cell < 1 ? 1 : next - cell;
            needs[index_of(map, at)] = !next || cell == DUNGEON_WALL || (way.cap && need > way.cap) ? 0 : need;
        }
    }
    return needs;
}

char *reference_route(const grid *map, trip way, const huge *needs) {
    char *route = zeroed(map->rows + map->cols, 1);
    dungeon_cell at = way.start;
    for (char *move = route; index_of(map, at) != index_of(map, way.goal); move++) {
        if (goes_sideways(next_needs(map, way, needs, at))) {
            *move = "RL"[way.goal.col < at.col];
            at.col += toward(at.col, way.goal.col);
        } else {
            *move = "DU"[way.goal.row < at.row];
            at.row += toward(at.row, way.goal.row);
        }
    }
    return route;
}

static void expect_obstacle(const grid *map, trip way, const dungeon_result *result) {
    way.cap = 0;
    huge *uncapped = reference_needs(map, way);
    assert_int_equal(result->obstacle, uncapped[index_of(map, way.start)] ? DUNGEON_CAP : DUNGEON_WALLS);
    assert_null(result->route);
    free(uncapped);
}

static void expect_route(const grid *map, trip way, const huge *needs, const dungeon_result *result) {
    char *route = reference_route(map, way, needs);
    assert_true(result->route && strcmp(result->route, route) == 0);
    dungeon_cell tightest;
    assert_false(result->health > 1 && reference_replay(map, way, route, result->health - 1, &tightest));
    assert_true(reference_replay(map, way, route, result->health, &tightest));
    assert_memory_equal(&result->tightest, &tightest, sizeof tightest);
    free(route);
}

static bool some_need_is_past_64_bits(const grid *map, const huge *needs) {
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        if (needs[i] > INT64_MAX)
            return true;
    return false;
}

void expect_solution(const grid *map, const dungeon_map *cells, trip way, const huge *needs, dungeon_options options) {
    dungeon_result *result;
    dungeon_error error;
    dungeon_status status = dungeon_solve(cells, &options, &result, &error);
    if (status == DUNGEON_TOO_LARGE && some_need_is_past_64_bits(map, needs))
        return;
    must(status);
    huge answer = needs[index_of(map, way.start)];
    if (result->health != answer)
        fail_msg("%" PRId64 " x %" PRId64 " int%d, algorithm %d, %s: %" PRId64 " should be %" PRId64, map->rows,
                 map->cols, 8 * cells->type, options.algorithm, dungeon_isa(&options), result->health, (int64_t)answer);
    if (answer == 0)
        expect_obstacle(map, way, result);
    else if (options.route)
        expect_route(map, way, needs, result);
    else
        assert_null(result->route);
    dungeon_free(result);
}

typedef struct table_check {
    const grid *map;
    const huge *expected;
    dungeon_cell next;
    int64_t width, wrong;
} table_check;

static int check_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    table_check *check = context;
    check->wrong += first.row != check->next.row || first.col != check->next.col || count != check->width;
    for (int64_t i = 0; i < count && !check->wrong; i++)
        check->wrong += values[i] != check->expected[index_of(check->map, first) + i];
    check->next.row++;
    return 0;
}

void expect_table(const grid *map, const dungeon_map *cells, trip way, const huge *expected, int64_t health,
                  dungeon_options options) {
    dungeon_cell first = {way.start.row < way.goal.row ? way.start.row : way.goal.row,
                          way.start.col < way.goal.col ? way.start.col : way.goal.col};
    table_check check = {map, expected, first, llabs(way.goal.col - way.start.col) + 1, 0};
    dungeon_error error;
    dungeon_status status = dungeon_table(cells, &options, health, check_row, &check, &error);
    assert_int_equal(check.wrong, 0);
    if (status == DUNGEON_TOO_LARGE && some_need_is_past_64_bits(map, expected))
        return;
    must(status);
    assert_int_equal(check.next.row - first.row, llabs(way.goal.row - way.start.row) + 1);
}
