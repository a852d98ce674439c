/* The heat map, its rulers, and the routes on it. Where numbers show, a route goes round them, as a corridor. */
#include "paint.h"

enum {
    LARGEST_TILE = 72,
    THINNEST_MAP = 40,
    SMALLEST_FONT = 9,
    SMALLEST_NUMBERED_TILE = 18,
    MOST_TURNS = DRAW_MOST_WIDTH + DRAW_MOST_HEIGHT + 2
};

static int side_that_fits(const draw_heat *heat) {
    int across = DRAW_MOST_WIDTH / heat->cols, down = DRAW_MOST_HEIGHT / heat->rows;
    return (int)draw_min(LARGEST_TILE, draw_min(across, down));
}

/* Long numbers make the tiles wider, and past that the font smaller. */
static bool fit_numbers(const draw_heat *heat, draw_grid *grid) {
    int side = side_that_fits(heat), widest = DRAW_MOST_WIDTH / heat->cols;
    if (!heat->numbers || side < SMALLEST_NUMBERED_TILE)
        return false;
    double ems = !heat->has_scale ? 1
                                  : draw_max(draw_text_width(draw_number(heat->least_one).text, 1),
                                             draw_text_width(draw_number(heat->most_one).text, 1));
    double padding = side > 40 ? side * 0.5 : side * 0.25;
    double font_size = draw_min(draw_max(side * 0.29, 10), (widest - padding) / ems);
    grid->tile_height = side;
    grid->tile_width = draw_max(side, (int)(font_size * ems + padding));
    grid->font_size = font_size >= SMALLEST_FONT ? font_size : 0;
    return grid->font_size > 0;
}

draw_grid draw_fit_grid(const draw_heat *heat) {
    draw_grid grid = {0};
    if (!fit_numbers(heat, &grid)) {
        int side = side_that_fits(heat), across = THINNEST_MAP / heat->cols, down = THINNEST_MAP / heat->rows;
        grid.tile_width = draw_max(side, across);
        grid.tile_height = draw_max(side, down);
    }
    grid.box = (draw_box){0, 0, grid.tile_width * heat->cols, grid.tile_height * heat->rows};
    return grid;
}

typedef struct scene {
    const draw_figure *figure;
    const draw_grid *grid;
    draw_canvas *canvas;
} scene;

static draw_point centre_of(const scene *view, dungeon_cell cell) {
    int64_t row = cell.row / view->figure->heat.block_rows, col = cell.col / view->figure->heat.block_cols;
    return (draw_point){view->grid->box.x + ((double)col + 0.5) * view->grid->tile_width,
                        view->grid->box.y + ((double)row + 0.5) * view->grid->tile_height};
}

static void paint_rulers(const scene *view) {
    const draw_figure *figure = view->figure;
    const draw_grid *grid = view->grid;
    draw_pen tick = {DRAW_MUTED, 1, 0};
    double label_width = draw_text_width(draw_number(figure->cols - 1).text, DRAW_SMALL);
    double across = grid->font_size > 0 ? label_width + 6 : label_width + 36, down = grid->font_size > 0 ? 16 : 36;
    int64_t every = draw_round_interval(across / grid->tile_width * (double)figure->heat.block_cols);
    for (int64_t col = 0; col < figure->cols; col += every) {
        draw_point at = {centre_of(view, (dungeon_cell){0, col}).x, grid->box.y - 9};
        view->canvas->text(view->canvas, at, draw_number(col).text,
                           (draw_font){DRAW_SMALL, DRAW_MUTED, DRAW_CENTRE, 0});
        if (grid->font_size == 0)
            draw_rule(view->canvas, (draw_point){at.x, at.y + 4}, (draw_point){at.x, at.y + 8}, tick);
    }
    every = draw_round_interval(down / grid->tile_height * (double)figure->heat.block_rows);
    for (int64_t row = 0; row < figure->rows; row += every) {
        draw_point at = {grid->box.x - 9, centre_of(view, (dungeon_cell){row, 0}).y + 4};
        view->canvas->text(view->canvas, at, draw_number(row).text, (draw_font){DRAW_SMALL, DRAW_MUTED, DRAW_RIGHT, 0});
        if (grid->font_size == 0)
            draw_rule(view->canvas, (draw_point){at.x + 4, at.y - 4}, (draw_point){at.x + 8, at.y - 4}, tick);
    }
}

