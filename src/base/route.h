/* A route: moves from a start, however many. */
#ifndef DG_ROUTE_H
#define DG_ROUTE_H

#include "dungeon.h"

typedef struct dg_route {
    dungeon_cell start;
    const char *moves; /* each R, L, D or U, and then a NUL; NULL for no route */
    int64_t length;    /* in moves: it enters one cell more */
} dg_route;

static inline dg_route dg_route_from(dungeon_cell start, const char *moves) {
    return (dg_route){start, moves, moves ? (int64_t)strlen(moves) : 0};
}

/* The most bytes of one move, which is a link to a cell with ten digits each way. */
enum { DG_LONGEST_MOVE = 23 };

/* Writes the move from one cell to another, without a NUL, and returns how many bytes that took. */
int dg_write_move(dungeon_cell from, dungeon_cell to, char *text);

/* For the letters R, L, D and U alone. Routes with free movement need dungeon_next_cell. */
static inline dungeon_cell dg_after_move(dungeon_cell cell, char move) {
    return (dungeon_cell){cell.row + (move == 'D') - (move == 'U'), cell.col + (move == 'R') - (move == 'L')};
}

#endif
