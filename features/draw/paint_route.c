/* A route on the map: a corridor round its numbers, or a line. A line keeps to its right wherever it comes back the
 * same way, as on a road, and a loop is drawn once however often he goes round. */
#include "paint.h"

enum { MOST_POINTS = DRAW_MOST_WIDTH + DRAW_MOST_HEIGHT + 4 };

static draw_point centre_of(const draw_grid *grid, dungeon_cell tile) {
    return (draw_point){grid->box.x + ((double)tile.col + 0.5) * grid->tile_width,
                        grid->box.y + ((double)tile.row + 0.5) * grid->tile_height};
}

static dungeon_cell tail_of(draw_crossing crossing) {
    return (dungeon_cell){crossing.row, crossing.col};
}

static dungeon_cell head_of(draw_crossing crossing) {
    return dg_after_move(tail_of(crossing), crossing.move);
}

static draw_point way_of(draw_crossing crossing) {
    dungeon_cell way = dg_after_move((dungeon_cell){0, 0}, crossing.move);
    return (draw_point){(double)way.col, (double)way.row};
}

static draw_point plus(draw_point a, draw_point b) {
    return (draw_point){a.x + b.x, a.y + b.y};
}

/* The user's route keeps further right than the best, so that both show where they run together. */
static draw_point shift_of(const draw_scene *view, const draw_trail *trail, draw_crossing crossing) {
    double side = draw_min(view->grid->tile_width, view->grid->tile_height);
    double gap = side < 6 ? 0 : draw_min(draw_max(side * 0.14, 2), 7);
    if (trail == &view->figure->other && draw_is_four_ways(view->figure))
        gap = draw_min(2.5 * gap, side * 0.4);
    else if (!crossing.is_two_way)
        gap = 0;
    return (draw_point){-way_of(crossing).y * gap, way_of(crossing).x * gap};
}

static int add_point(draw_point *points, int count, draw_point at) {
    if (count > 0 && at.x == points[count - 1].x && at.y == points[count - 1].y)
        return count;
    bool straight_on = count > 1 && ((at.x == points[count - 1].x && at.x == points[count - 2].x) ||
                                     (at.y == points[count - 1].y && at.y == points[count - 2].y));
    points[count - straight_on] = at;
    return count - straight_on + 1;
}

/* The corners of the unbroken stretch from crossing `*next` on. */
static int take_stretch(const draw_scene *view, const draw_trail *trail, int *next, draw_point *points) {
    draw_crossing last = trail->crossings[(*next)++];
    int count = add_point(points, 0, plus(centre_of(view->grid, tail_of(last)), shift_of(view, trail, last)));
    for (; *next < trail->crossing_count && count < MOST_POINTS - 3; last = trail->crossings[(*next)++]) {
        draw_crossing crossing = trail->crossings[*next];
        if (!explain_same_cell(head_of(last), tail_of(crossing)))
            break;
        draw_point centre = centre_of(view->grid, tail_of(crossing));
        draw_point in = shift_of(view, trail, last), out = shift_of(view, trail, crossing);
        if ((way_of(last).x == 0) != (way_of(crossing).x == 0))
            in = out = plus(in, out);
        count = add_point(points, add_point(points, count, plus(centre, in)), plus(centre, out));
    }
    return add_point(points, count, plus(centre_of(view->grid, head_of(last)), shift_of(view, trail, last)));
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
    draw_point turns[MOST_POINTS] = {centre_of(view->grid, trail->path.start)}, side[MOST_POINTS + 2];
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

/* On a corridor they have a shaft, because a bare head between two numbers reads as "greater than". */
void draw_paint_arrows(const draw_scene *view, const draw_trail *trail, draw_colour colour) {
    const draw_grid *grid = view->grid;
    bool has_shaft = !draw_is_four_ways(view->figure);
    double size = draw_max(grid->tile_height / 8, 4.5), barb = size * 0.6;
    int every = grid->tile_height >= 30 ? 1 : (int)(60 / grid->tile_height);
    for (int i = every / 2; i < trail->crossing_count && grid->tile_height >= 6; i += every) {
        draw_crossing crossing = trail->crossings[i];
        draw_point from = centre_of(grid, tail_of(crossing)), to = centre_of(grid, head_of(crossing));
        double x = way_of(crossing).x, y = way_of(crossing).y, reach = has_shaft ? size : barb * 0.65;
        draw_point tip = plus((draw_point){(from.x + to.x) / 2 + x * reach, (from.y + to.y) / 2 + y * reach},
                              shift_of(view, trail, crossing));
        draw_point arrow[] = {{tip.x - 2 * reach * x, tip.y - 2 * reach * y},
                              tip,
                              {tip.x - barb * (1.3 * x + y), tip.y - barb * (1.3 * y + x)},
                              tip,
                              {tip.x - barb * (1.3 * x - y), tip.y - barb * (1.3 * y - x)}};
        if (has_shaft)
            view->canvas->line(view->canvas, arrow, 5, (draw_pen){DRAW_GROUND, 4.2, 0});
        view->canvas->line(view->canvas, arrow, 5, (draw_pen){colour, has_shaft || size > 5 ? 2.2 : 1.7, 0});
    }
}
