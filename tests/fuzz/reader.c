/* Reads the same bytes twice, which must give the same maps and the same message: from memory with the fast path,
 * and from a stream of short reads without it. The first byte chooses the options. In this build a text of over 4 KiB
 * takes stage 1 alone, as any text does under "strict"; the others take both stages. */
#include "read/grid/grid.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool fast_path_is_open;

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap uses */
dungeon_status __real_dg_run_fast_path(dg_text *text, dg_grid *grid);
dungeon_status __wrap_dg_run_fast_path(dg_text *text, dg_grid *grid);

dungeon_status __wrap_dg_run_fast_path(dg_text *text, dg_grid *grid) {
    return fast_path_is_open ? __real_dg_run_fast_path(text, grid) : DUNGEON_OK;
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct stream {
    const uint8_t *at, *end;
} stream;

static ptrdiff_t dribble(void *context, void *buffer, size_t capacity) {
    stream *bytes = context;
    int64_t count = dg_min(dg_min(bytes->end - bytes->at, 61), (int64_t)capacity);
    memcpy(buffer, bytes->at, (size_t)count);
    bytes->at += count;
    return count;
}

typedef struct outcome {
    uint64_t hash;
    dungeon_error error;
} outcome;

static outcome read_all(dungeon_reader *reader) {
    outcome read = {0};
    const dungeon_map *map;
    while (dungeon_next_map(reader, &map, &read.error) == DUNGEON_OK && map) {
        const dungeon_options options = dungeon_defaults();
        dg_window window = {.options = &options};
        dg_view view;
        if (dg_fetch(map, &window, (dg_rect){0, 0, map->rows, map->cols}, &view, &read.error) != DUNGEON_OK) {
            dg_close_window(map, &window);
            break;
        }
        read.hash = read.hash * 31 + (uint64_t)map->cols;
        for (int64_t i = 0; i < map->rows * map->cols; i++) {
            int64_t cell = dg_cell(&view, i / map->cols, i % map->cols);
            cell = map->has_wall && cell == map->wall ? DUNGEON_WALL : cell;
            read.hash = (read.hash ^ (uint64_t)cell ^ read.hash >> 32) * 0x9E3779B97F4A7C15U;
        }
        dg_close_window(map, &window);
    }
    dungeon_close(reader);
    return read;
}

static bool is_fit_to_print(const dungeon_error *error) {
    for (const char *at = error->message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F)
            return false;
    return error->status == DUNGEON_OK || error->status == DUNGEON_BAD_INPUT || error->status == DUNGEON_BAD_ARGUMENT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    static const char *const walls[] = {NULL, "#", "-9", "nan"};
    static const char *const tiles[] = {"0123456789=1", "-,=X", "[=start", "]\xC3\xA9=goal", NULL};
    dungeon_options options = dungeon_defaults();
    options.name = "input";
    options.format = (dungeon_format)(data[0] % 8 < 6 ? data[0] % 8 : 0);
    options.wall = walls[data[0] / 8 % 4];
    options.decimal = (unsigned char)"\0\0.,"[data[0] / 32 % 4];
    options.skip_rows = data[0] / 128 && size % 3 == 0;
    options.strict = data[0] / 128 && size % 3 == 1;
    options.scale = data[0] / 128 && size % 3 == 2 ? 1000 : 0;
    options.skip_cols = data[0] % 8 == 6;
    options.tiles = data[0] % 8 == 7 ? tiles : NULL;

    stream bytes = {data + 1, data + size};
    dungeon_reader *whole, *in_pieces;
    if (dungeon_open_bytes(data + 1, size - 1, &options, &whole, NULL) != DUNGEON_OK ||
        dungeon_open_stream(dribble, &bytes, &options, &in_pieces, NULL) != DUNGEON_OK)
        abort();
    fast_path_is_open = true;
    const outcome fast = read_all(whole);
    fast_path_is_open = false;
    const outcome slow = read_all(in_pieces);

    /* Where the size is known, an .npy file's shortness is seen before any of its cells. */
    bool same_message = strcmp(fast.error.message, slow.error.message) == 0 || strstr(fast.error.message, "cut off:");
    if (fast.hash != slow.hash || fast.error.status != slow.error.status || !same_message ||
        !is_fit_to_print(&fast.error)) {
        fprintf(stderr, "whole: %s\nin pieces: %s\n", fast.error.message, slow.error.message);
        abort();
    }
    return 0;
}
