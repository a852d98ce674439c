/* The fast path's scanner. It reads only what cannot be misunderstood: short whole numbers and X, with gaps
 * that the tokenizer has already accepted. At anything else it stops, at the start of a cell, and says nothing. */
#ifndef DG_SCAN_H
#define DG_SCAN_H

#include "read/grid/grid.h"

/* The scanner may look this far past its `end`, and store this many cells more than it reports. */
enum { DG_SCAN_MARGIN = 128, DG_SCAN_SPARE_CELLS = 64 };

#define DG_UNKNOWN_POSITION (-1)

typedef struct dg_scan {
    const char *at;   /* the start of a cell; moves to where the scan stops */
    const char *end;  /* no cell is started at or past this, and no gap may cross it */
    int64_t position; /* in the row. If unknown, the first row is taken on trust */
    int32_t *cells;   /* INT32_MIN for X */
    int64_t count, room;
    int64_t row_ends;
    int64_t first_row_cells; /* up to the first end of a row */
} dg_scan;

DG_INLINE bool dg_may_start_cell(char byte) {
    return dg_is_digit(byte) || byte == '-' || byte == 'X';
}

void dg_scan_cells(dg_isa isa, const dg_grid *grid, dg_scan *scan);

#endif
