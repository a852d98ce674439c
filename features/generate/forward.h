/* The tempting wrong method: a table that is filled from the start, and keeps one route to each cell. Exercises are
 * made to defeat it, and the judge recognises its answers. */
#ifndef GENERATE_FORWARD_H
#define GENERATE_FORWARD_H

#include "base/base.h"

/* Of a route so far, from a health of 0. */
typedef struct gen_tally {
    int64_t lowest, sum;
} gen_tally;

/* Which of the two routes into a cell is kept. */
typedef enum gen_preference { GEN_SAFEST, GEN_RICHEST, GEN_HEALTHIEST } gen_preference;

/* People differ in whether they compare after the cell, whether the lowest starts at 0, and how they break a tie. Every
 * number below GEN_HABITS is a set of these. */
enum { GEN_LATE = 1, GEN_FROM_FIRST_CELL = 2, GEN_TIE_TO_LEFT = 4, GEN_TIE_TO_OTHER_MEASURE = 8, GEN_HABITS = 12 };

/* The route that is kept at the goal; or zeros if memory runs out. */
gen_tally gen_forward_table(const int64_t *cells, int64_t rows, int64_t cols, gen_preference wanted, int habits);

#endif
