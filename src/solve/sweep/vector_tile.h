/* A tile in vector lanes.
 *
 * A cell depends on the one to its right, so a row cannot be done several cells at a time. Instead the columns
 * are cut into strips, one a lane, with lane 0 on the goal's side. In each step a lane sweeps two rows of its
 * strip, one step after its neighbour has swept the same two, so lanes exchange values once a step:
 *
 *     lane     3      2      1      0
 *     rows  |      |      |      |step 3|
 *           |      |      |step 3|step 2|
 *           |      |step 3|step 2|step 1|
 *           |step 3|step 2|step 1|step 0|
 *
 * Before its first step and after its last, a lane sweeps values that are never used, which saves masking. */

enum { WORDS = DG_CHUNK_BYTES / LANE_BYTES, CHUNKS_A_CACHE_LINE = 64 / DG_CHUNK_BYTES, PREFETCH_BYTES = 256 };
enum { HIGH_ENOUGH = 64 * 128 };

#ifdef v_store
enum { FILLS_TABLES = true };
#else
enum { FILLS_TABLES = false };
#endif

typedef struct step {
    vec lower, upper; /* the spare of the cell last swept in each row */
    vec overflow;
    const char *lower_row[LANES]; /* for each lane, the lowest address of the first chunk in its lower row */
    int64_t to_upper_row;
    int64_t steps_ahead_bytes, cells_ahead; /* how far on to prefetch, in whole steps and then along the strip */
    ptrdiff_t to_lower_line;                /* see `workspace` */
} step;

/* Afterwards, vector i has word i of every chunk. */
KERNEL_PART void transpose(vec *words) {
#pragma GCC unroll 2
    for (int round = 1; round < WORDS; round *= 2) {
        vec before[WORDS];
#pragma GCC unroll 4
        for (int i = 0; i < WORDS; i++)
            before[i] = words[i];
#pragma GCC unroll 2
        for (int i = 0; i < WORDS / 2; i++) {
            words[2 * i] = v_zip_low(before[i], before[i + WORDS / 2]);
            words[2 * i + 1] = v_zip_high(before[i], before[i + WORDS / 2]);
        }
    }
}

/* Turns whole doubles into 64-bit integers. Any other double becomes an integer that does not fit 32 bits. */
KERNEL_PART vec from_doubles(vec bits) {
    typedef double reals __attribute__((vector_size(sizeof(vec))));
    typedef uint64_t integers __attribute__((vector_size(sizeof(vec))));
    const reals given = (reals)bits, shifted = given + 0x1.8p52; /* this leaves a whole number in the low bits */
    return (vec)(((integers)shifted & (integers)(shifted - 0x1.8p52 == given)) - UINT64_C(0x4338000000000000));
}

/* Loads a chunk for each lane, and spreads its words over that lane of `words`. */
KERNEL_PART void load_chunks(const char *const *at, int64_t offset, vec *words, variant kind) {
#pragma GCC unroll 4
    for (int i = 0; i < WORDS; i++)
        words[i] = kind.doubles ? from_doubles(v_load(at, i, offset)) : v_load(at, i, offset);
    transpose(words);
}

/* The fastest loops, for narrow cells without rules, would feel the extra store that a table takes. */
KERNEL_PART bool fills_tables(variant kind) {
    return FILLS_TABLES && !kind.doubles &&
           (kind.cell_bytes >= LANE_BYTES || kind.rule == WALLED || kind.rule == CAPPED);
}

/* Sweeps one chunk of both rows, less the first `skip` cells. `line` has the spares below, and gets the upper. */
KERNEL_PART void sweep_chunk(step *now, int64_t offset, int skip, vec *line, const constants *with, variant kind) {
    const int cells = DG_CHUNK_BYTES / kind.cell_bytes;
    vec lower[WORDS], upper[WORDS];
    load_chunks(now->lower_row, offset, lower, kind);
    load_chunks(now->lower_row, offset + now->to_upper_row, upper, kind);
#pragma GCC unroll 16
    for (int i = 0; i < cells; i++) {
        if (i < skip)
            continue;
        int index = kind.mirrored ? i : cells - 1 - i;
        now->lower = sweep_cell(lower, index, line[i], now->lower, with, kind, &now->overflow);
        if (fills_tables(kind))
            line[i + now->to_lower_line] = now->lower;
        line[i] = now->upper = sweep_cell(upper, index, now->lower, now->upper, with, kind, &now->overflow);
    }
}

