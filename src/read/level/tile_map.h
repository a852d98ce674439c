/* One map of tiles while it is read: which symbols occur, which is in each cell, and where the ends are. */
#ifndef DG_TILE_MAP_H
#define DG_TILE_MAP_H

#include "read/level/legend.h"
#include "read/store.h"

/* Tile 0 is what lies past the end of a short line or between two floors. No tile has the last index. */
enum { DG_OUTSIDE = 0, DG_NO_TILE = UINT16_MAX };

typedef struct dg_symbol {
    int64_t code;
    char text[24];
    const dungeon_tile *meaning; /* or NULL */
} dg_symbol;

typedef struct dg_tile_map {
    const dg_legend *legend;
    const dungeon_options *options;
    dungeon_error *error;
    int64_t first_line; /* of the map in its file */

    dg_symbol *symbols; /* one for each tile */
    int64_t symbol_count, symbol_capacity;
    uint16_t *slots; /* a hash table from codes to tiles */
    struct {
        int64_t line, column; /* for tile numbers, the row and the column of the cell */
        bool found;
    } unknown; /* where the first symbol without a meaning is */

    /* The result. */
    dungeon_level level;
    uint16_t *cells;
    dungeon_tile *tiles;
    dungeon_cell *ends; /* the starts, and then the goals */
    int64_t goal_count;
} dg_tile_map;

/* Forgets the map before, if there was one. */
dungeon_status dg_begin_tiles(dg_tile_map *self);
void dg_close_tiles(dg_tile_map *self);

/* Stores the tile of a symbol, and makes one if the symbol is new. `text` is a character's bytes, or NULL for a number.
 * The number DUNGEON_WALL is a wall. */
dungeon_status dg_find_tile(dg_tile_map *self, int64_t code, const char *text, size_t length, uint16_t *tile);

/* Notes a place where a tile occurs, for the message about those without a meaning. */
DG_INLINE void dg_place_tile(dg_tile_map *self, uint16_t tile, int64_t line, int64_t column) {
    if (self->symbols[tile].meaning || self->unknown.found)
        return;
    self->unknown.line = line;
    self->unknown.column = column;
    self->unknown.found = true;
}

/* Allocates `cells`, for the caller to fill. */
dungeon_status dg_shape_tiles(dg_tile_map *self, int64_t rows, int64_t cols);

/* Completes the level, and makes `map` of its numbers and walls. The store loses what it held. */
dungeon_status dg_finish_tiles(dg_tile_map *self, dg_store *store, dungeon_map *map);

/* Fails with a place in the level's file. */
dungeon_status dg_refuse_tiles(const dg_tile_map *self, int64_t line, int64_t column, const char *format, ...)
    DG_PRINTF(4);

#endif
