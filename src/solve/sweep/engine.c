/* Starts and stops an engine. */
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

void dg_set_goal_edge(const dg_frame *frame, int64_t *edge) {
    memset(edge, DG_NO_WAY, (size_t)frame->cols * sizeof *edge);
    edge[frame->cols - 1] = 1;
}
