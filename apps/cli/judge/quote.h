/* Text from a solution or a file name, made safe for where it goes. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include "judge/grid.h"

/* On one line. Returns about how many columns it took. */
int put_name(const char *text);

/* Lines after the first are indented. */
void put_for_terminal(const char *text, int indent);

/* A space, and then the text as one word of a POSIX shell. */
void put_shell_word(const char *text);

/* A field that no spreadsheet takes for a formula, a number or a date, and then `after`. */
void put_csv_text(FILE *file, const char *text, char after);

/* As JSON on one line, with null where a solution gave no number. */
void put_map(FILE *file, const judge_grid *map);

#endif
