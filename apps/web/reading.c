/* Maps for the page: read from bytes, or generated. */
#include "bridge.h"
#include "generate/generate.h"

static void refuse_size(void) {
    give_string("error", "this map is too large for the page, which takes a million cells and 50000 a side; "
                         "the dungeon command takes any size");
}

/* The start, which has a row of -1 unless a tile marks it, and then the goals that tiles mark. */
static void give_marks(const dungeon_reader *reader) {
    dungeon_options marked = dungeon_defaults();
    dungeon_marked_ends(reader, &marked);
    give_cell("starts[]", marked.from.place ? marked.from.cell : (dungeon_cell){-1, -1});
    if (marked.to.place)
        give_cell("goals[]", marked.to.cell);
    else
        give_numbers("goals[]", (const int64_t *)marked.goals, 2 * (size_t)marked.goal_count);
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
        give_marks(reader);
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

void EXPORT(check_ends)(int rows, int cols) {
    dungeon_map shape = {.cells = &(int8_t){0}, .type = DUNGEON_INT8, .rows = rows, .cols = cols};
    dungeon_cell start, goal;
    succeeds(dungeon_ends(&shape, &options, &start, &goal, &error));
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
