/* The two themes, each with its three scales. Orange against blue stays apart under the common kinds of colour
 * blindness, and each arm moves steadily away from the ground's lightness, so that size also shows in grey. */
#include "canvas.h"

enum { STOPS = 7, BETWEEN_STOPS = (DRAW_STEPS - 1) / (STOPS - 1) };

typedef struct theme {
    draw_colour roles[DRAW_OTHER - DRAW_GROUND + 1];
    draw_colour stops[DRAW_HEIGHTS + 1][STOPS];
    draw_colour past_the_scale[DRAW_SHADES - DRAW_STEPS];
} theme;

static const theme themes[] = {
    {{DRAW_WHITE, DRAW_BLACK, 0x59616C, 0xD5D8DD, 0x00A37A, 0x8A1F9E},
     {{0xC4500F, 0xEC9145, 0xFACE9E, 0xF7F6F3, 0xBBD9EE, 0x6FABD8, 0x2F74B8},
      {0xFBFAE0, 0xDDF0C0, 0xAEDDB4, 0x77C5B4, 0x47A6B5, 0x3183AE, 0x2F5F9E},
      {0x8DB58B, 0xA8C496, 0xC6D0A2, 0xDDD5AC, 0xE0C9A6, 0xE3D0BF, 0xF1ECE8}},
     {0x3B4048, 0xB9BCC2, 0xF1F2F4, 0xBFE8C9, 0xD9B8F0}},
    {{DRAW_BLACK, 0xEEF0F3, 0xA3ABB6, 0x3D434C, 0x3DDCB0, 0xE39BF5},
     {{0xC8621B, 0x98501F, 0x654330, 0x353A42, 0x324C66, 0x30608F, 0x3279C0},
      {0x2C3550, 0x294668, 0x255878, 0x246B80, 0x2F7E80, 0x4D9078, 0x789F68},
      {0x203A30, 0x2B4734, 0x3B5238, 0x4E5A3E, 0x625E46, 0x6E6356, 0x77706C}},
     {0x060708, 0x55595F, 0x1F2227, 0x2A6144, 0x6B4591}},
};

draw_colour draw_rgb(const draw_canvas *canvas, draw_colour colour) {
    return colour < DRAW_GROUND ? colour : themes[canvas->dark].roles[colour - DRAW_GROUND];
}

static draw_colour between(draw_colour from, draw_colour to, uint32_t part) {
    draw_colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((from >> shift & 255) * (BETWEEN_STOPS - part) + (to >> shift & 255) * part) / BETWEEN_STOPS << shift;
    return mixed;
}

static draw_colour on_scale(const draw_colour *stops, int step) {
    const int stop = step / BETWEEN_STOPS;
    return stop == STOPS - 1 ? stops[stop] : between(stops[stop], stops[stop + 1], (uint32_t)step % BETWEEN_STOPS);
}

static draw_colour lit(const draw_colour *stops, int step) {
    const int band = step / DRAW_LIGHTS % DRAW_BANDS, light = step % DRAW_LIGHTS - DRAW_LIGHTS / 2;
    const draw_colour ground = on_scale(stops, band * (DRAW_STEPS - 1) / (DRAW_BANDS - 1));
    return light < 0 ? between(ground, DRAW_BLACK, (uint32_t)(-2 * light))
                     : between(ground, DRAW_WHITE, (uint32_t)(3 * light / 2));
}

void draw_fill_palette(draw_colour *palette, draw_scale scale, bool dark) {
    const draw_colour *stops = themes[dark].stops[scale];
    for (int step = 0; step < DRAW_STEPS; step++)
        palette[step] = scale == DRAW_HEIGHTS ? lit(stops, step) : on_scale(stops, step);
    for (int shade = DRAW_STEPS; shade < DRAW_SHADES; shade++)
        palette[shade] = themes[dark].past_the_scale[shade - DRAW_STEPS];
}

draw_colour draw_ink_on(draw_colour ground) {
    uint32_t red = ground >> 16, green = ground >> 8 & 255, blue = ground & 255;
    return 21 * red * red + 72 * green * green + 7 * blue * blue > 100 * 122 * 122 ? DRAW_BLACK : DRAW_WHITE;
}
