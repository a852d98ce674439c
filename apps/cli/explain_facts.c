/* Asks the library for every number that `dungeon explain` prints. */
#include "explain.h"

enum {
    MOST_STEPS = 24, /* of a route that is printed whole */
    STEPS_AROUND = 2,
    MOST_ROWS = 16, /* of a map that is printed whole */
    MOST_COLS = EXPLAIN_WIDTH / 3,
    EXCERPT_ROWS = 7
};

static dungeon_status no_memory(dungeon_error *error) {
    *error = (dungeon_error){.status = DUNGEON_NO_MEMORY, .message = "out of memory"};
    return DUNGEON_NO_MEMORY;
}

static dungeon_status judge(explain_facts *facts, explain_route *route, dungeon_error *error) {
    if (!route->moves)
        return DUNGEON_OK;
    return dungeon_check_route(facts->map, &facts->options, route->moves, facts->result->health, NULL, NULL,
                               &route->verdict, error);
}

static int add_to_total(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    (void)cell;
    (void)health;
    *(int64_t *)context += value;
    return 0;
}

/* Totals stay within 2^61 where there is a richest route, so a knight with 2^62 walks all of any open route. */
static dungeon_status add_up(explain_facts *facts, explain_route *route, dungeon_error *error) {
    dungeon_options uncapped = facts->options;
    uncapped.max_health = 0;
    dungeon_verdict *verdict;
    DRAW_TRY(dungeon_check_route(facts->map, &uncapped, route->moves, (int64_t)1 << 62, add_to_total, &route->total,
                                 &verdict, error));
    dungeon_free(verdict);
    return DUNGEON_OK;
}

static dungeon_status find_richest(explain_facts *facts, dungeon_error *error) {
    if (!facts->best.moves || facts->start.row == facts->goal.row || facts->start.col == facts->goal.col)
        return DUNGEON_OK;
    dungeon_status status = draw_richest_route(facts->map, &facts->options, &facts->richest_moves, error);
    facts->totals_overflow = status == DUNGEON_TOO_LARGE;
    if (status != DUNGEON_OK)
        return facts->totals_overflow ? DUNGEON_OK : status;
    facts->richest.moves = facts->richest_moves;
    DRAW_TRY(add_up(facts, &facts->best, error));
    DRAW_TRY(add_up(facts, &facts->richest, error));
    return judge(facts, &facts->richest, error);
}

static bool is_near(int64_t step, int64_t landmark) {
    return llabs(step - landmark) <= STEPS_AROUND;
}

static bool is_worth_showing(const explain_facts *facts, int64_t step) {
    const dungeon_verdict *rival = facts->rival ? facts->rival->verdict : NULL;
    return facts->shows_all || facts->moves < MOST_STEPS || is_near(step, 0) || is_near(step, facts->moves) ||
           is_near(step, draw_moves_between(facts->start, facts->result->tightest)) ||
           (rival && !rival->survives && is_near(step, draw_moves_between(facts->start, rival->dies_at)));
}

typedef struct replay {
    const explain_facts *facts;
    explain_route *route;
} replay;

static int keep_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    replay *run = context;
    if (is_worth_showing(run->facts, draw_moves_between(run->facts->start, cell)))
        run->route->steps[run->route->step_count++] = (explain_step){cell, value, health};
    return 0;
}

static dungeon_status take_steps(explain_facts *facts, explain_route *route, dungeon_error *error) {
    if (!(route->steps = calloc((size_t)facts->shown_count, sizeof *route->steps)))
        return no_memory(error);
    dungeon_verdict *verdict;
    dungeon_status status = dungeon_check_route(facts->map, &facts->options, route->moves, facts->result->health,
                                                keep_step, &(replay){facts, route}, &verdict, error);
    dungeon_free(verdict);
    route->overflows = status == DUNGEON_TOO_LARGE;
    return route->overflows ? DUNGEON_OK : status;
}

static dungeon_status choose_steps(explain_facts *facts, dungeon_error *error) {
    if (!(facts->shown = calloc((size_t)(facts->shows_all ? facts->moves + 1 : MOST_STEPS), sizeof *facts->shown)))
        return no_memory(error);
    facts->shown_count = 1;
    for (int64_t step = 1; step <= facts->moves; step++)
        if (is_worth_showing(facts, step))
            facts->shown[facts->shown_count++] = step;
    DRAW_TRY(take_steps(facts, &facts->best, error));
    return facts->rival ? take_steps(facts, facts->rival, error) : DUNGEON_OK;
}

