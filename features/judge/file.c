#include "file.h"
#include "choose.h"
#include "symptoms.h"
#include "trial.h"

#include <stdlib.h>

typedef struct judging {
    solution judged;
    code_file file;
    attempt_list attempts;
    judge_report report, first_refusal;
    double deadline;
    report_fn deliver;
} judging;

/* Finds out whether the solution failed only because it was written for another version of its language. */
static void look_for_excuse(solution *judged, judge_report *report) {
    const judge_request *request = judged->request;
    char leniency[sizeof judged->leniency];
    memcpy(leniency, judged->leniency, sizeof leniency);
    judged->is_lenient = true;
    if (*leniency && try_alone(judged, &report->map).verdict == JUDGE_ACCEPTED && passes_core(judged)) {
        const char *text = leniency + strcspn(leniency, " ") + 1;
        if (strncmp(leniency, "excuse ", 7) == 0)
            fail_with(&report->outcome, &judged->code, JUDGE_NO_VERDICT, "%s %s", request->path, text);
        else
            snprintf(report->mistake, sizeof report->mistake, "%s", text);
    }
    judged->is_lenient = false;
    forget_maps(judged);
}

/* GeeksforGeeks' article has the size of its example built in. */
static void look_for_fixed_size(solution *judged, judge_report *report) {
    const judge_request *request = judged->request;
    judge_request fixed = *request;
    fixed.limits.min_rows = fixed.limits.min_cols = fixed.limits.max_rows = fixed.limits.max_cols = 3;
    judged->request = &fixed;
    if (matches(judged->code.text, "(^|[^A-Za-z_])R *= *3") && passes_core(judged))
        fail_with(
            &report->outcome, &judged->code, JUDGE_NO_VERDICT,
            "%s is written for maps of R = 3 rows and 3 columns, and is right on those; take the sizes from the map",
            request->path);
    judged->request = request;
}

/* SPOJ's programs count on its limits. Where no limits were given, this may be one. */
static bool may_be_from_spoj(const solution *judged, judge_request *on_spoj) {
    const judge_request *request = judged->request;
    *on_spoj = *request;
    on_spoj->limits.zero_ends = true;
    on_spoj->limits.min_rows = on_spoj->limits.min_cols = dg_max(2, request->limits.min_rows);
    return request->format == DUNGEON_DETECT && judged->format == DUNGEON_CASES && request->map_count == 0 &&
           dg_min(request->limits.max_rows, request->limits.max_cols) >= 2;
}

static void judge_attempt(judging *run, const attempt *chosen) {
    static const char spoj[] = "[Ss][Pp][Oo][Jj]|AMR11A|amr11a|[Mm]agic.?[Gg]rid";
    solution *judged = &run->judged;
    judge_report *report = &run->report;
    const judge_request *request = judged->request;
    judged->halt.verdict = JUDGE_ACCEPTED;
    judged->prints_words = false;
    if (!take_attempt(judged, chosen, &report->outcome))
        return;
    report->format = judged->format;
    judge_request on_spoj;
    bool is_in_doubt = may_be_from_spoj(judged, &on_spoj);
    if (is_in_doubt && (matches(judged->code.text, spoj) || matches(request->path, spoj))) {
        judged->request = &on_spoj;
        snprintf(report->note, sizeof report->note,
                 "it names SPOJ's problem, so the sides are at least 2, and the first and last cell 0");
    }
    run_trial(judged, run->deadline, report);
    if (judged->prints_words && !*report->note)
        snprintf(report->note, sizeof report->note,
                 "it prints words, which a site would reject; its last number was taken for the answer");
    if (report->map.cells) {
        look_for_excuse(judged, report);
        look_for_unset_memory(judged, report);
    }
    if (report->map.cells && strstr(chosen->path, "minInitialPoints"))
        look_for_fixed_size(judged, report);
    judged->request = &on_spoj;
    if (is_in_doubt && report->map.cells && !judge_is_within(&report->map, &on_spoj.limits) && passes_core(judged))
        fail_with(&report->outcome, &judged->code, JUDGE_NO_VERDICT,
                  "%s reads cases, and is right only where the sides are at least 2 and the first and last cell are 0, "
                  "as on SPOJ; say which is meant with %s or %s",
                  request->path, dg_spell(request->options, "limits", "spoj").text,
                  dg_spell(request->options, "limits", "gfg").text);
    judged->request = request;
    if (report->outcome.verdict == JUDGE_NO_VERDICT) {
        clear_grids(report);
        *report->mistake = *report->growth = *report->output = '\0';
    }
    explain_symptom(&judged->code, report);
}

/* As "python:12", and empty for a whole file. */
static void name_block(char name[JUDGE_NAME_SIZE], const block *piece, const language *written_in) {
    snprintf(name, JUDGE_NAME_SIZE, piece->line > 0 ? "%s:%d" : "%.0s", written_in->names[0], piece->line);
}

/* Builds and loads the code, and lists its attempts. False if there are none. */
static bool load(judging *run, const block *piece, const reading *code, const char *wanted) {
    enum { MOST_ROUNDS = 4 };
    solution *judged = &run->judged;
    judge_report *report = &run->report;
    forget_maps(judged);
    close_source(&judged->code);
    judged->halt.verdict = JUDGE_ACCEPTED;
    judged->format = DUNGEON_DETECT;
    *report = (judge_report){0};
    name_block(report->function, piece, code->language);
    if (!open_source(&judged->code, code, piece->line, &judged->process, &report->outcome))
        return false;
    char *reply = NULL;
    for (int round = 0; round < MOST_ROUNDS && !reply && (round == 0 || rename_in_source(&judged->code)); round++)
        reply = build_source(&judged->code, &judged->process, report) ? load_harness(judged, &report->outcome) : NULL;
    if (reply)
        list_attempts(judged, reply, wanted, &run->attempts);
    else if (report->outcome.verdict == JUDGE_TIMEOUT)
        fail_with(&report->outcome, &judged->code, JUDGE_NO_VERDICT,
                  "%s runs for long as it is loaded, before any map; take out the tests at its top level",
                  judged->request->path);
    else if (report->outcome.verdict == JUDGE_CRASH)
        report->outcome.verdict = JUDGE_COMPILE_ERROR;
    explain_symptom(&judged->code, report);
    return reply && (run->attempts.count > 0 || choose_attempt(judged, &run->attempts, wanted, &report->outcome));
}

