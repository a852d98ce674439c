/* The parts of the picture, and the marks that they share. */
#ifndef DRAW_PAINT_H
#define DRAW_PAINT_H

#include "figure.h"
#include "words.h"

enum { DRAW_SMALL = 11, DRAW_NORMAL = 13 }; /* sizes of text */

typedef struct draw_grid {
    draw_box box;
    double tile_width, tile_height;
    double font_size; /* of the numbers, or of a level's characters; 0 if they are not shown */
} draw_grid;

static inline bool draw_is_roomy(const draw_grid *grid) {
    return grid->font_size > 0 && grid->tile_height > 40;
}

/* Otherwise the start and the goal need marks. */
static inline bool draw_arrows_show_ends(const draw_figure *figure, const draw_grid *grid) {
    return figure->best.moves && draw_is_roomy(grid) && !draw_moves_freely(figure) && figure->options.goal_count < 2;
}

static inline bool draw_has_corridors(const draw_figure *figure, const draw_grid *grid) {
    return grid->font_size > 0 && !draw_moves_freely(figure);
}

/* Whether cells show a level's characters instead of numbers. */
static inline bool draw_shows_symbols(const draw_figure *figure) {
    return figure->options.level && figure->heat.scale == DRAW_CELLS && !draw_is_reduced(&figure->heat);
}

static inline draw_point draw_centre_of(const draw_grid *grid, dungeon_cell tile) {
    return (draw_point){grid->box.x + ((double)tile.col + 0.5) * grid->tile_width,
                        grid->box.y + ((double)tile.row + 0.5) * grid->tile_height};
}

/* ---- paint_route.c ---- */

typedef struct draw_scene {
    const draw_figure *figure;
    const draw_grid *grid;
    draw_canvas *canvas;
} draw_scene;

/* These have an edge of the ground's colour, to show on any shade. */
void draw_paint_line(const draw_scene *view, const draw_trail *trail, draw_pen pen);
void draw_paint_corridor(const draw_scene *view, const draw_trail *trail, double inset, double edge, draw_pen pen);
void draw_paint_links(const draw_scene *view, const draw_trail *trail, draw_colour colour);
void draw_paint_arrows(const draw_scene *view, const draw_trail *trail, draw_colour colour);

/* ---- paint_map.c ---- */

/* The box is left at 0,0. */
draw_grid draw_fit_grid(const draw_figure *figure);
void draw_paint_map(const draw_figure *figure, const draw_grid *grid, draw_canvas *canvas);

/* ---- paint_legend.c: fills lines of the room's width, and returns how far right and down it reaches ---- */

draw_point draw_paint_legend(const draw_figure *figure, const draw_grid *grid, draw_box room, draw_canvas *canvas);

/* ---- paint_health.c: the labels lie outside the box ---- */

/* Of the widest label at its left. */
double draw_health_label_width(const draw_figure *figure);
void draw_paint_health(const draw_figure *figure, draw_box box, draw_canvas *canvas);

/* ---- marks.c ---- */

static inline double draw_min(double a, double b) {
    return a < b ? a : b;
}

static inline double draw_max(double a, double b) {
    return a > b ? a : b;
}

draw_box draw_around(draw_point centre, double width, double height);
void draw_rule(draw_canvas *canvas, draw_point from, draw_point to, draw_pen pen);
void draw_frame(draw_canvas *canvas, draw_box box, draw_pen pen);

/* Yellow for the tightest cell of the best route, and red for one that blocks the map. */
void draw_mark_cell(draw_canvas *canvas, draw_box box, draw_colour colour);

/* Where the other route dies. */
void draw_mark_death(draw_canvas *canvas, draw_point centre);

void draw_mark_start(draw_canvas *canvas, draw_point centre);
void draw_mark_goal(draw_canvas *canvas, draw_point centre);

/* Where the other route stops, if it is unfinished. */
void draw_mark_stop(draw_canvas *canvas, draw_point centre);

/* The place of an event in their order, or the sign of a charger. */
void draw_mark_event(draw_canvas *canvas, draw_point centre, const char *label);

/* 1, 2 or 5 times a power of ten, and at least `least`. */
int64_t draw_round_interval(double least);

#endif
