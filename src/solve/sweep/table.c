/* Streams a table, top row first. Needs run from the goal and health from the start, so either may run against
 * that order. Then the rows are cut into parts, one pass keeps the line at the head of each, and each part is
 * treated the same way in the order wanted, until it is small enough to hold. */
#include "solve/sweep/sweep.h"
#include "solve/textbook/methods.h"

enum { HELD_BYTES = 8 << 20, FEWEST_PARTS = 4 };

/* Rows are counted here in the order in which they can be worked out. A line is the state between two rows:
 * a need or a dg_health for each column. */
typedef struct table {
    dg_engine *engine;
    bool of_needs;
    bool in_order; /* rows are worked out top row first */
    int64_t line_bytes, held_rows;
    int64_t *values; /* held_rows + 1 rows of cols + 1, as dg_fill_table has them */
    dungeon_row_fn row;
    void *context;
} table;

static dg_rect area_of(const table *out, int64_t first, int64_t count) {
    const dg_frame *frame = &out->engine->frame;
    return (dg_rect){out->of_needs ? frame->rows - first - count : first, 0, count, frame->cols};
}

static dungeon_status fill_needs(table *out, dg_rect area, int64_t *line) {
    dg_engine *engine = out->engine;
    dg_problem part = {.rules = engine->frame.rules, .progress = &engine->progress, .error = engine->error};
    DG_TRY(dg_fetch_frame(&engine->frame, &engine->window, area, &part.cells, engine->error));
    for (int64_t row = 0; row < area.rows; row++)
        out->values[row * (area.cols + 1) + area.cols] = DG_NO_WAY;
    memcpy(out->values + area.rows * (area.cols + 1), line, (size_t)out->line_bytes);
    DG_TRY(dg_fill_table(&part, out->values));
    memcpy(line, out->values, (size_t)out->line_bytes);
    return part.too_large ? dg_too_large(engine->options, engine->error) : DUNGEON_OK;
}

static dungeon_status fill_health(table *out, dg_rect area, dg_health *line) {
    dg_engine *engine = out->engine;
    dg_view cells;
    DG_TRY(dg_fetch_frame(&engine->frame, &engine->window, area, &cells, engine->error));
    for (int64_t row = 0; row < area.rows; row++) {
        dg_forward_row(&cells, row, &engine->frame.rules, line);
        for (int64_t col = 0; col < area.cols; col++) {
            if (!dg_health_fits(line[col]))
                return dg_fail(engine->error, DUNGEON_TOO_LARGE, "too large: health passes 2^63 - 1; set a cap with %s",
                               dg_spell(engine->options, "max-health", NULL).text);
            out->values[row * (area.cols + 1) + col] = dg_max((int64_t)line[col].low, 0);
        }
    }
    return dg_advance(&engine->progress, area.rows * area.cols, engine->error);
}

static dungeon_status fill(table *out, dg_rect area, void *line) {
    return out->of_needs ? fill_needs(out, area, line) : fill_health(out, area, line);
}

/* Moves the line on past some rows without handing them over. */
static dungeon_status pass(table *out, int64_t first, int64_t count, void *line) {
    dg_engine *engine = out->engine;
    if (out->of_needs) {
        dg_rect area = area_of(out, first, count);
        DG_TRY(dg_sweep(engine, area, dg_plan_sweep(engine, area), line, NULL, NULL));
        return engine->too_large ? dg_too_large(engine->options, engine->error) : DUNGEON_OK;
    }
    for (int64_t done = 0; done < count; done += out->held_rows)
        DG_TRY(fill(out, area_of(out, first + done, dg_min(out->held_rows, count - done)), line));
    return DUNGEON_OK;
}

static void reverse(int64_t *values, int64_t count) {
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        int64_t value = values[low];
        values[low] = values[high];
        values[high] = value;
    }
}

static dungeon_status hand_over(table *out, int64_t first, int64_t count, void *line) {
    dg_engine *engine = out->engine;
    const dg_frame *frame = &engine->frame;
    dg_rect area = area_of(out, first, count);
    DG_TRY(dg_verified(frame->map, fill(out, area, line), engine->error));
    for (int64_t i = 0; i < count; i++) {
        int64_t row = frame->upward ? count - 1 - i : i;
        int64_t *values = out->values + row * (area.cols + 1);
        if (frame->leftward)
            reverse(values, area.cols);
        dungeon_cell leftmost = dg_on_map(frame, area.row + row, frame->leftward ? area.cols - 1 : 0);
        if (out->row(out->context, leftmost, values, area.cols) != 0)
            return dg_fail(engine->error, DUNGEON_CANCELLED, "cancelled");
    }
    return DUNGEON_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level divides the rows, so there are only a few */
static dungeon_status stream(table *out, int64_t first, int64_t count, void *line) {
    if (out->in_order || count <= out->held_rows) {
        for (int64_t done = 0; done < count; done += out->held_rows)
            DG_TRY(hand_over(out, first + done, dg_min(out->held_rows, count - done), line));
        return DUNGEON_OK;
    }
    int64_t part = dg_max(out->held_rows, dg_divide_up(count, dg_max(out->held_rows, FEWEST_PARTS)));
    int64_t last = (count - 1) / part;
    char *lines = dg_allocate(out->engine->options, last, (size_t)out->line_bytes);
    if (!lines)
        return dg_no_memory(out->engine->error);
    dungeon_status status = DUNGEON_OK;
    for (int64_t i = 0; i < last && status == DUNGEON_OK; i++) {
        memcpy(lines + i * out->line_bytes, line, (size_t)out->line_bytes);
        status = pass(out, first + i * part, part, line);
    }
    for (int64_t i = last; i >= 0 && status == DUNGEON_OK; i--)
        status = stream(out, first + i * part, dg_min(part, count - i * part),
                                 i == last ? line : lines + i * out->line_bytes);
    dg_release(out->engine->options, lines);
    return status;
}

static dg_health *start_edge(const dg_engine *engine, int64_t health) {
    dg_health *edge = dg_allocate(engine->options, engine->frame.cols, sizeof *edge);
    for (int64_t col = 0; edge && col < engine->frame.cols; col++)
        edge[col] = dg_capped(&engine->frame.rules, dg_health_of(col == 0 ? health : 0));
    return edge;
}

dungeon_status dg_stream_table(dg_engine *engine, int64_t health, dungeon_row_fn row, void *context) {
    const dg_frame *frame = &engine->frame;
    table out = {.engine = engine, .of_needs = health == 0, .row = row, .context = context};
    out.in_order = out.of_needs == frame->upward;
    out.line_bytes = frame->cols * (int64_t)(out.of_needs ? sizeof(int64_t) : sizeof(dg_health));
    out.held_rows = dg_min(frame->rows, dg_max(1, HELD_BYTES / (8 * (frame->cols + 1))));
    /* Rows are passed once more at each level of parts. */
    for (int64_t reach = out.held_rows; !out.in_order && reach < frame->rows;
         reach *= dg_max(out.held_rows, FEWEST_PARTS))
        engine->progress.total += dg_min(frame->rows * frame->cols, INT64_MAX - engine->progress.total);
    out.values = dg_allocate(engine->options, (out.held_rows + 1) * (frame->cols + 1), sizeof *out.values);
    void *line = out.of_needs ? (void *)dg_goal_edge(engine) : (void *)start_edge(engine, health);
    dungeon_status status = out.values && line ? stream(&out, 0, frame->rows, line) : dg_no_memory(engine->error);
    dg_release(engine->options, line);
    dg_release(engine->options, out.values);
    return status;
}
