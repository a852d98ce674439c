/* Makes a failing map small. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "mistakes.h"
#include "solution.h"

typedef struct failure {
    judge_grid map;
    judge_outcome result;
} failure;

/* Replaces the failure with simpler ones of the same verdict, until there is none or the time is up. */
void shrink(failure *found, solution *judged, evidence *seen, double deadline);

#endif
