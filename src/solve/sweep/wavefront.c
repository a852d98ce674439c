/* Sweeps an area in bands of tiles, the goal's side first. Each thread takes the next band, and stays a tile
 * behind the thread on the band below. */
#include "os/os.h"
#include "solve/sweep/sweep.h"
#include "solve/sweep/tile.h"

typedef struct wavefront {
    dg_engine *engine;
    dg_rect area;
    dg_plan plan;
    int64_t *below;
    const int64_t *right;
    const dg_kept *kept;
    int64_t across;   /* tiles in a band */
    char *workspaces; /* for each thread, a band's right edge and the kernel's scratch */
    int64_t workspace_bytes;
    bool sparse;

    /* Under the pool's lock. */
    int64_t bands_left;
    int64_t *next_band; /* for each column of tiles, the band whose turn it is */
    int64_t unreported; /* cells that progress has not heard of */
    dungeon_status status;
} wavefront;

static void keep_edges(const wavefront *wave, dg_rect tile, const int64_t *left) {
    const dg_kept *kept = wave->kept;
    if (kept->rows && tile.row > 0 && tile.row % kept->block_rows == 0)
        memcpy(kept->rows + (tile.row / kept->block_rows - 1) * wave->area.cols + tile.col, wave->below + tile.col,
               (size_t)tile.cols * sizeof *left);
    if (kept->left && tile.col == 0)
        memcpy(kept->left + tile.row, left, (size_t)tile.rows * sizeof *left);
    if (kept->cols && tile.col > 0 && tile.col % kept->block_cols == 0)
        memcpy(kept->cols + (tile.col / kept->block_cols - 1) * wave->area.rows + tile.row, left,
               (size_t)tile.rows * sizeof *left);
}

typedef struct worker {
    wavefront *wave;
    dg_pool *pool;
    bool is_caller;
    dg_window *window;
    int64_t *edge;
    dungeon_error error;
} worker;

/* Fetches a part of the band that starts at `band_row`. */
static dungeon_status fetch(worker *self, const dg_frame *frame, int64_t band_row, dg_rect part, dg_tile_job *job) {
    const wavefront *wave = self->wave;
    *job = (dg_tile_job){.kernel = dg_vector_kernel(wave->engine->isa),
                         .tile = {.below = wave->below + part.col, .right = self->edge + (part.row - band_row)},
                         .rules = frame->rules,
                         .scratch = self->edge + wave->plan.tile_rows};
    const dg_rect in_frame = {wave->area.row + part.row, wave->area.col + part.col, part.rows, part.cols};
    self->window->narrow = true;
    dungeon_status status = dg_fetch_frame(frame, self->window, in_frame, &job->tile.cells, &self->error);
    self->window->narrow = false;
    if (job->tile.cells.type != frame->map->type)
        job->rules.wall = INT32_MIN;
    return status;
}

static dungeon_status sweep_part(worker *self, int64_t band_row, dg_rect part, bool *fits) {
    const wavefront *wave = self->wave;
    const dg_kept *kept = wave->kept;
    if (part.rows == 0 || part.cols == 0)
        return DUNGEON_OK;
    dg_tile_job job;
    DG_TRY(fetch(self, &wave->engine->frame, band_row, part, &job));
    if (kept->all) {
        job.tile.needs = kept->all + part.row * wave->area.cols + part.col;
        job.tile.needs_step = wave->area.cols;
    }
    *fits &= kept->sweep_tile ? kept->sweep_tile(kept->context, part, &job)
                              : dg_sweep_tile(job.kernel, job.tile, &job.rules, job.scratch);
    return DUNGEON_OK;
}

static dungeon_status sweep_tile(worker *self, dg_rect tile, bool *fits) {
    const wavefront *wave = self->wave;
    dg_frame doubles = wave->engine->frame;
    doubles.map = doubles.map->source ? doubles.map->source->doubles : NULL;
    dg_rect done = {tile.rows, tile.cols, 0, 0};
    if (doubles.map && !wave->kept->all && !wave->kept->sweep_tile) {
        dg_tile_job job;
        DG_TRY(fetch(self, &doubles, tile.row, tile, &job));
        done = dg_sweep_doubles(job.kernel, job.tile, &job.rules, job.scratch);
    }
    DG_TRY(sweep_part(self, tile.row, (dg_rect){tile.row + done.row, tile.col, done.rows, done.col}, fits));
    DG_TRY(sweep_part(self, tile.row, (dg_rect){tile.row, tile.col, done.row, tile.cols}, fits));
    keep_edges(wave, tile, self->edge);
    return DUNGEON_OK;
}

