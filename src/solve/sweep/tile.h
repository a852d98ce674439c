/* Shares a tile out between a vector kernel and the scalar one. */
#ifndef DG_TILE_H
#define DG_TILE_H

#include "solve/sweep/kernel.h"

/* NULL for DG_ISA_SCALAR. */
const dg_kernel *dg_vector_kernel(dg_isa isa);

/* Exact for any cells and strides. Returns as dg_sweep_scalar does. */
bool dg_sweep_tile(const dg_kernel *kernel, dg_tile tile, const dg_rules *rules, void *scratch);

#endif
