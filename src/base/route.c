/* The one spelling of moves. */
#include "base/route.h"
#include "base/frame.h"

#include <stdio.h>

/* By the change in row and in column, each plus 1. */
static const char spellings[3][3][4] = {{"↖", "U", "↗"}, {"L", "", "R"}, {"↙", "D", "↘"}};

int dg_write_move(dungeon_cell from, dungeon_cell to, char *text) {
    const int64_t down = to.row - from.row, across = to.col - from.col;
    char link[2 * DG_LONGEST_MOVE];
    const char *move = link;
    if (dg_abs(down) <= 1 && dg_abs(across) <= 1)
        move = spellings[down + 1][across + 1];
    else
        snprintf(link, sizeof link, "(" DG_CELL ")", to.row, to.col);
    int length = 0;
    for (; move[length]; length++)
        text[length] = move[length];
    return length;
}

/* Returns the text after the digits and `end`, or NULL. */
static const char *read_index(const char *text, char end, int64_t *index) {
    const char *first = text;
    for (*index = 0; *text >= '0' && *text <= '9' && *index <= DG_MAX_SIDE; text++)
        *index = *index * 10 + (*text - '0');
    return text > first && *text == end ? text + 1 : NULL;
}

int dungeon_next_cell(const char **moves, dungeon_cell *at) {
    const char *text = *moves, *rest = NULL;
    dungeon_cell next = dg_after_move(*at, *text);
    if (dg_distance(next, *at) == 1) {
        rest = text + 1;
    } else if (*text == '(') {
        rest = read_index(text + 1, ',', &next.row);
        rest = rest ? read_index(rest, ')', &next.col) : NULL;
    }
    for (int corner = 0; !rest && corner < 4; corner++) {
        const int row = corner / 2 * 2, col = corner % 2 * 2;
        next = (dungeon_cell){at->row + row - 1, at->col + col - 1};
        rest = strncmp(text, spellings[row][col], 3) == 0 ? text + 3 : NULL;
    }
    if (rest) {
        *moves = rest;
        *at = next;
    }
    return rest != NULL;
}
