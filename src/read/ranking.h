/* Whether a grid starts at a bracket or a line, and how surely. */
#ifndef DG_RANKING_H
#define DG_RANKING_H

#include "read/stretch.h"

/* How sure a grid is. The surest in the text's first DG_LOOKAHEAD bytes makes prose of the lesser ones. */
enum {
    NO_GRID = -1,
    PAIR_IN_A_SENTENCE, /* "cells are in [-9, 9]" */
    FEW_NUMBERS,        /* one or two, on lines of their own */
    LIKELY,             /* rows in a sentence or a call, or after labels */
    SURE,
};

/* Each sets the prose's `rank`, and its `form` if that is high enough. */
dungeon_status dg_look_at_bracket(dg_text *text, dg_prose *prose);
void dg_look_at_line(dg_text *text, dg_prose *prose);

#endif
