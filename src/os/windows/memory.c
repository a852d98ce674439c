/* How much memory there is, and libraries loaded into it. */
#include "os/os.h"

#include <stdio.h>
#include <windows.h>

int64_t dg_memory_limit(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    bool known = GlobalMemoryStatusEx(&status) && status.ullTotalPhys < PTRDIFF_MAX;
    return known ? (int64_t)status.ullTotalPhys : PTRDIFF_MAX;
}

void dg_expect_to_fill(void *block, int64_t bytes) {
    (void)block, (void)bytes; /* large pages take a privilege here */
}

dg_function dg_load_function(const char *library, int version, const char *name) {
    char file[256];
    snprintf(file, sizeof file, "lib%s-%d.dll", library, version);
    HMODULE loaded = LoadLibraryA(file);
    return loaded ? (dg_function)GetProcAddress(loaded, name) : NULL;
}