static void paint_cells(const scene *view) {
    const draw_heat *heat = &view->figure->heat;
    const draw_grid *grid = view->grid;
    for (int i = 0; i < heat->rows * heat->cols; i++) {
        draw_point centre = centre_of(view, (dungeon_cell){i / heat->cols, i % heat->cols});
        draw_box box = draw_around(centre, grid->tile_width - 1, grid->tile_height - 1);
        view->canvas->box(view->canvas, box, heat->palette[heat->shades[i]]);
    }
}

static void paint_numbers(const scene *view) {
    const draw_heat *heat = &view->figure->heat;
    double size = view->grid->font_size;
    for (int i = 0; i < heat->rows * heat->cols; i++) {
        uint8_t shade = heat->shades[i];
        draw_point at = centre_of(view, (dungeon_cell){i / heat->cols, i % heat->cols});
        at.y += size * 0.36;
        if (shade != DRAW_OUTSIDE)
            view->canvas->text(view->canvas, at, shade < DRAW_STEPS ? draw_number(heat->numbers[i]).text : "X",
                               (draw_font){size, draw_ink_on(heat->palette[shade]), DRAW_CENTRE, false});
    }
}

/* The centres of the tiles where a route starts, turns and ends. */
static int find_turns(const scene *view, const char *moves, draw_point *turns) {
    dungeon_cell cell = view->figure->start;
    int count = 0;
    turns[count++] = centre_of(view, cell);
    for (; *moves; moves++) {
        cell = dg_after_move(cell, *moves);
        draw_point at = centre_of(view, cell);
        if (at.x == turns[count - 1].x && at.y == turns[count - 1].y)
            continue;
        bool straight_on = count > 1 && (at.x == turns[count - 2].x || at.y == turns[count - 2].y);
        count -= straight_on;
        turns[count++] = at;
    }
    return count;
}

/* A route never turns back, so each side of its corridor is the route itself, shifted toward a corner. */
static void paint_corridor(const scene *view, const char *moves, double inset, draw_pen pen) {
    draw_point turns[MOST_TURNS], side[MOST_TURNS + 2];
    int count = find_turns(view, moves, turns);
    const draw_figure *figure = view->figure;
    double across = (view->grid->tile_width / 2 - inset) * (figure->goal.col < figure->start.col ? -1 : 1);
    double down = (view->grid->tile_height / 2 - inset) * (figure->goal.row < figure->start.row ? -1 : 1);
    side[0] = (draw_point){turns[0].x - across, turns[0].y - down};
    side[count + 1] = (draw_point){turns[count - 1].x + across, turns[count - 1].y + down};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < count; i++)
            side[i + 1] = (draw_point){turns[i].x + sign * across, turns[i].y - sign * down};
        view->canvas->line(view->canvas, side, count + 2, pen);
    }
}

static void paint_edged_corridor(const scene *view, const char *moves, double inset, double edge, draw_pen pen) {
    paint_corridor(view, moves, inset, (draw_pen){DRAW_WHITE, pen.width + 2 * edge, 0});
    paint_corridor(view, moves, inset, pen);
}

