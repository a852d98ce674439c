/* Which of the entry points that a harness lists is the solution, and how a whole program wants its input. */
#ifndef JUDGE_CHOOSE_H
#define JUDGE_CHOOSE_H

#include "solution.h"

typedef enum entry_kind { TAKES_MAP, TAKES_SIZES_TOO, WHOLE_PROGRAM } entry_kind;

typedef struct attempt {
    char path[JUDGE_NAME_SIZE]; /* with the classes and namespaces round it, as Outer.Solution.solve */
    int name;                   /* where in that the shortest name begins that no other attempt has */
    entry_kind kind;
    int32_t entry;
    int rank;
} attempt;

typedef struct attempt_list {
    attempt items[JUDGE_MOST_ATTEMPTS];
    int count;
} attempt_list;

/* From the harness's reply, the likeliest first. Helpers that merely take a map and two numbers are left out. */
void list_attempts(solution *judged, char *reply, const char *wanted, attempt_list *list);

/* Each returns NULL or false after storing why there is none, or why it cannot be run. */
const attempt *choose_attempt(solution *judged, const attempt_list *list, const char *wanted, judge_outcome *outcome);
bool take_attempt(solution *judged, const attempt *chosen, judge_outcome *outcome);

#endif
