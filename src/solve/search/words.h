/* A level's tiles with their names as numbers, for the searches and for checking a route. */
#ifndef DG_WORDS_H
#define DG_WORDS_H

#include "solve/search/work.h"

/* Names count from 1, and 0 is none. */
typedef struct dg_words {
    uint32_t key, door, lock, link, to, at;
    bool gains_once, loses_once, is_required;
} dg_words;

typedef struct dg_legend {
    const dungeon_level *level; /* NULL for a map of numbers, whose one entry then serves every cell */
    dg_words *words;            /* for each tile */
    uint32_t name_count;        /* with 0 */
} dg_legend;

dungeon_status dg_read_legend(dg_work *work, dg_legend *legend);

DG_INLINE const dg_words *dg_words_at(const dg_legend *legend, dungeon_cell cell) {
    const dungeon_level *level = legend->level;
    return &legend->words[level ? level->cells[cell.row * level->cols + cell.col] : 0];
}

DG_INLINE bool dg_applies_once(const dg_words *words, int64_t value) {
    return value > 0 ? words->gains_once : value < 0 && words->loses_once;
}

/* `keys` has how many he holds of each name. */
DG_INLINE bool dg_may_enter(const dg_words *words, const int32_t *keys, bool is_first_entry) {
    return (!words->door || keys[words->door] > 0) && (!words->lock || !is_first_entry || keys[words->lock] > 0);
}

/* What the first entry does to his keys; with a `sign` of -1, undoes it. The count for name 0 means nothing. */
DG_INLINE void dg_trade_keys(const dg_words *words, int32_t *keys, int sign) {
    keys[words->key] += sign;
    keys[words->lock] -= sign;
}

DG_INLINE bool dg_links_to(const dg_words *from, const dg_words *to) {
    return (from->link && from->link == to->link) || (from->to && from->to == to->at);
}

#endif
