#include "mistakes.h"
#include "base/base.h"
#include "generate/forward.h"
#include "slips.h"

#include <stdlib.h>

/* Each method says whether one of its variants gives the answer `got`. */

static gen_tally forward_table(const judge_grid *map, gen_preference wanted, int habits) {
    return gen_forward_table(map->cells, map->rows, map->cols, wanted, habits);
}

static bool keeps_safest(const judge_grid *map, int habits, int64_t got) {
    return got == dg_max(1, 1 - forward_table(map, GEN_SAFEST, habits).lowest);
}

static bool keeps_richest(const judge_grid *map, int variant, int64_t got) {
    gen_preference wanted = variant < GEN_HABITS ? GEN_RICHEST : GEN_HEALTHIEST;
    return got == dg_max(1, 1 - forward_table(map, wanted, variant % GEN_HABITS).lowest);
}

static bool only_the_total(const judge_grid *map, int variant, int64_t got) {
    int64_t health = 1 - forward_table(map, GEN_RICHEST, 0).sum;
    return got == (variant == 0 ? health : dg_max(health, 1));
}

static bool zero_is_alive(const judge_grid *map, int variant, int64_t got) {
    return got == dg_max(judge_health(map) - 1, variant);
}

static bool one_too_many(const judge_grid *map, int variant, int64_t got) {
    (void)variant;
    return got == judge_health(map) + 1;
}

static bool one_cell_alone(const judge_grid *map, int is_goal, int64_t got) {
    return got == dg_max(1, 1 - map->cells[is_goal ? cell_count(map) - 1 : 0]);
}

static bool greedy(const judge_grid *map, int right_on_tie, int64_t got) {
    int64_t sum = map->cells[0], lowest = dg_min(sum, 0);
    for (int64_t r = 0, c = 0; r + 1 < map->rows || c + 1 < map->cols;) {
        bool right = r + 1 == map->rows ||
                     (c + 1 < map->cols && *cell_at(map, r, c + 1) + right_on_tie > *cell_at(map, r + 1, c));
        sum += right ? *cell_at(map, r, ++c) : *cell_at(map, ++r, c);
        lowest = dg_min(lowest, sum);
    }
    return got == 1 - lowest;
}

/* Breadth first or depth first, a search that marks cells as visited always reaches a cell from the same side first,
 * if it reaches that side at all. Some mark a cell even if the knight dies in it. */
static bool survives_first_visits(const judge_grid *map, int variant, int64_t health) {
    bool is_left_first = variant % 2, marks_if_dead = variant / 2;
    int64_t *row = calloc((size_t)map->cols + 1, sizeof *row); /* the health after each cell, or 0 */
    if (!row)
        return false;
    row[1] = health;
    for (int64_t r = 0; r < map->rows; r++) {
        for (int64_t c = 0; c < map->cols; c++) {
            int64_t cell = *cell_at(map, r, c), first = row[c + !is_left_first], second = row[c + is_left_first];
            int64_t before = first > 0 && (marks_if_dead || first + cell > 0) ? first : second;
            row[c + 1] = before > 0 ? dg_max(before + cell, 0) : 0;
        }
    }
    bool survives = row[map->cols] > 0;
    free(row);
    return survives;
}

/* More health can make such a search fail, so a binary search round it may end wherever failure turns to success. */
static bool visits_once(const judge_grid *map, int variant, int64_t got) {
    return got > 0 && got < INT64_MAX / 2 && survives_first_visits(map, variant, got) &&
           !survives_first_visits(map, variant, got - 1);
}

static const struct mistake {
    bool (*gives)(const judge_grid *map, int variant, int64_t got);
    int variants;
    const char *why;
} mistakes[] = {
    {keeps_safest, GEN_HABITS,
     "a forward table that keeps the route that is safest so far. A route that dipped lower can arrive with more "
     "health, and only the cells still ahead tell which of the two matters. Work back from the goal, where one "
     "number a cell is enough: the health needed from there on."},
    {keeps_richest, 2 * GEN_HABITS,
     "a method that follows the route with the most health. That route may dip lower on its way than a poorer one, "
     "and the lowest point sets the answer. Work back from the goal, keeping the health needed from each cell on."},
    {only_the_total, 2,
     "a method that looks only at a route's total. A potion cannot make up for a loss that comes before it, so "
     "the health needed at every cell must be raised to at least 1."},
    {zero_is_alive, 2,
     "a method that counts a health of 0 as alive. The knight dies at 0, so he needs at least 1 after every cell."},
    {one_too_many, 1,
     "the true one plus 1. The 1 that keeps the knight alive is counted twice: if the table's needs are at least 1 "
     "already, add nothing at the end."},
    {one_cell_alone, 2,
     "the need of the first or the last cell alone. Carry the needs all the way back from the goal, and return the "
     "entry of the start, at row 0, column 0."},
    {greedy, 2,
     "a walk that always takes the better of the next two cells. A good cell can lead to bad ones, so the choice "
     "must rest on the health needed from each cell all the way to the goal."},
    {visits_once, 4,
     "a search that enters each cell once, though a later route can bring more health. Keep the most health with which "
     "each cell was reached, and enter it again whenever a route brings more."},
};

enum { MISTAKES = sizeof mistakes / sizeof *mistakes };

static void weigh_wrong_answer(evidence *seen, const judge_outcome *result) {
    if (seen->wrong_answers++ == 0) {
        seen->wrong_answer = result->got;
        seen->lowest_missed = result->expected;
    }
    seen->wrong_answers_differ |= result->got != seen->wrong_answer;
    seen->lowest_missed = dg_min(seen->lowest_missed, result->expected);
    seen->highest_missed = dg_max(seen->highest_missed, result->expected);
}

