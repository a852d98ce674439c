/* One whole run: build, look for failures, shrink them, and make sure of the smallest. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "solution.h"

/* `socket` takes the progress, and stops the trial by becoming readable. */
void run_trial(const judge_request *request, int socket, judge_report *report);

#endif
