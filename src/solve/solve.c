/* The public calls that solve: each picks the method. */
#include "os/os.h"
#include "solve/search/search.h"
#include "solve/sweep/sweep.h"
#include "solve/textbook/methods.h"

/* Past the limit an allocation may well succeed, and the process be killed as it fills the table. */
static dungeon_status check_table_fits(const dg_engine *engine) {
    const dg_frame *frame = &engine->frame;
    int64_t cell_bytes = 8 + (frame->map->source ? frame->map->type : 0);
    int64_t mebibytes = dg_divide_up((frame->rows + 1) * (frame->cols + 1), 1 << 20) * cell_bytes;
    if (mebibytes <= 64 || mebibytes <= dg_memory_limit() >> 20)
        return DUNGEON_OK;
    return dg_fail(engine->error, DUNGEON_NO_MEMORY,
                   "the table method needs %" PRId64 " MiB of memory for this map, and there are %" PRId64 "; use %s",
                   mebibytes, dg_memory_limit() >> 20, dg_spell(engine->options, "algorithm", "auto").text);
}

static dungeon_status solve_by_textbook(dg_engine *engine, int64_t *answer, char *route) {
    const dg_frame *frame = &engine->frame;
    dungeon_algorithm algorithm = engine->options->algorithm;
    if (algorithm == DUNGEON_TABLE)
        DG_TRY(check_table_fits(engine));
    dg_problem problem = {.rules = frame->rules, .progress = &engine->progress, .error = engine->error};
    problem.route = route;
    dg_window window = {.options = engine->options, .whole_map = true};
    dungeon_status status =
        dg_fetch_frame(frame, &window, (dg_rect){0, 0, frame->rows, frame->cols}, &problem.cells, engine->error);
    if (status == DUNGEON_OK)
        status = algorithm == DUNGEON_TABLE     ? dg_solve_by_table(&problem, answer)
                 : algorithm == DUNGEON_ROLLING ? dg_solve_by_rolling(&problem, answer)
                                                : dg_solve_by_bisection(&problem, answer);
    dg_close_window(frame->map, &window);
    engine->too_large = problem.too_large;
    for (char *move = route; move && *move; move++)
        *move = dg_move_letter(frame, *move == 'D');
    return status;
}

/* `route` may be NULL. */
static dungeon_status run_method(dg_engine *engine, dungeon_result *result, char *route) {
    if (engine->options->algorithm != DUNGEON_AUTO)
        return solve_by_textbook(engine, &result->health, route);
    return route ? dg_sweep_route(engine, &result->health, route, &result->tightest)
                 : dg_sweep_answer(engine, &result->health);
}

/* With both rules at work, only solving again without the cap can tell which is to blame. */
static dungeon_status find_obstacle(dg_engine *engine, dungeon_result *result) {
    dg_rules *rules = &engine->frame.rules;
    dungeon_result uncapped = {.health = !rules->has_wall};
    if (rules->has_wall && rules->cap) {
        rules->cap = 0;
        DG_TRY(run_method(engine, &uncapped, NULL));
    }
    result->obstacle = uncapped.health == DG_NO_WAY ? DUNGEON_WALLS : DUNGEON_CAP;
    return DUNGEON_OK;
}

static dungeon_status solve(dg_engine *engine, dungeon_result *result) {
    const dungeon_options *options = engine->options;
    char *route = options->route ? (char *)(result + 1) : NULL;
    DG_TRY(run_method(engine, result, route));
    /* Walls close the way however large the needs beside them are. */
    if (engine->too_large && !(result->health == DG_NO_WAY && engine->frame.rules.has_wall))
        return dg_too_large(options, engine->error);
    if (result->health == DG_NO_WAY)
        return find_obstacle(engine, result);
    result->route = route;
    return DUNGEON_OK;
}

static dungeon_status solve_toward(const dungeon_map *map, const dungeon_options *options, dungeon_result **result,
                                   dungeon_error *error) {
    dg_engine engine;
    DG_TRY(dg_start_engine(&engine, map, options, error));
    int64_t route_bytes = options->route ? engine.frame.rows + engine.frame.cols - 1 : 0;
    *result = dg_allocate_for_caller(options, (int64_t)sizeof **result + route_bytes);
    if (!*result) {
        dg_stop_engine(&engine, DUNGEON_NO_MEMORY);
        return dg_no_memory(error);
    }
    if (options->route)
        (*result)->goal = engine.frame.goal;
    return dg_stop_engine(&engine, solve(&engine, *result));
}

