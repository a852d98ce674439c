/* The public calls that solve: each picks the method. */
#include "os/os.h"
#include "solve/search/label.h"
#include "solve/search/search.h"
#include "solve/sweep/sweep.h"
#include "solve/textbook/methods.h"

/* Past the limit an allocation may well succeed, and the process be killed as it fills the table. */
static dungeon_status check_table_fits(const dg_engine *engine) {
    const dg_frame *frame = &engine->frame;
    int64_t cell_bytes = 8 + (frame->map->source ? frame->map->type : 0);
    int64_t mebibytes = dg_divide_up((frame->rows + 1) * (frame->cols + 1), 1 << 20) * cell_bytes;
    if (mebibytes <= 64 || mebibytes <= dg_memory_limit() >> 20)
        return DUNGEON_OK;
    return dg_fail(engine->error, DUNGEON_NO_MEMORY,
                   "the table method needs %" PRId64 " MiB of memory for this map, and there are %" PRId64 "; use %s",
                   mebibytes, dg_memory_limit() >> 20, dg_spell(engine->options, "algorithm", "auto").text);
}

static dungeon_status solve_by_textbook(dg_engine *engine, int64_t *answer, char *route) {
    const dg_frame *frame = &engine->frame;
    dungeon_algorithm algorithm = engine->options->algorithm;
    if (algorithm == DUNGEON_TABLE)
        DG_TRY(check_table_fits(engine));
    dg_problem problem = {.rules = frame->rules, .progress = &engine->progress, .error = engine->error};
    problem.route = route;
    dg_window window = {.options = engine->options, .whole_map = true};
    dungeon_status status =
        dg_fetch_frame(frame, &window, (dg_rect){0, 0, frame->rows, frame->cols}, &problem.cells, engine->error);
    if (status == DUNGEON_OK)
        status = algorithm == DUNGEON_TABLE     ? dg_solve_by_table(&problem, answer)
                 : algorithm == DUNGEON_ROLLING ? dg_solve_by_rolling(&problem, answer)
                                                : dg_solve_by_bisection(&problem, answer);
    dg_close_window(frame->map, &window);
    engine->too_large = problem.too_large;
    for (char *move = route; move && *move; move++)
        *move = dg_move_letter(frame, *move == 'D');
    return status;
}

/* `route` may be NULL. */
static dungeon_status run_method(dg_engine *engine, dungeon_result *result, char *route) {
    if (engine->options->algorithm != DUNGEON_AUTO)
        return solve_by_textbook(engine, &result->health, route);
    return route ? dg_sweep_route(engine, &result->health, route, &result->tightest)
                 : dg_sweep_answer(engine, &result->health);
}

/* With both rules at work, only solving again without the cap can tell which is to blame. */
static dungeon_status find_obstacle(dg_engine *engine, dungeon_result *result) {
    dg_rules *rules = &engine->frame.rules;
    dungeon_result uncapped = {.health = !rules->has_wall};
    if (rules->has_wall && rules->cap) {
        rules->cap = 0;
        DG_TRY(run_method(engine, &uncapped, NULL));
    }
    result->obstacle = uncapped.health == DG_NO_WAY ? DUNGEON_WALLS : DUNGEON_CAP;
    return DUNGEON_OK;
}

static dungeon_status solve(dg_engine *engine, dungeon_result *result) {
    const dungeon_options *options = engine->options;
    char *route = options->route ? (char *)(result + 1) : NULL;
    DG_TRY(run_method(engine, result, route));
    /* Walls close the way however large the needs beside them are. */
    if (engine->too_large && !(result->health == DG_NO_WAY && engine->frame.rules.has_wall))
        return dg_too_large(options, engine->error);
    if (result->health == DG_NO_WAY)
        return find_obstacle(engine, result);
    result->route = route;
    return DUNGEON_OK;
}

static dungeon_status solve_toward(const dungeon_map *map, const dungeon_options *options, dungeon_result **result,
                                   dungeon_error *error) {
    dg_engine engine;
    DG_TRY(dg_start_engine(&engine, map, options, error));
    int64_t route_bytes = options->route ? engine.frame.rows + engine.frame.cols - 1 : 0;
    *result = dg_allocate_for_caller(options, (int64_t)sizeof **result + route_bytes);
    if (!*result) {
        dg_stop_engine(&engine, DUNGEON_NO_MEMORY);
        return dg_no_memory(error);
    }
    if (options->route)
        (*result)->goal = engine.frame.goal;
    return dg_stop_engine(&engine, solve(&engine, *result));
}

static dungeon_status solve_toward_any(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                                       dungeon_error *error) {
    dungeon_options one = *options;
    if (options->goal_count > 1) {
        int64_t best;
        DG_TRY(dg_choose_goal(frame, options, &best, error));
        one.from = (dungeon_end){DUNGEON_AT_CELL, frame->start};
        one.goals += best;
        one.goal_count = 1;
    }
    DG_TRY(solve_toward(frame->map, &one, result, error));
    (*result)->low = (*result)->high = (*result)->health;
    return DUNGEON_OK;
}

