/* Asks a solution that has failed about the parts of its map, which needs no knowledge of its code. */
#ifndef JUDGE_DIAGNOSIS_H
#define JUDGE_DIAGNOSIS_H

#include "mistakes.h"
#include "solution.h"

/* After a wrong answer: fills in the report's `needs`, `answers` and `first_wrong`. */
void compare_needs(solution *judged, evidence *seen, judge_report *report);

/* After a timeout: fills in its `growth`, and its `mistake` if that is exponential. */
void measure_growth(solution *judged, judge_report *report);

#endif
