/* The heat map, with its rulers, numbers and marks. */
#include "paint.h"

enum { LARGEST_TILE = 72, LARGEST_LEVEL_TILE = 48, THINNEST_MAP = 40, SMALLEST_NUMBERED_TILE = 18, MOST_MARKS = 1000 };
static const double SMALLEST_FONT = 9;

static int side_that_fits(const draw_heat *heat) {
    int across = DRAW_MOST_WIDTH / heat->cols, down = DRAW_MOST_HEIGHT / heat->rows;
    return (int)draw_min(LARGEST_TILE, draw_min(across, down));
}

/* Of the widest label, at a font size of 1. */
static double ems_of(const draw_figure *figure) {
    const draw_heat *heat = &figure->heat;
    double ems = 0;
    if (draw_shows_symbols(figure))
        for (int64_t i = 0; i < figure->options.level->tile_count; i++)
            ems = draw_max(ems, draw_text_width(figure->options.level->tiles[i].symbol, 1));
    else if (heat->has_scale)
        ems = draw_max(draw_text_width(draw_scaled(heat->least_one, heat->unit).text, 1),
                       draw_text_width(draw_scaled(heat->most_one, heat->unit).text, 1)) +
              (heat->unit > 1); /* for a height's tenths */
    return ems > 0 ? ems : 1;
}

/* Long numbers make the tiles wider, and past that the font smaller. */
static bool fit_numbers(const draw_figure *figure, draw_grid *grid) {
    const draw_heat *heat = &figure->heat;
    const bool are_symbols = draw_shows_symbols(figure);
    int side = (int)dg_min(side_that_fits(heat), are_symbols ? LARGEST_LEVEL_TILE : LARGEST_TILE),
        widest = DRAW_MOST_WIDTH / heat->cols;
    if (!heat->numbers || side < SMALLEST_NUMBERED_TILE)
        return false;
    double ems = ems_of(figure), padding = side > 40 ? side * 0.5 : side * 0.25;
    double font_size = draw_min(draw_max(side * (are_symbols ? 0.38 : 0.29), 10), (widest - padding) / ems);
    grid->tile_height = side;
    grid->tile_width = draw_max(side, (int)(font_size * ems + padding));
    grid->font_size = font_size >= SMALLEST_FONT ? font_size : 0;
    return grid->font_size > 0;
}

draw_grid draw_fit_grid(const draw_figure *figure) {
    const draw_heat *heat = &figure->heat;
    draw_grid grid = {0};
    if (!fit_numbers(figure, &grid)) {
        int side = side_that_fits(heat), across = THINNEST_MAP / heat->cols, down = THINNEST_MAP / heat->rows;
        grid.tile_width = draw_max(side, across);
        grid.tile_height = draw_max(side, down);
    }
    grid.box = (draw_box){0, 0, grid.tile_width * heat->cols, grid.tile_height * heat->rows};
    return grid;
}

