/* As much of <sys/mman.h> as tests/support needs for its guard pages, on Windows. */
#include <stddef.h>

enum { PROT_NONE = 0, PROT_READ = 1, PROT_WRITE = 2, MAP_PRIVATE = 0 };
enum { COMMIT = 0x1000, RESERVE = 0x2000, RELEASE = 0x8000, NO_ACCESS = 1, READ_AND_WRITE = 4 };

/* <windows.h> would take names that the tests use. */
void *VirtualAlloc(void *address, size_t bytes, unsigned long kind, unsigned long protection);
int VirtualFree(void *address, size_t bytes, unsigned long kind);

#define sysconf(name) 4096
#define mmap(address, bytes, protection, flags, file, offset) VirtualAlloc(NULL, bytes, RESERVE, NO_ACCESS)
#define mprotect(address, bytes, protection) !VirtualAlloc(address, bytes, COMMIT, READ_AND_WRITE)
#define munmap(address, bytes) VirtualFree(address, 0, RELEASE)
