/* Finds the ends on a map, and turns the part between them. */
#include "base/frame.h"

static dungeon_place opposite(dungeon_place place, dungeon_place otherwise) {
    bool is_corner = place >= DUNGEON_TOP_LEFT && place <= DUNGEON_BOTTOM_RIGHT;
    return is_corner ? (dungeon_place)(DUNGEON_TOP_LEFT + DUNGEON_BOTTOM_RIGHT - place) : otherwise;
}

static dungeon_status locate(const dungeon_map *map, dungeon_end end, dungeon_place by_default, const char *name,
                             dungeon_cell *cell, dungeon_error *error) {
    dungeon_place place = end.place == DUNGEON_DEFAULT_PLACE ? by_default : end.place;
    if (place != DUNGEON_AT_CELL) {
        cell->row = place == DUNGEON_BOTTOM_LEFT || place == DUNGEON_BOTTOM_RIGHT ? map->rows - 1 : 0;
        cell->col = place == DUNGEON_TOP_RIGHT || place == DUNGEON_BOTTOM_RIGHT ? map->cols - 1 : 0;
        return DUNGEON_OK;
    }
    *cell = end.cell;
    if (cell->row < 0 || cell->row >= map->rows || cell->col < 0 || cell->col >= map->cols)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the %s " DG_CELL " is outside the map, whose cells run from 0,0 to " DG_CELL, name, cell->row,
                       cell->col, map->rows - 1, map->cols - 1);
    return DUNGEON_OK;
}

dg_rules dg_make_rules(const dungeon_map *map, const dungeon_options *options) {
    bool wall_can_occur = map->wall <= dg_type_max(map->type) && map->wall >= -dg_type_max(map->type) - 1;
    int64_t shift = options->has_min_health ? options->min_health - 1 : 0;
    return (dg_rules){.has_wall = map->has_wall && wall_can_occur,
                      .wall = map->wall,
                      .cap = options->max_health ? options->max_health - shift : 0,
                      .shift = shift};
}

static dungeon_status check_terrain(const dungeon_options *options, dungeon_error *error) {
    const double numbers[] = {options->level_cost, options->up_cost, options->down_cost, options->cell_size,
                              options->max_slope};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!(numbers[i] >= 0 && numbers[i] < 1e100))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "a terrain's costs, cell size and slope must be finite numbers from 0");
    if (!options->terrain && (options->charger_count || options->max_slope > 0))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s is only for heights; give %s too",
                       dg_spell(options, options->charger_count ? "charger" : "max-slope", NULL).text,
                       dg_spell(options, "terrain", NULL).text);
    if (!options->terrain)
        return DUNGEON_OK;
    if (options->down_cost > options->up_cost)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "DOWN may not exceed UP, or going up and down a hill would gain without end");
    if (options->cell_size == 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "heights need the width of a cell, in the same unit; give %s",
                       dg_spell(options, "cell-size", NULL).text);
    if (options->moves == DUNGEON_TOWARD)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "on terrain, %s takes 4 or 8",
                       dg_spell(options, "moves", NULL).text);
    return DUNGEON_OK;
}

static dungeon_status check_level(const dungeon_map *map, const dungeon_options *options, dungeon_error *error) {
    const dungeon_level *level = options->level;
    if (level->rows != map->rows || level->cols != map->cols || !level->cells || !level->tiles || level->tile_count < 1)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the level in the options does not belong to this map");
    if (level->start_count > 1 && options->from.place == DUNGEON_DEFAULT_PLACE)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the level has %" PRId64 " starts; pick one with %s",
                       level->start_count, dg_spell(options, "from", NULL).text);
    for (const dungeon_tile *tile = level->tiles; tile < level->tiles + level->tile_count; tile++) {
        const char *word = tile->key ? "key" : tile->door ? "door" : tile->lock ? "lock" : tile->link ? "link" : NULL;
        word = tile->to ? "to" : tile->at ? "at" : tile->flags & DUNGEON_TILE_REQUIRED ? "required" : word;
        if (word && options->terrain)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "the tile '%.20s' has the word '%s', which terrain does not have",
                           tile->symbol ? tile->symbol : "", word);
        if (word && options->moves == DUNGEON_TOWARD)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "the tile '%.20s' has the word '%s', which needs free movement; give %s or %s",
                           tile->symbol ? tile->symbol : "", word, dg_spell(options, "moves", "4").text,
                           dg_spell(options, "moves", "8").text);
    }
    return DUNGEON_OK;
}

