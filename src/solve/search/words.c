/* Numbers the names of a level's tiles. */
#include "solve/search/words.h"

#include <stdlib.h>

typedef struct name {
    const char *text;
    uint32_t *number;
} name;

static int compare_names(const void *a, const void *b) {
    return strcmp(((const name *)a)->text, ((const name *)b)->text);
}

dungeon_status dg_read_legend(dg_work *work, dg_legend *legend) {
    static const dungeon_tile plain = {0};
    const dungeon_options *options = work->options;
    const dungeon_level *level = options->level;
    const int64_t count = level ? level->tile_count : 1;
    dg_list names = {0};
    *legend = (dg_legend){.level = level, .name_count = 1};
    for (int64_t i = 0; level && i < level->rows * level->cols; i++)
        if (level->cells[i] >= count)
            return dg_fail(work->error, DUNGEON_BAD_ARGUMENT, "a cell of the level is past the end of its tiles");
    DG_RESERVE(work, legend->words, count);
    for (int64_t i = 0; i < count; i++) {
        const dungeon_tile *tile = level ? &level->tiles[i] : &plain;
        const bool once = tile->flags & DUNGEON_TILE_ONCE, repeats = tile->flags & DUNGEON_TILE_REPEAT;
        dg_words *words = &legend->words[i];
        words->gains_once = once || (!repeats && options->gains == DUNGEON_ONCE);
        words->loses_once = once || (!repeats && options->losses_once);
        words->is_required = tile->flags & DUNGEON_TILE_REQUIRED;
        const name own[] = {{tile->key, &words->key},   {tile->door, &words->door}, {tile->lock, &words->lock},
                            {tile->link, &words->link}, {tile->to, &words->to},     {tile->at, &words->at}};
        for (size_t j = 0; j < sizeof own / sizeof *own; j++)
            if (own[j].text)
                DG_APPEND(work, names, name, own[j].text, own[j].number);
    }
    const name *sorted = names.items;
    if (names.count)
        qsort(names.items, (size_t)names.count, sizeof(name), compare_names);
    for (int64_t i = 0; i < names.count; i++) {
        legend->name_count += i == 0 || compare_names(&sorted[i - 1], &sorted[i]) != 0;
        *sorted[i].number = legend->name_count - 1;
    }
    return DUNGEON_OK;
}
