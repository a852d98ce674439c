/* Setting up a call, and handing over its results. */
#include "bridge.h"

enum { MOST_LINES = 4096 };

typedef struct legend {
    const char *lines[MOST_LINES + 1];
    int count;
} legend;

dungeon_options options;
dungeon_error error;
static legend tiles, tile_ids;

bool succeeds(dungeon_status status) {
    if (status != DUNGEON_OK)
        give_string("error", error.message);
    return status == DUNGEON_OK;
}

void *allocate(int64_t count, size_t size) {
    void *block = calloc((size_t)count, size);
    if (!block)
        give_string("error", "out of memory");
    return block;
}

void give_cell(const char *name, dungeon_cell cell) {
    give_numbers(name, (int64_t[]){cell.row, cell.col}, 2);
}

static void give_note(void *context, const char *message) {
    give_string("notes[]", message);
}

void EXPORT(begin)(void) {
    options = dungeon_defaults();
    options.name = "map";
    options.note = give_note;
    options.spell = spell;
    tiles.count = tile_ids.count = 0;
}

static const char *const *add_line(legend *to, const char *line) {
    if (to->count == MOST_LINES) {
        give_string("error", "the page takes a legend of at most 4096 lines");
        return NULL;
    }
    to->lines[to->count++] = line;
    to->lines[to->count] = NULL;
    return to->lines;
}

/* Borrows the value for as long as the options are used. */
void EXPORT(set_option)(const char *name, const char *value) {
    if (strcmp(name, "tile") == 0)
        options.tiles = add_line(&tiles, value);
    else if (strcmp(name, "tile-id") == 0)
        options.tile_ids = add_line(&tile_ids, value);
    else
        succeeds(dungeon_set_option(&options, name, value, &error));
}
