#include "trial.h"
#include "shrink.h"

#include <stdlib.h>

enum { MOST_FAILURES = 12, REMEMBERED = 16 };

/* Shares of the budget. A slow compiler or map stretches the whole rather than starving what comes after it. */
static const double PLANNED = 0.9, LEAST_SEARCH = 0.3, FURTHER_SEARCH = 0.2, LEAST_SHRINKING = 0.3;

typedef struct search {
    const judge_request *request;
    judge_report *report;
    solution judged;
    evidence seen;
    failure failures[MOST_FAILURES];
    int64_t indexes[MOST_FAILURES]; /* within their stages */
    int count;
    judge_grid recent[REMEMBERED]; /* the last maps that passed, in a ring */
    int64_t passed;
    double stop_at; /* 0 until something fails */
} search;

static double later(double one, double other) {
    return one > other ? one : other;
}

static bool is_over(const search *hunt) {
    return is_halted(&hunt->judged) || hunt->count == MOST_FAILURES ||
           (hunt->stop_at > 0 && seconds_now() >= hunt->stop_at);
}

/* The map fails after others and passes alone. Looks for one map that is enough to come before it. */
static void find_earlier_map(search *hunt, const judge_grid *map) {
    double deadline = seconds_now() + LEAST_SHRINKING * hunt->request->budget;
    for (int64_t back = 1; back <= dg_min(hunt->passed, REMEMBERED) && seconds_now() < deadline; back++) {
        const judge_grid *earlier = &hunt->recent[(hunt->passed - back) % REMEMBERED];
        try_alone(&hunt->judged, earlier);
        judge_outcome result = try_map(&hunt->judged, map);
        if (result.verdict != JUDGE_ACCEPTED) {
            hunt->report->earlier = judge_copy_grid(earlier);
            hunt->failures[0].result = result;
            return;
        }
    }
}

/* Whether it is worth going on to find more failures, and to shrink them. */
static bool first_failure_is_steady(search *hunt) {
    failure *first = &hunt->failures[0];
    if (first->result.verdict == JUDGE_TIMEOUT || first->result.verdict == JUDGE_COMPILE_ERROR)
        return false;
    if (!hunt->request->command && hunt->judged.served <= 1)
        return true;
    judge_outcome again = try_alone(&hunt->judged, &first->map);
    if (again.verdict != JUDGE_ACCEPTED)
        return true;
    hunt->report->is_unsteady = true;
    if (!hunt->request->command)
        find_earlier_map(hunt, &first->map);
    return false;
}

/* Takes the map over. */
static void try_case(search *hunt, gen_stage stage, judge_grid map) {
    tell_progress(&hunt->judged, "judging", &map);
    hunt->judged.time_cap = hunt->count > 0 ? later(hunt->stop_at - seconds_now(), 0) + 0.1 : 0;
    judge_outcome result = try_map(&hunt->judged, &map);
    hunt->judged.time_cap = 0;
    hunt->report->ran[stage] += result.verdict != JUDGE_COMPILE_ERROR;
    weigh(&hunt->seen, &map, &result);
    if (result.verdict == JUDGE_ACCEPTED || (hunt->count > 0 && result.verdict != hunt->failures[0].result.verdict)) {
        judge_grid *slot = &hunt->recent[hunt->passed++ % REMEMBERED];
        free(slot->cells);
        *slot = map;
        return;
    }
    hunt->indexes[hunt->count] = hunt->report->ran[stage] - 1;
    hunt->failures[hunt->count++] = (failure){map, result};
    if (hunt->count == 1) {
        hunt->judged.is_verbose = false;
        bool goes_on = first_failure_is_steady(hunt);
        hunt->stop_at = seconds_now() + (goes_on ? FURTHER_SEARCH * hunt->request->budget : 0);
    }
}

static judge_grid suite_map(const search *hunt, gen_stage stage, int64_t index) {
    gen_recipe recipe = gen_suite_recipe(&hunt->request->limits, (uint64_t)hunt->request->seed, stage, index);
    gen_stream stream;
    gen_start(&stream, &recipe);
    judge_grid map = judge_new_grid(recipe.rows, recipe.cols);
    if (map.cells)
        gen_next(&stream, map.cells, cell_count(&map));
    return map;
}

/* Goes on where the stage left off. */
static void try_stage(search *hunt, gen_stage stage, double end) {
    for (int64_t index = hunt->report->ran[stage];
         index < gen_stage_size(stage, hunt->report->planned) && !is_over(hunt); index++) {
        if (hunt->request->cases == 0 && index > 0 && seconds_now() > end)
            return;
        try_case(hunt, stage, suite_map(hunt, stage, index));
    }
}

