/* Keeps a search's blocks in a list. */
#include "solve/search/work.h"

typedef union dg_block {
    union dg_block *next;
    long double alignment;
} dg_block;

dg_work dg_start_work(const dungeon_options *options, dungeon_error *error) {
    /* A search's unit of work takes much longer than a sweep's, so it reports more often. */
    return (dg_work){options, error, {.options = options, .stage = DUNGEON_SOLVING, .interval = 1 << 18}, NULL};
}

void *dg_reserve_unset(dg_work *work, int64_t count, size_t size) {
    dg_block *block = dg_allocate(work->options, count * (int64_t)size + (int64_t)sizeof *block, 1);
    if (!block) {
        dg_describe(work->error, DUNGEON_NO_MEMORY, "out of memory: the search asked for %" PRId64 " MiB more",
                    dg_divide_up(count * (int64_t)size + 1, 1 << 20));
        return NULL;
    }
    block->next = work->blocks;
    work->blocks = block;
    return block + 1;
}

void *dg_reserve(dg_work *work, int64_t count, size_t size) {
    void *block = dg_reserve_unset(work, count, size);
    return block ? memset(block, 0, (size_t)count * size) : NULL;
}

void dg_drop(dg_work *work, void *block) {
    if (!block)
        return;
    dg_block **link = &work->blocks;
    while (*link && (void *)(*link + 1) != block)
        link = &(*link)->next;
    dg_block *found = *link;
    if (found)
        *link = found->next;
    dg_release(work->options, found);
}

dungeon_status dg_make_room(dg_work *work, dg_list *list, int64_t count, size_t size) {
    if (list->items && list->count + count <= list->capacity)
        return DUNGEON_OK;
    const int64_t capacity = dg_max(2 * list->capacity + 64, list->count + count);
    void *items = dg_reserve_unset(work, capacity, size);
    if (!items)
        return DUNGEON_NO_MEMORY;
    if (list->items)
        memcpy(items, list->items, (size_t)list->count * size);
    dg_drop(work, list->items);
    *list = (dg_list){items, list->count, capacity};
    return DUNGEON_OK;
}

void dg_end_work(dg_work *work) {
    while (work->blocks)
        dg_drop(work, work->blocks + 1);
}
