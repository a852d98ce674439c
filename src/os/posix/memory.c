/* How much memory there is, and hints on its use. */
#include "os/posix/posix.h"

#include <sys/mman.h>
#include <unistd.h>

int64_t dg_memory_limit(void) {
    int64_t limit = dg_cgroup_memory(""), machine = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    if (machine > 0 && machine < limit)
        limit = machine;
    return limit < PTRDIFF_MAX ? limit : PTRDIFF_MAX;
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
