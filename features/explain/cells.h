/* Small questions about cells and rules. */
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

static inline int64_t explain_least(const dungeon_options *options) {
    return options->has_min_health ? options->min_health : 1;
}

/* `goal` is the one of dungeon_ends. */
static inline bool explain_is_goal(const dungeon_options *options, dungeon_cell goal, dungeon_cell cell) {
    for (int64_t i = 0; i < options->goal_count; i++)
        if (explain_same_cell(cell, options->goals[i]))
            return true;
    return explain_same_cell(cell, goal);
}

#endif
