/* The rules of the game, a cell at a time. Inside the library the least health allowed is always 1: another
 * min_health only shifts every health on its way in and out. */
#ifndef DG_RULES_H
#define DG_RULES_H

#include "base/base.h"

/* The need of a cell from which no health reaches the goal. Every other need is at least 1. */
#define DG_NO_WAY 0

typedef struct dg_rules {
    bool has_wall;
    int64_t wall;
    int64_t cap;   /* shifted; 0 for none */
    int64_t shift; /* min_health - 1 */
} dg_rules;

/* A health from the caller. NONE becomes 0, and a health below the least allowed -1. */
DG_INLINE int64_t dg_inward(const dg_rules *rules, int64_t health) {
    if (health == dg_min(rules->shift, 0))
        return 0;
    if (health <= rules->shift)
        return -1;
    return rules->shift < 0 && health == INT64_MAX ? health : health - rules->shift;
}

/* Needs or healths for the caller, where 0 becomes NONE. False if one passes 2^63 - 1. */
DG_INLINE bool dg_outward(const dg_rules *rules, int64_t *values, int64_t count) {
    for (int64_t i = 0; rules->shift && i < count; i++) {
        if (rules->shift > 0 && values[i] > INT64_MAX - rules->shift)
            return false;
        values[i] += values[i] ? rules->shift : dg_min(rules->shift, 0);
    }
    return true;
}

DG_INLINE bool dg_is_wall(const dg_rules *rules, int64_t cell) {
    return rules->has_wall && cell == rules->wall;
}

/* Less 1 and unsigned, DG_NO_WAY is the highest need of all. */
DG_INLINE bool dg_is_lower(int64_t need, int64_t other) {
    return (uint64_t)need - 1 < (uint64_t)other - 1;
}

/* As a plain minimum, which compiles without a branch. On a real map, that branch is a coin toss. */
DG_INLINE int64_t dg_lower(int64_t need, int64_t other) {
    uint64_t a = (uint64_t)need - 1, b = (uint64_t)other - 1;
    return (int64_t)((a < b ? a : b) + 1);
}

/* need = max(1, next - cell), where `next` is the lower need of the next cells.
 *
 * A need past 2^63 - 1 is cut short and sets `too_large`. A potion could bring it down again to a wrong number,
 * so from then on needs only tell whether there is a way. */
DG_INLINE int64_t dg_need(const dg_rules *rules, int64_t next, int64_t cell, bool *too_large) {
    if (next == DG_NO_WAY || dg_is_wall(rules, cell))
        return DG_NO_WAY;
    uint64_t need = (uint64_t)dg_max(next - 1, cell) - (uint64_t)cell + 1; /* cannot wrap, nor branch */
    if (rules->cap && need > (uint64_t)rules->cap)
        return DG_NO_WAY;
    if (need > INT64_MAX) {
        *too_large = true;
        return INT64_MAX;
    }
    return (int64_t)need;
}

#define dg_too_large(options, error)                                                                                   \
    dg_fail(error, DUNGEON_TOO_LARGE,                                                                                  \
            "too large: some cell needs more than 2^63 - 1 health; scale the map down, or name a wall with %s",        \
            dg_spell(options, "wall", NULL).text)

#define dg_endless_health(options, error)                                                                              \
    dg_fail(error, DUNGEON_TOO_LARGE,                                                                                  \
            "too large: health has no limit here, through a charger or huge gains; set a cap with %s",                 \
            dg_spell(options, "max-health", NULL).text)

/* Health going forward, in 128 bits: potions pile up past any 64, and can be spent again. */
typedef struct dg_health {
    int64_t high;
    uint64_t low;
} dg_health;

/* More than any route can lose. */
#define DG_ENDLESS_HEALTH ((dg_health){INT64_C(1) << 60, 0})

DG_INLINE dg_health dg_health_of(int64_t value) {
    return (dg_health){value < 0 ? -1 : 0, (uint64_t)value};
}

DG_INLINE dg_health dg_health_plus(dg_health health, int64_t cell) {
    uint64_t low = health.low + (uint64_t)cell;
    return (dg_health){health.high - (cell < 0) + (low < health.low), low};
}

DG_INLINE bool dg_health_below(dg_health a, dg_health b) {
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

DG_INLINE bool dg_health_fits(dg_health health) {
    return health.high == (health.low > INT64_MAX ? -1 : 0);
}

DG_INLINE bool dg_is_alive(dg_health health) {
    return dg_health_below(dg_health_of(0), health);
}

DG_INLINE dg_health dg_capped(const dg_rules *rules, dg_health health) {
    dg_health cap = dg_health_of(rules->cap);
    return rules->cap && dg_health_below(cap, health) ? cap : health;
}

/* Health after a cell. The dead stay dead. */
DG_INLINE dg_health dg_enter(const dg_rules *rules, dg_health health, int64_t cell) {
    if (!dg_is_alive(health) || dg_is_wall(rules, cell))
        return dg_health_of(0);
    return dg_capped(rules, dg_health_plus(health, cell));
}

#endif