/* The address may lie outside the map, so it is worked out as a number. */
KERNEL_PART void prefetch(const char *at, int64_t offset) {
    __builtin_prefetch((const void *)((uintptr_t)at + (uintptr_t)offset)); /* NOLINT(performance-no-int-to-ptr) */
}

/* A cell adds at most 128 to the spare beside or below it. So if the last one is HIGH_ENOUGH, none of the cache line
 * before it, in either row, was below 0. */
KERNEL_PART void watch_height(step *now, variant kind) {
    if (kind.rule == HIGH)
        now->overflow = v_or(now->overflow, v_subtract(now->upper, v_all(HIGH_ENOUGH)));
}

KERNEL_PART void sweep_strips(step *now, int64_t strip, vec *line, const constants *with, variant kind) {
    const int64_t cells = DG_CHUNK_BYTES / kind.cell_bytes;
    const int64_t toward_start = kind.mirrored ? kind.cell_bytes : -kind.cell_bytes;
    int64_t done = 0;
    while (done + cells <= strip) {
        /* The processor's own prefetcher loses so many short streams. Near the end, fetch the next step's start. */
        int64_t ahead = done + now->cells_ahead;
        int64_t offset =
            now->steps_ahead_bytes +
            (ahead < strip ? ahead * toward_start : (ahead - strip) * toward_start + 2 * now->to_upper_row);
#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++) {
            prefetch(now->lower_row[i], offset);
            prefetch(now->lower_row[i], offset + now->to_upper_row);
        }
        const int64_t last = dg_min(done + (CHUNKS_A_CACHE_LINE - 1) * cells, strip - cells);
#pragma GCC unroll 1
        for (; done <= last; done += cells)
            sweep_chunk(now, done * toward_start, 0, line + done, with, kind);
        watch_height(now, kind);
    }
    /* The last chunk overlaps the one before, so that no load leaves the strip. */
    if (done < strip)
        sweep_chunk(now, (strip - cells) * toward_start, (int)(done + cells - strip), line + strip - cells, with, kind);
    watch_height(now, kind);
}

typedef lane __attribute__((may_alias)) lane_of_vec;

/* The edges of a tile as spares, which the kernel works on in place, and the row that the lanes have reached. */
typedef struct workspace {
    vec *line; /* runs from the goal's side of each strip */
    lane *row, *col;
    lane highest; /* a spare above it means no way */
    /* A table also takes the spares of each step's lower row. Otherwise this is `line`, where the upper row overwrites
     * them at once: that idle store saves a second copy of every loop. */
    vec *lower_line;
    int64_t *unused_needs; /* for lanes that have not started, or have finished */
} workspace;

#ifdef v_store
/* Puts a line of spares in the table. Lane 0 has `row` of the tile, and each next lane is two rows lower. */
TARGET static void store_needs(const dg_tile *tile, const workspace *space, const vec *line, int64_t row) {
    const int64_t strip = tile->cells.cols / LANES;
    const vec highest = v_all(space->highest);
    int64_t *at[LANES];
    for (int i = 0; i < LANES; i++, row += 2)
        at[i] = row >= 0 && row < tile->cells.rows ? tile->needs + row * tile->needs_step + (LANES - 1 - i) * strip
                                                   : space->unused_needs;
    for (int64_t done = 0; done < strip; done += WORDS) {
        const int64_t col = dg_min(done, strip - WORDS);
        vec needs[WORDS];
#pragma GCC unroll 4
        for (int i = 0; i < WORDS; i++) {
            const vec spare = line[strip - 1 - col - i];
            needs[i] = v_and(v_add(spare, v_all(1)), v_equal(v_min_unsigned(spare, highest), spare));
        }
        transpose(needs);
#pragma GCC unroll 4
        for (int i = 0; i < WORDS; i++)
            v_store(at, i, col, needs[i]);
    }
}
#endif

KERNEL_PART void load_lane(workspace space, int64_t index, int64_t strip) {
    const lane *last = space.row + (LANES - index) * strip - 1;
    for (int64_t i = 0; i < strip; i++)
        ((lane_of_vec *)space.line)[i * LANES + index] = last[-i];
}

