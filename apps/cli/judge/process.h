/* The judge's hold on the system: one child process at a time, a scratch folder, and cleaning up after both. */
#ifndef JUDGE_PROCESS_H
#define JUDGE_PROCESS_H

#include "cli.h"

#include <sys/types.h>

/* ---- workspace.c ---- */

enum { PATH_SIZE = 4096 };

/* Until it is closed, a signal that would end the run waits for heed_signals. */
void open_workspace(void);

/* Stops the child and removes the scratch folder. */
void close_workspace(void);

/* If a signal has asked for it, closes the workspace and ends the run. */
void heed_signals(void);

/* Becomes readable on a signal, and when a child ends. */
int wake_descriptor(void);

/* Says it, closes the workspace and exits with CLI_FAILED. */
#define give_up(...) (cli_say(__VA_ARGS__), abandon())
_Noreturn void abandon(void);

/* Returns the block, or gives up if it is NULL. */
void *enough(void *block);

/* Stores and returns the path of `name` in the scratch folder, which is made on first use. */
char *scratch_path(char path[PATH_SIZE], const char *name);

double seconds_now(void);

/* ---- process.c ---- */

typedef enum child_role {
    AS_TOOL,    /* both outputs go to `errors` */
    AS_COMMAND, /* is sent bytes on standard input, and its standard output goes to `output` */
    AS_HARNESS  /* likewise on descriptors 3 and 4 */
} child_role;

typedef enum child_event { CHILD_REPLIED, CHILD_ENDED, CHILD_LATE, CHILD_GREEDY, CHILD_FLOODED } child_event;

typedef struct child_text {
    char text[1 << 14]; /* ends with a NUL, and has no other */
    size_t length;
} child_text;

typedef struct child_news {
    child_text output; /* its start */
    child_text errors; /* its start for a tool, and otherwise its end */
    int status;        /* as waitpid gives it, after CHILD_ENDED */
} child_news;

extern child_news child;

/* `settings` are pairs of a name and a value for its environment. Returns 0 or an errno. */
int start_child(char *const *arguments, const char *const *settings, child_role role);

/* Sends the bytes and waits for the child to end, or for a whole line from a harness, but no longer than
 * `seconds`. Every event but CHILD_REPLIED stops it. */
child_event await_child(const void *bytes, size_t count, double seconds, int64_t megabytes);

/* Moves a harness's first line out of `output`. */
void take_reply(child_text *line);

/* Kills the child and all that it started. */
void stop_child(void);
bool child_is_running(void);

/* ---- strays.c: these do nothing where there is no /proc ---- */

/* Makes processes that lose their parent, even ones that left the child's session, fall to the judge. */
void adopt_strays(void);

/* In a new child: dies with the judge, even if that is killed outright. */
void follow_parent(void);

void kill_strays(pid_t leader);
int64_t megabytes_in_use(pid_t leader);

#endif
