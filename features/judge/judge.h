/* Runs someone's solution on many maps, and finds the smallest on which it fails. */
#ifndef JUDGE_H
#define JUDGE_H

#include "generate/generate.h"
#include "grid.h"

typedef struct judge_request {
    const char *path;      /* of a source file; or NULL, and then */
    char *const *command;  /* a program's arguments, up to a NULL */
    const char *language;  /* NULL for the one that the file's ending names */
    const char *function;  /* NULL for the likeliest */
    dungeon_format format; /* of a program's input */
    gen_limits limits;
    const judge_grid *maps; /* instead of the suite, if there are any */
    int64_t map_count;
    int64_t seed;
    int64_t cases;  /* 0 for as many as the budget allows */
    double budget;  /* in seconds */
    double timeout; /* for one case; 0 for one that grows with the map */
    int64_t megabytes;
    const dungeon_options *options; /* to spell the advice in messages */
} judge_request;

typedef enum judge_verdict {
    JUDGE_ACCEPTED,
    JUDGE_WRONG_ANSWER,
    JUDGE_CRASH,
    JUDGE_TIMEOUT,
    JUDGE_COMPILE_ERROR,
    JUDGE_NO_VERDICT /* through no fault of the solution */
} judge_verdict;

/* Of one map. Like all text that comes from a solution, `text` may hold any bytes. */
typedef struct judge_outcome {
    judge_verdict verdict;
    bool is_number;
    int64_t expected, got;
    char text[2048]; /* the answer as it was given, or what went wrong */
} judge_outcome;

typedef struct judge_report {
    judge_outcome outcome;
    judge_grid map;          /* the smallest that fails */
    judge_grid earlier;      /* one that must come first in the same process, if the failure needs one */
    bool is_unsteady;        /* the failure did not come again */
    int64_t rows, cols;      /* of the map before shrinking */
    int64_t found_in;        /* its index among the request's maps */
    int64_t ran[GEN_STAGES]; /* the request's maps count as the first stage */
    int64_t planned;
    char mistake[512]; /* empty unless every answer fits one */
    char note[512];    /* on how the solution was run */
} judge_report;

typedef struct judge_listener {
    /* Says what the judge is doing, many times a second. Returns anything but 0 to cancel. */
    int (*progress)(void *context, const char *activity);
    void (*report)(void *context, const judge_report *report);
    void *context;
} judge_listener;

/* The work is done in a forked process, and nothing that it started or wrote outlives the call. Whatever is amiss
 * with the solution or its tools is in the report, and no failure. */
dungeon_status judge_run(const judge_request *request, const judge_listener *listener, dungeon_error *error);

#endif