KERNEL_PART void save_lane(workspace space, int64_t index, int64_t strip) {
    lane *last = space.row + (LANES - index) * strip - 1;
    for (int64_t i = 0; i < strip; i++)
        last[-i] = ((const lane_of_vec *)space.line)[i * LANES + index];
}

KERNEL_PART bool sweep(const dg_tile *tile, const constants with, const workspace *given, variant kind) {
    const dg_view cells = tile->cells;
    const workspace space = *given;
    /* These would be the longest loops to compile, and it takes 16 million moves to need them. */
    if (kind.cell_bytes == 1 && LANE_BYTES == 8)
        return false;
    const int64_t strip = cells.cols / LANES;
    const int64_t pairs = cells.rows / 2;
    const int64_t chunk_start = kind.mirrored ? 0 : 1 - DG_CHUNK_BYTES / kind.cell_bytes;
    step now = {.to_upper_row = -cells.row_step, .to_lower_line = space.lower_line - space.line};
    now.steps_ahead_bytes = PREFETCH_BYTES / kind.cell_bytes / strip * 2 * now.to_upper_row;
    now.cells_ahead = PREFETCH_BYTES / kind.cell_bytes % strip;
    for (int i = 0; i < LANES; i++)
        now.lower_row[i] = dg_address(&cells, cells.rows - 1, cells.cols - 1 - i * strip + chunk_start);
    vec active = v_all(0);
    memset(space.line, 0, (size_t)strip * sizeof *space.line);

    for (int64_t count = 0; count < pairs + LANES - 1; count++) {
        if (count < LANES)
            load_lane(space, count, strip);
        int64_t entering = cells.rows - 1 - 2 * dg_min(count, pairs - 1);
        active = v_push(active, count < pairs ? -1 : 0);
        now.lower = v_push(now.lower, space.col[entering]);
        now.upper = v_push(now.upper, space.col[entering - 1]);
        now.overflow = v_all(0);
        sweep_strips(&now, strip, space.line, &with, kind);
        if (v_any_top_bit(v_and(now.overflow, active)))
            return false;
#ifdef v_store
        if (fills_tables(kind) && tile->needs) {
            store_needs(tile, given, space.lower_line, cells.rows - 1 - 2 * count);
            store_needs(tile, given, space.line, cells.rows - 2 - 2 * count);
        }
#endif

#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++)
            if ((uint64_t)(count - i) < (uint64_t)(pairs - 1))
                now.lower_row[i] -= 2 * cells.row_step;
        int64_t leaving = cells.rows - 1 - 2 * (count - (LANES - 1));
        if (leaving < cells.rows) {
            space.col[leaving] = v_last(now.lower);
            space.col[leaving - 1] = v_last(now.upper);
        }
        if (count >= pairs - 1)
            save_lane(space, count - (pairs - 1), strip);
    }
    return true;
}

typedef bool sweeper(const dg_tile *tile, const constants *with, const workspace *space);

#define SWEEPER(name, ...)                                                                                             \
    TARGET static bool name(const dg_tile *tile, const constants *with, const workspace *space) {                      \
        return sweep(tile, *with, space, (variant){__VA_ARGS__});                                                      \
    }
