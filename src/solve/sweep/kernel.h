/* The one operation of the engine: from a tile's cells and the needs along its two goal-side edges, the needs
 * along its two start-side edges.
 *
 * Inside a kernel a need is held as `spare` = need - 1. That turns need = max(1, next - cell) into
 * spare = max(next, cell) - cell, which cannot wrap as an unsigned number, so that its top bit shows overflow.
 * It also turns DG_NO_WAY into all ones, which an unsigned minimum never picks. */
#ifndef DG_KERNEL_H
#define DG_KERNEL_H

#include "base/isa.h"
#include "base/rules.h"
#include "base/view.h"

typedef struct dg_tile {
    dg_view cells;
    int64_t *below; /* in: the needs of the row below; out: those of the top row */
    int64_t *right; /* in: the needs of the column to the right; out: those of the left column */
} dg_tile;

/* Enough working memory for a tile of this shape. */
#define DG_SCRATCH_BYTES(rows, cols) (8 * ((rows) + (cols)) + 64)

/* The kernel in 64 bits, for any tile. Returns false if a need was too large (see dg_need). */
bool dg_sweep_scalar(dg_tile tile, const dg_rules *rules);

/* A vector kernel takes an even number of rows of adjacent cells, in equal strips, a strip a lane, each of at least
 * DG_CHUNK_BYTES. If a value does not fit a lane it returns false and changes nothing. */
enum { DG_CHUNK_BYTES = 16 };
typedef struct dg_kernel {
    int lanes;
    bool (*sweep)(dg_tile tile, const dg_rules *rules, void *scratch);
} dg_kernel;

#define DG_DECLARE_KERNEL(value, name, kernel, test) extern const dg_kernel kernel;
DG_VECTOR_ISAS(DG_DECLARE_KERNEL)

#endif
