/* The heat map, with its rulers, numbers and marks. */
#include "paint.h"

#include <stdio.h>

enum { LARGEST_TILE = 72, THINNEST_MAP = 40, SMALLEST_NUMBERED_TILE = 18, MOST_GOALS_MARKED = 1000 };
static const double SMALLEST_FONT = 9;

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

static draw_point centre_of(const draw_scene *view, dungeon_cell cell) {
    dungeon_cell tile = draw_tile_of(&view->figure->heat, cell);
    return (draw_point){view->grid->box.x + ((double)tile.col + 0.5) * view->grid->tile_width,
                        view->grid->box.y + ((double)tile.row + 0.5) * view->grid->tile_height};
}

static void paint_rulers(const draw_scene *view) {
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

static void paint_cells(const draw_scene *view) {
    const draw_heat *heat = &view->figure->heat;
    const draw_grid *grid = view->grid;
    for (int i = 0; i < heat->rows * heat->cols; i++) {
        draw_point centre = centre_of(view, (dungeon_cell){i / heat->cols, i % heat->cols});
        draw_box box = draw_around(centre, grid->tile_width - 1, grid->tile_height - 1);
        view->canvas->box(view->canvas, box, heat->palette[heat->shades[i]]);
    }
}

/* A level in four directions reads better with its walls and its empty floor left blank. */
static bool has_label(const draw_scene *view, dungeon_cell cell) {
    const draw_heat *heat = &view->figure->heat;
    int64_t i = cell.row * heat->cols + cell.col;
    if (view->grid->font_size == 0 || heat->shades[i] == DRAW_OUTSIDE)
        return false;
    return !draw_is_four_ways(view->figure) ||
           (heat->shades[i] != DRAW_WALL && (heat->of_needs || heat->numbers[i] != 0));
}

static draw_word label_of(const draw_heat *heat, int64_t i) {
    return heat->shades[i] < DRAW_STEPS ? draw_number(heat->numbers[i]) : (draw_word){"X"};
}

static void paint_numbers(const draw_scene *view) {
    const draw_heat *heat = &view->figure->heat;
    double size = view->grid->font_size;
    for (int i = 0; size > 0 && i < heat->rows * heat->cols; i++) {
        dungeon_cell cell = {i / heat->cols, i % heat->cols};
        draw_point at = centre_of(view, cell);
        at.y += size * 0.36;
        if (has_label(view, cell))
            view->canvas->text(view->canvas, at, label_of(heat, i).text,
                               (draw_font){size, draw_ink_on(heat->palette[heat->shades[i]]), DRAW_CENTRE, false});
    }
}

/* A line passes under the numbers, as it does under the stations on a map of a railway. */
static void paint_plates(const draw_scene *view, const draw_trail *trail, draw_colour rim) {
    const draw_heat *heat = &view->figure->heat;
    double size = view->grid->font_size;
    dungeon_cell cell = trail->path.start;
    for (int i = -1; i < trail->crossing_count; i++) {
        if (i >= 0)
            cell = dg_after_move((dungeon_cell){trail->crossings[i].row, trail->crossings[i].col},
                                 trail->crossings[i].move);
        if (!has_label(view, cell))
            continue;
        int64_t index = cell.row * heat->cols + cell.col;
        draw_point at = centre_of(view, cell);
        double half = draw_max(draw_text_width(label_of(heat, index).text, size) / 2 - size * 0.42, 0.05);
        draw_point left = {at.x - half, at.y}, right = {at.x + half, at.y};
        draw_rule(view->canvas, left, right, (draw_pen){rim, size * 1.25 + 3, 0});
        draw_rule(view->canvas, left, right, (draw_pen){heat->palette[heat->shades[index]], size * 1.25, 0});
    }
}

/* A mark goes to a corner of its cell, each coordinate -1 or 1, if a number has the centre. */
static draw_point place_mark(const draw_scene *view, dungeon_cell cell, int across, int down) {
    draw_point at = centre_of(view, cell);
    if (!has_label(view, cell))
        return at;
    double inset = draw_is_roomy(view->grid) ? 12 : 0;
    return (draw_point){at.x + across * (view->grid->tile_width / 2 - inset),
                        at.y + down * (view->grid->tile_height / 2 - inset)};
}

static void paint_routes(const draw_scene *view) {
    const draw_trail *best = &view->figure->best, *other = &view->figure->other;
    const draw_grid *grid = view->grid;
    bool roomy = draw_is_roomy(grid), four_ways = draw_is_four_ways(view->figure);
    if (draw_has_corridors(view->figure, grid)) {
        if (best->path.moves)
            draw_paint_corridor(view, best, 0, roomy ? 0 : 1.5, (draw_pen){DRAW_INK, roomy ? 3.5 : 3, 0});
        if (other->path.moves)
            draw_paint_corridor(view, other, roomy ? 7 : 3, roomy ? 1 : 0.5,
                                (draw_pen){DRAW_OTHER, roomy ? 2 : 1.4, roomy ? 5 : 3});
        return;
    }
    double width = four_ways && !roomy ? 1.8 : 2.5;
    draw_paint_line(view, other, (draw_pen){DRAW_OTHER, width - 0.5, 5});
    draw_paint_line(view, best, (draw_pen){DRAW_INK, width, 0});
    if (!four_ways)
        return;
    draw_paint_arrows(view, other, DRAW_OTHER);
    draw_paint_arrows(view, best, DRAW_INK);
    if (other->path.moves)
        paint_plates(view, other, DRAW_OTHER);
    if (best->path.moves)
        paint_plates(view, best, DRAW_INK);
}

static void paint_tightest(const draw_scene *view) {
    const draw_grid *grid = view->grid;
    draw_point size = grid->font_size > 0 ? (draw_point){grid->tile_width, grid->tile_height} : (draw_point){18, 18};
    if (view->figure->best.path.moves)
        draw_mark_tightest(view->canvas, draw_around(centre_of(view, view->figure->best.marked), size.x, size.y));
}

static void paint_marks(const draw_scene *view) {
    const draw_figure *figure = view->figure;
    const dungeon_options *options = &figure->options;
    int across = figure->goal.col < figure->start.col ? -1 : 1, down = figure->goal.row < figure->start.row ? -1 : 1;
    if (!draw_arrows_show_ends(figure, view->grid)) {
        draw_mark_start(view->canvas, place_mark(view, figure->start, -across, -down));
        draw_mark_goal(view->canvas, place_mark(view, figure->goal, across, down));
        for (int64_t i = 0; i < dg_min(options->goal_count, MOST_GOALS_MARKED); i++)
            if (!explain_same_cell(options->goals[i], figure->goal))
                draw_mark_goal(view->canvas, place_mark(view, options->goals[i], across, down));
    }
    for (int i = 0; i < figure->gains.count; i++) {
        const explain_event *gain = &figure->gains.gains[i];
        char label[48];
        snprintf(label, sizeof label, gain->entries > 1 ? "%d (" DRAW_TIMES "%" PRId64 ")" : "%d", i + 1,
                 gain->entries);
        draw_point at = place_mark(view, gain->cell, -across, down);
        at.x -= across * draw_max(draw_text_width(label, 10) / 2 - 8, 0);
        at.y += has_label(view, gain->cell) ? 0 : -11;
        draw_mark_gain(view->canvas, at, label);
    }
    if (figure->other.path.moves && !figure->other.survives)
        draw_mark_death(view->canvas, place_mark(view, figure->other.marked, across, -down));
}

void draw_paint_map(const draw_figure *figure, const draw_grid *grid, draw_canvas *canvas) {
    draw_scene view = {figure, grid, canvas};
    bool numbered = grid->font_size > 0;
    paint_rulers(&view);
    draw_frame(canvas, grid->box, (draw_pen){DRAW_FAINT, 2, 0});
    if (numbered)
        paint_cells(&view);
    else
        canvas->tiles(canvas, grid->box, &figure->heat);
    /* Round a numbered cell, the frame would hide the arrows on a line. */
    bool frame_first = numbered && draw_is_four_ways(figure);
    if (frame_first)
        paint_tightest(&view);
    paint_routes(&view);
    if (!frame_first)
        paint_tightest(&view);
    paint_numbers(&view);
    if (draw_is_roomy(grid) && !draw_is_four_ways(figure))
        draw_paint_arrows(&view, &figure->best, DRAW_INK);
    paint_marks(&view);
}
