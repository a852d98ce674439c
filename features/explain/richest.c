/* The richest route, by Hirschberg's halving: the greatest totals from both ends to the middle of the longer side
 * show where the route crosses it. That reads each cell about twice, and holds two lines of the shorter side. */
#include "cells.h"
#include "explain.h"

#include <stdlib.h>

enum { TILE_ROWS = 64, TILE_COLS = 4096 };
#define CLOSED INT64_MIN /* the total of a cell that walls cut off */
#define MOST_TOTAL (INT64_C(1) << 61)

typedef struct search {
    const dungeon_map *map;
    dg_progress progress;
    dungeon_error *error;
    int64_t largest_cell;
    int64_t *tile, *before, *after;
    char *moves;             /* where the next one goes */
    int64_t side[TILE_COLS]; /* the totals between two tiles */
} search;

static dungeon_cell size_of(dungeon_cell a, dungeon_cell b) {
    return (dungeon_cell){dg_abs(a.row - b.row) + 1, dg_abs(a.col - b.col) + 1};
}

static dungeon_cell toward(dungeon_cell from, dungeon_cell to, int64_t rows, int64_t cols) {
    return (dungeon_cell){from.row + (to.row < from.row ? -rows : rows), from.col + (to.col < from.col ? -cols : cols)};
}

/* Takes the totals that lead into the tile's columns and rows, and leaves those that lead out. */
static dungeon_status sweep_tile(search *run, dungeon_cell from, dungeon_cell to, int64_t *cols, int64_t *rows) {
    dungeon_cell size = size_of(from, to), first = {dg_min(from.row, to.row), dg_min(from.col, to.col)};
    DG_TRY(dungeon_copy_cells(run->map, run->progress.options, first, size.row, size.col, run->tile, run->error));
    int64_t step = to.col < from.col ? -1 : 1, largest = run->largest_cell;
    for (int64_t row = 0; row < size.row; row++) {
        const int64_t *cells = run->tile + dg_abs(from.row - first.row - row) * size.col + from.col - first.col;
        int64_t total = rows[row];
        for (int64_t col = 0; col < size.col; col++) {
            int64_t cell = cells[col * step], best = dg_max(total, cols[col]);
            if (cell != DUNGEON_WALL && dg_abs(cell) > largest)
                return dg_fail(run->error, DUNGEON_TOO_LARGE, "the cells are too large to find the richest route");
            total = cols[col] = cell == DUNGEON_WALL || best == CLOSED ? CLOSED : best + cell;
        }
        rows[row] = total;
    }
    return dg_advance(&run->progress, size.row * size.col, run->error);
}

/* The greatest totals from `from` to each cell in the row of `to`, or else in its column. */
static dungeon_status sweep(search *run, dungeon_cell from, dungeon_cell to, bool to_row, int64_t *line) {
    dungeon_cell size = size_of(from, to);
    int64_t length = to_row ? size.col : size.row, depth = to_row ? size.row : size.col, *side = run->side;
    int64_t tile_length = to_row ? TILE_COLS : TILE_ROWS, tile_depth = to_row ? TILE_ROWS : TILE_COLS;
    for (int64_t i = 0; i < length; i++)
        line[i] = i == 0 ? 0 : CLOSED;
    for (int64_t deep = 0; deep < depth; deep += tile_depth) {
        for (int64_t i = 0; i < dg_min(tile_depth, depth); i++)
            side[i] = CLOSED;
        for (int64_t along = 0; along < length; along += tile_length) {
            int64_t row = to_row ? deep : along, col = to_row ? along : deep;
            dungeon_cell last =
                toward(from, to, dg_min(row + TILE_ROWS, size.row) - 1, dg_min(col + TILE_COLS, size.col) - 1);
            DG_TRY(sweep_tile(run, toward(from, to, row, col), last, to_row ? line + along : side,
                              to_row ? side : line + along));
        }
    }
    return DUNGEON_OK;
}

