/* The canvas that paints pixels. */
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "canvas.h"

typedef struct draw_raster {
    draw_canvas canvas;
    int width, height;
    int scale;       /* pixels for each unit of the layout */
    uint8_t *pixels; /* red, green and blue, row after row */
    uint8_t *cover;  /* how much of each pixel the line in hand covers; all 0 between lines */
} draw_raster;

/* A white picture. False if there is no memory; stop it either way. */
bool draw_start_raster(draw_raster *raster, draw_point size, int scale);
void draw_stop_raster(draw_raster *raster);

/* font.c: text as the canvas's own lines. */
void draw_stroke_text(draw_canvas *canvas, draw_point baseline, const char *utf8, draw_font font);

#endif
