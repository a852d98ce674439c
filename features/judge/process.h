/* One child process at a time, fed and watched. */
#ifndef JUDGE_PROCESS_H
#define JUDGE_PROCESS_H

#include "sandbox.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef enum child_event {
    CHILD_REPLIED,
    CHILD_ENDED,
    CHILD_TIMED_OUT,
    CHILD_OUT_OF_MEMORY,
    CHILD_FLOODED,
    CHILD_CANCELLED
} child_event;

/* Of a long stream, the start and the end. */
typedef struct capture {
    char text[1 << 15]; /* ends with a NUL, and has no other */
    size_t length, total;
} capture;

enum { CHILD_PIPES = 4 };

typedef struct child {
    int lifeline;    /* a descriptor that becomes readable when the work is to stop */
    pid_t leader;    /* of its own session, and so of its own process group; 0 for none */
    bool is_harness; /* it reads descriptor 3 and not standard input, and replies on descriptor 4 */
    int ends[CHILD_PIPES];
    capture output, errors, replies;
    int status;     /* as waitpid gives it, after CHILD_ENDED */
    double seconds; /* of processor time that the last wait took, give or take a few hundredths */
    double next_look;
    int looks;
} child;

/* Where a child runs. Without one, it has the judge's own folder, variables and rights. */
typedef struct surroundings {
    const char *folder;
    char *variables[48]; /* each as NAME=VALUE, up to a NULL */
    sandbox box;
} surroundings;

/* Returns 0 or an errno. */
int start_child(child *process, char *const *arguments, surroundings *place, bool is_harness);

/* Sends the bytes and waits for the child to end, or for a whole line from a harness. Every event but CHILD_REPLIED
 * stops it. `seconds` are of processor time, so a busy machine does not shorten them. */
child_event await_child(child *process, const void *bytes, size_t count, double seconds, int64_t megabytes);

/* Moves a harness's first line out of `replies`. */
void take_reply(child *process, capture *line);

/* Kills the child and all that it started. */
void stop_child(child *process);

double seconds_now(void);

#endif
