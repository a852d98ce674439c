/* Lays a map out for searching, and keeps the search's memory. */
#include "solve/search/level.h"
#include "os/os.h"

typedef union dg_block {
    union dg_block *next;
    long double alignment;
} dg_block;

/* Not zeroed, so pages that are never used are never touched. */
static void *take(dg_level *level, int64_t count, size_t size) {
    dg_block *block = dg_allocate(level->options, count * (int64_t)size + (int64_t)sizeof *block, 1);
    if (!block) {
        dg_describe(level->error, DUNGEON_NO_MEMORY, "out of memory for moves in four directions");
        return NULL;
    }
    block->next = level->blocks;
    level->blocks = block;
    return block + 1;
}

void *dg_reserve(dg_level *level, int64_t count, size_t size) {
    void *block = take(level, count, size);
    return block ? memset(block, 0, (size_t)count * size) : NULL;
}

void dg_drop(dg_level *level, void *block) {
    dg_block **link = &level->blocks;
    while (*link && (void *)(*link + 1) != block)
        link = &(*link)->next;
    dg_block *found = *link;
    if (found)
        *link = found->next;
    dg_release(level->options, found);
}

void *dg_extend(dg_level *level, dg_list *list, int64_t count, size_t size) {
    if (!list->items || list->count + count > list->capacity) {
        int64_t capacity = dg_max(2 * list->capacity + 64, list->count + count);
        void *items = take(level, capacity, size);
        if (!items)
            return NULL;
        if (list->items)
            memcpy(items, list->items, (size_t)list->count * size);
        dg_drop(level, list->items);
        *list = (dg_list){items, list->count, capacity};
    }
    list->count += count;
    return (char *)list->items + (list->count - count) * (int64_t)size;
}

void dg_close_level(dg_level *level) {
    while (level->blocks)
        dg_drop(level, level->blocks + 1);
}

DG_INLINE int64_t unreached(int64_t value) {
    return dg_max(dg_min(value, 0), -INT64_MAX) - 1;
}

typedef void tile_fn(dg_level *level, dg_rect area, const dg_view *cells);

static dungeon_status for_each_tile(dg_level *level, tile_fn *visit) {
    enum { TILE_CELLS = 1 << 18, LONGEST_LINE = 1 << 13 };
    const dungeon_map *map = level->frame->map;
    const bool by_rows = dg_rows_are_lines(level->frame);
    const int64_t line = dg_min(by_rows ? map->cols : map->rows, LONGEST_LINE);
    const int64_t rows = by_rows ? TILE_CELLS / line : line, cols = by_rows ? line : TILE_CELLS / line;
    dg_window window = {.options = level->options};
    dungeon_status status = DUNGEON_OK;
    for (int64_t row = 0; row < map->rows && status == DUNGEON_OK; row += rows) {
        for (int64_t col = 0; col < map->cols && status == DUNGEON_OK; col += cols) {
            dg_rect area = {row, col, dg_min(rows, map->rows - row), dg_min(cols, map->cols - col)};
            dg_view cells;
            status = dg_fetch(map, &window, area, &cells, level->error);
            if (status == DUNGEON_OK) {
                visit(level, area, &cells);
                status = dg_count_work(level, area.rows * area.cols / 16);
            }
        }
    }
    dg_close_window(map, &window);
    return dg_verified(map, status, level->error);
}

static void load_tile(dg_level *level, dg_rect area, const dg_view *view) {
    const dg_rules rules = level->frame->rules;
    const dg_view cells = *view;
    int64_t gain_count = 0, largest = level->largest;
    for (int64_t row = 0; row < area.rows; row++) {
        uint32_t first = dg_index(level, (dungeon_cell){area.row + row, area.col});
        int64_t *labels = level->labels + first;
        uint8_t *marks = level->marks + first;
        for (int64_t col = 0; col < area.cols; col++) {
            int64_t value = dg_cell(&cells, row, col);
            bool is_wall = dg_is_wall(&rules, value);
            int64_t unless_wall = (int64_t)is_wall - 1;
            value &= unless_wall;
            labels[col] = unreached(value) & unless_wall;
            marks[col] = is_wall;
            gain_count += value > 0;
            largest = dg_max(largest, value < 0 ? ~value : value);
        }
    }
    level->gain_count += gain_count;
    level->largest = largest;
}

static void copy_tile(dg_level *level, dg_rect area, const dg_view *cells) {
    const dungeon_type type = level->cells.type;
    for (int64_t row = 0; row < area.rows; row++) {
        for (int64_t col = 0; col < area.cols; col++) {
            char *to = (char *)dg_address(&level->cells, area.row + row, area.col + col);
            int64_t value = dg_cell(cells, row, col);
            if (type == DUNGEON_INT16)
                *(int16_t *)to = (int16_t)value;
            else if (type == DUNGEON_INT32)
                *(int32_t *)to = (int32_t)value;
            else
                *(int64_t *)to = value;
        }
    }
}

dungeon_status dg_check_fits(const dg_level *level, int64_t cell_bytes) {
    const dungeon_map *map = level->frame->map;
    const int64_t size = (map->rows + 2) * (map->cols + 1), mebibytes = dg_divide_up(size, 1 << 20) * cell_bytes;
    if (mebibytes > 64 && mebibytes > dg_memory_limit() >> 20)
        return dg_fail(level->error, DUNGEON_NO_MEMORY,
                       "moves in four directions need %" PRId64 " MiB of memory for this map, and there are %" PRId64,
                       mebibytes, dg_memory_limit() >> 20);
    if (size >= UINT32_MAX)
        return dg_fail(level->error, DUNGEON_NO_MEMORY, "moves in four directions keep at most 2^32 cells in memory");
    return DUNGEON_OK;
}

