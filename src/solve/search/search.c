/* Picks the search that the level's gains call for. */
#include "solve/search/search.h"
#include "solve/search/laps.h"
#include "solve/search/once.h"
#include "solve/search/paths.h"
#include "solve/search/repeat.h"

/* `route` may be NULL. Without a cap, DG_NO_WAY may also be a need that is too large. */
static dungeon_status find_answer(dg_level *level, int64_t *answer, dg_list *route) {
    if (level->gain_count == 0 || level->marks[level->start] & DG_GOAL) {
        DG_TRY(dg_spread_from_goals(level, level->most, level->start, false));
        *answer = dg_max(level->labels[level->start], DG_NO_WAY);
        return route && *answer ? dg_descend(level, level->start, route) : DUNGEON_OK;
    }
    if (level->options->gains == DUNGEON_ONCE)
        return dg_solve_once(level, answer, route);
    DG_TRY(dg_label_needs(level));
    *answer = dg_max(level->labels[level->start], DG_NO_WAY);
    return route && *answer ? dg_route_with_laps(level, route) : DUNGEON_OK;
}

static dungeon_status search(dg_level *level, dungeon_result **made) {
    const dungeon_options *options = level->options;
    dungeon_result found = {0};
    dg_list route = {0};
    DG_TRY(find_answer(level, &found.health, options->route ? &route : NULL));
    if (found.health == DG_NO_WAY) {
        uint32_t goal = level->start;
        DG_TRY(dg_explore(level, (dg_quest){dg_any_step, dg_is_goal, NULL}, &goal, NULL));
        if (goal && !level->frame->rules.cap)
            return dg_too_large(options, level->error);
        found.obstacle = goal ? DUNGEON_CAP : DUNGEON_WALLS;
    }
    dungeon_result *result = *made = dg_allocate_for_caller(options, (int64_t)sizeof found + route.count + 1);
    if (!result)
        return dg_no_memory(level->error);
    *result = found;
    if (!options->route || found.health == DG_NO_WAY)
        return DUNGEON_OK;
    char *moves = (char *)(result + 1);
    result->route = moves;
    result->goal = level->frame->start;
    for (int64_t i = 0; i < route.count; i++) {
        moves[i] = ((const char *)route.items)[i];
        result->goal = dg_after_move(result->goal, moves[i]);
    }
    return DUNGEON_OK;
}

dungeon_status dg_search(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                         dungeon_error *error) {
    dg_level level;
    dungeon_status status = dg_open_level(&level, frame, options, error);
    if (status == DUNGEON_OK)
        status = search(&level, result);
    dg_close_level(&level);
    return status;
}

static dungeon_status tabulate(dg_level *level, int64_t health, dungeon_row_fn row, void *context) {
    const dungeon_options *options = level->options;
    if (level->gain_count > 0 && options->gains == DUNGEON_ONCE)
        return dg_fail(
            level->error, DUNGEON_BAD_ARGUMENT,
            "there is no table when gains apply once: what a cell needs depends on which gains are already used; with %s there is one",
            dg_spell(options, "gains", "repeat").text);
    /* The faster search does not tell a need that is too large from no way. */
    const bool all_fit = level->frame->rules.cap || level->largest < INT64_MAX / level->size - 1;
    if (health != 0) {
        DG_TRY(dg_label_health(level, health));
    } else if (level->gain_count == 0 && all_fit) {
        DG_TRY(dg_spread_from_goals(level, level->most, 0, false));
        for (uint32_t cell = 0; cell < level->size; cell++)
            level->labels[cell] = dg_max(level->labels[cell], DG_NO_WAY);
    } else {
        DG_TRY(dg_label_needs(level));
        for (uint32_t cell = 0; cell < level->size; cell++)
            if (level->labels[cell] == DG_PAST_64_BITS)
                return dg_too_large(options, level->error);
    }
    for (dungeon_cell first = {0, 0}; first.row < level->frame->map->rows; first.row++)
        if (row(context, first, level->labels + dg_index(level, first), level->frame->map->cols) != 0)
            return dg_fail(level->error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

dungeon_status dg_search_table(const dg_frame *frame, const dungeon_options *options, int64_t health,
                               dungeon_row_fn row, void *context, dungeon_error *error) {
    dg_level level;
    dungeon_status status = dg_open_level(&level, frame, options, error);
    if (status == DUNGEON_OK)
        status = tabulate(&level, health, row, context);
    dg_close_level(&level);
    return status;
}
