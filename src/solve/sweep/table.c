/* Hands over a table row by row, top row first, in little memory.
 *
 * Needs are worked out from the goal and health from the start, so the rows may come in the opposite order. In that
 * case they are cut into parts, and one pass saves the row from which each part starts. The parts are then taken in the
 * order wanted, and each is cut up in the same way until it is small enough to hold whole. */
#include "solve/sweep/sweep.h"

enum { HELD_CELLS = 1 << 20, FEWEST_PARTS = 4, FEW_ROWS = 16 };

/* Rows are counted here in the order in which they can be worked out. A line is the row last worked out. */
typedef struct table {
    dg_engine *engine;
    int64_t health; /* at the start; 0 for a table of needs */
    bool in_order;  /* rows are worked out top row first */
    int64_t held_rows;
    int64_t *values; /* of the rows held; NULL if that is one, since the line has it */
    dungeon_row_fn row;
    void *context;
} table;

static dg_rect area_of(const table *out, int64_t first, int64_t count) {
    const dg_frame *frame = &out->engine->frame;
    return (dg_rect){out->health ? first : frame->rows - first - count, 0, count, frame->cols};
}

static void start_line(const table *out, int64_t *line) {
    const dg_frame *frame = &out->engine->frame;
    if (!out->health) {
        dg_set_goal_edge(frame, line);
        return;
    }
    memset(line, 0, (size_t)frame->cols * sizeof *line);
    line[0] = dg_max(0, frame->rules.cap ? dg_min(out->health, frame->rules.cap) : out->health);
}

/* The most health after each cell of a row, from that of the row above and of the cell to the left. 0 is dead. */
static bool health_after(const dg_view *cells, int64_t row, const dg_rules *rules, int64_t left, int64_t *line) {
    const uint64_t most = rules->cap ? (uint64_t)rules->cap : UINT64_MAX;
    for (int64_t col = 0; col < cells->cols; col++) {
        int64_t arriving = dg_max(left, line[col]), cell = dg_cell(cells, row, col);
        uint64_t after = (uint64_t)arriving + (uint64_t)dg_max(cell, -arriving); /* cannot wrap */
        after = arriving == 0 || dg_is_wall(rules, cell) ? 0 : after < most ? after : most;
        if (after > INT64_MAX)
            return false;
        left = line[col] = (int64_t)after;
    }
    return true;
}

static dungeon_status pass_forward(dg_engine *engine, dg_rect area, int64_t *line, int64_t *values) {
    /* A piece is either whole rows or a part of one. */
    const int64_t rows = dg_max(1, HELD_CELLS / area.cols);
    for (int64_t row = 0; row < area.rows; row += rows) {
        for (int64_t col = 0; col < area.cols; col += HELD_CELLS) {
            dg_rect piece = {area.row + row, col, dg_min(rows, area.rows - row), dg_min(HELD_CELLS, area.cols - col)};
            dg_view cells;
            DG_TRY(dg_fetch_frame(&engine->frame, &engine->window, piece, &cells, engine->error));
            for (int64_t i = 0; i < piece.rows; i++) {
                if (!health_after(&cells, i, &engine->frame.rules, col > 0 ? line[col - 1] : 0, line + col))
                    return dg_fail(engine->error, DUNGEON_TOO_LARGE,
                                   "too large: health passes 2^63 - 1; set a cap with %s",
                                   dg_spell(engine->options, "max-health", NULL).text);
                if (values)
                    memcpy(values + (row + i) * area.cols + col, line + col, (size_t)piece.cols * sizeof *line);
            }
            DG_TRY(dg_advance(&engine->progress, piece.rows * piece.cols, engine->error));
        }
    }
    return DUNGEON_OK;
}

/* Moves the line on past some rows. `values` gets them all, unless it is NULL. */
static dungeon_status pass(const table *out, dg_rect area, int64_t *line, int64_t *values) {
    dg_engine *engine = out->engine;
    if (out->health)
        return pass_forward(engine, area, line, values);
    DG_TRY(dg_sweep(engine, area, dg_plan_sweep(engine, area), line, NULL, &(dg_kept){.all = values}));
    return engine->too_large ? dg_too_large(engine->options, engine->error) : DUNGEON_OK;
}

