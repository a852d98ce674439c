/* From a source file to a harness that is ready to start. */
#ifndef JUDGE_SOURCE_H
#define JUDGE_SOURCE_H

#include "process.h"

/* ---- harness_files.c, which the build writes from harness/ ---- */

typedef struct harness_file {
    const char *name; /* NULL ends the list */
    const unsigned char *text;
} harness_file;

extern const harness_file harness_files[];

/* ---- functions.c ---- */

enum { NAME_SIZE = 128, MOST_FUNCTIONS = 32 };

typedef struct function_list {
    int count;
    char names[MOST_FUNCTIONS][NAME_SIZE];
    bool in_solution[MOST_FUNCTIONS];
} function_list;

/* The functions of C or C++ text that look as if they take a map, and the usual or wanted one however it looks. */
void find_functions(const char *text, bool is_cpp, const char *wanted, function_list *found);

/* The wanted function, else the usual one, else the only one; or it gives up. */
int choose_function(const function_list *found, const char *wanted, const char *path);

/* Blanks out the package and the `public` of top-level classes. Returns where a class must open to hold methods
 * that stand free, or NULL if there are none. */
const char *loosen_java(char *text);

/* ---- languages.c ---- */

typedef struct source {
    const char *path;
    const char *wanted; /* --function, or NULL */
    int64_t megabytes;
    char *text;
    const struct language *language;
    char program[PATH_SIZE]; /* what the harness runs or loads */
} source;

/* Reads the file and tells its language, or gives up. */
void read_source(source *code, const char *language_name);

/* False on a compile error, with the compiler's words in child.errors. */
bool build_source(source *code);

/* Starts the harness and waits for it to say so, or gives up. If `curt`, a crash need not say where it was. */
void start_harness(source *code, bool curt);

#endif
