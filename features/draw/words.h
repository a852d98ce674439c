/* Text for pictures. Nothing here depends on the locale. */
#ifndef DRAW_WORDS_H
#define DRAW_WORDS_H

#include <stddef.h>
#include <stdint.h>

#define DRAW_MINUS "\xE2\x88\x92"
#define DRAW_TIMES "\xC3\x97"
#define DRAW_DOT "\xC2\xB7"
#define DRAW_ELLIPSIS "\xE2\x80\xA6"

#define DRAW_FONTS "Helvetica, Arial, sans-serif"

typedef struct draw_word {
    char text[48];
} draw_word;

draw_word draw_number(int64_t number);

/* To a tenth, or to three digits and a power of ten if it is large. */
draw_word draw_mean(double mean);

/* A number of the map, of which `unit` make 1. */
draw_word draw_scaled(int64_t number, int64_t unit);

/* About what the widest common sans-serif font takes. */
double draw_text_width(const char *text, double size);

/* A level's own text, as draw_shorten cleans it. */
draw_word draw_symbol(const char *symbol);

/* Copies as much of both ends of `text` as fits the width and the capacity. What is no UTF-8, or cannot
 * stand in XML or on one line, becomes U+FFFD. */
void draw_shorten(const char *text, double size, double width, char *shortened, size_t capacity);

#endif
