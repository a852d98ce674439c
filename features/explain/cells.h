/* Comparing cells. */
#ifndef EXPLAIN_CELLS_H
#define EXPLAIN_CELLS_H

#include "base/base.h"

static inline int64_t explain_distance(dungeon_cell a, dungeon_cell b) {
    return dg_abs(a.row - b.row) + dg_abs(a.col - b.col);
}

static inline bool explain_same_cell(dungeon_cell a, dungeon_cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline int64_t explain_clamp(int64_t value, int64_t least, int64_t most) {
    return dg_max(least, dg_min(value, most));
}

#endif
