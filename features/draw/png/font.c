#include "glyphs.h"
#include "raster.h"
#include "words.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_POINTS = 128, DEGREES_A_SEGMENT = 12 };

typedef struct stroke {
    draw_point origin;
    double unit;
    draw_point points[MOST_POINTS];
    int count;
} stroke;

static double take_number(const char **text) {
    char *end;
    long number = strtol(*text, &end, 10);
    *text = end;
    return (double)number;
}

static draw_point take_pair(const char **text) {
    double x = take_number(text);
    return (draw_point){x, take_number(text)};
}

static void add_point(stroke *line, draw_point point) {
    line->points[line->count++] =
        (draw_point){line->origin.x + point.x * line->unit, line->origin.y - point.y * line->unit};
}

static void add_arc(stroke *line, const char **text) {
    draw_point centre = take_pair(text), radii = take_pair(text);
    double from = take_number(text), turn = take_number(text) - from;
    int segments = (int)(fabs(turn) / DEGREES_A_SEGMENT) + 1;
    for (int i = 0; i <= segments; i++) {
        double angle = (from + turn * i / segments) * M_PI / 180;
        add_point(line, (draw_point){centre.x + radii.x * cos(angle), centre.y + radii.y * sin(angle)});
    }
}

static void paint_glyph(draw_canvas *canvas, stroke *line, const char *strokes, draw_pen pen) {
    for (;;) {
        if (*strokes == ';' || *strokes == '\0') {
            canvas->line(canvas, line->points, line->count, pen);
            line->count = 0;
            if (*strokes++ == '\0')
                return;
        } else if (*strokes == ' ' || *strokes == ')') {
            strokes++;
        } else if (*strokes == '(') {
            strokes++;
            add_arc(line, &strokes);
        } else {
            add_point(line, take_pair(&strokes));
        }
    }
}

void draw_stroke_text(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font) {
    double unit = font.size / DRAW_EM, gap = font.bold ? 9 : 7.4, width = 0;
    draw_pen pen = {font.colour, unit * (font.bold ? 5.2 : 3.5), 0};
    for (const char *rest = utf8; *rest;)
        width += (draw_glyph_for(draw_next_character(&rest))->width + gap) * unit;
    double shift = font.anchor == DRAW_LEFT ? 0 : font.anchor == DRAW_CENTRE ? width / 2 : width;
    stroke line = {.origin = {baseline.x - shift + gap / 2 * unit, baseline.y - unit}, .unit = unit};
    while (*utf8) {
        const draw_glyph *glyph = draw_glyph_for(draw_next_character(&utf8));
        paint_glyph(canvas, &line, glyph->strokes, pen);
        line.origin.x += (glyph->width + gap) * unit;
    }
}
