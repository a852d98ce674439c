/* The part of a map between start and goal, turned so that the start is its top left and the goal its bottom
 * right. Every method works in a frame, so none has to know of corners. */
#ifndef DG_FRAME_H
#define DG_FRAME_H

#include "base/rules.h"
#include "base/source.h"

/* For printf, of a row and a column. */
#define DG_CELL "%" PRId64 ",%" PRId64

/* In moves. */
DG_INLINE int64_t dg_distance(dungeon_cell a, dungeon_cell b) {
    return dg_abs(a.row - b.row) + dg_abs(a.col - b.col);
}

typedef struct dg_frame {
    const dungeon_map *map;
    dg_rules rules;
    dungeon_cell start, goal; /* on the map */
    bool upward, leftward;    /* the way from start to goal, on the map */
    bool transposed;          /* the frame's rows are the map's columns */
    int64_t rows, cols;
} dg_frame;

/* For options that dg_take_options has passed, and dg_check_rules. */
dg_rules dg_make_rules(const dungeon_map *map, const dungeon_options *options);
dungeon_status dg_check_rules(const dungeon_options *options, dungeon_error *error);

/* With `full_start`, makes `health` the cap, and refuses NONE. */
dungeon_status dg_cap_at_start(const dungeon_options *options, int64_t health, dg_rules *rules, dungeon_error *error);

/* Checks the map, the rules and the ends. Of several goals, the frame has the first. */
dungeon_status dg_make_frame(const dungeon_map *map, const dungeon_options *options, dg_frame *frame,
                             dungeon_error *error);
void dg_transpose_frame(dg_frame *frame);

/* Whether cells side by side in a row of the frame lie closer together than those in a column. */
bool dg_rows_are_lines(const dg_frame *frame);

dungeon_cell dg_on_map(const dg_frame *frame, int64_t row, int64_t col);

/* The letter for a move to the next row of the frame, or else to the next column. */
char dg_move_letter(const dg_frame *frame, bool next_row);

dungeon_status dg_fetch_frame(const dg_frame *frame, dg_window *window, dg_rect area, dg_view *cells,
                              dungeon_error *error);

#endif
