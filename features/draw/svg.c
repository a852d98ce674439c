/* The canvas that writes SVG. It uses no styles and no ids, so that any number of pictures can share a page. */
#include "figure.h"
#include "words.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct svg {
    draw_canvas canvas;
    explain_write_fn write;
    void *context;
    bool failed;
    size_t used;
    char buffer[8192];
} svg;

static void flush(svg *out) {
    out->failed = out->failed || out->write(out->context, out->buffer, out->used) != 0;
    out->used = 0;
}

static void put(void *context, const char *text, size_t length) {
    svg *out = context;
    if (out->used + length > sizeof out->buffer)
        flush(out);
    memcpy(out->buffer + out->used, text, length);
    out->used += length;
}

DG_PRINTF(2) static void print(draw_canvas *canvas, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(canvas, text, strlen(text));
}

/* To a tenth, without printf's %f, whose decimal mark is the locale's. The odd addend keeps the halves and
 * quarters that a layout is full of away from a tie, where processors could round apart. */
static draw_word decimal(double value) {
    draw_word word;
    int tenths = (int)((value < 0 ? -value : value) * 10 + 0.500123);
    int length = snprintf(word.text, sizeof word.text, "%s%d.%d", value < 0 ? "-" : "", tenths / 10, tenths % 10);
    if (tenths % 10 == 0)
        word.text[length - 2] = '\0';
    return word;
}

static void print_escaped(draw_canvas *canvas, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            print(canvas, "&#%d;", *text);
        else
            put(canvas, text, 1);
    }
}

static void print_place(draw_canvas *canvas, draw_box box) {
    print(canvas, "x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"", decimal(box.x).text, decimal(box.y).text,
          decimal(box.width).text, decimal(box.height).text);
}

static void svg_box(draw_canvas *canvas, draw_box box, draw_colour fill) {
    print(canvas, "<rect ");
    print_place(canvas, box);
    print(canvas, " fill=\"#%06x\"/>\n", (unsigned)draw_rgb(canvas, fill));
}

static void svg_line(draw_canvas *canvas, const draw_point *points, int count, draw_pen pen) {
    print(canvas, "<polyline points=\"");
    for (int i = 0; i < count; i++)
        print(canvas, "%s%s,%s", i ? " " : "", decimal(points[i].x).text, decimal(points[i].y).text);
    print(canvas, "\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\"", (unsigned)draw_rgb(canvas, pen.colour),
          decimal(pen.width).text);
    if (pen.dash > 0)
        print(canvas, " stroke-dasharray=\"%s\"", decimal(pen.dash).text);
    print(canvas, "/>\n");
}

static void svg_dot(draw_canvas *canvas, draw_point centre, double radius, draw_colour fill) {
    print(canvas, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"#%06x\"/>\n", decimal(centre.x).text,
          decimal(centre.y).text, decimal(radius).text, (unsigned)draw_rgb(canvas, fill));
}

static void svg_text(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font) {
    static const char *const anchors[] = {" text-anchor=\"start\"", "", " text-anchor=\"end\""};
    print(canvas, "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"#%06x\"%s%s>", decimal(baseline.x).text,
          decimal(baseline.y).text, decimal(font.size).text, (unsigned)draw_rgb(canvas, font.colour),
          anchors[font.anchor], font.bold ? " font-weight=\"bold\"" : "");
    print_escaped(canvas, utf8);
    print(canvas, "</text>\n");
}

static void svg_tiles(draw_canvas *canvas, draw_box box, const draw_heat *heat) {
    print(canvas, "<image ");
    print_place(canvas, box);
    print(canvas, " preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" "
                  "style=\"image-rendering:pixelated\" xlink:href=\"data:image/png;base64,");
    draw_inline_image(heat, put, canvas);
    print(canvas, "\"/>\n");
}

static void write_figure(const draw_figure *figure, svg *out) {
    draw_canvas *canvas = &out->canvas;
    draw_point size = draw_size_of(figure);
    int width = (int)size.x, height = (int)size.y;
    print(canvas,
          "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" "
          "height=\"%d\" viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"" DRAW_FONTS "\" "
          "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>%s</title>\n",
          width, height, width, height, draw_headline(figure).text);
    draw_paint(figure, size, canvas);
    print(canvas, "</svg>\n");
    flush(out);
}

dungeon_status draw_svg(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                        explain_write_fn write, void *context, dungeon_error *error) {
    draw_figure figure;
    svg out = {.canvas = {svg_box, svg_line, svg_dot, svg_text, svg_tiles, style && style->dark},
               .write = write,
               .context = context};
    dungeon_status status = draw_make_figure(map, options, style, &figure, error);
    if (status == DUNGEON_OK)
        write_figure(&figure, &out);
    draw_release_figure(&figure);
    return out.failed ? draw_write_failed(error) : status;
}

dungeon_status draw_svg_text(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                             char **svg_out, dungeon_error *error) {
    explain_string string = {0};
    dungeon_status status = draw_svg(map, options, style, explain_append, &string, error);
    return explain_take_string(&string, status, svg_out, error);
}
