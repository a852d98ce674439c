/* Stage 2 of the reader: finds the maps in prose or code that is held in memory. unwrap.c blanks out what is only
 * wrapping, find.c lists the spans that might be grids, and choose.c ranks them. Stage 1 reads each. */
#ifndef DG_DOCUMENT_H
#define DG_DOCUMENT_H

#include "read/document/spans.h"

/* Takes the rest of the lexer's text, and chooses its maps. Fails if it has none. */
dungeon_status dg_open_document(dg_text *text, dg_document *document);
void dg_close_document(dg_document *document, const dungeon_options *options);

/* Notes what is skipped before the next map, and returns whether there is one. */
bool dg_seek_span(dg_text *text, dg_document *document);
dungeon_status dg_read_next_span(dg_text *text, dg_document *document, dg_list *list, dg_grid *grid);

#endif
