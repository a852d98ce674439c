/* Reads bytes as a level file, and checks that the level, its map and its ends agree with each other. What follows a
 * form feed is the level, and what comes before it is the file of rules. The line "dungeon level 1" is put first. */
#include "base/source.h"
#include "read/level/rule_file.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : (fprintf(stderr, "not so: %s\n", #condition), abort()))

static const char first_line[] = "dungeon level 1\n";

static char *with_first_line(const uint8_t *bytes, size_t count) {
    char *text = calloc(sizeof first_line + count, 1);
    require(text);
    memcpy(text, first_line, sizeof first_line - 1);
    memcpy(text + sizeof first_line - 1, bytes, count);
    return text;
}

static bool is_utf8(const char *text) {
    uint32_t code;
    for (int length; *text; text += length)
        if ((length = dg_decode_utf8(text, strlen(text), &code)) == 0)
            return false;
    return true;
}

static void check_level(const dungeon_map *map, const dungeon_options *options) {
    const dungeon_level *level = options->level;
    dg_window window = {.options = options};
    dg_view view;
    int64_t starts = 0;
    require(level->rows == map->rows && level->cols == map->cols);
    require(dg_fetch(map, &window, (dg_rect){0, 0, map->rows, map->cols}, &view, NULL) == DUNGEON_OK);
    for (int64_t i = 0; i < map->rows * map->cols; i++) {
        require(level->cells[i] < level->tile_count);
        const dungeon_tile *tile = &level->tiles[level->cells[i]];
        const int64_t cell = dg_cell(&view, i / map->cols, i % map->cols);
        const bool is_wall = map->has_wall && cell == map->wall;
        require(is_wall ? tile->flags == DUNGEON_TILE_WALL : tile->value == cell);
        require(is_utf8(tile->symbol));
        if (tile->flags & DUNGEON_TILE_START) {
            require(starts < level->start_count);
            require(level->starts[starts].row * map->cols + level->starts[starts].col == i);
            starts++;
        }
    }
    require(starts == level->start_count);
    dg_close_window(map, &window);
}

static void check_rule(void *context, const char *name, const char *value) {
    (void)context;
    require(*name && !strpbrk(name, " \t\r\n") && !strpbrk(value, "\r\n"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *gap = size ? memchr(data, '\f', size) : NULL, *own = gap ? gap + 1 : data;
    const size_t count = size - (size_t)(own - data), length = sizeof first_line - 1 + count;
    char *rules = gap ? with_first_line(data, (size_t)(gap - data)) : NULL, *text = with_first_line(own, count);
    dungeon_options options = dungeon_defaults();
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_error error = {0};
    size_t map_offset;
    options.rules = rules;
    dg_split_level(text, length, NULL, check_rule, NULL, &map_offset, NULL);
    require(map_offset <= length);
    require(dungeon_open_bytes(text, length, &options, &reader, NULL) == DUNGEON_OK);
    while (dungeon_next_map(reader, &map, &error) == DUNGEON_OK && map) {
        dungeon_options marked = options;
        dungeon_marked_ends(reader, &marked);
        if (marked.level)
            check_level(map, &marked);
    }
    require(error.status <= DUNGEON_BAD_INPUT && is_utf8(error.message) && !strchr(error.message, '\n'));
    dungeon_close(reader);
    free(rules);
    free(text);
    return 0;
}
