/* Depth first. What can never hurt is taken at once, without a choice, and a state that was met before is passed over.
 */
#include "solve/search/branch.h"

#include <stdlib.h>

enum { MOST_MEMOS = 1 << 20, MOST_CHOICES = 1 << 20 };

/* To take an event as the `depth`-th, which leaves `health`. */
typedef struct choice {
    int64_t health, rank, distance;
    uint32_t stop, depth;
} choice;

/* A state is known by a hash of 128 bits, of the events that are taken and where he stands. */
typedef struct dg_memo {
    uint64_t hash[2], try_number;
    int64_t health;
} dg_memo;

static uint64_t scramble(uint64_t bits, int half) {
    bits = (2 * bits + (uint64_t)half + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static void set_taken(dg_tree *tree, uint32_t stop, bool is_taken) {
    dg_set_taken(tree->stops, stop, is_taken);
    for (int half = 0; half < 2; half++)
        tree->hash[half] += is_taken ? scramble(stop, half) : 0 - scramble(stop, half);
}

static void back_up_to(dg_tree *tree, int64_t depth) {
    while (tree->taken.count > depth)
        set_taken(tree, DG_ITEM(tree->taken, uint32_t, --tree->taken.count), false);
}

static dungeon_status grow_memos(dg_tree *tree) {
    dg_memo *old = tree->memos;
    const uint64_t count = old ? 4 * tree->memo_count : 64;
    DG_RESERVE(tree->stops->work, tree->memos, (int64_t)count);
    for (uint64_t i = 0; old && i < tree->memo_count; i++)
        if (old[i].try_number == tree->tries)
            tree->memos[old[i].hash[0] & (count - 1)] = old[i];
    dg_drop(tree->stops->work, old);
    tree->memo_count = count;
    return DUNGEON_OK;
}

/* Whether he has already been here, with these events taken and at least this health. */
static bool is_known(dg_tree *tree, uint32_t stop, int64_t health) {
    const uint64_t place = (uint64_t)stop + UINT32_MAX;
    const dg_memo now = {{tree->hash[0] + scramble(place, 0), tree->hash[1] + scramble(place, 1)}, tree->tries, health};
    dg_memo *old = &tree->memos[now.hash[0] & (tree->memo_count - 1)];
    if (old->hash[0] == now.hash[0] && old->hash[1] == now.hash[1] && old->try_number == now.try_number &&
        old->health >= health)
        return true;
    *old = now;
    tree->memos_written++;
    return false;
}

static int64_t plain_bound(const dg_stops *stops, uint32_t stop) {
    if (!stops->can_add || stops->grid->counts.fountains)
        return INT64_MAX;
    return stops->potions_left - stops->monsters_owed - dg_min(stops->all[stop].least, INT64_MAX / 2);
}

dungeon_status dg_bound_change(dg_tree *tree, uint32_t stop, int64_t enough, int64_t *change) {
    const int64_t least = dg_min(tree->stops->all[stop].least, INT64_MAX / 2);
    int64_t profit;
    *change = plain_bound(tree->stops, stop);
    if (tree->profit) {
        DG_TRY(dg_bound_profit(tree->profit, stop, enough > 0 ? dg_sum(enough, least) : enough + least, &profit));
        *change = dg_min(*change, profit - least);
    }
    return DUNGEON_OK;
}

/* The most promising goes last, to be on top. */
static int compare_choices(const void *first, const void *second) {
    const choice *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->distance != b->distance)
        return a->distance > b->distance ? -1 : 1;
    return a->stop > b->stop ? -1 : 1;
}

/* The rank is the health that it leaves, where a monster that is required costs nothing and a wasted gain costs. */
static choice weigh(const dg_tree *tree, const dg_stop *from, const dg_arrival *visit) {
    const dg_stop *stop = &tree->stops->all[visit->stop];
    const dg_grid *grid = tree->stops->grid;
    const int64_t health = dg_after_event(tree->stops, visit);
    const int64_t wasted = stop->once > 0 ? stop->once - (health - visit->health) : 0;
    const int64_t rank = stop->once < 0 && stop->words.is_required ? visit->health : health;
    return (choice){health, rank / 2 - wasted, dg_distance(dg_place(grid, from->cell), dg_place(grid, stop->cell)),
                    visit->stop, (uint32_t)tree->taken.count + 1};
}

static dungeon_status push_choices(dg_tree *tree, uint32_t from, int64_t health) {
    const dg_stops *stops = tree->stops;
    const dg_reach *reach = &tree->reach;
    const int64_t first = tree->choices.count;
    DG_TRY(dg_make_room(stops->work, &tree->choices, reach->events.count, sizeof(choice)));
    choice *choices = (choice *)tree->choices.items + first, unasked = {0};
    int64_t count = 0, change = INT64_MAX;
    for (int64_t i = 0; i < reach->events.count; i++) {
        const dg_arrival *visit = &DG_ITEM(reach->visits, dg_arrival, DG_ITEM(reach->events, uint32_t, i));
        const dg_stop *stop = &stops->all[visit->stop];
        choice next = weigh(tree, &stops->all[from], visit);
        const uint64_t need = tree->table      ? dg_subset_need(tree->table, next.stop)
                              : tree->ng_route ? dg_ng_route_need(tree->ng_route, next.stop)
                                               : 0;
        if (need > (uint64_t)next.health)
            continue;
        next.rank -= tree->ng_route ? (int64_t)need / 2 : 0;
        choices[count++] = next;
        if (visit->is_near && dg_never_hurts(stops, stop) && (!unasked.stop || next.distance < unasked.distance))
            unasked = next;
    }
    if (unasked.stop) {
        choices[0] = unasked;
        count = 1;
    } else if (count > 1) {
        DG_TRY(dg_bound_change(tree, from, tree->target - health, &change));
        count = change < tree->target - health ? 0 : count;
        qsort(choices, (size_t)count, sizeof *choices, compare_choices);
    }
    tree->choices.count += count;
    return dg_count_work(stops->work, reach->events.count + count);
}

static dungeon_status expand(dg_tree *tree, choice now, dg_outcome *outcome) {
    dg_reach *reach = &tree->reach;
    if (tree->memos_written >= tree->memo_count / 2 && tree->memo_count < MOST_MEMOS)
        DG_TRY(grow_memos(tree));
    if (plain_bound(tree->stops, now.stop) < tree->target - now.health || is_known(tree, now.stop, now.health))
        return DUNGEON_OK;
    DG_TRY(dg_find_reach(reach, now.stop, now.health, 0, tree->wants_most ? INT64_MAX : tree->target));
    if (reach->left >= tree->target) {
        tree->plan.count = 0;
        for (int64_t i = 0; i < tree->taken.count; i++)
            DG_APPEND(tree->stops->work, tree->plan, uint32_t, DG_ITEM(tree->taken, uint32_t, i));
        if (!tree->wants_most || reach->left == tree->stops->grid->graph.cap)
            *outcome = DG_GETS_THROUGH;
        if (tree->wants_most)
            tree->target = reach->left + (*outcome != DG_GETS_THROUGH);
    }
    if (*outcome == DG_DIES && (reach->gave_up || tree->choices.count > MOST_CHOICES))
        *outcome = DG_NOT_KNOWN;
    if (*outcome != DG_DIES || (reach->place != now.stop && is_known(tree, reach->place, now.health)))
        return DUNGEON_OK;
    return push_choices(tree, now.stop, now.health);
}

dungeon_status dg_try_health(dg_tree *tree, int64_t health, int64_t deadline, dg_outcome *outcome) {
    dg_stops *stops = tree->stops;
    tree->reach.stops = stops;
    tree->reach.deadline = deadline;
    tree->tries++;
    tree->memos_written = 0;
    tree->choices.count = 0;
    *outcome = DG_DIES;
    DG_TRY(expand(tree, (choice){.health = health}, outcome));
    while (*outcome == DG_DIES && tree->choices.count > 0) {
        const choice next = DG_ITEM(tree->choices, choice, --tree->choices.count);
        back_up_to(tree, next.depth - 1);
        DG_APPEND(stops->work, tree->taken, uint32_t, next.stop);
        set_taken(tree, next.stop, true);
        DG_TRY(expand(tree, next, outcome));
    }
    back_up_to(tree, 0);
    return DUNGEON_OK;
}
