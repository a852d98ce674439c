/* Small questions about cells and rules. */
#ifndef EXPLAIN_CELLS_H
#define EXPLAIN_CELLS_H

#include "base/base.h"

/* The largest map that is held whole for the sake of a remark. Toward the goal, the answer itself never holds it. */
enum { EXPLAIN_MOST_CELLS_HELD = 1 << 22 };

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

static inline bool explain_moves_freely(const dungeon_options *options) {
    return options->moves != DUNGEON_TOWARD || options->terrain;
}

/* What the quantity that must not run out is called. */
static inline const char *explain_health_name(const dungeon_options *options) {
    return options->terrain ? "charge" : "health";
}

/* NULL unless the map is a level. */
static inline const dungeon_tile *explain_tile_at(const dungeon_options *options, dungeon_cell cell) {
    const dungeon_level *level = options->level;
    return level ? &level->tiles[level->cells[cell.row * level->cols + cell.col]] : NULL;
}

/* Whether a number applies at the first entry alone. `tile` may be NULL. */
static inline bool explain_applies_once(const dungeon_options *options, const dungeon_tile *tile, int64_t value) {
    if (tile && tile->flags & (DUNGEON_TILE_ONCE | DUNGEON_TILE_REPEAT))
        return tile->flags & DUNGEON_TILE_ONCE;
    return value > 0 ? options->gains == DUNGEON_ONCE : options->losses_once;
}

static inline bool explain_has_name(const dungeon_tile *tile) {
    return tile->key || tile->door || tile->lock || tile->link || tile->to || tile->at;
}

/* Whether a tile is mere floor: it has no words, and its number is 0 or that of explain_find_floor. */
static inline bool explain_is_plain(const dungeon_tile *tile, int64_t floor) {
    return !explain_has_name(tile) && !(tile->flags & ~(unsigned)DUNGEON_TILE_REPEAT) &&
           (tile->value == 0 || tile->value == floor);
}

/* Whether a move can only have been made by stairs or a teleporter. */
static inline bool explain_is_link(const dungeon_options *options, dungeon_cell from, dungeon_cell to) {
    if (options->moves == DUNGEON_FOUR_WAYS)
        return explain_distance(from, to) > 1;
    return dg_abs(from.row - to.row) > 1 || dg_abs(from.col - to.col) > 1;
}

/* A step at a charger gives the health after charging. This is what he had on arriving, after `before` and the move. */
static inline int64_t explain_on_arrival(int64_t before, int64_t value, int64_t after) {
    return value != DUNGEON_WALL && before >= 0 && after > 0 && after - before > value ? before + value : after;
}

/* `goal` is the one of dungeon_ends. */
static inline bool explain_is_goal(const dungeon_options *options, dungeon_cell goal, dungeon_cell cell) {
    for (int64_t i = 0; i < options->goal_count; i++)
        if (explain_same_cell(cell, options->goals[i]))
            return true;
    return explain_same_cell(cell, goal);
}

#endif
