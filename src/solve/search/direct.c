/* See direct.h. */
#include "solve/search/direct.h"
#include "solve/search/paths.h"
#include "solve/sweep/sweep.h"

enum { MOST_SWEPT_GOALS = 16 };

static dungeon_status try_cheapest(dg_level *level, int64_t *need, dg_list *route) {
    uint32_t cell = level->start;
    DG_TRY(dg_explore(level, (dg_quest){dg_step_downhill, dg_is_goal, NULL}, &cell, route));
    *need = dg_before(level, 1, dg_value(level, cell));
    for (int64_t i = route->count - 1; i >= 0; i--) {
        cell -= dg_step(level, ((const char *)route->items)[i]);
        *need = dg_before(level, *need, dg_value(level, cell));
    }
    return DUNGEON_OK;
}

static dungeon_status try_toward(dg_level *level, dungeon_cell goal, int64_t *enough, dg_list *route) {
    dungeon_options toward = *level->options;
    toward.from = (dungeon_end){DUNGEON_AT_CELL, level->frame->start};
    toward.goals = &goal;
    toward.goal_count = 1;
    dg_list found = {0};
    char *moves = dg_extend(level, &found, dg_distance(level->frame->start, goal) + 1, 1);
    if (!moves)
        return DUNGEON_NO_MEMORY;
    dg_engine engine;
    int64_t need = DG_NO_WAY;
    dungeon_cell unused;
    DG_TRY(dg_start_engine(&engine, level->frame->map, &toward, level->error));
    DG_TRY(dg_stop_engine(&engine, dg_sweep_route(&engine, &need, moves, &unused)));
    if (engine.too_large || need == DG_NO_WAY || dg_is_lower(*enough, need))
        return DUNGEON_OK;
    found.count = 0; /* another goal may come first */
    for (uint32_t cell = level->start; !(level->marks[cell] & DG_GOAL);)
        cell += dg_step(level, moves[found.count++]);
    if (need != *enough || found.count < route->count)
        *route = found;
    *enough = need;
    return DUNGEON_OK;
}

dungeon_status dg_direct_route(dg_level *level, dg_list *route, int64_t *need) {
    dg_reset_labels(level);
    DG_TRY(dg_spread_from_goals(level, INT64_MAX, 0, false));
    *need = DG_NO_WAY;
    if (level->labels[level->start] > 0)
        DG_TRY(try_cheapest(level, need, route));
    for (int64_t i = 0; i < dg_min(level->goal_count, MOST_SWEPT_GOALS); i++)
        DG_TRY(try_toward(level, level->goals[i], need, route));
    return DUNGEON_OK;
}
