/* Checks a map, and fetches its cells from wherever they are. */
#include "base/source.h"

static bool stride_fits(int64_t stride, int64_t count) {
    int64_t most = PTRDIFF_MAX / 2 / count;
    return stride >= -most && stride <= most;
}

dungeon_status dg_check_map(const dungeon_map *map, dungeon_error *error) {
    if (!map)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the map is NULL");
    if (map->rows < 1 || map->cols < 1 || map->rows > DG_MAX_SIDE || map->cols > DG_MAX_SIDE)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the map is %" PRId64 " x %" PRId64 "; it needs from 1 to 2^31 - 1 rows and columns", map->rows,
                       map->cols);
    if (map->type != DUNGEON_INT8 && map->type != DUNGEON_INT16 && map->type != DUNGEON_INT32 &&
        map->type != DUNGEON_INT64)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the map's type is not one of DUNGEON_INT8 to DUNGEON_INT64");
    if (map->source)
        return DUNGEON_OK;
    if (!map->cells)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the map's cells are NULL");
    if (!stride_fits(map->row_stride, map->rows) || !stride_fits(map->col_stride, map->cols))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the map's strides reach past any memory");
    return DUNGEON_OK;
}

dungeon_status dg_fetch(const dungeon_map *map, dg_window *window, dg_rect area, dg_view *cells, dungeon_error *error) {
    if (map->source)
        return map->source->fetch(map->source, window, area, cells, error);
    *cells = dg_part((dg_view){map->cells, map->rows, map->cols, map->row_stride, map->col_stride, map->type}, area);
    return DUNGEON_OK;
}

void dg_close_window(const dungeon_map *map, dg_window *window) {
    if (map->source)
        map->source->release(window);
}

dungeon_status dg_verified(const dungeon_map *map, dungeon_status status, dungeon_error *error) {
    return status == DUNGEON_OK && map->source ? map->source->verify(map->source, error) : status;
}
