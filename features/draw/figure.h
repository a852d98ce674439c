/* All that a picture shows, in a size that does not grow with the map. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "canvas.h"
#include "draw.h"
#include "routes.h"

/* The room for the heat map, in pixels. */
enum { DRAW_MOST_WIDTH = 1080, DRAW_MOST_HEIGHT = 720 };

/* A tile's shade is a step of the colour scale, or one of the three after it. */
enum { DRAW_STEPS = 241, DRAW_WALL = DRAW_STEPS, DRAW_NO_WAY, DRAW_OUTSIDE, DRAW_SHADES };

/* The map cut into tiles, each a block of cells: one cell, unless the map has more of them than there are pixels. */
typedef struct draw_heat {
    bool of_needs;
    int64_t block_rows, block_cols;
    int rows, cols;
    uint8_t *shades;
    int64_t *numbers;            /* of each cell; NULL if there are too many to print */
    double least, most;          /* of the tiles' means */
    int64_t least_one, most_one; /* of single cells, exactly */
    bool has_scale;              /* some tile has a number */
    bool has[DRAW_SHADES];       /* whether any tile has that shade */
    draw_colour palette[DRAW_SHADES];
} draw_heat;

typedef struct draw_sample {
    int64_t step, health; /* step 0 is before the first cell */
} draw_sample;

enum { DRAW_MOST_SAMPLES = 1024 };

/* A route, and health along it. A long one keeps only the low and the high of each stretch. */
typedef struct draw_trail {
    const char *moves; /* NULL if there is no such route */
    int64_t needs;
    dungeon_obstacle obstacle;
    bool survives;
    dungeon_cell marked; /* the tightest cell, or where he dies */
    draw_sample at_mark;
    draw_sample samples[DRAW_MOST_SAMPLES + 1];
    int sample_count; /* 0 if there is no health to show */
} draw_trail;

typedef struct draw_figure {
    int64_t rows, cols, cap;
    dungeon_cell start, goal;
    int64_t steps; /* the cells on a route */
    const char *title;
    dungeon_result *result;
    draw_heat heat;
    draw_trail best, other;
} draw_figure;

/* ---- figure.c ---- */

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                                draw_figure **figure, dungeon_error *error);
void draw_free_figure(draw_figure *figure);

dungeon_status draw_fail(dungeon_error *error, dungeon_status status, const char *message);
dungeon_status draw_no_memory(dungeon_error *error);
dungeon_status draw_write_failed(dungeon_error *error);

/* ---- heat.c ---- */

dungeon_status draw_measure_heat(const dungeon_map *map, const dungeon_options *options, draw_heat *heat,
                                 dungeon_error *error);

static inline bool draw_is_reduced(const draw_heat *heat) {
    return heat->block_rows > 1 || heat->block_cols > 1;
}

/* ---- colours.c ---- */

void draw_fill_palette(draw_heat *heat);

/* The value where the scale of cells passes from orange to blue. */
double draw_palest(const draw_heat *heat);

/* The step of the scale for a value from heat->least to heat->most. */
uint8_t draw_shade_of(const draw_heat *heat, double value);

/* Dark or white, whichever reads better there. */
draw_colour draw_ink_on(draw_colour ground);

/* ---- paint.c ---- */

draw_point draw_size_of(const draw_figure *figure);
void draw_paint(const draw_figure *figure, draw_canvas *canvas);

/* What the picture comes to, in a line. */
void draw_headline(const draw_figure *figure, char *text, size_t capacity);

#endif
