/* Cells as they are read, packed into the narrowest integers that hold them: in memory, and past a budget in a
 * temporary file. The lowest value of the type stands for a wall. */
#ifndef DG_STORE_H
#define DG_STORE_H

#include "base/isa.h"
#include "read/file_source.h"

typedef struct dg_store {
    const dungeon_options *options;
    dungeon_error *error;
    dg_isa isa;
    dungeon_type type;
    bool has_wall;
    int64_t budget; /* the most bytes to hold in memory */
    char *buffer;
    int64_t capacity;    /* in bytes */
    int64_t held, filed; /* cells in the buffer, and before them in the file */
    int file;            /* or -1 */
    dg_file_source source;
} dg_store;

void dg_open_store(dg_store *store, const dungeon_options *options, dg_isa isa, dungeon_error *error);
void dg_close_store(dg_store *store);
void dg_empty_store(dg_store *store);

/* Says that the cells will not fit the budget, which saves filling memory first. */
void dg_expect_many(dg_store *store);

DG_INLINE int64_t dg_stored(const dg_store *store) {
    return store->filed + store->held;
}

/* Doubles an array that is full. NULL if there is no room; the old one is released either way. */
void *dg_grow(const dungeon_options *options, void *items, int64_t *capacity, size_t size);

/* DUNGEON_WALL is a wall. */
dungeon_status dg_store_cell(dg_store *store, int64_t cell);

/* INT32_MIN is a wall. */
dungeon_status dg_store_cells(dg_store *store, const int32_t *cells, int64_t count);

/* Cells that are packed already. The store must hold nothing of another type. */
dungeon_status dg_store_packed(dg_store *store, const char *cells, int64_t count, dungeon_type type);

/* Points `map`, whose rows and columns are set, at the last rows x cols cells, which lie column after column if
 * `by_columns`. */
dungeon_status dg_finish_store(dg_store *store, dungeon_map *map, bool by_columns);

/* The strides of packed cells, given the map's shape and type. */
void dg_set_strides(dungeon_map *map, bool by_columns);

#endif
