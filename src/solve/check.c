/* Follows a given route: what it needs, and what becomes of a knight on it. */
#include "base/route.h"
#include "solve/knight.h"

/* A route needs 1 more than the deepest that its running total sinks, provided that a knight who starts at the cap
 * lives. */
typedef struct replay {
    const dungeon_options *options;
    dg_route route;
    dg_rect area;   /* that the route crosses */
    uint8_t *marks; /* a bit for each cell of the area, for goals and then for used gains; or NULL */
    dg_knight knight;
    dg_health total, deepest, from_the_cap;
    bool met_wall;
    dg_progress progress;
    dg_window window;
    dungeon_step_fn step;
    void *context;
} replay;

static dg_rect area_of(dg_route route) {
    dungeon_cell at = route.start, least = at, most = at;
    for (int64_t i = 0; i < route.length; i++) {
        at = dg_after_move(at, route.moves[i]);
        least = (dungeon_cell){dg_min(least.row, at.row), dg_min(least.col, at.col)};
        most = (dungeon_cell){dg_max(most.row, at.row), dg_max(most.col, at.col)};
    }
    return (dg_rect){least.row, least.col, most.row - least.row + 1, most.col - least.col + 1};
}

static int64_t mark_of(const replay *run, dungeon_cell at) {
    return (at.row - run->area.row) * run->area.cols + at.col - run->area.col;
}

static void clear_marks(replay *run) {
    if (run->marks)
        memset(run->marks, 0, (size_t)dg_divide_up(run->area.rows * run->area.cols, 8));
}

#define BAD_MOVE "move %" PRId64 " of the route, %c from " DG_CELL ", "

/* Stores the cell where the route ends. */
static dungeon_status check_on_map(const dungeon_map *map, dg_route route, dungeon_cell *at, dungeon_error *error) {
    *at = route.start;
    for (int64_t i = 0; i < route.length; i++) {
        char move = route.moves[i];
        dungeon_cell next = dg_after_move(*at, move);
        if (dg_distance(next, *at) == 0)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "move %" PRId64 " of the route is '%c'; write R, L, D or U",
                           i + 1, move);
        if (next.row < 0 || next.row >= map->rows || next.col < 0 || next.col >= map->cols)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, BAD_MOVE "leaves the map", i + 1, move, at->row, at->col);
        *at = next;
    }
    return DUNGEON_OK;
}

static dungeon_status check_toward(const replay *run, dungeon_cell goal, dungeon_error *error) {
    dungeon_cell at = run->route.start;
    for (int64_t i = 0; i < run->route.length; i++) {
        dungeon_cell next = dg_after_move(at, run->route.moves[i]);
        if (dg_distance(next, goal) > dg_distance(at, goal))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, BAD_MOVE "goes away from the goal, which only %s allows", i + 1,
                           run->route.moves[i], at.row, at.col, dg_spell(run->options, "moves", "4").text);
        at = next;
    }
    return DUNGEON_OK;
}

/* The walk ends at the first goal that it reaches, and nowhere else. */
static dungeon_status check_goals(replay *run, const dungeon_cell *goals, int64_t count, dungeon_error *error) {
    clear_marks(run);
    for (int64_t i = 0; i < count; i++)
        if (dg_contains(run->area, (dg_rect){goals[i].row, goals[i].col, 1, 1}))
            dg_set_bit(run->marks, mark_of(run, goals[i]));
    dungeon_cell at = run->route.start;
    for (int64_t i = 0; i < run->route.length; i++) {
        if (dg_bit(run->marks, mark_of(run, at)))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, BAD_MOVE "leaves the goal, where the walk ends", i + 1,
                           run->route.moves[i], at.row, at.col);
        at = dg_after_move(at, run->route.moves[i]);
    }
    if (count > 1 && !dg_bit(run->marks, mark_of(run, at)))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the route ends at " DG_CELL ", which is none of the goals", at.row,
                       at.col);
    return DUNGEON_OK;
}

static dungeon_status check_moves(replay *run, const dg_frame *frame, dungeon_error *error) {
    const dungeon_options *options = run->options;
    const bool several = options->goal_count > 1;
    dungeon_cell end;
    DG_TRY(check_on_map(frame->map, run->route, &end, error));
    if (several || options->moves == DUNGEON_FOUR_WAYS) {
        run->area = area_of(run->route);
        run->marks = dg_allocate(options, dg_divide_up(run->area.rows * run->area.cols, 8), 1);
        if (!run->marks)
            return dg_no_memory(error);
        DG_TRY(check_goals(run, several ? options->goals : &frame->goal, several ? options->goal_count : 1, error));
    }
    const dungeon_cell goal = several ? end : frame->goal;
    if (options->moves == DUNGEON_TOWARD)
        DG_TRY(check_toward(run, goal, error));
    if (dg_distance(end, goal) > 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the route ends at " DG_CELL ", not at the goal " DG_CELL "; it lacks %" PRId64
                       " %c and %" PRId64 " %c",
                       end.row, end.col, goal.row, goal.col, dg_abs(goal.col - end.col), goal.col < end.col ? 'L' : 'R',
                       dg_abs(goal.row - end.row), goal.row < end.row ? 'U' : 'D');
    return DUNGEON_OK;
}

