/* What POSIX cannot do: find the processes that a child started, wherever they went. Without Linux's /proc these
 * do nothing. */
#ifndef JUDGE_DESCENDANTS_H
#define JUDGE_DESCENDANTS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Makes processes that lose their parent fall to this one, which must have no other children than `leader`. */
void adopt_orphans(void);

/* In a new child: dies with its parent, even if that is killed outright. */
void follow_parent(void);

void kill_descendants(pid_t leader);

/* The processor time of all of them, those that have ended included; below 0 if it is not known. */
double descendants_seconds(pid_t leader);

/* A page that several share counts once. */
bool descendants_exceed(pid_t leader, int64_t megabytes);

#endif
