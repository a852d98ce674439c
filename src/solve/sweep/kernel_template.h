/* The vector kernel, included once for each instruction set. That file defines `vec`, LANES, KERNEL, TARGET and
 * the v_ functions.
 *
 * A cell depends on the one to its right, so a row cannot be done several cells at a time. Instead the columns
 * are cut into strips, one a lane, with lane 0 on the goal's side. In each step a lane sweeps two rows of its
 * strip, one step after its neighbour has swept the same two, so lanes exchange values once a step:
 *
 *     lane     3     2     1     0
 *     rows  |     |     |     |step3|
 *           |     |     |step3|step2|
 *           |     |step3|step2|step1|
 *           |step3|step2|step1|step0|
 *
 * Before its first step and after its last, a lane sweeps values that are never used, which saves masking. */

#define KERNEL_PART TARGET DG_INLINE

enum { CHUNKS_A_CACHE_LINE = 64 / DG_CHUNK_BYTES, PREFETCH_BYTES = 256 };

typedef struct constants {
    vec wall_low, wall_high, most;
} constants;

/* Under walls or a cap, any spare with its top bit set means no way. */
typedef enum rule {
    FREE,   /* every cell has a way on */
    WALLED, /* no cap that 32 bits could reach */
    CAPPED, /* with or without walls; what overflows is past the cap, so nothing has to be watched */
} rule;

/* What the compiler makes a copy of the loop for. */
typedef struct variant {
    dungeon_type type;
    rule rule;
    bool mirrored; /* columns run toward lower addresses */
} variant;

/* A row on its way through the strips. */
typedef struct chain {
    vec words[4]; /* a chunk of each strip: word i of every lane's chunk */
    vec right;    /* the spare of the cell last swept */
} chain;

/* Sweeps cell `index` of the chunk. The top bit of a lane of `overflow` is set if that lane needs 64 bits. */
KERNEL_PART vec sweep_cell(chain *row, int index, vec below, const constants *with, variant kind, vec *overflow) {
    vec cell;
    if (kind.type == DUNGEON_INT8)
        cell = v_shift_down(v_shift_up(row->words[index / 4], 24 - 8 * (index % 4)), 24);
    else if (kind.type == DUNGEON_INT16)
        cell = v_shift_down(v_shift_up(row->words[index / 2], 16 - 16 * (index % 2)), 16);
    else
        cell = row->words[kind.type == DUNGEON_INT32 ? index : 2 * index];

    vec next = v_min_unsigned(below, row->right);
    vec spare = v_subtract(v_max(next, cell), cell);
    vec is_wall = v_equal(cell, with->wall_low);
    if (kind.type == DUNGEON_INT64) {
        vec high = row->words[2 * index + 1];
        vec is_narrow = v_equal(high, v_shift_down(cell, 31));
        is_wall = v_and(is_wall, v_equal(high, with->wall_high));
        *overflow = v_or(*overflow, v_and_not(v_all(-1), kind.rule == FREE ? is_narrow : v_or(is_narrow, is_wall)));
    }
    vec blocked = v_or(next, is_wall);
    /* For narrower cells, overflow was ruled out beforehand. */
    if (kind.type >= DUNGEON_INT32 && kind.rule != CAPPED)
        *overflow = v_or(*overflow, kind.rule == FREE ? spare : v_and_not(spare, blocked));
    if (kind.rule == CAPPED) {
        /* Testing `next` against what this cell allows, rather than `spare` against the cap, shortens the chain. */
        vec allowed = v_or(v_add(with->most, v_min(cell, v_all(0))), is_wall);
        blocked = v_or(next, v_subtract(allowed, next));
    }
    return row->right = kind.rule == FREE ? spare : v_close_if_negative(spare, blocked);
}

typedef struct step {
    const char *lower_row[LANES]; /* for each lane, the lowest address of the first chunk in its lower row */
    int64_t to_upper_row;
    int64_t steps_ahead_bytes, cells_ahead; /* how far on to prefetch, in whole steps and then along the strip */
    chain lower, upper;
    vec overflow;
} step;

/* Loads a chunk for each lane, and transposes them. */
KERNEL_PART void load_chunks(const char *const *at, int64_t offset, vec *words) {
    vec a = v_load(at, 0, offset), b = v_load(at, 1, offset), c = v_load(at, 2, offset), d = v_load(at, 3, offset);
    words[0] = v_zip_low(v_zip_low(a, c), v_zip_low(b, d));
    words[1] = v_zip_high(v_zip_low(a, c), v_zip_low(b, d));
    words[2] = v_zip_low(v_zip_high(a, c), v_zip_high(b, d));
    words[3] = v_zip_high(v_zip_high(a, c), v_zip_high(b, d));
}

