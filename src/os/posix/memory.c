#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include <sys/mman.h>
#endif

#include "os/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __linux__
/* A container's limit. Past it malloc still succeeds, and the process is killed later. */
static int64_t lowered_by(const char *path, int64_t limit) {
    char text[32];
    FILE *file = fopen(path, "re");
    if (!file)
        return limit;
    int64_t bytes = fgets(text, sizeof text, file) ? strtoll(text, NULL, 10) : 0;
    fclose(file);
    return bytes > 0 && bytes < limit ? bytes : limit;
}
#endif

int64_t dg_memory_limit(void) {
    int64_t limit = PTRDIFF_MAX;
#ifdef _SC_PHYS_PAGES
    int64_t pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        limit = pages * sysconf(_SC_PAGESIZE);
#endif
#ifdef __linux__
    limit = lowered_by("/sys/fs/cgroup/memory.max", limit);
    limit = lowered_by("/sys/fs/cgroup/memory/memory.limit_in_bytes", limit);
#endif
    return limit;
}

void dg_expect_to_fill(void *block, int64_t bytes) {
#ifdef MADV_HUGEPAGE
    int64_t skipped = (int64_t)(-(uintptr_t)block % DG_MAPPING_UNIT);
    int64_t whole_pages = (bytes - skipped) / DG_MAPPING_UNIT;
    if (whole_pages > 0)
        madvise((char *)block + skipped, (size_t)whole_pages * DG_MAPPING_UNIT, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}
