/* Searching for a shortest route takes as long as the route is, so one is built first, in time that does not depend on
 * the numbers: to the first charger, and from there along the cheapest path that a charged knight can take, turning
 * aside to a charger only where he must, and doing only the laps that he needs. */
#include "solve/search/laps.h"
#include "solve/search/direct.h"
#include "solve/search/paths.h"
#include "solve/search/repeat.h"
#include "solve/search/shortest.h"

static bool is_charger_or_goal(const dg_level *level, uint32_t cell, const void *unused) {
    return dg_is_goal(level, cell, unused) || dg_charging_side(level, cell) >= 0;
}

static const dg_quest to_nearest_charger = {dg_step_downhill, is_charger_or_goal, NULL};

/* Coming full from a cell's nearest charger, he lacks its need less 1. A side is open if that leaves him the need of
 * the cell beyond. Every way from a charger to the next crosses only open sides. */
static void close_sides(dg_level *level) {
    for (uint32_t cell = level->width; cell < level->size - level->width; cell++) {
        for (int direction = 0; direction < 2; direction++) {
            int64_t here = level->labels[cell], there = level->labels[cell + level->steps[direction]];
            if (here == DG_NO_WAY || there == DG_NO_WAY || there > level->most - here + 1)
                level->marks[cell] |= direction ? DG_CLOSED_DOWN : DG_CLOSED_RIGHT;
        }
    }
}

/* Follows `path` from a charger, as if every charger filled him up, and adds it to `walk` with the detours. */
static dungeon_status add_detours(dg_level *level, uint32_t cell, const dg_list *path, dg_list *walk) {
    int64_t health = level->most;
    for (int64_t i = 0; i < path->count; i++) {
        const char move = ((const char *)path->items)[i];
        const uint32_t next = cell + dg_step(level, move);
        int64_t turn = walk->count, length = 0;
        if (level->frame->rules.cap && health < level->labels[next]) {
            uint32_t charger = cell;
            DG_TRY(dg_explore(level, to_nearest_charger, &charger, walk));
            if (level->marks[charger] & DG_GOAL)
                return DUNGEON_OK;
            length = walk->count - turn;
            health = level->most - level->labels[cell] + 1;
        }
        char *back = dg_extend(level, walk, length + 1, 1);
        if (!back)
            return DUNGEON_NO_MEMORY;
        for (int64_t j = 0; j < length; j++)
            back[j] = DG_MOVES[(strchr(DG_MOVES, back[-1 - j]) - &DG_MOVES[0] + 2) % 4];
        back[length] = move;
        cell = next;
        health = dg_charging_side(level, cell) >= 0 ? level->most : dg_after(level, health, dg_value(level, cell));
    }
    return DUNGEON_OK;
}

/* The route without its laps. */
static dungeon_status find_walk(dg_level *level, dg_list *walk) {
    const bool capped = level->frame->rules.cap;
    uint32_t first = level->start;
    DG_TRY(dg_explore(level, to_nearest_charger, &first, walk));
    if (level->marks[first] & DG_GOAL)
        return DUNGEON_OK;
    if (capped)
        close_sides(level);
    dg_reset_labels(level);
    DG_TRY(dg_spread_from_goals(level, INT64_MAX, first, capped));
    if (level->labels[first] <= 0)
        return dg_fail(level->error, DUNGEON_TOO_LARGE,
                       "too large: the route loses more than 2^63 - 1 health; the answer alone can still be had");
    dg_list path = {0};
    DG_TRY(dg_descend(level, first, &path));
    for (uint32_t cell = 0; cell < level->size; cell++)
        level->marks[cell] &= DG_WALL | DG_GOAL;
    if (capped)
        DG_TRY(dg_label_needs(level));
    return add_detours(level, first, &path, walk);
}

/* For each charger on the walk, the last first: the health to leave it with, to get to the next. */
static dungeon_status list_charges(dg_level *level, const dg_list *walk, dg_list *charges) {
    const char *moves = walk->items;
    uint32_t cell = level->start;
    for (int64_t i = 0; i < walk->count; i++)
        cell += dg_step(level, moves[i]);
    for (int64_t i = walk->count - 1, need = 1; i >= 0; i--) {
        need = dg_before(level, need, dg_value(level, cell));
        cell -= dg_step(level, moves[i]);
        if (dg_charging_side(level, cell) < 0)
            continue;
        int64_t *charge = dg_extend(level, charges, 1, sizeof *charge);
        if (!charge)
            return DUNGEON_NO_MEMORY;
        *charge = need;
        need = 1;
    }
    return DUNGEON_OK;
}

/* Returns the length of the walk with its laps, and writes it unless `out` is NULL. */
static int64_t add_laps(const dg_level *level, int64_t health, const dg_list *walk, const dg_list *charges, char *out) {
    const char *moves = walk->items;
    int64_t length = 0, charges_left = charges->count;
    uint32_t cell = level->start;
    for (int64_t i = 0; i < walk->count; i++) {
        health = dg_after(level, health, dg_value(level, cell));
        const int side = dg_charging_side(level, cell);
        const int64_t lacking = side < 0 ? 0 : ((const int64_t *)charges->items)[--charges_left] - health;
        if (lacking > 0) {
            int64_t other = dg_value(level, cell + level->steps[side]);
            int64_t lap = other < 0 ? dg_value(level, cell) + other : dg_sum(dg_value(level, cell), other);
            int64_t laps = (lacking - 1) / lap + 1;
            health = dg_after(level, health + (laps - 1) * lap, lap);
            for (int64_t j = 0; out && j < 2 * laps; j++)
                out[length + j] = DG_MOVES[(side + 2 * j) % 4];
            length = dg_sum(length, dg_sum(laps, laps));
        }
        if (out)
            out[length] = moves[i];
        length = dg_sum(length, 1);
        cell += dg_step(level, moves[i]);
    }
    return length;
}

dungeon_status dg_route_with_laps(dg_level *level, dg_list *route) {
    const int64_t health = level->labels[level->start];
    dg_list walk = {0}, charges = {0};
    DG_TRY(find_walk(level, &walk));
    DG_TRY(list_charges(level, &walk, &charges));
    const int64_t length = add_laps(level, health, &walk, &charges, NULL);
    int64_t direct_need;
    bool is_shorter;
    DG_TRY(dg_direct_route(level, route, &direct_need));
    const bool is_direct = direct_need == health && route->count <= length;
    DG_TRY(dg_try_shortest(level, health, is_direct ? route->count : length, route, &is_shorter));
    if (is_direct || is_shorter)
        return DUNGEON_OK;
    route->count = 0;
    DG_TRY(dg_check_length(level, length, true));
    char *moves = dg_extend(level, route, length, 1);
    if (!moves)
        return DUNGEON_NO_MEMORY;
    add_laps(level, health, &walk, &charges, moves);
    return DUNGEON_OK;
}
