/* The few marks that a picture is made of. SVG and PNG each supply them, so both show the same picture. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t draw_colour; /* 0xRRGGBB, or a role whose colour depends on the theme */

enum {
    DRAW_WHITE = 0xFFFFFF,
    DRAW_BLACK = 0x16191D,
    DRAW_YELLOW = 0xFFD21F,
    DRAW_GREEN = 0x0B7A5B,
    DRAW_RED = 0xE0192D
};
enum { DRAW_GROUND = 1 << 24, DRAW_INK, DRAW_MUTED, DRAW_FAINT, DRAW_LINK, DRAW_OTHER };

/* A tile's shade is a step of the colour scale, or one of those after it. */
enum { DRAW_STEPS = 241, DRAW_WALL = DRAW_STEPS, DRAW_NO_WAY, DRAW_OUTSIDE, DRAW_REACHED, DRAW_SPECIAL, DRAW_SHADES };

/* The steps of the scale of heights are bands of height, each in every light from shadow to sun. */
enum { DRAW_BANDS = 12, DRAW_LIGHTS = 20 };

typedef enum draw_scale { DRAW_CELLS, DRAW_NEEDS, DRAW_HEIGHTS } draw_scale;

void draw_fill_palette(draw_colour *palette, draw_scale scale, bool dark);

/* Dark or white, whichever reads better there. */
draw_colour draw_ink_on(draw_colour ground);

typedef struct draw_point {
    double x, y;
} draw_point;

typedef struct draw_box {
    double x, y, width, height;
} draw_box;

/* Ends and corners are round. */
typedef struct draw_pen {
    draw_colour colour;
    double width;
    double dash; /* the length of a dash, and of a gap; 0 for a solid line */
} draw_pen;

typedef enum draw_anchor { DRAW_LEFT, DRAW_CENTRE, DRAW_RIGHT } draw_anchor;

typedef struct draw_font {
    double size;
    draw_colour colour;
    draw_anchor anchor;
    bool bold;
} draw_font;

struct draw_heat;

typedef struct draw_canvas draw_canvas;
struct draw_canvas {
    void (*box)(draw_canvas *canvas, draw_box box, draw_colour fill);
    void (*line)(draw_canvas *canvas, const draw_point *points, int count, draw_pen pen);
    void (*dot)(draw_canvas *canvas, draw_point centre, double radius, draw_colour fill);
    void (*text)(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font);
    void (*tiles)(draw_canvas *canvas, draw_box box, const struct draw_heat *heat);
    bool dark;
};

draw_colour draw_rgb(const draw_canvas *canvas, draw_colour colour);

#endif
