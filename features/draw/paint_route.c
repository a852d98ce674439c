/* A route on the map: a corridor round its numbers, or a line. A line keeps to its right wherever it comes back the
 * same way, as on a road, and a loop is drawn once however often he goes round. Stairs and teleporters are
 * dashed arcs. */
#include "paint.h"

enum { MOST_POINTS = DRAW_MOST_WIDTH + DRAW_MOST_HEIGHT + 4 };

static dungeon_cell tail_of(draw_crossing crossing) {
    return (dungeon_cell){crossing.row, crossing.col};
}

static dungeon_cell head_of(draw_crossing crossing) {
    return (dungeon_cell){crossing.to_row, crossing.to_col};
}

/* Of length 1. Newton's method finds the length, so that no front end has to link libm. */
static draw_point direction(draw_point from, draw_point to) {
    const double x = to.x - from.x, y = to.y - from.y;
    double length = draw_max(draw_max(x, -x), draw_max(y, -y));
    for (int i = 0; i < 4 && x != 0 && y != 0; i++)
        length = (length + (x * x + y * y) / length) / 2;
    return (draw_point){x / length, y / length};
}

static draw_point way_of(const draw_grid *grid, draw_crossing crossing) {
    return direction(draw_centre_of(grid, tail_of(crossing)), draw_centre_of(grid, head_of(crossing)));
}

static draw_point plus(draw_point a, draw_point b) {
    return (draw_point){a.x + b.x, a.y + b.y};
}

/* From `at`, `ahead` along `way` and then `right` across it. */
static draw_point moved(draw_point at, draw_point way, double ahead, double right) {
    return (draw_point){at.x + way.x * ahead - way.y * right, at.y + way.y * ahead + way.x * right};
}

/* The user's route keeps further right than the best, so that both show where they run together. */
static double gap_of(const draw_scene *view, const draw_trail *trail, draw_crossing crossing) {
    double side = draw_min(view->grid->tile_width, view->grid->tile_height);
    double gap = side < 6 ? 0 : draw_min(draw_max(side * 0.14, 2), 7);
    if (trail == &view->figure->other && draw_moves_freely(view->figure))
        return draw_min(2.5 * gap, side * 0.4);
    return crossing.is_two_way ? gap : 0;
}

/* The corners of the unbroken stretch from crossing `*next` on. */
static int take_stretch(const draw_scene *view, const draw_trail *trail, int *next, draw_point *points) {
    const draw_grid *grid = view->grid;
    draw_crossing last = trail->crossings[(*next)++];
    int count = 0;
    points[count++] = moved(draw_centre_of(grid, tail_of(last)), way_of(grid, last), 0, gap_of(view, trail, last));
    for (; *next < trail->crossing_count && count < MOST_POINTS - 3; last = trail->crossings[(*next)++]) {
        const draw_crossing crossing = trail->crossings[*next];
        if (!explain_same_cell(head_of(last), tail_of(crossing)))
            break;
        const draw_point centre = draw_centre_of(grid, tail_of(crossing)), in = way_of(grid, last),
                         out = way_of(grid, crossing);
        const double gap_in = gap_of(view, trail, last), gap_out = gap_of(view, trail, crossing);
        const double sine = in.x * out.y - in.y * out.x, cosine = in.x * out.x + in.y * out.y;
        if (sine > 0.01 || sine < -0.01) {
            /* Where the two shifted lines meet. */
            points[count++] = moved(centre, in, (gap_in * cosine - gap_out) / sine, gap_in);
        } else if (cosine < 0 || gap_in != gap_out) {
            points[count++] = moved(centre, in, 0, gap_in);
            points[count++] = moved(centre, out, 0, gap_out);
        }
    }
    points[count++] = moved(draw_centre_of(grid, head_of(last)), way_of(grid, last), 0, gap_of(view, trail, last));
    return count;
}

void draw_paint_line(const draw_scene *view, const draw_trail *trail, draw_pen pen) {
    draw_point points[MOST_POINTS];
    draw_pen pens[] = {{DRAW_GROUND, pen.width + 2, 0}, pen};
    for (int i = 0; i < 2; i++)
        for (int next = 0; next < trail->crossing_count;)
            view->canvas->line(view->canvas, points, take_stretch(view, trail, &next, points), pens[i]);
}

