/* A binary heap, for the searches over stops. They are small, and their keys can fall. */
#ifndef DG_HEAP_H
#define DG_HEAP_H

#include "solve/search/work.h"

typedef struct dg_ranked {
    int64_t key;
    uint32_t item;
} dg_ranked;

static inline dungeon_status dg_heap_push(dg_work *work, dg_list *heap, int64_t key, uint32_t item) {
    DG_APPEND(work, *heap, dg_ranked, key, item);
    dg_ranked *all = heap->items;
    int64_t at = heap->count - 1;
    for (; at > 0 && all[(at - 1) / 2].key > key; at = (at - 1) / 2)
        all[at] = all[(at - 1) / 2];
    all[at] = (dg_ranked){key, item};
    work->progress.done++;
    return DUNGEON_OK;
}

/* The heap is not empty. */
static inline dg_ranked dg_heap_pop(dg_list *heap) {
    dg_ranked *all = heap->items;
    const dg_ranked lowest = all[0];
    const int64_t count = --heap->count;
    int64_t at = 0;
    for (int64_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += all[child + 1].key < all[child].key && child + 1 < count;
        if (all[child].key >= all[count].key)
            break;
        all[at] = all[child];
    }
    all[at] = all[count];
    return lowest;
}

#endif
