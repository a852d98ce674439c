/* A priority queue of nodes, for keys that never fall. A key that is close to the last one taken has a bucket of its
 * own, in a ring, as in Dial's method. The others wait in a radix heap, by the highest 12-bit digit in which they
 * differ from that key, so a node moves at most five times however large the keys are. */
#ifndef DG_QUEUE_H
#define DG_QUEUE_H

#include "solve/search/work.h"

enum { DG_DIGIT_BITS = 12, DG_RING = 1 << DG_DIGIT_BITS, DG_DIGITS = 6 };

typedef struct dg_entry {
    uint32_t node, next; /* entry 0 ends a list */
} dg_entry;

/* Starts zeroed. */
typedef struct dg_queue {
    dg_list entries;
    uint32_t spare;                                         /* a list of entries to use again */
    uint64_t (*key_of)(const void *context, uint32_t node); /* asked only about nodes in the radix heap */
    const void *context;
    uint64_t key;
    uint64_t filled[DG_DIGITS * DG_RING / 64]; /* a bit for each bucket that is not empty */
    uint32_t buckets[DG_DIGITS * DG_RING];     /* the ring, and then a row for each higher digit */
} dg_queue;

void dg_clear_queue(dg_queue *queue);

/* For a key that is too far off for the ring. */
unsigned dg_far_bucket(const dg_queue *queue, uint64_t key);

/* Moves queue->key on to the lowest key that waits. False if none does. */
bool dg_find_lowest(dg_queue *queue);

/* A key below the last one taken counts as that one. */
DG_INLINE void dg_file_entry(dg_queue *queue, uint32_t entry, uint64_t key) {
    key = key < queue->key ? queue->key : key;
    unsigned bucket = key - queue->key < DG_RING ? (unsigned)key % DG_RING : dg_far_bucket(queue, key);
    DG_ITEM(queue->entries, dg_entry, entry).next = queue->buckets[bucket];
    queue->buckets[bucket] = entry;
    queue->filled[bucket / 64] |= UINT64_C(1) << bucket % 64;
}

/* Must come before every `count` pushes. */
DG_INLINE dungeon_status dg_expect_pushes(dg_work *work, dg_queue *queue, int64_t count) {
    if (queue->entries.count + count < queue->entries.capacity)
        return DUNGEON_OK;
    if (queue->entries.count + count >= UINT32_MAX)
        return dg_no_memory(work->error);
    return dg_make_room(work, &queue->entries, count + 1, sizeof(dg_entry));
}

DG_INLINE void dg_push(dg_queue *queue, uint32_t node, uint64_t key) {
    uint32_t entry = queue->spare;
    if (entry) {
        queue->spare = DG_ITEM(queue->entries, dg_entry, entry).next;
    } else {
        entry = (uint32_t)dg_max(queue->entries.count, 1);
        queue->entries.count = entry + 1;
    }
    DG_ITEM(queue->entries, dg_entry, entry).node = node;
    dg_file_entry(queue, entry, key);
}

DG_INLINE uint32_t dg_empty_bucket(dg_queue *queue, unsigned bucket) {
    uint32_t list = queue->buckets[bucket];
    queue->buckets[bucket] = 0;
    queue->filled[bucket / 64] &= ~(UINT64_C(1) << bucket % 64);
    return list;
}

/* Takes out the list of all nodes with the lowest key, which becomes queue->key; 0 if there are none. */
DG_INLINE uint32_t dg_pop_list(dg_queue *queue) {
    uint64_t ahead = queue->filled[queue->key % DG_RING / 64] >> queue->key % 64;
    if (ahead)
        queue->key += (uint64_t)dg_trailing_zeros(ahead);
    else if (!dg_find_lowest(queue))
        return 0;
    return dg_empty_bucket(queue, (unsigned)queue->key % DG_RING);
}

/* Takes the first node off a list. */
DG_INLINE uint32_t dg_take_node(dg_queue *queue, uint32_t *list) {
    dg_entry first = DG_ITEM(queue->entries, dg_entry, *list);
    DG_ITEM(queue->entries, dg_entry, *list).next = queue->spare;
    queue->spare = *list;
    *list = first.next;
    return first.node;
}

#endif
