/* One map through the solution, be it a function in a harness or a whole program. */
#ifndef JUDGE_SOLUTION_H
#define JUDGE_SOLUTION_H

#include "source.h"

typedef struct solution {
    const judge_request *request;
    source code;
    child process;
    capture reply;
    int progress; /* a descriptor for tell_progress */

    /* What is run, and how. Call forget_maps after a change. */
    int32_t entry;         /* its index among the harness's functions */
    dungeon_format format; /* of a whole program's input; DUNGEON_DETECT for a function */
    bool omits_rows;       /* from that input, which then gives only one size */
    bool is_verbose;       /* it may print, and says where it crashes; both are slow */
    bool is_lenient;       /* see harness.h; in C and C++, new memory also holds other bytes */
    double own_timeout;    /* if not 0, in place of the request's */

    char leniency[512];  /* what the harness said of that */
    bool prints_words;   /* round its answer */
    judge_grid previous; /* a map to go before the next, in the input of a program that takes several */
    int64_t served;      /* maps that the last process has had */
    int64_t work;        /* a count of runs, weighted by their cost, which unlike time is the same on every machine */
    judge_outcome halt;  /* JUDGE_NO_VERDICT once nothing more can be tried; then it is every map's outcome */
} solution;

/* Starts the harness, and returns its list of functions; or NULL after storing what went wrong. */
char *load_harness(solution *judged, judge_outcome *result);

/* A map without cells halts the run for lack of memory. */
judge_outcome try_map(solution *judged, const judge_grid *map);

/* Makes the next map the first that a process sees. */
void forget_maps(solution *judged);
judge_outcome try_alone(solution *judged, const judge_grid *map);

static inline bool is_halted(const solution *judged) {
    return judged->halt.verdict == JUDGE_NO_VERDICT;
}

static inline int64_t start_cost(const solution *judged) {
    return judged->code.language ? judged->code.language->start_cost : 20;
}

static inline int64_t work_of(const judge_grid *map) {
    return 1 + cell_count(map) / 200;
}

/* What a worker sends. An empty one comes before a report. */
typedef struct judge_activity {
    char text[80];
} judge_activity;

void tell_progress(const solution *judged, const char *doing, const judge_grid *map);

#endif
