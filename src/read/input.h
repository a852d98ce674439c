/* Bytes from a file, a stream or memory, through one buffer that only moves forward. */
#ifndef DG_INPUT_H
#define DG_INPUT_H

#include "base/base.h"
#include "os/os.h"

/* The fuzzer's short inputs must reach the end of a buffer, a second chunk and the temporary file. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define DG_SIZE(usual, when_fuzzing) (when_fuzzing)
#else
#define DG_SIZE(usual, when_fuzzing) (usual)
#endif

enum {
    DG_LOOKAHEAD = DG_SIZE(1 << 16, 1 << 11),      /* what a reader may ask dg_need_bytes for at every line */
    DG_DOCUMENT_BYTES = DG_SIZE(1 << 20, 1 << 12), /* the most that it can ask for, give or take a few bytes */
};

typedef struct dg_input {
    const char *at, *end; /* the unread bytes in hand */
    bool ended;           /* nothing follows `end` */
    bool big_endian;      /* if they are UTF-16 */
    int64_t end_offset;   /* of `end`, in the file or since the start */
    int64_t size;         /* of a regular file or of bytes in memory; otherwise -1 */

    const dungeon_options *options;
    int file;       /* or -1 */
    dg_stamp stamp; /* of the file, before the first read */
    dungeon_read_fn read;
    void *context;
    char *buffer;
    const char *mapping;
    int64_t mapped_bytes;
    dg_progress progress;

    /* A failure ends the input, and is kept here for the reader to report instead of what it made of that. */
    dungeon_status status;
    dungeon_error error;
} dg_input;

/* `options->name` must be set. */
dungeon_status dg_input_from_file(dg_input *input, const char *path, const dungeon_options *options,
                                  dungeon_error *error);
void dg_input_from_stream(dg_input *input, dungeon_read_fn read, void *context, const dungeon_options *options);
void dg_input_from_bytes(dg_input *input, const void *bytes, size_t count, const dungeon_options *options);
void dg_close_input(dg_input *input);

/* Has `count` bytes in hand, or all that are left, and returns how many there are. May move them. */
size_t dg_need_bytes(dg_input *input, size_t count);

bool dg_starts_with(dg_input *input, const char *bytes, size_t count);

/* The offset of `at`. */
int64_t dg_input_offset(const dg_input *input);

/* Only where the size is known. */
void dg_skip_bytes(dg_input *input, int64_t count);

/* Once all that is in hand has been read: the solver is about to need the memory. */
void dg_drop_mapping(dg_input *input);

/* Makes `decoded` give the UTF-8 for what `raw` holds after its UTF-16 mark. */
void dg_input_from_utf16(dg_input *decoded, dg_input *raw);

#define dg_file_was_changed(error, name)                                                                               \
    dg_fail(error, DUNGEON_IO_ERROR, "%s: the file changed while it was read; try again when nothing writes to it",    \
            name)
#define dg_file_shrank(error, name)                                                                                    \
    dg_fail(error, DUNGEON_IO_ERROR, "%s: the file shrank while it was read; try again when nothing writes to it", name)

#endif
