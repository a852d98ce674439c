/* The right method, working back from the goal, with one slip in it. */
#ifndef JUDGE_SLIPS_H
#define JUDGE_SLIPS_H

#include "grid.h"

/* Every kind of slip, in every set of places, with and without a last clamp on the answer. */
enum { SLIP_KINDS = 10, SLIPS = SLIP_KINDS * 16 * 2 };

int64_t answer_with_slip(const judge_grid *map, int slip);

/* With `infinity` past the edges. It never falls as that rises. */
int64_t answer_with_border(const judge_grid *map, int64_t infinity);

/* False unless the slips that are not ruled out are of one kind. */
bool name_slip(const bool ruled_out[SLIPS], char *text, size_t size);

#endif
