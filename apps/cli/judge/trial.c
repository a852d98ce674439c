/* One whole run: build, look for failures, shrink them, and make sure of the smallest. */
#include "judge.h"

#include <stdlib.h>

enum { MOST_FAILURES = 12, REMEMBERED = 16 };

/* Shares of the budget. A slow compiler or map stretches the whole rather than starving what comes after it. */
static const double PLANNED = 0.9, LEAST_SEARCH = 0.3, FURTHER_SEARCH = 0.2, LEAST_SHRINKING = 0.3;

typedef struct search {
    trial *run;
    failure failures[MOST_FAILURES];
    const char *names[MOST_FAILURES];
    int count;
    grid recent[REMEMBERED]; /* the last maps that passed, in a ring */
    int64_t passed;
    double stop_at; /* 0 until something fails */
} search;

static double later(double one, double other) {
    return one > other ? one : other;
}

static bool is_over(const search *hunt) {
    return hunt->count == MOST_FAILURES || (hunt->stop_at > 0 && seconds_now() >= hunt->stop_at);
}

/* The map fails after others and passes alone. Looks for one map that is enough to come before it. */
static void find_earlier_map(search *hunt, const grid *map) {
    trial *run = hunt->run;
    double deadline = seconds_now() + LEAST_SHRINKING * run->budget;
    for (int64_t back = 1; back <= gen_least(hunt->passed, REMEMBERED) && seconds_now() < deadline; back++) {
        const grid *earlier = &hunt->recent[(hunt->passed - back) % REMEMBERED];
        try_alone(&run->judged, earlier);
        outcome result = try_map(&run->judged, map);
        if (result.verdict != ACCEPTED) {
            run->earlier = copy_grid(earlier);
            hunt->failures[0].result = result;
            return;
        }
    }
}

/* Whether it is worth going on to find more failures, and to shrink them. */
static bool first_failure_is_steady(search *hunt) {
    trial *run = hunt->run;
    failure *first = &hunt->failures[0];
    if (first->result.verdict == TIMEOUT || first->result.verdict == COMPILE_ERROR)
        return false;
    if (!run->judged.command && run->judged.served <= 1)
        return true;
    outcome again = try_alone(&run->judged, &first->map);
    if (again.verdict != ACCEPTED)
        return true;
    run->is_unsteady = true;
    if (!run->judged.command)
        find_earlier_map(hunt, &first->map);
    return false;
}

/* Takes the map over. */
static void try_case(search *hunt, gen_stage stage, grid map, const char *name) {
    trial *run = hunt->run;
    cli_show_progress("judging: %s map %" PRId64 ", %" PRId64 " x %" PRId64, name ? "your" : gen_stage_names[stage],
                      run->ran[stage] + 1, map.rows, map.cols);
    run->judged.hurry = hunt->count > 0 ? later(hunt->stop_at - seconds_now(), 0) + 0.1 : 0;
    outcome result = try_map(&run->judged, &map);
    run->judged.hurry = 0;
    run->ran[stage] += result.verdict != COMPILE_ERROR;
    weigh(&run->seen, &map, &result);
    if (result.verdict == ACCEPTED || (hunt->count > 0 && result.verdict != hunt->failures[0].result.verdict)) {
        grid *slot = &hunt->recent[hunt->passed++ % REMEMBERED];
        free_grid(slot);
        *slot = map;
        return;
    }
    hunt->names[hunt->count] = name;
    hunt->failures[hunt->count++] = (failure){map, result};
    if (hunt->count == 1) {
        run->judged.curt = true;
        bool goes_on = first_failure_is_steady(hunt);
        hunt->stop_at = seconds_now() + (goes_on ? FURTHER_SEARCH * run->budget : 0);
    }
}

static grid suite_map(const trial *run, gen_stage stage, int64_t index) {
    gen_recipe recipe = gen_suite_recipe(&run->limits, (uint64_t)run->seed, stage, index);
    gen_stream stream;
    gen_start(&stream, &recipe);
    grid map = new_grid(recipe.rows, recipe.cols);
    gen_next(&stream, map.cells, cell_count(&map));
    return map;
}

