/* dungeon_solve_block: sweeps one block of a larger map, from needs along its edges that the caller gives. */
#include "solve/sweep/sweep.h"

static dungeon_status take_edge(const dg_engine *engine, const char *name, const int64_t *given, int64_t count,
                                int64_t *needs) {
    const dg_rules *rules = &engine->frame.rules;
    for (int64_t i = 0; i < count; i++) {
        needs[i] = dg_inward(rules, given[i]);
        if (needs[i] < 0 || (rules->cap && needs[i] > rules->cap))
            return dg_fail(engine->error, DUNGEON_BAD_ARGUMENT,
                           "need %" PRId64 " of the block's %s is %" PRId64 ", %s; for no way on, give %" PRId64, i,
                           name, given[i], needs[i] < 0 ? "below the least health allowed" : "above the cap",
                           dungeon_none(engine->options));
        if (rules->shift < 0 && given[i] == INT64_MAX)
            return dg_too_large(engine->options, engine->error);
    }
    return DUNGEON_OK;
}

/* Works on a copy of both edges, so that a failure leaves the caller's as they were. */
static dungeon_status solve_block(dg_engine *engine, int64_t *row, int64_t *col, int64_t *edges) {
    dg_frame *frame = &engine->frame;
    const int64_t rows = frame->rows, cols = frame->cols;
    DG_TRY(take_edge(engine, "row", row, cols, edges));
    DG_TRY(take_edge(engine, "column", col, rows, edges + cols));
    dg_orient(frame);
    const dg_rect all = {0, 0, frame->rows, frame->cols};
    int64_t *below = frame->transposed ? edges + cols : edges, *right = frame->transposed ? edges : edges + cols;
    dungeon_status status = dg_sweep(engine, all, dg_plan_sweep(engine, all), below, right, &(dg_kept){.left = right});
    DG_TRY(dg_verified(frame->map, status, engine->error));
    if (engine->too_large || !dg_outward(&frame->rules, edges, cols + rows))
        return dg_too_large(engine->options, engine->error);
    memcpy(row, edges, (size_t)cols * sizeof *edges);
    memcpy(col, edges + cols, (size_t)rows * sizeof *edges);
    return DUNGEON_OK;
}

dungeon_status dungeon_solve_block(const dungeon_map *block, const dungeon_options *given, int64_t *row, int64_t *col,
                                   dungeon_error *error) {
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    if (!row || !col)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "an edge of the block is NULL");
    if (options.moves != DUNGEON_TOWARD)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a map is solved in blocks only toward the goal, not with %s",
                       dg_spell(&options, "moves", options.moves == DUNGEON_FOUR_WAYS ? "4" : "8").text);
    if (options.full_start)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a block's needs depend on the cap, so give a number instead of %s",
                       dg_spell(&options, "max-health", "start").text);
    options.level = NULL;
    options.from = options.to = (dungeon_end){DUNGEON_DEFAULT_PLACE, {0, 0}};
    options.goal_count = 0;
    dg_engine engine;
    DG_TRY(dg_start_engine(&engine, block, &options, error));
    int64_t *edges = dg_allocate(&options, block->rows + block->cols, sizeof *edges);
    dungeon_status status = edges ? solve_block(&engine, row, col, edges) : dg_no_memory(error);
    dg_release(&options, edges);
    dg_close_window(block, &engine.window);
    return status;
}
