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

int64_t explain_turn_in_slot(const explain_order *order, int64_t done, int64_t slot) {
    bool goal_is_last = order->by_columns ? order->start.row < order->goal.row : order->start.col < order->goal.col;
    int64_t along = goal_is_last ? order->length - 1 - slot : slot;
    return done <= along ? -1 : done - 1 - (done - 1 - along) % order->length;
}

static dungeon_status find_ends(const dungeon_map *map, const dungeon_options *given, dungeon_options *options,
                                dungeon_cell *start, dungeon_cell *goal, dungeon_error *error) {
    DG_TRY(dg_take_options(given, options, error));
    if (explain_moves_freely(options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the textbook methods only move toward the goal; leave out %s",
                       dg_spell(options, "algorithm", NULL).text);
    if (options->goal_count > 1)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a textbook method is shown for one goal; choose it with %s",
                       dg_spell(options, "to", NULL).text);
    return dungeon_ends(map, options, start, goal, error);
}

/* A table of the cells between two corners. */
static dungeon_status make_between(const dungeon_map *map, const dungeon_options *options, dungeon_cell a,
                                   dungeon_cell b, explain_table *table, dungeon_error *error) {
    DG_TRY(explain_make_table(map, options, (dungeon_cell){dg_min(a.row, b.row), dg_min(a.col, b.col)},
                              dg_abs(a.row - b.row) + 1, dg_abs(a.col - b.col) + 1, table, error));
    if (table->state != EXPLAIN_NEEDS_KNOWN)
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: some cell needs more than 2^63 - 1 health");
    return DUNGEON_OK;
}

/* The cell toward `to`, but within `reach` rows and columns of `from`. */
static dungeon_cell within(dungeon_cell from, dungeon_cell to, int64_t reach) {
    return (dungeon_cell){explain_clamp(to.row, from.row - reach, from.row + reach),
                          explain_clamp(to.col, from.col - reach, from.col + reach)};
}

dungeon_status explain_watch_filling(const dungeon_map *map, const dungeon_options *given, bool all,
                                     explain_filling *filling, dungeon_error *error) {
    enum { MOST_TURNS = 64, CORNER_SIDE = 4 };
    *filling = (explain_filling){.order.count = 0};
    dungeon_options options;
    dungeon_cell start, goal;
    DG_TRY(find_ends(map, given, &options, &start, &goal, error));
    explain_order order = filling->order = explain_order_of(start, goal, options.algorithm);
    dungeon_cell corner = all || order.count <= MOST_TURNS ? start : within(goal, start, CORNER_SIDE - 1);
    explain_table *table = &filling->table, round_start;
    DG_TRY(make_between(map, &options, corner, goal, table, error));
    filling->shown = (explain_order){corner, goal, order.by_columns, order.by_columns ? table->rows : table->cols,
                                     table->rows * table->cols};
    dungeon_status status = make_between(map, &options, start, within(start, goal, 1), &round_start, error);
    if (status == DUNGEON_OK)
        filling->last = explain_sum_at(&round_start, start);
    explain_release_table(&round_start);
    return status;
}

typedef struct pass {
    explain_trial *trial;
    dungeon_cell start, goal;
    int64_t least, most_moves, most_health;
} pass;

static int follow_row(void *context, dungeon_cell first, const int64_t *healths, int64_t count) {
    pass *run = context;
    for (int64_t i = 0; i < count; i++) {
        dungeon_cell cell = {first.row, first.col + i};
        int64_t moves = explain_distance(run->start, cell);
        if (healths[i] < run->least)
            continue;
        run->trial->reached++;
        run->trial->gets_through |= explain_same_cell(cell, run->goal);
        if (moves > run->most_moves || (moves == run->most_moves && healths[i] > run->most_health)) {
            run->trial->furthest = cell;
            run->most_moves = moves;
            run->most_health = healths[i];
        }
    }
    return 0;
}

dungeon_status explain_bisect(const dungeon_map *map, const dungeon_options *given, explain_trials *trials,
                              dungeon_error *error) {
    trials->count = 0;
    dungeon_options options;
    dungeon_cell start, goal;
    dungeon_result *result;
    DG_TRY(find_ends(map, given, &options, &start, &goal, error));
    options.route = 0;
    options.algorithm = DUNGEON_AUTO;
    DG_TRY(dungeon_solve(map, &options, &result, error));
    bool is_possible = result->obstacle == DUNGEON_NO_OBSTACLE;
    dungeon_free(result);

    int64_t least = explain_least(&options), most = options.max_health ? options.max_health : INT64_MAX;
    for (int64_t low = least, high = EXPLAIN_NO_WAY, health = least; is_possible && low != high;) {
        if (trials->count == sizeof trials->trials / sizeof *trials->trials)
            return dg_fail(error, DUNGEON_BAD_INPUT, "the map changed while it was solved");
        explain_trial *trial = &trials->trials[trials->count++];
        *trial = (explain_trial){.health = health};
        DG_TRY(dungeon_table(map, &options, health, follow_row, &(pass){trial, start, goal, least, -1, 0}, error));
        trial->low = low = trial->gets_through || health == most ? low : health + 1;
        trial->high = high = trial->gets_through ? health : high;
        if (high == EXPLAIN_NO_WAY)
            health = health < most / 2 ? 2 * health + 1 : most;
        else
            health = low - 1 + (high - low + 1) / 2;
    }
    return DUNGEON_OK;
}
