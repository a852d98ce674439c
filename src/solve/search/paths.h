/* The two searches over cells that everything else is built on: Dijkstra's over losses, and breadth first. */
#ifndef DG_PATHS_H
#define DG_PATHS_H

#include "solve/search/level.h"

/* Labels a cell that is yet to be reached as a source for dg_spread, if its own loss leaves that at most `most`. */
void dg_seed(dg_level *level, uint32_t cell, int64_t most);

/* Labels cells with 1 more than the least that is lost between them and a source, both included, up to `most`. It may
 * stop after the label of `until`; 0 is a wall, so it stands for no cell. Closed sides count only if `fenced`. */
dungeon_status dg_spread(dg_level *level, int64_t most, uint32_t until, bool fenced);

/* The same, with the goals as sources. */
dungeon_status dg_spread_from_goals(dg_level *level, int64_t most, uint32_t until, bool fenced);

/* What dg_explore may do, and what it looks for. */
typedef struct dg_quest {
    bool (*may_step)(const dg_level *level, uint32_t from, int direction); /* never asked about a wall */
    bool (*is_end)(const dg_level *level, uint32_t cell, const void *context);
    const void *context;
} dg_quest;

/* Moves `at` to the nearest end, or to 0 if there is none, and adds the moves to `route` unless that is NULL. */
dungeon_status dg_explore(dg_level *level, dg_quest quest, uint32_t *at, dg_list *route);

/* Steps: to anywhere, and to a neighbour with the lowest label, which is how cheapest paths go. */
bool dg_any_step(const dg_level *level, uint32_t from, int direction);
bool dg_step_downhill(const dg_level *level, uint32_t from, int direction);
bool dg_is_goal(const dg_level *level, uint32_t cell, const void *unused);

/* After dg_spread_from_goals has labelled `from`: adds the shortest of its cheapest paths to `route`. */
dungeon_status dg_descend(dg_level *level, uint32_t from, dg_list *route);

/* A length of INT64_MAX stands for that or more. */
dungeon_status dg_check_length(const dg_level *level, int64_t length, bool is_whole);

#endif
