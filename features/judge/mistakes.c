#include "mistakes.h"
#include "base/base.h"
#include "slips.h"

#include <stdlib.h>

typedef struct state {
    int64_t lowest, sum; /* of a route so far, from a health of 0 */
} state;

typedef enum preference { SAFEST, RICHEST, HEALTHIEST } preference;

/* People differ in when they compare two states, how they break a tie, and whether the lowest starts at 0. */
enum { LATE = 1, FROM_FIRST_CELL = 2, TIE_TO_LEFT = 4, TIE_TO_OTHER_MEASURE = 8, HABITS = 12 };

static state enter(state from, int64_t cell) {
    return (state){dg_min(from.lowest, from.sum + cell), from.sum + cell};
}

static int64_t merit(state of, preference wanted) {
    return wanted == SAFEST ? of.lowest : wanted == RICHEST ? of.sum : of.sum - dg_min(of.lowest, 0);
}

static bool prefers_left(state left, state above, preference wanted, int habits) {
    preference other = wanted == SAFEST ? RICHEST : SAFEST;
    if (merit(left, wanted) != merit(above, wanted))
        return merit(left, wanted) > merit(above, wanted);
    return habits & TIE_TO_OTHER_MEASURE ? merit(left, other) > merit(above, other) : (habits & TIE_TO_LEFT) != 0;
}

static state forward_table(const judge_grid *map, preference wanted, int habits) {
    state *row = calloc((size_t)map->cols, sizeof *row);
    if (!row)
        return (state){0, 0};
    row[0].lowest = habits & FROM_FIRST_CELL ? map->cells[0] : 0;
    for (int64_t r = 0; r < map->rows; r++) {
        for (int64_t c = 0; c < map->cols; c++) {
            int64_t cell = *cell_at(map, r, c), seen = habits & LATE ? cell : 0;
            bool from_left =
                c > 0 && (r == 0 || prefers_left(enter(row[c - 1], seen), enter(row[c], seen), wanted, habits));
            row[c] = enter(row[c - from_left], cell);
        }
    }
    state last = row[map->cols - 1];
    free(row);
    return last;
}

static int64_t keeps_safest(const judge_grid *map, int habits) {
    return dg_max(1, 1 - forward_table(map, SAFEST, habits).lowest);
}

static int64_t keeps_richest(const judge_grid *map, int variant) {
    return dg_max(1, 1 - forward_table(map, variant < HABITS ? RICHEST : HEALTHIEST, variant % HABITS).lowest);
}

static int64_t only_the_total(const judge_grid *map, int variant) {
    int64_t health = 1 - forward_table(map, RICHEST, 0).sum;
    return variant == 0 ? health : dg_max(health, 1);
}

static int64_t zero_is_alive(const judge_grid *map, int variant) {
    return dg_max(judge_health(map) - 1, variant);
}

static int64_t greedy(const judge_grid *map, int right_on_tie) {
    state walked = enter((state){0, 0}, map->cells[0]);
    for (int64_t r = 0, c = 0; r + 1 < map->rows || c + 1 < map->cols;) {
        bool right = r + 1 == map->rows ||
                     (c + 1 < map->cols && *cell_at(map, r, c + 1) + right_on_tie > *cell_at(map, r + 1, c));
        if (right)
            c++;
        else
            r++;
        walked = enter(walked, *cell_at(map, r, c));
    }
    return 1 - walked.lowest;
}

static const struct mistake {
    int64_t (*answer)(const judge_grid *map, int variant);
    int variants;
    const char *why;
} mistakes[] = {
    {keeps_safest, HABITS,
     "a forward table that keeps the route that is safest so far. A route that dipped lower can arrive with more "
     "health, and only the cells still ahead tell which of the two matters. Work back from the goal, where one "
     "number a cell is enough: the health needed from there on."},
    {keeps_richest, 2 * HABITS,
     "a method that follows the route with the most health. That route may dip lower on its way than a poorer one, "
     "and the lowest point sets the answer. Work back from the goal, keeping the health needed from each cell on."},
    {only_the_total, 2,
     "a method that looks only at a route's total. A potion cannot make up for a loss that comes before it, so "
     "the health needed at every cell must be raised to at least 1."},
    {zero_is_alive, 2,
     "a method that counts a health of 0 as alive. The knight dies at 0, so he needs at least 1 after every cell."},
    {greedy, 2,
     "a walk that always takes the better of the next two cells. A good cell can lead to bad ones, so the choice "
     "must rest on the health needed from each cell all the way to the goal."},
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
    weigh_border(seen, map, result->got);
    bool *ruled_out = seen->not_method;
    for (int i = 0; i < MISTAKES; i++)
        for (int variant = 0; variant < mistakes[i].variants; variant++, ruled_out++)
            *ruled_out = *ruled_out || mistakes[i].answer(map, variant) != result->got;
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
    /* Some slips come to one of the methods, which is the better account of them. */
    if (methods == 1)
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
