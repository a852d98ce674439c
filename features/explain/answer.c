/* The answer for someone to look at, and whether free movement would give a better one. */
#include "cells.h"
#include "explain.h"

dungeon_status explain_solve(const dungeon_map *map, const dungeon_options *given, dungeon_result **result,
                             dungeon_error *error) {
    dungeon_options options;
    *result = NULL;
    DG_TRY(dg_take_options(given, &options, error));
    options.route = options.ranges = 1;
    dungeon_status status = dungeon_solve(map, &options, result, error);
    if (status == DUNGEON_TOO_LARGE && explain_moves_freely(&options)) {
        options.route = 0;
        status = dungeon_solve(map, &options, result, error);
    }
    return *result ? DUNGEON_OK : status;
}

explain_word explain_amount(const dungeon_options *options, int64_t low, int64_t high) {
    if (low == high)
        return explain_number(low);
    return high == dungeon_none(options) ? explain_format("at least %" PRId64, low)
                                         : explain_format("from %" PRId64 " to %" PRId64, low, high);
}

explain_paragraph explain_range(const dungeon_options *options, const dungeon_result *result) {
    explain_paragraph words = {"there are too many choices to settle the answer: "};
    if (result->high == dungeon_none(options))
        explain_add(&words, "no route was found, and any that exists needs at least %" PRId64, result->low);
    else
        explain_add(&words, "the best route found needs %" PRId64 ", and no route needs less than %" PRId64,
                    result->high, result->low);
    return words;
}

dungeon_status explain_choose_goal(const dungeon_map *map, dungeon_options *options, dungeon_error *error) {
    if (explain_moves_freely(options) || options->goal_count == 0)
        return DUNGEON_OK;
    dungeon_result *result;
    DG_TRY(explain_solve(map, options, &result, error));
    options->to = (dungeon_end){DUNGEON_AT_CELL, result->route ? result->goal : options->goals[0]};
    options->goal_count = 0;
    dungeon_free(result);
    return DUNGEON_OK;
}

/* A search tells its progress about every 2^18 cells, so this is enough to cross the largest map that is tried. */
static int give_up_soon(void *calls, dungeon_stage stage, int64_t done, int64_t total) {
    enum { MOST_CALLS = 32 };
    (void)stage, (void)done, (void)total;
    return ++*(int *)calls > MOST_CALLS;
}

explain_word explain_free_movement(const dungeon_map *map, const dungeon_options *given, int64_t health) {
    explain_word hint = {""};
    dungeon_options options;
    if (dg_take_options(given, &options, NULL) != DUNGEON_OK || explain_moves_freely(&options) ||
        map->rows * map->cols > EXPLAIN_MOST_CELLS_HELD || health == explain_least(&options))
        return hint;
    const int64_t none = dungeon_none(&options);
    options.moves = DUNGEON_FOUR_WAYS;
    options.algorithm = DUNGEON_AUTO;
    options.route = 0;
    options.ranges = 1;
    options.progress = give_up_soon;
    options.context = &(int){0};
    /* Without a cap only walls can stop him, and gains that repeat are the quicker to solve. */
    if (health == none && !options.max_health)
        options.gains = DUNGEON_REPEAT;
    dungeon_result *result;
    dungeon_solve(map, &options, &result, NULL);
    dg_spelling four_ways = dg_spell(given, "moves", "4");
    if (result && result->health != none && health == none)
        hint = explain_format("with %s there is a way", four_ways.text);
    else if (result && result->health != none && result->health < health)
        hint = explain_format("with %s he would need only %" PRId64 "%s", four_ways.text, result->health,
                              explain_is_range(result) ? " or less" : "");
    dungeon_free(result);
    return hint;
}