static int keep_needs(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    explain_window *window = context;
    int64_t row = first.row - window->first.row;
    if (row < 0 || row >= window->rows)
        return row >= 0;
    for (int64_t col = 0; col < window->cols; col++) {
        int64_t index = window->first.col + col - first.col;
        if (index >= 0 && index < count)
            window->needs[row * window->cols + col] = values[index];
    }
    return 0;
}

static dungeon_status find_needs(explain_facts *facts, dungeon_error *error) {
    explain_window *window = &facts->window;
    for (int64_t i = 0; i < window->rows * window->cols; i++)
        window->needs[i] = -1;
    /* A need does not depend on the start, so the table can begin at the window. */
    dungeon_cell corner = {explain_clamp(facts->start.row, window->first.row, window->first.row + window->rows - 1),
                           explain_clamp(facts->start.col, window->first.col, window->first.col + window->cols - 1)};
    dungeon_options options = facts->options;
    options.from = (dungeon_end){DUNGEON_AT_CELL, corner};
    options.to = (dungeon_end){DUNGEON_AT_CELL, facts->goal};
    dungeon_status status = dungeon_table(facts->map, &options, 0, keep_needs, window, error);
    window->needs_overflow = status == DUNGEON_TOO_LARGE;
    return window->needs_overflow || status == DUNGEON_CANCELLED ? DUNGEON_OK : status;
}

static dungeon_status open_window(explain_facts *facts, dungeon_error *error) {
    const dungeon_map *map = facts->map;
    explain_window *window = &facts->window;
    bool is_whole = facts->shows_all || (map->rows <= MOST_ROWS && map->cols <= MOST_COLS);
    window->rows = is_whole ? map->rows : explain_clamp(map->rows, 1, EXCERPT_ROWS);
    window->cols = is_whole ? map->cols : explain_clamp(map->cols, 1, MOST_COLS);
    window->first = (dungeon_cell){explain_clamp(facts->focus.row - window->rows / 2, 0, map->rows - window->rows),
                                   explain_clamp(facts->focus.col - window->cols / 2, 0, map->cols - window->cols)};
    window->cells = calloc((size_t)(window->rows * window->cols), sizeof *window->cells);
    window->needs = calloc((size_t)(window->rows * window->cols), sizeof *window->needs);
    if (!window->cells || !window->needs)
        return no_memory(error);
    DRAW_TRY(dungeon_copy_cells(map, &facts->options, window->first, window->rows, window->cols, window->cells, error));
    return find_needs(facts, error);
}

dungeon_status explain_gather(explain_facts *facts, dungeon_error *error) {
    facts->options.route = 1;
    DRAW_TRY(dungeon_ends(facts->map, &facts->options, &facts->start, &facts->goal, error));
    facts->moves = draw_moves_between(facts->start, facts->goal);
    DRAW_TRY(dungeon_copy_cells(facts->map, &facts->options, facts->start, 1, 1, &facts->start_value, error));
    DRAW_TRY(dungeon_copy_cells(facts->map, &facts->options, facts->goal, 1, 1, &facts->goal_value, error));
    DRAW_TRY(dungeon_solve(facts->map, &facts->options, &facts->result, error));
    facts->best.moves = facts->result->route;
    DRAW_TRY(judge(facts, &facts->own, error));
    DRAW_TRY(judge(facts, &facts->best, error));
    DRAW_TRY(find_richest(facts, error));
    if (facts->own.moves && !(facts->best.moves && strcmp(facts->own.moves, facts->best.moves) == 0))
        facts->rival = &facts->own;
    else if (facts->richest.total > facts->best.total)
        facts->rival = &facts->richest;
    facts->focus = facts->best.moves ? facts->result->tightest : facts->start;
    if (facts->best.moves)
        DRAW_TRY(choose_steps(facts, error));
    return open_window(facts, error);
}

void explain_release(explain_facts *facts) {
    explain_route *routes[] = {&facts->best, &facts->own, &facts->richest};
    for (int i = 0; i < 3; i++) {
        dungeon_free(routes[i]->verdict);
        free(routes[i]->steps);
    }
    dungeon_free(facts->result);
    free(facts->richest_moves);
    free(facts->shown);
    free(facts->window.cells);
    free(facts->window.needs);
}
