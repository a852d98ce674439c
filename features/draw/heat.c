/* Reduces the cells or the needs to tiles as they stream past. */
#include "heat.h"
#include "explain/explain.h"

#include <stdlib.h>

enum {
    MIDDLE = DRAW_STEPS / 2,
    MOST_NUMBERS = 3000,
    FEWEST_TILES = 48, /* that reducing leaves along a map's short side */
    FLOORS_IN_ARM = 8  /* the darkest loss is at least this many times the floor's */
};

typedef struct tally {
    double sum;
    int64_t numbers, walls;
    int64_t without_way; /* walls included */
} tally;

typedef struct survey {
    draw_heat *heat;
    tally *tallies;
    int64_t gap; /* what stands for no number in the cells or the needs that are streaming */
} survey;

static void choose_blocks(const dungeon_map *map, draw_heat *heat) {
    int64_t for_height = dg_divide_up(map->rows, DRAW_MOST_HEIGHT),
            for_width = dg_divide_up(map->cols, DRAW_MOST_WIDTH);
    int64_t side = for_height > for_width ? for_height : for_width;
    heat->block_rows = dg_min(side, dg_divide_up(map->rows, FEWEST_TILES));
    heat->block_cols = dg_min(side, dg_divide_up(map->cols, FEWEST_TILES));
    heat->rows = (int)dg_divide_up(map->rows, heat->block_rows);
    heat->cols = (int)dg_divide_up(map->cols, heat->block_cols);
}

/* Counts values that all lie in one tile. `gap` is the value that stands for no number. */
static void add_numbers(draw_heat *heat, tally *tile, const int64_t *values, int64_t count, int64_t gap) {
    double sum = 0;
    int64_t numbers = 0, least = heat->least_one, most = heat->most_one;
    for (int64_t i = 0; i < count; i++) {
        if (values[i] == gap)
            continue;
        sum += (double)values[i];
        numbers++;
        least = values[i] < least ? values[i] : least;
        most = values[i] > most ? values[i] : most;
    }
    tile->sum += sum;
    tile->numbers += numbers;
    if (gap == DUNGEON_WALL)
        tile->walls += count - numbers;
    else
        tile->without_way += count - numbers;
    heat->least_one = least;
    heat->most_one = most;
}

static int add_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    survey *seen = context;
    draw_heat *heat = seen->heat;
    if (heat->numbers)
        memcpy(heat->numbers + first.row * heat->cols + first.col, values, (size_t)count * sizeof *values);
    tally *tile = seen->tallies + first.row / heat->block_rows * heat->cols + first.col / heat->block_cols;
    int64_t room = heat->block_cols - first.col % heat->block_cols;
    for (int64_t done = 0; done < count; done += room, room = heat->block_cols, tile++)
        add_numbers(heat, tile, values + done, dg_min(room, count - done), seen->gap);
    return 0;
}

/* A table of needs does not tell a wall from a dead end, so the walls are counted first. */
static dungeon_status count(const dungeon_map *map, const dungeon_options *options, survey *seen,
                            dungeon_error *error) {
    draw_heat *heat = seen->heat;
    if (heat->scale != DRAW_NEEDS || map->has_wall)
        DG_TRY(explain_each_row(map, options, add_row, seen, error));
    if (heat->scale == DRAW_CELLS && !draw_is_reduced(heat))
        DG_TRY(explain_find_floor(map, options, &heat->floor, error));
    if (heat->scale != DRAW_NEEDS)
        return DUNGEON_OK;
    for (int i = 0; i < heat->rows * heat->cols; i++)
        seen->tallies[i] = (tally){.walls = seen->tallies[i].walls};
    heat->least_one = INT64_MAX;
    heat->most_one = INT64_MIN;
    seen->gap = dungeon_none(options);
    return dungeon_table(map, options, seen->gap, add_row, seen, error);
}

static int steps_along(double part, double whole, int steps) {
    return whole > 0 ? (int)((part * steps + whole / 2) / whole) : 0;
}

/* Means of many cells lie close together, and would all take one colour on an arm that reached back to 0. */
double draw_palest(const draw_heat *heat) {
    if (!draw_is_reduced(heat) || heat->least == heat->most)
        return 0;
    return heat->least > 0 ? heat->least : heat->most < 0 ? heat->most : 0;
}

/* Losses and gains each have a whole arm, so that one great potion does not bleach every demon. But the mere cost of
 * walking stays pale, even where nothing costs more. */
uint8_t draw_shade_of(const draw_heat *heat, double value) {
    if (heat->scale == DRAW_NEEDS)
        return (uint8_t)steps_along(value - heat->least, heat->most - heat->least, DRAW_STEPS - 1);
    if (heat->scale == DRAW_HEIGHTS)
        return (uint8_t)(steps_along(value - heat->least, heat->most - heat->least, DRAW_BANDS - 1) * DRAW_LIGHTS +
                         DRAW_LIGHTS / 2);
    double palest = draw_palest(heat),
           darkest = (double)FLOORS_IN_ARM * (double)(heat->least == -1 && !draw_is_reduced(heat) ? -1 : heat->floor);
    darkest = darkest < 0 && darkest < heat->least ? darkest : heat->least;
    return (uint8_t)(value < palest ? MIDDLE - steps_along(palest - value, palest - darkest, MIDDLE)
                                    : MIDDLE + steps_along(value - palest, heat->most - palest, MIDDLE));
}

static double mean_of(const tally *tile) {
    return tile->sum / (double)tile->numbers;
}

