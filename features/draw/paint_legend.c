/* The colour scale, and a key for each mark that this picture has. */
#include "paint.h"

#include <stdio.h>

static const double BAR_WIDTH = 192, LINE_HEIGHT = 24, SYMBOL_WIDTH = 30, BETWEEN_KEYS = 20;
enum { BAR_BANDS = 48 };

typedef struct flow {
    draw_canvas *canvas;
    draw_box room;
    draw_point next;
} flow;

static double end_of_scale(const draw_heat *heat, bool low) {
    if (heat->of_needs)
        return low ? heat->least : heat->most;
    return low ? draw_min(heat->least, draw_palest(heat)) : draw_max(heat->most, draw_palest(heat));
}

static draw_word label_end(const draw_heat *heat, bool low) {
    if (end_of_scale(heat, low) == 0)
        return draw_number(0);
    if (draw_is_reduced(heat))
        return draw_mean(end_of_scale(heat, low));
    return draw_number(low ? heat->least_one : heat->most_one);
}

static void paint_scale(const draw_heat *heat, flow *keys) {
    draw_canvas *canvas = keys->canvas;
    double x = keys->room.x, y = keys->room.y;
    char caption[96];
    if (draw_is_reduced(heat))
        snprintf(caption, sizeof caption, "Mean %sof %" PRId64 " " DRAW_TIMES " %" PRId64 " cells",
                 heat->of_needs ? "need " : "", heat->block_rows, heat->block_cols);
    else
        snprintf(caption, sizeof caption, "%s", heat->of_needs ? "Health needed on arriving" : "Health lost or gained");
    canvas->text(canvas, (draw_point){x, y + 11}, caption, (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_LEFT, false});

    draw_word low = label_end(heat, true), high = label_end(heat, false);
    int first = draw_shade_of(heat, end_of_scale(heat, true)), last = draw_shade_of(heat, end_of_scale(heat, false));
    /* Each band runs on to the end, so that no seam shows between two. */
    for (int band = 0; band < BAR_BANDS; band++) {
        double left = band * BAR_WIDTH / (double)BAR_BANDS;
        canvas->box(canvas, (draw_box){x + left, y + 20, BAR_WIDTH - left, 12},
                    heat->palette[first + (last - first) * band / (BAR_BANDS - 1)]);
    }
    draw_frame(canvas, (draw_box){x, y + 20, BAR_WIDTH, 12}, (draw_pen){DRAW_FAINT, 1, 0});

    bool crowded = draw_max(draw_text_width(low.text, DRAW_SMALL), draw_text_width(high.text, DRAW_SMALL)) > 84;
    draw_font font = {DRAW_SMALL, DRAW_MUTED, DRAW_LEFT, false};
    canvas->text(canvas, (draw_point){x, y + 46}, low.text, font);
    font.anchor = DRAW_RIGHT;
    if (first != last)
        canvas->text(canvas, (draw_point){x + BAR_WIDTH, y + 46 + crowded * 14}, high.text, font);
    font.anchor = DRAW_CENTRE;
    if (!heat->of_needs && heat->least < 0 && heat->most > 0 && !crowded)
        canvas->text(canvas, (draw_point){x + BAR_WIDTH / 2.0, y + 46}, "0", font);

    keys->next.y += 60 + crowded * 14;
    if (keys->room.width > 3 * BAR_WIDTH) {
        keys->room.x += BAR_WIDTH + 36;
        keys->room.width -= BAR_WIDTH + 36;
        keys->room.height = keys->next.y - y;
        keys->next = (draw_point){keys->room.x, y + 14};
    }
}

/* Writes the label, and returns the centre of the place for its symbol. */
static draw_point add_key(flow *keys, const char *label) {
    double width = SYMBOL_WIDTH + draw_text_width(label, DRAW_NORMAL);
    bool is_column = keys->room.width < 1.5 * BAR_WIDTH;
    if (keys->next.x > keys->room.x && (is_column || keys->next.x + width > keys->room.x + keys->room.width))
        keys->next = (draw_point){keys->room.x, keys->next.y + LINE_HEIGHT};
    draw_point at = {keys->next.x + 10, keys->next.y + LINE_HEIGHT / 2.0};
    keys->canvas->text(keys->canvas, (draw_point){keys->next.x + SYMBOL_WIDTH, at.y + 4.5}, label,
                       (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_LEFT, false});
    keys->next.x += width + BETWEEN_KEYS;
    return at;
}

