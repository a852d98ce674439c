/* The cells and needs of a part of the map, and passes over all its cells. */
#include "cells.h"
#include "explain.h"

#include <stdlib.h>

int64_t explain_index(const explain_table *table, dungeon_cell cell) {
    int64_t row = cell.row - table->first.row, col = cell.col - table->first.col;
    return row >= 0 && row < table->rows && col >= 0 && col < table->cols ? row * table->cols + col : -1;
}

typedef struct copy {
    const explain_table *table;
    int64_t *values;
    bool is_done;
} copy;

static int keep_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    copy *to = context;
    const explain_table *table = to->table;
    int64_t row = first.row - table->first.row, end = dg_min(first.col + count, table->first.col + table->cols);
    to->is_done = row >= table->rows;
    for (int64_t col = dg_max(first.col, table->first.col); row >= 0 && !to->is_done && col < end; col++) {
        int64_t value = values[col - first.col];
        to->values[row * table->cols + col - table->first.col] =
            value > dungeon_none(&table->options) ? value : EXPLAIN_NO_WAY;
    }
    return to->is_done;
}

static void clear(const explain_table *table, int64_t *values) {
    for (int64_t i = 0; i < table->rows * table->cols; i++)
        values[i] = EXPLAIN_OUTSIDE;
}

/* The table's part of what dungeon_table gives. */
static dungeon_status fill(const dungeon_map *map, const dungeon_options *options, int64_t health, copy to,
                           dungeon_error *error) {
    clear(to.table, to.values);
    dungeon_status status = dungeon_table(map, options, health, keep_row, &to, error);
    if (status == DUNGEON_OK || to.is_done)
        return DUNGEON_OK;
    clear(to.table, to.values);
    return status;
}

/* One coordinate of the start, moved toward the goal as far as the table's nearest cell. */
static int64_t skip_to(int64_t start, int64_t goal, int64_t first, int64_t count) {
    return start <= goal ? dg_min(dg_max(start, first), goal) : dg_max(dg_min(start, first + count - 1), goal);
}

dungeon_status explain_copy_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error) {
    *table = (explain_table){.first = first, .rows = rows, .cols = cols};
    table->cells = calloc((size_t)(rows * cols), sizeof *table->cells);
    table->needs = calloc((size_t)(rows * cols), sizeof *table->needs);
    if (!table->cells || !table->needs)
        return dg_no_memory(error);
    return dungeon_copy_cells(map, options, first, rows, cols, table->cells, error);
}

dungeon_status explain_make_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error) {
    DG_TRY(explain_copy_table(map, options, first, rows, cols, table, error));
    DG_TRY(dg_take_options(options, &table->options, error));
    DG_TRY(explain_choose_goal(map, &table->options, error));
    DG_TRY(dungeon_ends(map, &table->options, &table->start, &table->goal, error));

    /* A need does not depend on the start, so the cells before the table can be left out. */
    dungeon_options rest = table->options;
    if (!explain_moves_freely(&rest)) {
        rest.from = (dungeon_end){DUNGEON_AT_CELL,
                                  {skip_to(table->start.row, table->goal.row, first.row, rows),
                                   skip_to(table->start.col, table->goal.col, first.col, cols)}};
        rest.to = (dungeon_end){DUNGEON_AT_CELL, table->goal};
    }
    dungeon_status status = fill(map, &rest, dungeon_none(&rest), (copy){table, table->needs, false}, error);
    if (status == DUNGEON_TOO_LARGE)
        table->state = EXPLAIN_NEEDS_TOO_LARGE;
    /* The options and the ends have passed, so this can only be the library's refusal of needs that are not fixed. */
    if (status == DUNGEON_BAD_ARGUMENT && (explain_moves_freely(&rest) || rest.full_start))
        table->state = EXPLAIN_NEEDS_VARY;
    return table->state == EXPLAIN_NEEDS_KNOWN ? status : DUNGEON_OK;
}

dungeon_status explain_reach(const dungeon_map *map, const explain_table *table, int64_t health, int64_t *healths,
                             dungeon_error *error) {
    return fill(map, &table->options, health, (copy){table, healths, false}, error);
}

void explain_release_table(explain_table *table) {
    free(table->cells);
    free(table->needs);
    table->cells = table->needs = NULL;
}

dungeon_status explain_each_row(const dungeon_map *map, const dungeon_options *options, dungeon_row_fn row,
                                void *context, dungeon_error *error) {
    enum { CELLS_AT_ONCE = 1 << 18 };
    const int64_t width = dg_min(map->cols, CELLS_AT_ONCE), height = dg_min(map->rows, CELLS_AT_ONCE / width);
    int64_t *cells = malloc((size_t)(width * height) * sizeof *cells);
    dungeon_status status = cells ? DUNGEON_OK : dg_no_memory(error);
    dg_progress progress = {.options = options, .stage = DUNGEON_SOLVING, .total = map->rows * map->cols};
    for (int64_t top = 0; top < map->rows; top += height) {
        for (int64_t left = 0; left < map->cols && status == DUNGEON_OK; left += width) {
            const int64_t rows = dg_min(height, map->rows - top), cols = dg_min(width, map->cols - left);
            status = dungeon_copy_cells(map, options, (dungeon_cell){top, left}, rows, cols, cells, error);
            for (int64_t i = 0; i < rows && status == DUNGEON_OK; i++)
                row(context, (dungeon_cell){top + i, left}, cells + i * cols, cols);
            if (status == DUNGEON_OK)
                status = dg_advance(&progress, rows * cols, error);
        }
    }
    free(cells);
    return status;
}

/* Boyer and Moore's majority vote. The first pass finds the only value that can have a majority, and the second counts
 * its lead over all others. */
typedef struct vote {
    const dungeon_options *options;
    int64_t value, lead;
    bool is_second_pass;
} vote;

static int count_votes(void *context, dungeon_cell cell, const int64_t *values, int64_t count) {
    vote *poll = context;
    for (int64_t i = 0; i < count; i++, cell.col++) {
        if (values[i] == DUNGEON_WALL)
            continue;
        const bool repeats = !explain_applies_once(poll->options, explain_tile_at(poll->options, cell), values[i]);
        const int64_t value = values[i] < 0 && repeats ? values[i] : 0;
        if (poll->lead == 0 && !poll->is_second_pass)
            poll->value = value;
        poll->lead += value == poll->value ? 1 : -1;
    }
    return 0;
}

dungeon_status explain_find_floor(const dungeon_map *map, const dungeon_options *options, int64_t *floor,
                                  dungeon_error *error) {
    vote poll = {.options = options};
    DG_TRY(explain_each_row(map, options, count_votes, &poll, error));
    poll = (vote){options, poll.value, 0, true};
    DG_TRY(explain_each_row(map, options, count_votes, &poll, error));
    *floor = poll.lead > 0 ? poll.value : 0;
    return DUNGEON_OK;
}
