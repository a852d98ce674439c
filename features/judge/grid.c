#include "grid.h"
#include "write/writer.h"

#include <stdlib.h>

judge_grid judge_new_grid(int64_t rows, int64_t cols) {
    return (judge_grid){rows, cols, calloc((size_t)(rows * cols), sizeof(int64_t))};
}

judge_grid judge_copy_grid(const judge_grid *map) {
    judge_grid copy = judge_new_grid(map->rows, map->cols);
    if (copy.cells)
        memcpy(copy.cells, map->cells, (size_t)cell_count(map) * sizeof *map->cells);
    return copy;
}

judge_grid judge_corner(const judge_grid *map, dungeon_cell start, const gen_limits *limits) {
    judge_grid part = judge_new_grid(map->rows - start.row, map->cols - start.col);
    for (int64_t row = 0; part.cells && row < part.rows; row++)
        memcpy(cell_at(&part, row, 0), cell_at(map, start.row + row, start.col), (size_t)part.cols * sizeof(int64_t));
    if (part.cells && limits->zero_ends && cell_count(&part) < cell_count(map))
        part.cells[0] = 0;
    return part;
}

judge_grid judge_generate(gen_recipe recipe) {
    gen_stream stream;
    gen_start(&stream, &recipe);
    judge_grid map = judge_new_grid(recipe.rows, recipe.cols);
    if (map.cells)
        gen_next(&stream, map.cells, cell_count(&map));
    return map;
}

static dungeon_result *solve(const judge_grid *map, bool with_route) {
    dungeon_map view = dungeon_view(map->cells, DUNGEON_INT64, map->rows, map->cols);
    dungeon_options options = dungeon_defaults();
    options.route = with_route;
    options.threads = 1;
    dungeon_result *result;
    dungeon_solve(&view, &options, &result, NULL);
    return result;
}

dungeon_result *judge_solve(const judge_grid *map) {
    return solve(map, true);
}

int64_t judge_health(const judge_grid *map) {
    dungeon_result *result = solve(map, false);
    int64_t health = result ? result->health : 0;
    dungeon_free(result);
    return health;
}

bool judge_write_grid(FILE *file, const judge_grid *map, dungeon_format format) {
    map_writer writer = {.file = file, .format = format, .npy_type = DUNGEON_INT64};
    if (format == DUNGEON_CASES)
        fputs("1\n", file);
    return begin_map(&writer, map->rows, map->cols) && write_cells(&writer, map->cells, cell_count(map));
}

char *judge_grid_text(const judge_grid *map, dungeon_format format, size_t *length) {
    char *text = NULL;
    FILE *file = open_memstream(&text, length);
    bool written = file && judge_write_grid(file, map, format);
    if (file && fclose(file) == 0 && written)
        return text;
    free(text);
    return NULL;
}

bool judge_is_within(const judge_grid *map, const gen_limits *limits) {
    if (map->rows < limits->min_rows || map->rows > limits->max_rows || map->cols < limits->min_cols ||
        map->cols > limits->max_cols)
        return false;
    for (int64_t i = 0, last = cell_count(map) - 1; i <= last; i++) {
        int64_t cell = map->cells[i];
        if (limits->zero_ends && (i == 0 || i == last) ? cell != 0 : cell < limits->min || cell > limits->max)
            return false;
    }
    return true;
}

static int64_t weight(const judge_grid *map) {
    int64_t sum = 0;
    for (int64_t i = 0; i < cell_count(map); i++)
        sum += llabs(map->cells[i]);
    return sum;
}

bool judge_is_simpler(const judge_grid *map, const judge_grid *other) {
    return cell_count(map) != cell_count(other) ? cell_count(map) < cell_count(other) : weight(map) < weight(other);
}
