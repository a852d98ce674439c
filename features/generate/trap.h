#ifndef GENERATE_TRAP_H
#define GENERATE_TRAP_H

#include "generate.h"

/* False if the shape or the range has no room for a trap. */
bool gen_plan_trap(gen_trap *trap, const gen_recipe *recipe, uint64_t random);

int64_t gen_trap_cell(const gen_trap *trap, int64_t row, int64_t col);
bool gen_on_trap_route(const gen_trap *trap, int64_t row, int64_t col);

#endif
