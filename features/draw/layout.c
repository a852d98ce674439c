/* Lays the picture out: heading, map and legend, and the line of health. */
#include "paint.h"

#include <stdio.h>

static const double MARGIN = 26, HEADLINE_SIZE = 20, NARROWEST = 430, LEGEND_WIDTH = 200, LEGEND_GAP = 34,
                    CHART_HEIGHT = 116;
enum { LINE_BYTES = 400 };

void draw_headline(const draw_figure *figure, char *text, size_t capacity) {
    if (!figure->result)
        snprintf(text, capacity, "What is the least starting health?");
    else if (figure->result->obstacle == DUNGEON_NO_OBSTACLE)
        snprintf(text, capacity, "Least starting health: %" PRId64, figure->result->health);
    else if (figure->result->obstacle == DUNGEON_CAP)
        snprintf(text, capacity, "Impossible: the cap is too low");
    else
        snprintf(text, capacity, "Impossible: walls close every route");
}

static void describe(const draw_figure *figure, char *text) {
    const dungeon_options *options = &figure->options;
    text += sprintf(text, "%" PRId64 " " DRAW_TIMES " %" PRId64 " map, from %" PRId64 ",%" PRId64 " to ", figure->rows,
                    figure->cols, figure->start.row, figure->start.col);
    if (options->goal_count > 1)
        text += sprintf(text, "any of %" PRId64 " goals", options->goal_count);
    else
        text += sprintf(text, "%" PRId64 ",%" PRId64, figure->goal.row, figure->goal.col);
    if (options->max_health)
        sprintf(text, ", health at most %" PRId64, options->max_health);
}

/* The usual rules go without saying, except in a question. */
static void describe_rules(const draw_figure *figure, char *text) {
    int64_t least = explain_least(&figure->options);
    const char *moves = !draw_is_four_ways(figure)              ? "Each move is toward the goal"
                        : figure->options.gains == DUNGEON_ONCE ? "Four directions; a gain applies once"
                                                                : "Four directions; gains repeat";
    *text = '\0';
    if (least != 1 || figure->style.question)
        sprintf(text, "%s; health must stay at least %" PRId64, moves, least);
    else if (draw_is_four_ways(figure))
        sprintf(text, "%s", moves);
}

/* Widens the picture to the heading if need be, and returns where the heading ends. */
static double paint_heading(const draw_figure *figure, double *width, draw_canvas *canvas) {
    char headline[LINE_BYTES], facts[LINE_BYTES], rules[LINE_BYTES], title[3 * LINE_BYTES], line[5 * LINE_BYTES];
    draw_headline(figure, headline, sizeof headline);
    describe(figure, facts);
    describe_rules(figure, rules);
    double facts_width = draw_max(draw_text_width(facts, DRAW_NORMAL), draw_text_width(rules, DRAW_NORMAL));
    *width = draw_max(*width, draw_max(draw_text_width(headline, HEADLINE_SIZE * 1.14), facts_width) + 2 * MARGIN);
    draw_point at = {MARGIN, MARGIN + 15};
    canvas->text(canvas, at, headline, (draw_font){HEADLINE_SIZE, DRAW_INK, DRAW_LEFT, true});

    draw_font font = {DRAW_NORMAL, DRAW_MUTED, DRAW_LEFT, false};
    double room = *width - 2 * MARGIN;
    draw_shorten(figure->style.title ? figure->style.title : "", DRAW_NORMAL, room, title, sizeof title);
    snprintf(line, sizeof line, "%s%s%s", title, *title ? " " DRAW_DOT " " : "", facts);
    at.y += 23;
    if (*title && draw_text_width(line, DRAW_NORMAL) > room) {
        canvas->text(canvas, at, title, font);
        at.y += 19;
        snprintf(line, sizeof line, "%s", facts);
    }
    canvas->text(canvas, at, line, font);
    if (*rules) {
        at.y += 19;
        canvas->text(canvas, at, rules, font);
    }
    return at.y;
}

static double paint_chart(const draw_figure *figure, draw_box room, draw_canvas *canvas) {
    draw_point at = {MARGIN, room.y + 34};
    if (figure->best.sample_count == 0 && figure->other.sample_count == 0) {
        canvas->text(canvas, at,
                     figure->best.path.moves ? "Health along the route grows too large to show."
                                             : "The best route is too long to show.",
                     (draw_font){DRAW_NORMAL, DRAW_MUTED, DRAW_LEFT, false});
        return at.y;
    }
    canvas->text(canvas, at, "Health along the route", (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_LEFT, true});
    draw_box box = {room.x, at.y + 32, room.width, CHART_HEIGHT};
    draw_paint_health(figure, box, canvas);
    return box.y + box.height + 32;
}

static draw_point paint(const draw_figure *figure, draw_canvas *canvas) {
    draw_grid grid = draw_fit_grid(&figure->heat);
    double labels = draw_text_width(draw_number(figure->rows - 1).text, DRAW_SMALL);
    grid.box.x = MARGIN + 9 + (int)draw_max(labels, draw_health_label_width(figure));
    bool legend_beside = grid.box.width <= 820 && (grid.box.height >= 140 || grid.box.width <= 220);
    double legend_room = LEGEND_GAP + LEGEND_WIDTH + (figure->other.path.moves || figure->steps > 1999 ? 40 : 0);
    if (!figure->style.question && dg_max(figure->other.needs, figure->style.health) > 99999999)
        legend_room += 90;
    double width = grid.box.x + draw_max(grid.box.width + legend_beside * legend_room, NARROWEST) + MARGIN;

    grid.box.y = paint_heading(figure, &width, canvas) + 40;
    draw_paint_map(figure, &grid, canvas);
    double bottom = grid.box.y + grid.box.height, inner_width = width - MARGIN - grid.box.x;
    draw_box legend = legend_beside ? (draw_box){grid.box.x + grid.box.width + LEGEND_GAP, grid.box.y, LEGEND_WIDTH, 0}
                                    : (draw_box){grid.box.x, bottom + 22, inner_width, 0};
    bottom = draw_max(bottom, draw_paint_legend(figure, &grid, legend, canvas));
    if ((figure->result && figure->result->obstacle == DUNGEON_NO_OBSTACLE) || figure->other.sample_count > 0)
        bottom = paint_chart(figure, (draw_box){grid.box.x, bottom, inner_width, 0}, canvas);
    return (draw_point){(int)width, (int)(bottom + MARGIN)};
}

void draw_paint(const draw_figure *figure, draw_point size, draw_canvas *canvas) {
    canvas->box(canvas, (draw_box){0, 0, size.x, size.y}, DRAW_GROUND);
    paint(figure, canvas);
}

/* The size must be known before the first mark, so the picture is first painted on nothing. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
/* NOLINTBEGIN(misc-unused-parameters) */
static void no_box(draw_canvas *canvas, draw_box box, draw_colour fill) {
}
static void no_line(draw_canvas *canvas, const draw_point *points, int count, draw_pen pen) {
}
static void no_dot(draw_canvas *canvas, draw_point centre, double radius, draw_colour fill) {
}
static void no_text(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font) {
}
static void no_tiles(draw_canvas *canvas, draw_box box, const draw_heat *heat) {
}
/* NOLINTEND(misc-unused-parameters) */

draw_point draw_size_of(const draw_figure *figure) {
    return paint(figure, &(draw_canvas){no_box, no_line, no_dot, no_text, no_tiles, false});
}
