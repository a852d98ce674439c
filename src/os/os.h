/* All that the library asks of the system; the rest of it is ISO C. A port adds a folder here, which sources.txt names.
 * Functions that return int give 0 or an errno value. */
#ifndef DG_OS_H
#define DG_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The words for an errno value, from any thread. */
void dg_error_text(int code, char *text, size_t capacity);

/* Only on Windows: GetLastError as an errno value. */
int dg_last_error(void);

/* ---- Threads ---- */

enum { DG_MAX_THREADS = 64 };

/* How many the process may use, within a container's quota. */
int dg_processors(void);

/* The lock that a thread pool shares. NULL stands for a pool of one, and makes these functions do nothing. */
typedef struct dg_pool dg_pool;
void dg_lock(dg_pool *pool);
void dg_unlock(dg_pool *pool);
void dg_wait(dg_pool *pool); /* with the lock held, until another worker wakes all */
void dg_wake_all(dg_pool *pool);

/* Runs `work` on up to `size` threads, with the caller as worker 0, and waits for them. Threads that cannot be
 * started are done without, so work must be shared out as it goes. */
void dg_run_pool(int size, void (*work)(void *context, dg_pool *pool, int worker), void *context);

/* ---- Memory ---- */

/* The most that this process could hope to hold, in bytes, within a container's limit. */
int64_t dg_memory_limit(void);

/* A hint that all of a block from malloc is about to be written, which large pages make cheaper. */
void dg_expect_to_fill(void *block, int64_t bytes);

/* ---- Files ---- */

int dg_open_file(const char *path, int *file); /* NULL is standard input. On Windows, paths are UTF-8 */
int dg_open_temporary(int *file);              /* already unlinked */
const char *dg_temporary_folder(void);
void dg_close_file(int file);

/* False for what is no regular file, such as a pipe. `position` may be NULL. */
bool dg_file_size(int file, int64_t *size, int64_t *position);

/* What the system knows of a regular file's last change. Take it before the first read, and ask after the last. */
typedef struct dg_stamp {
    int64_t size, links;
    uint64_t written, touched; /* times, of which a program can set back only the first */
} dg_stamp;

dg_stamp dg_stamp_file(int file);

/* A file that was only removed, or replaced by a rename, still has the bytes that it had. */
static inline bool dg_file_changed(int file, dg_stamp since) {
    dg_stamp now = dg_stamp_file(file);
    return now.size != since.size || now.written != since.written ||
           (now.touched != since.touched && now.links == since.links);
}

/* A hint to bring these bytes in from the disk, front to back. `offset` is a multiple of DG_MAPPING_UNIT. */
void dg_will_read(int file, int64_t offset, int64_t bytes);

int dg_read_some(int file, void *buffer, size_t capacity, size_t *count); /* waits; 0 bytes only at the end */
int dg_read_at(int file, void *buffer, size_t wanted, int64_t offset, size_t *count); /* short only at the end */
int dg_write_at(int file, const void *bytes, size_t count, int64_t offset);

/* Mappings start at a multiple of this, which lets the system use its largest pages. */
enum { DG_MAPPING_UNIT = 2 << 20 };
const char *dg_map_file(int file, int64_t offset, int64_t bytes); /* NULL if it cannot */
void dg_unmap(const char *mapping, int64_t bytes);

/* Whether the system caches that byte in a large page, which costs next to nothing to map. False if it is not known. */
bool dg_is_in_large_page(int file, int64_t offset);

/* ---- Shared libraries ---- */

/* A function of a library that then stays loaded, or NULL. ("cairo", 2) is libcairo.so.2, or this system's like. */
typedef void (*dg_function)(void);
dg_function dg_load_function(const char *library, int version, const char *name);

#endif