/* A route toward the goal never turns back, so each side of its corridor is the route itself, shifted to a corner. */
void draw_paint_corridor(const draw_scene *view, const draw_trail *trail, double inset, double edge, draw_pen pen) {
    draw_point turns[MOST_POINTS] = {draw_centre_of(view->grid, view->figure->start)}, side[MOST_POINTS + 2];
    int count = trail->crossing_count ? take_stretch(view, trail, &(int){0}, turns) : 1;
    double across = (view->grid->tile_width / 2 - inset) * (turns[count - 1].x < turns[0].x ? -1 : 1);
    double down = (view->grid->tile_height / 2 - inset) * (turns[count - 1].y < turns[0].y ? -1 : 1);
    side[0] = plus(turns[0], (draw_point){-across, -down});
    side[count + 1] = plus(turns[count - 1], (draw_point){across, down});
    draw_pen pens[] = {{DRAW_GROUND, pen.width + 2 * edge, 0}, pen};
    for (int pass = 0; pass < 4; pass++) {
        double sign = pass % 2 ? 1 : -1;
        for (int i = 0; i < count; i++)
            side[i + 1] = plus(turns[i], (draw_point){sign * across, -sign * down});
        view->canvas->line(view->canvas, side, count + 2, pens[pass / 2]);
    }
}

static void paint_arrow(draw_canvas *canvas, draw_point tip, draw_point way, double shaft, double barb, draw_pen pen) {
    const draw_point arrow[] = {moved(tip, way, -shaft, 0), tip, moved(tip, way, -1.3 * barb, barb), tip,
                                moved(tip, way, -1.3 * barb, -barb)};
    canvas->line(canvas, arrow, 5, pen);
}

/* Each bends to its right, so that the way down some stairs and the way back up stay apart. */
void draw_paint_links(const draw_scene *view, const draw_trail *trail, draw_colour colour) {
    enum { PIECES = 16 };
    for (const draw_crossing *link = trail->links; link < trail->links + trail->link_count; link++) {
        const draw_point from = draw_centre_of(view->grid, tail_of(*link)),
                         to = draw_centre_of(view->grid, head_of(*link));
        const draw_point chord = {to.x - from.x, to.y - from.y}, way = direction(from, to);
        const double length = chord.x * way.x + chord.y * way.y, bend = draw_min(length * 0.6, 90);
        draw_point arc[PIECES + 1];
        for (int i = 0; i <= PIECES; i++) {
            const double part = (double)i / (double)PIECES;
            arc[i] = moved(from, way, length * part, bend * part * (1 - part));
        }
        view->canvas->line(view->canvas, arc, PIECES + 1, (draw_pen){DRAW_GROUND, 3, 5});
        view->canvas->line(view->canvas, arc, PIECES + 1, (draw_pen){colour, 2, 5});
        paint_arrow(view->canvas, arc[PIECES / 2], way, 0, 4.5, (draw_pen){DRAW_GROUND, 4.2, 0});
        paint_arrow(view->canvas, arc[PIECES / 2], way, 0, 4.5, (draw_pen){colour, 2.2, 0});
    }
}

/* On a corridor they have a shaft, because a bare head between two numbers reads as "greater than". */
void draw_paint_arrows(const draw_scene *view, const draw_trail *trail, draw_colour colour) {
    const draw_grid *grid = view->grid;
    bool has_shaft = !draw_moves_freely(view->figure);
    double size = draw_max(grid->tile_height / 8, 4.5), barb = size * 0.6, reach = has_shaft ? size : barb * 0.65;
    int every = grid->tile_height >= 30 ? 1 : (int)(60 / grid->tile_height);
    for (int i = every / 2; i < trail->crossing_count && grid->tile_height >= 6; i += every) {
        const draw_crossing crossing = trail->crossings[i];
        const draw_point ends = plus(draw_centre_of(grid, tail_of(crossing)), draw_centre_of(grid, head_of(crossing)));
        const draw_point way = way_of(grid, crossing);
        const draw_point tip = moved((draw_point){ends.x / 2, ends.y / 2}, way, reach, gap_of(view, trail, crossing));
        if (has_shaft)
            paint_arrow(view->canvas, tip, way, 2 * reach, barb, (draw_pen){DRAW_GROUND, 4.2, 0});
        paint_arrow(view->canvas, tip, way, 2 * reach, barb, (draw_pen){colour, has_shaft || size > 5 ? 2.2 : 1.7, 0});
    }
}
