/* Picks out what matters from the output of a process that died. */
#ifndef JUDGE_CRASH_H
#define JUDGE_CRASH_H

#include "source.h"

/* Returns as fail_with does. */
bool describe_crash(judge_outcome *result, const source *code, const child *process);

#endif
