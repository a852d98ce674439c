/* Tells apart the attempts in a file that share their names. The compiler or the harness has found those names. */
#ifndef JUDGE_RENAME_H
#define JUDGE_RENAME_H

#include <stdio.h>

/* The list has lines of LINE NAME, in order of line, for each definition of a name but its first. An attempt begins
 * where a name comes up once more, and from there on its names end in _v2, _v3 and so on, counting up from
 * `*versions`. A LINE of 0 marks a name that a library has too: it gains an underscore throughout.
 * Returns the new text for the caller to free, or NULL if there is none. */
char *apply_renames(const char *text, FILE *list, int *versions);

#endif
