/* Many gains that apply once, by branch and bound. */
#ifndef DG_BRANCH_H
#define DG_BRANCH_H

#include "solve/search/stops.h"

/* What is known of the answer. */
typedef struct dg_range {
    int64_t too_little; /* this health does not get through; level->most if none does */
    int64_t enough;     /* this one does; or DG_NO_WAY */
} dg_range;

DG_INLINE bool dg_is_settled(const dg_level *level, dg_range range) {
    return range.too_little >= (range.enough ? range.enough - 1 : level->most);
}

/* Narrows the range until it is settled or the level's work is past `deadline`. If it lowers `enough`, it stores the
 * plan for that. */
dungeon_status dg_branch_and_bound(dg_graph *graph, bool has_all_legs, int64_t deadline, dg_range *range,
                                   dg_list *plan);

#endif
