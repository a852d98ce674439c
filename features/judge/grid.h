/* A map in memory, as the judge hands it to a solution. */
#ifndef JUDGE_GRID_H
#define JUDGE_GRID_H

#include "generate/generate.h"

#include <stdio.h>

enum { JUDGE_MOST_CELLS = 25000000 };

typedef struct judge_grid {
    int64_t rows, cols;
    int64_t *cells; /* from malloc; NULL for no map, or if there was no room for one */
} judge_grid;

judge_grid judge_new_grid(int64_t rows, int64_t cols);
judge_grid judge_copy_grid(const judge_grid *map);

/* The sub-map from a cell to the goal, with 0 at its start if the limits ask for that. */
judge_grid judge_corner(const judge_grid *map, dungeon_cell start, const gen_limits *limits);

judge_grid judge_generate(gen_recipe recipe);

/* With its route, for dungeon_free. NULL, and a health of 0, if memory runs out. */
dungeon_result *judge_solve(const judge_grid *map);
int64_t judge_health(const judge_grid *map);

/* As a program would be given it. False if the file failed. */
bool judge_write_grid(FILE *file, const judge_grid *map, dungeon_format format);

/* The same, for the caller to free; NULL if memory runs out. */
char *judge_grid_text(const judge_grid *map, dungeon_format format, size_t *length);

bool judge_is_within(const judge_grid *map, const gen_limits *limits);

/* Fewer cells, or as many with smaller values. */
bool judge_is_simpler(const judge_grid *map, const judge_grid *other);

static inline int64_t cell_count(const judge_grid *map) {
    return map->rows * map->cols;
}

static inline int64_t *cell_at(const judge_grid *map, int64_t row, int64_t col) {
    return &map->cells[row * map->cols + col];
}

#endif
