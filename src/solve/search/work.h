/* The memory and the progress of one search. All of its blocks are released together, so any step can simply fail. */
#ifndef DG_WORK_H
#define DG_WORK_H

#include "base/base.h"

typedef struct dg_work {
    const dungeon_options *options;
    dungeon_error *error;
    dg_progress progress; /* its `done` counts all work, the same on every machine */
    union dg_block *blocks;
} dg_work;

/* An array that grows. Starts zeroed. */
typedef struct dg_list {
    void *items;
    int64_t count, capacity;
} dg_list;

dg_work dg_start_work(const dungeon_options *options, dungeon_error *error);
void dg_end_work(dg_work *work);

/* A block that lasts until it is dropped or the work ends; or NULL, with the error described. dg_reserve zeroes it. */
void *dg_reserve(dg_work *work, int64_t count, size_t size);
void *dg_reserve_unset(dg_work *work, int64_t count, size_t size);
void dg_drop(dg_work *work, void *block);

/* Makes room for `count` more items. Items may move. */
dungeon_status dg_make_room(dg_work *work, dg_list *list, int64_t count, size_t size);

#define DG_ITEM(list, type, index) (((type *)(list).items)[index])

/* These return from the calling function if there is no memory. */
#define DG_APPEND(work, list, type, ...)                                                                               \
    do {                                                                                                               \
        if ((list).count == (list).capacity)                                                                           \
            DG_TRY(dg_make_room(work, &(list), 1, sizeof(type)));                                                      \
        DG_ITEM(list, type, (list).count++) = (type){__VA_ARGS__};                                                     \
    } while (0)

#define DG_RESERVE(work, pointer, count)                                                                               \
    do {                                                                                                               \
        (pointer) = dg_reserve(work, count, sizeof *(pointer));                                                        \
        if (!(pointer))                                                                                                \
            return DUNGEON_NO_MEMORY;                                                                                  \
    } while (0)

/* A unit is about one cell of Dijkstra's search. */
DG_INLINE dungeon_status dg_count_work(dg_work *work, int64_t units) {
    return dg_advance(&work->progress, units, work->error);
}

#endif
