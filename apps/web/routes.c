/* Routes on the map last solved: the user's own, which may be unfinished, and the richest. */
#include "base/base.h"
#include "base/route.h"
#include "bridge.h"

static dungeon_options rules_between(dungeon_cell from, const dungeon_cell *to) {
    dungeon_options between = rules;
    between.from = (dungeon_end){DUNGEON_AT_CELL, from};
    between.to = (dungeon_end){DUNGEON_AT_CELL, to ? *to : table.goal};
    if (to)
        between.goal_count = 0;
    return between;
}

/* A shortest way over cells of 0 and walls of 1, or NULL. A NULL `to` is the nearest goal. */
static dungeon_result *find_way(dungeon_map floor, dungeon_cell from, const dungeon_cell *to) {
    dungeon_options between = rules_between(from, to);
    dungeon_result *way;
    floor.has_wall = 1;
    floor.wall = 1;
    between.route = 1;
    dungeon_solve(&floor, &between, &way, NULL);
    return way;
}

/* The moves from one cell to another, round walls, and round the goals, at which the walk would end. */
void EXPORT(lead)(int from_row, int from_col, int to_row, int to_col) {
    dungeon_cell to = {to_row, to_col};
    int8_t *walls = allocate(map.rows * map.cols, 1);
    if (!walls)
        return;
    walls[explain_index(&table, table.goal)] = 1;
    for (int64_t i = 0; i < rules.goal_count; i++)
        walls[explain_index(&table, rules.goals[i])] = 1;
    walls[explain_index(&table, to)] = 0;
    for (int64_t i = 0; i < map.rows * map.cols; i++)
        if (table.cells[i] == DUNGEON_WALL)
            walls[i] = 1;
    dungeon_result *way =
        find_way(dungeon_view(walls, DUNGEON_INT8, map.rows, map.cols), (dungeon_cell){from_row, from_col}, &to);
    if (way && way->route)
        give_string("moves", way->route);
    dungeon_free(way);
    free(walls);
}

/* What the moves need as a route to `end`. Gives nothing if he was there before, since a route ends at its goal. */
static void give_needs(const char *moves, const dungeon_cell *end) {
    dungeon_options between = rules_between(table.start, end);
    dungeon_verdict *verdict;
    if (dungeon_check_route(&map, &between, moves, dungeon_none(&between), NULL, NULL, &verdict, NULL) != DUNGEON_OK)
        return;
    give_health("needs", verdict->needs);
    give_number("obstacle", verdict->obstacle);
    dungeon_free(verdict);
}

static int keep_health(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    int64_t **next = context;
    *(*next)++ = health;
    return 0;
}

/* The library checks only whole routes, so this goes on by `rest`, and gives what happens before that. */
static void give_walk(dg_route route, const char *rest, int64_t health) {
    size_t length = (size_t)route.length + strlen(rest);
    char *whole = allocate((int64_t)length + 1, 1);
    int64_t *healths = allocate((int64_t)length + 1, sizeof *healths), *next = healths;
    dungeon_verdict *verdict = NULL;
    if (whole && healths) {
        memcpy(whole, route.moves, (size_t)route.length);
        memcpy(whole + route.length, rest, strlen(rest) + 1);
        succeeds(dungeon_check_route(&map, &rules, whole, health, keep_health, &next, &verdict, &error));
    }
    if (verdict) {
        give_path(route.moves);
        give_numbers("healths", healths, (size_t)dg_min(next - healths, route.length + 1));
        give_health("health", rules.max_health ? dg_min(health, rules.max_health) : health);
        give_number("whole", !*rest);
        if (!verdict->survives && next - healths <= route.length + 1)
            give_cell("death", verdict->dies_at);
    }
    dungeon_free(verdict);
    free(healths);
    free(whole);
}

void EXPORT(follow)(const char *text, int64_t health) {
    char *moves = NULL;
    if (*text && !succeeds(dungeon_parse_route(text, strlen(text), table.start, &rules, &moves, &error)))
        return;
    dg_route route = dg_route_from(table.start, moves ? moves : "");
    dungeon_cell end = route.start;
    for (int64_t step = 0; step < route.length; step++)
        end = dg_after_move(end, route.moves[step]);
    dungeon_map floor = {.cells = &(int8_t){0}, .type = DUNGEON_INT8, .rows = map.rows, .cols = map.cols};
    dungeon_result *rest = find_way(floor, end, NULL);
    give_walk(route, rest ? rest->route : "", health < 0 ? dungeon_none(&rules) : health);
    give_needs(route.moves, &end);
    dungeon_free(rest);
    dungeon_free(moves);
}

void EXPORT(find_richest)(void) {
    char *moves;
    if (succeeds(explain_richest_route(&map, &rules, &moves, &error)) && moves)
        give_string("moves", moves);
    free(moves);
}

void EXPORT(total_of)(const char *moves) {
    int64_t total;
    if (succeeds(explain_total(&map, &rules, moves, &total, &error)))
        give_number("total", total);
}