/* How much the ground at a tile faces the top left, where maps have their sun. */
static double slope_at(const draw_heat *heat, const tally *tallies, int index) {
    const int row = index / heat->cols, col = index % heat->cols;
    const int neighbours[] = {index + (col + 1 < heat->cols), index + (row + 1 < heat->rows) * heat->cols,
                              index - (col > 0), index - (row > 0) * heat->cols};
    double slope = 0;
    for (int i = 0; i < 4; i++)
        if (tallies[neighbours[i]].numbers > 0)
            slope += (i < 2 ? 1 : -1) * (mean_of(&tallies[neighbours[i]]) - mean_of(&tallies[index]));
    return slope;
}

/* Hill shading. Slopes are measured against the map's own mean slope, so that plains and mountains both show. */
static void light_hills(draw_heat *heat, const tally *tallies) {
    const int tiles = heat->rows * heat->cols;
    double typical = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < tiles; i++) {
            const double slope = heat->shades[i] < DRAW_STEPS ? slope_at(heat, tallies, i) : 0;
            const double size = slope < 0 ? -slope : slope;
            if (pass == 0)
                typical += size / tiles;
            else if (size > 0)
                heat->shades[i] = (uint8_t)(heat->shades[i] +
                                            (int)((double)DRAW_LIGHTS * slope / (2 * (size + 1.5 * typical)) * 0.99));
        }
    }
}

/* Whatever most of a tile's cells are. 0 stands for any number. */
static uint8_t kind_of(const tally *tile, bool of_needs) {
    int64_t cells = tile->numbers + (of_needs ? tile->without_way : tile->walls);
    if (cells == 0)
        return DRAW_OUTSIDE;
    if (2 * tile->walls > cells)
        return DRAW_WALL;
    return 2 * tile->numbers < cells ? DRAW_NO_WAY : 0;
}

static void shade(draw_heat *heat, const tally *tallies) {
    for (int i = 0; i < heat->rows * heat->cols; i++) {
        if ((heat->shades[i] = kind_of(&tallies[i], heat->scale == DRAW_NEEDS)) != 0)
            continue;
        double mean = mean_of(&tallies[i]);
        heat->least = !heat->has_scale || mean < heat->least ? mean : heat->least;
        heat->most = !heat->has_scale || mean > heat->most ? mean : heat->most;
        heat->has_scale = true;
    }
    for (int i = 0; i < heat->rows * heat->cols; i++)
        if (heat->shades[i] == 0)
            heat->shades[i] = draw_shade_of(heat, mean_of(&tallies[i]));
    if (heat->scale == DRAW_HEIGHTS)
        light_hills(heat, tallies);
}

/* A key or a door has no number to colour it. Where he can reach, a level's monsters and potions keep their colours. */
static void shade_by_meaning(draw_heat *heat, const dungeon_map *map, const dungeon_options *options,
                             const uint8_t *reached) {
    for (dungeon_cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            const dungeon_cell at = draw_tile_of(heat, cell);
            uint8_t *shade = &heat->shades[at.row * heat->cols + at.col];
            const dungeon_tile *tile = draw_is_reduced(heat) ? NULL : explain_tile_at(options, cell);
            if (tile && !*tile->symbol)
                *shade = DRAW_OUTSIDE;
            if (*shade == DRAW_WALL || *shade == DRAW_OUTSIDE)
                continue;
            if (tile && draw_is_special(heat, tile))
                *shade = DRAW_SPECIAL;
            else if (reached && reached[cell.row * map->cols + cell.col] &&
                     (!tile || tile->value == 0 || tile->value == heat->floor))
                *shade = DRAW_REACHED;
        }
    }
}

dungeon_status draw_measure_heat(const dungeon_map *map, const dungeon_options *options, const uint8_t *reached,
                                 draw_heat *heat, dungeon_error *error) {
    heat->unit = heat->scale == DRAW_HEIGHTS ? dg_max(options->height_scale, 1) : 1;
    choose_blocks(map, heat);
    draw_fill_palette(heat->palette, heat->scale, heat->dark);
    heat->least_one = INT64_MAX;
    heat->most_one = INT64_MIN;
    size_t tiles = (size_t)heat->rows * (size_t)heat->cols;
    bool keeps_numbers = tiles <= MOST_NUMBERS && !draw_is_reduced(heat);
    heat->shades = malloc(tiles);
    heat->numbers = keeps_numbers ? calloc(tiles, sizeof *heat->numbers) : NULL;
    survey seen = {.heat = heat, .gap = DUNGEON_WALL, .tallies = calloc(tiles, sizeof(tally))};
    if (!heat->shades || !seen.tallies || (keeps_numbers && !heat->numbers)) {
        free(seen.tallies);
        return dg_no_memory(error);
    }
    dungeon_status status = count(map, options, &seen, error);
    if (status == DUNGEON_OK)
        shade(heat, seen.tallies);
    free(seen.tallies);
    DG_TRY(status);
    if (heat->scale == DRAW_CELLS) /* so only the gaps round a level's floors are outside */
        heat->palette[DRAW_OUTSIDE] = heat->dark ? DRAW_BLACK : DRAW_WHITE;
    if (heat->scale != DRAW_NEEDS && (reached || options->level))
        shade_by_meaning(heat, map, options, reached);
    for (size_t i = 0; i < tiles; i++)
        heat->has[heat->shades[i]] = true;
    return DUNGEON_OK;
}
