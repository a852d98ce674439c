#include "trial.h"
#include "diagnosis.h"
#include "shrink.h"

#include <stdlib.h>

enum { MOST_FAILURES = 12, REMEMBERED = 16 };

typedef struct search {
    solution *judged;
    judge_report *report;
    evidence seen;
    failure failures[MOST_FAILURES];
    int64_t indexes[MOST_FAILURES]; /* within their stages */
    int count;
    judge_grid recent[REMEMBERED]; /* the last maps that passed, in a ring */
    int64_t passed;
    int64_t next[GEN_STAGES];
    int64_t most_work; /* once something has failed */
} search;

static bool is_over(const search *hunt) {
    return is_halted(hunt->judged) || (hunt->count > 0 && hunt->judged->work >= hunt->most_work);
}

/* ---- Looking for failures ---- */

/* The map fails after others and passes alone. Looks for one map that is enough to come before it. */
static void find_earlier_map(search *hunt, failure *found) {
    hunt->judged->is_verbose = true;
    for (int64_t back = 1; back <= dg_min(hunt->passed, REMEMBERED) && !hunt->report->earlier.cells; back++) {
        const judge_grid *earlier = &hunt->recent[(hunt->passed - back) % REMEMBERED];
        try_alone(hunt->judged, earlier);
        judge_outcome result = try_map(hunt->judged, &found->map);
        if (result.verdict != JUDGE_ACCEPTED) {
            hunt->report->earlier = judge_copy_grid(earlier);
            found->result = result;
        }
    }
}

/* A few more failures give the shrinker a choice, and the known mistakes something to be held against. */
static void take_first_failure(search *hunt, failure *first) {
    solution *judged = hunt->judged;
    bool is_command = judged->request->command;
    if (first->result.verdict > JUDGE_CRASH)
        return;
    if ((is_command || judged->served > 1) && try_alone(judged, &first->map).verdict == JUDGE_ACCEPTED) {
        hunt->report->is_unsteady = true;
        if (!is_command)
            find_earlier_map(hunt, first);
        return;
    }
    hunt->most_work = judged->work + 300 + 20 * start_cost(judged);
}

/* Takes the map over. */
static void try_case(search *hunt, gen_stage stage, judge_grid map) {
    tell_progress(hunt->judged, "judging", &map);
    judge_outcome result = try_map(hunt->judged, &map);
    if (result.verdict == JUDGE_TIMEOUT && hunt->count == 0)
        result = try_alone(hunt->judged, &map);
    hunt->report->ran[stage] += result.verdict < JUDGE_COMPILE_ERROR;
    weigh(&hunt->seen, &map, &result);
    if (result.verdict == JUDGE_ACCEPTED || hunt->count == MOST_FAILURES ||
        (hunt->count > 0 && result.verdict != hunt->failures[0].result.verdict)) {
        judge_grid *slot = &hunt->recent[hunt->passed++ % REMEMBERED];
        free(slot->cells);
        *slot = map;
        return;
    }
    hunt->indexes[hunt->count] = hunt->next[stage];
    hunt->failures[hunt->count++] = (failure){map, result};
    if (hunt->count == 1)
        take_first_failure(hunt, &hunt->failures[0]);
}

/* Goes on where the stage left off. A `deadline` of 0 is none. */
static void try_stage(search *hunt, gen_stage stage, int64_t end, double deadline) {
    enum { QUICK_CELLS = 100 }; /* even in exponential time */
    const judge_request *request = hunt->judged->request;
    for (int64_t *index = &hunt->next[stage]; *index < end && !is_over(hunt); ++*index) {
        if (hunt->count == 0 && deadline > 0 && seconds_now() > deadline)
            return;
        gen_recipe recipe = gen_suite_recipe(&request->limits, (uint64_t)request->seed, stage, *index);
        if (hunt->count == 0 || recipe.rows * recipe.cols <= dg_max(QUICK_CELLS, cell_count(&hunt->failures[0].map)))
            try_case(hunt, stage, judge_generate(recipe));
    }
}

/* A program is started for each map, so it gets fewer, but still one for each known kind of fault. */
static void try_core(search *hunt) {
    static const int64_t sizes[GEN_STAGES] = {200, 36, 40, 10, 5}, least[GEN_STAGES] = {13, 8, 13, 2, 5};
    int64_t divisor = hunt->judged->format == DUNGEON_DETECT ? 1 : 1 + start_cost(hunt->judged) / 10;
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, dg_max(sizes[stage] / divisor, least[stage]), 0);
}

static void look_for_failures(search *hunt, double deadline) {
    const judge_request *request = hunt->judged->request;
    int64_t planned = request->map_count > 0 ? request->map_count
                      : request->cases > 0   ? request->cases
                                             : GEN_DEFAULT_CASES;
    hunt->report->planned = planned;
    for (; hunt->next[0] < request->map_count && !is_over(hunt); hunt->next[0]++)
        try_case(hunt, 0, judge_copy_grid(&request->maps[hunt->next[0]]));
    if (request->map_count > 0)
        return;
    if (request->cases == 0)
        try_core(hunt);
    if (request->cases > 0 || (request->budget == 0 && hunt->judged->format == DUNGEON_DETECT))
        deadline = 0;
    /* In one order, so that a longer budget can only add a failure, and never change one. */
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, gen_stage_size(stage, planned), deadline);
}

/* ---- Making the most of them ---- */

