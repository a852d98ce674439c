/* Runs someone's solution on many maps, finds the smallest on which it fails, and says why. */
#ifndef JUDGE_H
#define JUDGE_H

#include "generate/generate.h"
#include "grid.h"

typedef struct judge_request {
    const char *path;      /* of a source file or a write-up; or NULL, and then */
    char *const *command;  /* a program's arguments, up to a NULL */
    const char *language;  /* NULL for the one that the file's ending names */
    const char *function;  /* NULL for the likeliest */
    bool wants_all;        /* a report on each attempt in the file */
    dungeon_format format; /* of a program's input. For source, DUNGEON_DETECT finds out */
    gen_limits limits;
    const judge_grid *maps; /* instead of the suite, if there are any */
    int64_t map_count;
    int64_t seed;
    int64_t cases;  /* 0 for a fixed core, and as many more as the budget allows */
    double budget;  /* in seconds; 0 for no clock: a function gets every case, and a program the core */
    double timeout; /* processor time for one case; 0 for one that grows with the map */
    int64_t megabytes;
    bool is_confined;               /* a source file is built and run in the sandbox, which the system must offer */
    const char *const *readable;    /* further paths that it may read there, up to a NULL; or NULL */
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
    double seconds;
    char text[2048]; /* the answer as it was given, or what went wrong */
} judge_outcome;

/* In a table of a solution's answers. */
#define JUDGE_NOT_ASKED INT64_MIN
#define JUDGE_NO_NUMBER (INT64_MIN + 1)

enum { JUDGE_NAME_SIZE = 160, JUDGE_MOST_ATTEMPTS = 48 };

/* Text that does not apply is empty, and such a grid has no cells. */
typedef struct judge_report {
    judge_outcome outcome;
    char function[JUDGE_NAME_SIZE]; /* the attempt that was judged */
    char others[JUDGE_MOST_ATTEMPTS][JUDGE_NAME_SIZE];
    int other_count;
    dungeon_format format; /* of a program's input; DUNGEON_DETECT for a function */
    char note[512];        /* on how the solution was run */

    int64_t ran[GEN_STAGES]; /* the request's maps count as the first stage */
    int64_t planned;

    judge_grid map;     /* the smallest that fails */
    int64_t rows, cols; /* of that map before shrinking */
    int64_t found_in;   /* its index among the request's maps */
    bool is_unsteady;   /* the failure did not come again */
    judge_grid earlier; /* a map that must come first in the same process, if the failure needs one */

    char output[4096];         /* what the solution printed on the map */
    char mistake[1024];        /* only if every answer fits it */
    char growth[256];          /* after a timeout, how the time grew with the size */
    judge_grid needs, answers; /* after a wrong answer, the true answer and its own for the sub-map from each cell */
    dungeon_cell first_wrong;  /* the first cell, working back from the goal, at which the two differ */
} judge_report;

typedef struct judge_listener {
    /* Says what the judge is doing, many times a second. Returns anything but 0 to cancel. */
    int (*progress)(void *context, int64_t finished, const char *activity);
    /* In the order of the requests, and at least once for each. */
    void (*report)(void *context, const judge_request *request, const judge_report *report);
    void *context;
} judge_listener;

/* Each request is served by a forked process, one for each processor at a time, and nothing that they started or
 * wrote outlives the call. Whatever is amiss with a solution or its tools is in its report, and no failure. */
dungeon_status judge_run(const judge_request *requests, int64_t count, const judge_listener *listener,
                         dungeon_error *error);

#endif
