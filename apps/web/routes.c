/* Routes on the map last solved: the user's own, which may be unfinished, and the richest. */
#include "base/base.h"
#include "bridge.h"

/* The level with nothing but its stairs and teleporters. `tiles` has room for the copies. */
static dungeon_level only_links(dungeon_level level, dungeon_tile *tiles) {
    for (int64_t i = 0; i < level.tile_count; i++) {
        const dungeon_tile *tile = &level.tiles[i];
        tiles[i] = (dungeon_tile){.symbol = tile->symbol, .link = tile->link, .to = tile->to, .at = tile->at};
    }
    level.tiles = tiles;
    return level;
}

/* A shortest way between two cells, over cells of 0 and round walls of 1. */
static void give_way(const int8_t *walls, dungeon_cell from, dungeon_cell to) {
    dungeon_map floor = dungeon_view(walls, DUNGEON_INT8, map.rows, map.cols);
    floor.has_wall = 1;
    floor.wall = 1;
    dungeon_options between = rules;
    between.from = (dungeon_end){DUNGEON_AT_CELL, from};
    between.to = (dungeon_end){DUNGEON_AT_CELL, to};
    between.goal_count = 0;
    between.route = 1;
    dungeon_tile *tiles = rules.level ? allocate(rules.level->tile_count, sizeof *tiles) : NULL;
    const dungeon_level level = tiles ? only_links(*rules.level, tiles) : (dungeon_level){0};
    between.level = tiles ? &level : NULL;
    dungeon_result *way;
    if (dungeon_solve(&floor, &between, &way, NULL) == DUNGEON_OK && way->route)
        give_string("moves", way->route);
    dungeon_free(way);
    free(tiles);
}

/* The moves from one cell to another, round walls. With `avoids_goals`, also round the goals, which would end it. */
void EXPORT(lead)(int from_row, int from_col, int to_row, int to_col, int avoids_goals) {
    const dungeon_cell from = {from_row, from_col}, to = {to_row, to_col};
    int8_t *walls = allocate(map.rows * map.cols, 1);
    if (!walls)
        return;
    walls[explain_index(&table, table.goal)] = (int8_t)avoids_goals;
    for (int64_t i = 0; i < rules.goal_count; i++)
        walls[explain_index(&table, rules.goals[i])] = (int8_t)avoids_goals;
    walls[explain_index(&table, from)] = walls[explain_index(&table, to)] = 0;
    for (int64_t i = 0; i < map.rows * map.cols; i++)
        if (table.cells[i] == DUNGEON_WALL)
            walls[i] = 1;
    give_way(walls, from, to);
    free(walls);
}

static int keep_health(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    int64_t **next = context;
    *(*next)++ = health;
    return 0;
}

static void give_walk(const char *moves, int64_t health) {
    int64_t *healths = allocate((int64_t)strlen(moves) + 1, sizeof *healths), *next = healths;
    explain_walk walk;
    if (healths && succeeds(explain_follow(&map, &rules, moves, health, keep_health, &next, &walk, &error))) {
        give_path(moves);
        give_numbers("healths", healths, (size_t)(next - healths));
        give_health("health", walk.health);
        give_number("whole", walk.is_whole);
        give_string("fate", explain_fate(&rules, &walk, result).text);
        if (!walk.verdict.survives)
            give_cell("death", walk.verdict.dies_at);
    }
    free(healths);
}

void EXPORT(follow)(const char *text, int64_t health) {
    char *moves = NULL;
    if (!*text || succeeds(dungeon_parse_route(text, strlen(text), table.start, &rules, &moves, &error)))
        give_walk(moves ? moves : "", health < 0 ? dungeon_none(&rules) : health);
    dungeon_free(moves);
}

void EXPORT(find_richest)(void) {
    explain_richest richest;
    if (succeeds(explain_find_richest(&map, &rules, result, &richest, &error)) && richest.moves) {
        give_string("moves", richest.moves);
        give_string("words", explain_richest_words(&rules, &richest, result).text);
    }
    free(richest.moves);
}
