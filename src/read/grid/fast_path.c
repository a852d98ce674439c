/* The fast path: hands clean text to the scanner in chunks, on several threads if there is much of it. Chunks are
 * scanned side by side and stored in order, and only if each fits on to the one before. */
#include "read/grid/grid.h"

#include "os/os.h"
#include "read/grid/scan.h"

enum {
    CHUNK_BYTES = DG_SIZE(128 << 10, 256),
    CHUNK_CELLS = CHUNK_BYTES / 2 + 2 * DG_SCAN_SPARE_CELLS,
    BYTES_PER_THREAD = 4 * CHUNK_BYTES,
    MOST_THREADS = 16,
    MANY_BYTES = 96 << 20, /* of text in one map, whose cells will hardly fit the store's budget */
};

typedef struct fast_run {
    dg_text *text;
    dg_grid *grid;
    dg_grid pattern; /* the grid as it was, for threads to read */
    const char *end;

    /* Under the pool's lock. */
    const char *unclaimed;
    int64_t claimed, turn;
    bool stopped;

    /* For the thread whose turn it is. */
    const char *at;
    int64_t row_ends;
    dungeon_status status;
} fast_run;

static void learn_row_gap(const dg_token *token, dg_grid *grid) {
    char marks[sizeof grid->row_gap] = "";
    size_t length = 0;
    int lines = 0;
    for (const char *at = token->gap; at < token->start; at++) {
        if (!*at || !strchr(" \t\r\n,;|[]{}()", *at) || length + 1 == sizeof marks)
            return;
        lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
        if (*at != ' ')
            marks[length++] = *at;
    }
    if (!strpbrk(marks, "\r\n]})"))
        return;
    memcpy(grid->row_gap, marks, sizeof marks);
    grid->row_gap_lines = lines;
}

/* The start of a cell about a chunk further on, if there is one. */
static const char *chunk_end(const char *start, const char *end) {
    if (end - start <= CHUNK_BYTES)
        return end;
    const char *at = start + CHUNK_BYTES;
    while (at > start + CHUNK_BYTES / 2 && (!dg_may_start_cell(*at) || dg_may_start_cell(at[-1])))
        at--;
    return at;
}

static void scan_chunk(const fast_run *run, dg_scan *scan) {
    dg_scan_cells(run->text->store->isa, &run->pattern, scan);
    int64_t wall = run->text->lexer.wall->value;
    if (wall >= -INT32_MAX && wall <= INT32_MAX)
        for (int64_t i = 0; i < scan->count; i++)
            scan->cells[i] = scan->cells[i] == (int32_t)wall ? INT32_MIN : scan->cells[i];
}

/* Whether a chunk that was scanned without knowing its place in the row fits there. */
static bool fits_on(const dg_grid *grid, const dg_scan *scan) {
    if (scan->count >= grid->room)
        return false;
    if (grid->width == 0 || grid->any_width)
        return true;
    return scan->row_ends > 0 ? grid->position + scan->first_row_cells == grid->width
                              : grid->position + scan->count < grid->width;
}

/* False if the fast path ends here. */
static bool store_chunk(fast_run *run, const dg_scan *scan) {
    dg_grid *grid = run->grid;
    run->status = dg_store_cells(run->text->store, scan->cells, scan->count);
    grid->position = scan->row_ends > 0 ? scan->position : grid->position + scan->count;
    grid->rows += grid->any_width ? 0 : scan->row_ends;
    grid->room -= scan->count;
    run->row_ends += scan->row_ends;
    run->at = scan->at;
    return run->status == DUNGEON_OK && scan->at == scan->end;
}

static void work(void *context, dg_pool *pool, int worker_index) {
    fast_run *run = context;
    dg_lock(pool);
    while (!run->stopped && run->unclaimed < run->end) {
        int64_t number = run->claimed++;
        dg_scan scan = {.at = run->unclaimed,
                        .end = chunk_end(run->unclaimed, run->end),
                        .position = DG_UNKNOWN_POSITION,
                        .cells = run->text->chunk_cells + (ptrdiff_t)worker_index * CHUNK_CELLS,
                        .room = INT64_MAX};
        run->unclaimed = scan.end;
        dg_unlock(pool);
        scan_chunk(run, &scan);

        dg_lock(pool);
        while (run->turn != number && !run->stopped)
            dg_wait(pool);
        if (run->stopped)
            break;
        dg_unlock(pool);
        bool goes_on = fits_on(run->grid, &scan) && store_chunk(run, &scan);
        dg_lock(pool);
        run->stopped = !goes_on;
        run->turn++;
        dg_wake_all(pool);
    }
    dg_unlock(pool);
}

