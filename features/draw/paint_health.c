/* Health after each cell of the route, as a line. */
#include "paint.h"

typedef struct chart {
    const draw_figure *figure;
    draw_canvas *canvas;
    draw_box box;
    double least, most;
    int64_t interval; /* between the rules */
} chart;

static chart plan_chart(const draw_figure *figure) {
    chart plot = {.figure = figure, .most = 1};
    const draw_trail *trails[] = {&figure->best, &figure->other};
    for (int t = 0; t < 2; t++) {
        for (int i = 0; i < trails[t]->sample_count; i++) {
            plot.least = draw_min(plot.least, (double)trails[t]->samples[i].health);
            plot.most = draw_max(plot.most, (double)trails[t]->samples[i].health);
        }
    }
    plot.interval = draw_round_interval((plot.most - plot.least) / 5);
    for (int64_t rule = 1; rule <= INT64_MAX / plot.interval; rule++) {
        if ((double)(rule * plot.interval) >= plot.most) {
            plot.most = (double)(rule * plot.interval);
            break;
        }
    }
    return plot;
}

static int64_t last_rule(const chart *plot) {
    int64_t rule = (int64_t)(plot->most / (double)plot->interval);
    return rule > INT64_MAX / plot->interval ? rule - 1 : rule;
}

double draw_health_label_width(const draw_figure *figure) {
    chart plot = plan_chart(figure);
    return draw_text_width(draw_number(last_rule(&plot) * plot.interval).text, DRAW_SMALL);
}

static draw_point place_of(const chart *plot, draw_sample sample) {
    static const double INDENT = 18;
    double across = (double)sample.step * (plot->box.width - 2 * INDENT) / (double)plot->figure->steps;
    double down = (plot->most - (double)sample.health) * plot->box.height / (plot->most - plot->least);
    return (draw_point){plot->box.x + INDENT + across, plot->box.y + down};
}

/* The tightest cell, or where he dies. */
static draw_sample mark_of(const draw_trail *trail) {
    return (draw_sample){trail->walk.marked + 1, trail->walk.lowest};
}

static double step_width(const chart *plot) {
    return place_of(plot, (draw_sample){1, 0}).x - place_of(plot, (draw_sample){0, 0}).x;
}

static bool labels_each_step(const chart *plot) {
    return step_width(plot) >= draw_max(draw_health_label_width(plot->figure) * 1.2 + 14, 28);
}

/* Rules would run through the steps' own labels, which make them needless for the best route. */
static void paint_rules(const chart *plot) {
    bool only_zero = labels_each_step(plot) && plot->figure->other.sample_count == 0;
    for (int64_t rule = 0; rule <= (only_zero ? 0 : last_rule(plot)); rule++) {
        draw_point left = {plot->box.x, place_of(plot, (draw_sample){0, rule * plot->interval}).y};
        draw_rule(plot->canvas, left, (draw_point){left.x + plot->box.width, left.y},
                  (draw_pen){rule == 0 ? DRAW_MUTED : DRAW_FAINT, rule == 0 ? 1 : 0.7, 0});
        plot->canvas->text(plot->canvas, (draw_point){left.x - 9, left.y + 4}, draw_number(rule * plot->interval).text,
                           (draw_font){DRAW_SMALL, DRAW_MUTED, DRAW_RIGHT, false});
    }
}

static void paint_minimum(const chart *plot) {
    int64_t least = explain_least(&plot->figure->options);
    draw_point left = {plot->box.x, place_of(plot, (draw_sample){0, least}).y};
    if (least > 1)
        draw_rule(plot->canvas, left, (draw_point){left.x + plot->box.width, left.y}, (draw_pen){DRAW_MUTED, 1, 3});
}

static void label_step(const chart *plot, int64_t step, const char *text) {
    draw_point at = {place_of(plot, (draw_sample){step, 0}).x, plot->box.y + plot->box.height + 22};
    plot->canvas->text(plot->canvas, at, text, (draw_font){DRAW_SMALL, DRAW_MUTED, DRAW_CENTRE, false});
}

/* By its cell if there is room and only one route, or else by its count. */
static void label_steps(const chart *plot) {
    const draw_figure *figure = plot->figure;
    double widest = draw_text_width(explain_cell((dungeon_cell){figure->rows, figure->cols}).text, DRAW_SMALL);
    if (figure->other.moves || step_width(plot) < draw_max(widest + 6, 30)) {
        double room = draw_text_width(draw_number(figure->steps).text, DRAW_SMALL) + 36;
        for (int64_t step = 0; step <= figure->steps; step += draw_round_interval(room / step_width(plot)))
            label_step(plot, step, draw_number(step).text);
        plot->canvas->text(plot->canvas,
                           (draw_point){plot->box.x + plot->box.width / 2, plot->box.y + plot->box.height + 39},
                           "Cells entered", (draw_font){DRAW_SMALL, DRAW_MUTED, DRAW_CENTRE, false});
        return;
    }
    label_step(plot, 0, "start");
    dungeon_cell cell = figure->start;
    const char *rest = figure->best.moves;
    for (int64_t step = 1; step <= figure->steps; step++, dungeon_next_cell(&rest, &cell))
        label_step(plot, step, explain_cell(cell).text);
}

static void paint_line(const chart *plot, const draw_trail *trail, draw_pen pen) {
    draw_point points[DRAW_MOST_SAMPLES + 1];
    for (int i = 0; i < trail->sample_count; i++)
        points[i] = place_of(plot, trail->samples[i]);
    plot->canvas->line(plot->canvas, points, trail->sample_count, pen);
}

/* On the ground's colour, in case the other route's line runs behind it. */
static void label_sample(const chart *plot, draw_sample sample, double rise) {
    draw_point at = place_of(plot, sample);
    draw_word label = draw_number(sample.health);
    if (plot->figure->other.moves)
        plot->canvas->box(
            plot->canvas,
            draw_around((draw_point){at.x, at.y - rise - 5}, draw_text_width(label.text, DRAW_NORMAL) + 4, 13),
            DRAW_GROUND);
    plot->canvas->text(plot->canvas, (draw_point){at.x, at.y - rise}, label.text,
                       (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_CENTRE, false});
}

static void paint_best(const chart *plot) {
    const draw_trail *best = &plot->figure->best;
    bool roomy = labels_each_step(plot);
    paint_line(plot, best, (draw_pen){DRAW_INK, roomy ? 2.2 : 1.5, 0});
    draw_mark_cell(plot->canvas, draw_around(place_of(plot, mark_of(best)), 15, 15), DRAW_YELLOW);
    for (int i = 0; roomy && i < best->sample_count; i++) {
        draw_sample sample = best->samples[i];
        plot->canvas->dot(plot->canvas, place_of(plot, sample), 3.2, DRAW_INK);
        label_sample(plot, sample, sample.step == mark_of(best).step ? 15 : 10);
    }
}

void draw_paint_health(const draw_figure *figure, draw_box box, draw_canvas *canvas) {
    chart plot = plan_chart(figure);
    plot.canvas = canvas;
    plot.box = box;
    paint_rules(&plot);
    paint_minimum(&plot);
    label_steps(&plot);
    const draw_trail *other = &figure->other;
    if (other->sample_count > 0)
        paint_line(&plot, other, (draw_pen){DRAW_OTHER, 1.8, 4});
    if (figure->best.sample_count > 0)
        paint_best(&plot);
    if (other->sample_count > 0 && draw_other_dies(figure))
        draw_mark_death(canvas, place_of(&plot, mark_of(other)));
}
