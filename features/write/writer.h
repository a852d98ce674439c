/* Writes maps and tables as text or .npy, a few cells at a time. */
#ifndef WRITER_H
#define WRITER_H

#include "dungeon.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct map_writer {
    FILE *file;
    dungeon_format format; /* DUNGEON_CASES writes one of its maps; the count is the caller's to write */
    char separator;        /* of plain text; 0 for a space */
    dungeon_type npy_type; /* which every cell must fit */
    bool npy_floats;       /* floats as wide as `npy_type`, 4 or 8 bytes, in which a wall is NaN */
    int64_t npy_wall;      /* what stands for a wall among integers; in text it is X */
    int64_t rows, cols;
    int64_t row, col; /* of the next cell */
} map_writer;

/* Each returns false if the file failed, with errno set. */
bool begin_map(map_writer *writer, int64_t rows, int64_t cols);

/* The next cells, row after row; a call need not end where a row does. DUNGEON_WALL is a wall. */
bool write_cells(map_writer *writer, const int64_t *cells, int64_t count);

#endif
