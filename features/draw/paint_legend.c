/* The colour scale, and a key for each mark that this picture has. */
#include "paint.h"

static const double BAR_WIDTH = 192, LINE_HEIGHT = 24, SYMBOL_WIDTH = 30, BETWEEN_KEYS = 20;
enum { BAR_BANDS = 48 };

typedef struct flow {
    draw_canvas *canvas;
    draw_box room;
    draw_point next;
    double right; /* of the longest line */
} flow;

static double end_of_scale(const draw_heat *heat, bool low) {
    if (heat->scale != DRAW_CELLS)
        return low ? heat->least : heat->most;
    return low ? draw_min(heat->least, draw_palest(heat)) : draw_max(heat->most, draw_palest(heat));
}

static draw_word label_end(const draw_heat *heat, bool low) {
    if (end_of_scale(heat, low) == 0)
        return draw_number(0);
    if (draw_is_reduced(heat))
        return draw_mean(end_of_scale(heat, low) / (double)heat->unit);
    return draw_scaled(low ? heat->least_one : heat->most_one, heat->unit);
}

static void paint_scale(const draw_figure *figure, flow *keys) {
    static const char *const means[] = {"Mean", "Mean need", "Mean height"};
    const char *captions[] = {"Health lost or gained",
                              figure->options.terrain ? "Charge needed on arriving" : "Health needed on arriving",
                              "Height"};
    const draw_heat *heat = &figure->heat;
    draw_canvas *canvas = keys->canvas;
    double x = keys->room.x, y = keys->room.y;
    explain_word caption = explain_format("%s", captions[heat->scale]);
    if (draw_is_reduced(heat))
        caption = explain_format("%s of %" PRId64 " " DRAW_TIMES " %" PRId64 " cells", means[heat->scale],
                                 heat->block_rows, heat->block_cols);
    canvas->text(canvas, (draw_point){x, y + 11}, caption.text, (draw_font){DRAW_NORMAL, DRAW_INK, DRAW_LEFT, false});

    draw_word low = label_end(heat, true), high = label_end(heat, false);
    int first = draw_shade_of(heat, end_of_scale(heat, true)), last = draw_shade_of(heat, end_of_scale(heat, false));
    /* Each band runs on to the end, so that no seam shows between two. */
    for (int band = 0; band < BAR_BANDS; band++) {
        double left = band * BAR_WIDTH / (double)BAR_BANDS;
        int shade = first + (last - first) * band / (BAR_BANDS - 1);
        if (heat->scale == DRAW_HEIGHTS)
            shade = shade / DRAW_LIGHTS * DRAW_LIGHTS + DRAW_LIGHTS / 2;
        canvas->box(canvas, (draw_box){x + left, y + 20, BAR_WIDTH - left, 12}, heat->palette[shade]);
    }
    draw_frame(canvas, (draw_box){x, y + 20, BAR_WIDTH, 12}, (draw_pen){DRAW_FAINT, 1, 0});

    bool crowded = draw_max(draw_text_width(low.text, DRAW_SMALL), draw_text_width(high.text, DRAW_SMALL)) > 84;
    draw_font font = {DRAW_SMALL, DRAW_MUTED, DRAW_LEFT, false};
    canvas->text(canvas, (draw_point){x, y + 46}, low.text, font);
    font.anchor = DRAW_RIGHT;
    if (first != last)
        canvas->text(canvas, (draw_point){x + BAR_WIDTH, y + 46 + crowded * 14}, high.text, font);
    font.anchor = DRAW_CENTRE;
    if (heat->scale == DRAW_CELLS && heat->least < 0 && heat->most > 0 && !crowded) {
        const double zero = BAR_WIDTH * (draw_shade_of(heat, 0) - first) / (last - first);
        if (zero > draw_text_width(low.text, DRAW_SMALL) + 6)
            canvas->text(canvas, (draw_point){x + zero, y + 46}, "0", font);
    }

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
    keys->right = draw_max(keys->right, keys->next.x + width);
    keys->next.x += width + BETWEEN_KEYS;
    return at;
}

static draw_point add_cell_key(flow *keys, const char *label, dungeon_cell cell) {
    return add_key(keys, explain_format("%s %s", label, explain_cell(cell).text).text);
}

static void add_route_key(flow *keys, const char *label, bool as_corridor, draw_pen pen) {
    draw_point at = add_key(keys, label);
    if (as_corridor)
        draw_frame(keys->canvas, draw_around(at, 18, 12), pen);
    else
        draw_rule(keys->canvas, (draw_point){at.x - 9, at.y}, (draw_point){at.x + 9, at.y}, pen);
}

static void paint_swatch(draw_canvas *canvas, draw_point centre, double side, draw_colour colour) {
    canvas->box(canvas, draw_around(centre, side, side), colour);
    draw_frame(canvas, draw_around(centre, side, side), (draw_pen){DRAW_FAINT, 1, 0});
}

static void add_shade_key(flow *keys, const draw_heat *heat, int shade, const char *label) {
    if (heat->has[shade])
        paint_swatch(keys->canvas, add_key(keys, label), 14, heat->palette[shade]);
}

static draw_colour colour_of(const draw_heat *heat, const dungeon_tile *tile) {
    if (tile->flags & DUNGEON_TILE_WALL)
        return heat->palette[DRAW_WALL];
    if (draw_is_special(heat, tile))
        return heat->palette[DRAW_SPECIAL];
    /* The map has the numbers that count, and a caller may have changed them. */
    return heat->palette[draw_shade_of(heat, draw_min(draw_max((double)tile->value, heat->least), heat->most))];
}

