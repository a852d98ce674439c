/* See input.h. */
#include "read/input.h"

#include "base/source.h"

#include <errno.h>

enum {
    STREAM_BUFFER = 4 * DG_LOOKAHEAD,    /* a pipe gives little at a time, so it keeps to what stays in the cache */
    FILE_BUFFER = 2 * DG_DOCUMENT_BYTES, /* enough to share out among threads */
};

void dg_input_from_stream(dg_input *input, dungeon_read_fn read, void *context, const dungeon_options *options) {
    *input = (dg_input){.at = "", .size = -1, .options = options, .file = -1, .read = read, .context = context};
    input->end = input->at;
    input->progress = (dg_progress){.options = options, .stage = DUNGEON_READING};
}

dungeon_status dg_input_from_file(dg_input *input, const char *path, const dungeon_options *options,
                                  dungeon_error *error) {
    dg_input_from_stream(input, NULL, NULL, options);
    int code = dg_open_file(path, &input->file);
    if (code != 0)
        return dg_io_error(error, code, "cannot open", options->name);
    input->stamp = dg_stamp_file(input->file);
    int64_t size, position;
    /* Files that the system makes up as they are read claim to be empty. */
    if (dg_file_size(input->file, &size, &position) && size > position) {
        input->size = input->progress.total = size;
        input->end_offset = position;
    }
    return DUNGEON_OK;
}

static bool in_memory(const dg_input *input) {
    return input->file < 0 && !input->read;
}

void dg_input_from_bytes(dg_input *input, const void *bytes, size_t count, const dungeon_options *options) {
    dg_input_from_stream(input, NULL, NULL, options);
    input->size = input->progress.total = (int64_t)count;
    if (count > 0)
        input->at = input->end = bytes;
}

void dg_close_input(dg_input *input) {
    dg_unmap(input->mapping, input->mapped_bytes);
    dg_release(input->options, input->buffer);
    if (input->file >= 0)
        dg_close_file(input->file);
}

int64_t dg_input_offset(const dg_input *input) {
    return input->end_offset - (input->end - input->at);
}

static bool map_more(dg_input *input) {
    if (!input->options->map_files || input->size <= FILE_BUFFER || input->buffer)
        return false;
    int64_t offset = dg_input_offset(input);
    int64_t from = offset - offset % DG_MAPPING_UNIT;
    dg_unmap(input->mapping, input->mapped_bytes);
    input->mapped_bytes = dg_min(DG_WINDOW_BYTES, input->size - from);
    input->mapping = dg_map_file(input->file, from, input->mapped_bytes);
    input->at = input->mapping ? input->mapping + (offset - from) : "";
    input->end = input->mapping ? input->mapping + input->mapped_bytes : input->at;
    input->end_offset = offset + (input->end - input->at);
    return input->mapping != NULL;
}

static dungeon_status read_into(dg_input *input, char *to, size_t room, size_t *count) {
    int code = 0;
    if (input->read) {
        errno = 0;
        ptrdiff_t got = input->read(input->context, to, room);
        if (got < 0 || (size_t)got > room)
            code = errno ? errno : EIO;
        *count = (size_t)got;
    } else if (input->size < 0) {
        code = dg_read_some(input->file, to, room, count);
    } else {
        size_t wanted = (size_t)dg_min((int64_t)room, input->size - input->end_offset);
        code = dg_read_at(input->file, to, wanted, input->end_offset, count);
        if (code == 0 && *count < wanted)
            return dg_file_shrank(&input->error, input->options->name);
    }
    return code == 0 ? DUNGEON_OK : dg_io_error(&input->error, code, "cannot read", input->options->name);
}

static dungeon_status read_more(dg_input *input) {
    const size_t capacity = input->size < 0 || input->size > STREAM_BUFFER ? FILE_BUFFER : STREAM_BUFFER;
    size_t held = (size_t)(input->end - input->at);
    if (!input->buffer && !(input->buffer = dg_allocate(input->options, (int64_t)capacity, 1)))
        return dg_no_memory(&input->error);
    size_t start = held > 0 ? (size_t)(input->at - input->buffer) : 0;
    if (start + held + DG_LOOKAHEAD > (input->size < 0 && start > held ? STREAM_BUFFER : capacity)) {
        memmove(input->buffer, input->at, held);
        start = 0;
    }
    input->at = input->buffer + start;
    input->end = input->at + held;
    size_t count = 0;
    DG_TRY(read_into(input, input->buffer + start + held, capacity - start - held, &count));
    input->end += count;
    input->end_offset += (int64_t)count;
    input->ended = count == 0;
    return DUNGEON_OK;
}

static dungeon_status get_more(dg_input *input) {
    int64_t before = input->end_offset;
    if (in_memory(input)) {
        /* A window at a time all the same, so that progress is reported. */
        int64_t count = dg_min(DG_WINDOW_BYTES, input->size - before);
        input->end += count;
        input->end_offset += count;
    } else if (before != input->size && !map_more(input)) {
        DG_TRY(read_more(input));
    }
    input->ended |= input->end_offset == input->size;
    return dg_advance(&input->progress, input->end_offset - before, &input->error);
}

size_t dg_need_bytes(dg_input *input, size_t count) {
    while ((size_t)(input->end - input->at) < count && !input->ended) {
        input->status = get_more(input);
        if (input->status != DUNGEON_OK) {
            input->ended = true;
            input->at = input->end;
        }
    }
    return (size_t)(input->end - input->at);
}

bool dg_starts_with(dg_input *input, const char *bytes, size_t count) {
    return dg_need_bytes(input, count) >= count && memcmp(input->at, bytes, count) == 0;
}

void dg_skip_bytes(dg_input *input, int64_t count) {
    int64_t beyond = count - (input->end - input->at);
    if (beyond <= 0) {
        input->at += count;
        return;
    }
    if (in_memory(input))
        input->end += beyond;
    input->at = input->end;
    input->end_offset += beyond;
    input->progress.done += beyond;
    input->progress.told += beyond;
    dg_drop_mapping(input);
}

void dg_drop_mapping(dg_input *input) {
    dg_unmap(input->mapping, input->mapped_bytes);
    if (input->mapping)
        input->at = input->end = "";
    input->mapping = NULL;
}
