/* The public calls that read maps and networks. */
#include "os/os.h"
#include "read/array/npy.h"
#include "read/level/guard.h"
#include "read/network/edges.h"
#include "read/text.h"

#include <stdio.h>

struct dungeon_reader {
    dungeon_options options;
    char name[256];
    dg_wall wall;
    dg_input raw;
    dg_input decoded; /* if the raw bytes are UTF-16 */
    bool started, is_npy, has_more;
    int64_t checked_to; /* the file was unchanged when so much of it had been read */
    dg_store store;
    dg_text text;
    dg_maps maps;
    dg_level_reader level;
    dg_guard guard;
    dungeon_map map;
    dg_network network;
    dungeon_error error; /* its status stays once it is set */
};

/* The end of a long path says the most, and leaves room for the rest of a message. */
static void set_name(dungeon_reader *reader, const char *name) {
    size_t length = strlen(name);
    bool too_long = length >= sizeof reader->name;
    snprintf(reader->name, sizeof reader->name, "%s%s", too_long ? "..." : "",
             too_long ? name + length - (sizeof reader->name - 4) : name);
    reader->options.name = reader->name;
}

static dungeon_status abandon(dungeon_reader **reader, dungeon_status status) {
    dungeon_close(*reader);
    *reader = NULL;
    return status;
}

static dungeon_status make_reader(const dungeon_options *given, const char *name, dungeon_reader **made,
                                  dungeon_error *error) {
    if (!made)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the place for the reader is NULL");
    *made = NULL;
    dungeon_options options;
    dg_isa isa;
    dg_wall wall;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_choose_isa(options.isa, &isa, error));
    DG_TRY(dg_parse_wall(options.wall, &wall, error));
    dungeon_reader *reader = dg_allocate(&options, 1, sizeof *reader);
    if (!reader)
        return dg_no_memory(error);
    *reader = (dungeon_reader){.options = options, .wall = wall, .has_more = true};
    set_name(reader, options.name ? options.name : name);
    dg_input_from_bytes(&reader->raw, NULL, 0, &reader->options);
    reader->decoded = reader->raw;
    dg_open_store(&reader->store, &reader->options, isa, &reader->error);
    reader->text = (dg_text){.options = &reader->options, .error = &reader->error, .store = &reader->store};
    *made = reader;
    return DUNGEON_OK;
}

dungeon_status dungeon_open_file(const char *path, const dungeon_options *options, dungeon_reader **reader,
                                 dungeon_error *error) {
    DG_TRY(make_reader(options, path ? path : "<stdin>", reader, error));
    dungeon_status status = dg_input_from_file(&(*reader)->raw, path, &(*reader)->options, error);
    return status == DUNGEON_OK ? status : abandon(reader, status);
}

dungeon_status dungeon_open_stream(dungeon_read_fn read, void *context, const dungeon_options *options,
                                   dungeon_reader **reader, dungeon_error *error) {
    DG_TRY(make_reader(options, "<stream>", reader, error));
    if (!read)
        return abandon(reader, dg_fail(error, DUNGEON_BAD_ARGUMENT, "the function to read with is NULL"));
    dg_input_from_stream(&(*reader)->raw, read, context, &(*reader)->options);
    return DUNGEON_OK;
}

dungeon_status dungeon_open_bytes(const void *bytes, size_t count, const dungeon_options *options,
                                  dungeon_reader **reader, dungeon_error *error) {
    DG_TRY(make_reader(options, "<input>", reader, error));
    if (!bytes && count > 0)
        return abandon(reader, dg_fail(error, DUNGEON_BAD_ARGUMENT, "the bytes are NULL"));
    dg_input_from_bytes(&(*reader)->raw, bytes, count, &(*reader)->options);
    return DUNGEON_OK;
}

void dungeon_close(dungeon_reader *reader) {
    if (!reader)
        return;
    dg_close_input(&reader->decoded);
    dg_close_input(&reader->raw);
    dg_close_store(&reader->store);
    dg_close_level_reader(&reader->level);
    dungeon_options options = reader->options;
    dg_close_network(&reader->network, &options);
    dg_close_document(&reader->maps.document, &options);
    dg_release(&options, reader->text.chunk_cells);
    dg_release(&options, reader);
}

