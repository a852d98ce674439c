/* The route in little memory. A sweep keeps the needs along the edges of a grid of blocks. Each block that the
 * route enters is then treated the same way, until what is left is small enough for a table. */
#include "os/os.h"
#include "solve/knight.h"
#include "solve/sweep/kernel.h"
#include "solve/sweep/sweep.h"

enum {
    SMALLEST_BLOCK = 64,
    TABLE_CELLS = SMALLEST_BLOCK * SMALLEST_BLOCK,
    BLOCKS_A_SIDE = 8,
    MANY_ROWS = 1024,
    WIDE_BLOCK = 2048,
    MOST_BLOCKS_ACROSS = 64,
    HELD_BLOCK_BYTES = DG_WINDOW_BYTES / 4,
};

typedef struct walk {
    dg_engine *engine;
    dg_knight knight;
    bool started;
    int64_t answer;
    char *route;
} walk;

/* The first need found for the knight's cell is the answer. False if there is nothing to walk. */
static bool set_out(walk *trip, int64_t need) {
    if (!trip->started) {
        trip->started = true;
        trip->answer = need;
        trip->knight.health = dg_health_of(need);
    }
    return trip->answer != DG_NO_WAY && !trip->engine->too_large;
}

/* Follows the lower need from the top left of `cells` until he leaves them. `needs` has a row and a column more. */
static void follow_needs(walk *trip, const dg_view *cells, const int64_t *needs) {
    dg_knight *knight = &trip->knight;
    const dg_frame *frame = knight->frame;
    const char letters[2] = {dg_move_letter(frame, false), dg_move_letter(frame, true)};
    for (int64_t row = 0, col = 0; row < cells->rows && col < cells->cols;) {
        dg_visit(knight, dg_on_map(frame, knight->row, knight->col), dg_cell(cells, row, col));
        int64_t right = needs[row * (cells->cols + 1) + col + 1];
        int64_t below = needs[(row + 1) * (cells->cols + 1) + col];
        /* A tie goes sideways on the map, which is down in a transposed frame. */
        bool down = right == below ? frame->transposed : dg_is_lower(below, right);
        bool at_goal = knight->row == frame->rows - 1 && knight->col == frame->cols - 1;
        trip->route[knight->row + knight->col] = (char)(at_goal ? '\0' : letters[down]);
        row += down;
        col += !down;
        knight->row += down;
        knight->col += !down;
    }
}

static dungeon_status cross_by_table(walk *trip, dg_rect area, const int64_t *below, const int64_t *right) {
    dg_engine *engine = trip->engine;
    dg_tile tile = {.doubles = false};
    DG_TRY(dg_fetch_frame(&engine->frame, &engine->window, area, &tile.cells, engine->error));
    const int64_t row_step = area.cols + 1, count = (area.rows + 1) * row_step;
    int64_t *needs = dg_allocate(engine->options, count + area.cols + area.rows, sizeof *needs);
    if (!needs)
        return dg_no_memory(engine->error);
    tile.below = memcpy(needs + count, below, (size_t)area.cols * sizeof *needs);
    tile.right = tile.below + area.cols;
    memcpy(needs + area.rows * row_step, below, (size_t)area.cols * sizeof *needs);
    for (int64_t row = 0; row < area.rows; row++)
        tile.right[row] = needs[row * row_step + area.cols] = right ? right[row] : DG_NO_WAY;
    tile.needs = needs;
    tile.needs_step = row_step;
    engine->too_large |= !dg_sweep_scalar(tile, &engine->frame.rules);
    if (set_out(trip, needs[0]))
        follow_needs(trip, &tile.cells, needs);
    dg_release(engine->options, needs);
    return dg_advance(&engine->progress, area.rows * area.cols, engine->error);
}

/* Blocks are whole tiles, so one of the two gives way to the other. */
static void align(int64_t *block, int64_t *tile) {
    if (*block <= *tile)
        *tile = *block;
    else
        *block -= *block % *tile;
}

