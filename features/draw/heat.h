/* The cells, the needs or the heights as shaded tiles. */
#ifndef DRAW_HEAT_H
#define DRAW_HEAT_H

#include "canvas.h"
#include "explain/cells.h"

/* The room for the heat map, in pixels. */
enum { DRAW_MOST_WIDTH = 1080, DRAW_MOST_HEIGHT = 720 };

/* The map cut into tiles, each a block of cells: one cell, unless the map has more of them than there are pixels. */
typedef struct draw_heat {
    draw_scale scale;
    bool dark;
    int64_t block_rows, block_cols;
    int rows, cols;
    uint8_t *shades;
    int64_t *numbers;            /* of each cell; NULL if there are too many to print */
    double least, most;          /* of the tiles' means */
    int64_t least_one, most_one; /* of single cells, exactly */
    int64_t floor;               /* the cost of walking, as explain_find_floor gives it */
    int64_t unit;                /* a number of this size is shown as 1; above 1 only for heights */
    bool has_scale;              /* some tile has a number */
    bool has[DRAW_SHADES];       /* whether any tile has that shade */
    draw_colour palette[DRAW_SHADES];
} draw_heat;

/* The caller has set `scale` and `dark`. `reached` has a byte for each cell that is to be shaded as such, or is NULL.
 */
dungeon_status draw_measure_heat(const dungeon_map *map, const dungeon_options *options, const uint8_t *reached,
                                 draw_heat *heat, dungeon_error *error);

static inline bool draw_is_reduced(const draw_heat *heat) {
    return heat->block_rows > 1 || heat->block_cols > 1;
}

static inline dungeon_cell draw_tile_of(const draw_heat *heat, dungeon_cell cell) {
    return (dungeon_cell){cell.row / heat->block_rows, cell.col / heat->block_cols};
}

/* Whether a level's tile takes DRAW_SPECIAL: it is a key, a door, a link or required, and costs no more than floor. */
static inline bool draw_is_special(const draw_heat *heat, const dungeon_tile *tile) {
    return (explain_has_name(tile) || tile->flags & DUNGEON_TILE_REQUIRED) &&
           (tile->value == 0 || tile->value == heat->floor);
}

/* The value where the scale of cells passes from orange to blue. */
double draw_palest(const draw_heat *heat);

/* The step of the scale for a value from heat->least to heat->most. */
uint8_t draw_shade_of(const draw_heat *heat, double value);

/* For SVG, where a rectangle for each tile would come to tens of megabytes: the base64 of a PNG, in pieces. */
void draw_inline_image(const draw_heat *heat, void (*put)(void *context, const char *text, size_t length),
                       void *context);

#endif
