/* Schedules over dg_sweep_tile: the answer, the route and the tables. */
#ifndef DG_SWEEP_H
#define DG_SWEEP_H

#include "base/frame.h"
#include "base/isa.h"

typedef struct dg_engine {
    dg_frame frame;
    dg_isa isa;
    const dungeon_options *options;
    dungeon_error *error;
    dg_progress progress;
    dg_window window; /* the calling thread's */
    bool too_large;   /* see dg_need */
} dg_engine;

/* Checks the map and the options. An engine that has started must be stopped. */
dungeon_status dg_start_engine(dg_engine *engine, const dungeon_map *map, const dungeon_options *options,
                               dungeon_error *error);
dungeon_status dg_stop_engine(dg_engine *engine, dungeon_status status);

/* How an area is cut into tiles, and how many threads sweep them. */
typedef struct dg_plan {
    int64_t tile_rows, tile_cols;
    int threads;
} dg_plan;

dg_plan dg_plan_sweep(const dg_engine *engine, dg_rect area);

/* Turns the frame so that bands of its rows are cheap to fetch, and one row of needs is cheap to keep. */
void dg_orient(dg_frame *frame);

struct dg_tile_job;

/* Needs kept on the way. Each pointer may be NULL. */
typedef struct dg_kept {
    int64_t block_rows, block_cols; /* a block is a whole number of tiles */
    int64_t *rows;                  /* the area's row k x block_rows is at (k - 1) x its columns, from k = 1 */
    int64_t *cols;                  /* and likewise */
    int64_t *left;                  /* the area's left column */
    int64_t *all;                   /* every need, row after row */
    /* Stands in for dg_sweep_tile, on any thread, to get at single needs. `place` is the tile's within the area. */
    bool (*sweep_tile)(void *context, dg_rect place, const struct dg_tile_job *job);
    void *context;
} dg_kept;

/* Sweeps an area. `below` has the needs of the row below it, and gets those of its top row. `right` has those of
 * the column to its right, or is NULL at the frame's side. `kept` may be NULL. */
dungeon_status dg_sweep(dg_engine *engine, dg_rect area, dg_plan plan, int64_t *below, const int64_t *right,
                        const dg_kept *kept);

/* The needs of the row below the frame. */
void dg_set_goal_edge(const dg_frame *frame, int64_t *edge);

/* The need of the start. */
dungeon_status dg_sweep_answer(dg_engine *engine, int64_t *answer);

/* Also the route and its tightest cell, unless there is no way or a need is too large. */
dungeon_status dg_sweep_route(dg_engine *engine, int64_t *answer, char *route, dungeon_cell *tightest);

/* Of the options' goals, the nearest of those that take the least health, so that its route passes no other goal. If
 * there is no way, it is a goal that only the cap keeps him from, or else the first. */
dungeon_status dg_choose_goal(const dg_frame *frame, const dungeon_options *options, int64_t *index,
                              dungeon_error *error);

/* See dungeon_table. */
dungeon_status dg_stream_table(dg_engine *engine, int64_t health, dungeon_row_fn row, void *context);

#endif
