/* Pictures of a map: a heat map, the route, and health along it. However large the map, the picture fits a screen.
 * Like the library, this never prints and keeps no state. `options`, `style` and `error` may be NULL. */
#ifndef DRAW_H
#define DRAW_H

#include "explain/words.h"

/* Zero is the default of every field. */
typedef struct draw_style {
    bool show_need;    /* colour the needs instead of the cells */
    const char *title; /* any bytes, such as a file's name; a long one loses its middle */
    const char *route; /* moves to set beside the best route; they may be unfinished, or "" */
    bool has_health;   /* if set, that route, or else the best, is also followed from `health`, or from the cap */
    int64_t health;
    bool dark;
    bool question; /* nothing that gives the answer away: no best route, and no verdict on `route` */
} draw_style;

/* Nothing is written until the map has been solved. An impossible map is drawn with what he can reach.
 * The same map and options give the same bytes on every platform. */
dungeon_status draw_svg(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                        explain_write_fn write, void *context, dungeon_error *error);

/* The same as a string for the caller to free(), or NULL on failure. */
dungeon_status draw_svg_text(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                             char **svg_out, dungeon_error *error);

/* In draw/png, which only the command links. DUNGEON_IO_ERROR if cairo or pango cannot be loaded. */
dungeon_status draw_png(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                        explain_write_fn write, void *context, dungeon_error *error);

#endif
