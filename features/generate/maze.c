/* A level for four directions, by recursive division: a wall with one door cuts an area in two, and so on down to
 * single corridors. Following the cuts that lead to one cell tells what it is, so the maze is never held in memory.
 * Cells at an even row and column are junctions, which are always open. */
#include "maze.h"

#include "random.h"

enum { ONE_GAP_IN = 12, ONE_HAZARD_IN = 4, JUNCTIONS_A_POTION = 10, USUAL_MOST_POTIONS = 16 };

typedef struct span {
    int64_t first, last; /* both even */
} span;

static bool is_open(uint64_t random, span rows, span cols, dungeon_cell cell) {
    while (rows.first < rows.last || cols.first < cols.last) {
        if (rows.last - rows.first < cols.last - cols.first) {
            span longer = cols;
            cols = rows;
            rows = longer;
            cell = (dungeon_cell){cell.col, cell.row};
        }
        int64_t wall = 2 * random_between(&random, rows.first / 2, rows.last / 2 - 1) + 1;
        int64_t door = 2 * random_between(&random, cols.first / 2, cols.last / 2);
        if (cell.row == wall) {
            /* Further gaps make loops, and so choices. */
            uint64_t gap = random_branch(random, (uint64_t)cell.col);
            return cell.col == door || (cell.col % 2 == 0 && random_between(&gap, 1, ONE_GAP_IN) == 1);
        }
        if (cell.row < wall)
            rows.last = wall - 1;
        else
            rows.first = wall + 1;
        random = random_branch(random, cell.row < wall);
    }
    return true;
}

static int64_t last_even(int64_t count) {
    return (count - 1) / 2 * 2;
}

gen_maze gen_plan_maze(const gen_recipe *recipe, uint64_t random) {
    int64_t junctions = ((recipe->rows + 1) / 2) * ((recipe->cols + 1) / 2);
    gen_maze maze = {.layout = random, .places = dg_max(junctions - 2, 0), .potions = recipe->potions};
    if (recipe->potions == GEN_USUAL_POTIONS)
        maze.potions = gen_clamp(junctions / JUNCTIONS_A_POTION, 1, USUAL_MOST_POTIONS);
    maze.potions = recipe->max > 0 ? dg_min(maze.potions, maze.places) : 0;
    return maze;
}

/* Taking each place with the chance potions left / places left gives the exact number, evenly spread. */
static bool takes_potion(gen_maze *maze, uint64_t *random) {
    if (maze->places == 0 || random_between(random, 1, maze->places--) > maze->potions)
        return false;
    maze->potions--;
    return true;
}

int64_t gen_maze_cell(gen_maze *maze, const gen_recipe *recipe, dungeon_cell cell, uint64_t *random) {
    /* With an even size, the last row or column widens the one before it. */
    span rows = {0, last_even(recipe->rows)}, cols = {0, last_even(recipe->cols)};
    if (!is_open(maze->layout, rows, cols, (dungeon_cell){dg_min(cell.row, rows.last), dg_min(cell.col, cols.last)}))
        return DUNGEON_WALL;
    bool is_start = cell.row + cell.col == 0, is_goal = cell.row == recipe->rows - 1 && cell.col == recipe->cols - 1;
    int64_t value = 0;
    if (!is_start && cell.row % 2 == 0 && cell.col % 2 == 0 && takes_potion(maze, random))
        value = random_between(random, recipe->max - recipe->max / 2, recipe->max);
    else if (!is_start && !is_goal && random_between(random, 1, ONE_HAZARD_IN) == 1)
        value = random_between(random, dg_min(recipe->min / 4, -1), -1);
    return gen_clamp(value, recipe->min, recipe->max);
}