/* Sweeps one chunk of both rows, less the first `skip` cells. `line` has the spares below, and gets the upper. */
KERNEL_PART void sweep_chunk(step *now, int64_t offset, int skip, vec *line, const constants *with, variant kind) {
    const int cells = DG_CHUNK_BYTES / (int)kind.type;
    load_chunks(now->lower_row, offset, now->lower.words);
    load_chunks(now->lower_row, offset + now->to_upper_row, now->upper.words);
#pragma GCC unroll 16
    for (int i = 0; i < cells; i++) {
        if (i < skip)
            continue;
        int index = kind.mirrored ? i : cells - 1 - i;
        vec lower = sweep_cell(&now->lower, index, line[i], with, kind, &now->overflow);
        line[i] = sweep_cell(&now->upper, index, lower, with, kind, &now->overflow);
    }
}

/* The address may lie outside the map, so it is worked out as a number. */
KERNEL_PART void prefetch(const char *at, int64_t offset) {
    __builtin_prefetch((const void *)((uintptr_t)at + (uintptr_t)offset)); /* NOLINT(performance-no-int-to-ptr) */
}

KERNEL_PART void sweep_strips(step *now, int64_t strip, vec *line, const constants *with, variant kind) {
    const int64_t cells = DG_CHUNK_BYTES / (int64_t)kind.type;
    const int64_t toward_start = kind.mirrored ? (int64_t)kind.type : -(int64_t)kind.type;
    int64_t done = 0;
    for (; done + CHUNKS_A_CACHE_LINE * cells <= strip; done += CHUNKS_A_CACHE_LINE * cells) {
        /* The processor's own prefetcher loses so many short streams. Near the end, fetch the next step's start. */
        int64_t ahead = done + now->cells_ahead;
        int64_t offset =
            now->steps_ahead_bytes +
            (ahead < strip ? ahead * toward_start : (ahead - strip) * toward_start + 2 * now->to_upper_row);
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++) {
            prefetch(now->lower_row[lane], offset);
            prefetch(now->lower_row[lane], offset + now->to_upper_row);
        }
#pragma GCC unroll 1
        for (int64_t at = done; at < done + CHUNKS_A_CACHE_LINE * cells; at += cells)
            sweep_chunk(now, at * toward_start, 0, line + at, with, kind);
    }
    for (; done + cells <= strip; done += cells)
        sweep_chunk(now, done * toward_start, 0, line + done, with, kind);
    /* The last chunk overlaps the one before, so that no load leaves the strip. */
    if (done < strip)
        sweep_chunk(now, (strip - cells) * toward_start, (int)(done + cells - strip), line + strip - cells, with, kind);
}

typedef int32_t __attribute__((may_alias)) lane_value;

/* Moves one lane's part of an edge into or out of the line, where it runs from the goal's side. */
KERNEL_PART void load_lane(vec *line, int lane, const int64_t *last, int64_t strip) {
    for (int64_t i = 0; i < strip; i++)
        ((lane_value *)line)[i * LANES + lane] = (int32_t)(last[-i] - 1);
}

KERNEL_PART void save_lane(const vec *line, int lane, int32_t *last, int64_t strip) {
    for (int64_t i = 0; i < strip; i++)
        last[-i] = ((const lane_value *)line)[i * LANES + lane];
}

/* Leaves the spares of the top row and the left column in `top` and `left`. */
KERNEL_PART bool sweep(const dg_tile *tile, const constants *with, vec *line, int32_t *top, int32_t *left,
                       variant kind) {
    const dg_view cells = tile->cells;
    const int64_t strip = cells.cols / LANES;
    const int64_t pairs = cells.rows / 2;
    const int64_t chunk_start = kind.mirrored ? 0 : 1 - DG_CHUNK_BYTES / (int64_t)kind.type;
    step now = {.to_upper_row = -cells.row_step, .lower.right = v_all(0), .upper.right = v_all(0)};
    now.steps_ahead_bytes = PREFETCH_BYTES / (int64_t)kind.type / strip * 2 * now.to_upper_row;
    now.cells_ahead = PREFETCH_BYTES / (int64_t)kind.type % strip;
    for (int lane = 0; lane < LANES; lane++)
        now.lower_row[lane] = dg_address(&cells, cells.rows - 1, cells.cols - 1 - lane * strip + chunk_start);
    vec active = v_all(0);
    vec overflow = v_all(0);
    memset(line, 0, (size_t)strip * sizeof *line);

    for (int64_t count = 0; count < pairs + LANES - 1; count++) {
        if (count < LANES)
            load_lane(line, (int)count, tile->below + cells.cols - 1 - count * strip, strip);
        int64_t entering = cells.rows - 1 - 2 * dg_min(count, pairs - 1);
        active = v_push(active, count < pairs ? -1 : 0);
        now.lower.right = v_push(now.lower.right, (int32_t)(tile->right[entering] - 1));
        now.upper.right = v_push(now.upper.right, (int32_t)(tile->right[entering - 1] - 1));
        now.overflow = v_all(0);
        sweep_strips(&now, strip, line, with, kind);
        overflow = v_or(overflow, v_and(now.overflow, active));
        if (v_any_top_bit(overflow))
            return false;

#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++)
            if ((uint64_t)(count - lane) < (uint64_t)(pairs - 1))
                now.lower_row[lane] -= 2 * cells.row_step;
        int64_t leaving = cells.rows - 1 - 2 * (count - (LANES - 1));
        if (leaving < cells.rows) {
            left[leaving] = v_last(now.lower.right);
            left[leaving - 1] = v_last(now.upper.right);
        }
        int64_t finished = count - (pairs - 1);
        if (finished >= 0)
            save_lane(line, (int)finished, top + cells.cols - 1 - finished * strip, strip);
    }
    return true;
}