static int simplest_untried(const search *hunt, const bool *tried) {
    int simplest = -1;
    for (int i = 0; i < hunt->count; i++)
        if (!tried[i] && (simplest < 0 || judge_is_simpler(&hunt->failures[i].map, &hunt->failures[simplest].map)))
            simplest = i;
    return simplest;
}

static failure copy_failure(const search *hunt, int index) {
    return (failure){judge_copy_grid(&hunt->failures[index].map), hunt->failures[index].result};
}

static void keep(search *hunt, int index, failure smallest) {
    judge_report *report = hunt->report;
    free(report->map.cells);
    report->map = smallest.map;
    report->outcome = smallest.result;
    report->rows = hunt->failures[index].map.rows;
    report->cols = hunt->failures[index].map.cols;
    report->found_in = hunt->indexes[index];
}

static void shrink_all(search *hunt) {
    const gen_limits *limits = &hunt->judged->request->limits;
    const judge_grid *smallest = &hunt->report->map;
    int64_t most_work = hunt->judged->work + 6000 + 20 * work_of(smallest);
    bool tried[MOST_FAILURES] = {false};
    for (int i; (i = simplest_untried(hunt, tried)) >= 0; tried[i] = true) {
        failure shrunk = copy_failure(hunt, i);
        if (!shrunk.map.cells)
            break;
        shrink(&shrunk, hunt->judged, &hunt->seen, most_work);
        if (judge_is_simpler(&shrunk.map, smallest))
            keep(hunt, i, shrunk);
        else
            free(shrunk.map.cells);
        if (cell_count(smallest) == limits->min_rows * limits->min_cols)
            break;
    }
}

/* A program's standard output is its answer, and the standard error of one that died is in the message. */
static void keep_output(const solution *judged, judge_report *report) {
    static const char cut[] = "\n[... cut short]";
    judge_verdict verdict = report->outcome.verdict;
    bool is_answer = judged->format != DUNGEON_DETECT && verdict == JUDGE_WRONG_ANSWER && !judged->prints_words;
    int room = (int)(sizeof report->output - sizeof cut);
    int length = snprintf(report->output, (size_t)room + 1, "%s%s", is_answer ? "" : judged->process.output.text,
                          verdict == JUDGE_CRASH && !judged->process.leader ? "" : judged->process.errors.text);
    if (length > room)
        memcpy(report->output + room, cut, sizeof cut);
}

/* Runs the map alone and lets the solution print. False if it passes now. */
static bool run_verbosely(solution *judged, judge_report *report) {
    judged->is_verbose = true;
    judged->own_timeout = report->outcome.verdict == JUDGE_TIMEOUT ? 0.1 : 0;
    judge_outcome alone = try_alone(judged, &report->map);
    if (alone.verdict == report->outcome.verdict && alone.verdict != JUDGE_TIMEOUT && alone.got == report->outcome.got)
        report->outcome = alone;
    keep_output(judged, report);
    judged->is_verbose = false;
    judged->own_timeout = 0;
    forget_maps(judged);
    return alone.verdict != JUDGE_ACCEPTED;
}

static void explain(search *hunt) {
    judge_report *report = hunt->report;
    if (report->outcome.verdict == JUDGE_TIMEOUT) {
        run_verbosely(hunt->judged, report);
        measure_growth(hunt->judged, report);
        return;
    }
    shrink_all(hunt);
    /* What is reported must fail on its own, whatever the maps before it left behind. */
    if (!run_verbosely(hunt->judged, report)) {
        keep(hunt, 0, copy_failure(hunt, 0));
        run_verbosely(hunt->judged, report);
    }
    if (report->outcome.verdict == JUDGE_WRONG_ANSWER && report->map.cells)
        compare_needs(hunt->judged, &hunt->seen, report);
    name_mistake(&hunt->seen, report->mistake, sizeof report->mistake);
}

static void end_search(search *hunt) {
    hunt->judged->is_verbose = false;
    forget_maps(hunt->judged);
    for (int i = 0; i < hunt->count; i++)
        free(hunt->failures[i].map.cells);
    for (int i = 0; i < REMEMBERED; i++)
        free(hunt->recent[i].cells);
}

void run_trial(solution *judged, double deadline, judge_report *report) {
    search hunt = {.judged = judged, .report = report};
    report->outcome = (judge_outcome){0};
    look_for_failures(&hunt, deadline);
    if (hunt.count > 0 && !is_halted(judged))
        keep(&hunt, 0, copy_failure(&hunt, 0));
    if (report->earlier.cells)
        keep_output(judged, report);
    if (report->map.cells && !report->is_unsteady && report->outcome.verdict != JUDGE_COMPILE_ERROR)
        explain(&hunt);
    if (is_halted(judged))
        report->outcome = judged->halt;
    if (report->outcome.verdict >= JUDGE_COMPILE_ERROR)
        clear_grids(report);
    end_search(&hunt);
}

bool passes_core(solution *judged) {
    judge_report report = {0};
    search hunt = {.judged = judged, .report = &report};
    try_core(&hunt);
    end_search(&hunt);
    clear_grids(&report);
    return hunt.count == 0;
}

void clear_grids(judge_report *report) {
    judge_grid *grids[] = {&report->map, &report->earlier, &report->needs, &report->answers, NULL};
    for (judge_grid **each = grids; *each; each++) {
        free((*each)->cells);
        **each = (judge_grid){0};
    }
}
