/* What the files of `dungeon judge` share. */
#ifndef CLI_JUDGE_FRONT_H
#define CLI_JUDGE_FRONT_H

#include "cli.h"
#include "judge/judge.h"

typedef struct own_maps {
    judge_grid *maps;
    char **names;
    int64_t count;
} own_maps;

typedef struct judging {
    const cli_call *call;
    judge_request request;
    own_maps own;
    int status;
} judging;

/* ---- own_maps.c: adds every map of a file, a folder or the text itself. False after it has complained ---- */

bool read_own_maps(judging *run, const char *path);
void free_own_maps(own_maps *own);

/* ---- report.c ---- */

void print_report(const judging *run, const judge_report *report);
void print_json_report(const judging *run, const judge_report *report);

#endif
