/* A route's moves as text. */
#ifndef DG_ROUTE_H
#define DG_ROUTE_H

#include "dungeon.h"

/* The most bytes of one move, which is a link to a cell with ten digits each way. */
enum { DG_LONGEST_MOVE = 23 };

/* Writes the move from one cell to another, without a NUL, and returns how many bytes that took. */
int dg_write_move(dungeon_cell from, dungeon_cell to, char *text);

/* For the letters R, L, D and U alone. Routes with free movement need dungeon_next_cell. */
static inline dungeon_cell dg_after_move(dungeon_cell cell, char move) {
    return (dungeon_cell){cell.row + (move == 'D') - (move == 'U'), cell.col + (move == 'R') - (move == 'L')};
}

/* dungeon_next_cell, without the call for the letters that long routes are made of. */
static inline int dg_next_cell(const char **moves, dungeon_cell *at) {
    const dungeon_cell next = dg_after_move(*at, **moves);
    if (next.row != at->row || next.col != at->col) {
        *at = next;
        ++*moves;
        return 1;
    }
    /* Through copies, so that the caller's own can stay in registers. */
    const char *rest = *moves;
    dungeon_cell cell = *at;
    const int is_move = dungeon_next_cell(&rest, &cell);
    *moves = rest;
    *at = cell;
    return is_move;
}

#endif
