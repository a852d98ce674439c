/* NumPy's .npy format. */
#ifndef DG_NPY_H
#define DG_NPY_H

#include "read/array/npy_header.h"
#include "read/number.h"
#include "read/store.h"

/* The numbers are used where they lie, if the input can be come back to. */
dungeon_status dg_read_npy(dg_input *input, const dg_wall *wall, dg_store *store, dungeon_map *map);

#endif
