/* Cells that lie packed in a file: an .npy array, or a reader's temporary file. */
#ifndef DG_FILE_SOURCE_H
#define DG_FILE_SOURCE_H

#include "base/source.h"

typedef struct dg_file_source {
    dg_source source;
    const dungeon_map *map;
    int file;
    int64_t offset; /* of the first cell */
    const char *name;
} dg_file_source;

/* Makes `map`, whose shape and strides are set, take its cells from the file. */
void dg_attach_file(dungeon_map *map, dg_file_source *source, int file, int64_t offset, const dungeon_options *options);

#endif
