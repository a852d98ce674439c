/* One map through the solution. */
#ifndef JUDGE_SOLUTION_H
#define JUDGE_SOLUTION_H

#include "source.h"

typedef struct solution {
    const judge_request *request;
    source code;
    child process;
    capture reply;
    int progress;       /* a descriptor for tell_progress */
    bool is_verbose;    /* the next process is to say where it crashes, which is slow */
    double time_cap;    /* if not 0, a shorter timeout that serves the judge's own budget */
    int64_t served;     /* maps that the running harness has had */
    judge_outcome halt; /* JUDGE_NO_VERDICT once nothing more can be tried; then it is every map's outcome */
} solution;

/* A map without cells halts the run for lack of memory. */
judge_outcome try_map(solution *judged, const judge_grid *map);

/* In a process that has seen no other map. */
judge_outcome try_alone(solution *judged, const judge_grid *map);

static inline bool is_halted(const solution *judged) {
    return judged->halt.verdict == JUDGE_NO_VERDICT;
}

/* Writes a judge_activity, which is all zeros only where the worker announces a report. */
typedef struct judge_activity {
    char text[80];
} judge_activity;
void tell_progress(const solution *judged, const char *doing, const judge_grid *map);

#endif
