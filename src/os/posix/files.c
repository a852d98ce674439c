/* Files, by their descriptors. */
#include "os/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

void dg_error_text(int code, char *text, size_t capacity) {
    if (strerror_r(code, text, capacity) != 0)
        snprintf(text, capacity, "error %d", code);
}

/* Never one of the first three: a program whose standard error is closed would print into the file. */
static int duplicate(int descriptor, int *file) {
    *file = fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
    return *file < 0 ? errno : 0;
}

int dg_open_file(const char *path, int *file) {
    if (!path)
        return duplicate(STDIN_FILENO, file);
    *file = open(path, O_RDONLY | O_CLOEXEC);
    return *file < 0 ? errno : 0;
}

const char *dg_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

int dg_open_temporary(int *file) {
    char path[4096];
    *file = -1;
    if (snprintf(path, sizeof path, "%s/dungeon-XXXXXX", dg_temporary_folder()) >= (int)sizeof path)
        return ENAMETOOLONG;
    int made = mkstemp(path);
    if (made < 0)
        return errno;
    unlink(path);
    int code = duplicate(made, file);
    close(made);
    return code;
}

void dg_close_file(int file) {
    close(file);
}

bool dg_file_size(int file, int64_t *size, int64_t *position) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    *size = status.st_size;
    if (position)
        *position = lseek(file, 0, SEEK_CUR);
    return !position || *position >= 0;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

dg_stamp dg_stamp_file(int file) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return (dg_stamp){0};
    return (dg_stamp){status.st_size, (int64_t)status.st_nlink, nanoseconds(status.st_mtim),
                      nanoseconds(status.st_ctim)};
}

enum { POPULATE_READ = 22 }; /* advice of Linux 5.14, which many headers lack */

/* On Linux, one fault reads a whole unit as a large page, which is twice as fast as any advice. It raises no signal. */
static bool read_large_pages(int file, int64_t offset, int64_t bytes) {
#ifdef __linux__
    char *mapping = (char *)dg_map_file(file, offset, bytes);
    bool loaded = mapping && madvise(mapping, (size_t)bytes, MADV_HUGEPAGE) == 0;
    for (int64_t at = 0; loaded && at < bytes; at += DG_MAPPING_UNIT)
        loaded = madvise(mapping + at, 1, POPULATE_READ) == 0;
    dg_unmap(mapping, bytes);
    return loaded;
#else
    (void)file, (void)offset, (void)bytes;
    return false;
#endif
}

void dg_will_read(int file, int64_t offset, int64_t bytes) {
    enum { STEP = 128 << 10 }; /* Linux reads little more for one call */
    if (read_large_pages(file, offset, bytes))
        return;
    for (int64_t at = 0; at < bytes; at += STEP) {
#if defined(POSIX_FADV_WILLNEED)
        posix_fadvise(file, offset + at, STEP, POSIX_FADV_WILLNEED);
#elif defined(F_RDADVISE)
        fcntl(file, F_RDADVISE, &(struct radvisory){offset + at, STEP});
#endif
    }
}

/* If so, the fault for the start of its unit leaves none for the middle. */
bool dg_is_in_large_page(int file, int64_t offset) {
#ifdef __linux__
    char *mapping = (char *)dg_map_file(file, offset - offset % DG_MAPPING_UNIT, DG_MAPPING_UNIT);
    struct rusage before, after;
    bool large = mapping && madvise(mapping, 1, POPULATE_READ) == 0 && getrusage(RUSAGE_SELF, &before) == 0 &&
                 madvise(mapping + DG_MAPPING_UNIT / 2, 1, POPULATE_READ) == 0 && getrusage(RUSAGE_SELF, &after) == 0 &&
                 after.ru_minflt + after.ru_majflt == before.ru_minflt + before.ru_majflt;
    dg_unmap(mapping, DG_MAPPING_UNIT);
    return large;
#else
    (void)file, (void)offset;
    return false;
#endif
}

int dg_read_some(int file, void *buffer, size_t capacity, size_t *count) {
    ssize_t got;
    while ((got = read(file, buffer, capacity)) < 0) {
        if (errno == EAGAIN) /* another program left it in non-blocking mode */
            poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    *count = (size_t)got;
    return 0;
}

int dg_read_at(int file, void *buffer, size_t wanted, int64_t offset, size_t *count) {
    for (*count = 0; *count < wanted;) {
        ssize_t got = pread(file, (char *)buffer + *count, wanted - *count, offset + (int64_t)*count);
        if (got == 0)
            break;
        if (got > 0)
            *count += (size_t)got;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int dg_write_at(int file, const void *bytes, size_t count, int64_t offset) {
    for (size_t done = 0; done < count;) {
        ssize_t put = pwrite(file, (const char *)bytes + done, count - done, offset + (int64_t)done);
        if (put > 0)
            done += (size_t)put;
        else if (put == 0 || errno != EINTR)
            return put == 0 ? ENOSPC : errno;
    }
    return 0;
}

const char *dg_map_file(int file, int64_t offset, int64_t bytes) {
    if (bytes > PTRDIFF_MAX)
        return NULL;
    void *mapping = mmap(NULL, (size_t)bytes, PROT_READ, MAP_SHARED, file, offset);
    return mapping == MAP_FAILED ? NULL : mapping;
}

void dg_unmap(const char *mapping, int64_t bytes) {
    if (mapping)
        munmap((void *)mapping, (size_t)bytes);
}
