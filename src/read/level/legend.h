/* What each character or tile number of a level means. Both are called symbols here: a character is its code point. */
#ifndef DG_LEGEND_H
#define DG_LEGEND_H

#include "read/level/rule_file.h"

typedef struct dg_meaning {
    dg_rule rule; /* "tile", "tile-id" or "other-tiles" */
    int rank;     /* where two name the same symbol, the lower rank wins */
    dungeon_tile tile;
    char *words; /* holds the tile's names */
} dg_meaning;

/* Starts zeroed. */
typedef struct dg_legend {
    bool of_ids;
    dg_meaning *meanings;
    int64_t count;
    const dungeon_tile *others; /* what the symbols that are not named mean, or NULL */
    struct dg_symbol_range *ranges;
    int64_t range_count, range_capacity;
} dg_legend;

dungeon_status dg_open_legend(dg_legend *legend, int64_t most_rules, const dungeon_options *options,
                              dungeon_error *error);

/* Add the rules in the order of their ranks, and then check the whole. */
dungeon_status dg_add_meaning(dg_legend *legend, dg_rule rule, int rank, const dungeon_options *options,
                              dungeon_error *error);
dungeon_status dg_check_legend(dg_legend *legend, dungeon_error *error);
void dg_close_legend(dg_legend *legend, const dungeon_options *options);

/* NULL if the symbol has no meaning. Only the second counts "other-tiles". */
const dungeon_tile *dg_find_named(const dg_legend *legend, int64_t symbol);
const dungeon_tile *dg_find_meaning(const dg_legend *legend, int64_t symbol);

/* A byte that is no UTF-8 stands for itself, as in the old code pages of roguelikes. Its symbol is DG_RAW_BYTE more. */
enum { DG_RAW_BYTE = 0x110000 };

DG_INLINE size_t dg_decode_symbol(const char *at, size_t available, uint32_t *symbol) {
    const int length = dg_decode_utf8(at, available, symbol);
    *symbol += length ? 0 : DG_RAW_BYTE;
    return length ? (size_t)length : 1;
}

/* Such a character only says how to draw the one before it, as after many emoji. */
DG_INLINE bool dg_is_variation_selector(uint32_t code) {
    return code >= 0xFE00 && code <= 0xFE0F;
}

#endif
