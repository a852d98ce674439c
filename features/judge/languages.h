/* A language is one of these records, and the build script and harness that it names. */
#ifndef JUDGE_LANGUAGES_H
#define JUDGE_LANGUAGES_H

#include <stdbool.h>

typedef struct language {
    const char *names[7]; /* its own first; each is also a file's ending, and a tag of Markdown */
    const char *script;   /* in harness/, where common.sh says what it must do */
    const char *sign;     /* a regular expression, by which a solution is known in a write-up */
    int start_cost;       /* about how many calls on a small map take as long as starting a process */
} language;

/* Ends with a NULL script. */
extern const language languages[];

/* Ignoring case. NULL if there is none. */
const language *find_language(const char *name);

/* With an extended regular expression, line by line. */
bool matches(const char *text, const char *pattern);

#endif
