/* Solves a map and keeps it, for the picture and for the questions that features/explain answers. */
#include "base/route.h"
#include "bridge.h"
#include "draw/draw.h"

dungeon_map map;
dungeon_options rules;
explain_table table;
static dungeon_cell *goals;

void give_health(const char *name, int64_t health) {
    give_number(name, health == dungeon_none(&rules) ? -1 : health);
}

void give_path(const char *moves) {
    dg_route route = dg_route_from(table.start, moves);
    int64_t *path = allocate(route.length + 1, sizeof *path);
    if (!path)
        return;
    dungeon_cell cell = route.start;
    for (int64_t step = 0; step <= route.length; cell = dg_after_move(cell, moves[step++]))
        path[step] = explain_index(&table, cell);
    give_string("moves", moves);
    give_numbers("path", path, (size_t)route.length + 1);
    free(path);
}

static bool keep(const int64_t *cells, int rows, int cols, const dungeon_cell *marked, int count) {
    explain_release_table(&table);
    free(goals);
    goals = allocate(count + 1, sizeof *goals);
    if (!goals)
        return false;
    options.goals = memcpy(goals, marked, (size_t)count * sizeof *goals);
    options.goal_count = count;
    rules = options;
    map = dungeon_view(cells, DUNGEON_INT64, rows, cols);
    map.has_wall = 1;
    map.wall = DUNGEON_WALL;
    dungeon_status status = explain_make_table(&map, &options, (dungeon_cell){0, 0}, rows, cols, &table, &error);
    map.cells = table.cells;
    return succeeds(status);
}

static void give_route(const dungeon_result *result) {
    give_path(result->route);
    give_cell("tightest", result->tightest);
    explain_gains found;
    if (options.moves == DUNGEON_TOWARD || !succeeds(explain_find_gains(&map, &options, result, false, &found, &error)))
        return;
    give_number("taken", found.taken);
    for (int i = 0; i < found.count; i++)
        give_cell("gains[]", found.gains[i].cell);
}

void EXPORT(solve)(const int64_t *cells, int rows, int cols, const dungeon_cell *marked, int count) {
    if (!keep(cells, rows, cols, marked, count))
        return;
    dungeon_result *result;
    if (!succeeds(explain_solve(&map, &options, &result, &error)))
        return;
    give_cell("start", table.start);
    give_cell("goal", table.goal);
    give_health("health", result->health);
    give_number("obstacle", result->obstacle);
    give_number("four_ways_help", result->obstacle && explain_four_ways_help(&map, &options));
    give_number("least", options.has_min_health ? options.min_health : 1);
    give_number("state", table.state);
    give_numbers("needs", table.needs, (size_t)rows * (size_t)cols);
    if (result->route && strlen(result->route) <= MOST_MOVES)
        give_route(result);
    dungeon_free(result);
}

void EXPORT(draw)(const char *title, const char *route, int64_t health, int show_need, int question, int dark) {
    draw_style style = {.show_need = show_need,
                        .title = title,
                        .route = *route ? route : NULL,
                        .has_health = health >= 0,
                        .health = health,
                        .question = question,
                        .dark = dark};
    char *svg;
    if (succeeds(draw_svg_text(&map, &rules, &style, &svg, &error)))
        give_string("svg", svg);
    free(svg);
}

/* ---- One cell ---- */

void EXPORT(sum_at)(int row, int col) {
    dungeon_cell cell = {row, col};
    explain_sum sum = explain_sum_at(&table, cell);
    give_numbers("sum", (int64_t[]){sum.reason, sum.value, sum.least, sum.next, sum.need}, 5);
    give_string("moves", sum.moves);
    give_numbers("needs", sum.needs, (size_t)sum.count);
    for (int i = 0; i < sum.count; i++)
        give_cell("cells[]", dg_after_move(cell, sum.moves[i]));
}

/* A wall is the guess that there is no way on. */
int EXPORT(check_guess)(int row, int col, int64_t guess) {
    explain_sum sum = explain_sum_at(&table, (dungeon_cell){row, col});
    return (int)explain_check_guess(&sum, guess == DUNGEON_WALL ? NULL : &guess);
}

/* ---- The textbook methods ---- */

static explain_order order_of(int is_rolling) {
    return explain_order_of(table.start, table.goal, is_rolling ? DUNGEON_ROLLING : DUNGEON_TABLE);
}

void EXPORT(order)(int is_rolling) {
    explain_order found = order_of(is_rolling);
    give_numbers("order", (int64_t[]){found.count, found.length, found.by_columns}, 3);
}

int EXPORT(index_at_turn)(int is_rolling, int turn) {
    explain_order found = order_of(is_rolling);
    return (int)explain_index(&table, explain_cell_at(&found, turn));
}

int EXPORT(turn_of)(int is_rolling, int row, int col) {
    explain_order found = order_of(is_rolling);
    return (int)explain_turn_of(&found, (dungeon_cell){row, col});
}

int EXPORT(turn_in_slot)(int done, int slot) {
    explain_order found = order_of(true);
    return (int)explain_turn_in_slot(&found, done, slot);
}

void EXPORT(bisect)(void) {
    explain_trials found;
    if (!succeeds(explain_bisect(&map, &table.options, &found, &error)))
        return;
    for (const explain_trial *trial = found.trials; trial < found.trials + found.count; trial++) {
        int64_t numbers[] = {trial->health,  trial->gets_through, trial->low,         trial->high,
                             trial->reached, trial->furthest.row, trial->furthest.col};
        give_numbers("trials[]", numbers, sizeof numbers / sizeof *numbers);
    }
}

void EXPORT(reach)(int64_t health) {
    int64_t *healths = allocate(map.rows * map.cols, sizeof *healths);
    if (healths && succeeds(explain_reach(&map, &table, health, healths, &error)))
        give_numbers("healths", healths, (size_t)(map.rows * map.cols));
    free(healths);
}