typedef bool sweeper(const dg_tile *tile, const constants *with, vec *line, int32_t *top, int32_t *left);

#define SWEEPER(name, type, rule, mirrored)                                                                            \
    TARGET static bool name(const dg_tile *tile, const constants *with, vec *line, int32_t *top, int32_t *left) {      \
        const constants own = *with;                                                                                   \
        return sweep(tile, &own, line, top, left, (variant){type, rule, mirrored});                                    \
    }
#define BOTH_WAYS(name, type, rule) SWEEPER(name, type, rule, false) SWEEPER(name##_mirrored, type, rule, true)
#define SWEEPERS(name, type)                                                                                           \
    BOTH_WAYS(name##_free, type, FREE)                                                                                 \
    BOTH_WAYS(name##_walled, type, WALLED)                                                                             \
    BOTH_WAYS(name##_capped, type, CAPPED)                                                                             \
    static sweeper *const name[3][2] = {{name##_free, name##_free_mirrored},                                           \
                                        {name##_walled, name##_walled_mirrored},                                       \
                                        {name##_capped, name##_capped_mirrored}};

SWEEPERS(sweep_int8, DUNGEON_INT8)
SWEEPERS(sweep_int16, DUNGEON_INT16)
SWEEPERS(sweep_int32, DUNGEON_INT32)
SWEEPERS(sweep_int64, DUNGEON_INT64)

KERNEL_PART bool edge_fits(const int64_t *needs, int64_t count, int64_t most) {
    int64_t signs = 0;
    for (int64_t i = 0; i < count; i++)
        signs |= needs[i] | (int64_t)((uint64_t)most - (uint64_t)needs[i]);
    return signs >= 0;
}

KERNEL_PART void widen(const int32_t *spares, int64_t *needs, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        needs[i] = (uint32_t)(spares[i] < 0 ? -1 : spares[i]) + 1;
}

TARGET static bool sweep_tile(dg_tile tile, const dg_rules *rules, void *scratch) {
    const dg_view *cells = &tile.cells;
    /* Narrow cells can only add so much, so one look at the edges saves watching every need. */
    int64_t most = INT32_MAX - (cells->type < DUNGEON_INT32 ? (cells->rows + cells->cols) << (8 * cells->type - 1) : 0);
    if (!edge_fits(tile.below, cells->cols, most) || !edge_fits(tile.right, cells->rows, most))
        return false;
    rule kind = rules->cap && rules->cap <= INT32_MAX + INT64_C(1) ? CAPPED : rules->has_wall ? WALLED : FREE;
    if (kind == FREE && tile.below[cells->cols - 1] == DG_NO_WAY && tile.right[cells->rows - 1] == DG_NO_WAY)
        return false;
    /* Without walls, a cell that is past any cap can stand in for one. */
    const uint64_t wall = (uint64_t)(rules->has_wall ? rules->wall : INT32_MIN);
    const constants with = {v_all((int32_t)(uint32_t)wall), v_all((int32_t)(uint32_t)(wall >> 32)),
                            v_all((int32_t)(rules->cap - 1))};
    vec *line = (vec *)((char *)scratch + (-(uintptr_t)scratch & 63));
    int32_t *top = (int32_t *)(line + cells->cols / LANES);
    int32_t *left = top + cells->cols;
    static sweeper *const(*const by_type[])[2] = {[1] = sweep_int8, sweep_int16, [4] = sweep_int32, [8] = sweep_int64};
    if (!by_type[cells->type][kind][cells->col_step < 0](&tile, &with, line, top, left))
        return false;
    widen(top, tile.below, cells->cols);
    widen(left, tile.right, cells->rows);
    return true;
}

const dg_kernel KERNEL = {LANES, sweep_tile};
