/* A map laid out for searching: its cells are numbered row after row, inside a border of walls, and each has a label
 * and some marks. The level also owns all memory of a search, so that any step can simply fail. */
#ifndef DG_LEVEL_H
#define DG_LEVEL_H

#include "base/frame.h"
#include "base/route.h"
#include "solve/search/queue.h"

enum {
    DG_WALL = 1,
    DG_GOAL = 2,
    DG_USED = 4, /* a gain that the route has taken */
    DG_CLOSED_RIGHT = 8,
    DG_CLOSED_DOWN = 16,
    DG_SEEN = 32, /* by dg_explore, which keeps the direction it came in above this bit */
};

/* Directions are 0 to 3, and two apart are opposite. */
#define DG_MOVES "RDLU"

/* A run of cells. It is empty if first > last. */
typedef struct dg_span {
    uint32_t first, last;
} dg_span;

/* An array that grows. Starts zeroed. */
typedef struct dg_list {
    void *items;
    int64_t count, capacity;
} dg_list;

typedef struct dg_level {
    const dg_frame *frame;
    const dungeon_options *options;
    dungeon_error *error;
    dg_progress progress; /* its `done` counts all work, the same on every machine */
    union dg_block *blocks;

    uint32_t width, size; /* with the border */
    uint32_t steps[4];    /* to add for each direction; they wrap */
    uint32_t start;
    const dungeon_cell *goals;
    int64_t goal_count;
    int64_t most;                /* the cap, or else INT64_MAX */
    int64_t gain_count, largest; /* of gains, besides those on goals; of any cell's distance from 0 */
    dg_view cells;               /* after dg_hold_cells */

    /* A label is a need. DG_NO_WAY is a cell not to enter, and ~loss one that dg_spread has yet to reach. */
    int64_t *labels;
    uint8_t *marks;
    dg_span labelled; /* since labels were last reset */
    dg_queue *queue;

    /* Once gains are grouped into stops: each cell's stop or 0, and for each stop whether it may be entered. */
    uint32_t *stop_of;
    bool *is_open;
} dg_level;

/* Refuses what cannot fit. The labels are left reset. Whatever it returns, the level must be closed. */
dungeon_status dg_open_level(dg_level *level, const dg_frame *frame, const dungeon_options *options,
                             dungeon_error *error);
void dg_close_level(dg_level *level);

/* A label, the marks, the queue at its longest, and repeat.c's tree. */
enum { DG_CELL_BYTES = 15 };

/* Past the system's limit an allocation may well succeed, and the process be killed as it is filled. */
dungeon_status dg_check_fits(const dg_level *level, int64_t cell_bytes);

/* Makes dg_value and dg_reset_labels work. Losses alone do without, since a label starts as the loss. */
dungeon_status dg_hold_cells(dg_level *level);

/* Readies the cells of level->labelled for dg_spread again, with gains as 0. */
void dg_reset_labels(dg_level *level);

/* Readies all cells as losses of 1, so that a label becomes 2 more than the moves to a source. */
void dg_reset_to_moves(dg_level *level);

/* A zeroed block that lasts until it is dropped or the level is closed; or NULL, with the error described. */
void *dg_reserve(dg_level *level, int64_t count, size_t size);
void dg_drop(dg_level *level, void *block);

/* The first of `count` new items at the list's end; or NULL, likewise. Items may move. */
void *dg_extend(dg_level *level, dg_list *list, int64_t count, size_t size);

DG_INLINE dungeon_status dg_count_work(dg_level *level, int64_t work) {
    return dg_advance(&level->progress, work, level->error);
}

DG_INLINE uint32_t dg_index(const dg_level *level, dungeon_cell cell) {
    return (uint32_t)((cell.row + 1) * level->width + cell.col);
}

DG_INLINE dungeon_cell dg_place(const dg_level *level, uint32_t cell) {
    return (dungeon_cell){(int64_t)(cell / level->width) - 1, cell % level->width};
}

/* Not for walls. */
DG_INLINE int64_t dg_value(const dg_level *level, uint32_t cell) {
    dungeon_cell place = dg_place(level, cell);
    return dg_cell(&level->cells, place.row, place.col);
}

/* A gain on a goal comes too late to matter. */
DG_INLINE bool dg_is_gain(const dg_level *level, uint32_t cell) {
    return !(level->marks[cell] & (DG_WALL | DG_GOAL)) && dg_value(level, cell) > 0;
}

/* What a move adds to a cell's number. */
DG_INLINE uint32_t dg_step(const dg_level *level, char move) {
    dungeon_cell step = dg_after_move((dungeon_cell){0, 0}, move);
    return (uint32_t)(step.row * level->width + step.col);
}

DG_INLINE void dg_widen(dg_span *span, uint32_t cell) {
    span->first = cell < span->first ? cell : span->first;
    span->last = cell > span->last ? cell : span->last;
}

#define DG_EMPTY_SPAN ((dg_span){UINT32_MAX, 0})

/* Of numbers from 0; INT64_MAX stands for that or more. */
DG_INLINE int64_t dg_sum(int64_t a, int64_t b) {
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

/* Health after a cell, for a knight who is alive. */
DG_INLINE int64_t dg_after(const dg_level *level, int64_t health, int64_t value) {
    return value > 0 ? dg_min(dg_sum(health, value), level->most) : health + value;
}

/* The need on arriving at a cell, from the need after it; DG_NO_WAY past level->most. */
DG_INLINE int64_t dg_before(const dg_level *level, int64_t need, int64_t value) {
    bool unused = false;
    return dg_need(&(dg_rules){.cap = level->most}, need, value, &unused);
}

#endif