static dungeon_status refuse_packed_file(dungeon_reader *reader) {
    static const struct {
        const char *magic, *advice;
    } kinds[] = {
        {"PK\x03\x04", "a workbook or zip archive; export the sheet as CSV, or unzip the map (.npz holds .npy files)"},
        {"\xD0\xCF\x11\xE0", "an Excel workbook; export the sheet as CSV"},
        {"\x1F\x8B", "compressed with gzip; decompress it first"},
        {"\xFD\x37zXZ", "compressed with xz; decompress it first"},
        {"\x28\xB5\x2F\xFD", "compressed with zstd; decompress it first"},
        {"BZh", "compressed with bzip2; decompress it first"},
        {"\x04\x22\x4D\x18", "compressed with lz4; decompress it first"},
        {"7z\xBC\xAF", "a compressed 7z archive; extract the map first"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (dg_starts_with(&reader->raw, kinds[i].magic, strlen(kinds[i].magic)))
            return dg_fault(&reader->text, ((dg_place){1, 1}), "this file is %s", kinds[i].advice);
    return DUNGEON_OK;
}

/* Every other byte is NUL. Without this, the fault would be some harmless minus sign cut off from its digits. */
static bool is_unmarked_utf16(dg_input *input) {
    if (dg_need_bytes(input, 4) < 4)
        return false;
    const char *at = input->at;
    return !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3];
}

/* Finds the input that has the text as UTF-8, past any byte order mark. */
static dungeon_status decode(dungeon_reader *reader, dg_input **text) {
    dg_input *input = &reader->raw;
    reader->started = true;
    DG_TRY(refuse_packed_file(reader));
    const bool is_utf16 = dg_starts_with(input, "\xFE\xFF", 2) || dg_starts_with(input, "\xFF\xFE", 2);
    if (is_utf16)
        dg_input_from_utf16(&reader->decoded, input);
    else if (dg_starts_with(input, "\xEF\xBB\xBF", 3))
        input->at += 3;
    else if (is_unmarked_utf16(input))
        return dg_fault(&reader->text, ((dg_place){1, 1}),
                        "NUL bytes, as in UTF-16 without its byte order mark; save the map as UTF-8 text or as .npy");
    *text = is_utf16 ? &reader->decoded : input;
    return DUNGEON_OK;
}

static dungeon_status start(dungeon_reader *reader) {
    const bool has_magic = dg_starts_with(&reader->raw, DG_NPY_MAGIC, 6);
    dg_input *input;
    DG_TRY(decode(reader, &input));
    if (reader->options.format == DUNGEON_DETECT)
        dg_note_edges(&reader->text, input);
    DG_TRY(dg_start_level(&reader->level, &reader->options, input, &reader->error));
    DG_TRY(dg_parse_wall(reader->options.wall, &reader->wall, &reader->error));
    const dungeon_format format = reader->options.format;
    reader->is_npy = format == DUNGEON_NPY || has_magic;
    if (reader->is_npy && format != DUNGEON_NPY && format != DUNGEON_DETECT)
        return dg_npy_fault(&reader->error, input, "this is an .npy file, not text; leave out %s",
                            dg_spell(&reader->options, "format", NULL).text);
    if (reader->is_npy && reader->level.by_characters)
        return dg_npy_fault(&reader->error, input, "%s is for text; give an .npy file's numbers meanings with %s",
                            dg_spell(&reader->options, "tile", NULL).text,
                            dg_spell(&reader->options, "tile-id", NULL).text);
    reader->text.lines_above = reader->level.lines;
    reader->text.has_floors = reader->level.by_ids;
    reader->text.lexer = (dg_lexer){input->at,
                                    input->end,
                                    {reader->level.lines + 1, 1},
                                    input,
                                    .strict = reader->options.strict,
                                    .wall = &reader->wall,
                                    .decimal_mark = reader->options.decimal,
                                    .scale = dg_cell_scale(&reader->options)};
    return DUNGEON_OK;
}

static dungeon_status read_cells(dungeon_reader *reader) {
    if (!reader->started)
        DG_TRY(start(reader));
    dg_empty_store(&reader->store);
    reader->map = (dungeon_map){0};
    if (reader->is_npy) {
        DG_TRY(dg_read_npy(&reader->raw, &reader->wall, &reader->store, &reader->map));
        reader->has_more = reader->raw.at < reader->raw.end;
        return DUNGEON_OK;
    }
    dg_text *text = &reader->text;
    if (reader->level.by_characters) {
        reader->has_more = false;
        return dg_read_characters(&reader->level, text->lexer.input, &reader->store, &reader->map);
    }
    DG_TRY(dg_read_text(text, &reader->maps, &reader->map));
    reader->has_more = reader->maps.has_more;
    if (!reader->has_more)
        dg_drop_mapping(&reader->raw);
    return dg_finish_store(&reader->store, &reader->map, false);
}

static dungeon_status read_map(dungeon_reader *reader) {
    DG_TRY(read_cells(reader));
    if (reader->level.by_ids)
        DG_TRY(dg_translate_ids(&reader->level, &reader->store, &reader->map));
    dg_guard_map(&reader->level, &reader->guard, &reader->map);
    return DUNGEON_OK;
}

/* Whatever was made of input that failed or changed, that is the real cause. */
static dungeon_status blame_input(dungeon_reader *reader, dungeon_status status) {
    const dg_input *raw = &reader->raw;
    const dg_input *failed = raw->status != DUNGEON_OK ? raw : &reader->decoded;
    if (failed->status != DUNGEON_OK) {
        reader->error = failed->error;
        return failed->status;
    }
    int64_t size = 0;
    if (raw->file >= 0 && raw->size >= 0 && (status != DUNGEON_OK || raw->end_offset != reader->checked_to) &&
        dg_file_changed(raw->file, raw->stamp))
        return dg_file_size(raw->file, &size, NULL) && size < raw->size
                   ? dg_file_shrank(&reader->error, reader->name)
                   : dg_file_was_changed(&reader->error, reader->name);
    /* What is in the buffer cannot change any more, unlike a mapping. */
    reader->checked_to = raw->mapping ? -1 : raw->end_offset;
    return status;
}

dungeon_status dungeon_next_map(dungeon_reader *reader, const dungeon_map **map, dungeon_error *error) {
    if (map)
        *map = NULL;
    if (!reader || !map)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the reader or the place for the map is NULL");
    if (reader->options.format == DUNGEON_EDGES)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s is for a network, and this takes a map",
                       dg_spell(&reader->options, "format", "edges").text);
    if (reader->error.status == DUNGEON_OK && reader->has_more) {
        reader->error.status = blame_input(reader, read_map(reader));
        if (reader->error.status == DUNGEON_OK)
            *map = &reader->map;
    }
    if (reader->error.status != DUNGEON_OK && error)
        *error = reader->error;
    return reader->error.status;
}

