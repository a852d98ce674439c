/* Free movement, on a level or on terrain. Every health here is shifted, as base/rules.h says. */
#ifndef DG_SEARCH_H
#define DG_SEARCH_H

#include "base/frame.h"

/* Stores a result, all but its tightest cell. It may be there to release after a failure too. An answer that is not
 * settled is no failure here: it has `low` other than `high`, and its route whether or not that was asked for. */
dungeon_status dg_search(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                         dungeon_error *error);

/* Sets `low` and `high` to what is known of the most health on a goal. */
dungeon_status dg_search_most_left(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                   dungeon_result *result, dungeon_error *error);

/* See dungeon_table. */
dungeon_status dg_search_table(const dg_frame *frame, const dungeon_options *options, int64_t health,
                               dungeon_row_fn row, void *context, dungeon_error *error);

#endif