/* With a shaft, because a bare head between two numbers reads as "greater than". */
static void paint_arrows(const scene *view, const char *moves) {
    double size = view->grid->tile_height / 8, barb = size * 0.6;
    for (dungeon_cell cell = view->figure->start; *moves; cell = dg_after_move(cell, *moves++)) {
        draw_point from = centre_of(view, cell), to = centre_of(view, dg_after_move(cell, *moves));
        dungeon_cell way = dg_after_move((dungeon_cell){0, 0}, *moves);
        double x = (double)way.col, y = (double)way.row;
        draw_point tip = {(from.x + to.x) / 2 + x * size, (from.y + to.y) / 2 + y * size};
        draw_point arrow[] = {{tip.x - 2 * size * x, tip.y - 2 * size * y},
                              tip,
                              {tip.x - barb * (1.3 * x + y), tip.y - barb * (1.3 * y + x)},
                              tip,
                              {tip.x - barb * (1.3 * x - y), tip.y - barb * (1.3 * y - x)}};
        draw_edged_line(view->canvas, arrow, 5, (draw_pen){DRAW_INK, 2.2, 0});
    }
}

/* A mark's place in a corner of a cell, clear of its number. */
static draw_point corner_of(const scene *view, dungeon_cell cell, bool right, bool bottom) {
    draw_point at = centre_of(view, cell);
    double inset = draw_is_roomy(view->grid) ? 12 : 0;
    return (draw_point){at.x + (right ? 1 : -1) * (view->grid->tile_width / 2 - inset),
                        at.y + (bottom ? 1 : -1) * (view->grid->tile_height / 2 - inset)};
}

static void paint_corridors(const scene *view) {
    const draw_figure *figure = view->figure;
    const draw_trail *best = &figure->best, *other = &figure->other;
    bool roomy = draw_is_roomy(view->grid);
    bool leftward = figure->goal.col < figure->start.col, upward = figure->goal.row < figure->start.row;
    if (best->path.moves)
        paint_edged_corridor(view, best->path.moves, 0, roomy ? 0 : 1.5, (draw_pen){DRAW_INK, roomy ? 3.5 : 3, 0});
    if (other->path.moves)
        paint_edged_corridor(view, other->path.moves, roomy ? 7 : 3, roomy ? 1 : 0.5,
                             (draw_pen){DRAW_OTHER, roomy ? 2 : 1.4, roomy ? 5 : 3});
    if (best->path.moves)
        draw_mark_tightest(view->canvas,
                           draw_around(centre_of(view, best->marked), view->grid->tile_width, view->grid->tile_height));
    paint_numbers(view);
    if (draw_shows_arrows(figure, view->grid)) {
        paint_arrows(view, best->path.moves);
    } else {
        draw_mark_start(view->canvas, corner_of(view, figure->start, leftward, upward));
        draw_mark_goal(view->canvas, corner_of(view, figure->goal, !leftward, !upward));
    }
    if (other->path.moves && !other->survives)
        draw_mark_death(view->canvas, corner_of(view, other->marked, !leftward, upward));
}

static void paint_lines(const scene *view) {
    const draw_trail *best = &view->figure->best, *other = &view->figure->other;
    draw_point turns[MOST_TURNS];
    if (other->path.moves)
        draw_edged_line(view->canvas, turns, find_turns(view, other->path.moves, turns), (draw_pen){DRAW_OTHER, 2, 5});
    if (best->path.moves)
        draw_edged_line(view->canvas, turns, find_turns(view, best->path.moves, turns), (draw_pen){DRAW_INK, 2.5, 0});
    if (best->path.moves)
        draw_mark_tightest(view->canvas, draw_around(centre_of(view, best->marked), 18, 18));
    draw_mark_start(view->canvas, centre_of(view, view->figure->start));
    draw_mark_goal(view->canvas, centre_of(view, view->figure->goal));
    if (other->path.moves && !other->survives)
        draw_mark_death(view->canvas, centre_of(view, other->marked));
}

void draw_paint_map(const draw_figure *figure, const draw_grid *grid, draw_canvas *canvas) {
    scene view = {figure, grid, canvas};
    paint_rulers(&view);
    draw_frame(canvas, grid->box, (draw_pen){DRAW_FAINT, 2, 0});
    if (grid->font_size > 0) {
        paint_cells(&view);
        paint_corridors(&view);
    } else {
        canvas->tiles(canvas, grid->box, &figure->heat);
        paint_lines(&view);
    }
}