dungeon_status dg_hold_cells(dg_level *level) {
    const dungeon_map *map = level->frame->map;
    if (level->cells.origin)
        return DUNGEON_OK;
    if (!map->source)
        return dg_fetch(map, NULL, (dg_rect){0, 0, map->rows, map->cols}, &level->cells, level->error);
    dungeon_type type = level->largest <= INT32_MAX ? DUNGEON_INT32 : DUNGEON_INT64;
    type = level->largest <= INT16_MAX ? DUNGEON_INT16 : type;
    DG_TRY(dg_check_fits(level, DG_CELL_BYTES + type));
    level->cells =
        (dg_view){take(level, map->rows * map->cols, type), map->rows, map->cols, map->cols * type, type, type};
    return level->cells.origin ? for_each_tile(level, copy_tile) : DUNGEON_NO_MEMORY;
}

static dungeon_status mark_goals(dg_level *level) {
    if (level->gain_count)
        DG_TRY(dg_hold_cells(level));
    for (int64_t i = 0; i < level->goal_count; i++) {
        uint32_t goal = dg_index(level, level->goals[i]);
        if (level->marks[goal])
            continue;
        level->marks[goal] = DG_GOAL;
        level->gain_count -= level->gain_count && dg_value(level, goal) > 0;
    }
    return DUNGEON_OK;
}

dungeon_status dg_open_level(dg_level *level, const dg_frame *frame, const dungeon_options *options,
                             dungeon_error *error) {
    const dungeon_map *map = frame->map;
    const uint32_t width = (uint32_t)map->cols + 1;
    *level = (dg_level){.frame = frame,
                        .options = options,
                        .error = error,
                        .progress = {.options = options, .stage = DUNGEON_SOLVING},
                        .width = width,
                        .steps = {1, width, UINT32_MAX, 0U - width},
                        .goals = options->goal_count ? options->goals : &frame->goal,
                        .goal_count = dg_max(options->goal_count, 1),
                        .most = frame->rules.cap ? frame->rules.cap : INT64_MAX,
                        .labelled = DG_EMPTY_SPAN};
    DG_TRY(dg_check_fits(level, DG_CELL_BYTES));
    const int64_t size = (map->rows + 2) * width;
    level->size = (uint32_t)size;
    level->start = dg_index(level, frame->start);
    /* A connected set of n cells has at most 2n + 2 neighbours, so about two thirds of the cells can wait at once. */
    int64_t waiting = dg_min(size, size / 3 * 2 + 2 * level->goal_count + 8);
    level->labels = take(level, size, sizeof *level->labels);
    level->marks = level->labels ? take(level, size, 1) : NULL;
    level->queue =
        level->marks ? take(level, (int64_t)sizeof(dg_queue) + waiting * (int64_t)sizeof(dg_entry), 1) : NULL;
    if (!level->queue)
        return dg_fail(error, DUNGEON_NO_MEMORY,
                       "out of memory: moves in four directions need %" PRId64 " MiB for this map",
                       dg_divide_up(size * DG_CELL_BYTES, 1 << 20));
    memset(level->queue, 0, sizeof *level->queue);
    level->queue->keys = level->labels;
    level->queue->entries = (dg_entry *)(level->queue + 1);
    if (!options->allocator.allocate) {
        dg_expect_to_fill(level->labels, size * (int64_t)sizeof *level->labels);
        dg_expect_to_fill(level->marks, size);
    }
    for (int64_t row = 0; row < map->rows + 2; row++) {
        int64_t first = row == 0 || row > map->rows ? 0 : map->cols;
        memset(level->labels + row * width + first, 0, (size_t)(width - first) * sizeof *level->labels);
        memset(level->marks + row * width + first, DG_WALL, (size_t)(width - first));
    }
    DG_TRY(for_each_tile(level, load_tile));
    level->progress.total = level->gain_count ? 0 : size;
    return mark_goals(level);
}

void dg_reset_labels(dg_level *level) {
    const dg_view cells = level->cells;
    const uint8_t *marks = level->marks;
    const uint32_t *stop_of = level->stop_of;
    int64_t *labels = level->labels;
    for (uint32_t cell = level->labelled.first; cell <= level->labelled.last;) {
        const dungeon_cell place = dg_place(level, cell);
        const uint32_t last = (uint32_t)dg_min(level->labelled.last, cell - place.col + level->width - 1);
        for (int64_t col = place.col; cell <= last; cell++, col++) {
            bool is_shut = marks[cell] & DG_WALL || (stop_of && !level->is_open[stop_of[cell]]);
            labels[cell] = is_shut ? DG_NO_WAY : unreached(dg_cell(&cells, place.row, col));
        }
    }
    level->labelled = DG_EMPTY_SPAN;
}

void dg_reset_to_moves(dg_level *level) {
    for (uint32_t cell = 0; cell < level->size; cell++)
        level->labels[cell] = level->marks[cell] & DG_WALL ? DG_NO_WAY : unreached(-1);
    level->labelled = (dg_span){0, level->size - 1};
}
