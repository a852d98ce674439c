/* Calls the progress callback, but not too often. */
#include "base/base.h"

enum { WORK_BETWEEN_CALLS = 1 << 22 };

dungeon_status dg_advance(dg_progress *progress, int64_t work, dungeon_error *error) {
    const dungeon_options *options = progress->options;
    progress->done += work;
    if (!options->progress ||
        progress->done - progress->told < (progress->interval ? progress->interval : WORK_BETWEEN_CALLS))
        return DUNGEON_OK;
    progress->told = progress->done;
    /* Work that is done again, for a route or a table, goes past the total. */
    int64_t done = progress->total > 0 ? dg_min(progress->done, progress->total) : progress->done;
    if (options->progress(options->context, progress->stage, done, progress->total) != 0)
        return dg_fail(error, DUNGEON_CANCELLED, "cancelled");
    return DUNGEON_OK;
}
