/* Fill the whole table of needs, backward from the goal: O(rows x cols) time and memory. */
#include "solve/textbook/methods.h"

/* `needs` has a row and a column more than the map: the needs just past it. */
static dungeon_status fill(dg_problem *problem, int64_t *needs) {
    const dg_view cells = problem->cells;
    const dg_rules rules = problem->rules;
    for (int64_t row = cells.rows - 1; row >= 0; row--) {
        int64_t *here = needs + row * (cells.cols + 1);
        const int64_t *below = here + cells.cols + 1;
        int64_t right = here[cells.cols];
        for (int64_t col = cells.cols - 1; col >= 0; col--)
            right = here[col] =
                dg_need(&rules, dg_lower(right, below[col]), dg_cell(&cells, row, col), &problem->too_large);
        DG_TRY(dg_advance(problem->progress, cells.cols, problem->error));
    }
    return DUNGEON_OK;
}

dungeon_status dg_solve_by_table(dg_problem *problem, int64_t *answer) {
    int64_t rows = problem->cells.rows;
    int64_t cols = problem->cells.cols;
    int64_t *needs = dg_allocate(problem->progress->options, (rows + 1) * (cols + 1), sizeof *needs);
    if (!needs)
        return dg_fail(problem->error, DUNGEON_NO_MEMORY, "out of memory for the table; use %s",
                       dg_spell(problem->progress->options, "algorithm", "auto").text);

    /* The only way off the map is one step past the goal, and it takes 1 health to arrive there. */
    int64_t *past_the_map = needs + rows * (cols + 1);
    for (int64_t row = 0; row < rows; row++)
        needs[row * (cols + 1) + cols] = DG_NO_WAY;
    for (int64_t col = 0; col < cols; col++)
        past_the_map[col] = col == cols - 1 ? 1 : DG_NO_WAY;

    dungeon_status status = fill(problem, needs);
    *answer = status == DUNGEON_OK ? needs[0] : DG_NO_WAY;
    const int64_t *here = needs;
    for (int64_t i = 0; problem->route && *answer != DG_NO_WAY && i < rows + cols - 2; i++) {
        bool down = dg_is_lower(here[cols + 1], here[1]);
        problem->route[i] = down ? 'D' : 'R';
        here += down ? cols + 1 : 1;
    }
    dg_release(problem->progress->options, needs);
    return status;
}
