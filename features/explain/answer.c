/* The answer for someone to look at, and a way out where there is none. */
#include "base/base.h"
#include "explain.h"

dungeon_status explain_solve(const dungeon_map *map, const dungeon_options *given, dungeon_result **result,
                             dungeon_error *error) {
    dungeon_options options;
    *result = NULL;
    DG_TRY(dg_take_options(given, &options, error));
    options.route = 1;
    dungeon_status status = dungeon_solve(map, &options, result, error);
    if (status != DUNGEON_TOO_LARGE || options.moves == DUNGEON_TOWARD)
        return status;
    options.route = 0;
    return dungeon_solve(map, &options, result, error);
}

dungeon_status explain_choose_goal(const dungeon_map *map, dungeon_options *options, dungeon_error *error) {
    if (options->moves != DUNGEON_TOWARD || options->goal_count == 0)
        return DUNGEON_OK;
    dungeon_result *result;
    DG_TRY(explain_solve(map, options, &result, error));
    options->to = (dungeon_end){DUNGEON_AT_CELL, result->route ? result->goal : options->goals[0]};
    options->goal_count = 0;
    dungeon_free(result);
    return DUNGEON_OK;
}

bool explain_four_ways_help(const dungeon_map *map, const dungeon_options *given) {
    enum { MOST_CELLS = 1 << 22 };
    dungeon_options options;
    if (dg_take_options(given, &options, NULL) != DUNGEON_OK || options.moves != DUNGEON_TOWARD ||
        map->rows * map->cols > MOST_CELLS)
        return false;
    options.moves = DUNGEON_FOUR_WAYS;
    options.algorithm = DUNGEON_AUTO;
    options.route = 0;
    /* Without a cap only walls can stop him, and gains that repeat are the quicker to solve. */
    if (!options.max_health)
        options.gains = DUNGEON_REPEAT;
    dungeon_result *result;
    bool helps = dungeon_solve(map, &options, &result, NULL) == DUNGEON_OK && result->obstacle == DUNGEON_NO_OBSTACLE;
    dungeon_free(result);
    return helps;
}
