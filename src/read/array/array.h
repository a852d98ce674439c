/* A map over numbers that the solver cannot take as they are. Each rectangle is converted when it is fetched, so there
 * is one pass over the array and no copy of it. */
#ifndef DG_ARRAY_H
#define DG_ARRAY_H

#include "base/source.h"
#include "read/array/array_cells.h"

typedef struct dg_array_source {
    dg_source source;
    dungeon_map numbers; /* in memory or in a file; its type is only their width */
    dg_encoding encoding;
    dg_isa isa;
    const dungeon_options *options; /* for messages */
} dg_array_source;

/* Makes `map`, which shows the numbers as they lie, show their cells and walls. */
dungeon_status dg_attach_array(dungeon_map *map, dg_array_source *source, const dg_encoding *encoding,
                               const dungeon_options *options, dungeon_error *error);

#endif
