/* Text that is nothing but grids, each perhaps under a title. Large input is read this way alone. */
#ifndef DG_STREAM_H
#define DG_STREAM_H

#include "read/grid/grid.h"

/* Starts zeroed. */
typedef struct dg_stream {
    bool has_more, at_brackets;
    dg_head head;   /* of the next map, if that is a sheet */
    dg_excerpt key; /* the name before the first map in brackets */
    int64_t maps;
} dg_stream;

/* Goes from the current token to the next map, and sets `has_more`. */
dungeon_status dg_seek_map(dg_text *text, dg_stream *stream);

/* What the header of an ESRI ASCII raster says. */
typedef struct dg_raster {
    int64_t size[2]; /* rows and columns, or 0 */
    double cell_size;
    dg_wall no_data;
    dg_place place; /* line 0 if there is no header */
} dg_raster;

/* Reads such a header if one comes next, and makes its value for missing data the wall. */
dungeon_status dg_read_raster_header(dg_text *text, dg_raster *raster);

#endif
