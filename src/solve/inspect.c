/* The public calls that only look: at a map, or at this build. */
#include "base/frame.h"
#include "base/isa.h"

dungeon_status dungeon_ends(const dungeon_map *map, const dungeon_options *given, dungeon_cell *start,
                            dungeon_cell *goal, dungeon_error *error) {
    if (!start || !goal)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the place for the start or the goal is NULL");
    dungeon_options options;
    dg_frame frame;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_make_frame(map, &options, &frame, error));
    *start = frame.start;
    *goal = frame.goal;
    return DUNGEON_OK;
}

static dungeon_status copy_cells(const dungeon_map *map, dg_window *window, dg_rect area, int64_t *values,
                                 dungeon_error *error) {
    dg_view cells;
    DG_TRY(dg_fetch(map, window, area, &cells, error));
    const dg_rules rules = {.has_wall = map->has_wall, .wall = map->wall};
    for (int64_t row = 0; row < area.rows; row++) {
        for (int64_t col = 0; col < area.cols; col++) {
            int64_t cell = dg_cell(&cells, row, col);
            bool is_wall = dg_is_wall(&rules, cell);
            if (cell == DUNGEON_WALL && !is_wall)
                return dg_fail(error, DUNGEON_BAD_INPUT,
                               "cell " DG_CELL " is -2^63, which is out of range; name it with %s", area.row + row,
                               area.col + col, dg_spell(window->options, "wall", NULL).text);
            *values++ = is_wall ? DUNGEON_WALL : cell;
        }
    }
    return DUNGEON_OK;
}

dungeon_status dungeon_copy_cells(const dungeon_map *map, const dungeon_options *given, dungeon_cell first,
                                  int64_t rows, int64_t cols, int64_t *values, dungeon_error *error) {
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dg_check_map(map, error));
    if (!values || first.row < 0 || first.col < 0 || rows < 1 || cols < 1 || rows > map->rows - first.row ||
        cols > map->cols - first.col)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the cells to copy must lie within the map, and have a place to go");
    dg_window window = {.options = &options};
    dungeon_status status = copy_cells(map, &window, (dg_rect){first.row, first.col, rows, cols}, values, error);
    dg_close_window(map, &window);
    return dg_verified(map, status, error);
}

const char *dungeon_version(void) {
    return DUNGEON_VERSION;
}

const char *dungeon_isa(const dungeon_options *given) {
    dungeon_options options;
    dg_isa isa;
    if (dg_take_options(given, &options, NULL) != DUNGEON_OK || dg_choose_isa(options.isa, &isa, NULL) != DUNGEON_OK)
        return NULL;
    return dg_isa_name(isa);
}
