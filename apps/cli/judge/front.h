/* What the files of `dungeon judge` share. */
#ifndef CLI_JUDGE_FRONT_H
#define CLI_JUDGE_FRONT_H

#include "cli.h"
#include "judge/judge.h"

typedef struct name_list {
    char **names;
    int64_t count;
} name_list;

typedef struct judging {
    const cli_call *call;
    judge_request request; /* what those of all files have in common */
    name_list files, map_names;
    judge_grid *maps;
    bool has_rows; /* a line for each verdict, and not a whole report */
    int name_width;
    cli_output table;
    int64_t verdicts[JUDGE_NO_VERDICT + 1];
    int status;
} judging;

/* ---- inputs.c: each returns false after it has complained ---- */

/* Adds every map of a file, a folder or the text itself. */
bool read_own_maps(judging *run, const char *path);

/* Adds each operand, and for a folder the solutions in it and below it. */
bool find_files(judging *run);

void free_inputs(judging *run);

/* ---- report.c: all about one verdict, for a person ---- */

extern const char *const verdict_titles[JUDGE_NO_VERDICT + 1];
void print_confinement(const judge_request *request);
void print_report(const judging *run, const judge_request *request, const judge_report *report);

/* ---- rows.c: a line for one verdict ---- */

void print_row(const judging *run, const judge_request *request, const judge_report *report);
void print_totals(const judging *run);
void print_json(const judging *run, const judge_request *request, const judge_report *report);
void write_csv_head(FILE *file);
void write_csv_row(FILE *file, const judge_request *request, const judge_report *report);

static inline int64_t cases_run(const judge_report *report) {
    int64_t sum = 0;
    for (int i = 0; i < GEN_STAGES; i++)
        sum += report->ran[i];
    return sum;
}

static inline const char *format_name(dungeon_format format) {
    static const char *const names[] = {"", "plain", "json", "sized", "cases", "npy"};
    return names[format];
}

#endif