/* Called with the lock held, which it gives up while it works or waits. */
static void sweep_band(worker *self, int64_t band) {
    wavefront *wave = self->wave;
    dg_engine *engine = wave->engine;
    dg_rect tile = {.row = band * wave->plan.tile_rows};
    tile.rows = dg_min(wave->plan.tile_rows, wave->area.rows - tile.row);
    if (wave->right)
        memcpy(self->edge, wave->right + tile.row, (size_t)tile.rows * sizeof *self->edge);
    else
        memset(self->edge, DG_NO_WAY, (size_t)tile.rows * sizeof *self->edge);

    for (int64_t column = wave->across - 1; column >= 0; column--) {
        while (wave->next_band[column] != band && wave->status == DUNGEON_OK)
            dg_wait(self->pool);
        if (wave->status != DUNGEON_OK)
            return;
        int64_t unreported = self->is_caller ? wave->unreported : 0;
        wave->unreported -= unreported;
        dg_unlock(self->pool);

        tile.col = column * wave->plan.tile_cols;
        tile.cols = dg_min(wave->plan.tile_cols, wave->area.cols - tile.col);
        bool fits = true;
        dungeon_status status = self->is_caller ? dg_advance(&engine->progress, unreported, &self->error) : DUNGEON_OK;
        if (status == DUNGEON_OK)
            status = sweep_tile(self, tile, &fits);

        dg_lock(self->pool);
        engine->too_large |= !fits;
        wave->unreported += tile.rows * tile.cols;
        wave->next_band[column]--;
        if (status != DUNGEON_OK && wave->status == DUNGEON_OK) {
            wave->status = status;
            if (engine->error)
                *engine->error = self->error;
        }
        dg_wake_all(self->pool);
    }
}

static void work(void *context, dg_pool *pool, int worker_index) {
    wavefront *wave = context;
    dg_window own_window = {.options = wave->engine->options, .sparse = wave->sparse};
    worker self = {.wave = wave, .pool = pool, .is_caller = worker_index == 0};
    self.window = self.is_caller ? &wave->engine->window : &own_window;
    self.edge = (int64_t *)(wave->workspaces + worker_index * wave->workspace_bytes);
    dg_lock(pool);
    while (wave->bands_left > 0 && wave->status == DUNGEON_OK)
        sweep_band(&self, --wave->bands_left);
    dg_unlock(pool);
    dg_close_window(wave->engine->frame.map, &own_window);
}

dungeon_status dg_sweep(dg_engine *engine, dg_rect area, dg_plan plan, int64_t *below, const int64_t *right,
                        const dg_kept *kept) {
    static const dg_kept nothing = {0};
    wavefront wave = {
        .engine = engine,
        .area = area,
        .plan = plan,
        .right = right,
        .kept = kept ? kept : &nothing,
        .sparse = engine->window.sparse,
        .across = dg_divide_up(area.cols, plan.tile_cols),
        .workspace_bytes = 8 * plan.tile_rows + DG_SCRATCH_BYTES(plan.tile_rows, plan.tile_cols),
        .bands_left = dg_divide_up(area.rows, plan.tile_rows),
    };
    wave.below = below;
    wave.next_band = dg_allocate(engine->options, 8 * wave.across + plan.threads * wave.workspace_bytes, 1);
    if (!wave.next_band)
        return dg_no_memory(engine->error);
    wave.workspaces = (char *)(wave.next_band + wave.across);
    for (int64_t column = 0; column < wave.across; column++)
        wave.next_band[column] = wave.bands_left - 1;
    dg_run_pool(plan.threads, work, &wave);
    dg_release(engine->options, wave.next_band);
    DG_TRY(wave.status);
    return dg_advance(&engine->progress, wave.unreported, engine->error);
}
