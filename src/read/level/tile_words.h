/* The one parser of tile words, such as "-10,once,required" and "key:red". */
#ifndef DG_TILE_WORDS_H
#define DG_TILE_WORDS_H

#include "base/base.h"

/* Cuts `words` up in place, and the tile's names point into it. Numbers follow the options' scale. Returns false if
 * they are faulty, with the cause in `fault`. */
bool dg_parse_tile_words(char *words, const dungeon_options *options, dungeon_tile *tile, dungeon_error *fault);

/* Whether the text starts with a tile word that is shorter than `length`. */
bool dg_starts_with_tile_word(const char *text, size_t length);

/* Equal but for their symbols. */
bool dg_same_tile(const dungeon_tile *a, const dungeon_tile *b);

#endif
