#include "solve/sweep/tile.h"

/* With fewer rows, most lanes would be waiting for their turn. */
enum { FEWEST_VECTOR_ROWS = 12, SHORT_LINE = 16 };
enum { HALF_A_PAGE = 2048, CROWDED_BYTES = 128, PARTING_BYTES = 448 };

static dg_tile transposed(dg_tile tile) {
    return (dg_tile){dg_transpose(tile.cells), tile.right, tile.below};
}

static dg_tile part(dg_tile tile, dg_rect area) {
    return (dg_tile){dg_part(tile.cells, area), tile.below + area.col, tile.right + area.row};
}

static bool sweep_scalar(dg_tile tile, const dg_rules *rules) {
    if (tile.cells.rows == 0 || tile.cells.cols == 0)
        return true;
    /* Loops over a few cells would be all overhead. */
    bool turn = tile.cells.cols < SHORT_LINE && tile.cells.rows > tile.cells.cols;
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

static bool sweep_body(const dg_kernel *kernel, dg_tile body, const dg_rules *rules, void *scratch) {
    for (; kernel; kernel = kernel->wider)
        if (kernel->sweep(body, rules, scratch))
            return true;
    return sweep_scalar(body, rules);
}

bool dg_sweep_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch) {
    if (dg_abs(tile.cells.row_step) < dg_abs(tile.cells.col_step))
        tile = transposed(tile);
    const dg_view *cells = &tile.cells;
    if (!kernel || dg_abs(cells->col_step) != cells->type || cells->rows < FEWEST_VECTOR_ROWS)
        return sweep_scalar(tile, rules);

    const int64_t odd_rows = cells->rows % 2;
    dg_tile rest = part(tile, (dg_rect){odd_rows, 0, cells->rows - odd_rows, cells->cols});
    bool fits = true;
    while (rest.cells.cols * cells->type >= kernel->lanes * DG_CHUNK_BYTES) {
        int64_t cols = vector_cols(&rest.cells, kernel->lanes);
        rest.cells.cols -= cols;
        fits &= sweep_body(kernel, part(rest, (dg_rect){0, rest.cells.cols, rest.cells.rows, cols}), rules, scratch);
    }
    fits &= sweep_scalar(rest, rules);
    fits &= sweep_scalar(part(tile, (dg_rect){0, 0, odd_rows, cells->cols}), rules);
    return fits;
}
