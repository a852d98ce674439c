#include "judge.h"
#include "write/writer.h"

#include <stdlib.h>

grid new_grid(int64_t rows, int64_t cols) {
    return (grid){rows, cols, enough(calloc((size_t)(rows * cols), sizeof(int64_t)))};
}

grid copy_grid(const grid *map) {
    grid copy = new_grid(map->rows, map->cols);
    memcpy(copy.cells, map->cells, (size_t)cell_count(map) * sizeof *map->cells);
    return copy;
}

void free_grid(grid *map) {
    free(map->cells);
    map->cells = NULL;
}

static dungeon_result *solve(const grid *map, bool with_route) {
    dungeon_map view = dungeon_view(map->cells, DUNGEON_INT64, map->rows, map->cols);
    dungeon_options options = dungeon_defaults();
    options.route = with_route;
    options.threads = 1;
    dungeon_result *result;
    dungeon_error error;
    if (dungeon_solve(&view, &options, &result, &error) != DUNGEON_OK)
        give_up("%s", error.message);
    return result;
}

dungeon_result *solve_grid(const grid *map) {
    return solve(map, true);
}

int64_t right_answer(const grid *map) {
    dungeon_result *result = solve(map, false);
    int64_t health = result->health;
    dungeon_free(result);
    return health;
}

char *grid_as_text(const grid *map, dungeon_format format, size_t *length) {
    char *text = NULL;
    map_writer writer = {.file = enough(open_memstream(&text, length)), .format = format, .npy_type = DUNGEON_INT64};
    if (format == DUNGEON_CASES)
        fputs("1\n", writer.file);
    bool written = begin_map(&writer, map->rows, map->cols) && write_cells(&writer, map->cells, cell_count(map));
    return enough(fclose(writer.file) == 0 && written ? text : NULL);
}

bool is_within(const grid *map, const gen_limits *limits) {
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

static int64_t weight(const grid *map) {
    int64_t sum = 0;
    for (int64_t i = 0; i < cell_count(map); i++)
        sum += llabs(map->cells[i]);
    return sum;
}

bool is_simpler(const grid *map, const grid *other) {
    return cell_count(map) != cell_count(other) ? cell_count(map) < cell_count(other) : weight(map) < weight(other);
}
