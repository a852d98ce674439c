/* What the views need to know of routes, beyond what the library gives. */
#ifndef DRAW_ROUTES_H
#define DRAW_ROUTES_H

#include "dungeon.h"

#include <stdlib.h>

#define DRAW_TRY(call)                                                                                                 \
    do {                                                                                                               \
        dungeon_status tried = (call);                                                                                 \
        if (tried != DUNGEON_OK)                                                                                       \
            return tried;                                                                                              \
    } while (0)

static inline dungeon_cell draw_after_move(dungeon_cell cell, char move) {
    return (dungeon_cell){cell.row + (move == 'D') - (move == 'U'), cell.col + (move == 'R') - (move == 'L')};
}

static inline int64_t draw_moves_between(dungeon_cell from, dungeon_cell to) {
    return llabs(to.row - from.row) + llabs(to.col - from.col);
}

/* A route whose cells add up to the most, whatever the cap: the usual wrong answer. Stores its moves for the caller
 * to free(), or NULL if walls close every route. DUNGEON_TOO_LARGE if some route's total could pass 2^61. */
dungeon_status draw_richest_route(const dungeon_map *map, const dungeon_options *options, char **moves,
                                  dungeon_error *error);

#endif
