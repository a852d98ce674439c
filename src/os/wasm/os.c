/* src/os for a browser: one thread, and no files. */
#include "os/os.h"

#include <errno.h>
#include <stdio.h>

int dg_processors(void) {
    return 1;
}

void dg_run_pool(int size, void (*work)(void *context, dg_pool *pool, int worker), void *context) {
    work(context, NULL, 0);
}

void dg_lock(dg_pool *pool) {
}

void dg_unlock(dg_pool *pool) {
}

void dg_wait(dg_pool *pool) {
}

void dg_wake_all(dg_pool *pool) {
}

int64_t dg_memory_limit(void) {
    return PTRDIFF_MAX;
}

void dg_expect_to_fill(void *block, int64_t bytes) {
}

int dg_open_file(const char *path, int *file) {
    return ENOSYS;
}

int dg_open_temporary(int *file) {
    return ENOSYS;
}

const char *dg_temporary_folder(void) {
    return "a browser";
}

void dg_close_file(int file) {
}

bool dg_file_size(int file, int64_t *size, int64_t *position) {
    return false;
}

dg_stamp dg_stamp_file(int file) {
    return (dg_stamp){0};
}

void dg_will_read(int file, int64_t offset, int64_t bytes) {
}

int dg_read_some(int file, void *buffer, size_t capacity, size_t *count) {
    return EBADF;
}

int dg_read_at(int file, void *buffer, size_t wanted, int64_t offset, size_t *count) {
    return EBADF;
}

int dg_write_at(int file, const void *bytes, size_t count, int64_t offset) {
    return EBADF;
}

const char *dg_map_file(int file, int64_t offset, int64_t bytes) {
    return NULL;
}

bool dg_is_in_large_page(int file, int64_t offset) {
    return false;
}

void dg_unmap(const char *mapping, int64_t bytes) {
}

void dg_error_text(int code, char *text, size_t capacity) {
    snprintf(text, capacity, "error %d", code);
}
