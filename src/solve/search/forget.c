/* The ng-route relaxation of Baldacci, Mingozzi and Roberti: a stop stays taken only for as long as it is among the
 * nearest neighbours of each stop that he takes after it. That leaves few enough states to work out every need. The
 * bound is close where potions are too scarce for a long loop to pay, and it knows of the cap. */
#include "solve/search/forget.h"

enum { MOST_STOPS = 512, MOST_STATES = 1 << 18 };

typedef struct solver {
    dg_forgetful *bound;
    int64_t *losses;           /* from each stop to each, over any others */
    int64_t *changed, *filled; /* when each stop's needs last fell, and when they were last worked out */
    int64_t time;
    uint16_t kept[1 << DG_MOST_NEIGHBOURS];
} solver;

static const dg_stop *stop_at(const dg_forgetful *bound, int64_t number) {
    return &bound->graph->stops[((const uint32_t *)bound->graph->found.items)[number]];
}

static dungeon_status find_losses(solver *work) {
    dg_graph *graph = work->bound->graph;
    const uint32_t *found = graph->found.items;
    const int64_t count = graph->found.count;
    for (int64_t i = 0; i < count; i++) {
        work->bound->number[found[i]] = (uint32_t)i;
        graph->stops[found[i]].is_taken = true;
    }
    for (int64_t from = 0; from < count; from++) {
        DG_TRY(dg_reach(graph, found[from], graph->level->most, 0));
        for (int64_t to = 0; to < count; to++)
            work->losses[from * count + to] = to == from ? INT64_MAX : graph->frontier.loss[found[to]];
    }
    for (int64_t i = 0; i < count; i++)
        graph->stops[found[i]].is_taken = false;
    return DUNGEON_OK;
}

static int64_t loss_between(const solver *work, int64_t a, int64_t b) {
    const int64_t count = work->bound->count;
    return dg_min(work->losses[a * count + b], work->losses[b * count + a]);
}

static void choose_neighbours(const solver *work, int64_t stop) {
    const dg_forgetful *bound = work->bound;
    uint32_t *nearest = bound->neighbours[stop];
    int count = 0;
    for (uint32_t other = 1; other < bound->count; other++) {
        if (other == stop)
            continue;
        int at = count;
        count += count < bound->bits;
        for (; at > 0 && loss_between(work, stop, nearest[at - 1]) > loss_between(work, stop, other); at--)
            if (at < count)
                nearest[at] = nearest[at - 1];
        if (at < count)
            nearest[at] = other;
    }
}

/* The bit for `other` in the sets of `stop`, or 0. */
static unsigned bit_of(const dg_forgetful *bound, int64_t stop, int64_t other) {
    for (int i = 0; i < bound->bits; i++)
        if (bound->neighbours[stop][i] == other)
            return 1U << i;
    return 0;
}

/* DG_NEVER if the need is. */
static uint64_t need_by_way_of(uint64_t need, int64_t gain, int64_t loss, int64_t most) {
    uint64_t before = (uint64_t)dg_max((int64_t)(need - 1) - gain, 0) + 1 + (uint64_t)loss;
    return need == DG_NEVER || before > (uint64_t)most ? DG_NEVER : before;
}

/* Lowers the needs of `from` to what going on to `to` takes. Returns the work done. */
static int64_t relax(solver *work, int64_t from, int64_t to) {
    const dg_forgetful *bound = work->bound;
    const unsigned sets = 1U << bound->bits;
    const int64_t gain = stop_at(bound, to)->gain, loss = work->losses[from * bound->count + to];
    const int64_t most = bound->graph->level->most;
    uint64_t *needs = bound->needs + from * sets;
    const uint64_t *next = bound->needs + to * sets;
    if (need_by_way_of(next[0], gain, loss, most) >= needs[sets - 1])
        return 0;
    work->kept[0] = (uint16_t)bit_of(bound, to, from);
    for (int i = 0; i < bound->bits; i++)
        for (unsigned set = 0, bit = bit_of(bound, to, bound->neighbours[from][i]); set < 1U << i; set++)
            work->kept[set | 1U << i] = (uint16_t)(work->kept[set] | bit);
    bool fell = false;
    for (unsigned set = 0, taken = bit_of(bound, from, to); set < sets; set++) {
        uint64_t need = set & taken ? DG_NEVER : need_by_way_of(next[work->kept[set]], gain, loss, most);
        fell |= need < needs[set];
        needs[set] = need < needs[set] ? need : needs[set];
    }
    work->changed[from] = fell ? work->time : work->changed[from];
    return sets / 8 + 8;
}

dungeon_status dg_prepare_forgetful(dg_forgetful *bound, dg_graph *graph, int64_t deadline) {
    dg_level *level = graph->level;
    const int64_t count = graph->found.count;
    *bound = (dg_forgetful){.count = count, .bits = (int)dg_min(DG_MOST_NEIGHBOURS, count - 2)};
    if (count > MOST_STOPS || count < 2)
        return DUNGEON_OK;
    while (count << bound->bits > MOST_STATES)
        bound->bits--;
    solver work = {.bound = bound, .losses = dg_reserve(level, count * (count + 2), sizeof *work.losses)};
    bound->number = dg_reserve(level, graph->count, sizeof *bound->number);
    bound->neighbours = dg_reserve(level, count, sizeof *bound->neighbours);
    bound->needs = dg_reserve(level, count << bound->bits, sizeof *bound->needs);
    if (!work.losses || !bound->number || !bound->neighbours || !bound->needs)
        return DUNGEON_NO_MEMORY;
    work.changed = work.losses + count * count;
    work.filled = work.changed + count;
    bound->graph = graph;
    DG_TRY(find_losses(&work));
    for (int64_t stop = 0; stop < count; stop++)
        choose_neighbours(&work, stop);
    for (int64_t state = 0; state < count << bound->bits; state++)
        bound->needs[state] = need_by_way_of(1, 0, stop_at(bound, state >> bound->bits)->exit, level->most);
    /* Stops were found from the start on, so needs settle soonest from the last. It is done after a quiet round. */
    for (int64_t from = count - 1, quiet = 0; quiet < count; from = (from + count - 1) % count) {
        int64_t done = count / 8;
        work.time++;
        for (int64_t to = 1; to < count; to++)
            done += work.changed[to] >= work.filled[from] ? relax(&work, from, to) : 0;
        work.filled[from] = work.time;
        quiet = work.changed[from] == work.time ? 0 : quiet + 1;
        DG_TRY(dg_count_work(level, done));
        if (level->progress.done > deadline) {
            bound->graph = NULL;
            break;
        }
    }
    return DUNGEON_OK;
}

uint64_t dg_forgetful_need(const dg_forgetful *bound, uint32_t stop) {
    const int64_t number = bound->number[stop];
    int64_t set = 0;
    for (int i = 0; i < bound->bits; i++)
        set |= (int64_t)stop_at(bound, bound->neighbours[number][i])->is_taken << i;
    return bound->needs[number << bound->bits | set];
}