static dg_kept choose_blocks(dg_rect area, dg_plan *plan) {
    int64_t side = dg_max(dg_max(area.rows, area.cols) / BLOCKS_A_SIDE / SMALLEST_BLOCK, 1) * SMALLEST_BLOCK;
    dg_kept kept = {.block_rows = side, .block_cols = side};
    if (area.rows > plan->tile_rows && area.rows > MANY_ROWS) {
        /* The first sweep of a large map keeps its long tiles, and about sqrt(rows) rows of needs. */
        kept.block_rows = plan->tile_rows;
        while (kept.block_rows * kept.block_rows < area.rows)
            kept.block_rows += plan->tile_rows;
        kept.block_cols = dg_max(WIDE_BLOCK, area.cols / MOST_BLOCKS_ACROSS);
    }
    align(&kept.block_rows, &plan->tile_rows);
    align(&kept.block_cols, &plan->tile_cols);
    return kept;
}

static dungeon_status cross(walk *trip, dg_rect area, const int64_t *below, const int64_t *right);

/* NOLINTNEXTLINE(misc-no-recursion): each level divides the area, so there are only a few */
static dungeon_status cross_blocks(walk *trip, dg_rect area, const int64_t *below, const int64_t *right,
                                   const dg_kept *kept) {
    for (;;) {
        int64_t row = trip->knight.row - area.row;
        int64_t col = trip->knight.col - area.col;
        if (row == area.rows || col == area.cols || trip->engine->too_large)
            return DUNGEON_OK;
        int64_t down = row / kept->block_rows;
        int64_t across = col / kept->block_cols;
        int64_t row_end = dg_min((down + 1) * kept->block_rows, area.rows);
        int64_t col_end = dg_min((across + 1) * kept->block_cols, area.cols);
        const int64_t *row_below = row_end < area.rows ? kept->rows + down * area.cols : below;
        const int64_t *col_right = col_end < area.cols ? kept->cols + across * area.rows : right;
        dg_rect rest_of_block = {trip->knight.row, trip->knight.col, row_end - row, col_end - col};
        DG_TRY(cross(trip, rest_of_block, row_below + col, col_right ? col_right + row : NULL));
    }
}

/* Walks from the area's top left, where the knight is, until he leaves it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static dungeon_status cross(walk *trip, dg_rect area, const int64_t *below, const int64_t *right) {
    dg_engine *engine = trip->engine;
    if (area.rows * area.cols <= TABLE_CELLS)
        return cross_by_table(trip, area, below, right);
    /* Fetched as a whole, it stays in the window while its parts are swept and walked. */
    dg_view held;
    if (area.rows * area.cols <= HELD_BLOCK_BYTES / engine->frame.map->type)
        DG_TRY(dg_fetch_frame(&engine->frame, &engine->window, area, &held, engine->error));
    dg_plan plan = dg_plan_sweep(engine, area);
    dg_kept kept = choose_blocks(area, &plan);
    int64_t in_rows = (area.rows - 1) / kept.block_rows * area.cols;
    int64_t in_cols = (area.cols - 1) / kept.block_cols * area.rows;
    int64_t *edge = dg_allocate(engine->options, area.cols + in_rows + in_cols, sizeof *edge);
    if (!edge)
        return dg_no_memory(engine->error);
    if (!engine->options->allocator.allocate)
        dg_expect_to_fill(edge, (area.cols + in_rows + in_cols) * (int64_t)sizeof *edge);
    kept.rows = edge + area.cols;
    kept.cols = kept.rows + in_rows;
    memcpy(edge, below, (size_t)area.cols * sizeof *edge);
    dungeon_status status = dg_sweep(engine, area, plan, edge, right, &kept);
    engine->window.sparse = true;
    if (status == DUNGEON_OK && set_out(trip, edge[0]))
        status = cross_blocks(trip, area, below, right, &kept);
    dg_release(engine->options, edge);
    return status;
}

dungeon_status dg_sweep_route(dg_engine *engine, int64_t *answer, char *route, dungeon_cell *tightest) {
    dg_orient(&engine->frame);
    walk trip = {.engine = engine, .knight = dg_start_knight(&engine->frame, dg_health_of(0))};
    trip.route = route;
    int64_t *edge = dg_allocate(engine->options, engine->frame.cols, sizeof *edge);
    if (!edge)
        return dg_no_memory(engine->error);
    dg_set_goal_edge(&engine->frame, edge);
    dungeon_status status = cross(&trip, (dg_rect){0, 0, engine->frame.rows, engine->frame.cols}, edge, NULL);
    dg_release(engine->options, edge);
    engine->window.sparse = false;
    *answer = trip.answer;
    *tightest = trip.knight.tightest;
    return status;
}
