/* Known wrong methods, written out so that a solution's answers can be held against theirs. */
#ifndef JUDGE_MISTAKES_H
#define JUDGE_MISTAKES_H

#include "judge.h"

/* What the answers so far have in common. Starts as zeros. */
typedef struct evidence {
    uint64_t ruled_out; /* a bit for each known mistake */
    int64_t wrong_answers;
    bool has_other_failure;
    bool wrong_answers_differ;
    int64_t wrong_answer;
    int64_t highest_solved, lowest_missed, highest_missed; /* right answers */
} evidence;

void weigh(evidence *seen, const judge_grid *map, const judge_outcome *result);

/* False unless the evidence points to one mistake. */
bool name_mistake(const evidence *seen, char *text, size_t size);

#endif
