/* Known wrong methods, written out so that a solution's answers can be held against theirs. */
#ifndef JUDGE_MISTAKES_H
#define JUDGE_MISTAKES_H

#include "judge.h"
#include "slips.h"

/* An answer this many times the true one was not worked out from the map. */
enum { JUDGE_FAR_TOO_HIGH = 50000 };

/* What the answers so far have in common. Starts as zeros. */
typedef struct evidence {
    bool not_method[64], not_slip[SLIPS]; /* the variants that some answer has ruled out */
    int64_t border_above, border_below;   /* how far the range of fitting "infinities" has shrunk at either end */
    int64_t squares_passed, oblongs, oblongs_failed;
    bool fails_a_square;
    int64_t wrong_answers;
    bool has_other_failure;
    bool answers_differ, wrong_answers_differ;
    int64_t answers, last_answer, wrong_answer;
    int64_t highest_solved, lowest_missed, highest_missed; /* right answers */
} evidence;

void weigh(evidence *seen, const judge_grid *map, const judge_outcome *result);

/* Leaves the text alone unless the evidence points to one mistake. */
void name_mistake(const evidence *seen, char *text, size_t size);

#endif
