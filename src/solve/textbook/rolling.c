/* The table again, but a row only looks at the row below, so one line is enough: O(min(rows, cols)) memory. */
#include "solve/textbook/methods.h"

dungeon_status dg_solve_by_rolling(dg_problem *problem, int64_t *answer) {
    /* Right and down play the same part, so a wide map can be solved as the tall one that mirrors it. */
    const dg_view cells = problem->cells.cols > problem->cells.rows ? dg_transpose(problem->cells) : problem->cells;
    const dg_rules rules = problem->rules;
    int64_t *line = dg_allocate(problem->progress->options, cells.cols, sizeof *line);
    if (!line)
        return dg_no_memory(problem->error);
    for (int64_t col = 0; col < cells.cols; col++)
        line[col] = col == cells.cols - 1 ? 1 : DG_NO_WAY;

    dungeon_status status = DUNGEON_OK;
    for (int64_t row = cells.rows - 1; row >= 0 && status == DUNGEON_OK; row--) {
        int64_t right = DG_NO_WAY;
        for (int64_t col = cells.cols - 1; col >= 0; col--) {
            /* Until it is overwritten, line[col] is the need of the cell below. */
            right = dg_need(&rules, dg_lower(right, line[col]), dg_cell(&cells, row, col), &problem->too_large);
            line[col] = right;
        }
        status = dg_advance(problem->progress, cells.cols, problem->error);
    }
    *answer = line[0];
    dg_release(problem->progress->options, line);
    return status;
}
