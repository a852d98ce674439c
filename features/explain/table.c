/* The cells and needs of a part of the map. */
#include "base/base.h"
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

dungeon_status explain_make_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error) {
    *table = (explain_table){.first = first, .rows = rows, .cols = cols};
    DG_TRY(dg_take_options(options, &table->options, error));
    DG_TRY(explain_choose_goal(map, &table->options, error));
    DG_TRY(dungeon_ends(map, &table->options, &table->start, &table->goal, error));
    table->cells = calloc((size_t)(rows * cols), sizeof *table->cells);
    table->needs = calloc((size_t)(rows * cols), sizeof *table->needs);
    if (!table->cells || !table->needs)
        return dg_no_memory(error);
    DG_TRY(dungeon_copy_cells(map, options, first, rows, cols, table->cells, error));

    /* A need does not depend on the start, so the cells before the table can be left out. */
    dungeon_options rest = table->options;
    if (rest.moves == DUNGEON_TOWARD) {
        rest.from = (dungeon_end){DUNGEON_AT_CELL,
                                  {skip_to(table->start.row, table->goal.row, first.row, rows),
                                   skip_to(table->start.col, table->goal.col, first.col, cols)}};
        rest.to = (dungeon_end){DUNGEON_AT_CELL, table->goal};
    }
    dungeon_status status = fill(map, &rest, dungeon_none(&rest), (copy){table, table->needs, false}, error);
    if (status == DUNGEON_TOO_LARGE)
        table->state = EXPLAIN_NEEDS_TOO_LARGE;
    if (status == DUNGEON_BAD_ARGUMENT && rest.moves == DUNGEON_FOUR_WAYS && rest.gains == DUNGEON_ONCE)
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