/* A level's tiles take the place of the scale. */
static void add_tile_keys(flow *keys, const draw_figure *figure) {
    enum { WIDEST_LABEL = 300, SWATCH = 19 };
    const explain_legend legend = explain_legend_of(figure->options.level);
    for (const explain_key *key = legend.keys; key < legend.keys + legend.count; key++) {
        const draw_word symbol = draw_symbol(key->tile->symbol);
        const bool fits = draw_text_width(symbol.text, DRAW_SMALL) < (double)SWATCH;
        const bool says_all = fits && strcmp(symbol.text, key->symbols.text) == 0;
        char label[4 * sizeof(explain_word)];
        draw_shorten(says_all ? key->meaning.text
                              : explain_format("%s (%s)", key->meaning.text, key->symbols.text).text,
                     DRAW_NORMAL, WIDEST_LABEL, label, sizeof label);
        const draw_point at = add_key(keys, label);
        const draw_colour colour = colour_of(&figure->heat, key->tile);
        paint_swatch(keys->canvas, at, SWATCH, colour);
        if (fits)
            keys->canvas->text(keys->canvas, (draw_point){at.x, at.y + 4}, symbol.text,
                               (draw_font){DRAW_SMALL, draw_ink_on(colour), DRAW_CENTRE, true});
    }
    keys->next = (draw_point){keys->room.x, keys->next.y + LINE_HEIGHT + 8};
}

static void add_other_route(flow *keys, const draw_figure *figure, bool as_corridor) {
    const explain_walk *walk = &figure->other.walk;
    explain_word label = explain_format("%s", figure->style.question ? "The route" : "The same route");
    if (figure->style.route && !figure->style.question)
        label = explain_format("Your route%s: %s", walk->is_whole ? "" : " so far",
                               explain_needs_words(&walk->verdict).text);
    add_route_key(keys, label.text, as_corridor, (draw_pen){DRAW_OTHER, 1.6, 3});
    if (figure->style.has_health) {
        const bool gets_through = walk->verdict.survives && walk->is_whole;
        add_key(keys, explain_format("%s with %" PRId64, gets_through ? "Survives" : "Starting", walk->health).text);
    }
    if (draw_other_dies(figure))
        draw_mark_death(keys->canvas, add_cell_key(keys, figure->options.terrain ? "It stops at" : "He dies at",
                                                   figure->other.marked));
    else if (!walk->is_whole)
        draw_mark_stop(keys->canvas, add_cell_key(keys, "Unfinished at", walk->end));
}

static void add_best_route(flow *keys, const draw_figure *figure, bool as_corridor) {
    const bool is_level = figure->options.level || figure->options.losses_once;
    add_route_key(keys, explain_is_range(figure->result) ? "Best route found" : "Best route", as_corridor,
                  (draw_pen){DRAW_INK, 2.2, 0});
    if (figure->best.link_count > 0)
        add_route_key(keys, "Stairs or teleporter", false, (draw_pen){DRAW_LINK, 2, 4});
    draw_mark_cell(keys->canvas, draw_around(add_cell_key(keys, "Tightest cell:", figure->best.marked), 12, 12),
                   DRAW_YELLOW);
    if (figure->events.count > 0)
        draw_mark_event(keys->canvas, add_key(keys, is_level ? "Events, in order" : "Gains, in order"), "1");
}

draw_point draw_paint_legend(const draw_figure *figure, const draw_grid *grid, draw_box room, draw_canvas *canvas) {
    const draw_heat *heat = &figure->heat;
    bool as_corridor = draw_has_corridors(figure, grid), reduced = draw_is_reduced(heat);
    flow keys = {canvas, room, {room.x, room.y}, room.x};
    if (draw_shows_symbols(figure))
        add_tile_keys(&keys, figure);
    else if (heat->has_scale)
        paint_scale(figure, &keys);
    if (figure->best.moves)
        add_best_route(&keys, figure, as_corridor);
    if (figure->other.moves)
        add_other_route(&keys, figure, as_corridor);
    if (!draw_arrows_show_ends(figure, grid)) {
        draw_mark_start(canvas, add_key(&keys, "Start"));
        draw_mark_goal(canvas, add_key(&keys, "Goal"));
    }
    if (figure->options.terrain && figure->options.charger_count > 0)
        draw_mark_event(canvas, add_key(&keys, "Charger"), "+");
    add_shade_key(&keys, heat, DRAW_REACHED, "Within reach");
    if (draw_blocked_count(figure) > 0)
        draw_mark_cell(canvas, draw_around(add_key(&keys, "Blocked here"), 12, 12), DRAW_RED);
    if (!draw_shows_symbols(figure)) {
        add_shade_key(&keys, heat, DRAW_WALL, reduced ? "Mostly walls" : "Wall");
        add_shade_key(&keys, heat, DRAW_NO_WAY, reduced ? "Mostly no way on" : "No way on");
        add_shade_key(&keys, heat, DRAW_OUTSIDE, "Out of reach");
    }
    return (draw_point){keys.right,
                        draw_max(keys.next.y + (keys.next.x > keys.room.x) * LINE_HEIGHT, room.y + keys.room.height)};
}
