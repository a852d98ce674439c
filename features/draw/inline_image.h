/* A heat map as an image inside an SVG, where a rectangle for each tile would come to tens of megabytes. */
#ifndef DRAW_INLINE_IMAGE_H
#define DRAW_INLINE_IMAGE_H

#include "heat.h"

/* Hands over the base64 of a PNG that has a pixel for each tile, in pieces. */
void draw_inline_image(const draw_heat *heat, void (*put)(void *context, const char *text, size_t length),
                       void *context);

#endif
