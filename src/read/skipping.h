/* Skips prose a token at a time, minding headings, and whatever may change the cells. */
#ifndef DG_SKIPPING_H
#define DG_SKIPPING_H

#include "read/stretch.h"

dungeon_status dg_skip_token(dg_text *text, dg_prose *prose);

/* Follows the headings of a worked example. Numbers can only be answers after a map. */
void dg_hear(dg_prose *prose, const dg_token *word, bool starts_line);

dungeon_status dg_refuse_operation(dg_text *text, dg_place place, const char *shown);

#endif
