/* Setting up a call, and handing over its results. */
#include "bridge.h"

enum { MOST_TILES = 255 };

dungeon_options options;
dungeon_error error;
static const char *tiles[MOST_TILES + 1];
static int tile_count;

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
    tile_count = 0;
}

/* Borrows the value until the call is over. */
void EXPORT(set_option)(const char *name, const char *value) {
    if (strcmp(name, "tile") != 0) {
        succeeds(dungeon_set_option(&options, name, value, &error));
    } else if (tile_count == MOST_TILES) {
        give_string("error", "the page takes at most 255 lines of tiles");
    } else {
        tiles[tile_count++] = value;
        tiles[tile_count] = NULL;
        options.tiles = tiles;
    }
}
