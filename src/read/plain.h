/* Cells without brackets. They are read as rows until the first lines show them to be sized, or cases; and while they
 * could be either, both readings stay alive, since the cells come in the same order. */
#ifndef DG_PLAIN_H
#define DG_PLAIN_H

#include "read/sized.h"

/* From the end of the line above `first`. `rows` has its grid and labels set, and `header` may have the number 0. */
dungeon_status dg_read_plain(dg_text *text, const dg_line *header, const dg_line *first, dg_rows *rows,
                             dg_cases *cases);

#endif
