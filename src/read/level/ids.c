/* Levels as editors such as Tiled and LDtk export them: a grid of tile numbers. */
#include "base/source.h"
#include "read/level/level.h"

static dungeon_status find_tiles(dg_tile_map *tiles, const dungeon_map *map, dg_window *window, dg_rect area) {
    dg_view view;
    DG_TRY(dg_fetch(map, window, area, &view, tiles->error));
    uint16_t *tile = tiles->cells + area.row * map->cols + area.col;
    for (int64_t row = 0; row < area.rows; row++)
        for (int64_t col = 0; col < area.cols; col++, tile++) {
            const int64_t id = dg_cell(&view, row, col);
            DG_TRY(dg_find_tile(tiles, map->has_wall && id == map->wall ? DUNGEON_WALL : id, NULL, 0, tile));
            dg_place_tile(tiles, *tile, area.row + row, area.col + col);
        }
    return DUNGEON_OK;
}

/* The reader makes a row of walls of the blank line between two floors. */
static void part_floors(dg_tile_map *tiles) {
    const int64_t cols = tiles->level.cols;
    for (uint16_t *row = tiles->cells; row < tiles->cells + tiles->level.rows * cols; row += cols) {
        int64_t walls = 0;
        while (walls < cols && tiles->symbols[row[walls]].code == DUNGEON_WALL)
            walls++;
        if (walls == cols)
            memset(row, DG_OUTSIDE, (size_t)cols * sizeof *row);
    }
}

dungeon_status dg_translate_ids(dg_level_reader *self, dg_store *store, dungeon_map *map) {
    enum { CELLS_AT_ONCE = 1 << 18 };
    dg_tile_map *tiles = &self->tiles;
    DG_TRY(dg_begin_tiles(tiles));
    DG_TRY(dg_shape_tiles(tiles, map->rows, map->cols));
    dg_window window = {.options = tiles->options};
    dungeon_status status = DUNGEON_OK;
    const int64_t rows = dg_max(1, CELLS_AT_ONCE / map->cols);
    for (int64_t row = 0; row < map->rows && status == DUNGEON_OK; row += rows)
        for (int64_t col = 0; col < map->cols && status == DUNGEON_OK; col += CELLS_AT_ONCE)
            status =
                find_tiles(tiles, map, &window,
                           (dg_rect){row, col, dg_min(rows, map->rows - row), dg_min(CELLS_AT_ONCE, map->cols - col)});
    dg_close_window(map, &window);
    DG_TRY(dg_verified(map, status, tiles->error));
    part_floors(tiles);
    return dg_finish_tiles(tiles, store, map);
}
