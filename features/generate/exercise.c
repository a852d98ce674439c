/* A map to work by hand: random maps of single digits are drawn until one has a single best route, which none of the
 * tempting methods finds. */
#include "exercise.h"

#include "forward.h"
#include "random.h"

enum { DIGIT = 9, LEAST_ANSWER = 2, ATTEMPTS = 20000 };

/* The smallest maps cannot defeat all three, and then the higher bit counts for more. */
enum { SAFEST = 1, GREEDY = 2, RICHEST = 4 };

typedef struct candidate {
    int64_t rows, cols;
    int64_t cells[GEN_EXERCISE_CELLS], needs[GEN_EXERCISE_CELLS];
} candidate;

static bool defeats_forward_table(const candidate *map, gen_preference wanted) {
    gen_tally kept = gen_forward_table(map->cells, map->rows, map->cols, wanted, GEN_TIE_TO_OTHER_MEASURE);
    return 1 - kept.lowest > map->needs[0];
}

/* Whether, with the least health, he never has a choice. */
static bool has_one_route(const candidate *map, bool *takes_the_worse) {
    int64_t last = map->rows * map->cols - 1, health = map->needs[0];
    for (int64_t at = 0; at < last;) {
        health += map->cells[at];
        int64_t right = at + 1, below = at + map->cols;
        if (right % map->cols == 0 || below > last) {
            at = below > last ? right : below;
            continue;
        }
        if (map->needs[right] <= health && map->needs[below] <= health)
            return false;
        at = map->needs[right] <= health ? right : below;
        *takes_the_worse |= map->cells[at] < dg_max(map->cells[right], map->cells[below]);
    }
    return true;
}

static int take_needs(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    candidate *map = context;
    memcpy(map->needs + first.row * map->cols + first.col, values, (size_t)count * sizeof *values);
    return 0;
}

/* Which tempting methods lose; none if the map will not do. */
static int merit(const int8_t *cells, int64_t rows, int64_t cols) {
    candidate map = {.rows = rows, .cols = cols};
    for (int64_t at = 0; at < rows * cols; at++)
        map.cells[at] = (int64_t)cells[at];
    dungeon_map view = dungeon_view(cells, DUNGEON_INT8, rows, cols);
    bool takes_the_worse = false;
    if (dungeon_table(&view, NULL, 0, take_needs, &map, NULL) != DUNGEON_OK || map.needs[0] < LEAST_ANSWER ||
        !has_one_route(&map, &takes_the_worse))
        return 0;
    return (defeats_forward_table(&map, GEN_RICHEST) ? RICHEST : 0) | (takes_the_worse ? GREEDY : 0) |
           (defeats_forward_table(&map, GEN_SAFEST) ? SAFEST : 0);
}

bool gen_plan_exercise(gen_exercise *exercise, const gen_recipe *recipe, uint64_t random) {
    int64_t count = recipe->rows * recipe->cols;
    if (count > GEN_EXERCISE_CELLS || recipe->min >= 0 || recipe->max <= 0 || recipe->walls > 0)
        return false;
    int best = 0;
    for (int attempt = 0; attempt < ATTEMPTS && best < (RICHEST | GREEDY | SAFEST); attempt++) {
        gen_exercise drawn = {{0}};
        /* Three losses to two gains, or a larger map would be decided near its start. */
        for (int64_t at = recipe->zero_ends; at < count - recipe->zero_ends; at++)
            drawn.cells[at] =
                (int8_t)(random_between(&random, 1, 5) <= 3 ? random_between(&random, dg_max(recipe->min, -DIGIT), -1)
                                                            : random_between(&random, 1, dg_min(recipe->max, DIGIT)));
        int found = merit(drawn.cells, recipe->rows, recipe->cols);
        if (found > best) {
            best = found;
            *exercise = drawn;
        }
    }
    return best > 0;
}
