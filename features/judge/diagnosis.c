#include "diagnosis.h"

#include <stdlib.h>

/* ---- The table of needs ---- */

static int keep_needs(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    memcpy(cell_at(context, first.row, first.col), values, (size_t)count * sizeof *values);
    return 0;
}

static int64_t ask_from(solution *judged, evidence *seen, const judge_grid *map, dungeon_cell start) {
    const gen_limits *limits = &judged->request->limits;
    if (map->rows - start.row < dg_min(limits->min_rows, map->rows) ||
        map->cols - start.col < dg_min(limits->min_cols, map->cols))
        return JUDGE_NOT_ASKED;
    judge_grid part = judge_corner(map, start, limits);
    tell_progress(judged, "asking about sub-maps", &part);
    judge_outcome result = try_map(judged, &part);
    weigh(seen, &part, &result);
    /* Where the start had to be 0, the answer is the need of the next cell. */
    int64_t skipped = part.cells ? *cell_at(map, start.row, start.col) - part.cells[0] : 0;
    free(part.cells);
    if (!result.is_number || result.got <= JUDGE_NO_NUMBER)
        return JUDGE_NO_NUMBER;
    return skipped != 0 && result.got > 0 && result.got < INT64_MAX / 2 ? dg_max(1, result.got - skipped) : result.got;
}

void compare_needs(solution *judged, evidence *seen, judge_report *report) {
    const judge_grid *map = &report->map;
    judge_grid needs = judge_new_grid(map->rows, map->cols), answers = judge_new_grid(map->rows, map->cols);
    dungeon_map view = dungeon_view(map->cells, DUNGEON_INT64, map->rows, map->cols);
    if (!needs.cells || !answers.cells || dungeon_table(&view, NULL, 0, keep_needs, &needs, NULL) != DUNGEON_OK) {
        free(needs.cells);
        free(answers.cells);
        return;
    }
    int64_t most_work = judged->work + 2000 + 20 * start_cost(judged);
    bool has_differed = false;
    for (int64_t sum = map->rows + map->cols - 2; sum > 0; sum--) {
        for (int64_t row = dg_min(sum, map->rows - 1); row >= 0 && sum - row < map->cols; row--) {
            dungeon_cell cell = {row, sum - row};
            int64_t answer = judged->work < most_work ? ask_from(judged, seen, map, cell) : JUDGE_NOT_ASKED;
            *cell_at(&answers, cell.row, cell.col) = answer;
            if (!has_differed && answer != JUDGE_NOT_ASKED && answer != *cell_at(&needs, cell.row, cell.col)) {
                has_differed = true;
                report->first_wrong = cell;
            }
        }
    }
    answers.cells[0] = report->outcome.is_number ? dg_max(report->outcome.got, JUDGE_NO_NUMBER) : JUDGE_NO_NUMBER;
    report->needs = needs;
    report->answers = answers;
}

/* ---- Time against size ---- */

typedef struct sample {
    int64_t rows, cols;
    double seconds;
    bool timed_out;
} sample;

static sample time_corner(solution *judged, const judge_grid *map, int64_t side) {
    const gen_limits *limits = &judged->request->limits;
    dungeon_cell start = {dg_max(0, map->rows - dg_max(side, limits->min_rows)),
                          dg_max(0, map->cols - dg_max(side, limits->min_cols))};
    judge_grid part = judge_corner(map, start, limits);
    tell_progress(judged, "timing", &part);
    judge_outcome result = try_map(judged, &part);
    free(part.cells);
    return (sample){part.rows, part.cols, result.seconds, result.verdict == JUDGE_TIMEOUT};
}

/* The power of the side with which the time grew, rounded to the nearest, up to `most`. */
static int degree_between(sample from, sample to, int most) {
    double ratio = (double)(to.rows + to.cols) / (double)(from.rows + from.cols);
    double left = to.seconds * to.seconds / (from.seconds * from.seconds) / ratio;
    int degree = 0;
    for (; left > 1 && degree < most; degree++)
        left /= ratio * ratio;
    return degree;
}

void measure_growth(solution *judged, judge_report *report) {
    enum { STEEP = 7, EVERY_SIDE_TO = 32 };
    static const double INSTANT = 0.003, MEASURABLE = 0.05, ENOUGH = 0.4;
    const judge_grid *map = &report->map;
    judged->own_timeout = 1;
    sample smallest = time_corner(judged, map, 1), from = {0}, last = {0}, to = smallest;
    for (int64_t side = 2; !to.timed_out && (to.seconds < ENOUGH || !from.rows) && to.rows * to.cols < cell_count(map);
         side += side < EVERY_SIDE_TO ? 1 : side / 6) {
        last = to;
        from = !from.rows && last.seconds >= MEASURABLE && side > 2 ? last : from;
        to = time_corner(judged, map, side);
        if (judged->format != DUNGEON_DETECT)
            to.seconds -= smallest.seconds; /* the time to start */
    }
    judged->own_timeout = 0;
    bool is_sudden = to.timed_out && last.seconds < INSTANT;
    from = from.rows ? from : last;
    if (is_sudden) {
        snprintf(report->growth, sizeof report->growth,
                 "The time does not grow with the size: even a map of %" PRId64 " x %" PRId64 " gets no answer%s.",
                 to.rows, to.cols, last.rows ? ", while a smaller one gets it at once" : "");
        snprintf(report->mistake, sizeof report->mistake,
                 "It seems to be stuck in a loop that never ends. Check that each loop moves towards its bound.");
        return;
    }
    if (from.seconds < INSTANT)
        return;
    int degree = degree_between(from, to, STEEP);
    char rate[64] = "exponentially";
    if (degree < STEEP)
        snprintf(rate, sizeof rate, "about as the side to the power %d, where 2 would do", degree);
    snprintf(report->growth, sizeof report->growth,
             "The time grows %s: %.2f s on the map's last %" PRId64 " x %" PRId64 " cells, and %s%.2f s on %" PRId64
             " x %" PRId64 ".",
             degree == 0 ? "little" : rate, from.seconds, from.rows, from.cols, to.timed_out ? "over " : "", to.seconds,
             to.rows, to.cols);
    if (degree == STEEP)
        snprintf(report->mistake, sizeof report->mistake,
                 "The time is exponential in the size, as when every route is tried. Keep each cell's need once it is "
                 "known. If there is such a memo already, see that it is filled, and that no real value, such as 0, "
                 "passes for \"not known\".");
}
