/* Where cells come from: the caller's memory, or a source that fetches rectangles of them from a file. */
#ifndef DG_SOURCE_H
#define DG_SOURCE_H

#include "base/view.h"

/* How much of a file one thread looks at, at a time. It is what bounds resident memory. */
enum { DG_WINDOW_BYTES = 12 << 20 };

/* One thread's look at a source. What was fetched lasts until the next fetch. Starts zeroed. */
typedef struct dg_window {
    const dungeon_options *options;
    bool whole_map; /* the textbook methods take everything at once */
    bool sparse;    /* fetches are small and far apart: nothing is read ahead */
    bool narrow;    /* converted cells may come as DUNGEON_INT32, whatever the map's type, with INT32_MIN for a wall */
    char *buffer, *converted;
    int64_t capacity, converted_capacity;
    int64_t loaded_from, loaded_to; /* the part of the file last brought in from the disk */
    dg_rect buffered;
    const char *mapping;
    int64_t mapped_from, mapped_bytes;
} dg_window;

typedef struct dungeon_source dg_source;
struct dungeon_source {
    dungeon_status (*fetch)(const dg_source *source, dg_window *window, dg_rect area, dg_view *cells,
                            dungeon_error *error);
    void (*release)(dg_window *window);
    /* Fails if what was fetched cannot be trusted, because the file has shrunk. */
    dungeon_status (*verify)(const dg_source *source, dungeon_error *error);
    bool maps;
    bool has_rules;    /* the cells mean something else without the rules that dungeon_marked_ends hands over */
    bool checks_cells; /* a fetch can refuse a cell, so no cell may be skipped */
    const dungeon_map *doubles; /* the same cells as native doubles, for a kernel to read where they lie; or NULL */
};

dungeon_status dg_check_map(const dungeon_map *map, dungeon_error *error);
dungeon_status dg_fetch(const dungeon_map *map, dg_window *window, dg_rect area, dg_view *cells, dungeon_error *error);
void dg_close_window(const dungeon_map *map, dg_window *window);

/* The last step of every call that fetched cells: `status`, unless the source went bad meanwhile. */
dungeon_status dg_verified(const dungeon_map *map, dungeon_status status, dungeon_error *error);

#endif