/* Solves for each goal in turn. The nearest of the best is kept, so that its route passes no other goal. */
static dungeon_status solve_toward_any(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                                       dungeon_error *error) {
    dungeon_options one = *options;
    one.from = (dungeon_end){DUNGEON_AT_CELL, frame->start};
    one.goal_count = 1;
    dg_progress progress = {.options = options, .stage = DUNGEON_SOLVING};
    int64_t nearest = 0;
    do {
        int64_t distance = dg_distance(frame->start, *one.goals);
        dungeon_result *found = NULL, *best = *result;
        dungeon_status status = solve_toward(frame->map, &one, &found, error);
        if (status == DUNGEON_OK && (!best || dg_is_lower(found->health, best->health) ||
                                     (found->health == best->health &&
                                      (found->health ? distance < nearest : found->obstacle == DUNGEON_CAP)))) {
            nearest = distance;
            *result = found;
            found = best;
        }
        dungeon_free(found);
        DG_TRY(status);
        DG_TRY(dg_advance(&progress, dg_min(frame->map->rows * frame->map->cols, INT32_MAX), error));
    } while (++one.goals < options->goals + options->goal_count);
    return DUNGEON_OK;
}

/* May leave a result to release when it fails. */
static dungeon_status solve_by_rules(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                                     dungeon_error *error) {
    const bool in_four_ways = options->moves == DUNGEON_FOUR_WAYS, by_textbook = options->algorithm != DUNGEON_AUTO;
    if (in_four_ways && by_textbook)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the textbook methods only move toward the goal; with %s, use %s",
                       dg_spell(options, "moves", "4").text, dg_spell(options, "algorithm", "auto").text);
    if (in_four_ways)
        DG_TRY(dg_search(frame, options, result, error));
    else if (options->goal_count > 1)
        DG_TRY(solve_toward_any(frame, options, result, error));
    else
        DG_TRY(solve_toward(frame->map, options, result, error));
    dungeon_result *found = *result;
    if (!dg_outward(&frame->rules, &found->health, 1))
        return dg_too_large(options, error);
    if (found->route && (in_four_ways || by_textbook)) {
        dungeon_verdict *verdict;
        DG_TRY(dungeon_check_route(frame->map, options, found->route, found->health, NULL, NULL, &verdict, error));
        found->tightest = verdict->tightest;
        dungeon_free(verdict);
    }
    return DUNGEON_OK;
}

dungeon_status dungeon_solve(const dungeon_map *map, const dungeon_options *given, dungeon_result **result,
                             dungeon_error *error) {
    if (!result)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the place for the result is NULL");
    *result = NULL;
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    dungeon_status status = solve_by_rules(&frame, &options, result, error);
    if (status != DUNGEON_OK) {
        dungeon_free(*result);
        *result = NULL;
    }
    return status;
}

int64_t dungeon_min_health(const int32_t *cells, int64_t rows, int64_t cols) {
    dungeon_map map = dungeon_view(cells, DUNGEON_INT32, rows, cols);
    dungeon_result *result;
    dungeon_status status = dungeon_solve(&map, NULL, &result, NULL);
    int64_t health = result ? result->health : -(int64_t)status;
    dungeon_free(result);
    return health;
}

/* Stands between a table and the caller's function, where min_health is not 1. */
typedef struct shifter {
    dg_rules rules;
    dungeon_row_fn row;
    void *context;
    int64_t *values;
    bool too_large;
} shifter;

static int shift_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    shifter *out = context;
    memcpy(out->values, values, (size_t)count * sizeof *values);
    out->too_large = !dg_outward(&out->rules, out->values, count);
    return out->too_large || out->row(out->context, first, out->values, count);
}

static dungeon_status stream_table(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                   dungeon_row_fn row, void *context, dungeon_error *error) {
    if (options->moves == DUNGEON_FOUR_WAYS)
        return dg_search_table(frame, options, health, row, context, error);
    if (options->goal_count > 1)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "a table toward the goal takes one goal, not %" PRId64 "; pick one with %s, or use %s",
                       options->goal_count, dg_spell(options, "to", NULL).text, dg_spell(options, "moves", "4").text);
    dg_engine engine;
    DG_TRY(dg_start_engine(&engine, frame->map, options, error));
    return dg_stop_engine(&engine, dg_stream_table(&engine, health, row, context));
}

dungeon_status dungeon_table(const dungeon_map *map, const dungeon_options *given, int64_t health, dungeon_row_fn row,
                             void *context, dungeon_error *error) {
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    if (!row || health < dungeon_none(&options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a table takes a function for its rows, and no negative health");
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    if (frame.rules.shift == 0)
        return stream_table(&frame, &options, health, row, context, error);
    shifter out = {frame.rules, row, context, NULL, frame.rules.shift < 0 && !frame.rules.cap && health == INT64_MAX};
    out.values = dg_allocate(&options, options.moves == DUNGEON_TOWARD ? frame.cols : map->cols, sizeof *out.values);
    dungeon_status status = out.values ? DUNGEON_OK : dg_no_memory(error);
    if (out.values && !out.too_large)
        status = stream_table(&frame, &options, dg_inward(&frame.rules, health), shift_row, &out, error);
    dg_release(&options, out.values);
    return out.too_large ? dg_fail(error, DUNGEON_TOO_LARGE, "too large: health in the table passes 2^63 - 1") : status;
}
