/* Follows a given route: what it needs, and what becomes of a knight on it. */
#include "base/route.h"
#include "solve/knight.h"

static dungeon_status check_moves(const dg_frame *frame, dg_route route, dungeon_error *error) {
    const dungeon_cell goal = frame->goal;
    const char across = dg_move_letter(frame, false), down = dg_move_letter(frame, true);
    dungeon_cell at = route.start;
    for (int64_t i = 0; i < route.length; i++) {
        char move = route.moves[i];
        if (!strchr("RLDU", move))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "move %" PRId64 " of the route is '%c'; write R, L, D or U",
                           i + 1, move);
        dungeon_cell next = dg_after_move(at, move);
        bool leaves = next.row < 0 || next.row >= frame->map->rows || next.col < 0 || next.col >= frame->map->cols;
        if (leaves || dg_distance(next, goal) > dg_distance(at, goal))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "move %" PRId64 " of the route, %c from " DG_CELL ", %s; a route here has %" PRId64
                           " %c and %" PRId64 " %c",
                           i + 1, move, at.row, at.col, leaves ? "leaves the map" : "goes away from the goal",
                           frame->cols - 1, across, frame->rows - 1, down);
        at = next;
    }
    if (dg_distance(at, goal) > 0)
        return dg_fail(
            error, DUNGEON_BAD_ARGUMENT,
            "the route ends at " DG_CELL ", not at the goal " DG_CELL "; it lacks %" PRId64 " %c and %" PRId64 " %c",
            at.row, at.col, goal.row, goal.col, dg_abs(goal.col - at.col), across, dg_abs(goal.row - at.row), down);
    return DUNGEON_OK;
}

/* A route needs 1 more than the deepest that its running total sinks, provided that a knight who starts at the cap
 * lives. */
typedef struct replay {
    dg_route route;
    dg_knight knight;
    dg_health total, deepest, from_the_cap;
    bool met_wall;
    dg_progress progress;
    dg_window window;
    dungeon_step_fn step;
    void *context;
} replay;

static dungeon_status take_step(replay *run, dungeon_cell at, int64_t cell, dungeon_error *error) {
    dg_knight *knight = &run->knight;
    bool is_wall = dg_is_wall(&knight->frame->rules, cell);
    run->met_wall |= is_wall;
    run->from_the_cap = dg_enter(&knight->frame->rules, run->from_the_cap, cell);
    run->total = dg_health_plus(run->total, run->met_wall ? 0 : cell);
    if (dg_health_below(run->total, run->deepest))
        run->deepest = run->total;
    if (!dg_is_alive(knight->health))
        return DUNGEON_OK;
    dg_visit(knight, at, cell);
    if (!run->step)
        return DUNGEON_OK;
    if (!dg_health_fits(knight->health) || (cell == DUNGEON_WALL && !is_wall))
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: health along the route passes 2^63 - 1");
    if (run->step(run->context, at, is_wall ? DUNGEON_WALL : cell, (int64_t)knight->health.low) != 0)
        return dg_fail(error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

static dg_rect area_of(dg_route route) {
    dungeon_cell at = route.start, least = at, most = at;
    for (int64_t i = 0; i < route.length; i++) {
        at = dg_after_move(at, route.moves[i]);
        least = (dungeon_cell){dg_min(least.row, at.row), dg_min(least.col, at.col)};
        most = (dungeon_cell){dg_max(most.row, at.row), dg_max(most.col, at.col)};
    }
    return (dg_rect){least.row, least.col, most.row - least.row + 1, most.col - least.col + 1};
}

/* Takes the moves a stretch at a time, and fetches just the rectangle that each stretch crosses. */
static dungeon_status follow(replay *run, const dg_frame *frame, dg_health health, dungeon_error *error) {
    enum { STRETCH = 512 };
    run->knight = dg_start_knight(frame, health);
    run->total = run->deepest = dg_health_of(0);
    run->from_the_cap = dg_capped(&frame->rules, DG_ENDLESS_HEALTH);
    run->met_wall = false;
    dungeon_cell at = run->route.start;
    for (int64_t done = 0; done <= run->route.length; done += STRETCH) {
        dg_route stretch = {at, run->route.moves + done, dg_min(run->route.length - done, STRETCH - 1)};
        dg_rect area = area_of(stretch);
        dg_view cells;
        DG_TRY(dg_fetch(frame->map, &run->window, area, &cells, error));
        for (int64_t i = 0; i <= stretch.length; i++) {
            DG_TRY(take_step(run, at, dg_cell(&cells, at.row - area.row, at.col - area.col), error));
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
    /* The steps, and under a cap the tightest cell, depend on the starting health. A first pass finds it. */
    if (health == 0 && (step || frame->rules.cap)) {
        run->progress.total *= 2;
        DG_TRY(follow(run, frame, DG_ENDLESS_HEALTH, error));
        health = least_health(run);
    }
    run->step = step;
    DG_TRY(follow(run, frame, health ? dg_health_of(health) : DG_ENDLESS_HEALTH, error));
    verdict->survives = dg_is_alive(run->knight.health);
    if (verdict->survives)
        verdict->tightest = run->knight.tightest;
    else
        verdict->dies_at = run->knight.tightest; /* death is the lowest that health gets */
    if (dg_is_alive(run->from_the_cap))
        verdict->needs = least_health(run);
    else
        verdict->obstacle = run->met_wall ? DUNGEON_WALLS : DUNGEON_CAP;
    if (!verdict->needs && !verdict->obstacle)
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: the route needs more than 2^63 - 1 health");
    return DUNGEON_OK;
}

dungeon_status dungeon_check_route(const dungeon_map *map, const dungeon_options *given, const char *moves,
                                   int64_t health, dungeon_step_fn step, void *context, dungeon_verdict **verdict,
                                   dungeon_error *error) {
    if (verdict)
        *verdict = NULL;
    if (!verdict || !moves || health < 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "checking a route takes moves, a verdict, and no negative health");
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    replay run = {.route = dg_route_from(frame.start, moves), .window = {.options = &options}, .context = context};
    run.progress = (dg_progress){.options = &options, .stage = DUNGEON_SOLVING, .total = run.route.length + 1};
    DG_TRY(check_moves(&frame, run.route, error));
    dungeon_verdict found = {0};
    dungeon_status status = judge(&run, &frame, health, step, &found, error);
    dg_close_window(map, &run.window);
    DG_TRY(dg_verified(map, status, error));
    *verdict = dg_allocate_for_caller(&options, sizeof found);
    if (!*verdict)
        return dg_no_memory(error);
    **verdict = found;
    return DUNGEON_OK;
}
