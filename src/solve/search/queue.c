/* The priority queue's rarer steps. */
#include "solve/search/queue.h"

enum { BUCKETS = DG_DIGITS * DG_RING };

/* The first bucket from `first` up to `end` that is not empty, or `end`. */
static unsigned first_filled(const dg_queue *queue, unsigned first, unsigned end) {
    for (; first < end; first = (first / 64 + 1) * 64)
        if (queue->filled[first / 64] >> first % 64)
            return first + (unsigned)dg_trailing_zeros(queue->filled[first / 64] >> first % 64);
    return end;
}

void dg_clear_queue(dg_queue *queue) {
    for (unsigned bucket = 0; (bucket = first_filled(queue, bucket, BUCKETS)) < BUCKETS;)
        dg_empty_bucket(queue, bucket);
    queue->key = queue->spare = 0;
    queue->entries.count = 0;
}

unsigned dg_far_bucket(const dg_queue *queue, uint64_t key) {
    unsigned digit = (unsigned)(dg_bit_width(key ^ queue->key) - 1) / DG_DIGIT_BITS;
    return digit * DG_RING + (unsigned)(key >> digit * DG_DIGIT_BITS) % DG_RING;
}

/* Moves the key on to the lowest that a far bucket can hold, and files that bucket's nodes anew. */
static void open_bucket(dg_queue *queue, unsigned bucket) {
    const unsigned shift = bucket / DG_RING * DG_DIGIT_BITS;
    queue->key = ((queue->key >> shift) / DG_RING * DG_RING + bucket % DG_RING) << shift;
    for (uint32_t entry = dg_empty_bucket(queue, bucket), next; entry; entry = next) {
        next = DG_ITEM(queue->entries, dg_entry, entry).next;
        dg_file_entry(queue, entry, queue->key_of(queue->context, DG_ITEM(queue->entries, dg_entry, entry).node));
    }
}

bool dg_find_lowest(dg_queue *queue) {
    for (;;) {
        const unsigned slot = (unsigned)queue->key % DG_RING, ahead = first_filled(queue, slot, DG_RING);
        if (ahead < DG_RING) {
            queue->key += ahead - slot;
            return true;
        }
        /* What is left in the ring belongs to its next turn. */
        unsigned bucket = first_filled(queue, 0, BUCKETS);
        if (bucket == BUCKETS)
            return false;
        open_bucket(queue, bucket < DG_RING ? dg_far_bucket(queue, queue->key - slot + DG_RING) : bucket);
    }
}
