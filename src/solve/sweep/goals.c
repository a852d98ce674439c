/* Chooses among several goals, when the knight only moves toward the goal.
 *
 * Each goal lies in one of four directions from the start. One backward sweep for each direction, in which the knight
 * may stop at any goal, gives the least health. A forward sweep with that health then shows which goals he reaches.
 *
 * The same kernels sweep forward, on a frame that is turned round. Under a cap, what the knight lacks of full health
 * follows the rule for a spare: it falls by each cell but never below 0, and there is no way on once it reaches the
 * cap. So his "need" on a cell is 1 more than he lacks there. */
#include "solve/sweep/sweep.h"
#include "solve/sweep/tile.h"

#include <stdlib.h>

enum { DIRECTIONS = 4, LOWEST_BAND = 64 };

typedef struct goal {
    int64_t band, col, row; /* in the frame; goals are sorted by these, falling, which is the order of the sweep */
    int64_t index;          /* among the options' goals */
    int64_t need;
} goal;

typedef struct choice {
    const dg_frame *frame;
    const dungeon_options *options;
    dungeon_error *error;
    int64_t chosen; /* the index of the nearest goal that was reached, or -1 */

    /* Of the sweep that is under way. */
    bool forward;
    goal *goals;
    int64_t count, band_rows;
} choice;

static int compare_goals(const void *first, const void *second) {
    const goal *a = first, *b = second;
    const int64_t order = a->band != b->band ? b->band - a->band
                          : a->col != b->col ? b->col - a->col
                          : a->row != b->row ? b->row - a->row
                                             : a->index - b->index;
    return (order > 0) - (order < 0);
}

