/* What POSIX cannot do: find the processes that a child started, wherever they went. Without Linux's /proc these
 * do nothing. */
#ifndef JUDGE_FAMILY_H
#define JUDGE_FAMILY_H

#include <stdint.h>
#include <sys/types.h>

/* Makes processes that lose their parent fall to this one, which must have no other children than `leader`. */
void adopt_orphans(void);

/* In a new child: dies with its parent, even if that is killed outright. */
void follow_parent(void);

void kill_family(pid_t leader);
int64_t megabytes_in_use(pid_t leader);

#endif
