/* Makes KERNEL from an instruction set's operations. They work lane by lane on signed values, but for these:
 *
 *     v_equal, v_greater         all ones where it holds, else 0
 *     v_and_not(a, b)            a & ~b
 *     v_if_negative(test, a, b)  a where test is negative, else b
 *     v_widen(word, i, bytes)    the signed cell i of those that fill each lane
 *     v_any_top_bit, v_last      look at all lanes, and give the last one
 *     v_push(a, value)           moves every lane up by one, and puts `value` in lane 0
 *     v_load(at, i, offset)      a chunk from at[i] + offset, and for longer vectors from at[i + WORDS] and so on
 *     v_zip_low, v_zip_high      interleave the lanes of two vectors, a chunk at a time
 *
 * These are optional:
 *
 *     v_store(at, i, offset, a)  the reverse of v_load, with each lane as 64 bits; without it, no table is filled
 *     m_differ, m_and_at_most    comparisons that give a `mask`, where the processor has mask registers
 *     m_max_or(m, a, b, other)   the maximum of a and b where the mask is set, else `other`
 *     SMALLER                    a kernel with fewer lanes, which takes small tiles, tables and stacks */
#include "solve/sweep/vector_cell.h"
#include "solve/sweep/vector_tile.h"

#ifdef SMALLER
const dg_kernel KERNEL = {LANES, sweep_tile, NULL, WIDER, SMALLER};
#else
#include "solve/sweep/vector_stack.h"

const dg_kernel KERNEL = {LANES, sweep_tile, solve_stack, WIDER, NULL};
#endif
