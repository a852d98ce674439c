/* Lays the picture out: heading, map and legend, and the line of health. */
#include "paint.h"

static const double MARGIN = 26, HEADLINE_SIZE = 20, NARROWEST = 430, LEGEND_WIDTH = 200, LEGEND_GAP = 34,
                    CHART_HEIGHT = 116;

explain_word draw_headline(const draw_figure *figure) {
    const dungeon_result *result = figure->result;
    const char *health = explain_health_name(&figure->options);
    if (!result)
        return explain_format("What is the least starting %s?", health);
    if (result->obstacle != DUNGEON_NO_OBSTACLE)
        return explain_format("Impossible: %s", figure->obstacle.name);
    return explain_format("Least starting %s: %s", health,
                          explain_amount(&figure->options, result->low, result->high).text);
}

static explain_word describe(const draw_figure *figure) {
    const dungeon_options *options = &figure->options;
    explain_word goal = options->goal_count > 1 ? explain_format("any of %" PRId64 " goals", options->goal_count)
                                                : explain_cell(figure->goal);
    return explain_format("%" PRId64 " " DRAW_TIMES " %" PRId64 " %s, from %s to %s", figure->rows, figure->cols,
                          options->terrain ? "terrain" : "map", explain_cell(figure->start).text, goal.text);
}

/* Breaks it between words into lines below the baseline `y`, and returns the last baseline. */
static double paint_paragraph(draw_canvas *canvas, explain_paragraph words, double y, double room, draw_colour colour) {
    for (char *line = words.text; *line;) {
        char *end = line + strcspn(line, " ");
        for (char *further = end; *further; end = further) {
            further += 1 + strcspn(further + 1, " ");
            if (draw_text_width(explain_format("%.*s", (int)(further - line), line).text, DRAW_NORMAL) > room ||
                further - line >= (int)sizeof(explain_word) - 1)
                break;
        }
        char clean[4 * sizeof(explain_word)];
        draw_shorten(explain_format("%.*s", (int)(end - line), line).text, DRAW_NORMAL, room, clean, sizeof clean);
        y += 19;
        canvas->text(canvas, (draw_point){MARGIN, y}, clean, (draw_font){DRAW_NORMAL, colour, DRAW_LEFT, false});
        line = end + (*end == ' ');
    }
    return y;
}

/* Widens the picture to the heading if need be, and returns where the heading ends. */
static double paint_heading(const draw_figure *figure, double *width, draw_canvas *canvas) {
    const explain_word headline = draw_headline(figure), facts = describe(figure);
    *width = draw_max(*width, 2 * MARGIN + draw_max(draw_text_width(headline.text, HEADLINE_SIZE * 1.14),
                                                    draw_text_width(facts.text, DRAW_NORMAL)));
    draw_point at = {MARGIN, MARGIN + 15};
    canvas->text(canvas, at, headline.text, (draw_font){HEADLINE_SIZE, DRAW_INK, DRAW_LEFT, true});

    const draw_font font = {DRAW_NORMAL, DRAW_MUTED, DRAW_LEFT, false};
    const double room = *width - 2 * MARGIN;
    explain_paragraph title, line = {""};
    draw_shorten(figure->style.title ? figure->style.title : "", DRAW_NORMAL, room, title.text,
                 sizeof title - sizeof facts);
    explain_add(&line, "%s%s%s", title.text, *title.text ? " " DRAW_DOT " " : "", facts.text);
    at.y += 23;
    const bool is_split = *title.text && draw_text_width(line.text, DRAW_NORMAL) > room;
    if (is_split) {
        canvas->text(canvas, at, title.text, font);
        at.y += 19;
    }
    canvas->text(canvas, at, is_split ? facts.text : line.text, font);
    /* The usual rules go without saying, except in a question. */
    at.y = paint_paragraph(canvas, explain_rules(&figure->options, figure->style.question), at.y, room, DRAW_MUTED);
    return paint_paragraph(canvas, figure->remark, at.y, room, DRAW_INK);
}

static double paint_chart(const draw_figure *figure, draw_box room, draw_canvas *canvas) {
    draw_point at = {MARGIN, room.y + 34};
    if (figure->best.sample_count == 0 && figure->other.sample_count == 0) {
        canvas->text(canvas, at,
                     figure->best.moves ? "Health along the route grows too large to show."
                                        : "The best route is too long to show.",
                     (draw_font){DRAW_NORMAL, DRAW_MUTED, DRAW_LEFT, false});
        return at.y;
    }
    canvas->text(canvas, at, figure->options.terrain ? "Charge along the route" : "Health along the route",
                 (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_LEFT, true});
    draw_box box = {room.x, at.y + 32, room.width, CHART_HEIGHT};
    draw_paint_health(figure, box, canvas);
    return box.y + box.height + 32;
}

static draw_point paint(const draw_figure *figure, draw_canvas *canvas) {
    draw_grid grid = draw_fit_grid(figure);
    double labels = draw_text_width(draw_number(figure->rows - 1).text, DRAW_SMALL);
    grid.box.x = MARGIN + 9 + (int)draw_max(labels, draw_health_label_width(figure));
    bool legend_beside = grid.box.width <= 820 && (grid.box.height >= 140 || grid.box.width <= 220);
    double legend_room = LEGEND_GAP + LEGEND_WIDTH;
    double width = grid.box.x + draw_max(grid.box.width + legend_beside * legend_room, NARROWEST) + MARGIN;

    grid.box.y = paint_heading(figure, &width, canvas) + 40;
    draw_paint_map(figure, &grid, canvas);
    double bottom = grid.box.y + grid.box.height;
    draw_box legend = legend_beside ? (draw_box){grid.box.x + grid.box.width + LEGEND_GAP, grid.box.y, LEGEND_WIDTH, 0}
                                    : (draw_box){grid.box.x, bottom + 22, width - MARGIN - grid.box.x, 0};
    const draw_point legend_end = draw_paint_legend(figure, &grid, legend, canvas);
    bottom = draw_max(bottom, legend_end.y);
    width = draw_max(width, legend_end.x + MARGIN / 2);
    if ((figure->result && figure->result->health != dungeon_none(&figure->options)) || figure->other.sample_count > 0)
        bottom = paint_chart(figure, (draw_box){grid.box.x, bottom, width - MARGIN - grid.box.x, 0}, canvas);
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
