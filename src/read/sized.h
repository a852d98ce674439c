/* ROWS COLS and then the cells, however the lines break; and a count of such maps. */
#ifndef DG_SIZED_H
#define DG_SIZED_H

#include "read/rows.h"

typedef struct dg_cases {
    int64_t promised, read; /* 0 for a sized map alone */
    dg_place place;         /* of the count */
} dg_cases;

dungeon_status dg_read_count(dg_text *text, dg_cases *cases);

/* Reads a size and its cells. After the last map, the current token ends a line. */
dungeon_status dg_read_sized(dg_text *text, dg_cases *cases, dg_grid *grid);

/* Goes on with a map whose size, at `place`, and first `have` cells were read as rows. */
dungeon_status dg_resume_sized(dg_text *text, dg_cases *cases, dg_grid *grid, const int64_t size[2], dg_place place,
                               int64_t have);

#endif
