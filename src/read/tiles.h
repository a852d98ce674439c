/* Levels as people draw them: one character a cell. */
#ifndef DG_TILES_H
#define DG_TILES_H

#include "read/parser.h"

typedef struct dg_tiles {
    /* What the characters stand for. */
    struct dg_tile *tiles;
    struct dg_glyph *glyphs; /* sorted */
    size_t glyph_count;

    /* What the level marks. */
    dungeon_end start;
    dungeon_cell *goals;
    int64_t goal_count;
} dg_tiles;

/* From the options' `tiles`. Close them even after a failure. */
dungeon_status dg_open_tiles(dg_tiles *tiles, const dungeon_options *options, dungeon_error *error);
void dg_close_tiles(dg_tiles *tiles, const dungeon_options *options);

/* Reads all of `input` into the store, and sets the map's rows and columns. */
dungeon_status dg_read_tiles(dg_tiles *tiles, dg_text *text, dg_input *input, dungeon_map *map);

#endif
