/* A font of pen strokes, so that a PNG needs no font file and looks the same everywhere. */
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

#include <stdint.h>

enum { DRAW_EM = 40 }; /* capitals are 28 high, small letters 20, and tails reach down to -8 */

/* `strokes` lists points "X Y", with Y upward from the baseline, and arcs "(X Y RX RY FROM TO)" of the ellipse
 * about X,Y between two angles in degrees. The pen joins them up, and lifts at ";". */
typedef struct draw_glyph {
    uint32_t code;
    int width;
    const char *strokes;
} draw_glyph;

/* An empty box, if the font lacks the character. */
const draw_glyph *draw_glyph_for(uint32_t code);

#endif
