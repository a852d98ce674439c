/* Each pass offers simpler maps. One is kept if it lies within the limits and fails in the same way. */
#include "shrink.h"
#include "base/route.h"

#include <stdlib.h>

typedef struct shrinker {
    failure *best;
    solution *judged;
    gen_limits limits;
    evidence *seen;
    int64_t most_work;
    int64_t kept;
    int64_t *draft; /* the cells of the map on offer, which are never more than the first one has */
} shrinker;

static bool may_go_on(const shrinker *work) {
    return work->judged->work < work->most_work && !is_halted(work->judged);
}

static judge_grid blank(const shrinker *work, int64_t rows, int64_t cols) {
    return (judge_grid){rows, cols, memset(work->draft, 0, (size_t)(rows * cols) * sizeof *work->draft)};
}

static judge_grid copy_best(const shrinker *work) {
    const judge_grid *map = &work->best->map;
    size_t bytes = (size_t)cell_count(map) * sizeof *work->draft;
    return (judge_grid){map->rows, map->cols, memcpy(work->draft, map->cells, bytes)};
}

static bool offer(shrinker *work, judge_grid map) {
    const gen_limits *limits = &work->limits;
    for (int64_t i = 0; i < cell_count(&map); i++)
        map.cells[i] = gen_clamp(map.cells[i], limits->min, limits->max);
    if (limits->zero_ends)
        map.cells[0] = map.cells[cell_count(&map) - 1] = 0;
    bool fails = may_go_on(work) && judge_is_within(&map, limits) && judge_is_simpler(&map, &work->best->map);
    if (fails) {
        tell_progress(work->judged, "shrinking", &work->best->map);
        judge_outcome result = try_map(work->judged, &map);
        weigh(work->seen, &map, &result);
        fails = result.verdict == work->best->result.verdict;
        if (fails) {
            work->draft = work->best->map.cells;
            *work->best = (failure){map, result};
            work->kept++;
        }
    }
    return fails;
}

/* ---- Fewer cells ---- */

/* Rows or columns to take out. */
typedef struct cut {
    int64_t first, count;
} cut;

/* Where a line ends up: one that is cut joins the line before it, or is lost (-1). */
static int64_t place_after(cut lines, int64_t line, bool merge) {
    if (line < lines.first)
        return line;
    return line >= lines.first + lines.count ? line - lines.count : merge ? lines.first - 1 : -1;
}

static judge_grid without(const shrinker *work, cut rows, cut cols, bool merge) {
    const judge_grid *map = &work->best->map;
    judge_grid made = blank(work, map->rows - rows.count, map->cols - cols.count);
    for (int64_t r = 0; r < map->rows; r++) {
        for (int64_t c = 0; c < map->cols; c++) {
            int64_t row = place_after(rows, r, merge), col = place_after(cols, c, merge);
            if (row >= 0 && col >= 0)
                *cell_at(&made, row, col) += *cell_at(map, r, c);
        }
    }
    return made;
}

static void cut_lines(shrinker *work, bool rows, int64_t count, bool merge) {
    const judge_grid *map = &work->best->map;
    const int64_t *side = rows ? &map->rows : &map->cols;
    for (cut lines = {merge, count}, none = {0, 0}; lines.first + count <= *side && count < *side && may_go_on(work);)
        if (!offer(work, without(work, rows ? lines : none, rows ? none : lines, merge)))
            lines.first += count;
}

static void drop_and_merge(shrinker *work) {
    const judge_grid *map = &work->best->map;
    for (int64_t count = (dg_max(map->rows, map->cols) + 1) / 2; count > 0; count /= 2)
        for (int way = 0; way < 4; way++)
            cut_lines(work, way % 2, count, way / 2);
}

/* A row and a column at once keep a square square, and a diagonal in line. */
static void drop_crosses(shrinker *work) {
    const judge_grid *map = &work->best->map;
    for (int64_t i = 0; i < cell_count(map) && dg_min(map->rows, map->cols) > 1 && may_go_on(work); i++)
        offer(work, without(work, (cut){i / map->cols, 1}, (cut){i % map->cols, 1}, false));
}

