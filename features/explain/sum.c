/* How a cell comes by its need. The needs are the library's: this only says which of them went into which. */
#include "base/route.h"
#include "cells.h"
#include "explain.h"

static void find_next(const explain_table *table, dungeon_cell cell, explain_sum *sum) {
    for (const char *move = "RLDU"; *move; move++) {
        dungeon_cell next = dg_after_move(cell, *move);
        int64_t index = explain_index(table, next);
        bool goes_back = explain_distance(table->start, next) < explain_distance(table->start, cell);
        if (index < 0 || table->needs[index] == EXPLAIN_OUTSIDE ||
            (goes_back && table->options.moves == DUNGEON_TOWARD))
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
    explain_sum sum = {.value = table->cells[index],
                       .least = explain_least(&table->options),
                       .need = table->needs[index],
                       .next = EXPLAIN_NO_WAY};
    if (sum.need == EXPLAIN_OUTSIDE)
        return sum;
    if (explain_is_goal(&table->options, table->goal, cell))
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

/* Whether max(least, next - value) is the guess, which is at least `least`. Nothing here can overflow. */
static bool comes_to(int64_t guess, int64_t least, int64_t next, int64_t value) {
    return guess == least ? value >= next - least : value == next - guess;
}

explain_slip explain_check_guess(const explain_sum *sum, const int64_t *guess) {
    if (sum->need < 0)
        return guess ? EXPLAIN_HAS_NO_WAY : EXPLAIN_RIGHT;
    if (!guess)
        return EXPLAIN_HAS_A_WAY;
    if (*guess == sum->need)
        return EXPLAIN_RIGHT;
    if (*guess < sum->least && sum->reason == EXPLAIN_CLAMPED)
        return EXPLAIN_NOT_CLAMPED;
    if (*guess < sum->least)
        return sum->value < 0 && *guess == sum->next + sum->value ? EXPLAIN_ADDED : EXPLAIN_TOO_LOW;
    for (int i = 0; i < sum->count; i++)
        if (sum->needs[i] >= 0 && comes_to(*guess, sum->least, sum->needs[i], sum->value))
            return EXPLAIN_WRONG_NEXT;
    if (comes_to(*guess, sum->least, sum->next, -sum->value))
        return EXPLAIN_ADDED;
    if (*guess == sum->next)
        return EXPLAIN_IGNORED_CELL;
    if (comes_to(*guess, sum->least, sum->least, sum->value))
        return EXPLAIN_IGNORED_NEXT;
    return *guess < sum->need ? EXPLAIN_TOO_LOW : EXPLAIN_TOO_HIGH;
}
