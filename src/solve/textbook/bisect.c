/* Once the starting health is fixed, more health at a cell is always better, so one forward pass tells whether
 * it gets through. Search for the least that does: O(rows x cols x log(answer)) time. */
#include "solve/textbook/methods.h"

/* `best` has the most health after each cell of the row above, and gets the same for this row. */
static void forward_row(const dg_view *cells, int64_t row, const dg_rules *rules, dg_health *best) {
    dg_health left = dg_health_of(0);
    for (int64_t col = 0; col < cells->cols; col++) {
        dg_health arriving = dg_health_below(left, best[col]) ? best[col] : left;
        left = best[col] = dg_enter(rules, arriving, dg_cell(cells, row, col));
    }
}

static dungeon_status try_health(dg_problem *problem, dg_health health, dg_health *best, bool *gets_through) {
    const dg_view *cells = &problem->cells;
    for (int64_t col = 0; col < cells->cols; col++)
        best[col] = col == 0 ? dg_capped(&problem->rules, health) : dg_health_of(0);
    for (int64_t row = 0; row < cells->rows; row++) {
        forward_row(cells, row, &problem->rules, best);
        DG_TRY(dg_advance(problem->progress, cells->cols, problem->error));
    }
    *gets_through = dg_is_alive(best[cells->cols - 1]);
    return DUNGEON_OK;
}

static dungeon_status search(dg_problem *problem, dg_health *best, int64_t *answer) {
    bool gets_through;
    DG_TRY(try_health(problem, DG_ENDLESS_HEALTH, best, &gets_through));
    *answer = DG_NO_WAY;
    if (!gets_through)
        return DUNGEON_OK;

    /* Double until it is enough, so that no upper bound has to be guessed, and then halve the gap. */
    for (int64_t too_little = 0; *answer != too_little + 1 && !problem->too_large;) {
        int64_t health = *answer == DG_NO_WAY ? 2 * too_little + 1 : too_little + (*answer - too_little) / 2;
        DG_TRY(try_health(problem, dg_health_of(health), best, &gets_through));
        if (gets_through || health == INT64_MAX)
            *answer = health;
        else
            too_little = health;
        problem->too_large = !gets_through && health == INT64_MAX;
    }
    return DUNGEON_OK;
}

dungeon_status dg_solve_by_bisection(dg_problem *problem, int64_t *answer) {
    dg_health *best = dg_allocate(problem->progress->options, problem->cells.cols, sizeof *best);
    if (!best)
        return dg_no_memory(problem->error);
    problem->progress->total = 0; /* the number of passes depends on the answer */
    dungeon_status status = search(problem, best, answer);
    dg_release(problem->progress->options, best);
    /* A forward pass finds some route that gets through. The one that follows the lower need takes the needs. */
    int64_t again;
    return status == DUNGEON_OK && problem->route ? dg_solve_by_rolling(problem, &again) : status;
}
