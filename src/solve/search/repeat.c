/* Dijkstra's search, in which a cell may get a lower label later. Away from chargers that is rare: a gain is no larger
 * than any loss beside it, so labels do not fall over two moves. A charger's label drops to 1 as soon as it has any,
 * which stands for all the laps that would take it there.
 *
 * Going forward, what the knight lacks to the cap obeys the same rule as a need does going backward. */
#include "solve/search/repeat.h"

enum { BLOCK = 32 };

/* Cells that wait for their turn, in under a byte a cell: a bit each, and a tournament of the blocks' lowest labels.
 * Labels are compared less 1 and unsigned, as dg_is_lower does. */
typedef struct agenda {
    dg_level *level;
    size_t blocks;
    uint32_t *waiting;
    int64_t *tree; /* node n has children 2n and 2n + 1, and block b is node blocks + b */
    bool forward, clipped;
} agenda;

static uint32_t take_lowest(agenda *work) {
    int64_t *tree = work->tree;
    size_t node = 1;
    while (node < work->blocks)
        node = 2 * node + (tree[2 * node] != tree[1]);
    const size_t block = node - work->blocks;
    const int64_t *labels = work->level->labels + block * BLOCK;
    uint32_t rest = work->waiting[block];
    while (labels[dg_trailing_zeros(rest)] != tree[1])
        rest &= rest - 1;
    const int taken = dg_trailing_zeros(rest);
    work->waiting[block] ^= UINT32_C(1) << taken;
    int64_t lowest = DG_NO_WAY;
    for (rest = work->waiting[block]; rest; rest &= rest - 1)
        lowest = dg_lower(lowest, labels[dg_trailing_zeros(rest)]);
    for (; node > 0; node /= 2) {
        tree[node] = lowest;
        lowest = dg_lower(lowest, tree[node ^ 1]);
    }
    return (uint32_t)(block * BLOCK + taken);
}

int dg_charging_side(const dg_level *level, uint32_t cell) {
    int side = -1;
    int64_t best = -dg_min(dg_max(dg_value(level, cell), 0), level->most);
    if (best == 0 || level->marks[cell] & DG_GOAL)
        return -1;
    for (int direction = 0; direction < 4; direction++) {
        uint32_t next = cell + level->steps[direction];
        if (!(level->marks[next] & (DG_WALL | DG_GOAL)) && dg_value(level, next) > best) {
            best = dg_value(level, next);
            side = direction;
        }
    }
    return side;
}

/* Offers a cell the label of a neighbour. */
static void offer(agenda *work, uint32_t cell, int64_t beside) {
    dg_level *level = work->level;
    if (level->marks[cell] & DG_WALL || level->labels[cell] == 1) {
        work->clipped |= level->labels[cell] == 1 && dg_value(level, cell) >= beside;
        return;
    }
    const int64_t value = dg_value(level, cell);
    int64_t label = beside == DG_PAST_64_BITS ? DG_NO_WAY : dg_before(level, beside, value);
    if (label == DG_NO_WAY && !level->frame->rules.cap && !work->forward)
        label = DG_PAST_64_BITS;
    const bool charges = value > 0 && dg_charging_side(level, cell) >= 0;
    work->clipped |= charges || value >= beside;
    label = charges ? 1 : label;
    if (!dg_is_lower(label, level->labels[cell]))
        return;
    level->labels[cell] = label;
    if (work->forward && level->marks[cell] & DG_GOAL)
        return;
    work->waiting[cell / BLOCK] |= UINT32_C(1) << cell % BLOCK;
    for (size_t node = work->blocks + cell / BLOCK; node > 0 && dg_is_lower(label, work->tree[node]); node /= 2)
        work->tree[node] = label;
}

static dungeon_status begin(agenda *work, dg_level *level, bool forward) {
    DG_TRY(dg_hold_cells(level));
    *work = (agenda){.level = level, .blocks = level->size / BLOCK + 1, .forward = forward};
    work->tree = dg_reserve(level, (int64_t)work->blocks, 2 * sizeof *work->tree + sizeof *work->waiting);
    if (!work->tree)
        return DUNGEON_NO_MEMORY;
    work->waiting = (uint32_t *)(work->tree + 2 * work->blocks);
    memset(level->labels, 0, level->size * sizeof *level->labels);
    level->labelled = (dg_span){0, level->size - 1};
    return DUNGEON_OK;
}

static dungeon_status finish(agenda *work) {
    dg_level *level = work->level;
    while (work->tree[1] != DG_NO_WAY) {
        uint32_t cell = take_lowest(work);
        for (int direction = 0; direction < 4; direction++)
            offer(work, cell + level->steps[direction], level->labels[cell]);
        DG_TRY(dg_count_work(level, 2));
    }
    dg_drop(level, work->tree);
    return DUNGEON_OK;
}

dungeon_status dg_label_needs(dg_level *level) {
    agenda work;
    DG_TRY(begin(&work, level, false));
    for (int64_t i = 0; i < level->goal_count; i++)
        offer(&work, dg_index(level, level->goals[i]), 1);
    return finish(&work);
}

dungeon_status dg_label_health(dg_level *level, int64_t health) {
    agenda work;
    DG_TRY(begin(&work, level, true));
    if (health > 0)
        offer(&work, level->start, level->most - dg_min(health, level->most) + 1);
    DG_TRY(finish(&work));
    if (work.clipped && !level->frame->rules.cap)
        return dg_fail(level->error, DUNGEON_TOO_LARGE, "too large: health can pass 2^63 - 1; set a cap with %s",
                       dg_spell(level->options, "max-health", NULL).text);
    for (uint32_t cell = 0; cell < level->size; cell++)
        level->labels[cell] = level->labels[cell] ? level->most - level->labels[cell] + 1 : 0;
    return DUNGEON_OK;
}
