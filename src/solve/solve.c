/* The public calls that solve: each picks the method. */
#include "os/os.h"
#include "solve/sweep/sweep.h"
#include "solve/textbook/methods.h"

/* Past the limit an allocation may well succeed, and the process be killed as it fills the table. */
static dungeon_status check_table_fits(const dg_engine *engine) {
    enum { MIB = 1 << 20, SURELY_FITS = 64 };
    const dg_frame *frame = &engine->frame;
    int64_t megabytes = (frame->rows + 1) * (frame->cols + 1) / MIB * (8 + (frame->map->source ? frame->map->type : 0));
    if (megabytes <= SURELY_FITS || megabytes <= dg_memory_limit() / MIB)
        return DUNGEON_OK;
    return dg_fail(engine->error, DUNGEON_NO_MEMORY,
                   "the table method needs %" PRId64 " MiB of memory for this map, and there are %" PRId64 "; use %s",
                   megabytes, dg_memory_limit() / MIB, dg_spell(engine->options, "algorithm", "auto").text);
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
    if (route && options->algorithm != DUNGEON_AUTO) {
        dungeon_verdict *verdict;
        DG_TRY(dungeon_check_route(engine->frame.map, options, route, result->health, NULL, NULL, &verdict,
                                   engine->error));
        result->tightest = verdict->tightest;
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
    dg_engine engine;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_start_engine(&engine, map, &options, error));
    int64_t route_bytes = options.route ? engine.frame.rows + engine.frame.cols - 1 : 0;
    dungeon_result *made = dg_allocate_for_caller(&options, (int64_t)sizeof *made + route_bytes);
    dungeon_status status = dg_stop_engine(&engine, made ? solve(&engine, made) : dg_no_memory(error));
    if (status == DUNGEON_OK)
        *result = made;
    else
        dungeon_free(made);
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

dungeon_status dungeon_table(const dungeon_map *map, const dungeon_options *given, int64_t health, dungeon_row_fn row,
                             void *context, dungeon_error *error) {
    if (!row || health < 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a table takes a function for its rows, and no negative health");
    dungeon_options options;
    dg_engine engine;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_start_engine(&engine, map, &options, error));
    return dg_stop_engine(&engine, dg_stream_table(&engine, health, row, context));
}