dungeon_status dg_check_rules(const dungeon_options *options, dungeon_error *error) {
    if (options->full_start && options->max_health)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "with full_start the cap is the answer, so max_health must be 0");
    if (options->has_min_health && options->max_health && options->min_health > options->max_health)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s is above %s, so no health is allowed",
                       dg_spell(options, "min-health", NULL).text, dg_spell(options, "max-health", NULL).text);
    if (dungeon_none(options) < 0 && options->max_health == INT64_MAX)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "with %s, %s can be at most 2^63 - 2",
                       dg_spell(options, "min-health", "0").text, dg_spell(options, "max-health", NULL).text);
    return DUNGEON_OK;
}

dungeon_status dg_cap_at_start(const dungeon_options *options, int64_t health, dg_rules *rules, dungeon_error *error) {
    if (!options->full_start)
        return DUNGEON_OK;
    if (health == dungeon_none(options))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "with %s the cap is not known, and needs depend on it; give a number",
                       dg_spell(options, "max-health", "start").text);
    rules->cap = dg_max(dg_inward(rules, health), 1);
    return DUNGEON_OK;
}

dungeon_status dg_make_frame(const dungeon_map *map, const dungeon_options *options, dg_frame *frame,
                             dungeon_error *error) {
    DG_TRY(dg_check_map(map, error));
    DG_TRY(dg_check_rules(options, error));
    if (map->source && map->source->has_rules && !(options->given & DG_HAS_INPUT_RULES))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "this level has rules of its own; the program must be built with version 2 of dungeon.h, and "
                       "take them with dungeon_marked_ends");
    DG_TRY(check_terrain(options, error));
    if (options->level)
        DG_TRY(check_level(map, options, error));
    dungeon_end to = options->goal_count ? (dungeon_end){DUNGEON_AT_CELL, options->goals[0]} : options->to;
    dungeon_cell start, goal;
    DG_TRY(locate(map, options->from, opposite(to.place, DUNGEON_TOP_LEFT), "start", &start, error));
    for (int64_t i = 1; i < options->goal_count; i++)
        DG_TRY(locate(map, (dungeon_end){DUNGEON_AT_CELL, options->goals[i]}, to.place, "goal", &goal, error));
    for (int64_t i = 0; i < options->charger_count; i++)
        DG_TRY(locate(map, (dungeon_end){DUNGEON_AT_CELL, options->chargers[i]}, to.place, "charger", &goal, error));
    DG_TRY(locate(map, to, opposite(options->from.place, DUNGEON_BOTTOM_RIGHT), "goal", &goal, error));
    *frame = (dg_frame){
        .map = map,
        .rules = dg_make_rules(map, options),
        .start = start,
        .goal = goal,
        .upward = goal.row < start.row,
        .leftward = goal.col < start.col,
        .rows = dg_abs(goal.row - start.row) + 1,
        .cols = dg_abs(goal.col - start.col) + 1,
    };
    return DUNGEON_OK;
}

void dg_transpose_frame(dg_frame *frame) {
    int64_t rows = frame->rows;
    frame->rows = frame->cols;
    frame->cols = rows;
    frame->transposed = !frame->transposed;
}

bool dg_rows_are_lines(const dg_frame *frame) {
    return (dg_abs(frame->map->col_stride) <= dg_abs(frame->map->row_stride)) != frame->transposed;
}

dungeon_cell dg_on_map(const dg_frame *frame, int64_t row, int64_t col) {
    int64_t down = frame->transposed ? col : row;
    int64_t across = frame->transposed ? row : col;
    return (dungeon_cell){frame->start.row + (frame->upward ? -down : down),
                          frame->start.col + (frame->leftward ? -across : across)};
}

char dg_move_letter(const dg_frame *frame, bool next_row) {
    if (next_row != frame->transposed)
        return frame->upward ? 'U' : 'D';
    return frame->leftward ? 'L' : 'R';
}

dungeon_status dg_fetch_frame(const dg_frame *frame, dg_window *window, dg_rect area, dg_view *cells,
                              dungeon_error *error) {
    dungeon_cell first = dg_on_map(frame, area.row, area.col);
    dungeon_cell last = dg_on_map(frame, area.row + area.rows - 1, area.col + area.cols - 1);
    dg_rect on_map = {dg_min(first.row, last.row), dg_min(first.col, last.col), dg_abs(last.row - first.row) + 1,
                      dg_abs(last.col - first.col) + 1};
    dg_view view;
    DG_TRY(dg_fetch(frame->map, window, on_map, &view, error));
    view.origin = dg_address(&view, first.row - on_map.row, first.col - on_map.col);
    if (frame->upward)
        view.row_step = -view.row_step;
    if (frame->leftward)
        view.col_step = -view.col_step;
    *cells = frame->transposed ? dg_transpose(view) : view;
    return DUNGEON_OK;
}
