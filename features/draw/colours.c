/* The two scales. Orange against blue stays apart under the common kinds of colour blindness, and each arm
 * darkens steadily, so that size also shows in grey. */
#include "figure.h"

enum { STOPS = 7, BETWEEN_STOPS = (DRAW_STEPS - 1) / (STOPS - 1), MIDDLE = DRAW_STEPS / 2 };

static const draw_colour cell_stops[STOPS] = {0xC4500F, 0xEC9145, 0xFACE9E, 0xF7F6F3, 0xBBD9EE, 0x6FABD8, 0x2F74B8};
static const draw_colour need_stops[STOPS] = {0xFBFAE0, 0xDDF0C0, 0xAEDDB4, 0x77C5B4, 0x47A6B5, 0x3183AE, 0x2F5F9E};

static draw_colour between(draw_colour from, draw_colour to, uint32_t part) {
    draw_colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((from >> shift & 255) * (BETWEEN_STOPS - part) + (to >> shift & 255) * part) / BETWEEN_STOPS << shift;
    return mixed;
}

void draw_fill_palette(draw_heat *heat) {
    const draw_colour *stops = heat->of_needs ? need_stops : cell_stops;
    for (int step = 0; step < DRAW_STEPS - 1; step++)
        heat->palette[step] =
            between(stops[step / BETWEEN_STOPS], stops[step / BETWEEN_STOPS + 1], (uint32_t)step % BETWEEN_STOPS);
    heat->palette[DRAW_STEPS - 1] = stops[STOPS - 1];
    heat->palette[DRAW_WALL] = 0x3B4048;
    heat->palette[DRAW_NO_WAY] = 0xB9BCC2;
    heat->palette[DRAW_OUTSIDE] = 0xF1F2F4;
}

static int steps_along(double part, double whole, int steps) {
    return whole > 0 ? (int)((part * steps + whole / 2) / whole) : 0;
}

/* Means of many cells lie close together, and would all take one colour on an arm that reached back to 0. */
double draw_palest(const draw_heat *heat) {
    if (!draw_is_reduced(heat) || heat->least == heat->most)
        return 0;
    return heat->least > 0 ? heat->least : heat->most < 0 ? heat->most : 0;
}

/* Losses and gains each have a whole arm, so that one great potion does not bleach every demon. */
uint8_t draw_shade_of(const draw_heat *heat, double value) {
    if (heat->of_needs)
        return (uint8_t)steps_along(value - heat->least, heat->most - heat->least, DRAW_STEPS - 1);
    double palest = draw_palest(heat);
    return (uint8_t)(value < palest ? MIDDLE - steps_along(palest - value, palest - heat->least, MIDDLE)
                                    : MIDDLE + steps_along(value - palest, heat->most - palest, MIDDLE));
}

draw_colour draw_ink_on(draw_colour ground) {
    uint32_t red = ground >> 16, green = ground >> 8 & 255, blue = ground & 255;
    return 21 * red * red + 72 * green * green + 7 * blue * blue > 100 * 122 * 122 ? DRAW_INK : DRAW_WHITE;
}
