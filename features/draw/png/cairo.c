/* The canvas that writes PNG, with cairo, and with pango to find a font for each letter. Both are loaded only when
 * a PNG is asked for, since linking them would slow the start of every command. */
#include "draw/figure.h"
#include "draw/words.h"
#include "os/os.h"

/* Their objects are opaque and their enums are ints, so these declarations stand in for their headers. */
typedef int (*png_write_fn)(void *context, const unsigned char *bytes, unsigned count);
#define FUNCTIONS(F)                                                                                                   \
    F("cairo", 2, void *, cairo_image_surface_create, int, int, int)                                                   \
    F("cairo", 2, int, cairo_surface_write_to_png_stream, void *, png_write_fn, void *)                                \
    F("cairo", 2, void, cairo_surface_destroy, void *)                                                                 \
    F("cairo", 2, void *, cairo_create, void *)                                                                        \
    F("cairo", 2, int, cairo_status, void *)                                                                           \
    F("cairo", 2, void, cairo_destroy, void *)                                                                         \
    F("cairo", 2, void, cairo_scale, void *, double, double)                                                           \
    F("cairo", 2, void, cairo_set_source_rgb, void *, double, double, double)                                          \
    F("cairo", 2, void, cairo_set_line_width, void *, double)                                                          \
    F("cairo", 2, void, cairo_set_line_cap, void *, int)                                                               \
    F("cairo", 2, void, cairo_set_line_join, void *, int)                                                              \
    F("cairo", 2, void, cairo_set_dash, void *, const double *, int, double)                                           \
    F("cairo", 2, void, cairo_new_path, void *)                                                                        \
    F("cairo", 2, void, cairo_line_to, void *, double, double)                                                         \
    F("cairo", 2, void, cairo_rectangle, void *, double, double, double, double)                                       \
    F("cairo", 2, void, cairo_stroke, void *)                                                                          \
    F("cairo", 2, void, cairo_fill, void *)                                                                            \
    F("pangocairo-1.0", 0, void *, pango_cairo_create_layout, void *)                                                  \
    F("pangocairo-1.0", 0, void, pango_cairo_layout_path, void *, void *)                                              \
    F("pango-1.0", 0, void *, pango_font_description_from_string, const char *)                                        \
    F("pango-1.0", 0, void, pango_font_description_set_absolute_size, void *, double)                                  \
    F("pango-1.0", 0, void, pango_font_description_free, void *)                                                       \
    F("pango-1.0", 0, void, pango_layout_set_font_description, void *, const void *)                                   \
    F("pango-1.0", 0, void, pango_layout_set_text, void *, const char *, int)                                          \
    F("pango-1.0", 0, void, pango_layout_get_size, void *, int *, int *)                                               \
    F("pango-1.0", 0, int, pango_layout_get_baseline, void *)                                                          \
    F("pango-1.0", 0, int, pango_layout_get_unknown_glyphs_count, void *)                                              \
    F("gobject-2.0", 0, void, g_object_unref, void *)
enum { FORMAT_RGB24 = 1, ROUND = 1, STATUS_WRITE_ERROR = 11 };
static const double PANGO_SCALE = 1024;

typedef struct png {
    draw_canvas canvas;
    void *cairo, *layout;
    bool lacks_letters;
    explain_write_fn write;
    void *context;
#define DECLARE(library, version, result, name, ...)                                                                   \
    result (*name)(__VA_ARGS__); /* NOLINT: a name takes no brackets                                                   \
                                  */
    FUNCTIONS(DECLARE)
} png;

