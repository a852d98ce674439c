/* The table again, but a row only looks at the row below, so one line is enough: O(min(rows, cols)) memory.
 * For the route, each cell also leaves one bit: whether to go down from it. */
#include "solve/textbook/methods.h"

static dungeon_status roll(dg_problem *problem, int64_t *line, uint8_t *goes_down) {
    /* Right and down play the same part, so a wide map can be solved as the tall one that mirrors it. */
    const bool mirrored = problem->cells.cols > problem->cells.rows;
    const dg_view cells = mirrored ? dg_transpose(problem->cells) : problem->cells;
    const dg_rules rules = problem->rules;
    for (int64_t col = 0; col < cells.cols; col++)
        line[col] = col == cells.cols - 1 ? 1 : DG_NO_WAY;
    for (int64_t row = cells.rows - 1; row >= 0; row--) {
        int64_t right = DG_NO_WAY;
        for (int64_t col = cells.cols - 1; col >= 0; col--) {
            int64_t below = line[col]; /* until it is overwritten */
            if (goes_down && (mirrored ? dg_is_lower(right, below) : dg_is_lower(below, right)))
                dg_set_bit(goes_down, mirrored ? col * cells.rows + row : row * cells.cols + col);
            right = line[col] = dg_need(&rules, dg_lower(right, below), dg_cell(&cells, row, col), &problem->too_large);
        }
        DG_TRY(dg_advance(problem->progress, cells.cols, problem->error));
    }
    return DUNGEON_OK;
}

dungeon_status dg_solve_by_rolling(dg_problem *problem, int64_t *answer) {
    const int64_t rows = problem->cells.rows, cols = problem->cells.cols;
    const int64_t width = dg_min(rows, cols), bit_words = problem->route ? dg_divide_up(rows * cols, 64) : 0;
    int64_t *line = dg_allocate(problem->progress->options, width + bit_words, sizeof *line);
    if (!line)
        return dg_no_memory(problem->error);
    uint8_t *goes_down = problem->route ? memset(line + width, 0, (size_t)bit_words * sizeof *line) : NULL;
    dungeon_status status = roll(problem, line, goes_down);
    *answer = status == DUNGEON_OK ? line[0] : DG_NO_WAY;
    for (int64_t i = 0, at = 0; goes_down && *answer != DG_NO_WAY && i < rows + cols - 2; i++) {
        bool down = dg_bit(goes_down, at);
        problem->route[i] = down ? 'D' : 'R';
        at += down ? cols : 1;
    }
    dg_release(problem->progress->options, line);
    return status;
}