/* The options under which a sweep takes and gives shifted health, with a shifted cap. */
static dungeon_options with_cap(const dungeon_options *options, int64_t cap) {
    dungeon_options shifted = *options;
    shifted.has_min_health = shifted.full_start = 0;
    shifted.max_health = cap;
    return shifted;
}

typedef struct bar_search {
    dg_frame frame;
    const dungeon_options *options;
    dungeon_result **result;
    dungeon_error *error;
} bar_search;

static dungeon_status try_bar(void *context, int64_t cap, bool *gets_through) {
    bar_search *search = context;
    const dungeon_options options = with_cap(search->options, cap);
    dungeon_free(*search->result);
    *search->result = NULL;
    search->frame.rules.cap = cap;
    DG_TRY(solve_toward_any(&search->frame, &options, search->result, search->error));
    *gets_through = (*search->result)->health != DG_NO_WAY;
    return DUNGEON_OK;
}

/* A larger bar never hurts, and none is smaller than the need without a cap. */
static dungeon_status find_bar_toward(bar_search search) {
    bool gets_through;
    int64_t bar;
    DG_TRY(try_bar(&search, 0, &gets_through));
    if (!gets_through)
        return DUNGEON_OK;
    DG_TRY(dg_least_cap((*search.result)->health, try_bar, &search, &bar));
    (*search.result)->health = (*search.result)->low = (*search.result)->high = bar;
    return bar ? DUNGEON_OK : dg_too_large(search.options, search.error);
}

static dungeon_status shift_result(const dg_frame *frame, const dungeon_options *options, dungeon_result *result,
                                   dungeon_error *error) {
    const bool fits = dg_outward(&frame->rules, &result->health, 1) && dg_outward(&frame->rules, &result->low, 1);
    return fits && dg_outward(&frame->rules, &result->high, 1) ? DUNGEON_OK : dg_too_large(options, error);
}

#define TOO_MANY_CHOICES                                                                                               \
    "; there are too many events to choose among, such as potions and monsters, and only up to 16 are always settled"

/* May leave a result to release when it fails. */
static dungeon_status solve_by_rules(const dg_frame *frame, const dungeon_options *options, dungeon_result **result,
                                     dungeon_error *error) {
    const bool is_free = options->moves != DUNGEON_TOWARD, by_textbook = options->algorithm != DUNGEON_AUTO;
    if (is_free && by_textbook)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the textbook methods only move toward the goal; with %s, use %s",
                       dg_spell(options, "moves", options->moves == DUNGEON_FOUR_WAYS ? "4" : "8").text,
                       dg_spell(options, "algorithm", "auto").text);
    if (is_free)
        DG_TRY(dg_search(frame, options, result, error));
    else if (options->full_start)
        DG_TRY(find_bar_toward((bar_search){*frame, options, result, error}));
    else
        DG_TRY(solve_toward_any(frame, options, result, error));
    dungeon_result *found = *result;
    DG_TRY(shift_result(frame, options, found, error));
    if (found->route && (is_free || by_textbook || options->full_start)) {
        dungeon_verdict *verdict;
        /* The route of a range may pick up more on its way than was planned, and so need less. */
        const int64_t health = found->low == found->high ? found->health : dungeon_none(options);
        DG_TRY(dungeon_check_route(frame->map, options, found->route, health, NULL, NULL, &verdict, error));
        found->health = found->high = verdict->needs;
        found->tightest = verdict->tightest;
        found->route = options->route ? found->route : NULL;
        dungeon_free(verdict);
    }
    if (found->low == found->high)
        return DUNGEON_OK;
    if (found->high == dungeon_none(options))
        return dg_fail(error, DUNGEON_UNDECIDED,
                       "undecided: the answer is %" PRId64 " or more, or the map is impossible" TOO_MANY_CHOICES,
                       found->low);
    return dg_fail(error, DUNGEON_UNDECIDED, "undecided: the answer is from %" PRId64 " to %" PRId64 TOO_MANY_CHOICES,
                   found->low, found->high);
}

/* A failure leaves no result, but for a range that was asked for. */
static dungeon_status hand_over(dungeon_status status, const dungeon_options *options, dungeon_result **result) {
    if (status != DUNGEON_OK && !(status == DUNGEON_UNDECIDED && options->ranges)) {
        dungeon_free(*result);
        *result = NULL;
    }
    return status;
}

dungeon_status dungeon_solve(const dungeon_map *map, const dungeon_options *given, dungeon_result **result,
                             dungeon_error *error) {
    if (!result)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the place for the result is NULL");
    *result = NULL;
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    return hand_over(solve_by_rules(&frame, &options, result, error), &options, result);
}

int64_t dungeon_min_health(const int32_t *cells, int64_t rows, int64_t cols) {
    dungeon_map map = dungeon_view(cells, DUNGEON_INT32, rows, cols);
    dungeon_result *result;
    dungeon_status status = dungeon_solve(&map, NULL, &result, NULL);
    int64_t health = result ? result->health : -(int64_t)status;
    dungeon_free(result);
    return health;
}

