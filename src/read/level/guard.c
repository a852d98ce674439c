/* The guard's source only passes each call on. */
#include "read/level/guard.h"

static dungeon_status fetch(const dg_source *source, dg_window *window, dg_rect area, dg_view *cells,
                            dungeon_error *error) {
    return dg_fetch(&((const dg_guard *)source)->cells, window, area, cells, error);
}

static void release_nothing(dg_window *window) {
    (void)window;
}

static dungeon_status verify(const dg_source *source, dungeon_error *error) {
    return dg_verified(&((const dg_guard *)source)->cells, DUNGEON_OK, error);
}

void dg_guard_map(const dg_level_reader *level, dg_guard *guard, dungeon_map *map) {
    const dungeon_level *marks = &level->tiles.level;
    bool has_rules = level->lines > 0 || level->files[1].lines > 0 || marks->start_count > 1;
    for (int64_t i = 0; i < marks->tile_count; i++) {
        const dungeon_tile *tile = &marks->tiles[i];
        has_rules |= tile->flags & (DUNGEON_TILE_ONCE | DUNGEON_TILE_REPEAT | DUNGEON_TILE_REQUIRED) || tile->door ||
                     tile->lock || tile->link || tile->to;
    }
    if (!has_rules)
        return;
    *guard = (dg_guard){map->source ? *map->source : (dg_source){.release = release_nothing}, *map};
    guard->source.fetch = fetch;
    guard->source.verify = verify;
    guard->source.has_rules = true;
    map->source = &guard->source;
}
