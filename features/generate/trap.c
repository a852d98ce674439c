/* Every route crosses each diagonal (row + col) exactly once. A trap uses three of them: a dip, a potion right
 * after it, and a late loss. The top rows are tracks, ranked from the bottom one up. The track of rank k dips by
 * k * dip_step more than the lowest, and comes out of its potion k * gain_step richer:
 *
 *     needs(k) = 1 + max(least_dip + k * dip_step, late_loss - k * gain_step)
 *
 * No track is both safer and richer than another, so only the late loss decides, and it is set where the two terms
 * meet for the rank `best`. A forward table would have to keep a state for every track. */
#include "trap.h"

#include "random.h"

/* Beyond this, sums of cells could pass what the solver holds. */
static const int64_t MOST_AMPLITUDE = INT64_C(1) << 60;

/* A forward table drops the best track only where a safer one joins it before the late loss. */
static int64_t choose_best(const gen_trap *trap, bool zero_ends, uint64_t *random) {
    if (trap->tracks > 2)
        return random_between(random, 1, trap->tracks - 2);
    bool tracks_join = trap->rows - zero_ends > 2 || (!zero_ends && trap->dip_diagonal + 2 < trap->cols);
    return tracks_join && random_between(random, 0, 2) > 0;
}

bool gen_plan_trap(gen_trap *trap, const gen_recipe *recipe, uint64_t random) {
    bool coin = random_between(&random, 0, 1);
    *trap = (gen_trap){.flipped = recipe->rows == recipe->cols ? coin : recipe->rows > recipe->cols,
                       .rows = dg_min(recipe->rows, recipe->cols),
                       .cols = dg_max(recipe->rows, recipe->cols),
                       .amplitude = dg_min(dg_min(-recipe->min, recipe->max), MOST_AMPLITUDE)};
    if (trap->rows < 2 || trap->cols < 3 || trap->amplitude < 2)
        return false;
    int64_t most_tracks = gen_clamp(trap->rows - 1 - recipe->zero_ends, 2, trap->amplitude / 2 + 1);
    trap->tracks = random_between(&random, dg_max(dg_min(most_tracks, 3), most_tracks * 3 / 4), most_tracks);
    trap->dip_diagonal = random_between(&random, trap->tracks - 1, trap->cols - 2);
    trap->best = recipe->centred && trap->tracks > 2 ? trap->tracks / 2 : choose_best(trap, recipe->zero_ends, &random);

    int64_t step = random_between(&random, 2, trap->amplitude / (trap->tracks - 1));
    trap->dip_step = random_between(&random, 1, step - 1);
    trap->gain_step = step - trap->dip_step;
    trap->least_dip = random_between(&random, 0, trap->amplitude - step * (trap->tracks - 1));
    trap->late_diagonal = trap->rows + trap->cols - 2 - recipe->zero_ends;
    trap->late_loss = trap->best > 0 ? trap->least_dip + trap->best * step : 0;
    trap->ripples = random_bits(&random);
    return true;
}

/* The other diagonals come in pairs that give something and take it back, which favours no route. */
static int64_t ripple(const gen_trap *trap, int64_t diagonal, int64_t first, int64_t end) {
    int64_t pair = diagonal - (diagonal - first) % 2;
    if (diagonal < first || pair + 1 >= end)
        return 0;
    uint64_t random = random_branch(trap->ripples, (uint64_t)pair);
    int64_t gift = random_between(&random, 0, trap->amplitude);
    return diagonal == pair ? gift : -gift;
}

int64_t gen_trap_cell(const gen_trap *trap, int64_t row, int64_t col) {
    int64_t diagonal = row + col, track = trap->flipped ? col : row;
    int64_t rank = dg_max(trap->tracks - 1 - track, 0);
    if (diagonal < trap->dip_diagonal)
        return ripple(trap, diagonal, 1, trap->dip_diagonal);
    if (diagonal == trap->dip_diagonal)
        return -trap->least_dip - rank * trap->dip_step;
    if (diagonal == trap->dip_diagonal + 1)
        return trap->least_dip + rank * (trap->dip_step + trap->gain_step);
    if (diagonal == trap->late_diagonal)
        return -trap->late_loss;
    /* With two rows, the tracks would otherwise stay apart until the goal. */
    if (trap->rows == 2 && trap->best > 0 && track == 0 && diagonal == trap->cols - 1)
        return -trap->amplitude;
    return ripple(trap, diagonal, trap->dip_diagonal + 2, trap->late_diagonal - 1);
}

/* Down to the best track, along it through the potion, down to the last row, and along that. */
bool gen_on_trap_route(const gen_trap *trap, int64_t row, int64_t col) {
    int64_t track = trap->flipped ? col : row, along = trap->flipped ? row : col;
    int64_t best_track = trap->tracks - 1 - trap->best, potion = trap->dip_diagonal + 1 - best_track;
    return (along == 0 && track <= best_track) || (track == best_track && along <= potion) ||
           (along == potion && track >= best_track) || (track == trap->rows - 1 && along >= potion);
}
