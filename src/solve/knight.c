#include "solve/knight.h"

dg_knight dg_start_knight(const dg_frame *frame, dg_health health) {
    return (dg_knight){
        .frame = frame, .health = dg_capped(&frame->rules, health), .lowest = {INT64_MAX, 0}, .tightest = frame->start};
}

static void enter(dg_knight *knight, int64_t cell) {
    knight->health = dg_enter(&knight->frame->rules, knight->health, cell);
    if (dg_health_below(knight->health, knight->lowest)) {
        knight->lowest = knight->health;
        knight->tightest = dg_on_map(knight->frame, knight->row, knight->col);
    }
}

void dg_walk(dg_knight *knight, const dg_view *cells, const int64_t *needs, char *route) {
    const dg_frame *frame = knight->frame;
    const char letters[2] = {dg_move_letter(frame, false), dg_move_letter(frame, true)};
    for (int64_t row = 0, col = 0; row < cells->rows && col < cells->cols;) {
        enter(knight, dg_cell(cells, row, col));
        int64_t right = needs[row * (cells->cols + 1) + col + 1];
        int64_t below = needs[(row + 1) * (cells->cols + 1) + col];
        /* A tie goes sideways on the map, which is down in a transposed frame. */
        bool down = right == below ? frame->transposed : dg_is_lower(below, right);
        bool at_goal = knight->row == frame->rows - 1 && knight->col == frame->cols - 1;
        route[knight->row + knight->col] = (char)(at_goal ? '\0' : letters[down]);
        row += down;
        col += !down;
        knight->row += down;
        knight->col += !down;
    }
}

static dungeon_status check_moves(const dg_frame *frame, const char *moves, dungeon_error *error) {
    dungeon_cell at = frame->start;
    for (int64_t i = 0; moves[i]; i++) {
        char move = moves[i];
        if (!strchr("RLDU", move))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "move %" PRId64 " of the route is '%c'; write R, L, D or U",
                           i + 1, move);
        dungeon_cell next = {at.row + (move == 'D') - (move == 'U'), at.col + (move == 'R') - (move == 'L')};
        bool leaves = next.row < 0 || next.row >= frame->map->rows || next.col < 0 || next.col >= frame->map->cols;
        bool strays = dg_abs(frame->goal.row - next.row) > dg_abs(frame->goal.row - at.row) ||
                      dg_abs(frame->goal.col - next.col) > dg_abs(frame->goal.col - at.col);
        if (leaves || strays)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "move %" PRId64 " of the route, %c from %" PRId64 ",%" PRId64
                           ", %s; a route here has %" PRId64 " %c and %" PRId64 " %c",
                           i + 1, move, at.row, at.col, leaves ? "leaves the map" : "goes away from the goal",
                           frame->cols - 1, dg_move_letter(frame, false), frame->rows - 1, dg_move_letter(frame, true));
        at = next;
    }
    if (at.row != frame->goal.row || at.col != frame->goal.col)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the route ends at %" PRId64 ",%" PRId64 ", not at the goal %" PRId64 ",%" PRId64
                       "; it lacks %" PRId64 " %c and %" PRId64 " %c",
                       at.row, at.col, frame->goal.row, frame->goal.col, dg_abs(frame->goal.col - at.col),
                       dg_move_letter(frame, false), dg_abs(frame->goal.row - at.row), dg_move_letter(frame, true));
    return DUNGEON_OK;
}

/* What a route needs, found going forward: 1 more than the deepest that its running total sinks, provided that
 * a knight who starts at the cap lives. */
typedef struct ledger {
    dg_health total, deepest, from_the_cap;
    bool met_wall;
} ledger;

static void record(ledger *book, const dg_rules *rules, int64_t cell) {
    book->met_wall |= dg_is_wall(rules, cell);
    book->from_the_cap = dg_enter(rules, book->from_the_cap, cell);
    if (book->met_wall)
        return;
    book->total = dg_health_plus(book->total, cell);
    if (dg_health_below(book->total, book->deepest))
        book->deepest = book->total;
}

/* 0 if it is too large to hold. */
static int64_t least_health(const ledger *book) {
    return dg_health_below(book->deepest, dg_health_of(1 - INT64_MAX)) ? 0 : 1 - (int64_t)book->deepest.low;
}

