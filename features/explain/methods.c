/* The textbook methods at work, a step at a time. */
#include "cells.h"
#include "explain.h"

explain_order explain_order_of(dungeon_cell start, dungeon_cell goal, dungeon_algorithm algorithm) {
    int64_t rows = dg_abs(start.row - goal.row) + 1, cols = dg_abs(start.col - goal.col) + 1;
    bool by_columns = algorithm == DUNGEON_ROLLING && cols > rows;
    return (explain_order){start, goal, by_columns, by_columns ? rows : cols, rows * cols};
}

dungeon_cell explain_cell_at(const explain_order *order, int64_t turn) {
    int64_t line = turn / order->length, along = turn % order->length;
    int64_t rows = order->by_columns ? along : line, cols = order->by_columns ? line : along;
    return (dungeon_cell){order->goal.row + (order->start.row < order->goal.row ? -rows : rows),
                          order->goal.col + (order->start.col < order->goal.col ? -cols : cols)};
}

int64_t explain_turn_of(const explain_order *order, dungeon_cell cell) {
    int64_t rows = dg_abs(cell.row - order->goal.row), cols = dg_abs(cell.col - order->goal.col);
    if (explain_distance(order->start, cell) + rows + cols > explain_distance(order->start, order->goal))
        return -1;
    return order->by_columns ? cols * order->length + rows : rows * order->length + cols;
}
