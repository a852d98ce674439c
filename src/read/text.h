/* The maps of a text, one after another. Stage 1 (grid/) reads each. In a text of up to 1 MiB, stage 2 (document/)
 * first finds where they are. */
#ifndef DG_TEXT_H
#define DG_TEXT_H

#include "read/document/document.h"
#include "read/grid/stream.h"

/* Starts zeroed. */
typedef struct dg_maps {
    bool has_more;
    bool may_be_level; /* the text looks like a level in characters */
    dg_list list;
    dg_raster raster;
    dg_stream stream;
    dg_document document; /* without bytes, if the text is streamed */
} dg_maps;

/* Reads the next map into the store, and sets its rows and columns. */
dungeon_status dg_read_text(dg_text *text, dg_maps *maps, dungeon_map *map);

#endif
