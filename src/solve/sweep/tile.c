#include "solve/sweep/tile.h"

/* With fewer rows, most lanes would be waiting for their turn. */
enum { FEWEST_VECTOR_ROWS = 12, SHORT_LINE = 16 };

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

bool dg_sweep_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch) {
    if (dg_abs(tile.cells.row_step) < dg_abs(tile.cells.col_step))
        tile = transposed(tile);
    const dg_view *cells = &tile.cells;
    if (!kernel || dg_abs(cells->col_step) != cells->type || cells->rows < FEWEST_VECTOR_ROWS ||
        cells->cols * cells->type < kernel->lanes * DG_CHUNK_BYTES)
        return sweep_scalar(tile, rules);

    int64_t odd_rows = cells->rows % 2;
    int64_t odd_cols = cells->cols % kernel->lanes;
    dg_rect body = {odd_rows, odd_cols, cells->rows - odd_rows, cells->cols - odd_cols};
    bool fits = kernel->sweep(part(tile, body), rules, scratch) || sweep_scalar(part(tile, body), rules);
    fits &= sweep_scalar(part(tile, (dg_rect){odd_rows, 0, body.rows, odd_cols}), rules);
    fits &= sweep_scalar(part(tile, (dg_rect){0, 0, odd_rows, cells->cols}), rules);
    return fits;
}