static draw_point centre_of(const draw_scene *view, dungeon_cell cell) {
    return draw_centre_of(view->grid, draw_tile_of(&view->figure->heat, cell));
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

/* A level, and any map with free movement, reads better with its walls and its mere floor left blank. */
static bool has_label(const draw_scene *view, dungeon_cell cell) {
    const draw_heat *heat = &view->figure->heat;
    int64_t i = cell.row * heat->cols + cell.col;
    if (view->grid->font_size == 0 || heat->shades[i] == DRAW_OUTSIDE)
        return false;
    if (draw_shows_symbols(view->figure))
        return heat->shades[i] != DRAW_WALL && explain_tile_at(&view->figure->options, cell) != view->figure->ground;
    return !draw_moves_freely(view->figure) ||
           (heat->shades[i] != DRAW_WALL && (heat->scale != DRAW_CELLS || heat->numbers[i] != 0));
}

static draw_word label_of(const draw_figure *figure, dungeon_cell cell) {
    const draw_heat *heat = &figure->heat;
    const int64_t i = cell.row * heat->cols + cell.col;
    if (draw_shows_symbols(figure))
        return draw_symbol(explain_tile_at(&figure->options, cell)->symbol);
    const bool has_none = heat->shades[i] == DRAW_WALL || heat->shades[i] == DRAW_NO_WAY;
    return has_none ? (draw_word){"X"} : draw_scaled(heat->numbers[i], heat->unit);
}

static draw_colour colour_of(const draw_heat *heat, dungeon_cell cell) {
    return heat->palette[heat->shades[cell.row * heat->cols + cell.col]];
}

static void paint_label(const draw_scene *view, dungeon_cell cell, double size) {
    draw_point at = centre_of(view, cell);
    at.y += size * 0.36;
    view->canvas->text(view->canvas, at, label_of(view->figure, cell).text,
                       (draw_font){size, draw_ink_on(colour_of(&view->figure->heat, cell)), DRAW_CENTRE,
                                   draw_shows_symbols(view->figure)});
}

/* A rounded plate of the cell's colour, on which its label will stand. */
static void paint_plate(const draw_scene *view, dungeon_cell cell, double size, draw_pen rim) {
    const draw_point at = centre_of(view, cell);
    const double width = draw_text_width(label_of(view->figure, cell).text, size);
    const double half = draw_max(width / 2 - size * (draw_shows_symbols(view->figure) ? 0.52 : 0.42), 0.05);
    const double height = size * (draw_shows_symbols(view->figure) ? 1.35 : 1.25);
    const draw_point left = {at.x - half, at.y}, right = {at.x + half, at.y};
    draw_rule(view->canvas, left, right, (draw_pen){rim.colour, height + 2 * rim.width, 0});
    draw_rule(view->canvas, left, right, (draw_pen){colour_of(&view->figure->heat, cell), height, 0});
}

/* A line passes under the labels, as it does under the stations on a map of a railway. */
static void paint_stations(const draw_scene *view, const draw_trail *trail, draw_colour rim) {
    for (int i = -1; trail->moves && i < trail->crossing_count + trail->link_count; i++) {
        dungeon_cell cell = view->figure->start;
        if (i >= 0) {
            const draw_crossing way =
                i < trail->crossing_count ? trail->crossings[i] : trail->links[i - trail->crossing_count];
            cell = (dungeon_cell){way.to_row, way.to_col};
        }
        if (has_label(view, cell))
            paint_plate(view, cell, view->grid->font_size, (draw_pen){rim, 1.5, 0});
    }
}

static void paint_labels(const draw_scene *view) {
    const draw_figure *figure = view->figure;
    for (dungeon_cell cell = {0, 0}; view->grid->font_size > 0 && cell.row < figure->rows; cell.row++)
        for (cell.col = 0; cell.col < figure->cols; cell.col++)
            if (has_label(view, cell))
                paint_label(view, cell, view->grid->font_size);
}

/* A wide door needs only one plate. */
static bool continues_run(const draw_figure *figure, dungeon_cell cell) {
    const uint16_t *tile = figure->options.level->cells + cell.row * figure->cols + cell.col;
    return (cell.col > 0 && tile[-1] == *tile) || (cell.row > 0 && tile[-figure->cols] == *tile);
}

/* Where cells are too small for a character, the tiles that mean something get a plate that is larger than their cell.
 * Of too many, only keys, doors and links do; and of too many of those, none. */
static void paint_large_level(const draw_scene *view) {
    const draw_figure *figure = view->figure;
    const int64_t cells = figure->rows * figure->cols;
    const double most = view->grid->box.width * view->grid->box.height / (14 * SMALLEST_FONT * SMALLEST_FONT);
    int64_t counts[2] = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int64_t i = 0; i < cells; i++) {
            const dungeon_cell cell = {i / figure->cols, i % figure->cols};
            const dungeon_tile *tile = explain_tile_at(&figure->options, cell);
            const bool has_name = explain_has_name(tile);
            if (tile->flags & DUNGEON_TILE_WALL || explain_is_plain(tile, figure->heat.floor) ||
                continues_run(figure, cell))
                continue;
            if (pass == 0) {
                counts[has_name]++;
            } else if ((double)(counts[true] + !has_name * counts[false]) <= most) {
                paint_plate(view, cell, SMALLEST_FONT, (draw_pen){DRAW_GROUND, 0.5, 0});
                paint_label(view, cell, SMALLEST_FONT);
            }
        }
    }
}

/* A mark goes to a corner of its cell, each coordinate -1 or 1, if a number has the centre. */
static draw_point place_mark(const draw_scene *view, dungeon_cell cell, int across, int down) {
    draw_point at = centre_of(view, cell);
    if (!has_label(view, cell))
        return at;
    double inset = !draw_is_roomy(view->grid) ? 0 : draw_shows_symbols(view->figure) ? 7 : 12;
    return (draw_point){at.x + across * (view->grid->tile_width / 2 - inset),
                        at.y + down * (view->grid->tile_height / 2 - inset)};
}

