/* What the library is measured against, built with -O3 -march=native. Nothing here checks anything. */
#ifndef PLAIN_H
#define PLAIN_H

#include "dungeon.h"

#include <stdbool.h>

/* The rolling-row loop, from the top left to the bottom right of a view whose columns are adjacent in either
 * direction. Needs have 32 bits, as in the textbook, unless `wide`. */
int64_t plain_solve(const dungeon_map *map, bool wide);

/* The same for each of `count` maps, of at most 64 columns, that follow one another. */
void plain_solve_many(const int32_t *cells, int64_t count, int64_t rows, int64_t cols, int64_t *answers);

/* Only reads the bytes, as fast as one thread can. */
uint64_t plain_read(const void *bytes, size_t count);

#endif
