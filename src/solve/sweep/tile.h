/* Shares a tile out between a vector kernel and the scalar one. */
#ifndef DG_TILE_H
#define DG_TILE_H

#include "solve/sweep/kernel.h"

/* NULL for DG_ISA_SCALAR. */
const dg_kernel *dg_vector_kernel(dg_isa isa);

/* A tile that has been fetched, with all that it takes to sweep it. */
typedef struct dg_tile_job {
    const dg_kernel *kernel;
    dg_tile tile;
    dg_rules rules;
    void *scratch;
} dg_tile_job;

dg_tile dg_tile_part(dg_tile tile, dg_rect area);

/* Exact for any cells and strides. Returns as dg_sweep_scalar does. */
bool dg_sweep_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch);

/* For cells that are doubles, which are quicker to sweep where they lie than to convert first. Sweeps a part in the
 * corner nearest the goal and returns it, which leaves the rest to the caller. The part is empty unless its cells are
 * whole numbers, they and their needs fit 32 bits, and no wall or cap is in force. */
dg_rect dg_sweep_doubles(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch);

#endif
