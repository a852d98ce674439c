/* Whether one starting health gets through, by branch and bound over the order in which events are taken. */
#ifndef DG_BRANCH_H
#define DG_BRANCH_H

#include "solve/search/ng_route.h"
#include "solve/search/profit.h"
#include "solve/search/reach.h"
#include "solve/search/subsets.h"

/* Starts zeroed, but for `stops` and `target`. */
typedef struct dg_tree {
    dg_stops *stops;
    int64_t target;  /* the health to end with */
    bool wants_most; /* each success raises the target, and the search goes on */
    dg_list plan;    /* of the last success: its events in order */

    /* Bounds; each may be NULL. With the table, the search never has to go back. */
    dg_profit *profit;
    const dg_ng_route *ng_route;
    const dg_subsets *table;

    dg_reach reach;
    dg_list taken, choices;
    struct dg_memo *memos;
    uint64_t hash[2], memo_count, memos_written, tries;
} dg_tree;

typedef enum dg_outcome { DG_GETS_THROUGH, DG_DIES, DG_NOT_KNOWN } dg_outcome;

/* With `wants_most`, DG_DIES says that the final target cannot be met. */
dungeon_status dg_try_health(dg_tree *tree, int64_t health, int64_t deadline, dg_outcome *outcome);

/* At most this is added to his health between a stop and the end; INT64_MAX if that is not known. If it is `enough` or
 * more, some value from `enough` up is stored instead. */
dungeon_status dg_bound_change(dg_tree *tree, uint32_t stop, int64_t enough, int64_t *change);

#endif