static draw_point add_cell_key(flow *keys, const char *label, dungeon_cell cell) {
    char text[80];
    snprintf(text, sizeof text, "%s %" PRId64 ",%" PRId64, label, cell.row, cell.col);
    return add_key(keys, text);
}

static void add_route_key(flow *keys, const char *label, bool as_corridor, draw_pen pen) {
    draw_point at = add_key(keys, label);
    if (as_corridor)
        draw_frame(keys->canvas, draw_around(at, 18, 12), pen);
    else
        draw_rule(keys->canvas, (draw_point){at.x - 9, at.y}, (draw_point){at.x + 9, at.y}, pen);
}

static void add_shade_key(flow *keys, const draw_heat *heat, int shade, const char *label) {
    if (!heat->has[shade])
        return;
    draw_box box = draw_around(add_key(keys, label), 14, 14);
    keys->canvas->box(keys->canvas, box, heat->palette[shade]);
    draw_frame(keys->canvas, box, (draw_pen){DRAW_FAINT, 1, 0});
}

static void add_other_route(flow *keys, const draw_figure *figure, bool as_corridor) {
    const draw_trail *other = &figure->other;
    char label[80];
    if (figure->style.question)
        snprintf(label, sizeof label, "The route");
    else if (!figure->style.route)
        snprintf(label, sizeof label, "The same route");
    else if (other->obstacle == DUNGEON_NO_OBSTACLE)
        snprintf(label, sizeof label, "Your route: needs %" PRId64, other->needs);
    else
        snprintf(label, sizeof label, "Your route: %s",
                 other->obstacle == DUNGEON_WALLS ? "hits a wall" : "cap too low");
    add_route_key(keys, label, as_corridor, (draw_pen){DRAW_OTHER, 1.6, 3});
    if (figure->style.has_health) {
        snprintf(label, sizeof label, "%s with %" PRId64, other->survives ? "Survives" : "Starting", other->health);
        add_key(keys, label);
    }
    if (!other->survives)
        draw_mark_death(keys->canvas, add_cell_key(keys, "He dies at", other->marked));
}

double draw_paint_legend(const draw_figure *figure, const draw_grid *grid, draw_box room, draw_canvas *canvas) {
    const draw_heat *heat = &figure->heat;
    bool as_corridor = draw_has_corridors(figure, grid), reduced = draw_is_reduced(heat);
    flow keys = {canvas, room, {room.x, room.y}};
    if (heat->has_scale)
        paint_scale(heat, &keys);
    if (figure->best.path.moves) {
        add_route_key(&keys, "Best route", as_corridor, (draw_pen){DRAW_INK, 2.2, 0});
        draw_mark_tightest(canvas, draw_around(add_cell_key(&keys, "Tightest cell:", figure->best.marked), 12, 12));
    }
    if (figure->gains.count > 0)
        draw_mark_gain(canvas, add_key(&keys, "Gains, in order"), "1");
    if (figure->other.path.moves)
        add_other_route(&keys, figure, as_corridor);
    if (!draw_arrows_show_ends(figure, grid)) {
        draw_mark_start(canvas, add_key(&keys, "Start"));
        draw_mark_goal(canvas, add_key(&keys, "Goal"));
    }
    add_shade_key(&keys, heat, DRAW_WALL, reduced ? "Mostly walls" : "Wall");
    add_shade_key(&keys, heat, DRAW_NO_WAY, reduced ? "Mostly no way on" : "No way on");
    add_shade_key(&keys, heat, DRAW_OUTSIDE, "Out of reach");
    return draw_max(keys.next.y + (keys.next.x > keys.room.x) * LINE_HEIGHT, room.y + keys.room.height);
}
