/* What a given walk needs, worked out from its changes one at a time. It serves routes on maps and trips on networks.
 */
#ifndef DG_REPLAY_H
#define DG_REPLAY_H

#include "base/rules.h"
#include "solve/search/work.h"

/* Chargers cut the walk into stretches. A stretch needs 1 more than the deepest that its running total sinks, and the
 * bar must be 1 more than the most that he ever lacks to it. Starts zeroed. */
typedef struct dg_replay {
    dg_health total, deepest;  /* of this stretch */
    dg_health lack, most_lack; /* both are 0 or below */
    dg_list stretches;         /* of dg_health: the need of each one that has ended */
} dg_replay;

DG_INLINE void dg_replay_change(dg_replay *walk, int64_t change) {
    walk->total = dg_health_plus(walk->total, change);
    walk->deepest = dg_health_below(walk->total, walk->deepest) ? walk->total : walk->deepest;
    walk->lack = dg_health_plus(walk->lack, change);
    walk->lack = dg_is_alive(walk->lack) ? dg_health_of(0) : walk->lack;
    walk->most_lack = dg_health_below(walk->lack, walk->most_lack) ? walk->lack : walk->most_lack;
}

DG_INLINE dg_health dg_need_for_depth(dg_health depth) {
    return dg_health_plus((dg_health){~depth.high, ~depth.low}, 2);
}

/* At each charger, and at the end. */
static inline dungeon_status dg_end_stretch(dg_work *work, dg_replay *walk) {
    const dg_health need = dg_need_for_depth(walk->deepest);
    DG_APPEND(work, walk->stretches, dg_health, need.high, need.low);
    walk->total = walk->deepest = walk->lack = dg_health_of(0);
    return DUNGEON_OK;
}

/* After the end: the least start, or 0 if the cap is too low. */
DG_INLINE dg_health dg_replay_need(const dg_replay *walk, const dg_rules *rules, bool full_start) {
    const dg_health bar = dg_need_for_depth(walk->most_lack);
    if (rules->cap && dg_health_below(dg_health_of(rules->cap), bar))
        return dg_health_of(0);
    return full_start ? bar : DG_ITEM(walk->stretches, dg_health, 0);
}

/* After the end: health after the charger that begins a stretch. Without a cap, it gives what that stretch needs. */
DG_INLINE dg_health dg_charged(const dg_replay *walk, const dg_rules *rules, int64_t stretch, dg_health health) {
    const dg_health full = rules->cap ? dg_health_of(rules->cap) : DG_ITEM(walk->stretches, dg_health, stretch);
    return dg_is_alive(health) && dg_health_below(health, full) ? full : health;
}

#endif
