/* The kernels, which sweep a tile. From its cells and the needs along its two edges on the goal's side, they work
 * out the needs along its two edges on the start's side.
 *
 * Inside a kernel a need is held as `spare` = need - 1. That turns need = max(1, next - cell) into
 * spare = max(next, cell) - cell, which cannot wrap as an unsigned number, so that its top bit shows overflow.
 * It also turns DG_NO_WAY into all ones, which an unsigned minimum never picks. */
#ifndef DG_KERNEL_H
#define DG_KERNEL_H

#include "base/isa.h"
#include "base/rules.h"
#include "base/view.h"

/* The parts of a kernel are inlined, so that each type and rule gets a loop of its own. With a sanitizer's checks in
 * every copy, that would take minutes to compile. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define DG_KERNEL_PART static DG_NOINLINE
#endif
#endif
#ifndef DG_KERNEL_PART
#define DG_KERNEL_PART DG_INLINE
#endif

typedef struct dg_tile {
    dg_view cells;
    int64_t *below;     /* in: the needs of the row below; out: those of the top row */
    int64_t *right;     /* in: the needs of the column to the right; out: those of the left column */
    int64_t *needs;     /* out: every need, for a table; or NULL */
    int64_t needs_step; /* from one row of them to the next */
    bool doubles;       /* see dg_sweep_doubles */
} dg_tile;

/* Whether the cell nearest the goal has no way on. If it has one, and no rule closes a cell, so have all. */
DG_INLINE bool dg_corner_is_closed(const dg_tile *tile) {
    return tile->below[tile->cells.cols - 1] == DG_NO_WAY && tile->right[tile->cells.rows - 1] == DG_NO_WAY;
}

/* Enough working memory for a tile of this shape. */
#define DG_SCRATCH_BYTES(rows, cols) (16 * ((rows) + (cols)) + 64)

/* The kernel in 64 bits, for any tile. Returns false if a need was too large (see dg_need). */
bool dg_sweep_scalar(dg_tile tile, const dg_rules *rules);

enum { DG_CHUNK_BYTES = 16, DG_STACK_SIDE = 64 };

/* A vector kernel. If a value does not fit a lane, its functions return false and leave the edges alone. */
typedef struct dg_kernel {
    int lanes;
    /* Takes an even number of rows of adjacent cells, in equal strips, a strip a lane, each at least a chunk. */
    bool (*sweep)(dg_tile tile, const dg_rules *rules, void *scratch);
    /* Stores the need of the start of a map a lane. No side is longer than DG_STACK_SIDE. */
    bool (*solve_stack)(const dg_view *first, int64_t map_step, const dg_rules *rules, int64_t *answers);
    const struct dg_kernel *wider;   /* the one to try next, whose number of lanes divides this one's; or NULL */
    const struct dg_kernel *smaller; /* one with fewer lanes, for small tiles and for all tables and stacks; or NULL */
} dg_kernel;

#define DG_DECLARE_KERNEL(value, name, kernel, test) extern const dg_kernel kernel;
DG_VECTOR_ISAS(DG_DECLARE_KERNEL)

#endif
