/* The answer alone. Where gains are plenty it is settled near the start, and two bounds can prove it from a small
 * part of the map. If the knight could stop as soon as he leaves a square at the start, he would need no more than he
 * does; if he had to keep to a band along the diagonal, no less. Where the two meet, that is the answer. */
#include "solve/sweep/sweep.h"

enum {
    SHORTEST_SIDE = 1024, /* below this, the narrowest band is too much of the map */
    FIRST_SQUARE = 16,
    SQUARE_SHARE = 16, /* of the shorter side at most, so that a harsh map loses about half a percent */
    FIRST_BAND = 16,
    BAND_SHARE = 128,
    STAIR = 32, /* the shorter side of each step of the band's staircase */
    POOR_STAIRS = 4,
    UNSETTLED = -1,
};

static dungeon_status sweep_area(dg_engine *engine, dg_rect area, int64_t *below, const int64_t *right) {
    return dg_sweep(engine, area, dg_plan_sweep(engine, area), below, right, NULL);
}

/* Leaves the bound in edge[0]. */
static dungeon_status sweep_square(dg_engine *engine, int64_t side, int64_t *edge) {
    for (int64_t i = 0; i < 2 * side; i++)
        edge[i] = 1;
    return sweep_area(engine, (dg_rect){0, 0, side, side}, edge, edge + side);
}

/* Likewise. The band has the cells that lie within about `reach` rows and columns of the diagonal. Gives up,
 * with no way, once several stairs in a row have all needed more than `hoped`: gains are not plenty there. */
static dungeon_status sweep_band(dg_engine *engine, int64_t reach, int64_t hoped, int64_t *edge) {
    const int64_t rows = engine->frame.rows, cols = engine->frame.cols;
    const int64_t height = dg_max(STAIR, reach) * dg_divide_up(rows, 2 * cols),
                  margin = reach * dg_divide_up(cols, 2 * rows);
    dg_set_goal_edge(&engine->frame, edge);
    for (int64_t end = rows, poor = 0; end > 0 && poor < POOR_STAIRS; end -= height) {
        int64_t row = dg_max(end - height, 0);
        int64_t col = dg_max(row * cols / rows - margin, 0), col_end = dg_min(end * cols / rows + margin, cols);
        DG_TRY(sweep_area(engine, (dg_rect){row, col, end - row, col_end - col}, edge + col, NULL));
        poor++;
        for (int64_t i = col; i < col_end; i++)
            if (!dg_is_lower(hoped, edge[i]))
                poor = 0;
        if (poor == POOR_STAIRS)
            edge[0] = DG_NO_WAY;
    }
    return DUNGEON_OK;
}

/* A band is only tried once the lower bound has stopped rising, which on a harsh map it never does. */
static dungeon_status prove(dg_engine *engine, int64_t *edge, bool *proved) {
    const int64_t shorter = dg_min(engine->frame.rows, engine->frame.cols);
    int64_t lower = UNSETTLED, upper = UNSETTLED, reach = FIRST_BAND;
    for (int64_t side = FIRST_SQUARE; side <= shorter / SQUARE_SHARE && !*proved; side *= 2) {
        DG_TRY(sweep_square(engine, side, edge));
        bool settled = edge[0] == lower;
        lower = edge[0];
        if (settled && lower != DG_NO_WAY && lower != upper && reach <= dg_max(FIRST_BAND, shorter / BAND_SHARE)) {
            DG_TRY(sweep_band(engine, reach, lower, edge));
            upper = edge[0];
            reach *= 2;
        }
        *proved = !engine->too_large && (lower == DG_NO_WAY || lower == upper);
    }
    edge[0] = lower;
    return DUNGEON_OK;
}

static dungeon_status find_answer(dg_engine *engine, int64_t *edge) {
    const dg_frame *frame = &engine->frame;
    const dg_source *source = frame->map->source;
    if (dg_min(frame->rows, frame->cols) >= SHORTEST_SIDE && !(source && source->checks_cells)) {
        const bool was_too_large = engine->too_large;
        bool proved = false;
        dungeon_status status = prove(engine, edge, &proved);
        engine->too_large = was_too_large;
        if (status != DUNGEON_OK || proved)
            return status;
    }
    dg_set_goal_edge(frame, edge);
    return sweep_area(engine, (dg_rect){0, 0, frame->rows, frame->cols}, edge, NULL);
}

dungeon_status dg_sweep_answer(dg_engine *engine, int64_t *answer) {
    dg_orient(&engine->frame);
    int64_t *edge = dg_allocate(engine->options, engine->frame.cols, sizeof *edge);
    if (!edge)
        return dg_no_memory(engine->error);
    dungeon_status status = find_answer(engine, edge);
    if (status == DUNGEON_OK)
        *answer = edge[0];
    dg_release(engine->options, edge);
    return status;
}
