/* Takes the code out of a Jupyter notebook, in version 4 of its format. */
#ifndef JUDGE_NOTEBOOK_H
#define JUDGE_NOTEBOOK_H

#include "dungeon.h"
#include "languages.h"

/* A notebook also has scribbles that would not build, so its code is given in three ways, for the caller to free: all
 * cells, only those that define or import something, and of those with a solution only the last. Each cell starts on
 * the line that it has in the file.
 *
 * Unless `*written_in` is set already, it becomes the kernel's language; if that is unknown, there is no code. The JSON
 * is decoded in place. */
dungeon_status read_notebook(const char *path, char *json, const language **written_in, char *code[3],
                             dungeon_error *error);

#endif
