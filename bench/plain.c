#include "plain.h"

#include <stdlib.h>

#define ROLLING(name, cell_type, need_type, infinity, step)                                                            \
    static int64_t name(const dungeon_map *map) {                                                                      \
        typedef cell_type cell;                                                                                        \
        typedef need_type need;                                                                                        \
        const int64_t cols = map->cols;                                                                                \
        need *restrict line = malloc((size_t)cols * sizeof *line);                                                     \
        if (!line)                                                                                                     \
            abort();                                                                                                   \
        for (int64_t col = 0; col < cols; col++)                                                                       \
            line[col] = col == cols - 1 ? 1 : (infinity);                                                              \
        need right = 0;                                                                                                \
        for (int64_t row = map->rows - 1; row >= 0; row--) {                                                           \
            const cell *cells = (const cell *)((const char *)map->cells + row * map->row_stride);                      \
            right = (infinity);                                                                                        \
            for (int64_t col = cols - 1; col >= 0; col--) {                                                            \
                right = (line[col] < right ? line[col] : right) - (need)cells[col * (step)];                           \
                line[col] = right = right < 1 ? 1 : right;                                                             \
            }                                                                                                          \
        }                                                                                                              \
        free(line);                                                                                                    \
        return right;                                                                                                  \
    }

ROLLING(int8, int8_t, int32_t, INT32_MAX, 1)
ROLLING(int16, int16_t, int32_t, INT32_MAX, 1)
ROLLING(int32, int32_t, int32_t, INT32_MAX, 1)
ROLLING(int32_mirrored, int32_t, int32_t, INT32_MAX, -1)
ROLLING(int32_wide, int32_t, int64_t, INT64_MAX, 1)
ROLLING(int64, int64_t, int64_t, INT64_MAX, 1)

int64_t plain_solve(const dungeon_map *map, bool wide) {
    switch (map->type) {
    case DUNGEON_INT8:
        return int8(map);
    case DUNGEON_INT16:
        return int16(map);
    case DUNGEON_INT32:
        return wide ? int32_wide(map) : map->col_stride < 0 ? int32_mirrored(map) : int32(map);
    default:
        return int64(map);
    }
}

void plain_solve_many(const int32_t *cells, int64_t count, int64_t rows, int64_t cols, int64_t *answers) {
    for (int64_t i = 0; i < count; i++, cells += rows * cols) {
        int32_t line[64], right = 0;
        for (int64_t col = 0; col < cols; col++)
            line[col] = col == cols - 1 ? 1 : INT32_MAX;
        for (int64_t row = rows - 1; row >= 0; row--) {
            right = INT32_MAX;
            for (int64_t col = cols - 1; col >= 0; col--) {
                right = (line[col] < right ? line[col] : right) - cells[row * cols + col];
                line[col] = right = right < 1 ? 1 : right;
            }
        }
        answers[i] = right;
    }
}

/* Several streams keep more loads in flight than one does, unless they lie a power of two apart. */
uint64_t plain_read(const void *bytes, size_t count) {
    const uint64_t *words = bytes;
    const size_t part = count / sizeof *words / 4 / 1000 * 1000;
    uint64_t sum = 0;
    for (size_t i = 0; i < part; i++)
        sum += words[i] + words[part + i] + words[2 * part + i] + words[3 * part + i];
    for (size_t i = 4 * part; i < count / sizeof *words; i++)
        sum += words[i];
    return sum;
}