static void reverse(int64_t *values, int64_t count) {
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        int64_t value = values[low];
        values[low] = values[high];
        values[high] = value;
    }
}

static dungeon_status hand_over(const table *out, int64_t first, int64_t count, int64_t *line) {
    dg_engine *engine = out->engine;
    const dg_frame *frame = &engine->frame;
    dg_rect area = area_of(out, first, count);
    DG_TRY(dg_verified(frame->map, pass(out, area, line, out->values), engine->error));
    for (int64_t i = 0; i < count; i++) {
        int64_t row = frame->upward ? count - 1 - i : i;
        int64_t *values = out->values ? out->values + row * area.cols : line;
        if (frame->leftward)
            reverse(values, area.cols);
        dungeon_cell leftmost = dg_on_map(frame, area.row + row, frame->leftward ? area.cols - 1 : 0);
        if (out->row(out->context, leftmost, values, area.cols) != 0)
            return dg_fail(engine->error, DUNGEON_CANCELLED, "cancelled");
        if (frame->leftward && values == line)
            reverse(values, area.cols);
    }
    return DUNGEON_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level divides the rows, so there are only a few */
static dungeon_status stream(const table *out, int64_t first, int64_t count, int64_t *line) {
    if (out->in_order || count <= out->held_rows) {
        for (int64_t done = 0; done < count; done += out->held_rows)
            DG_TRY(hand_over(out, first + done, dg_min(out->held_rows, count - done), line));
        return DUNGEON_OK;
    }
    const int64_t cols = out->engine->frame.cols;
    int64_t part = dg_max(out->held_rows, dg_divide_up(count, dg_max(out->held_rows, FEWEST_PARTS)));
    int64_t last = (count - 1) / part;
    int64_t *lines = dg_allocate(out->engine->options, last * cols, sizeof *lines);
    if (!lines)
        return dg_no_memory(out->engine->error);
    dungeon_status status = DUNGEON_OK;
    for (int64_t i = 0; i < last && status == DUNGEON_OK; i++) {
        memcpy(lines + i * cols, line, (size_t)cols * sizeof *line);
        status = pass(out, area_of(out, first + i * part, part), line, NULL);
    }
    for (int64_t i = last; i >= 0 && status == DUNGEON_OK; i--)
        status = stream(out, first + i * part, dg_min(part, count - i * part), i == last ? line : lines + i * cols);
    dg_release(out->engine->options, lines);
    return status;
}

/* For a few very long rows, starting again for each is cheaper than keeping lines. */
static dungeon_status stream_from_one_line(const table *out, int64_t *line) {
    for (int64_t row = out->engine->frame.rows - 1; row >= 0; row--) {
        start_line(out, line);
        if (row > 0)
            DG_TRY(pass(out, area_of(out, 0, row), line, NULL));
        DG_TRY(hand_over(out, row, 1, line));
    }
    return DUNGEON_OK;
}

dungeon_status dg_stream_table(dg_engine *engine, int64_t health, dungeon_row_fn row, void *context) {
    const dg_frame *frame = &engine->frame;
    table out = {.engine = engine, .health = health, .row = row, .context = context};
    out.in_order = (health == 0) == frame->upward;
    out.held_rows = dg_min(frame->rows, dg_max(1, HELD_CELLS / frame->cols));
    const bool from_one_line = !out.in_order && out.held_rows == 1 && frame->rows <= FEW_ROWS;
    int64_t *line =
        dg_allocate(engine->options, frame->cols * (out.held_rows > 1 ? out.held_rows + 1 : 1), sizeof *line);
    if (!line)
        return dg_no_memory(engine->error);
    out.values = out.held_rows > 1 ? line + frame->cols : NULL;
    dungeon_status status;
    if (from_one_line) {
        engine->progress.total = engine->progress.total * (frame->rows + 1) / 2;
        status = stream_from_one_line(&out, line);
    } else {
        /* Rows are passed once more at each level of parts. */
        for (int64_t reach = out.held_rows; !out.in_order && reach < frame->rows;
             reach *= dg_max(out.held_rows, FEWEST_PARTS))
            engine->progress.total += dg_min(frame->rows * frame->cols, INT64_MAX - engine->progress.total);
        start_line(&out, line);
        status = stream(&out, 0, frame->rows, line);
    }
    dg_release(engine->options, line);
    return status;
}
