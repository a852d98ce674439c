/* Cuts a tile into the parts that each kernel takes. */
#include "solve/sweep/tile.h"

/* With fewer rows, most lanes would be waiting for their turn. */
enum { FEWEST_VECTOR_ROWS = 12, SHORT_LINE = 16 };
/* Sixteen lanes wait longer for their turn than eight, and leave more columns to the scalar kernel. A tile must have at
 * least this many rows and columns for each lane to make up for that. */
enum { ROWS_A_LANE = 6, COLS_A_LANE = 32 };
enum { HALF_A_PAGE = 2048, CROWDED_BYTES = 128, PARTING_BYTES = 448 };

static dg_tile transposed(dg_tile tile) {
    return (dg_tile){.cells = dg_transpose(tile.cells), .below = tile.right, .right = tile.below};
}

dg_tile dg_tile_part(dg_tile tile, dg_rect area) {
    tile.cells = dg_part(tile.cells, area);
    tile.below += area.col;
    tile.right += area.row;
    if (tile.needs)
        tile.needs += area.row * tile.needs_step + area.col;
    return tile;
}

static bool sweep_scalar(dg_tile tile, const dg_rules *rules) {
    if (tile.cells.rows == 0 || tile.cells.cols == 0)
        return true;
    /* Loops over a few cells would be all overhead. */
    bool turn = tile.cells.cols < SHORT_LINE && tile.cells.rows > tile.cells.cols && !tile.needs;
    return dg_sweep_scalar(turn ? transposed(tile) : tile, rules);
}

#define KERNEL(value, name, kernel, test) [value] = &(kernel),

const dg_kernel *dg_vector_kernel(dg_isa isa) {
    static const dg_kernel *const kernels[] = {NULL, DG_VECTOR_ISAS(KERNEL)};
    return kernels[isa];
}

/* The width that the vector kernel takes. Its lanes read side by side, and if they do so a multiple of a page apart,
 * they crowd into the same sets of the cache. Slightly shorter strips part them. */
static int64_t vector_cols(const dg_view *cells, int lanes) {
    int64_t strip = cells->cols / lanes;
    int64_t lane_to_lane = dg_abs(2 * cells->row_step - strip * cells->col_step);
    bool crowded = (lane_to_lane + CROWDED_BYTES) % HALF_A_PAGE < 2 * CROWDED_BYTES;
    if (crowded && strip * cells->type >= HALF_A_PAGE)
        strip -= PARTING_BYTES / cells->type;
    return strip * lanes;
}

/* The part of a tile, in the corner nearest the goal, that a vector kernel can take; it may have no columns. `kernel`
 * becomes the one that suits it. */
static dg_rect find_body(const dg_kernel **kernel, const dg_tile *tile) {
    const dg_view *cells = &tile->cells;
    dg_rect body = {cells->rows % 2, cells->cols, cells->rows - cells->rows % 2, 0};
    if (!*kernel || dg_abs(cells->col_step) != cells->type || cells->rows < FEWEST_VECTOR_ROWS)
        return body;
    const bool small = cells->rows < ROWS_A_LANE * (*kernel)->lanes || cells->cols < COLS_A_LANE * (*kernel)->lanes;
    if ((*kernel)->smaller && (small || tile->needs))
        *kernel = (*kernel)->smaller;
    if (cells->cols * cells->type >= (*kernel)->lanes * DG_CHUNK_BYTES)
        body.cols = vector_cols(cells, (*kernel)->lanes);
    body.col -= body.cols;
    return body;
}

static bool sweep_body(const dg_kernel *kernel, dg_tile body, const dg_rules *rules, void *scratch) {
    for (; kernel; kernel = kernel->wider)
        if (kernel->sweep(body, rules, scratch))
            return true;
    return sweep_scalar(body, rules);
}

static bool is_closed(const int64_t *needs, int64_t count) {
    while (count > 0 && needs[count - 1] == DG_NO_WAY)
        count--;
    return count == 0;
}

bool dg_sweep_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch) {
    /* With no way on from either edge, there is none from any cell, and the edges stay as they are. */
    if (!tile.needs && is_closed(tile.below, tile.cells.cols) && is_closed(tile.right, tile.cells.rows))
        return true;
    if (dg_abs(tile.cells.row_step) < dg_abs(tile.cells.col_step) && !tile.needs)
        tile = transposed(tile);
    dg_rect body = find_body(&kernel, &tile);
    if (body.cols == 0)
        return sweep_scalar(tile, rules);

    const dg_tile odd_row = dg_tile_part(tile, (dg_rect){0, 0, body.row, tile.cells.cols});
    bool fits = true;
    for (; body.cols > 0; body = find_body(&kernel, &tile)) {
        fits &= sweep_body(kernel, dg_tile_part(tile, body), rules, scratch);
        tile = dg_tile_part(tile, (dg_rect){body.row, 0, body.rows, body.col});
    }
    fits &= sweep_scalar(tile, rules);
    fits &= sweep_scalar(odd_row, rules);
    return fits;
}

dg_rect dg_sweep_doubles(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch) {
    const dg_rect nothing = {tile.cells.rows, tile.cells.cols, 0, 0};
    const bool turn = dg_abs(tile.cells.row_step) < dg_abs(tile.cells.col_step);
    tile = turn ? transposed(tile) : tile;
    tile.doubles = true;
    const dg_rect body = find_body(&kernel, &tile);
    if (body.cols == 0 || !kernel->sweep(dg_tile_part(tile, body), rules, scratch))
        return nothing;
    return turn ? dg_transpose_rect(body) : body;
}
