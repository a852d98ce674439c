/* The rule for one cell, in every lane of a vector. It and the other vector_*.h are included once for each
 * instruction set and size of lane, by a file that defines `vec`, `lane`, TARGET, KERNEL, WIDER and the v_ operations.
 *
 * Cells at least as wide as a lane can overflow it at any time, so every spare is watched, and one with its top bit set
 * means no way. Narrower cells can move a spare only so far within a tile. For them one look at the edges rules
 * overflow out, and no way is just a spare too high for any potion to bring it back among the real ones. */

#define KERNEL_PART TARGET DG_KERNEL_PART
#define LANE_MAX ((lane)(INT64_MAX >> (64 - 8 * sizeof(lane))))

enum { LANE_BYTES = sizeof(lane), LANES = sizeof(vec) / LANE_BYTES };

typedef enum rule {
    FREE,   /* every cell has a way on */
    WALLED, /* no cap within reach */
    CAPPED, /* with or without walls; what overflows is past the cap, so nothing has to be watched */
    HIGH,   /* FREE, with every need so far above 1 that the maximum can be left out */
} rule;

/* What the compiler makes a copy of a loop for. */
typedef struct variant {
    int cell_bytes;
    rule rule;
    bool mirrored; /* columns run toward lower addresses */
    bool doubles;  /* cells are doubles rather than integers */
} variant;

typedef struct constants {
    vec wall_low, wall_high; /* the high half only for cells twice as wide as a lane */
    vec most;                /* the spare at the cap */
    vec no_way;
} constants;

KERNEL_PART constants make_constants(const dg_rules *rules, lane no_way) {
    /* Without walls, a cell that is past any cap, or that no narrow cell can be, stands in for one. */
    const int64_t wall = rules->has_wall ? rules->wall : -(int64_t)LANE_MAX - 1;
    return (constants){v_all((lane)wall), v_all((lane)(wall >> 32)), v_all((lane)(rules->cap - 1)), v_all(no_way)};
}

KERNEL_PART vec narrow_cell(vec cell, vec below, vec right, const constants *with, rule kind) {
    vec next = v_min(below, right);
    vec spare = v_subtract(next, cell);
    if (kind == HIGH || kind == FREE)
        return kind == HIGH ? spare : v_max(spare, v_all(0));
#ifdef m_differ
    mask open = m_differ(cell, with->wall_low);
    if (kind == CAPPED)
        open = m_and_at_most(open, next, v_add(with->most, cell));
    return m_max_or(open, spare, v_all(0), with->no_way);
#else
    vec closed = v_equal(cell, with->wall_low);
    if (kind == CAPPED)
        closed = v_greater(next, v_or(v_add(with->most, cell), closed));
    return v_max(spare, v_and(closed, with->no_way));
#endif
}

/* The spare of cell `index` of `words`. The top bit of a lane of `overflow` is set if that lane is too small. */
KERNEL_PART vec sweep_cell(const vec *words, int index, vec below, vec right, const constants *with, variant kind,
                           vec *overflow) {
    if (kind.cell_bytes < LANE_BYTES) {
        const int in_word = LANE_BYTES / kind.cell_bytes;
        vec cell = v_widen(words[index / in_word], index % in_word, kind.cell_bytes);
        return narrow_cell(cell, below, right, with, kind.rule);
    }
    vec cell = words[index * (kind.cell_bytes / LANE_BYTES)];
    vec next = v_min_unsigned(below, right);
    vec spare = v_subtract(v_max(next, cell), cell);
    vec is_wall = v_equal(cell, with->wall_low);
    if (kind.cell_bytes > LANE_BYTES) {
        vec high = words[2 * index + 1];
        vec fits = v_equal(high, v_greater(v_all(0), cell));
        is_wall = v_and(is_wall, v_equal(high, with->wall_high));
        *overflow = v_or(*overflow, v_and_not(v_all(-1), kind.rule == FREE ? fits : v_or(fits, is_wall)));
    }
    vec blocked = v_or(next, is_wall);
    if (kind.rule == CAPPED) {
        /* Testing `next` against what this cell allows, rather than `spare` against the cap, shortens the chain. */
        vec allowed = v_or(v_add(with->most, v_min(cell, v_all(0))), is_wall);
        blocked = v_or(next, v_subtract(allowed, next));
    } else {
        *overflow = v_or(*overflow, kind.rule == FREE ? spare : v_and_not(spare, blocked));
    }
    return kind.rule == FREE ? spare : v_if_negative(blocked, blocked, spare);
}

/* The need of a spare of LANE_MAX may not fit 64 bits. */
KERNEL_PART bool can_widen(const lane *spares, int64_t count) {
    bool found = false;
    for (int64_t i = 0; i < count && LANE_BYTES == 8; i++)
        found |= spares[i] == LANE_MAX;
    return !found;
}

/* Spares that are negative or above `highest` mean no way. */
KERNEL_PART void widen(const lane *spares, int64_t *needs, int64_t count, lane highest) {
    for (int64_t i = 0; i < count; i++)
        needs[i] = (int64_t)(spares[i] < 0 || spares[i] > highest ? -1 : spares[i]) + 1;
}

KERNEL_PART rule rule_of(const dg_rules *rules, int64_t highest_spare) {
    return rules->cap && rules->cap - 1 <= highest_spare ? CAPPED : rules->has_wall ? WALLED : FREE;
}
