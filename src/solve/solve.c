/* The public calls that take a map. */
#include "os/os.h"
#include "solve/knight.h"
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
                   "the table method needs %" PRId64 " MiB of memory for this map, and there are %" PRId64
                   "; use --algorithm auto",
                   megabytes, dg_memory_limit() / MIB);
}

static dungeon_status solve_by_textbook(dg_engine *engine, int64_t *answer) {
    const dg_frame *frame = &engine->frame;
    dungeon_algorithm algorithm = engine->options->algorithm;
    if (algorithm == DUNGEON_TABLE)
        DG_TRY(check_table_fits(engine));
    dg_problem problem = {.rules = frame->rules, .progress = &engine->progress, .error = engine->error};
    dg_window window = {.options = engine->options, .whole_map = true};
    dungeon_status status =
        dg_fetch_frame(frame, &window, (dg_rect){0, 0, frame->rows, frame->cols}, &problem.cells, engine->error);
    if (status == DUNGEON_OK)
        status = algorithm == DUNGEON_TABLE     ? dg_solve_by_table(&problem, answer)
                 : algorithm == DUNGEON_ROLLING ? dg_solve_by_rolling(&problem, answer)
                                                : dg_solve_by_bisection(&problem, answer);
    dg_close_window(frame->map, &window);
    engine->too_large = problem.too_large;
    return status;
}

/* With both rules at work, only another sweep without the cap can tell which is to blame. */
static dungeon_status find_obstacle(dg_engine *engine, dungeon_obstacle *obstacle) {
    dg_rules *rules = &engine->frame.rules;
    *obstacle = rules->has_wall ? DUNGEON_WALLS : DUNGEON_CAP;
    if (!rules->has_wall || !rules->cap)
        return DUNGEON_OK;
    rules->cap = 0;
    int64_t uncapped;
    DG_TRY(dg_sweep_answer(engine, &uncapped));
    if (uncapped != DG_NO_WAY)
        *obstacle = DUNGEON_CAP;
    return DUNGEON_OK;
}

static dungeon_status solve(dg_engine *engine, dungeon_result *result) {
    const dungeon_options *options = engine->options;
    char *route = (char *)(result + 1);
    bool by_textbook = options->algorithm != DUNGEON_AUTO;
    if (by_textbook)
        DG_TRY(solve_by_textbook(engine, &result->health));
    int64_t swept = DG_NO_WAY;
    if (options->route)
        DG_TRY(dg_sweep_route(engine, &swept, route, &result->tightest));
    else if (!by_textbook)
        DG_TRY(dg_sweep_answer(engine, &swept));
    if (!by_textbook)
        result->health = swept;

    /* Walls close the way however large the needs beside them are. */
    if (engine->too_large && !(result->health == DG_NO_WAY && engine->frame.rules.has_wall))
        return dg_need_too_large(engine->error);
    if (result->health == DG_NO_WAY)
        return find_obstacle(engine, &result->obstacle);
    result->route = options->route ? route : NULL;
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

dungeon_status dungeon_check_route(const dungeon_map *map, const dungeon_options *given, const char *moves,
                                   int64_t health, dungeon_step_fn step, void *context, dungeon_verdict **verdict,
                                   dungeon_error *error) {
    if (verdict)
        *verdict = NULL;
    if (!verdict || !moves || health < 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "checking a route takes moves, a verdict, and no negative health");
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    dungeon_verdict *made = dg_allocate_for_caller(&options, sizeof *made);
    if (!made)
        return dg_no_memory(error);
    dungeon_status status =
        dg_verified(map, dg_replay(&frame, &options, moves, health, step, context, made, error), error);
    if (status == DUNGEON_OK)
        *verdict = made;
    else
        dungeon_free(made);
    return status;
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