/* Each stage has a share of the time. What it leaves goes to the next, and at last to those that were cut short. */
static void try_suite(search *hunt, double deadline) {
    static const double share_by_end_of[GEN_STAGES] = {0.35, 0.5, 0.6, 0.7, 1};
    double start = seconds_now(), span = later(deadline - start, LEAST_SEARCH * hunt->request->budget);
    hunt->report->planned = hunt->request->cases > 0 ? hunt->request->cases : GEN_DEFAULT_CASES;
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, start + span * share_by_end_of[stage]);
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, start + span);
}

static void try_own_maps(search *hunt) {
    hunt->report->planned = hunt->request->map_count;
    for (int64_t i = 0; i < hunt->request->map_count && !is_over(hunt); i++)
        try_case(hunt, 0, judge_copy_grid(&hunt->request->maps[i]));
}

static int simplest_untried(const search *hunt, const bool *tried) {
    int simplest = -1;
    for (int i = 0; i < hunt->count; i++)
        if (!tried[i] && (simplest < 0 || judge_is_simpler(&hunt->failures[i].map, &hunt->failures[simplest].map)))
            simplest = i;
    return simplest;
}

static void keep(search *hunt, int index, failure smallest) {
    free(hunt->report->map.cells);
    hunt->report->map = smallest.map;
    hunt->report->outcome = smallest.result;
    hunt->report->rows = hunt->failures[index].map.rows;
    hunt->report->cols = hunt->failures[index].map.cols;
    hunt->report->found_in = hunt->indexes[index];
}

static void keep_first(search *hunt) {
    keep(hunt, 0, (failure){judge_copy_grid(&hunt->failures[0].map), hunt->failures[0].result});
}

static void shrink_all(search *hunt, double deadline) {
    bool tried[MOST_FAILURES] = {false};
    for (int i; (i = simplest_untried(hunt, tried)) >= 0; tried[i] = true) {
        failure shrunk = {judge_copy_grid(&hunt->failures[i].map), hunt->failures[i].result};
        if (!shrunk.map.cells)
            break;
        shrink(&shrunk, &hunt->judged, &hunt->seen, deadline);
        if (judge_is_simpler(&shrunk.map, &hunt->report->map))
            keep(hunt, i, shrunk);
        else
            free(shrunk.map.cells);
        if (cell_count(&hunt->report->map) == hunt->request->limits.min_rows * hunt->request->limits.min_cols)
            break;
    }
    /* What is reported must fail on its own, whatever the maps before it left behind. */
    hunt->judged.is_verbose = true;
    judge_outcome alone = try_alone(&hunt->judged, &hunt->report->map);
    if (alone.verdict == JUDGE_WRONG_ANSWER || alone.verdict == JUDGE_CRASH)
        hunt->report->outcome = alone;
    else
        keep_first(hunt);
}

static void search_and_shrink(search *hunt, double deadline) {
    judge_report *report = hunt->report;
    if (hunt->request->map_count > 0)
        try_own_maps(hunt);
    else
        try_suite(hunt, deadline);
    if (hunt->count > 0 && !is_halted(&hunt->judged))
        keep_first(hunt);
    judge_verdict found = report->outcome.verdict;
    if ((found == JUDGE_WRONG_ANSWER || found == JUDGE_CRASH) && !report->is_unsteady && report->map.cells)
        shrink_all(hunt, later(deadline, seconds_now() + LEAST_SHRINKING * hunt->request->budget));
    if (found != JUDGE_WRONG_ANSWER || report->is_unsteady ||
        !name_mistake(&hunt->seen, report->mistake, sizeof report->mistake))
        report->mistake[0] = '\0';
    if (is_halted(&hunt->judged))
        report->outcome = hunt->judged.halt;
}

void run_trial(const judge_request *request, int socket, judge_report *report) {
    double deadline = seconds_now() + PLANNED * request->budget;
    search hunt = {.request = request, .report = report};
    solution *judged = &hunt.judged;
    judged->request = judged->code.request = request;
    judged->progress = judged->process.lifeline = socket;
    judged->is_verbose = true;
    if (request->command ||
        (read_source(&judged->code, &report->outcome) && build_source(&judged->code, &judged->process, report)))
        search_and_shrink(&hunt, deadline);
    stop_child(&judged->process);
    free_source(&judged->code);
    for (int i = 0; i < hunt.count; i++)
        free(hunt.failures[i].map.cells);
    for (int i = 0; i < REMEMBERED; i++)
        free(hunt.recent[i].cells);
}
