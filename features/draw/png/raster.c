#include "raster.h"
#include "figure.h"

#include <math.h>
#include <stdlib.h>

typedef struct area {
    int left, top, right, bottom; /* the last two lie outside it */
} area;

static int pixel_at(double place, int limit) {
    return (int)fmin(fmax(round(place), 0), limit);
}

static area area_between(const draw_raster *raster, draw_point a, draw_point b, double margin) {
    return (area){pixel_at(fmin(a.x, b.x) - margin, raster->width), pixel_at(fmin(a.y, b.y) - margin, raster->height),
                  pixel_at(fmax(a.x, b.x) + margin, raster->width), pixel_at(fmax(a.y, b.y) + margin, raster->height)};
}

static draw_point scaled(const draw_raster *raster, draw_point point) {
    return (draw_point){point.x * raster->scale, point.y * raster->scale};
}

static area area_of(const draw_raster *raster, draw_box box) {
    return area_between(raster, scaled(raster, (draw_point){box.x, box.y}),
                        scaled(raster, (draw_point){box.x + box.width, box.y + box.height}), 0);
}

static void blend(draw_raster *raster, int x, int y, draw_colour colour, uint32_t cover) {
    uint8_t *pixel = raster->pixels + 3 * (y * raster->width + x);
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(((colour >> (16 - 8 * i) & 255) * cover + pixel[i] * (255 - cover)) / 255);
}

static void raster_box(draw_canvas *canvas, draw_box box, draw_colour fill) {
    draw_raster *raster = (draw_raster *)canvas;
    area within = area_of(raster, box);
    for (int y = within.top; y < within.bottom; y++)
        for (int x = within.left; x < within.right; x++)
            blend(raster, x, y, fill, 255);
}

static void raster_tiles(draw_canvas *canvas, draw_box box, const draw_heat *heat) {
    draw_raster *raster = (draw_raster *)canvas;
    area within = area_of(raster, box);
    for (int y = within.top; y < within.bottom; y++) {
        const uint8_t *shades =
            heat->shades + (y - within.top) * heat->rows / (within.bottom - within.top) * heat->cols;
        for (int x = within.left; x < within.right; x++)
            blend(raster, x, y, heat->palette[shades[(x - within.left) * heat->cols / (within.right - within.left)]],
                  255);
    }
}

/* `travelled` is the length of the line before this segment, which places the dashes. */
static void cover_segment(draw_raster *raster, draw_point from, draw_point to, draw_pen pen, double travelled) {
    double length = hypot(to.x - from.x, to.y - from.y);
    draw_point way = length > 0 ? (draw_point){(to.x - from.x) / length, (to.y - from.y) / length} : (draw_point){1, 0};
    area within = area_between(raster, from, to, pen.width / 2 + 1);
    for (int y = within.top; y < within.bottom; y++) {
        for (int x = within.left; x < within.right; x++) {
            double dx = x + 0.5 - from.x, dy = y + 0.5 - from.y;
            double along = dx * way.x + dy * way.y, aside = dx * way.y - dy * way.x;
            double beyond = fmax(0, fmax(-along, along - length));
            if (pen.dash > 0) {
                double phase = fmod(travelled + fmin(fmax(along, 0), length), 2 * pen.dash);
                beyond += fmax(0, fmin(phase - pen.dash, 2 * pen.dash - phase));
            }
            double cover = 255 * fmin(1, pen.width / 2 + 0.5 - sqrt(beyond * beyond + aside * aside));
            uint8_t *kept = &raster->cover[y * raster->width + x];
            *kept = (uint8_t)fmax(*kept, cover);
        }
    }
}

/* Segments overlap at their ends, so all are covered before any is inked. */
static void raster_line(draw_canvas *canvas, const draw_point *points, int count, draw_pen pen) {
    draw_raster *raster = (draw_raster *)canvas;
    pen.width *= raster->scale;
    pen.dash *= raster->scale;
    double travelled = 0;
    for (int i = 1; i < count; i++) {
        draw_point from = scaled(raster, points[i - 1]), to = scaled(raster, points[i]);
        cover_segment(raster, from, to, pen, travelled);
        travelled += hypot(to.x - from.x, to.y - from.y);
    }
    for (int i = 1; i < count; i++) {
        area within = area_between(raster, scaled(raster, points[i - 1]), scaled(raster, points[i]), pen.width / 2 + 1);
        for (int y = within.top; y < within.bottom; y++) {
            for (int x = within.left; x < within.right; x++) {
                blend(raster, x, y, pen.colour, raster->cover[y * raster->width + x]);
                raster->cover[y * raster->width + x] = 0;
            }
        }
    }
}

static void raster_dot(draw_canvas *canvas, draw_point centre, double radius, draw_colour fill) {
    raster_line(canvas, (draw_point[]){centre, centre}, 2, (draw_pen){fill, 2 * radius, 0});
}

bool draw_start_raster(draw_raster *raster, draw_point size, int scale) {
    *raster = (draw_raster){.canvas = {raster_box, raster_line, raster_dot, draw_stroke_text, raster_tiles},
                            .width = (int)size.x * scale,
                            .height = (int)size.y * scale,
                            .scale = scale};
    size_t count = (size_t)raster->width * (size_t)raster->height;
    raster->pixels = malloc(3 * count);
    raster->cover = calloc(count, 1);
    if (!raster->pixels || !raster->cover)
        return false;
    memset(raster->pixels, 255, 3 * count);
    return true;
}

void draw_stop_raster(draw_raster *raster) {
    free(raster->pixels);
    free(raster->cover);
}
