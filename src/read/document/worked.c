/* A write-up often shows, below its map, the table of the health that each cell needs. That table is known even without
 * a name, because its numbers follow from the map's. */
#include "base/view.h"
#include "read/document/spans.h"

void dg_keep_example(const dg_store *store, const dg_grid *grid, dg_example *example) {
    const int64_t count = grid->rows * grid->width;
    example->rows = 0;
    if (count > DG_EXAMPLE_CELLS || count != store->held || store->has_wall || store->type == DUNGEON_INT64)
        return;
    example->rows = grid->rows;
    example->cols = grid->width;
    for (int64_t i = 0; i < count; i++)
        example->cells[i] = dg_load(store->buffer + i * store->type, store->type);
}

/* Some tables count health from 0, and others from 1. In the latter, 0 is a cell that is not filled in yet. */
static bool lists_needs(const dg_example *table, const dg_example *map, int64_t least) {
    const int64_t cols = map->cols, count = map->rows * cols, *need = table->cells;
    if (table->rows != map->rows || table->cols != cols || map->rows < 2 || cols < 2)
        return false;
    bool shows_loss = false;
    for (int64_t i = 0; i < count; i++) {
        const int64_t right = (i + 1) % cols ? need[i + 1] : INT32_MAX,
                      below = i + cols < count ? need[i + cols] : INT32_MAX;
        const int64_t after = i + 1 < count ? dg_min(right, below) : least;
        if (need[i] != dg_max(least, after - map->cells[i]) && !(least == 1 && need[i] == 0))
            return false;
        shows_loss |= need[i] > least;
    }
    return shows_loss;
}

bool dg_follows_from(const dg_example *table, const dg_example *map) {
    return lists_needs(table, map, 0) || lists_needs(table, map, 1);
}
