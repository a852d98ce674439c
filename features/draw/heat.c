/* Reduces the cells or the needs to tiles as they stream past. */
#include "heat.h"

#include <stdlib.h>

enum {
    MIDDLE = DRAW_STEPS / 2,
    MOST_NUMBERS = 3000,
    FEWEST_TILES = 48, /* that reducing leaves along a map's short side */
    CELLS_AT_ONCE = 1 << 18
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

static dungeon_status add_cells(const dungeon_map *map, const dungeon_options *options, survey *seen, int64_t *cells,
                                dungeon_error *error) {
    int64_t width = dg_min(map->cols, CELLS_AT_ONCE), height = CELLS_AT_ONCE / width;
    dg_progress progress = {.options = options, .stage = DUNGEON_SOLVING, .total = map->rows * map->cols};
    for (int64_t top = 0; top < map->rows; top += height) {
        for (int64_t left = 0; left < map->cols; left += width) {
            int64_t rows = dg_min(height, map->rows - top), cols = dg_min(width, map->cols - left);
            DG_TRY(dungeon_copy_cells(map, options, (dungeon_cell){top, left}, rows, cols, cells, error));
            for (int64_t row = 0; row < rows; row++)
                add_row(seen, (dungeon_cell){top + row, left}, cells + row * cols, cols);
            DG_TRY(dg_advance(&progress, rows * cols, error));
        }
    }
    return DUNGEON_OK;
}

/* A table of needs does not tell a wall from a dead end, so the walls are counted first. */
static dungeon_status count(const dungeon_map *map, const dungeon_options *options, survey *seen,
                            dungeon_error *error) {
    draw_heat *heat = seen->heat;
    if (!heat->of_needs || map->has_wall) {
        int64_t *cells = malloc((size_t)dg_min(map->rows * map->cols, CELLS_AT_ONCE) * sizeof *cells);
        dungeon_status status = cells ? add_cells(map, options, seen, cells, error) : dg_no_memory(error);
        free(cells);
        DG_TRY(status);
    }
    if (!heat->of_needs)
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

/* Losses and gains each have a whole arm, so that one great potion does not bleach every demon. */
uint8_t draw_shade_of(const draw_heat *heat, double value) {
    if (heat->of_needs)
        return (uint8_t)steps_along(value - heat->least, heat->most - heat->least, DRAW_STEPS - 1);
    double palest = draw_palest(heat);
    return (uint8_t)(value < palest ? MIDDLE - steps_along(palest - value, palest - heat->least, MIDDLE)
                                    : MIDDLE + steps_along(value - palest, heat->most - palest, MIDDLE));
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
        if ((heat->shades[i] = kind_of(&tallies[i], heat->of_needs)) != 0)
            continue;
        double mean = tallies[i].sum / (double)tallies[i].numbers;
        heat->least = !heat->has_scale || mean < heat->least ? mean : heat->least;
        heat->most = !heat->has_scale || mean > heat->most ? mean : heat->most;
        heat->has_scale = true;
    }
    for (int i = 0; i < heat->rows * heat->cols; i++) {
        if (heat->shades[i] == 0)
            heat->shades[i] = draw_shade_of(heat, tallies[i].sum / (double)tallies[i].numbers);
        heat->has[heat->shades[i]] = true;
    }
}

dungeon_status draw_measure_heat(const dungeon_map *map, const dungeon_options *options, draw_heat *heat,
                                 dungeon_error *error) {
    choose_blocks(map, heat);
    draw_fill_palette(heat->palette, heat->of_needs, heat->dark);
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
    return status;
}
