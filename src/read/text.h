/* The maps of a text, one after another: prose.c finds each, and a grammar reads it. */
#ifndef DG_TEXT_H
#define DG_TEXT_H

#include "read/prose.h"
#include "read/rows.h"

/* Starts zeroed. */
typedef struct dg_document {
    dg_prose prose;
    dg_cases cases;
    bool has_more;
} dg_document;

/* Reads the next map into the store, and sets its rows and columns. */
dungeon_status dg_read_text(dg_text *text, dg_document *document, dungeon_map *map);

#endif
