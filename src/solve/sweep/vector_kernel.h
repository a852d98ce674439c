/* Makes KERNEL from an instruction set's operations. They work lane by lane on signed values, but for these:
 *
 *     v_equal, v_greater         all ones where it holds, else 0
 *     v_and_not(a, b)            a & ~b
 *     v_if_negative(test, a, b)  a where test is negative, else b
 *     v_widen(word, i, bytes)    the signed cell i of those that fill each lane
 *     v_any_top_bit, v_last      look at all lanes, and give the last one
 *     v_push(a, value)           moves every lane up by one, and puts `value` in lane 0
 *     v_load(at, i, offset)      a chunk from at[i] + offset, and for longer vectors from at[i + WORDS] and so on
 *     v_zip_low, v_zip_high      interleave the lanes of two vectors, a chunk at a time */
#include "solve/sweep/vector_cell.h"
#include "solve/sweep/vector_stack.h"
#include "solve/sweep/vector_tile.h"

const dg_kernel KERNEL = {LANES, sweep_tile, solve_stack, WIDER};