static dungeon_status settle(const ledger *book, dungeon_verdict *verdict, dungeon_error *error) {
    if (!dg_is_alive(book->from_the_cap)) {
        verdict->obstacle = book->met_wall ? DUNGEON_WALLS : DUNGEON_CAP;
        return DUNGEON_OK;
    }
    verdict->needs = least_health(book);
    if (verdict->needs == 0)
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: the route needs more than 2^63 - 1 health");
    return DUNGEON_OK;
}

typedef struct replay {
    dg_knight knight;
    ledger book;
    dg_progress progress;
    dg_window window;
    dungeon_step_fn step;
    void *context;
} replay;

static dungeon_status take_step(replay *run, int64_t cell, dungeon_error *error) {
    dg_knight *knight = &run->knight;
    const dg_rules *rules = &knight->frame->rules;
    record(&run->book, rules, cell);
    if (!dg_is_alive(knight->health))
        return DUNGEON_OK;
    enter(knight, cell);
    if (!run->step)
        return DUNGEON_OK;
    bool is_wall = dg_is_wall(rules, cell);
    if (!dg_health_fits(knight->health) || (cell == DUNGEON_WALL && !is_wall))
        return dg_fail(error, DUNGEON_TOO_LARGE, "too large: health along the route passes 2^63 - 1");
    dungeon_cell at = dg_on_map(knight->frame, knight->row, knight->col);
    if (run->step(run->context, at, is_wall ? DUNGEON_WALL : cell, (int64_t)knight->health.low) != 0)
        return dg_fail(error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}

/* Takes the moves a stretch at a time, and fetches just the rectangle that each stretch crosses. */
static dungeon_status follow(replay *run, const char *moves, dungeon_error *error) {
    enum { STRETCH = 512 };
    dg_knight *knight = &run->knight;
    const dg_frame *frame = knight->frame;
    const char down = dg_move_letter(frame, true);
    for (int64_t left = frame->rows + frame->cols - 1; left > 0; left -= STRETCH) {
        int64_t count = dg_min(left, STRETCH);
        dg_rect area = {knight->row, knight->col, 1, 1};
        for (int64_t i = 0; i < count - 1; i++)
            ++*(moves[i] == down ? &area.rows : &area.cols);
        dg_view cells;
        DG_TRY(dg_fetch_frame(frame, &run->window, area, &cells, error));
        for (int64_t i = 0; i < count; i++) {
            DG_TRY(take_step(run, dg_cell(&cells, knight->row - area.row, knight->col - area.col), error));
            ++*(*moves++ == down ? &knight->row : &knight->col);
        }
        DG_TRY(dg_advance(&run->progress, count, error));
    }
    return DUNGEON_OK;
}

static dungeon_status run_through(replay *run, const dg_frame *frame, const dungeon_options *options, const char *moves,
                                  dg_health health, dungeon_error *error) {
    run->knight = dg_start_knight(frame, health);
    run->book = (ledger){.from_the_cap = dg_capped(&frame->rules, DG_ENDLESS_HEALTH)};
    run->window = (dg_window){.options = options};
    dungeon_status status = follow(run, moves, error);
    dg_close_window(frame->map, &run->window);
    return status;
}

dungeon_status dg_replay(const dg_frame *frame, const dungeon_options *options, const char *moves, int64_t health,
                         dungeon_step_fn step, void *context, dungeon_verdict *verdict, dungeon_error *error) {
    DG_TRY(check_moves(frame, moves, error));
    /* The steps, and under a cap the tightest cell, depend on the starting health. A first pass finds it. */
    bool finds_health = health == 0 && (step || frame->rules.cap);
    int64_t cells = (frame->rows + frame->cols - 1) * (finds_health ? 2 : 1);
    replay run = {.progress = {.options = options, .stage = DUNGEON_SOLVING, .total = cells}, .context = context};
    if (finds_health) {
        DG_TRY(run_through(&run, frame, options, moves, DG_ENDLESS_HEALTH, error));
        health = least_health(&run.book);
    }
    run.step = step;
    DG_TRY(run_through(&run, frame, options, moves, health > 0 ? dg_health_of(health) : DG_ENDLESS_HEALTH, error));
    verdict->survives = dg_is_alive(run.knight.health);
    /* Death is the lowest that health gets, and nothing is entered after it. */
    *(verdict->survives ? &verdict->tightest : &verdict->dies_at) = run.knight.tightest;
    return settle(&run.book, verdict, error);
}
