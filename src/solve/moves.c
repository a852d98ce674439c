/* Goes over a route's moves without looking at the map's cells. */
#include "solve/moves.h"

#define bad_move(path, what, ...)                                                                                      \
    dg_fail((path)->work.error, DUNGEON_BAD_ARGUMENT, DG_BAD_MOVE what, number, (int)(rest - move), move, at.row,      \
            at.col, __VA_ARGS__)

dungeon_status dg_mark_cells(dg_path *path, const dungeon_cell *cells, int64_t count, uint8_t **bits) {
    DG_RESERVE(&path->work, *bits, dg_divide_up(path->area.rows * path->area.cols, 8));
    for (int64_t i = 0; i < count; i++)
        if (dg_contains(path->area, (dg_rect){cells[i].row, cells[i].col, 1, 1}))
            dg_set_bit(*bits, dg_bit_of(path, cells[i]));
    return DUNGEON_OK;
}

/* Stores the cell where the route ends. */
static dungeon_status check_steps(dg_path *path, dungeon_cell *end) {
    const dungeon_map *map = path->frame->map;
    const dungeon_options *options = path->work.options;
    dungeon_cell at = path->frame->start, next = at;
    path->area = (dg_rect){at.row, at.col, 1, 1};
    for (const char *move = path->moves, *rest = move; *move; move = rest, at = next) {
        const int64_t number = ++path->length;
        if (!dg_next_cell(&rest, &next))
            return dg_fail(path->work.error, DUNGEON_BAD_ARGUMENT,
                           "move %" PRId64 " of the route is '%c'; write R, L, D or U", number, *move);
        if (next.row < 0 || next.row >= map->rows || next.col < 0 || next.col >= map->cols)
            return bad_move(path, "%s", "leaves the map");
        const bool is_diagonal = dg_abs(next.row - at.row) == 1 && dg_abs(next.col - at.col) == 1;
        if (dg_distance(at, next) != 1 && !dg_is_link(path, at, next)) {
            if (!is_diagonal)
                return bad_move(path, "%s", "is not one step, and no link leads there");
            if (options->moves != DUNGEON_EIGHT_WAYS)
                return bad_move(path, "is a diagonal, which only %s allows", dg_spell(options, "moves", "8").text);
        }
        path->area = dg_with_cell(path->area, next);
    }
    *end = at;
    return DUNGEON_OK;
}

static dungeon_status check_toward(const dg_path *path, dungeon_cell goal) {
    dungeon_cell at = path->frame->start, next = at;
    int64_t number = 1;
    for (const char *move = path->moves, *rest = move; dg_next_cell(&rest, &next); move = rest, at = next, number++)
        if (dg_distance(next, goal) > dg_distance(at, goal))
            return bad_move(path, "goes away from the goal, which only %s allows",
                            dg_spell(path->work.options, "moves", "4").text);
    return DUNGEON_OK;
}

/* The first required cell that he has not entered. Returns how many there are. */
static int64_t find_missing(const dg_path *path, dungeon_cell *first) {
    const dungeon_level *level = path->legend.level;
    int64_t count = 0;
    for (int64_t i = level ? level->rows * level->cols : 0; i-- > 0;) {
        const dungeon_cell at = {i / level->cols, i % level->cols};
        if (!path->legend.words[level->cells[i]].is_required ||
            (dg_contains(path->area, (dg_rect){at.row, at.col, 1, 1}) && dg_bit(path->entered, dg_bit_of(path, at))))
            continue;
        *first = at;
        count++;
    }
    return count;
}

/* The walk ends at the first goal that counts. Stores whether it ends on any goal. */
static dungeon_status check_goals(dg_path *path, const dungeon_cell *goals, int64_t count, bool *is_on_goal) {
    uint8_t *is_goal;
    dungeon_cell at = path->frame->start, next = at, missed = at;
    DG_TRY(dg_mark_cells(path, goals, count, &is_goal));
    DG_TRY(dg_mark_cells(path, NULL, 0, &path->entered));
    int64_t number = 1, missing = find_missing(path, &missed);
    for (const char *move = path->moves, *rest = move;; move = rest, at = next, number++) {
        missing -= dg_words_at(&path->legend, at)->is_required && !dg_bit(path->entered, dg_bit_of(path, at));
        dg_set_bit(path->entered, dg_bit_of(path, at));
        *is_on_goal = dg_bit(is_goal, dg_bit_of(path, at));
        if (!dg_next_cell(&rest, &next))
            break;
        if (*is_on_goal && !missing)
            return bad_move(path, "%s", "leaves the goal, where the walk ends");
    }
    path->is_finished = *is_on_goal && !missing;
    if (!*is_on_goal || path->work.options->unfinished_route || !find_missing(path, &missed))
        return DUNGEON_OK;
    return dg_fail(
        path->work.error, DUNGEON_BAD_ARGUMENT,
        "the route ends at a goal, but that does not count yet: it has not entered the required cell " DG_CELL,
        missed.row, missed.col);
}

dungeon_status dg_check_moves(dg_path *path) {
    const dungeon_options *options = path->work.options;
    const bool several = options->goal_count > 1;
    const dungeon_cell start = path->frame->start;
    dungeon_cell end = start, goal = path->frame->goal;
    DG_TRY(dg_read_legend(&path->work, &path->legend));
    DG_TRY(check_steps(path, &end));
    bool is_on_goal = path->is_finished = dg_distance(end, goal) == 0;
    if (several || options->moves != DUNGEON_TOWARD)
        DG_TRY(check_goals(path, several ? options->goals : &goal, several ? options->goal_count : 1, &is_on_goal));
    if (several && !is_on_goal && !options->unfinished_route)
        return dg_fail(path->work.error, DUNGEON_BAD_ARGUMENT,
                       "the route ends at " DG_CELL ", which is none of the goals", end.row, end.col);
    /* Of several goals, he is making for any that has the end on the way to it. */
    for (int64_t i = 0; several && i < options->goal_count; i++)
        if (dg_distance(start, end) + dg_distance(end, options->goals[i]) == dg_distance(start, options->goals[i]))
            goal = options->goals[i];
    if (options->moves == DUNGEON_TOWARD)
        DG_TRY(check_toward(path, goal));
    if (is_on_goal || options->unfinished_route)
        return DUNGEON_OK;
    return dg_fail(path->work.error, DUNGEON_BAD_ARGUMENT,
                   "the route ends at " DG_CELL ", not at the goal " DG_CELL "; it lacks %" PRId64 " %c and %" PRId64
                   " %c",
                   end.row, end.col, goal.row, goal.col, dg_abs(goal.col - end.col), goal.col < end.col ? 'L' : 'R',
                   dg_abs(goal.row - end.row), goal.row < end.row ? 'U' : 'D');
}
