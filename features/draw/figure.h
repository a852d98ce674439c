/* All that a picture shows, in a size that does not grow with the map. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "base/route.h"
#include "draw.h"
#include "heat.h"

typedef struct draw_sample {
    int64_t step, health; /* step 0 is before the first cell */
} draw_sample;

enum { DRAW_MOST_SAMPLES = 1024 };

/* A route, and health along it. A long one keeps only the low and the high of each stretch. */
typedef struct draw_trail {
    dg_route path;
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
    int64_t steps; /* the cells on the longer route */
    const char *title;
    dungeon_result *result;
    draw_heat heat;
    draw_trail best, other;
} draw_figure;

/* ---- figure.c ---- */

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                                draw_figure *figure, dungeon_error *error);
void draw_release_figure(draw_figure *figure); /* after a failure too */

#define draw_write_failed(error) dg_fail(error, DUNGEON_CANCELLED, "the picture could not be written")

/* ---- layout.c ---- */

draw_point draw_size_of(const draw_figure *figure);
void draw_paint(const draw_figure *figure, draw_point size, draw_canvas *canvas);

/* What the picture comes to, in a line. */
void draw_headline(const draw_figure *figure, char *text, size_t capacity);

#endif