/* Lays the best route's cells along one edge of a map as thin as the limits allow, as many as fit. */
static void keep_route(shrinker *work, bool as_row) {
    const judge_grid *map = &work->best->map;
    const gen_limits *limits = &work->limits;
    int64_t thin = as_row ? limits->min_rows : limits->min_cols;
    int64_t length = dg_min(map->rows + map->cols - thin, as_row ? limits->max_cols : limits->max_rows);
    dungeon_result *best = thin * length <= cell_count(map) ? judge_solve(map) : NULL;
    if (!best)
        return;
    judge_grid made = as_row ? blank(work, thin, length) : blank(work, length, thin);
    for (int64_t i = 0; i < cell_count(&made); i++)
        made.cells[i] = limits->min;
    dungeon_cell at = {0, 0};
    for (int64_t step = 0; step < length + thin - 1; step++) {
        int64_t along = dg_min(step, length - 1), across = step - along;
        *cell_at(&made, as_row ? across : along, as_row ? along : across) = *cell_at(map, at.row, at.col);
        at = dg_after_move(at, best->route[step]);
    }
    dungeon_free(best);
    offer(work, made);
}

/* ---- Smaller values ---- */

/* Rounds away from 0, so that no sign is lost. */
static void scale_down(shrinker *work) {
    const judge_grid *map = &work->best->map;
    int64_t reach = 0;
    for (int64_t i = 0; i < cell_count(map); i++)
        reach = dg_max(reach, llabs(map->cells[i]));
    for (int64_t wanted = 1; wanted < reach && may_go_on(work); wanted += 1 + wanted / 4) {
        judge_grid made = copy_best(work);
        for (int64_t i = 0; i < cell_count(map); i++)
            made.cells[i] = (made.cells[i] * wanted + (made.cells[i] < 0 ? 1 - reach : reach - 1)) / reach;
        if (offer(work, made))
            return;
    }
}

static void zero_runs(shrinker *work) {
    const judge_grid *map = &work->best->map;
    for (int64_t count = cell_count(map); count > 0; count /= 2) {
        for (int64_t first = 0; first + count <= cell_count(map) && may_go_on(work); first += count) {
            judge_grid made = copy_best(work);
            memset(made.cells + first, 0, (size_t)count * sizeof *made.cells);
            offer(work, made);
        }
    }
}

/* Moves two cells, which may be the same one, toward 0 by equal steps. */
static void lower(shrinker *work, int64_t one, int64_t other) {
    const judge_grid *map = &work->best->map;
    for (int64_t step = INT64_MAX; may_go_on(work);) {
        int64_t a = map->cells[one], b = map->cells[other];
        step = dg_min(step, dg_min(llabs(a), llabs(b)));
        if (step == 0)
            return;
        judge_grid made = copy_best(work);
        made.cells[one] = a < 0 ? a + step : a - step;
        made.cells[other] = b < 0 ? b + step : b - step;
        if (!offer(work, made))
            step /= 2;
    }
}

static void simplify_values(shrinker *work) {
    scale_down(work);
    zero_runs(work);
    for (int64_t i = 0; i < cell_count(&work->best->map); i++)
        lower(work, i, i);
}

/* A loss and the potion that makes up for it can only shrink together. */
static void lower_pairs(shrinker *work) {
    enum { FEW_CELLS = 25 };
    int64_t count = cell_count(&work->best->map);
    for (int64_t one = 0; one < count && count <= FEW_CELLS; one++)
        for (int64_t other = one + 1; other < count; other++)
            lower(work, one, other);
}

/* A map of the user's own may lie outside the limits already. */
static gen_limits widened(gen_limits limits, const judge_grid *map) {
    if (judge_is_within(map, &limits))
        return limits;
    limits.min_rows = dg_min(limits.min_rows, map->rows);
    limits.min_cols = dg_min(limits.min_cols, map->cols);
    limits.max_rows = dg_max(limits.max_rows, map->rows);
    limits.max_cols = dg_max(limits.max_cols, map->cols);
    limits.zero_ends &= map->cells[0] == 0 && map->cells[cell_count(map) - 1] == 0;
    for (int64_t i = 0; i < cell_count(map); i++) {
        limits.min = dg_min(limits.min, map->cells[i]);
        limits.max = dg_max(limits.max, map->cells[i]);
    }
    return limits;
}

void shrink(failure *found, solution *judged, evidence *seen, int64_t most_work) {
    int64_t *draft = judge_new_grid(found->map.rows, found->map.cols).cells;
    shrinker work = {found, judged, widened(judged->request->limits, &found->map), seen, most_work, 0, draft};
    for (int64_t before = -1; draft && work.kept > before && may_go_on(&work);) {
        before = work.kept;
        keep_route(&work, true);
        keep_route(&work, false);
        drop_and_merge(&work);
        if (work.kept == before)
            simplify_values(&work);
        if (work.kept == before)
            drop_crosses(&work);
        if (work.kept == before)
            lower_pairs(&work);
    }
    free(work.draft);
}
