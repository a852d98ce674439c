/* Cells that lie packed in a file: an .npy array, or a reader's temporary file. */
#ifndef DG_FILE_SOURCE_H
#define DG_FILE_SOURCE_H

#include "os/os.h"
#include "read/array/array.h"

typedef struct dg_file_source {
    dg_source source;
    dungeon_map layout;
    int file;
    int64_t offset; /* of the first cell */
    const char *name;
    const dg_stamp *stamp; /* of a file that others could write to; else NULL */
    dg_array_source array; /* on top of this one, if the numbers need converting */
    bool large_pages;      /* the system caches it in those, going by its middle */
} dg_file_source;

/* Makes `map`, whose shape and strides are set, take its cells from the file. */
void dg_attach_file(dungeon_map *map, dg_file_source *source, int file, int64_t offset, const dungeon_options *options);

#endif