/* Returns the name of a library that is missing, or NULL. */
static const char *load(png *out) {
    const char *missing = NULL;
#define LOAD(library, version, result, name, ...)                                                                      \
    out->name = (result(*)(__VA_ARGS__))dg_load_function(library, version, #name);                                     \
    missing = missing || out->name ? missing : (library);
    FUNCTIONS(LOAD)
    return missing;
}

static png *begin(draw_canvas *canvas, draw_colour colour) {
    png *out = (png *)canvas;
    colour = draw_rgb(canvas, colour);
    out->cairo_set_source_rgb(out->cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
    out->cairo_new_path(out->cairo);
    return out;
}

static void png_box(draw_canvas *canvas, draw_box box, draw_colour fill) {
    png *out = begin(canvas, fill);
    out->cairo_rectangle(out->cairo, box.x, box.y, box.width, box.height);
    out->cairo_fill(out->cairo);
}

static void png_line(draw_canvas *canvas, const draw_point *points, int count, draw_pen pen) {
    png *out = begin(canvas, pen.colour);
    out->cairo_set_line_width(out->cairo, pen.width);
    out->cairo_set_dash(out->cairo, &pen.dash, pen.dash > 0, 0);
    for (int i = 0; i < count; i++)
        out->cairo_line_to(out->cairo, points[i].x, points[i].y);
    out->cairo_stroke(out->cairo);
}

static void png_dot(draw_canvas *canvas, draw_point centre, double radius, draw_colour fill) {
    png_line(canvas, (draw_point[]){centre, centre}, 2, (draw_pen){fill, 2 * radius, 0});
}

/* As outlines, which a desktop's settings for its screen cannot give coloured fringes. */
static void png_text(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font) {
    png *out = begin(canvas, font.colour);
    void *face = out->pango_font_description_from_string(font.bold ? DRAW_FONTS " Bold" : DRAW_FONTS);
    out->pango_font_description_set_absolute_size(face, font.size * PANGO_SCALE);
    out->pango_layout_set_font_description(out->layout, face);
    out->pango_font_description_free(face);
    out->pango_layout_set_text(out->layout, utf8, -1);
    out->lacks_letters |= out->pango_layout_get_unknown_glyphs_count(out->layout) > 0;
    int width;
    out->pango_layout_get_size(out->layout, &width, NULL);
    double shift = font.anchor == DRAW_LEFT ? 0 : font.anchor == DRAW_CENTRE ? width / 2.0 : width;
    out->cairo_line_to(out->cairo, baseline.x - shift / PANGO_SCALE,
                       baseline.y - out->pango_layout_get_baseline(out->layout) / PANGO_SCALE);
    out->pango_cairo_layout_path(out->cairo, out->layout);
    out->cairo_fill(out->cairo);
}

static void png_tiles(draw_canvas *canvas, draw_box box, const draw_heat *heat) {
    double width = box.width / heat->cols, height = box.height / heat->rows;
    for (int row = 0; row < heat->rows; row++)
        for (int col = 0; col < heat->cols; col++)
            png_box(canvas, (draw_box){box.x + col * width, box.y + row * height, width, height},
                    heat->palette[heat->shades[row * heat->cols + col]]);
}

static int write_bytes(void *context, const unsigned char *bytes, unsigned count) {
    png *out = context;
    return out->write(out->context, bytes, count) == 0 ? 0 : STATUS_WRITE_ERROR;
}

/* Returns cairo's status. */
static int render(png *out, const draw_figure *figure) {
    /* Twice the pixels keep small print sharp; a map too large for numbers has none, and stays within a screen. */
    int scale = figure->heat.numbers || figure->options.level ? 2 : 1;
    draw_point size = draw_size_of(figure);
    void *surface = out->cairo_image_surface_create(FORMAT_RGB24, scale * (int)size.x, scale * (int)size.y);
    out->cairo = out->cairo_create(surface);
    out->cairo_scale(out->cairo, scale, scale);
    out->cairo_set_line_cap(out->cairo, ROUND);
    out->cairo_set_line_join(out->cairo, ROUND);
    out->layout = out->pango_cairo_create_layout(out->cairo);
    draw_paint(figure, size, &out->canvas);
    int status = out->cairo_status(out->cairo);
    if (status == 0)
        status = out->cairo_surface_write_to_png_stream(surface, write_bytes, out);
    out->g_object_unref(out->layout);
    out->cairo_destroy(out->cairo);
    out->cairo_surface_destroy(surface);
    return status;
}

dungeon_status draw_png(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                        explain_write_fn write, void *context, dungeon_error *error) {
    png out = {.canvas = {png_box, png_line, png_dot, png_text, png_tiles, style && style->dark},
               .write = write,
               .context = context};
    draw_figure figure;
    dungeon_status status = draw_make_figure(map, options, style, &figure, error);
    /* Only now, when solving has given back its memory. */
    const char *missing = status == DUNGEON_OK ? load(&out) : NULL;
    int failure = status == DUNGEON_OK && !missing ? render(&out, &figure) : 0;
    draw_release_figure(&figure);
    if (missing)
        return dg_fail(error, DUNGEON_IO_ERROR,
                       "a PNG needs the library %s, which cannot be loaded; write an .svg, or install pango "
                       "(on Debian, libpangocairo-1.0-0)",
                       missing);
    if (failure)
        return failure == STATUS_WRITE_ERROR ? draw_write_failed(error) : dg_no_memory(error);
    if (out.lacks_letters && options && options->note)
        options->note(options->context, "note: no installed font has some of the picture's letters, which show as "
                                        "boxes; install one that has, or write an .svg");
    return status;
}
