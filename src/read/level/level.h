/* What the reader calls to read levels: files that carry their rules, and maps of characters or tile numbers. */
#ifndef DG_LEVEL_READER_H
#define DG_LEVEL_READER_H

#include "read/input.h"
#include "read/level/tile_map.h"

/* Starts zeroed. */
typedef struct dg_level_reader {
    int64_t lines;              /* that come before the map's first line in its file */
    bool by_characters, by_ids; /* what the map's cells are, if they are no plain numbers */

    dg_rule_file files[2]; /* the level's own rules, and those of the option `rules` */
    dungeon_cell *chargers;
    int64_t charger_count;
    dg_legend legend;
    dg_tile_map tiles;
} dg_level_reader;

/* Takes a level file's rules off the input, if it is one. They go into the reader's `options` wherever those are not
 * set, and so do the rules of the option `rules`. The options and `error` must last as long as `self`. */
dungeon_status dg_start_level(dg_level_reader *self, dungeon_options *options, dg_input *input, dungeon_error *error);
void dg_close_level_reader(dg_level_reader *self);

/* Makes a map of all the rest of the input, a cell for each character. */
dungeon_status dg_read_characters(dg_level_reader *self, dg_input *input, dg_store *store, dungeon_map *map);

/* Replaces a map of tile numbers with the map that they stand for. */
dungeon_status dg_translate_ids(dg_level_reader *self, dg_store *store, dungeon_map *map);

/* Does the work of dungeon_marked_ends. `has_rules` says that the map is guarded, and so must find a sign of this. */
void dg_apply_level(const dg_level_reader *self, bool has_rules, dungeon_options *options);

#endif
