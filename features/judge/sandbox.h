/* Confines a process, and all that it starts, with Linux's Landlock and a seccomp filter. Neither needs a privilege. */
#ifndef JUDGE_SANDBOX_H
#define JUDGE_SANDBOX_H

#include <stdbool.h>

typedef struct sandbox {
    int version; /* of Landlock's ABI; 0 for a sandbox that confines nothing */
    int rules;   /* the descriptor of Landlock's ruleset */
} sandbox;

/* The version that this system offers, or 0 if it cannot confine. */
int sandbox_version(void);

/* Starts with rules that allow `folder` and /dev/null, and nothing else. False, with errno set, if that fails. */
bool open_sandbox(sandbox *box, int version, const char *folder);

/* Allows a file, or a folder with all that is below it, to be read and run. A path that is missing is left out. */
void allow_reading(const sandbox *box, const char *path);

/* Confines the calling process for good. False, with errno set, if that fails. */
bool enter_sandbox(const sandbox *box);

void close_sandbox(sandbox *box);

#endif