static void go_straight(search *run, dungeon_cell from, dungeon_cell to) {
    int move = to.row > from.row ? 'D' : to.row < from.row ? 'U' : to.col > from.col ? 'R' : 'L';
    memset(run->moves, move, (size_t)explain_distance(from, to));
    run->moves += explain_distance(from, to);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves a side */
static dungeon_status trace(search *run, dungeon_cell from, dungeon_cell to) {
    dungeon_cell size = size_of(from, to);
    if (size.row == 1 || size.col == 1) {
        go_straight(run, from, to);
        return DUNGEON_OK;
    }
    bool to_row = size.row >= size.col;
    int64_t length = dg_min(size.row, size.col), half = dg_max(size.row, size.col) / 2, most = CLOSED, crossing = 0;
    dungeon_cell end = to_row ? toward(from, to, half - 1, length - 1) : toward(from, to, length - 1, half - 1);
    DG_TRY(sweep(run, from, end, to_row, run->before));
    DG_TRY(sweep(run, to, toward(from, to, to_row ? half : 0, to_row ? 0 : half), to_row, run->after));
    for (int64_t i = 0; i < length; i++) {
        int64_t before = run->before[i], after = run->after[length - 1 - i];
        /* Of equal routes, the one that goes sideways first. */
        if (before != CLOSED && after != CLOSED && before + after + to_row > most) {
            most = before + after;
            crossing = i;
        }
    }
    dungeon_cell last = to_row ? toward(from, to, half - 1, crossing) : toward(from, to, crossing, half - 1);
    dungeon_cell next = toward(last, to, to_row, !to_row);
    DG_TRY(trace(run, from, last));
    go_straight(run, last, next);
    return trace(run, next, to);
}

/* Some route must be open. DUNGEON_TOO_LARGE if a total could pass 2^61. */
static dungeon_status find_moves(const dungeon_map *map, const dungeon_options *options, char **moves,
                                 dungeon_error *error) {
    dungeon_cell start, goal;
    DG_TRY(dungeon_ends(map, options, &start, &goal, error));
    const dungeon_cell size = size_of(start, goal);
    const int64_t cells = explain_distance(start, goal) + 1, line = dg_min(size.row, size.col);
    int64_t *room =
        calloc((size_t)(2 * line + dg_min(size.row, TILE_ROWS) * dg_min(size.col, TILE_COLS)), sizeof *room);
    char *found = calloc((size_t)cells, 1);
    dungeon_status status = room && found ? DUNGEON_OK : dg_no_memory(error);
    if (status == DUNGEON_OK) {
        dg_progress progress = {.options = options, .stage = DUNGEON_SOLVING, .total = 2 * size.row * size.col};
        search run = {map, progress, error, (MOST_TOTAL - 1) / cells, room + 2 * line, room, room + line, found, {0}};
        /* A straight route is traced without a look at its cells, so a sweep checks their size. */
        if (line == 1)
            status = sweep(&run, start, goal, size.col == 1, run.before);
        if (status == DUNGEON_OK)
            status = trace(&run, start, goal);
    }
    free(room);
    *moves = status == DUNGEON_OK ? found : NULL;
    if (!*moves)
        free(found);
    return status;
}

static int add_to_total(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    (void)cell;
    (void)health;
    *(int64_t *)context += value == DUNGEON_WALL ? 0 : value;
    return 0;
}

/* A knight with twice the greatest total walks the whole of any open route. */
static dungeon_status add_up(const dungeon_map *map, dungeon_options plain, const char *moves, int64_t *total,
                             dungeon_error *error) {
    plain.max_health = plain.has_min_health = plain.full_start = 0;
    dungeon_verdict *verdict;
    DG_TRY(dungeon_check_route(map, &plain, moves, 2 * MOST_TOTAL, add_to_total, total, &verdict, error));
    dungeon_free(verdict);
    return DUNGEON_OK;
}

dungeon_status explain_find_richest(const dungeon_map *map, const dungeon_options *given, const dungeon_result *best,
                                    explain_richest *richest, dungeon_error *error) {
    *richest = (explain_richest){0};
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    if (!best->route || explain_moves_freely(&options) || options.goal_count > 1)
        return DUNGEON_OK;
    dungeon_status status = find_moves(map, &options, &richest->moves, error);
    richest->overflows = status == DUNGEON_TOO_LARGE;
    if (!richest->moves)
        return richest->overflows ? DUNGEON_OK : status;
    DG_TRY(add_up(map, options, best->route, &richest->best_total, error));
    DG_TRY(add_up(map, options, richest->moves, &richest->total, error));
    /* Toward one goal, all routes have as many moves. */
    if (richest->total == richest->best_total)
        memcpy(richest->moves, best->route, strlen(richest->moves));
    return explain_follow(map, &options, richest->moves, best->health, NULL, NULL, &richest->walk, error);
}

explain_paragraph explain_richest_words(const dungeon_options *options, const explain_richest *richest,
                                        const dungeon_result *best) {
    explain_paragraph words = {""};
    const dungeon_verdict *verdict = &richest->walk.verdict;
    if (richest->overflows)
        explain_add(&words, "The cells are too large to find the richest route.");
    else if (richest->moves && richest->total == richest->best_total)
        explain_add(&words, "No route is richer than the best, whose cells add up to %" PRId64 ".", richest->total);
    else if (richest->moves)
        explain_add(&words, "%s adds up to %" PRId64 ", and the best only to %" PRId64 ". %s %s.%s",
                    explain_route_name("The richest route", richest->moves).text, richest->total, richest->best_total,
                    verdict->survives ? "It" : "But it", explain_fate(options, &richest->walk, best).text,
                    verdict->needs > best->health
                        ? " What counts is how low a route sinks on the way, not where it ends."
                        : "");
    return words;
}
