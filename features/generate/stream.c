/* One map of any kind, a few cells at a time. */
#include "exercise.h"
#include "maze.h"
#include "random.h"
#include "trap.h"

const char *const gen_kind_names[GEN_KINDS] = {"uniform", "harsh", "planted", "trap", "extreme", "maze", "exercise"};

static int64_t moves_left(const gen_stream *stream) {
    return stream->recipe.rows - 1 - stream->row + stream->recipe.cols - 1 - stream->col;
}

/* On a large map the best route gains about one standard deviation a cell over the mean, and breaks even where
 * gains reach 0.3 of the losses. At an eighth it keeps losing, and a heavy last loss puts its low point at the end. */
static int64_t harsh_cell(gen_stream *stream) {
    int64_t min = stream->recipe.min;
    int64_t most = moves_left(stream) == stream->recipe.zero_ends ? min - min / 4 : -min / 8;
    return random_between(&stream->cell_random, min, dg_min(most, stream->recipe.max));
}

static bool on_planted_route(const gen_stream *stream) {
    return stream->col >= stream->route_from && stream->col <= stream->route_to;
}

/* Each cell off the route is a loss, and lower than any on it, so it needs more than the route's on its diagonal. */
static int64_t planted_cell(gen_stream *stream) {
    int64_t min = stream->recipe.min, max = stream->recipe.max;
    int64_t highest_off = min + (dg_min(max, 0) - min - 1) / 2;
    if (on_planted_route(stream))
        return random_between(&stream->cell_random, highest_off + 1, dg_min(max, -min / 4));
    return random_between(&stream->cell_random, min, highest_off);
}

/* Going right in proportion to the columns left makes every route as likely as any other. */
static void plant_row(gen_stream *stream) {
    int64_t downs = stream->recipe.rows - 1 - stream->row, rights = stream->recipe.cols - 1 - stream->route_to;
    stream->route_from = stream->route_to;
    for (; rights > 0 && random_between(&stream->route_random, 1, rights + downs) <= rights; rights--)
        stream->route_to++;
}

static int64_t extreme_cell(gen_stream *stream) {
    int64_t min = stream->recipe.min, max = stream->recipe.max;
    int64_t diagonal = stream->row + stream->col;
    const int64_t edges[] = {min, max, 0, -1, 1, min + (min < max), max - (min < max)};
    if (stream->recipe.goal_sign != 0 && moves_left(stream) == 0)
        return stream->recipe.goal_sign > 0 ? max : min;
    switch (stream->recipe.seed % GEN_PATTERNS) {
    case GEN_ALL_MIN:
        return min;
    case GEN_ALL_MAX:
        return max;
    case GEN_ALL_ZERO:
        return gen_clamp(0, min, max);
    case GEN_MIN_OR_MAX:
        return edges[random_between(&stream->cell_random, 0, 1)];
    case GEN_GAINS_FIRST:
        return diagonal < moves_left(stream) ? max : min;
    case GEN_LOSSES_FIRST:
        return diagonal < moves_left(stream) ? min : max;
    case GEN_CHESSBOARD:
        return edges[diagonal % 2];
    default:
        return gen_clamp(edges[random_between(&stream->cell_random, 0, 6)], min, max);
    }
}

static int64_t open_cell(gen_stream *stream) {
    switch (stream->recipe.kind) {
    case GEN_HARSH:
        return harsh_cell(stream);
    case GEN_PLANTED:
        return planted_cell(stream);
    case GEN_TRAP:
        return gen_trap_cell(&stream->trap, stream->row, stream->col);
    case GEN_EXTREME:
        return extreme_cell(stream);
    case GEN_MAZE:
        return gen_maze_cell(&stream->maze, &stream->recipe, (dungeon_cell){stream->row, stream->col},
                             &stream->cell_random);
    case GEN_EXERCISE:
        return stream->exercise.cells[stream->row * stream->recipe.cols + stream->col];
    default:
        return random_between(&stream->cell_random, stream->recipe.min, stream->recipe.max);
    }
}

static bool is_wall(gen_stream *stream) {
    if (stream->recipe.walls == 0 || random_between(&stream->wall_random, 1, GEN_ALL_WALLS) > stream->recipe.walls)
        return false;
    if (stream->recipe.kind == GEN_TRAP)
        return !gen_on_trap_route(&stream->trap, stream->row, stream->col);
    return stream->recipe.kind != GEN_PLANTED || !on_planted_route(stream);
}

void gen_next(gen_stream *stream, int64_t *cells, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        if (stream->col == 0 && stream->recipe.kind == GEN_PLANTED)
            plant_row(stream);
        int64_t cell = open_cell(stream);
        if (stream->row + stream->col == 0 || moves_left(stream) == 0)
            cells[i] = stream->recipe.zero_ends ? 0 : cell;
        else
            cells[i] = is_wall(stream) ? DUNGEON_WALL : cell;
        if (++stream->col == stream->recipe.cols) {
            stream->col = 0;
            stream->row++;
        }
    }
}

/* Returns what the kind lacks, if anything. */
static const char *plan_kind(gen_stream *stream) {
    const gen_recipe *recipe = &stream->recipe;
    if (recipe->kind == GEN_TRAP && !gen_plan_trap(&stream->trap, recipe, stream->route_random))
        return "a trap needs at least 2 x 3 cells, and values from -2 to 2";
    if (recipe->kind == GEN_EXERCISE && !gen_plan_exercise(&stream->exercise, recipe, stream->route_random))
        return "an exercise needs from 2 x 3 to 144 cells, some choice of gains and losses, and no walls";
    if (recipe->kind == GEN_MAZE)
        stream->maze = gen_plan_maze(recipe, stream->route_random);
    if (recipe->kind == GEN_PLANTED && (recipe->min >= 0 || recipe->min == recipe->max))
        return "a planted route needs a loss and a higher value";
    return recipe->kind == GEN_HARSH && recipe->min >= 0 ? "a harsh map needs losses" : NULL;
}

/* As `2 2` does above two rows of two, or `3 X 3` above three rows of three. */
static bool looks_sized(gen_stream copy) {
    int64_t rows = copy.recipe.rows, cols = copy.recipe.cols, rest = rows * cols - 2, first[3];
    if (rest < 1)
        return false;
    gen_next(&copy, first, 3);
    if (cols == 3 && first[0] == rows - 1 && first[1] == DUNGEON_WALL && first[2] == 3)
        return true;
    return (rows == 1 || cols == 2) && first[0] > 0 && rest % first[0] == 0 && rest / first[0] == first[1];
}

void gen_start(gen_stream *stream, const gen_recipe *recipe) {
    enum { ATTEMPTS = 64 };
    for (uint64_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        uint64_t seed = attempt == 0 ? recipe->seed : random_branch(recipe->seed, 2 + attempt);
        *stream = (gen_stream){.recipe = *recipe,
                               .cell_random = random_branch(seed, 0),
                               .wall_random = random_branch(seed, 1),
                               .route_random = random_branch(seed, 2)};
        stream->recipe.seed = seed;
        stream->why_not_kind = plan_kind(stream);
        if (stream->why_not_kind)
            stream->recipe.kind = recipe->min < 0 ? GEN_HARSH : GEN_UNIFORM;
        stream->looks_sized = looks_sized(*stream);
        if (!stream->looks_sized)
            return;
    }
}
