/* Which gains a route takes, in what order, and what the answer would be without each. */
#include "cells.h"
#include "explain.h"

#include <stdlib.h>

enum {
    MOST_CELLS_WEIGHED = 1 << 22,
    BUDGET = 1 << 26, /* for all the solving again, in cells searched */
    MOST_EXACT_GAINS = 16
};

typedef struct walk {
    explain_gains *found;
    int64_t cols, step, health;
    uint8_t *taken; /* a bit for each cell */
} walk;

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    walk *run = context;
    explain_gains *found = run->found;
    int64_t index = cell.row * run->cols + cell.col;
    if (value > 0 && !(run->taken[index / 8] >> index % 8 & 1)) {
        run->taken[index / 8] |= (uint8_t)(1 << index % 8);
        if (found->taken++ < EXPLAIN_MOST_GAINS)
            found->gains[found->count++] =
                (explain_gain){cell, value, run->step, run->health, health, 0, EXPLAIN_OUTSIDE};
    }
    for (int i = found->count - 1; value > 0 && i >= 0; i--) {
        if (explain_same_cell(found->gains[i].cell, cell)) {
            found->gains[i].entries++;
            break;
        }
    }
    run->step++;
    run->health = health;
    return 0;
}

static dungeon_status count_gains(const dungeon_map *map, const dungeon_options *options, int64_t *count,
                                  dungeon_error *error) {
    enum { BATCH = 4096 };
    int64_t cells[BATCH], width = dg_min(map->cols, BATCH), height = BATCH / width;
    for (int64_t top = 0; top < map->rows; top += height) {
        for (int64_t left = 0; left < map->cols; left += width) {
            int64_t rows = dg_min(height, map->rows - top), cols = dg_min(width, map->cols - left);
            DG_TRY(dungeon_copy_cells(map, options, (dungeon_cell){top, left}, rows, cols, cells, error));
            for (int64_t i = 0; i < rows * cols; i++)
                *count += cells[i] > 0;
        }
    }
    return DUNGEON_OK;
}

/* Leaves `*answer` alone if the library cannot settle it. */
static dungeon_status solve_again(const dungeon_map *map, dungeon_options options, int64_t *answer,
                                  dungeon_error *error) {
    dungeon_result *result;
    options.route = 0;
    dungeon_status status = dungeon_solve(map, &options, &result, error);
    if (status == DUNGEON_OK)
        *answer = result->obstacle == DUNGEON_NO_OBSTACLE ? result->health : EXPLAIN_NO_WAY;
    dungeon_free(result);
    return status == DUNGEON_UNDECIDED || status == DUNGEON_TOO_LARGE ? DUNGEON_OK : status;
}

/* Gains that apply once take a search from each, and then one over their subsets. */
static int64_t cost_of_solving(const dungeon_map *map, const dungeon_options *options, int64_t gains) {
    int64_t exact = options->gains == DUNGEON_ONCE ? dg_min(gains, MOST_EXACT_GAINS) : 0;
    return map->rows * map->cols * (exact + 1) + (exact << exact);
}

static dungeon_status weigh_gains(const dungeon_map *map, const dungeon_options *options, int64_t *cells,
                                  explain_gains *found, dungeon_error *error) {
    DG_TRY(dungeon_copy_cells(map, options, (dungeon_cell){0, 0}, map->rows, map->cols, cells, error));
    dungeon_map changed = dungeon_view(cells, DUNGEON_INT64, map->rows, map->cols);
    changed.has_wall = 1;
    changed.wall = DUNGEON_WALL;
    bool goes_on = found->count * cost_of_solving(map, options, found->on_map) <= BUDGET;
    for (explain_gain *gain = found->gains; goes_on && gain < found->gains + found->count; gain++) {
        int64_t *cell = cells + gain->cell.row * map->cols + gain->cell.col;
        *cell = 0;
        DG_TRY(solve_again(&changed, *options, &gain->answer_without, error));
        *cell = gain->value;
        goes_on = gain->answer_without != EXPLAIN_OUTSIDE;
    }
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        cells[i] = dg_min(cells[i], 0);
    return solve_again(&changed, *options, &found->answer_without, error);
}

dungeon_status explain_find_gains(const dungeon_map *map, const dungeon_options *given, const dungeon_result *result,
                                  bool weigh, explain_gains *gains, dungeon_error *error) {
    *gains = (explain_gains){.answer_without = EXPLAIN_OUTSIDE};
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(count_gains(map, &options, &gains->on_map, error));
    int64_t size = map->rows * map->cols;
    walk run = {gains, map->cols, 0, result->health, calloc((size_t)(size / 8 + 1), 1)};
    if (!run.taken)
        return dg_no_memory(error);
    dungeon_verdict *verdict;
    dungeon_status status =
        dungeon_check_route(map, &options, result->route, result->health, take_step, &run, &verdict, error);
    dungeon_free(verdict);
    free(run.taken);
    if (status == DUNGEON_TOO_LARGE) {
        *gains = (explain_gains){.answer_without = EXPLAIN_OUTSIDE};
        return DUNGEON_OK;
    }
    if (status != DUNGEON_OK || !weigh || gains->count == 0 || size > MOST_CELLS_WEIGHED)
        return status;
    int64_t *cells = malloc((size_t)size * sizeof *cells);
    status = cells ? weigh_gains(map, &options, cells, gains, error) : dg_no_memory(error);
    free(cells);
    return status;
}