/* Stands between a table and the caller's function, where min_health is not 1. */
typedef struct shifter {
    dg_rules rules;
    dungeon_row_fn row;
    void *context;
    int64_t *values;
    bool too_large;
} shifter;

static int shift_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    shifter *out = context;
    memcpy(out->values, values, (size_t)count * sizeof *values);
    out->too_large = !dg_outward(&out->rules, out->values, count);
    return out->too_large || out->row(out->context, first, out->values, count);
}

static dungeon_status stream_table(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                   dungeon_row_fn row, void *context, dungeon_error *error) {
    if (options->moves != DUNGEON_TOWARD)
        return dg_search_table(frame, options, health, row, context, error);
    if (options->goal_count > 1)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "a table toward the goal takes one goal, not %" PRId64 "; pick one with %s, or use %s",
                       options->goal_count, dg_spell(options, "to", NULL).text, dg_spell(options, "moves", "4").text);
    dg_engine engine;
    const dungeon_options shifted = with_cap(options, frame->rules.cap);
    DG_TRY(dg_start_engine(&engine, frame->map, &shifted, error));
    return dg_stop_engine(&engine, dg_stream_table(&engine, health, row, context));
}

dungeon_status dungeon_table(const dungeon_map *map, const dungeon_options *given, int64_t health, dungeon_row_fn row,
                             void *context, dungeon_error *error) {
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    if (!row || health < dungeon_none(&options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a table takes a function for its rows, and no negative health");
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    DG_TRY(dg_cap_at_start(&options, health, &frame.rules, error));
    if (frame.rules.shift == 0)
        return stream_table(&frame, &options, health, row, context, error);
    shifter out = {frame.rules, row, context, NULL, frame.rules.shift < 0 && !frame.rules.cap && health == INT64_MAX};
    out.values = dg_allocate(&options, options.moves == DUNGEON_TOWARD ? frame.cols : map->cols, sizeof *out.values);
    dungeon_status status = out.values ? DUNGEON_OK : dg_no_memory(error);
    if (out.values && !out.too_large)
        status = stream_table(&frame, &options, dg_inward(&frame.rules, health), shift_row, &out, error);
    dg_release(&options, out.values);
    return out.too_large ? dg_fail(error, DUNGEON_TOO_LARGE, "too large: health in the table passes 2^63 - 1") : status;
}

typedef struct goal_watch {
    dungeon_cell goal;
    int64_t most;
} goal_watch;

static int watch_goal(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    goal_watch *watch = context;
    if (first.row == watch->goal.row && watch->goal.col >= first.col && watch->goal.col < first.col + count)
        watch->most = dg_max(watch->most, values[watch->goal.col - first.col]);
    return 0;
}

/* Toward each goal, it is that goal's entry in the table of health. */
static dungeon_status most_left_toward(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                       dungeon_result *result, dungeon_error *error) {
    goal_watch watch = {frame->goal, 0};
    dungeon_options one = *options;
    one.from = (dungeon_end){DUNGEON_AT_CELL, frame->start};
    one.goals = &watch.goal;
    one.goal_count = 1;
    for (int64_t i = 0; i < dg_max(options->goal_count, 1); i++) {
        watch.goal = options->goal_count ? options->goals[i] : frame->goal;
        DG_TRY(stream_table(frame, &one, health, watch_goal, &watch, error));
    }
    result->low = result->high = watch.most;
    return DUNGEON_OK;
}

static dungeon_status find_most_left(const dg_frame *frame, const dungeon_options *options, int64_t health,
                                     dungeon_result *result, dungeon_error *error) {
    if (health > 0)
        DG_TRY((options->moves ? dg_search_most_left : most_left_toward)(frame, options, health, result, error));
    result->health = result->low;
    DG_TRY(shift_result(frame, options, result, error));
    if (result->low == result->high)
        return DUNGEON_OK;
    if (result->low == dungeon_none(options))
        return dg_fail(error, DUNGEON_UNDECIDED,
                       "undecided: at most %" PRId64 " is left, or he does not get through" TOO_MANY_CHOICES,
                       result->high);
    return dg_fail(error, DUNGEON_UNDECIDED,
                   "undecided: the most left is from %" PRId64 " to %" PRId64 TOO_MANY_CHOICES, result->low,
                   result->high);
}

dungeon_status dungeon_most_left(const dungeon_map *map, const dungeon_options *given, int64_t health,
                                 dungeon_result **result, dungeon_error *error) {
    dungeon_options options;
    dg_frame frame;
    if (result)
        *result = NULL;
    DG_TRY(dg_take_options(given, &options, error));
    if (!result || health <= dungeon_none(&options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the most left takes a starting health, and a place for the result");
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    DG_TRY(dg_cap_at_start(&options, health, &frame.rules, error));
    if (frame.rules.shift < 0 && !frame.rules.cap && health == INT64_MAX)
        return dg_endless_health(&options, error);
    *result = dg_allocate_for_caller(&options, sizeof **result);
    if (!*result)
        return dg_no_memory(error);
    return hand_over(find_most_left(&frame, &options, dg_inward(&frame.rules, health), *result, error), &options,
                     result);
}
