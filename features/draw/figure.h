/* All that a picture shows, in a size that does not grow with the map. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "draw.h"
#include "explain/explain.h"
#include "heat.h"

typedef struct draw_sample {
    int64_t step, health; /* step 0 is before the first cell */
} draw_sample;

enum { DRAW_MOST_SAMPLES = 1024, DRAW_MOST_LINKS = 100 };

/* A move from one tile to another. */
typedef struct draw_crossing {
    int16_t row, col, to_row, to_col;
    bool is_two_way;
} draw_crossing;

/* A route, and health along it. A long one keeps only the low and the high of each stretch. */
typedef struct draw_trail {
    const char *moves; /* NULL if there is no such route */
    explain_walk walk;
    dungeon_cell marked;      /* the tightest cell, or where he dies */
    draw_crossing *crossings; /* to a neighbouring tile: in order, and each only the first time */
    int crossing_count;
    draw_crossing links[DRAW_MOST_LINKS]; /* by stairs or a teleporter */
    int link_count;
    draw_sample samples[DRAW_MOST_SAMPLES + 1];
    int sample_count; /* 0 if there is no health to show */
} draw_trail;

typedef struct draw_figure {
    dungeon_options options;
    draw_style style;
    int64_t rows, cols;
    dungeon_cell start, goal;   /* of several goals, the one that he reaches */
    int64_t steps;              /* the cells on the longer route */
    dungeon_result *result;     /* NULL for a question */
    explain_paragraph remark;   /* why it is impossible or a range, or the measures of a trip */
    explain_obstacle obstacle;  /* of an impossible map */
    explain_events events;      /* of the best route with free movement, if they are few enough to number */
    const dungeon_tile *ground; /* of a level: the commonest tile that is mere floor, which is left blank */
    draw_heat heat;
    draw_trail best, other;
} draw_figure;

static inline bool draw_moves_freely(const draw_figure *figure) {
    return explain_moves_freely(&figure->options);
}

/* A question keeps quiet about it. */
static inline bool draw_other_dies(const draw_figure *figure) {
    return figure->other.moves && !figure->other.walk.verdict.survives && !figure->style.question;
}

static inline int64_t draw_blocked_count(const draw_figure *figure) {
    return figure->obstacle.blockage ? figure->obstacle.blockage->count : 0;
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
explain_word draw_headline(const draw_figure *figure);

#endif