static dungeon_status read_graph(dungeon_reader *reader) {
    dg_input *input;
    reader->has_more = false;
    DG_TRY(decode(reader, &input));
    return dg_read_edges(&reader->text, input, &reader->network);
}

dungeon_status dungeon_read_graph(dungeon_reader *reader, const dungeon_graph **graph, dungeon_error *error) {
    if (graph)
        *graph = NULL;
    if (!reader || !graph || reader->options.format != DUNGEON_EDGES)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "reading a network takes a reader of edges, and a place for it");
    if (!reader->started) {
        reader->error.status = blame_input(reader, read_graph(reader));
        dg_drop_mapping(&reader->raw);
    }
    if (reader->error.status == DUNGEON_OK)
        *graph = &reader->network.graph;
    else if (error)
        *error = reader->error;
    return reader->error.status;
}

void dungeon_marked_ends(const dungeon_reader *reader, dungeon_options *options) {
    if (!reader || !options || reader->error.status != DUNGEON_OK)
        return;
    dg_apply_level(&reader->level, reader->map.source == &reader->guard.source, options);
    if (options->cell_size == 0)
        options->cell_size = reader->maps.raster.cell_size;
}

int dungeon_has_more(dungeon_reader *reader) {
    return reader && (reader->has_more || reader->error.status != DUNGEON_OK);
}
