/* Solves a map and keeps it, for the picture and for the questions that features/explain answers. */
#include "bridge.h"
#include "draw/draw.h"

dungeon_map map;
dungeon_options rules;
explain_table table;
dungeon_result *result;
static dungeon_reader *reader;

void give_health(const char *name, int64_t health) {
    give_number(name, health == dungeon_none(&rules) ? -1 : health);
}

void give_path(const char *moves) {
    int64_t *path = allocate((int64_t)strlen(moves) + 1, sizeof *path);
    if (!path)
        return;
    give_string("moves", moves);
    dungeon_cell cell = table.start;
    size_t count = 0;
    do
        path[count++] = explain_index(&table, cell);
    while (dungeon_next_cell(&moves, &cell));
    give_numbers("path", path, count);
    free(path);
}

static void give_sentence(const char *name, const char *clause) {
    if (*clause)
        give_string(name, explain_sentence(clause).text);
}

/* Reads the map of that index, with all that its text says of it. Of several starts, he takes the first. */
static dungeon_status keep_map(const char *bytes, size_t count, int index) {
    explain_release_table(&table);
    dungeon_free(result);
    result = NULL;
    dungeon_close(reader);
    rules = options;
    rules.note = NULL;
    DG_TRY(dungeon_open_bytes(bytes, count, &rules, &reader, &error));
    const dungeon_map *found = NULL;
    do
        DG_TRY(dungeon_next_map(reader, &found, &error));
    while (index-- > 0);
    map = *found;
    dungeon_marked_ends(reader, &rules);
    for (int64_t i = 0; rules.level && i < rules.level->start_count; i++)
        give_cell("starts[]", rules.level->starts[i]);
    if (!rules.from.place && rules.level && rules.level->start_count > 0)
        rules.from = (dungeon_end){DUNGEON_AT_CELL, rules.level->starts[0]};
    return explain_make_table(&map, &rules, (dungeon_cell){0, 0}, map.rows, map.cols, &table, &error);
}

static void give_route(void) {
    enum { MOST_EVENTS = 1000 };
    give_path(result->route);
    give_cell("tightest", result->tightest);
    if (rules.moves == DUNGEON_TOWARD)
        return;
    explain_events events;
    if (succeeds(explain_find_events(&map, &rules, result, false, &events, &error))) {
        give_number("event_count", events.total);
        for (int64_t i = 0; i < dg_min(events.count, MOST_EVENTS); i++) {
            /* Without a tile, only its place tells one gain from another. */
            const explain_word words = explain_event_words(&rules, &events.list[i]);
            const explain_word placed = explain_format("%s at %s", words.text, explain_cell(events.list[i].cell).text);
            give_string("events[]", rules.level ? words.text : placed.text);
        }
    }
    explain_release_events(&events);
}

static void give_obstacle(void) {
    explain_obstacle why;
    if (succeeds(explain_why_impossible(&map, &rules, result->obstacle, &why, &error)))
        give_sentence("remark", why.reason.text);
    const size_t count = (size_t)(map.rows * map.cols);
    int64_t *marks = why.blockage ? allocate((int64_t)count, sizeof *marks) : NULL;
    if (marks) {
        /* A cell is 1 if he can reach it, and 2 if it is where he is blocked. */
        for (size_t i = 0; i < count; i++)
            marks[i] = why.blockage->reached[i];
        for (int64_t i = 0; i < why.blockage->count; i++)
            marks[explain_index(&table, why.blockage->cells[i])] = 2;
        give_numbers("blockage", marks, count);
    }
    free(marks);
    dungeon_free(why.blockage);
}

/* Borrows the bytes and the options' values until it is called again. */
void EXPORT(solve)(const char *bytes, size_t count, int index) {
    if (!succeeds(keep_map(bytes, count, index)) || !succeeds(explain_solve(&map, &rules, &result, &error)))
        return;
    give_cell("start", table.start);
    give_cell("goal", table.goal);
    for (int64_t i = 0; i < rules.goal_count; i++)
        give_cell("goals[]", rules.goals[i]);
    give_number("is_toward", rules.moves == DUNGEON_TOWARD);
    give_string("rules", explain_rules(&rules, false).text);
    give_health("health", result->health);
    give_number("least", rules.has_min_health ? rules.min_health : 1);
    give_number("state", table.state);
    give_numbers("needs", table.needs, (size_t)(map.rows * map.cols));
    if (explain_is_range(result)) {
        give_string("range", explain_amount(&rules, result->low, result->high).text);
        give_sentence("remark", explain_range(&rules, result).text);
    } else if (result->obstacle) {
        give_obstacle();
    }
    if (result->route && strlen(result->route) <= MOST_MOVES)
        give_route();
}

void EXPORT(try_free_movement)(void) {
    give_sentence("remark", explain_free_movement(&map, &rules, result->health).text);
}

void EXPORT(draw)(const char *title, int has_route, const char *route, int64_t health, int show_need, int question,
                  int dark) {
    draw_style style = {.show_need = show_need,
                        .title = title,
                        .route = has_route ? route : NULL,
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
    give_numbers("needs", sum.needs, (size_t)sum.count);
    for (int i = 0; i < sum.count; i++)
        give_cell("cells[]", sum.cells[i]);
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
