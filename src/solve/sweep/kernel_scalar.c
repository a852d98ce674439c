/* The scalar twin of vector_cell.h: the same rule, in 64 bits. It takes up to four rows a column at a time,
 * so that the processor has four chains of minimum, maximum and subtraction to overlap. */
#include "solve/sweep/kernel.h"

enum { ROWS_AT_ONCE = 4 };

typedef struct limits {
    uint64_t wall_mask; /* all ones if there are walls */
    int64_t wall;
    uint64_t most;   /* the highest spare that is kept as it is */
    uint64_t beyond; /* what a higher one becomes: no way under a cap, and `most` without */
} limits;

/* The top bit of `overflow` is set if a need is too large. */
DG_INLINE uint64_t sweep_cell(uint64_t below, uint64_t right, int64_t cell, const limits *limit, bool ruled,
                              uint64_t *overflow) {
    int64_t next = (int64_t)(below < right ? below : right);
    uint64_t spare = (uint64_t)dg_max(next, cell) - (uint64_t)cell;
    if (!ruled) {
        *overflow |= spare;
        return spare;
    }
    uint64_t blocked = -((uint64_t)next >> 63) | (-(uint64_t)(cell == limit->wall) & limit->wall_mask);
    uint64_t over = -(uint64_t)(spare > limit->most);
    *overflow |= over & ~blocked;
    return (spare & ~over) | (limit->beyond & over) | blocked;
}

/* What the compiler makes a copy of the loop for. */
typedef struct variant {
    dungeon_type type;
    bool ruled, fills;
} variant;

typedef struct job {
    dg_tile tile;
    limits limit;
} job;

DG_KERNEL_PART uint64_t sweep_rows(const job *work, int64_t top, int count, variant kind) {
    const dg_tile *tile = &work->tile;
    const int64_t row_step = tile->cells.row_step;
    const int64_t col_step = tile->cells.col_step;
    const char *first = dg_address(&tile->cells, top, 0);
    uint64_t *below = (uint64_t *)tile->below;
    uint64_t overflow = 0;
    uint64_t right[ROWS_AT_ONCE];
    for (int i = 0; i < count; i++)
        right[i] = (uint64_t)tile->right[top + i] - 1;
    for (int64_t col = tile->cells.cols - 1; col >= 0; col--) {
        uint64_t spare = below[col] - 1;
#pragma GCC unroll 4
        for (int i = count - 1; i >= 0; i--) {
            int64_t cell = dg_load(first + (i * row_step + col * col_step), kind.type);
            spare = right[i] = sweep_cell(spare, right[i], cell, &work->limit, kind.ruled, &overflow);
            if (kind.fills)
                tile->needs[(top + i) * tile->needs_step + col] = (int64_t)(spare + 1);
            /* A spare of 2^63 - 1 still fits, but its need does not. That matters wherever a need is stored. */
            if (kind.fills || i == 0)
                overflow |= spare + 1;
        }
        below[col] = spare + 1;
    }
    for (int i = 0; i < count; i++) {
        tile->right[top + i] = (int64_t)(right[i] + 1);
        overflow |= right[i] + 1;
    }
    return overflow;
}

DG_INLINE uint64_t sweep(const job *work, variant kind) {
    uint64_t overflow = 0;
    int64_t rows = work->tile.cells.rows;
    for (; rows >= ROWS_AT_ONCE; rows -= ROWS_AT_ONCE)
        overflow |= sweep_rows(work, rows - ROWS_AT_ONCE, ROWS_AT_ONCE, kind);
    if (rows == 3)
        overflow |= sweep_rows(work, 0, 3, kind);
    else if (rows == 2)
        overflow |= sweep_rows(work, 0, 2, kind);
    else if (rows == 1)
        overflow |= sweep_rows(work, 0, 1, kind);
    return overflow;
}

DG_INLINE uint64_t sweep_any_type(const job *work, bool ruled, bool fills) {
    switch (work->tile.cells.type) {
    case DUNGEON_INT8:
        return sweep(work, (variant){DUNGEON_INT8, ruled, fills});
    case DUNGEON_INT16:
        return sweep(work, (variant){DUNGEON_INT16, ruled, fills});
    case DUNGEON_INT32:
        return sweep(work, (variant){DUNGEON_INT32, ruled, fills});
    default:
        return sweep(work, (variant){DUNGEON_INT64, ruled, fills});
    }
}

DG_INLINE bool run(job work, const dg_rules *rules, bool fills) {
    uint64_t most = (uint64_t)(rules->cap ? rules->cap : INT64_MAX) - 1;
    work.limit = (limits){rules->has_wall ? UINT64_MAX : 0, rules->wall, most, rules->cap ? UINT64_MAX : most};
    bool ruled = rules->has_wall || rules->cap || dg_corner_is_closed(&work.tile);
    uint64_t overflow = ruled ? sweep_any_type(&work, true, fills) : sweep_any_type(&work, false, fills);
    return rules->cap || overflow >> 63 == 0;
}

bool dg_sweep_scalar(dg_tile tile, const dg_rules *rules) {
    return tile.needs ? run((job){.tile = tile}, rules, true) : run((job){.tile = tile}, rules, false);
}
