/* What every part uses: failure, memory, options and progress. */
#ifndef DG_BASE_H
#define DG_BASE_H

#include "base/compiler.h"
#include "base/text.h"
#include "dungeon.h"

#include <inttypes.h>
#include <stdbool.h>

#define DG_MAX_SIDE INT32_MAX

/* Returns from the calling function if `call` fails. */
#define DG_TRY(call)                                                                                                   \
    do {                                                                                                               \
        dungeon_status tried = (call);                                                                                 \
        if (tried != DUNGEON_OK)                                                                                       \
            return tried;                                                                                              \
    } while (0)

DG_INLINE int64_t dg_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

DG_INLINE int64_t dg_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

DG_INLINE int64_t dg_abs(int64_t a) {
    return a < 0 ? -a : a;
}

DG_INLINE int64_t dg_divide_up(int64_t a, int64_t b) {
    return (a + b - 1) / b;
}

/* Control characters and broken UTF-8 in the message come out as \xNN. `error` may be NULL. */
void dg_describe(dungeon_error *error, dungeon_status status, const char *format, ...) DG_PRINTF(3);

/* A macro, so that the compiler and the analyser see which status comes back. */
#define dg_fail(error, status, ...) (dg_describe(error, status, __VA_ARGS__), (status))
#define dg_no_memory(error) dg_fail(error, DUNGEON_NO_MEMORY, "out of memory")

/* "<what> <name>: <the text for errno `code`>". */
void dg_describe_errno(dungeon_error *error, int code, const char *what, const char *name);
#define dg_io_error(error, code, what, name) (dg_describe_errno(error, code, what, name), DUNGEON_IO_ERROR)

/* An option for a message's advice, as the front end's user would write it. `value` and `options` may be NULL. */
typedef struct dg_spelling {
    char text[160];
} dg_spelling;
dg_spelling dg_spell(const dungeon_options *options, const char *name, const char *value);

/* NULL if there is no room, or count x size is more than can be addressed. */
void *dg_allocate(const dungeon_options *options, int64_t count, size_t size);
void dg_release(const dungeon_options *options, void *block);

/* A zeroed block that remembers its allocator, for dungeon_free. */
void *dg_allocate_for_caller(const dungeon_options *options, int64_t bytes);

/* Checks the caller's options and copies them into this version's struct. */
dungeon_status dg_take_options(const dungeon_options *given, dungeon_options *options, dungeon_error *error);

/* The bit of the options' `given` that dungeon_marked_ends sets. */
#define DG_HAS_INPUT_RULES (UINT64_C(1) << 63)

/* Whether the option of that name, as dungeon_set_option takes it, was given or is not at its default. */
bool dg_option_is_set(const dungeon_options *options, const char *name);

/* What a reader multiplies a grid's numbers by, rounding down; 0 if it refuses fractions. */
DG_INLINE int64_t dg_cell_scale(const dungeon_options *options) {
    return options->terrain ? options->height_scale : options->scale;
}

typedef struct dg_progress {
    const dungeon_options *options;
    dungeon_stage stage;
    int64_t done, total;
    int64_t told;     /* `done` at the last callback */
    int64_t interval; /* the work between callbacks; 0 for a few million */
} dg_progress;

/* Counts work, and calls back once enough has come together. Only for the calling thread. */
dungeon_status dg_advance(dg_progress *progress, int64_t work, dungeon_error *error);

#endif
