#include "read/store.h"

#include "os/os.h"
#include "read/input.h"

enum {
    MEMORY_BUDGET = DG_SIZE(16 << 20, 512),
    FIRST_CAPACITY = DG_SIZE(4096, 8),
    GROWTH = 8,                           /* pages that are never touched cost nothing, and copies do */
    WRITE_BYTES = DG_SIZE(256 << 10, 64), /* still in the cache when it is written */
};

void dg_open_store(dg_store *store, const dungeon_options *options, dg_isa isa, dungeon_error *error) {
    *store = (dg_store){.options = options, .error = error, .isa = isa, .file = -1};
    dg_empty_store(store);
}

void dg_empty_store(dg_store *store) {
    if (store->file >= 0)
        dg_close_file(store->file);
    store->file = -1;
    store->type = DUNGEON_INT8;
    store->has_wall = false;
    store->held = store->filed = 0;
    store->budget = MEMORY_BUDGET;
}

void dg_close_store(dg_store *store) {
    dg_empty_store(store);
    dg_release(store->options, store->buffer);
}

void dg_expect_many(dg_store *store) {
    store->budget = WRITE_BYTES;
}

void *dg_grow(const dungeon_options *options, void *items, int64_t *capacity, size_t size) {
    void *grown = dg_allocate(options, 2 * *capacity + 64, size);
    if (grown && items)
        memcpy(grown, items, (size_t)*capacity * size);
    dg_release(options, items);
    *capacity = 2 * *capacity + 64;
    return grown;
}

DG_INLINE void put(char *to, int64_t cell, dungeon_type type) {
    if (type == DUNGEON_INT8)
        memcpy(to, &(int8_t){(int8_t)cell}, 1);
    else if (type == DUNGEON_INT16)
        memcpy(to, &(int16_t){(int16_t)cell}, 2);
    else if (type == DUNGEON_INT32)
        memcpy(to, &(int32_t){(int32_t)cell}, 4);
    else
        memcpy(to, &cell, 8);
}

DG_INLINE int64_t wall_of(dungeon_type type) {
    return -dg_type_max(type) - 1;
}

static dungeon_status file_error(const dg_store *store, int code) {
    return dg_io_error(store->error, code, "cannot keep the cells in a temporary file (TMPDIR moves it) in",
                       dg_temporary_folder());
}

static dungeon_status resize(dg_store *store, int64_t capacity) {
    char *buffer = dg_allocate(store->options, capacity, 1);
    if (!buffer)
        return dg_no_memory(store->error);
    if (store->held > 0)
        memcpy(buffer, store->buffer, (size_t)(store->held * store->type));
    dg_release(store->options, store->buffer);
    store->buffer = buffer;
    store->capacity = capacity;
    return DUNGEON_OK;
}

static dungeon_status flush(dg_store *store) {
    int code = store->file < 0 ? dg_open_temporary(&store->file) : 0;
    if (code == 0)
        code = dg_write_at(store->file, store->buffer, (size_t)(store->held * store->type), store->filed * store->type);
    if (code != 0)
        return file_error(store, code);
    store->filed += store->held;
    store->held = 0;
    store->budget = WRITE_BYTES;
    return store->capacity == WRITE_BYTES ? DUNGEON_OK : resize(store, WRITE_BYTES);
}

/* Leaves room for at least `bytes` in all, unless it empties the buffer instead. */
static dungeon_status make_room(dg_store *store, int64_t bytes) {
    if (bytes <= store->capacity)
        return DUNGEON_OK;
    int64_t capacity = dg_max(store->capacity, FIRST_CAPACITY);
    while (capacity < bytes)
        capacity *= GROWTH;
    return capacity <= store->budget ? resize(store, capacity) : flush(store);
}

/* In place, so from the last cell down. */
static void stretch(char *cells, int64_t count, dungeon_type from, dungeon_type to) {
    for (int64_t i = count - 1; i >= 0; i--) {
        int64_t cell = dg_load(cells + i * from, from);
        put(cells + i * to, cell == wall_of(from) ? wall_of(to) : cell, to);
    }
}

static dungeon_status stretch_file(dg_store *store, dungeon_type to) {
    DG_TRY(flush(store));
    for (int64_t end = store->filed; end > 0;) {
        int64_t count = dg_min(end, store->capacity / to);
        end -= count;
        size_t got;
        int code = dg_read_at(store->file, store->buffer, (size_t)(count * store->type), end * store->type, &got);
        stretch(store->buffer, count, store->type, to);
        if (code == 0)
            code = dg_write_at(store->file, store->buffer, (size_t)(count * to), end * to);
        if (code != 0)
            return file_error(store, code);
    }
    return DUNGEON_OK;
}