#define BOTH_WAYS(name, ...)                                                                                           \
    SWEEPER(name, .mirrored = false, __VA_ARGS__) SWEEPER(name##_mirrored, .mirrored = true, __VA_ARGS__)
#define SWEEPERS(name, bytes)                                                                                          \
    BOTH_WAYS(name##_free, .cell_bytes = (bytes), .rule = FREE)                                                        \
    BOTH_WAYS(name##_walled, .cell_bytes = (bytes), .rule = WALLED)                                                    \
    BOTH_WAYS(name##_capped, .cell_bytes = (bytes), .rule = CAPPED)                                                    \
    static sweeper *const name[3][2] = {{name##_free, name##_free_mirrored},                                           \
                                        {name##_walled, name##_walled_mirrored},                                       \
                                        {name##_capped, name##_capped_mirrored}};

SWEEPERS(sweep_int8, 1)
SWEEPERS(sweep_int16, 2)
SWEEPERS(sweep_int32, 4)
SWEEPERS(sweep_int64, 8)
BOTH_WAYS(sweep_high, .cell_bytes = 1, .rule = HIGH)
BOTH_WAYS(sweep_doubles, .cell_bytes = 8, .rule = FREE, .doubles = true)

/* A need that has overflowed may be negative. It counts as the highest of all. */
KERNEL_PART int64_t highest_of(const int64_t *needs, int64_t count) {
    int64_t highest = DG_NO_WAY;
    for (int64_t i = 0; i < count; i++)
        highest = dg_max(highest, needs[i] < 0 ? INT64_MAX : needs[i]);
    return highest;
}

KERNEL_PART bool all_are_high(const int64_t *needs, int64_t count) {
    int64_t low = 0;
    for (int64_t i = 0; i < count; i++)
        low |= (needs[i] - 2 * HIGH_ENOUGH) & -needs[i]; /* negative unless it is high or no way */
    return low >= 0;
}

KERNEL_PART void shorten(const int64_t *needs, lane *spares, int64_t count, lane no_way) {
    for (int64_t i = 0; i < count; i++) {
        lane spare = (lane)(needs[i] - 1);
        spares[i] = spare < 0 ? no_way : spare;
    }
}

KERNEL_PART bool try_sweeper(sweeper *sweep_cells, const dg_tile *tile, const constants *with, void *scratch,
                             lane highest) {
    const dg_view *cells = &tile->cells;
    workspace space = {.line = (vec *)((char *)scratch + (-(uintptr_t)scratch & 63)), .highest = highest};
    const int64_t strip = cells->cols / LANES;
    space.lower_line = space.line + (tile->needs ? strip : 0);
    space.unused_needs = (int64_t *)(space.lower_line + strip);
    space.row = (lane *)(space.unused_needs + (tile->needs ? strip : 0));
    space.col = space.row + cells->cols;
    shorten(tile->below, space.row, cells->cols, v_last(with->no_way));
    shorten(tile->right, space.col, cells->rows, v_last(with->no_way));
    if (!sweep_cells(tile, with, &space) || !can_widen(space.row, cells->cols + cells->rows))
        return false;
    widen(space.row, tile->below, cells->cols, highest);
    widen(space.col, tile->right, cells->rows, highest);
    return true;
}

TARGET static bool sweep_tile(dg_tile tile, const dg_rules *rules, void *scratch) {
    const dg_view *cells = &tile.cells;
    const int64_t edge = dg_max(highest_of(tile.below, cells->cols), highest_of(tile.right, cells->rows));
    /* A table is stored a whole vector's chunk at a time. */
    if (tile.needs && (!FILLS_TABLES || cells->cols < LANES * WORDS))
        return false;
    /* Narrow cells move a spare by at most `drift`, whether it is a real one or stands for no way. */
    const bool narrow = (int)cells->type < LANE_BYTES, mirrored = cells->col_step < 0;
    const int64_t drift = narrow ? (cells->rows + cells->cols) << (8 * cells->type - 1) : 0;
    if (edge >= LANE_MAX - drift)
        return false;
    const lane highest = narrow ? (lane)(edge + drift) : LANE_MAX;
    rule kind = rule_of(rules, highest);
    if (kind == FREE && dg_corner_is_closed(&tile)) {
        if (!narrow)
            return false;
        kind = WALLED;
    }
    if (kind == FREE && narrow && tile.needs)
        kind = WALLED;
    if (narrow && kind != FREE && highest >= LANE_MAX - 2 * drift)
        return false;
    const constants with = make_constants(rules, (lane)(!narrow ? -1 : kind == FREE ? LANE_MAX : LANE_MAX - drift));

    if (tile.doubles)
        return LANE_BYTES == 4 && kind == FREE &&
               try_sweeper(mirrored ? sweep_doubles_mirrored : sweep_doubles, &tile, &with, scratch, highest);
    /* Only int8 is bound by arithmetic rather than by memory. */
    if (cells->type == DUNGEON_INT8 && kind == FREE && all_are_high(tile.below, cells->cols) &&
        all_are_high(tile.right, cells->rows) &&
        try_sweeper(mirrored ? sweep_high_mirrored : sweep_high, &tile, &with, scratch, highest))
        return true;
    static sweeper *const(*const by_type[])[2] = {[1] = sweep_int8, sweep_int16, [4] = sweep_int32, [8] = sweep_int64};
    return try_sweeper(by_type[cells->type][kind][mirrored], &tile, &with, scratch, highest);
}