/* Goes on where the stage left off. */
static void try_stage(search *hunt, gen_stage stage, double end) {
    trial *run = hunt->run;
    for (int64_t index = run->ran[stage]; index < gen_stage_size(stage, run->planned) && !is_over(hunt); index++) {
        if (run->cases == 0 && index > 0 && seconds_now() > end)
            return;
        try_case(hunt, stage, suite_map(run, stage, index), NULL);
    }
}

/* Each stage has a share of the time. What it leaves goes to the next, and at last to those that were cut short. */
static void try_suite(search *hunt, double deadline) {
    static const double share_by_end_of[GEN_STAGES] = {0.35, 0.5, 0.6, 0.7, 1};
    trial *run = hunt->run;
    double start = seconds_now(), span = later(deadline - start, LEAST_SEARCH * run->budget);
    run->planned = run->cases > 0 ? run->cases : GEN_DEFAULT_CASES;
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, start + span * share_by_end_of[stage]);
    for (gen_stage stage = 0; stage < GEN_STAGES; stage++)
        try_stage(hunt, stage, start + span);
}

static void try_own_maps(search *hunt) {
    const grid_list *own = &hunt->run->own;
    hunt->run->planned = own->count;
    for (int64_t i = 0; i < own->count && !is_over(hunt); i++)
        try_case(hunt, 0, copy_grid(&own->maps[i]), own->names[i]);
}

static int simplest_untried(const search *hunt, const bool *tried) {
    int simplest = -1;
    for (int i = 0; i < hunt->count; i++)
        if (!tried[i] && (simplest < 0 || is_simpler(&hunt->failures[i].map, &hunt->failures[simplest].map)))
            simplest = i;
    return simplest;
}

static void keep(search *hunt, int index, failure smallest) {
    trial *run = hunt->run;
    free_grid(&run->smallest.map);
    run->smallest = smallest;
    run->rows = hunt->failures[index].map.rows;
    run->cols = hunt->failures[index].map.cols;
    run->found_in = hunt->names[index];
}

static void keep_first(search *hunt) {
    keep(hunt, 0, (failure){copy_grid(&hunt->failures[0].map), hunt->failures[0].result});
}

static void shrink_all(search *hunt, double deadline) {
    trial *run = hunt->run;
    bool tried[MOST_FAILURES] = {false};
    for (int i; (i = simplest_untried(hunt, tried)) >= 0; tried[i] = true) {
        failure shrunk = {copy_grid(&hunt->failures[i].map), hunt->failures[i].result};
        shrink(&shrunk, &run->judged, &run->limits, &run->seen, deadline);
        if (is_simpler(&shrunk.map, &run->smallest.map))
            keep(hunt, i, shrunk);
        else
            free_grid(&shrunk.map);
        if (cell_count(&run->smallest.map) == run->limits.min_rows * run->limits.min_cols)
            break;
    }
    /* What is reported must fail on its own, whatever the maps before it left behind. */
    run->judged.curt = false;
    outcome alone = try_alone(&run->judged, &run->smallest.map);
    if (alone.verdict == WRONG_ANSWER || alone.verdict == CRASH)
        run->smallest.result = alone;
    else
        keep_first(hunt);
}

void run_trial(trial *run) {
    double deadline = seconds_now() + PLANNED * run->budget;
    if (!run->judged.command && !build_source(&run->judged.code)) {
        describe_compile_error(&run->smallest.result, &run->judged.code);
        return;
    }
    search *hunt = enough(calloc(1, sizeof *hunt));
    hunt->run = run;
    if (run->own.count > 0)
        try_own_maps(hunt);
    else
        try_suite(hunt, deadline);
    if (hunt->count > 0)
        keep_first(hunt);
    verdict found = run->smallest.result.verdict;
    if ((found == WRONG_ANSWER || found == CRASH) && !run->is_unsteady)
        shrink_all(hunt, later(deadline, seconds_now() + LEAST_SHRINKING * run->budget));
    for (int i = 0; i < hunt->count; i++)
        free_grid(&hunt->failures[i].map);
    for (int i = 0; i < REMEMBERED; i++)
        free_grid(&hunt->recent[i]);
    free(hunt);
}