static dungeon_status report_step(const replay *run, dungeon_cell at, int64_t cell, dungeon_error *error) {
    const dg_rules *rules = &run->knight.frame->rules;
    const bool is_wall = dg_is_wall(rules, cell);
    dg_health health =
        is_wall ? dg_health_of(dungeon_none(run->options)) : dg_health_plus(run->knight.health, rules->shift);
    if (!dg_health_fits(health) || (cell == DUNGEON_WALL && !is_wall))
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: health along the route passes 2^63 - 1");
    if (run->step(run->context, at, is_wall ? DUNGEON_WALL : cell, (int64_t)health.low) != 0)
        return dg_fail(error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

static dungeon_status take_step(replay *run, dungeon_cell at, int64_t cell, bool is_first, dungeon_error *error) {
    const dg_rules *rules = &run->knight.frame->rules;
    run->met_wall |= dg_is_wall(rules, cell);
    if (cell > 0 && !run->met_wall && run->marks && run->options->gains == DUNGEON_ONCE) {
        cell = dg_bit(run->marks, mark_of(run, at)) ? 0 : cell;
        dg_set_bit(run->marks, mark_of(run, at));
    }
    run->from_the_cap = dg_enter(rules, run->from_the_cap, cell);
    run->total = dg_health_plus(run->total, run->met_wall ? 0 : cell);
    if (dg_health_below(run->total, run->deepest))
        run->deepest = run->total;
    /* One who starts with too little is reported at the start, which he never enters. */
    if (dg_is_alive(run->knight.health))
        dg_visit(&run->knight, at, cell);
    else if (!is_first)
        return DUNGEON_OK;
    return run->step ? report_step(run, at, cell, error) : DUNGEON_OK;
}

/* Takes the moves a stretch at a time, and fetches just the rectangle that each stretch crosses. */
static dungeon_status follow(replay *run, const dg_frame *frame, dg_health health, dungeon_error *error) {
    enum { STRETCH = 512 };
    run->knight = dg_start_knight(frame, health);
    run->total = run->deepest = dg_health_of(0);
    run->from_the_cap = dg_capped(&frame->rules, DG_ENDLESS_HEALTH);
    run->met_wall = false;
    clear_marks(run);
    dungeon_cell at = run->route.start;
    for (int64_t done = 0; done <= run->route.length; done += STRETCH) {
        dg_route stretch = {at, run->route.moves + done, dg_min(run->route.length - done, STRETCH - 1)};
        dg_rect area = area_of(stretch);
        dg_view cells;
        DG_TRY(dg_fetch(frame->map, &run->window, area, &cells, error));
        for (int64_t i = 0; i <= stretch.length; i++) {
            DG_TRY(take_step(run, at, dg_cell(&cells, at.row - area.row, at.col - area.col), done + i == 0, error));
            at = dg_after_move(at, stretch.moves[i]);
        }
        DG_TRY(dg_advance(&run->progress, stretch.length + 1, error));
    }
    return DUNGEON_OK;
}

/* 0 if it is too large to hold. */
static int64_t least_health(const replay *run) {
    return dg_health_below(run->deepest, dg_health_of(1 - INT64_MAX)) ? 0 : 1 - (int64_t)run->deepest.low;
}

static dungeon_status judge(replay *run, const dg_frame *frame, int64_t health, dungeon_step_fn step,
                            dungeon_verdict *verdict, dungeon_error *error) {
    DG_TRY(check_moves(run, frame, error));
    const bool is_given = health != dungeon_none(run->options);
    dg_health start = is_given ? dg_health_plus(dg_health_of(health), -frame->rules.shift) : DG_ENDLESS_HEALTH;
    /* The steps, and under a cap the tightest cell, depend on the starting health. A first pass finds it. */
    if (!is_given && (step || frame->rules.cap)) {
        run->progress.total *= 2;
        DG_TRY(follow(run, frame, start, error));
        start = least_health(run) ? dg_health_of(least_health(run)) : start;
    }
    run->step = step;
    DG_TRY(follow(run, frame, start, error));
    verdict->survives = dg_is_alive(run->knight.health);
    if (verdict->survives)
        verdict->tightest = run->knight.tightest;
    else
        verdict->dies_at = run->knight.tightest; /* death is the lowest that health gets */
    if (dg_is_alive(run->from_the_cap))
        verdict->needs = least_health(run);
    else
        verdict->obstacle = run->met_wall ? DUNGEON_WALLS : DUNGEON_CAP;
    if ((!verdict->needs && !verdict->obstacle) || !dg_outward(&frame->rules, &verdict->needs, 1))
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: the route needs more than 2^63 - 1 health");
    return DUNGEON_OK;
}

dungeon_status dungeon_check_route(const dungeon_map *map, const dungeon_options *given, const char *moves,
                                   int64_t health, dungeon_step_fn step, void *context, dungeon_verdict **verdict,
                                   dungeon_error *error) {
    if (verdict)
        *verdict = NULL;
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    if (!verdict || !moves || health < dungeon_none(&options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "checking a route takes moves, a verdict, and no negative health");
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    replay run = {.options = &options,
                  .route = dg_route_from(frame.start, moves),
                  .window = {.options = &options},
                  .context = context};
    run.progress = (dg_progress){.options = &options, .stage = DUNGEON_SOLVING, .total = run.route.length + 1};
    dungeon_verdict found = {0};
    dungeon_status status = judge(&run, &frame, health, step, &found, error);
    dg_close_window(map, &run.window);
    dg_release(&options, run.marks);
    DG_TRY(dg_verified(map, status, error));
    *verdict = dg_allocate_for_caller(&options, sizeof found);
    if (!*verdict)
        return dg_no_memory(error);
    **verdict = found;
    return DUNGEON_OK;
}
