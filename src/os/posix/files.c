#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void dg_error_text(int code, char *text, size_t capacity) {
    if (strerror_r(code, text, capacity) != 0)
        snprintf(text, capacity, "error %d", code);
}

int dg_open_file(const char *path, int *file) {
    *file = path ? open(path, O_RDONLY | O_CLOEXEC) : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    return *file < 0 ? errno : 0;
}

const char *dg_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

int dg_open_temporary(int *file) {
    char path[4096];
    if (snprintf(path, sizeof path, "%s/dungeon-XXXXXX", dg_temporary_folder()) >= (int)sizeof path)
        return ENAMETOOLONG;
    *file = mkstemp(path);
    if (*file < 0)
        return errno;
    unlink(path);
    fcntl(*file, F_SETFD, FD_CLOEXEC);
    return 0;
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

int dg_read_some(int file, void *buffer, size_t capacity, size_t *count) {
    ssize_t got;
    while ((got = read(file, buffer, capacity)) < 0)
        if (errno != EINTR)
            return errno;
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
