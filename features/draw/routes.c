/* For a knight too strong to die, the library's forward table holds the greatest total up to each cell. It comes
 * top row first, so it is asked for from the lower end, and the route is read off from the upper end as it comes. */
#include "figure.h"

#define STRONG ((int64_t)1 << 61)

static dungeon_status check_totals_fit(const dungeon_map *map, const dungeon_options *options, int64_t steps,
                                       dungeon_error *error) {
    enum { BATCH = 4096 };
    int64_t limit = (STRONG - 1) / steps, cells[BATCH];
    if (map->type != DUNGEON_INT64 && (int64_t)1 << (8 * map->type - 1) <= limit)
        return DUNGEON_OK;
    for (dungeon_cell at = {0, 0}; at.row < map->rows; at.row++) {
        for (at.col = 0; at.col < map->cols; at.col += BATCH) {
            int64_t count = map->cols - at.col < BATCH ? map->cols - at.col : BATCH;
            DRAW_TRY(dungeon_copy_cells(map, options, at, 1, count, cells, error));
            for (int64_t i = 0; i < count; i++)
                if (cells[i] != DUNGEON_WALL && llabs(cells[i]) > limit)
                    return draw_fail(error, DUNGEON_TOO_LARGE, "the cells are too large to find the richest route");
        }
    }
    return DUNGEON_OK;
}

typedef struct descent {
    int64_t *above; /* the row that the walk is in */
    int64_t col, last_col, way;
    char *moves;
    int64_t count, rows_seen;
    bool is_open;
} descent;

static void go_sideways(descent *walk) {
    walk->moves[walk->count++] = walk->way > 0 ? 'R' : 'L';
    walk->col += walk->way;
}

static int descend(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    descent *walk = context;
    (void)first;
    if (walk->rows_seen++ == 0) {
        walk->is_open = values[walk->col] > 0;
    } else {
        while (walk->col != walk->last_col && walk->above[walk->col + walk->way] >= values[walk->col])
            go_sideways(walk);
        walk->moves[walk->count++] = 'D';
    }
    memcpy(walk->above, values, (size_t)count * sizeof *values);
    return 0;
}

static void turn_round(char *moves, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        moves[i] = (char)(moves[i] == 'D' ? 'U' : moves[i] == 'R' ? 'L' : 'R');
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        char move = moves[low];
        moves[low] = moves[high];
        moves[high] = move;
    }
}

dungeon_status draw_richest_route(const dungeon_map *map, const dungeon_options *options, char **moves,
                                  dungeon_error *error) {
    dungeon_cell start, goal;
    *moves = NULL;
    DRAW_TRY(dungeon_ends(map, options, &start, &goal, error));
    int64_t steps = draw_moves_between(start, goal) + 1, cols = llabs(goal.col - start.col) + 1;
    DRAW_TRY(check_totals_fit(map, options, steps, error));

    bool climbs = goal.row < start.row;
    dungeon_cell upper = climbs ? goal : start, lower = climbs ? start : goal;
    dungeon_options upward = options ? *options : dungeon_defaults();
    upward.from = (dungeon_end){DUNGEON_AT_CELL, lower};
    upward.to = (dungeon_end){DUNGEON_AT_CELL, upper};
    upward.max_health = 0;
    descent walk = {.above = calloc((size_t)cols, sizeof(int64_t)), .moves = calloc((size_t)steps, 1)};
    walk.way = lower.col < upper.col ? -1 : 1;
    *(walk.way < 0 ? &walk.col : &walk.last_col) = cols - 1;
    dungeon_status status =
        walk.above && walk.moves ? dungeon_table(map, &upward, STRONG, descend, &walk, error) : draw_no_memory(error);
    free(walk.above);
    if (status != DUNGEON_OK || !walk.is_open) {
        free(walk.moves);
        return status;
    }
    while (walk.col != walk.last_col)
        go_sideways(&walk);
    if (climbs)
        turn_round(walk.moves, walk.count);
    *moves = walk.moves;
    return DUNGEON_OK;
}
