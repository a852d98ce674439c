#ifndef GENERATE_MAZE_H
#define GENERATE_MAZE_H

#include "generate.h"

gen_maze gen_plan_maze(const gen_recipe *recipe, uint64_t random);

/* To be asked for each cell once, in order. */
int64_t gen_maze_cell(gen_maze *maze, const gen_recipe *recipe, dungeon_cell cell, uint64_t *random);

#endif
