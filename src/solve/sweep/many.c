/* dungeon_solve_many: small maps go through a vector kernel side by side, and any others one at a time. */
#include "solve/sweep/sweep.h"
#include "solve/sweep/tile.h"

typedef struct stack {
    dg_engine engine;
    dg_view cells; /* of the first map, from start to goal */
    int64_t step;
    bool fits_lanes;
    dungeon_options one; /* for a map by itself */
} stack;

static dg_view cells_of(const stack *maps, int64_t index) {
    dg_view cells = maps->cells;
    cells.origin += index * maps->step;
    return cells;
}

static bool solve_in_scalars(const stack *maps, int64_t index, int64_t *answer) {
    int64_t below[DG_STACK_SIDE], right[DG_STACK_SIDE];
    dg_set_goal_edge(&maps->engine.frame, below);
    memset(right, DG_NO_WAY, (size_t)maps->cells.rows * sizeof *right);
    bool fits = dg_sweep_scalar((dg_tile){.cells = cells_of(maps, index), .below = below, .right = right},
                                &maps->engine.frame.rules);
    *answer = below[0];
    return fits;
}

/* Returns how many maps from `index` on it has solved, which may be none. */
static int64_t solve_small(const stack *maps, int64_t index, int64_t count, int64_t *answers) {
    const dg_rules *rules = &maps->engine.frame.rules;
    const dg_view cells = cells_of(maps, index);
    const dg_kernel *kernel = dg_vector_kernel(maps->engine.isa);
    if (kernel && kernel->smaller)
        kernel = kernel->smaller;
    while (kernel && !(kernel->lanes <= count && kernel->solve_stack(&cells, maps->step, rules, answers)))
        kernel = kernel->wider;
    int64_t solved = kernel ? kernel->lanes : solve_in_scalars(maps, index, answers);
    return dg_outward(rules, answers, solved) ? solved : 0;
}

static dungeon_status solve_alone(const stack *maps, int64_t index, int64_t *answer) {
    dungeon_map map = *maps->engine.frame.map;
    map.cells = (const char *)map.cells + index * maps->step;
    dungeon_result *result;
    dungeon_error cause;
    dungeon_status status = dungeon_solve(&map, &maps->one, &result, &cause);
    if (status != DUNGEON_OK)
        return dg_fail(maps->engine.error, status, "map %" PRId64 " of the stack, from 0: %s", index, cause.message);
    *answer = result->health;
    dungeon_free(result);
    return DUNGEON_OK;
}

dungeon_status dungeon_solve_many(const dungeon_map *first, int64_t count, int64_t map_stride,
                                  const dungeon_options *given, int64_t *answers, dungeon_error *error) {
    dungeon_options options;
    stack maps = {.step = map_stride};
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_start_engine(&maps.engine, first, &options, error));
    if (count < 0 || (count > 0 && !answers))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a stack takes a count of 0 or more, and a place for its answers");
    if (first->source)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a stack's maps must be signed integers in memory");
    if (count > 1 && (map_stride > PTRDIFF_MAX / 2 / count || map_stride < -(PTRDIFF_MAX / 2 / count)))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the stack's stride reaches past any memory");

    const dg_frame *frame = &maps.engine.frame;
    const int64_t cells = frame->rows * frame->cols;
    DG_TRY(dg_fetch_frame(frame, &maps.engine.window, (dg_rect){0, 0, frame->rows, frame->cols}, &maps.cells, error));
    maps.fits_lanes = frame->rows <= DG_STACK_SIDE && frame->cols <= DG_STACK_SIDE && options.moves == DUNGEON_TOWARD &&
                      options.goal_count <= 1 && options.algorithm == DUNGEON_AUTO && !options.full_start;
    maps.one = options;
    maps.one.route = 0;
    maps.engine.progress.total = count <= INT64_MAX / cells ? count * cells : 0;
    for (int64_t done = 0, solved; done < count; done += solved) {
        solved = maps.fits_lanes ? solve_small(&maps, done, count - done, answers + done) : 0;
        if (solved == 0) {
            DG_TRY(solve_alone(&maps, done, answers + done));
            solved = 1;
        }
        DG_TRY(dg_advance(&maps.engine.progress, solved * cells, error));
    }
    return DUNGEON_OK;
}
