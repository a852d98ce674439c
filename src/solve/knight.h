/* A knight on his way through a frame: along the best route, or along given moves. */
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

/* The one walker. From the knight's cell, the top left of `cells`, it follows the lower need until it leaves
 * them, and writes each move at its place in `route`. `needs` is as dg_fill_table leaves it. */
void dg_walk(dg_knight *knight, const dg_view *cells, const int64_t *needs, char *route);

dungeon_status dg_replay(const dg_frame *frame, const dungeon_options *options, const char *moves, int64_t health,
                         dungeon_step_fn step, void *context, dungeon_verdict *verdict, dungeon_error *error);

#endif
