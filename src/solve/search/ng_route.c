/* The ng-route relaxation of Baldacci, Mingozzi and Roberti: a stop stays taken only for as long as it is among the
 * nearest neighbours of each stop that he takes after it. That leaves few enough states to work out every need. The
 * bound is close where potions are too scarce for a long loop to pay, and it knows of the cap. */
#include "solve/search/ng_route.h"

enum { MOST_STOPS = 400, MOST_STATES = 1 << 18 };

typedef struct solver {
    dg_ng_route *bound;
    int64_t *losses;           /* from each stop to each, over any others */
    int64_t *changed, *filled; /* when each stop's needs last fell, and when they were last worked out */
    int64_t time;
    uint16_t kept[1 << DG_MOST_NEIGHBOURS];
} solver;

static const dg_stop *stop_at(const dg_ng_route *bound, int64_t number) {
    return &bound->stops->all[DG_ITEM(bound->stops->found, uint32_t, number)];
}

/* By the method of Floyd and Warshall. A loss of DG_PLENTY stands for no way. */
static void find_losses(const solver *work) {
    const dg_ng_route *bound = work->bound;
    const int64_t count = bound->count;
    int64_t *losses = work->losses;
    for (int64_t i = 0; i < count * count; i++)
        losses[i] = DG_PLENTY;
    for (uint32_t from = 0; from < count; from++)
        bound->number[DG_ITEM(bound->stops->found, uint32_t, from)] = from;
    for (int64_t from = 0; from < count; from++) {
        const dg_leg *legs = dg_legs_of(bound->stops, DG_ITEM(bound->stops->found, uint32_t, from));
        for (int64_t i = 0; i < stop_at(bound, from)->leg_count; i++)
            losses[from * count + bound->number[legs[i].to]] = legs[i].loss;
    }
    for (int64_t via = 0; via < count; via++)
        for (int64_t from = 0; from < count; from++)
            for (int64_t to = 0, first = losses[from * count + via]; to < count; to++)
                losses[from * count + to] = dg_min(losses[from * count + to], first + losses[via * count + to]);
    bound->stops->work->progress.done += count * count * count / 32;
}

static int64_t loss_between(const solver *work, int64_t a, int64_t b) {
    const int64_t count = work->bound->count;
    return dg_min(work->losses[a * count + b], work->losses[b * count + a]);
}

static void choose_neighbours(const solver *work, int64_t stop) {
    const dg_ng_route *bound = work->bound;
    uint32_t *nearest = bound->neighbours[stop];
    int count = 0;
    for (uint32_t other = 1; other < bound->count; other++) {
        if (other == stop || stop_at(bound, other)->once <= 0)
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
static unsigned bit_of(const dg_ng_route *bound, int64_t stop, int64_t other) {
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
    const dg_ng_route *bound = work->bound;
    const unsigned sets = 1U << bound->bits;
    const int64_t gain = stop_at(bound, to)->once, loss = work->losses[from * bound->count + to];
    const int64_t most = dg_min(bound->stops->longest_leg, DG_PLENTY);
    uint64_t *needs = bound->needs + from * sets;
    const uint64_t *next = bound->needs + to * sets;
    if (gain <= 0 || to == from || need_by_way_of(next[0], gain, loss, most) >= needs[sets - 1])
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

dungeon_status dg_prepare_ng_route(dg_ng_route *bound, dg_stops *stops, int64_t deadline) {
    const int64_t count = stops->found.count;
    *bound = (dg_ng_route){.count = count, .bits = -1};
    for (int64_t i = 0; i < count; i++)
        bound->bits += bound->bits < DG_MOST_NEIGHBOURS && stops->all[DG_ITEM(stops->found, uint32_t, i)].once > 0;
    if (count > MOST_STOPS || bound->bits < 0)
        return DUNGEON_OK;
    while (count << bound->bits > MOST_STATES)
        bound->bits--;
    solver work = {.bound = bound};
    DG_RESERVE(stops->work, work.losses, count * (count + 2));
    DG_RESERVE(stops->work, bound->number, stops->count);
    DG_RESERVE(stops->work, bound->neighbours, count);
    DG_RESERVE(stops->work, bound->needs, count << bound->bits);
    work.changed = work.losses + count * count;
    work.filled = work.changed + count;
    bound->stops = stops;
    find_losses(&work);
    for (int64_t stop = 0; stop < count; stop++)
        choose_neighbours(&work, stop);
    for (int64_t state = 0; state < count << bound->bits; state++)
        bound->needs[state] = need_by_way_of(1, 0, stop_at(bound, state >> bound->bits)->least, stops->longest_leg);
    /* Stops were found from the start on, so needs settle soonest from the last. It is done after a quiet round. */
    for (int64_t from = count - 1, quiet = 0; quiet < count; from = (from + count - 1) % count) {
        int64_t done = count / 8;
        work.time++;
        for (int64_t to = 1; to < count; to++)
            done += work.changed[to] >= work.filled[from] ? relax(&work, from, to) : 0;
        work.filled[from] = work.time;
        quiet = work.changed[from] == work.time ? 0 : quiet + 1;
        DG_TRY(dg_count_work(stops->work, done));
        if (stops->work->progress.done > deadline) {
            bound->stops = NULL;
            break;
        }
    }
    return DUNGEON_OK;
}

uint64_t dg_ng_route_need(const dg_ng_route *bound, uint32_t stop) {
    const int64_t number = bound->number[stop];
    int64_t set = 0;
    for (int i = 0; i < bound->bits; i++)
        set |= (int64_t)stop_at(bound, bound->neighbours[number][i])->is_taken << i;
    return bound->needs[number << bound->bits | set];
}
