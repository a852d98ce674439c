#ifndef GENERATE_EXERCISE_H
#define GENERATE_EXERCISE_H

#include "generate.h"

/* False if the recipe's size or range has no room for one. */
bool gen_plan_exercise(gen_exercise *exercise, const gen_recipe *recipe, uint64_t random);

#endif
