/* Follows a given route: what it needs, and what becomes of a knight on it. */
#include "solve/knight.h"
#include "solve/moves.h"
#include "solve/replay.h"
#include "solve/search/terrain.h"

typedef struct checker {
    dg_path path;
    dg_frame frame; /* with the cap that he has on this pass */
    dg_window window;
    dg_slopes slopes;
    uint8_t *chargers;
    int32_t *keys;

    dg_replay walk;            /* from the first pass */
    dungeon_obstacle obstacle; /* the wall or the door that ends the route */
    bool is_first_pass;
    int64_t steps, stretch;
    dungeon_cell last;
    int64_t last_cell;
    dg_knight knight;
    dungeon_step_fn step;
    void *context;
} checker;

static dungeon_status report_step(const checker *run, dungeon_cell at, int64_t change) {
    const dg_work *work = &run->path.work;
    const dg_health health = run->obstacle ? dg_health_of(dungeon_none(work->options))
                                           : dg_health_plus(run->knight.health, run->frame.rules.shift);
    if (!dg_health_fits(health) || (change == DUNGEON_WALL && !run->obstacle))
        return dg_fail(work->error, DUNGEON_TOO_LARGE, "too large: health along the route passes 2^63 - 1");
    if (run->step(run->context, at, run->obstacle ? DUNGEON_WALL : change, (int64_t)health.low) != 0)
        return dg_fail(work->error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

/* Turns a cell that is no wall into what entering it adds to health, or sets the obstacle. */
static dungeon_status find_change(checker *run, dungeon_cell at, int64_t *change) {
    const dg_path *path = &run->path;
    const int64_t cell = *change;
    if (path->work.options->terrain) {
        const bool is_diagonal = dg_distance(run->last, at) == 2;
        DG_TRY(dg_check_heights(&run->slopes, cell < 0 ? ~cell : cell, path->work.options, path->work.error));
        const double rise = (double)(cell - (run->steps ? run->last_cell : cell));
        *change = run->steps ? -dg_move_cost(&run->slopes, rise, is_diagonal) : 0;
        run->obstacle = dg_is_too_steep(&run->slopes, rise, is_diagonal) ? DUNGEON_WALLS : DUNGEON_NO_OBSTACLE;
        run->last_cell = cell;
    } else if (path->entered) {
        const dg_words *words = dg_words_at(&path->legend, at);
        const bool is_first_entry = !dg_bit(path->entered, dg_bit_of(path, at));
        run->obstacle = dg_may_enter(words, run->keys, is_first_entry) ? DUNGEON_NO_OBSTACLE : DUNGEON_DOOR;
        *change = !is_first_entry && dg_applies_once(words, cell) ? 0 : cell;
        dg_trade_keys(words, run->keys, is_first_entry);
        dg_set_bit(path->entered, dg_bit_of(path, at));
    }
    return DUNGEON_OK;
}

static dungeon_status take_step(checker *run, dungeon_cell at, int64_t change) {
    /* One who starts with too little is reported at the start, which he never enters. */
    const bool is_told = run->steps == 0 || dg_is_alive(run->knight.health);
    if (!run->obstacle && dg_is_wall(&run->frame.rules, change))
        run->obstacle = DUNGEON_WALLS;
    if (!run->obstacle)
        DG_TRY(find_change(run, at, &change));
    const bool charges = !run->obstacle && run->chargers && dg_bit(run->chargers, dg_bit_of(&run->path, at));
    if (run->is_first_pass && !run->obstacle)
        dg_replay_change(&run->walk, change);
    if (run->is_first_pass && charges)
        DG_TRY(dg_end_stretch(&run->path.work, &run->walk));
    if (dg_is_alive(run->knight.health)) {
        /* The change is no cell, so it must not be taken for a wall. */
        const dg_health after = dg_capped(&run->frame.rules, dg_health_plus(run->knight.health, change));
        dg_arrive(&run->knight, at, run->obstacle ? dg_health_of(0) : after);
    }
    if (charges && !run->is_first_pass)
        run->knight.health = dg_charged(&run->walk, &run->frame.rules, ++run->stretch, run->knight.health);
    run->last = at;
    run->steps++;
    return run->step && is_told ? report_step(run, at, change) : DUNGEON_OK;
}

static dungeon_status check_corner(const checker *run, const dg_view *cells, dg_rect area, dungeon_cell to) {
    const dungeon_cell from = run->last;
    if (dg_abs(to.row - from.row) != 1 || dg_abs(to.col - from.col) != 1 || dg_is_link(&run->path, from, to))
        return DUNGEON_OK;
    if (!dg_is_wall(&run->frame.rules, dg_cell(cells, from.row - area.row, to.col - area.col)) &&
        !dg_is_wall(&run->frame.rules, dg_cell(cells, to.row - area.row, from.col - area.col)))
        return DUNGEON_OK;
    return dg_fail(run->path.work.error, DUNGEON_BAD_ARGUMENT,
                   "move %" PRId64 " of the route, from " DG_CELL " to " DG_CELL ", cuts the corner of a wall",
                   run->steps, from.row, from.col, to.row, to.col);
}

/* Takes the moves a few hundred at a time, and fetches just the rectangle that they cross. */
static dungeon_status follow(checker *run, dg_health health) {
    enum { AT_ONCE = 512 };
    dg_path *path = &run->path;
    const char *rest = path->moves;
    run->knight = dg_start_knight(&run->frame, health);
    run->obstacle = DUNGEON_NO_OBSTACLE;
    run->steps = run->stretch = 0;
    run->last = run->frame.start;
    memset(run->keys, 0, path->legend.name_count * sizeof *run->keys);
    if (path->entered)
        memset(path->entered, 0, (size_t)dg_divide_up(path->area.rows * path->area.cols, 8));
    while (run->steps <= path->length) {
        dungeon_cell cells[AT_ONCE], at = run->last;
        dg_rect area = {at.row, at.col, 1, 1};
        int count = 0;
        for (; count < AT_ONCE && (run->steps + count == 0 || dg_next_cell(&rest, &at)); count++)
            area = dg_with_cell(area, cells[count] = at);
        dg_view view;
        DG_TRY(dg_fetch(run->frame.map, &run->window, area, &view, path->work.error));
        for (int i = 0; i < count; i++) {
            if (path->work.options->no_corner_cutting)
                DG_TRY(check_corner(run, &view, area, cells[i]));
            DG_TRY(take_step(run, cells[i], dg_cell(&view, cells[i].row - area.row, cells[i].col - area.col)));
        }
        DG_TRY(dg_count_work(&path->work, count));
    }
    return DUNGEON_OK;
}

static dungeon_status judge(checker *run, int64_t health, dungeon_step_fn step, dungeon_verdict *verdict) {
    dg_work *work = &run->path.work;
    const dungeon_options *options = work->options;
    dg_rules *rules = &run->frame.rules;
    DG_TRY(dg_check_moves(&run->path));
    DG_RESERVE(work, run->keys, run->path.legend.name_count);
    if (options->charger_count)
        DG_TRY(dg_mark_cells(&run->path, options->chargers, options->charger_count, &run->chargers));
    const bool is_given = health != dungeon_none(options);
    dg_health start = is_given ? dg_health_plus(dg_health_of(health), -rules->shift) : DG_ENDLESS_HEALTH;
    /* The steps, and under a cap the tightest cell, depend on what the route needs. Then a first pass finds that. */
    const bool takes_two = run->chargers || options->full_start || (!is_given && (step || rules->cap));
    work->progress = (dg_progress){options, DUNGEON_SOLVING, .total = (run->path.length + 1) * (1 + takes_two)};
    run->is_first_pass = true;
    run->step = takes_two ? NULL : step;
    DG_TRY(follow(run, start));
    DG_TRY(dg_end_stretch(work, &run->walk));
    const dg_health need = dg_replay_need(&run->walk, rules, options->full_start);
    verdict->obstacle = run->obstacle ? run->obstacle : dg_is_alive(need) ? DUNGEON_NO_OBSTACLE : DUNGEON_CAP;
    verdict->needs = verdict->obstacle ? 0 : (int64_t)need.low;
    if ((!verdict->obstacle && !dg_health_fits(need)) || !dg_outward(rules, &verdict->needs, 1))
        return dg_fail(work->error, DUNGEON_TOO_LARGE, "too large: the route needs more than 2^63 - 1 health");
    if (takes_two) {
        start = !is_given && dg_is_alive(need) ? need : start;
        rules->cap = options->full_start && dg_health_fits(start) ? dg_max((int64_t)start.low, 1) : rules->cap;
        run->is_first_pass = false;
        run->step = step;
        DG_TRY(follow(run, start));
    }
    verdict->survives = dg_is_alive(run->knight.health);
    /* Death is the lowest that health gets. */
    *(verdict->survives ? &verdict->tightest : &verdict->dies_at) = run->knight.tightest;
    verdict->finished = run->path.is_finished;
    return DUNGEON_OK;
}

dungeon_status dungeon_check_route(const dungeon_map *map, const dungeon_options *given, const char *moves,
                                   int64_t health, dungeon_step_fn step, void *context, dungeon_verdict **verdict,
                                   dungeon_error *error) {
    if (verdict)
        *verdict = NULL;
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    if (!verdict || !moves || health < dungeon_none(&options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "checking a route takes moves, a verdict, and no negative health");
    checker run = {.window = {.options = &options}, .slopes = dg_make_slopes(&options), .context = context};
    DG_TRY(dg_make_frame(map, &options, &run.frame, error));
    run.path = (dg_path){.work = dg_start_work(&options, error), .frame = &run.frame, .moves = moves};
    dungeon_verdict found = {0};
    dungeon_status status = judge(&run, health, step, &found);
    dg_close_window(map, &run.window);
    dg_end_work(&run.path.work);
    DG_TRY(dg_verified(map, status, error));
    *verdict = dg_allocate_for_caller(&options, sizeof found);
    if (!*verdict)
        return dg_no_memory(error);
    **verdict = found;
    return DUNGEON_OK;
}