static dungeon_status make_buffers(dg_text *text, int threads) {
    if (threads <= text->chunk_threads)
        return DUNGEON_OK;
    dg_release(text->options, text->chunk_cells);
    text->chunk_cells = dg_allocate(text->options, (int64_t)threads * CHUNK_CELLS, sizeof *text->chunk_cells);
    text->chunk_threads = text->chunk_cells ? threads : 0;
    return text->chunk_cells ? DUNGEON_OK : dg_no_memory(text->error);
}

static dungeon_status share_out(fast_run *run) {
    const dungeon_options *options = run->text->options;
    int64_t useful = dg_min((run->end - run->at) / BYTES_PER_THREAD, MOST_THREADS);
    int threads = useful < 2 ? 1 : (int)dg_min(useful, options->threads ? options->threads : dg_processors());
    if (threads == 1)
        return DUNGEON_OK;
    DG_TRY(make_buffers(run->text, threads));
    run->unclaimed = run->at;
    run->claimed = run->turn = 0;
    run->stopped = false;
    dg_run_pool(threads, work, run);
    return run->status;
}

/* One chunk on this thread, which knows its place, and so stops exactly where the tokenizer is needed. Threads
 * only start after a clean chunk, so text that keeps stopping the fast path wastes little. */
static dungeon_status scan_all(fast_run *run) {
    DG_TRY(make_buffers(run->text, 1));
    for (;;) {
        dg_scan scan = {.at = run->at,
                        .end = chunk_end(run->at, run->end),
                        .position = run->grid->position,
                        .cells = run->text->chunk_cells,
                        .room = run->grid->room - 1}; /* the last has no gap after it */
        scan_chunk(run, &scan);
        if (!store_chunk(run, &scan) || run->at == run->end)
            return run->status;
        if (run->text->lexer.input && run->text->lexer.input->size > MANY_BYTES && run->text->is_first_map)
            dg_expect_many(run->text->store);
        DG_TRY(share_out(run));
    }
}

static void give_back_a_cell(dg_text *text, fast_run *run) {
    dg_grid *grid = run->grid;
    while (!dg_may_start_cell(run->at[-1]))
        run->at--;
    while (run->at > text->token.start && dg_may_start_cell(run->at[-1]))
        run->at--;
    if (grid->position == 0) {
        run->row_ends--;
        grid->rows -= !grid->any_width;
        grid->position = grid->width;
    }
    grid->position--;
    grid->room++;
    text->store->held--;
}

static void move_lexer(dg_text *text, const fast_run *run) {
    dg_lexer *lexer = &text->lexer;
    const char *start = text->token.start;
    int64_t lines = run->row_ends * run->pattern.row_gap_lines;
    lexer->place = text->token.place;
    if (lines > 0) {
        for (start = run->at; start[-1] != '\n' && start[-1] != '\r';)
            start--;
        lexer->place = (dg_place){lexer->place.line + lines, 1};
    }
    lexer->place.column += run->at - start;
    lexer->at = run->at;
    lexer->cell_end = NULL;
    dg_next(text);
}

dungeon_status dg_run_fast_path(dg_text *text, dg_grid *grid) {
    const dg_token *token = &text->token;
    /* The fast path would take a comma in a number for the separator. */
    bool comma_in_doubt = text->lexer.decimal_mark == ',' && text->lexer.layout.separator && grid->separator == ',';
    if (grid->room < 2 || comma_in_doubt || text->lexer.end - token->start <= DG_SCAN_MARGIN)
        return DUNGEON_OK;
    if (grid->position == 0 && (grid->rows > 0 || grid->any_width) && token->gap)
        learn_row_gap(token, grid);
    fast_run run = {
        .text = text, .grid = grid, .pattern = *grid, .end = text->lexer.end - DG_SCAN_MARGIN, .at = token->start};
    DG_TRY(scan_all(&run));
    if (run.at != token->start) {
        give_back_a_cell(text, &run);
        move_lexer(text, &run);
    }
    return DUNGEON_OK;
}
