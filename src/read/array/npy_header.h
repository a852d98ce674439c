/* The header of NumPy's .npy format, versions 1.0 to 3.0. */
#ifndef DG_NPY_HEADER_H
#define DG_NPY_HEADER_H

#include "read/array/array_cells.h"
#include "read/input.h"

#define DG_NPY_MAGIC "\x93NUMPY"

typedef struct dg_npy_header {
    dg_encoding encoding;
    bool by_columns;
    int64_t rows, cols;
} dg_npy_header;

dungeon_status dg_read_npy_header(dg_input *input, dg_npy_header *header, dungeon_error *error);

#define dg_npy_fault(error, input, format, ...)                                                                        \
    dg_fail(error, DUNGEON_BAD_INPUT, "%s: " format, (input)->options->name, __VA_ARGS__)

#endif
