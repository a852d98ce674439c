/* The two scales. Orange against blue stays apart under the common kinds of colour blindness, and each arm
 * darkens steadily, so that size also shows in grey. */
#include "canvas.h"

enum { STOPS = 7, BETWEEN_STOPS = (DRAW_STEPS - 1) / (STOPS - 1) };

static const draw_colour cell_stops[STOPS] = {0xC4500F, 0xEC9145, 0xFACE9E, 0xF7F6F3, 0xBBD9EE, 0x6FABD8, 0x2F74B8};
static const draw_colour need_stops[STOPS] = {0xFBFAE0, 0xDDF0C0, 0xAEDDB4, 0x77C5B4, 0x47A6B5, 0x3183AE, 0x2F5F9E};

static draw_colour between(draw_colour from, draw_colour to, uint32_t part) {
    draw_colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((from >> shift & 255) * (BETWEEN_STOPS - part) + (to >> shift & 255) * part) / BETWEEN_STOPS << shift;
    return mixed;
}

void draw_fill_palette(draw_colour *palette, bool of_needs) {
    const draw_colour *stops = of_needs ? need_stops : cell_stops;
    for (int step = 0; step < DRAW_STEPS - 1; step++)
        palette[step] =
            between(stops[step / BETWEEN_STOPS], stops[step / BETWEEN_STOPS + 1], (uint32_t)step % BETWEEN_STOPS);
    palette[DRAW_STEPS - 1] = stops[STOPS - 1];
    palette[DRAW_WALL] = 0x3B4048;
    palette[DRAW_NO_WAY] = 0xB9BCC2;
    palette[DRAW_OUTSIDE] = 0xF1F2F4;
}

draw_colour draw_ink_on(draw_colour ground) {
    uint32_t red = ground >> 16, green = ground >> 8 & 255, blue = ground & 255;
    return 21 * red * red + 72 * green * green + 7 * blue * blue > 100 * 122 * 122 ? DRAW_INK : DRAW_WHITE;
}
