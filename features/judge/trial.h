/* Judges one attempt that is ready to run: looks for failures, shrinks them, and explains the smallest. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "solution.h"

/* Cases beyond the core are tried until `deadline`, by seconds_now. Nothing else looks at the clock. */
void run_trial(solution *judged, double deadline, judge_report *report);

/* Whether the solution is right on the core, which is all that is done. */
bool passes_core(solution *judged);

/* Releases the report's grids. */
void clear_grids(judge_report *report);

#endif
