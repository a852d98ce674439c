/* Chooses the shape of tiles. A "line" is a run of cells that lie side by side in memory or in the file. */
#include "os/os.h"
#include "solve/sweep/sweep.h"

enum {
    LONGEST_LINE = 16384,     /* a line of 32-bit needs stays in the second-level cache */
    LINES = 1024,             /* enough to pay for the steps in which lanes wait, and for copying edges */
    MOST_LINES = 4096,        /* of short ones, whose edge has to stay in the cache too */
    SHORT_LINE_CELLS = 16384, /* in a tile of short lines */
    FEWEST_MAPPED_LINES = 32, /* if a window holds fewer whole lines, read parts of more */
    READ_LINES = 128,         /* in a tile that is read */
    READ_BYTES = 2 << 20,     /* so that a tile is still in the cache when it is swept */
    DOUBLES_BYTES = 8 << 20,  /* doubles in memory are rarely copied, and longer lines of them are read faster */
    LONGEST_EDGE = 1 << 18,   /* of needs along the lines; past that, keep the edge across them */
    CELLS_PER_THREAD = 1 << 21,
    SHORTEST_SHARED_LINE = 1024,
    ALL_WINDOWS_BYTES = 2 * DG_WINDOW_BYTES,
    MOST_WINDOWS = 6,
};

void dg_orient(dg_frame *frame) {
    if (!dg_rows_are_lines(frame))
        dg_transpose_frame(frame);
    if (frame->cols > frame->rows && (frame->cols > LONGEST_EDGE || frame->rows < FEWEST_MAPPED_LINES))
        dg_transpose_frame(frame);
}

static int count_threads(const dg_engine *engine, dg_rect area) {
    int64_t useful = dg_min(area.rows * area.cols / CELLS_PER_THREAD, area.cols / SHORTEST_SHARED_LINE);
    if (useful < 2)
        return 1;
    int64_t allowed = engine->options->threads ? engine->options->threads : dg_processors();
    return (int)dg_min(dg_min(useful, allowed), engine->frame.map->source ? MOST_WINDOWS : DG_MAX_THREADS);
}

/* The size of the fewest equal parts of `whole` that are at most about `most`, as a multiple of `unit`. */
static int64_t even_part(int64_t whole, int64_t most, int64_t unit) {
    if (whole <= most)
        return whole;
    return dg_divide_up(dg_divide_up(whole, dg_divide_up(whole, most)), unit) * unit;
}

dg_plan dg_plan_sweep(const dg_engine *engine, dg_rect area) {
    const dungeon_map *map = engine->frame.map;
    const bool rows_are_lines = dg_rows_are_lines(&engine->frame);
    const int threads = count_threads(engine, area);
    int64_t length = dg_min(rows_are_lines ? area.cols : area.rows, LONGEST_LINE);
    int64_t lines = dg_min(dg_max(LINES, SHORT_LINE_CELLS / length), MOST_LINES);
    if (map->source) {
        int64_t window = dg_min(DG_WINDOW_BYTES, ALL_WINDOWS_BYTES / threads);
        /* Cells that are converted may take more room than they do in the file. */
        int64_t whole_lines =
            window / dg_max(dg_max(dg_abs(map->row_stride), dg_abs(map->col_stride)), length * map->type);
        if (map->source->maps && whole_lines >= FEWEST_MAPPED_LINES) {
            lines = dg_min(lines, whole_lines - 2);
        } else {
            const dungeon_map *doubles = map->source->doubles;
            const int64_t bytes = doubles && !doubles->source ? DOUBLES_BYTES : READ_BYTES;
            length = dg_min(length, bytes / READ_LINES / map->type);
            lines = dg_min(lines, bytes / (length * map->type));
        }
    }
    int64_t rows = rows_are_lines ? lines : length;
    int64_t cols = rows_are_lines ? length : lines;
    if (threads > 1) {
        /* Two tiles a thread across leave slack, and many bands keep the wavefront's start and end short. */
        cols = dg_min(cols, dg_divide_up(area.cols, 2 * (int64_t)threads));
        rows = dg_min(rows, dg_max(64, area.rows / (16 * (int64_t)threads)));
    }
    return (dg_plan){even_part(area.rows, rows, rows_are_lines ? 2 : 8),
                     even_part(area.cols, cols, rows_are_lines ? 128 : 2), threads};
}
