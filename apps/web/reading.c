/* Maps for the page: read from bytes, or generated. */
#include "bridge.h"
#include "generate/generate.h"
#include "read/level/rule_file.h"

static void refuse_size(void) {
    give_string("error", "this map is too large for the page, which takes a million cells and 50000 a side; "
                         "the dungeon command takes any size");
}

/* The symbols of a level's tiles, and which of them each cell has. `cells` is room for the latter. */
static void give_tiles(const dungeon_reader *reader, int64_t *cells) {
    dungeon_options marked = options;
    dungeon_marked_ends(reader, &marked);
    const dungeon_level *level = marked.level;
    if (!level)
        return;
    for (int64_t i = 0; i < level->rows * level->cols; i++)
        cells[i] = level->cells[i];
    give_numbers("tiles[]", cells, (size_t)(level->rows * level->cols));
    give_number("symbol_counts[]", level->tile_count);
    for (int64_t i = 0; i < level->tile_count; i++)
        give_string("symbols[]", level->tiles[i].symbol);
}

static bool give_next_map(dungeon_reader *reader) {
    const dungeon_map *found;
    dungeon_status status = dungeon_next_map(reader, &found, &error);
    /* The only file that a reader of bytes asks for is one to hold a very large map. */
    if (status != DUNGEON_IO_ERROR && !succeeds(status))
        return false;
    if (status == DUNGEON_IO_ERROR || found->rows * found->cols > MOST_CELLS || found->rows > LONGEST_SIDE ||
        found->cols > LONGEST_SIDE) {
        refuse_size();
        return false;
    }
    int64_t *cells = allocate(found->rows * found->cols, sizeof *cells);
    bool copied = cells && succeeds(dungeon_copy_cells(found, &options, (dungeon_cell){0, 0}, found->rows, found->cols,
                                                       cells, &error));
    if (copied) {
        give_number("widths[]", found->cols);
        give_numbers("cells[]", cells, (size_t)(found->rows * found->cols));
        give_tiles(reader, cells);
    }
    free(cells);
    return copied;
}

void EXPORT(read_maps)(const char *bytes, size_t count) {
    dungeon_reader *reader;
    if (!succeeds(dungeon_open_bytes(bytes, count, &options, &reader, &error)))
        return;
    for (bool going = true; going;)
        going = give_next_map(reader) && dungeon_has_more(reader);
    dungeon_close(reader);
}

static void give_rule(void *context, const char *name, const char *value) {
    give_string("names[]", name);
    give_string("values[]", value);
}

/* The rules of a level file, and where its map starts; that is 0 for any other text. */
void EXPORT(split_level)(const char *text, size_t count) {
    size_t offset;
    if (succeeds(dg_split_level(text, count, &options, give_rule, NULL, &offset, &error)))
        give_number("offset", (int64_t)offset);
}

void EXPORT(make_exercise)(int side, int64_t seed) {
    gen_recipe recipe = {.kind = GEN_EXERCISE, .rows = side, .cols = side, .min = -9, .max = 9, .seed = (uint64_t)seed};
    gen_stream stream;
    int64_t count = recipe.rows * recipe.cols, *cells = allocate(count, sizeof *cells);
    if (!cells)
        return;
    gen_start(&stream, &recipe);
    gen_next(&stream, cells, count);
    give_numbers("cells", cells, (size_t)count);
    free(cells);
}
