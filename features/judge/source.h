/* From a source file to the command that starts its harness. */
#ifndef JUDGE_SOURCE_H
#define JUDGE_SOURCE_H

#include "base/base.h"
#include "blocks.h"
#include "process.h"

/* The build writes this list from harness/. */
typedef struct harness_file {
    const char *name; /* NULL ends the list */
    const unsigned char *text;
} harness_file;

extern const harness_file harness_files[];

enum { PATH_SIZE = 4096, MOST_ARGUMENTS = 32 };

typedef struct source {
    const judge_request *request;
    const language *language;
    char *text;
    char folder[PATH_SIZE / 2]; /* for scratch files; empty until it is made */
    char origin[PATH_SIZE];     /* the full name of the folder of the author's file */
    char *arguments[MOST_ARGUMENTS];
    capture words; /* what those point into */
    surroundings place;
    int versions; /* of a name, given out so far */
} source;

/* Stores the verdict and its text, in which the scratch copy goes by the name of the author's file. False. */
bool fail_with(judge_outcome *outcome, const source *code, judge_verdict verdict, const char *format, ...) DG_PRINTF(4);

/* Puts the code in a new scratch folder, finds its tools and sets up its sandbox. This and the next return false after
 * storing what went wrong. */
bool open_source(source *code, const reading *piece, int line, child *process, judge_outcome *outcome);
bool build_source(source *code, child *process, judge_report *report);

/* Sets or replaces a variable, as NAME=VALUE, for the build and the solution. */
void set_variable(source *code, const char *format, ...) DG_PRINTF(2);

/* Where the build or the harness found names defined twice, tells them apart. False if there were none. */
bool rename_in_source(source *code);

/* Removes the scratch folder. */
void close_source(source *code);

#endif
