/* A knight on his way, with the lowest that his health has been. */
#ifndef DG_KNIGHT_H
#define DG_KNIGHT_H

#include "base/frame.h"

typedef struct dg_knight {
    const dg_frame *frame;
    int64_t row, col; /* the cell that he is about to enter */
    dg_health health, lowest;
    dungeon_cell tightest;
} dg_knight;

dg_knight dg_start_knight(const dg_frame *frame, dg_health health);

/* Applies the cell `at` on the map. */
void dg_visit(dg_knight *knight, dungeon_cell at, int64_t cell);

/* From the knight's cell, the top left of `cells`, it follows the lower need until it leaves
 * them, and writes each move at its place in `route`. `needs` is as dg_fill_table leaves it. */
void dg_walk(dg_knight *knight, const dg_view *cells, const int64_t *needs, char *route);

#endif
