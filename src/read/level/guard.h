/* Keeps a level from being solved as a plain map, by a program that does not know of its rules. */
#ifndef DG_GUARD_H
#define DG_GUARD_H

#include "base/source.h"
#include "read/level/level.h"

typedef struct dg_guard {
    dg_source source; /* first, so that the source's functions can find the guard */
    dungeon_map cells;
} dg_guard;

/* If the level has more to it than numbers, a start and goals, puts the map behind a source that `has_rules`. */
void dg_guard_map(const dg_level_reader *level, dg_guard *guard, dungeon_map *map);

#endif
