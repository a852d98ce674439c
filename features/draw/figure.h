/* All that a picture shows, in a size that does not grow with the map. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "base/route.h"
#include "draw.h"
#include "explain/cells.h"
#include "explain/explain.h"
#include "heat.h"

typedef struct draw_sample {
    int64_t step, health; /* step 0 is before the first cell */
} draw_sample;

enum { DRAW_MOST_SAMPLES = 1024 };

/* A move from one tile to the next. */
typedef struct draw_crossing {
    int16_t row, col;
    char move;
    bool is_two_way;
} draw_crossing;

/* A route, and health along it. A long one keeps only the low and the high of each stretch. */
typedef struct draw_trail {
    dg_route path;
    draw_crossing *crossings; /* in order, and each only the first time */
    int crossing_count;
    int64_t health; /* that he starts with */
    int64_t needs;
    dungeon_obstacle obstacle;
    bool survives;
    dungeon_cell marked; /* the tightest cell, or where he dies */
    draw_sample at_mark;
    draw_sample samples[DRAW_MOST_SAMPLES + 1];
    int sample_count; /* 0 if there is no health to show */
} draw_trail;

typedef struct draw_figure {
    dungeon_options options;
    draw_style style;
    int64_t rows, cols;
    dungeon_cell start, goal; /* of several goals, the one that he reaches */
    int64_t steps;            /* the cells on the longer route */
    dungeon_result *result;   /* NULL for a question */
    explain_gains gains;      /* of the best route in four directions, if they are few enough to number */
    draw_heat heat;
    draw_trail best, other;
} draw_figure;

static inline bool draw_is_four_ways(const draw_figure *figure) {
    return figure->options.moves == DUNGEON_FOUR_WAYS;
}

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