static dungeon_status widen_for(dg_store *store, int64_t magnitude) {
    dungeon_type to = store->type;
    while (magnitude > dg_type_max(to))
        to = (dungeon_type)(2 * to);
    if (to == store->type)
        return DUNGEON_OK;
    DG_TRY(make_room(store, store->held * to));
    if (store->file >= 0)
        DG_TRY(stretch_file(store, to));
    stretch(store->buffer, store->held, store->type, to);
    store->type = to;
    return DUNGEON_OK;
}

dungeon_status dg_store_cell(dg_store *store, int64_t cell) {
    if (cell == DUNGEON_WALL) {
        store->has_wall = true;
        cell = wall_of(store->type);
    } else if (dg_abs(cell) > dg_type_max(store->type)) {
        DG_TRY(widen_for(store, dg_abs(cell)));
    }
    if ((store->held + 1) * store->type > store->capacity)
        DG_TRY(make_room(store, (store->held + 1) * store->type));
    put(store->buffer + store->held++ * store->type, cell, store->type);
    return DUNGEON_OK;
}

/* How many of `count` cells the buffer can take now: at least one. */
static dungeon_status room_for(dg_store *store, int64_t *count) {
    DG_TRY(make_room(store, (store->held + 1) * store->type));
    *count = dg_min(*count, store->capacity / store->type - store->held);
    return DUNGEON_OK;
}

DG_INLINE void pack_as(char *restrict to, const int32_t *restrict cells, int64_t count, dungeon_type type) {
    for (int64_t i = 0; i < count; i++)
        if (type == DUNGEON_INT64)
            put(to + i * type, cells[i] == INT32_MIN ? INT64_MIN : cells[i], type);
        else
            put(to + i * type, cells[i] < (int32_t)wall_of(type) ? (int32_t)wall_of(type) : cells[i], type);
}

DG_INLINE dungeon_status store_cells(dg_store *store, const int32_t *cells, int64_t count) {
    /* A wall's magnitude is the top bit alone, so it does not disturb the others'. */
    uint32_t magnitudes = 0;
    for (int64_t i = 0; i < count; i++)
        magnitudes |= cells[i] < 0 ? -(uint32_t)cells[i] : (uint32_t)cells[i];
    store->has_wall |= magnitudes >> 31;
    DG_TRY(widen_for(store, magnitudes & INT32_MAX));
    for (int64_t part; count > 0; cells += part, count -= part, store->held += part) {
        part = count;
        DG_TRY(room_for(store, &part));
        char *to = store->buffer + store->held * store->type;
        if (store->type == DUNGEON_INT8)
            pack_as(to, cells, part, DUNGEON_INT8);
        else if (store->type == DUNGEON_INT16)
            pack_as(to, cells, part, DUNGEON_INT16);
        else if (store->type == DUNGEON_INT32)
            pack_as(to, cells, part, DUNGEON_INT32);
        else
            pack_as(to, cells, part, DUNGEON_INT64);
    }
    return DUNGEON_OK;
}

#ifdef DG_HAS_AVX2
DG_AVX2 static dungeon_status store_cells_avx2(dg_store *store, const int32_t *cells, int64_t count) {
    return store_cells(store, cells, count);
}
#endif

dungeon_status dg_store_cells(dg_store *store, const int32_t *cells, int64_t count) {
#ifdef DG_HAS_AVX2
    if (dg_has_avx2(store->isa))
        return store_cells_avx2(store, cells, count);
#endif
    return store_cells(store, cells, count);
}

dungeon_status dg_store_packed(dg_store *store, const char *cells, int64_t count, dungeon_type type) {
    store->type = type;
    for (int64_t part; count > 0; cells += part * type, count -= part, store->held += part) {
        part = count;
        DG_TRY(room_for(store, &part));
        memcpy(store->buffer + store->held * type, cells, (size_t)(part * type));
    }
    return DUNGEON_OK;
}

void dg_set_strides(dungeon_map *map, bool by_columns) {
    /* A single row or column is the same in either order. */
    by_columns &= map->rows > 1 && map->cols > 1;
    map->row_stride = by_columns ? (int64_t)map->type : map->cols * map->type;
    map->col_stride = by_columns ? map->rows * map->type : (int64_t)map->type;
}

dungeon_status dg_finish_store(dg_store *store, dungeon_map *map, bool by_columns) {
    int64_t offset = (dg_stored(store) - map->rows * map->cols) * store->type;
    map->type = store->type;
    map->has_wall = store->has_wall;
    map->wall = wall_of(store->type);
    dg_set_strides(map, by_columns);
    if (store->file < 0) {
        map->cells = store->buffer + offset;
        return DUNGEON_OK;
    }
    DG_TRY(flush(store));
    dg_attach_file(map, &store->source, store->file, offset, store->options);
    return DUNGEON_OK;
}
