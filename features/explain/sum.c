/* How a cell comes by its need. The needs are the library's: this only says which of them went into which. */
#include "cells.h"
#include "explain.h"

static void add_next(explain_sum *sum, dungeon_cell next, int64_t need) {
    sum->cells[sum->count] = next;
    sum->needs[sum->count++] = need;
    if (need >= 0 && (sum->next < 0 || need < sum->next))
        sum->next = need;
}

static bool is_wall(const explain_table *table, dungeon_cell cell) {
    return table->cells[explain_index(table, cell)] == DUNGEON_WALL;
}

static void find_neighbours(const explain_table *table, dungeon_cell cell, explain_sum *sum) {
    static const dungeon_cell steps[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const dungeon_options *options = &table->options;
    for (int i = 0; i < (options->moves == DUNGEON_EIGHT_WAYS ? 8 : 4); i++) {
        const dungeon_cell next = {cell.row + steps[i].row, cell.col + steps[i].col};
        const int64_t index = explain_index(table, next);
        if (index < 0 || table->needs[index] == EXPLAIN_OUTSIDE)
            continue;
        const bool goes_back = explain_distance(table->start, next) < explain_distance(table->start, cell);
        const bool cuts_corner = i >= 4 && (is_wall(table, (dungeon_cell){cell.row, next.col}) ||
                                            is_wall(table, (dungeon_cell){next.row, cell.col}));
        if (options->moves == DUNGEON_TOWARD ? goes_back : cuts_corner && options->no_corner_cutting)
            continue;
        add_next(sum, next, table->needs[index]);
    }
}

static bool same_name(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static void find_best_link(const explain_table *table, dungeon_cell cell, explain_sum *sum) {
    const dungeon_tile *here = explain_tile_at(&table->options, cell);
    dungeon_cell best = cell;
    int64_t lowest = EXPLAIN_NO_WAY;
    for (int64_t i = 0; here && (here->link || here->to) && i < table->rows * table->cols; i++) {
        const dungeon_cell next = {table->first.row + i / table->cols, table->first.col + i % table->cols};
        const dungeon_tile *there = explain_tile_at(&table->options, next);
        if ((same_name(here->link, there->link) || same_name(here->to, there->at)) && !explain_same_cell(next, cell) &&
            table->needs[i] >= 0 && (lowest < 0 || table->needs[i] < lowest)) {
            best = next;
            lowest = table->needs[i];
        }
    }
    if (lowest >= 0)
        add_next(sum, best, lowest);
}

explain_sum explain_sum_at(const explain_table *table, dungeon_cell cell) {
    int64_t index = explain_index(table, cell);
    explain_sum sum = {.value = table->cells[index],
                       .least = explain_least(&table->options),
                       .need = table->needs[index],
                       .next = EXPLAIN_NO_WAY};
    if (sum.need == EXPLAIN_OUTSIDE)
        return sum;
    if (explain_is_goal(&table->options, table->goal, cell)) {
        sum.next = sum.least;
    } else {
        find_neighbours(table, cell, &sum);
        find_best_link(table, cell, &sum);
    }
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
