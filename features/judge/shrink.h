/* Makes a failing map small. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "mistakes.h"
#include "solution.h"

typedef struct failure {
    judge_grid map;
    judge_outcome result;
} failure;

/* Replaces the failure with simpler ones of the same verdict, until there is none or the solution's work reaches
 * `most_work`. */
void shrink(failure *found, solution *judged, evidence *seen, int64_t most_work);

#endif
