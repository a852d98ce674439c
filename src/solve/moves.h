/* Whether a given route keeps to the rule of moves, and ends where it should. Walls, doors and health come later. */
#ifndef DG_MOVES_H
#define DG_MOVES_H

#include "base/frame.h"
#include "base/route.h"
#include "solve/search/words.h"

typedef struct dg_path {
    dg_work work;
    const dg_frame *frame;
    const char *moves;
    dg_legend legend;
    int64_t length;
    dg_rect area;     /* that the route crosses */
    uint8_t *entered; /* a bit for each cell of the area; NULL where he cannot enter a cell twice */
    bool is_finished;
} dg_path;

/* Fills in all after `moves`. */
dungeon_status dg_check_moves(dg_path *path);

/* A bit for each cell of the area, set for those that are listed. */
dungeon_status dg_mark_cells(dg_path *path, const dungeon_cell *cells, int64_t count, uint8_t **bits);

DG_INLINE int64_t dg_bit_of(const dg_path *path, dungeon_cell at) {
    return (at.row - path->area.row) * path->area.cols + at.col - path->area.col;
}

DG_INLINE dg_rect dg_with_cell(dg_rect area, dungeon_cell cell) {
    const int64_t row = dg_min(area.row, cell.row), col = dg_min(area.col, cell.col);
    return (dg_rect){row, col, dg_max(area.row + area.rows, cell.row + 1) - row,
                     dg_max(area.col + area.cols, cell.col + 1) - col};
}

DG_INLINE bool dg_is_link(const dg_path *path, dungeon_cell from, dungeon_cell to) {
    return dg_distance(from, to) > 0 && dg_links_to(dg_words_at(&path->legend, from), dg_words_at(&path->legend, to));
}

/* For printf, of a move's number from 1, the length and the text of its spelling, and the cell that it leaves. */
#define DG_BAD_MOVE "move %" PRId64 " of the route, %.*s from " DG_CELL ", "

#endif
