/* Blocks from the caller's allocator, or from malloc. */
#include "base/base.h"

#include <stdlib.h>

void *dg_allocate(const dungeon_options *options, int64_t count, size_t size) {
    if (count < 0 || (uint64_t)count > PTRDIFF_MAX / size)
        return NULL;
    size_t bytes = count > 0 ? (size_t)count * size : 1;
    const dungeon_allocator *allocator = &options->allocator;
    return allocator->allocate ? allocator->allocate(allocator->context, bytes) : malloc(bytes);
}

void dg_release(const dungeon_options *options, void *block) {
    if (!options->allocator.release)
        free(block);
    else if (block)
        options->allocator.release(options->allocator.context, block);
}

typedef union prefix {
    dungeon_allocator allocator;
    long double alignment;
} prefix;

void *dg_allocate_for_caller(const dungeon_options *options, int64_t bytes) {
    prefix *block = dg_allocate(options, (int64_t)sizeof(prefix) + bytes, 1);
    if (!block)
        return NULL;
    block->allocator = options->allocator;
    return memset(block + 1, 0, (size_t)bytes);
}

void dungeon_free(void *result_or_verdict) {
    if (!result_or_verdict)
        return;
    prefix *block = (prefix *)result_or_verdict - 1;
    dg_release(&(dungeon_options){.allocator = block->allocator}, block);
}
