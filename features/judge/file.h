/* Judges what one request names: a command, or the attempts in a file. */
#ifndef JUDGE_FILE_H
#define JUDGE_FILE_H

#include "judge.h"

typedef void (*report_fn)(int socket, judge_report *report);

/* `socket` takes the progress, and stops the work by becoming readable. Delivers at least one report. */
void judge_file(const judge_request *request, int socket, report_fn deliver);

#endif