/* Loads the first reading of the block that works. If none does, the report is that of the likeliest. */
static bool prepare(judging *run, const block *piece, const char *wanted) {
    judge_report likeliest = {0};
    for (int i = 0; i < piece->count; i++) {
        if (load(run, piece, &piece->readings[i], wanted))
            return true;
        if (i == 0)
            likeliest = run->report;
    }
    run->report = likeliest;
    if (piece->is_guess && likeliest.outcome.verdict == JUDGE_COMPILE_ERROR)
        fail_with(&run->report.outcome, &run->judged.code, JUDGE_NO_VERDICT,
                  "%s does not build as %s; if it is in another language, make it a program and judge that with "
                  "-- COMMAND\n%s",
                  run->judged.request->path, piece->readings[0].language->names[0], likeliest.outcome.text);
    return false;
}

static void name_attempt(char name[JUDGE_NAME_SIZE], const judging *run, const block *piece, const attempt *which) {
    name_block(name, piece, run->judged.code.language);
    size_t used = strlen(name);
    if (used == 0 || run->attempts.count > 1)
        snprintf(name + used, JUDGE_NAME_SIZE - used, "%s%.120s", used ? "." : "", which->path + which->name);
}

static void list_others(judging *run, const block *piece, const attempt *chosen) {
    judge_report *report = &run->report;
    for (const attempt *each = run->attempts.items; chosen && each < run->attempts.items + run->attempts.count; each++)
        if (each != chosen)
            name_attempt(report->others[report->other_count++], run, piece, each);
    for (const block *each = run->file.blocks; each < run->file.blocks + run->file.count; each++)
        if (each != piece && report->other_count < JUDGE_MOST_ATTEMPTS)
            name_block(report->others[report->other_count++], each, each->readings[0].language);
}

/* A wanted name may begin with a block's, of which the line counts. Returns the rest of it, or NULL if there is none.
 */
static const char *wanted_in(const block *piece, const char *wanted, bool *is_excluded) {
    char *rest = wanted && piece->line > 0 ? strchr(wanted, ':') : NULL;
    *is_excluded = rest && strtol(rest + 1, &rest, 10) != piece->line;
    return !rest ? wanted : *rest ? rest + 1 : NULL;
}

/* A block of a write-up may be a sketch, or in a language that is not installed: then the next is tried. */
static void judge_likeliest(judging *run) {
    const judge_request *request = run->judged.request;
    judge_report *report = &run->report;
    bool is_first = true, is_excluded;
    fail_with(&run->first_refusal.outcome, &run->judged.code, JUDGE_NO_VERDICT, "%s has no block '%s'", request->path,
              request->function ? request->function : "");
    for (const block *piece = run->file.blocks; piece < run->file.blocks + run->file.count; piece++) {
        const char *wanted = wanted_in(piece, request->function, &is_excluded);
        if (is_excluded)
            continue;
        const attempt *chosen =
            prepare(run, piece, wanted) ? choose_attempt(&run->judged, &run->attempts, wanted, &report->outcome) : NULL;
        if (chosen) {
            name_attempt(report->function, run, piece, chosen);
            judge_attempt(run, chosen);
        }
        list_others(run, piece, chosen);
        if (report->outcome.verdict < JUDGE_COMPILE_ERROR && chosen)
            return;
        if (is_first)
            run->first_refusal = *report;
        is_first = false;
    }
    *report = run->first_refusal;
}

static void judge_each(judging *run, const block *piece) {
    judge_report *report = &run->report;
    if (!prepare(run, piece, NULL)) {
        run->deliver(run->judged.progress, report);
        return;
    }
    for (const attempt *each = run->attempts.items; each < run->attempts.items + run->attempts.count; each++) {
        name_attempt(report->function, run, piece, each);
        run->deadline = seconds_now() + run->judged.request->budget;
        judge_attempt(run, each);
        run->deliver(run->judged.progress, report);
        clear_grids(report);
        *report = (judge_report){0};
    }
}

void judge_file(const judge_request *request, int socket, report_fn deliver) {
    judging run = {.deadline = seconds_now() + request->budget, .deliver = deliver};
    solution *judged = &run.judged;
    judged->request = judged->code.request = request;
    judged->progress = judged->process.lifeline = socket;
    dungeon_error error;
    if (request->command) {
        run.report.format = judged->format = request->format;
        run_trial(judged, run.deadline, &run.report);
    } else if (read_blocks(request, &run.file, &error) != DUNGEON_OK) {
        fail_with(&run.report.outcome, &judged->code, JUDGE_NO_VERDICT, "%s", error.message);
    } else if (!request->wants_all) {
        judge_likeliest(&run);
    }
    for (int i = 0; request->wants_all && i < run.file.count; i++)
        judge_each(&run, &run.file.blocks[i]);
    forget_maps(judged);
    close_source(&judged->code);
    if (!request->wants_all || run.file.count == 0)
        deliver(socket, &run.report);
    clear_grids(&run.report);
    free_blocks(&run.file);
}