static void paint_routes(const draw_scene *view) {
    const draw_trail *best = &view->figure->best, *other = &view->figure->other;
    const draw_grid *grid = view->grid;
    bool roomy = draw_is_roomy(grid), is_free = draw_moves_freely(view->figure);
    if (draw_has_corridors(view->figure, grid)) {
        if (best->moves)
            draw_paint_corridor(view, best, 0, roomy ? 0 : 1.5, (draw_pen){DRAW_INK, roomy ? 3.5 : 3, 0});
        if (other->moves)
            draw_paint_corridor(view, other, roomy ? 7 : 3, roomy ? 1 : 0.5,
                                (draw_pen){DRAW_OTHER, roomy ? 2 : 1.4, roomy ? 5 : 3});
        return;
    }
    double width = is_free && !roomy ? 1.8 : 2.5;
    draw_paint_line(view, other, (draw_pen){DRAW_OTHER, width - 0.5, 5});
    draw_paint_line(view, best, (draw_pen){DRAW_INK, width, 0});
    if (!is_free)
        return;
    draw_paint_arrows(view, other, DRAW_OTHER);
    draw_paint_arrows(view, best, DRAW_INK);
    draw_paint_links(view, other, DRAW_OTHER);
    draw_paint_links(view, best, DRAW_LINK);
    paint_stations(view, other, DRAW_OTHER);
    paint_stations(view, best, DRAW_INK);
}

static void frame_cell(const draw_scene *view, dungeon_cell cell, draw_colour colour) {
    const draw_grid *grid = view->grid;
    draw_point size = grid->font_size > 0 ? (draw_point){grid->tile_width, grid->tile_height} : (draw_point){18, 18};
    draw_mark_cell(view->canvas, draw_around(centre_of(view, cell), size.x, size.y), colour);
}

/* The tightest cell, or those that block the map. */
static void paint_frames(const draw_scene *view) {
    const draw_figure *figure = view->figure;
    if (figure->best.moves)
        frame_cell(view, figure->best.marked, DRAW_YELLOW);
    for (int64_t i = 0; i < dg_min(draw_blocked_count(figure), MOST_MARKS); i++)
        frame_cell(view, figure->obstacle.blockage->cells[i], DRAW_RED);
}

static void paint_events(const draw_scene *view, int across, int down) {
    const draw_figure *figure = view->figure;
    for (int64_t i = 0; figure->options.terrain && i < dg_min(figure->options.charger_count, MOST_MARKS); i++)
        draw_mark_event(view->canvas, place_mark(view, figure->options.chargers[i], across, down), "+");
    for (int i = 0; i < figure->events.count; i++) {
        const explain_event *event = &figure->events.list[i];
        const explain_word label = event->entries > 1 && event->kind == EXPLAIN_GAIN
                                       ? explain_format("%d (" DRAW_TIMES "%" PRId64 ")", i + 1, event->entries)
                                       : explain_number(i + 1);
        draw_point at = place_mark(view, event->cell, across, down);
        at.x += across * draw_max(draw_text_width(label.text, 10) / 2 - 8, 0);
        at.y += has_label(view, event->cell) ? 0 : -12;
        draw_mark_event(view->canvas, at, label.text);
    }
}

static void paint_marks(const draw_scene *view) {
    const draw_figure *figure = view->figure;
    const dungeon_options *options = &figure->options;
    const draw_trail *other = &figure->other;
    int across = figure->goal.col < figure->start.col ? -1 : 1, down = figure->goal.row < figure->start.row ? -1 : 1;
    if (!draw_arrows_show_ends(figure, view->grid)) {
        draw_mark_start(view->canvas, place_mark(view, figure->start, -across, -down));
        draw_mark_goal(view->canvas, place_mark(view, figure->goal, across, down));
        for (int64_t i = 0; i < dg_min(options->goal_count, MOST_MARKS); i++)
            if (!explain_same_cell(options->goals[i], figure->goal))
                draw_mark_goal(view->canvas, place_mark(view, options->goals[i], across, down));
    }
    paint_events(view, -across, down);
    if (draw_other_dies(figure))
        draw_mark_death(view->canvas, place_mark(view, other->marked, across, -down));
    else if (other->moves && !other->walk.is_whole)
        draw_mark_stop(view->canvas, place_mark(view, other->walk.end, across, -down));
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
    bool frame_first = numbered && draw_moves_freely(figure);
    if (frame_first)
        paint_frames(&view);
    paint_routes(&view);
    if (!numbered && draw_shows_symbols(figure))
        paint_large_level(&view);
    if (!frame_first)
        paint_frames(&view);
    paint_labels(&view);
    if (draw_is_roomy(grid) && !draw_moves_freely(figure))
        draw_paint_arrows(&view, &figure->best, DRAW_INK);
    paint_marks(&view);
}
