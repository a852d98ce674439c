/* Puts what a compiler, a runtime or a sanitizer said of a failure into a learner's words. */
#ifndef JUDGE_SYMPTOMS_H
#define JUDGE_SYMPTOMS_H

#include "solution.h"

/* Adds to the report's `mistake`, if the failure is of a known kind. */
void explain_symptom(const source *code, judge_report *report);

/* In C and C++, tries whether a wrong answer depends on what new memory happens to hold. If so, that is the mistake. */
void look_for_unset_memory(solution *judged, judge_report *report);

#endif
