/* How a cell comes by its need. The needs are the library's: this only says which of them went into which. */
#include "base/route.h"
#include "cells.h"
#include "explain.h"

static void find_next(const explain_table *table, dungeon_cell cell, explain_sum *sum) {
    for (const char *move = "RLDU"; *move; move++) {
        dungeon_cell next = dg_after_move(cell, *move);
        int64_t index = explain_index(table, next);
        if (index < 0 || explain_distance(next, table->goal) > explain_distance(cell, table->goal))
            continue;
        int64_t need = table->needs[index];
        sum->moves[sum->count] = *move;
        sum->needs[sum->count++] = need;
        if (need >= 0 && (sum->next < 0 || need < sum->next))
            sum->next = need;
    }
}

explain_sum explain_sum_at(const explain_table *table, dungeon_cell cell) {
    int64_t index = explain_index(table, cell);
    explain_sum sum = {.value = table->cells[index], .least = 1, .need = table->needs[index], .next = EXPLAIN_NO_WAY};
    if (sum.need == EXPLAIN_OUTSIDE)
        return sum;
    if (explain_same_cell(cell, table->goal))
        sum.next = sum.least;
    else
        find_next(table, cell, &sum);
    if (sum.value == DUNGEON_WALL)
        sum.reason = EXPLAIN_WALL;
    else if (sum.need == EXPLAIN_NO_WAY)
        sum.reason = sum.next == EXPLAIN_NO_WAY ? EXPLAIN_DEAD_END : EXPLAIN_OVER_CAP;
    else
        sum.reason = sum.value > sum.next - sum.least ? EXPLAIN_CLAMPED : EXPLAIN_DIFFERENCE;
    return sum;
}