/* The first goal that the sweep comes to in the tile or after it. */
static goal *first_goal(const choice *self, dg_rect tile) {
    const goal past_corner = {.band = tile.row / self->band_rows, .col = tile.col + tile.cols, .row = -1};
    int64_t low = 0, high = self->count;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (compare_goals(&self->goals[middle], &past_corner) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return self->goals + low;
}

static bool sweep_part(const dg_tile_job *job, int64_t row, int64_t row_end, int64_t col, int64_t col_end) {
    if (row == row_end || col == col_end)
        return true;
    const dg_tile part = dg_tile_part(job->tile, (dg_rect){row, col, row_end - row, col_end - col});
    return dg_sweep_tile(job->kernel, part, &job->rules, job->scratch);
}

/* Sweeps the columns between goals whole, and a column that has goals from one of them to the next. */
static bool sweep_around_goals(void *context, dg_rect area, const dg_tile_job *job) {
    const choice *self = context;
    int64_t col = area.cols, row = 0; /* the cell that was swept last */
    bool fits = true;
    for (goal *next = first_goal(self, area); next < self->goals + self->count; next++) {
        const int64_t next_row = next->row - area.row, next_col = next->col - area.col;
        if (next_row < 0 || next_col < 0)
            break;
        if (next_col < col) {
            fits &= sweep_part(job, 0, row, col, col + 1);
            fits &= sweep_part(job, 0, area.rows, next_col + 1, col);
            row = area.rows;
            col = next_col;
        }
        if (next_row == row) /* the same goal was given twice */
            continue;
        fits &= sweep_part(job, next_row + 1, row, col, col + 1);
        if (!self->forward)
            job->tile.below[col] = 1;
        row = next_row;
        fits &= sweep_part(job, row, row + 1, col, col + 1);
        next->need = job->tile.below[col];
    }
    fits &= sweep_part(job, 0, row, col, col + 1);
    return sweep_part(job, 0, area.rows, 0, col) && fits;
}

static int direction_of(dungeon_cell start, dungeon_cell cell) {
    return 2 * (cell.row < start.row) + (cell.col < start.col);
}

/* Lists the goals in one direction. Returns the corner, opposite the start, of the rectangle that holds them. */
static dungeon_cell list_goals(choice *self, int direction) {
    const dungeon_cell start = self->frame->start;
    dungeon_cell corner = start;
    self->count = 0;
    for (int64_t i = 0; i < self->options->goal_count; i++) {
        const dungeon_cell cell = self->options->goals[i];
        if (direction_of(start, cell) != direction)
            continue;
        self->goals[self->count++] = (goal){.index = i, .need = DG_NO_WAY};
        corner.row = cell.row < start.row ? dg_min(corner.row, cell.row) : dg_max(corner.row, cell.row);
        corner.col = cell.col < start.col ? dg_min(corner.col, cell.col) : dg_max(corner.col, cell.col);
    }
    return corner;
}

/* Sweeps the engine's whole frame. `need` has the need beyond its bottom right, and gets that of its top left. */
static dungeon_status sweep_frame(choice *self, dg_engine *engine, int64_t *need) {
    dg_frame *frame = &engine->frame;
    dg_orient(frame);
    const dg_rect all = {0, 0, frame->rows, frame->cols};
    dg_plan plan = dg_plan_sweep(engine, all);
    /* Bands of this height leave parts between the goals that are about square, which suits the vector kernels. */
    int64_t height = LOWEST_BAND;
    while (height < plan.tile_rows && 2 * height * height < all.rows * all.cols / self->count)
        height *= 2;
    self->band_rows = plan.tile_rows = dg_min(plan.tile_rows, height);
    for (goal *each = self->goals; each < self->goals + self->count; each++) {
        const dungeon_cell cell = self->options->goals[each->index];
        const int64_t down = dg_abs(cell.row - frame->start.row), across = dg_abs(cell.col - frame->start.col);
        each->row = frame->transposed ? across : down;
        each->col = frame->transposed ? down : across;
        each->band = each->row / self->band_rows;
    }
    qsort(self->goals, (size_t)self->count, sizeof *self->goals, compare_goals);

    int64_t *edge = dg_allocate(self->options, all.cols, sizeof *edge);
    if (!edge)
        return dg_no_memory(self->error);
    dg_set_goal_edge(frame, edge);
    edge[all.cols - 1] = *need;
    const dg_kept around_goals = {.sweep_tile = sweep_around_goals, .context = self};
    const dungeon_status status = dg_sweep(engine, all, plan, edge, NULL, &around_goals);
    *need = edge[0];
    dg_release(self->options, edge);
    /* Walls close the way however large the needs beside them are. */
    if (status == DUNGEON_OK && !self->forward && engine->too_large && !(*need == DG_NO_WAY && frame->rules.has_wall))
        return dg_too_large(self->options, self->error);
    return status;
}

static dungeon_status sweep_direction(choice *self, int direction, int64_t cap, int64_t *need) {
    const dungeon_end start = {DUNGEON_AT_CELL, self->frame->start};
    const dungeon_end corner = {DUNGEON_AT_CELL, list_goals(self, direction)};
    if (self->count == 0)
        return DUNGEON_OK;
    dungeon_options between = *self->options;
    between.goal_count = 0;
    between.from = self->forward ? corner : start;
    between.to = self->forward ? start : corner;
    dg_engine engine;
    DG_TRY(dg_start_engine(&engine, self->frame->map, &between, self->error));
    engine.frame.rules.cap = cap;
    return dg_stop_engine(&engine, sweep_frame(self, &engine, need));
}

/* Chooses the nearest goal that a knight reaches who starts `lacking` that much of the cap, or with no cap, that any
 * knight reaches. Of goals equally near, the first one given wins. */
static dungeon_status choose_nearest(choice *self, int direction, int64_t cap, int64_t lacking) {
    self->forward = true;
    DG_TRY(sweep_direction(self, direction, cap, &(int64_t){lacking + 1}));
    const dungeon_cell start = self->frame->start, *cells = self->options->goals;
    for (const goal *each = self->goals; each < self->goals + self->count; each++) {
        const int64_t nearer_by =
            self->chosen < 0 ? 1 : dg_distance(start, cells[self->chosen]) - dg_distance(start, cells[each->index]);
        if (each->need != DG_NO_WAY && (nearer_by > 0 || (nearer_by == 0 && each->index < self->chosen)))
            self->chosen = each->index;
    }
    return DUNGEON_OK;
}

/* The forward sweep takes a cap. One that is above all that a route can lose changes nothing, and the lower it is, the
 * narrower the lanes that hold it. */
static int64_t forward_cap(const dg_frame *frame) {
    const dungeon_map *map = frame->map;
    const int64_t harmless = map->type == DUNGEON_INT64 ? INT64_MAX : (map->rows + map->cols) << (8 * map->type - 1);
    return frame->rules.cap ? dg_min(frame->rules.cap, harmless) : harmless;
}

static dungeon_status choose(choice *self) {
    const dg_rules *rules = &self->frame->rules;
    int64_t needs[DIRECTIONS] = {DG_NO_WAY, DG_NO_WAY, DG_NO_WAY, DG_NO_WAY}, least = DG_NO_WAY;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        DG_TRY(sweep_direction(self, direction, rules->cap, &needs[direction]));
        least = dg_lower(least, needs[direction]);
    }
    const int64_t cap = forward_cap(self->frame);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (least != DG_NO_WAY && needs[direction] == least)
            DG_TRY(choose_nearest(self, direction, cap, cap - least));
        else if (least == DG_NO_WAY && rules->has_wall && rules->cap)
            DG_TRY(choose_nearest(self, direction, 0, 0));
    }
    return DUNGEON_OK;
}

dungeon_status dg_choose_goal(const dg_frame *frame, const dungeon_options *options, int64_t *index,
                              dungeon_error *error) {
    choice self = {.frame = frame, .options = options, .error = error, .chosen = -1};
    self.goals = dg_allocate(options, options->goal_count, sizeof *self.goals);
    const dungeon_status status = self.goals ? choose(&self) : dg_no_memory(error);
    dg_release(options, self.goals);
    *index = dg_max(self.chosen, 0);
    return status;
}