static void weigh_shape(evidence *seen, const judge_grid *map, bool fails) {
    if (map->rows == map->cols) {
        seen->squares_passed += !fails && map->rows > 1;
        seen->fails_a_square |= fails;
    } else if (dg_min(map->rows, map->cols) > 1) {
        seen->oblongs++;
        seen->oblongs_failed += fails;
    }
}

static const int64_t LOWEST_BORDER = 2, HIGHEST_BORDER = INT64_C(1) << 32;

/* The lowest border from `low` up to `high` whose answer is above `got`, or else `high` + 1. */
static int64_t border_beyond(const judge_grid *map, int64_t got, int64_t low, int64_t high) {
    if (answer_with_border(map, low) > got)
        return low;
    if (answer_with_border(map, high) <= got)
        return high + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (answer_with_border(map, middle) > got)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void weigh_border(evidence *seen, const judge_grid *map, int64_t got) {
    int64_t low = LOWEST_BORDER + seen->border_above, high = HIGHEST_BORDER - seen->border_below;
    if (low > high)
        return;
    seen->border_above = border_beyond(map, dg_max(got, 0) - 1, low, high) - LOWEST_BORDER;
    seen->border_below = HIGHEST_BORDER - (border_beyond(map, got, low, high) - 1);
}

void weigh(evidence *seen, const judge_grid *map, const judge_outcome *result) {
    if (result->verdict > JUDGE_CRASH)
        return;
    weigh_shape(seen, map, result->verdict != JUDGE_ACCEPTED);
    seen->has_other_failure |= !result->is_number;
    if (seen->has_other_failure)
        return;
    if (result->verdict == JUDGE_ACCEPTED)
        seen->highest_solved = dg_max(seen->highest_solved, result->expected);
    else
        weigh_wrong_answer(seen, result);
    seen->answers_differ |= seen->answers++ > 0 && result->got != seen->last_answer;
    seen->last_answer = result->got;
    weigh_border(seen, map, result->got);
    bool *ruled_out = seen->not_method;
    for (int i = 0; i < MISTAKES; i++)
        for (int variant = 0; variant < mistakes[i].variants; variant++, ruled_out++)
            *ruled_out = *ruled_out || !mistakes[i].gives(map, variant, result->got);
    for (int slip = 0; slip < SLIPS; slip++)
        seen->not_slip[slip] = seen->not_slip[slip] || answer_with_slip(map, slip) != result->got;
}

/* Right up to some answer, and from there on always the same number, which is not itself an ordinary answer. */
static bool hits_a_bound(const evidence *seen) {
    enum { LOWEST_BOUND = 50 };
    return !seen->wrong_answers_differ && seen->highest_missed > seen->lowest_missed &&
           seen->highest_solved < seen->lowest_missed && seen->highest_solved >= LOWEST_BOUND;
}

static bool mixes_up_sides(const evidence *seen) {
    enum { ENOUGH = 4 };
    return !seen->fails_a_square && seen->squares_passed >= ENOUGH && seen->oblongs_failed >= ENOUGH &&
           seen->oblongs_failed * 5 >= seen->oblongs;
}

/* How many methods gave every answer, with the last one's reason. */
static int count_methods(const evidence *seen, const char **why) {
    int count = 0;
    const bool *ruled_out = seen->not_method;
    for (int i = 0; i < MISTAKES; ruled_out += mistakes[i++].variants) {
        if (memchr(ruled_out, false, (size_t)mistakes[i].variants)) {
            *why = mistakes[i].why;
            count++;
        }
    }
    return count;
}

void name_mistake(const evidence *seen, char *text, size_t size) {
    enum { ENOUGH_WRONG_ANSWERS = 4 };
    bool has_enough = !seen->has_other_failure && seen->wrong_answers >= ENOUGH_WRONG_ANSWERS;
    const char *why = NULL;
    int methods = has_enough ? count_methods(seen, &why) : 0;
    if (has_enough && !seen->answers_differ && seen->last_answer < JUDGE_FAR_TOO_HIGH)
        snprintf(text, size,
                 "It answers %" PRId64
                 " on every map that was tried. Check that what it returns is worked out from the cells.",
                 seen->last_answer);
    else if (methods == 1) /* some slips come to one of the methods, which is the better account of them */
        snprintf(text, size, "Every answer matches %s", why);
    else if (methods > 1 || (has_enough && name_slip(seen->not_slip, text, size)))
        return;
    else if (has_enough && LOWEST_BORDER + seen->border_above <= HIGHEST_BORDER - seen->border_below)
        snprintf(
            text, size,
            "Every answer matches an \"infinity\" of only %" PRId64 " past the edges. A real need can be as high as 1 "
            "plus the worst loss on each of a route's rows + columns - 1 cells, and then the knight leaves the map.",
            LOWEST_BORDER + seen->border_above);
    else if (has_enough && hits_a_bound(seen))
        snprintf(text, size,
                 "Every answer matches a search bound or an \"infinity\" that is too small: right up to %" PRId64
                 ", and always %" PRId64 " where %" PRId64 " or more is due. The answer can be as high as 1 plus the "
                 "worst loss on each of a route's rows + columns - 1 cells.",
                 seen->highest_solved, seen->wrong_answer, seen->lowest_missed);
    else if (mixes_up_sides(seen))
        snprintf(text, size,
                 "Every answer matches rows and columns swapped, or one used for both: it is right on every square "
                 "map, and fails only where the two differ. Check each size, loop bound and pair of indexes.");
}
