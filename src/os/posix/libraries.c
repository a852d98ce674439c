/* Shared libraries that are loaded only when they are needed. */
#include "os/os.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

/* Given a bare name, macOS would search the current folder, and not those of Homebrew and MacPorts. */
#ifdef __APPLE__
#define FILE_NAME "%slib%s.%d.dylib"
static const char *const folders[] = {"/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/", NULL};
#else
#define FILE_NAME "%slib%s.so.%d"
static const char *const folders[] = {"", NULL};
#endif

dg_function dg_load_function(const char *library, int version, const char *name) {
    void *loaded = NULL;
    for (const char *const *folder = folders; *folder && !loaded; folder++) {
        char path[256];
        snprintf(path, sizeof path, FILE_NAME, *folder, library, version);
        loaded = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    }
    void *address = loaded ? dlsym(loaded, name) : NULL;
    dg_function function;
    memcpy(&function, &address, sizeof function); /* ISO C has no such cast */
    return function;
}
