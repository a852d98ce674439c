/* Starts and stops an engine, and finds the answer alone. */
#include "solve/sweep/sweep.h"

dungeon_status dg_start_engine(dg_engine *engine, const dungeon_map *map, const dungeon_options *options,
                               dungeon_error *error) {
    *engine = (dg_engine){.options = options, .error = error, .window = {.options = options}};
    DG_TRY(dg_make_frame(map, options, &engine->frame, error));
    engine->progress =
        (dg_progress){.options = options, .stage = DUNGEON_SOLVING, .total = engine->frame.rows * engine->frame.cols};
    return dg_choose_isa(options->isa, &engine->isa, error);
}

dungeon_status dg_stop_engine(dg_engine *engine, dungeon_status status) {
    dg_close_window(engine->frame.map, &engine->window);
    return dg_verified(engine->frame.map, status, engine->error);
}

int64_t *dg_goal_edge(const dg_engine *engine) {
    int64_t cols = engine->frame.cols;
    int64_t *edge = dg_allocate(engine->options, cols, sizeof *edge);
    for (int64_t col = 0; edge && col < cols; col++)
        edge[col] = col == cols - 1 ? 1 : DG_NO_WAY;
    return edge;
}

dungeon_status dg_sweep_answer(dg_engine *engine, int64_t *answer) {
    dg_orient(&engine->frame);
    dg_rect all = {0, 0, engine->frame.rows, engine->frame.cols};
    int64_t *edge = dg_goal_edge(engine);
    if (!edge)
        return dg_no_memory(engine->error);
    dungeon_status status = dg_sweep(engine, all, dg_plan_sweep(engine, all), edge, NULL, NULL);
    *answer = edge[0];
    dg_release(engine->options, edge);
    return status;
}
