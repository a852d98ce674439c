/* The one operation of the engine: from a tile's cells and the needs along its two goal-side edges, the needs
 * along its two start-side edges.
 *
 * Inside a kernel a need is held as `spare` = need - 1. That turns need = max(1, next - cell) into
 * spare = max(next, cell) - cell, which cannot wrap as an unsigned number, so that its top bit shows overflow.
 * It also turns DG_NO_WAY into all ones, which an unsigned minimum never picks. */
#ifndef DG_TILE_H
#define DG_TILE_H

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

/* Exact for any cells and strides. Returns false if a need was too large (see dg_need). */
bool dg_sweep_tile(dg_isa isa, dg_tile tile, const dg_rules *rules, void *scratch);

/* The kernel in 64 bits. It takes any tile, and returns as dg_sweep_tile does. */
bool dg_sweep_scalar(dg_tile tile, const dg_rules *rules);

/* The kernels in lanes of 32 bits. They take an even number of rows of adjacent cells, in equal strips, a strip
 * a lane, each of at least DG_CHUNK_BYTES. If a value does not fit they return false and change nothing. */
enum { DG_CHUNK_BYTES = 16, DG_AVX2_LANES = 8, DG_NEON_LANES = 4 };
bool dg_sweep_avx2(dg_tile tile, const dg_rules *rules, void *scratch);
bool dg_sweep_neon(dg_tile tile, const dg_rules *rules, void *scratch);

#endif
