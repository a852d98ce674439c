/* Calls a C solution once for each map; harness.h gives the protocol. */

/* What LeetCode supplies. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#ifdef DUNGEON_EVERY_HEADER /* only on a second try, since a solution may have its own MIN and MAX */
#include <sys/param.h>
#endif

#include "harness.h"

/* Defines the callers of functions that return a `result`. An older form of the problem, like InterviewBit, passes the
 * number of columns itself. */
#define DUNGEON_CALLERS(tag, result)                                                                                   \
    static long long dungeon_widths_##tag(void (*function)(void), const int *cells, int rows, int cols) {              \
        return ((result(*)(int **, int, int *))function)(dungeon_rows(cells, rows, cols), rows,                        \
                                                         dungeon_widths(rows, cols));                                  \
    }                                                                                                                  \
    static long long dungeon_after_##tag(void (*function)(void), const int *cells, int rows, int cols) {               \
        return ((result(*)(int **, int, int))function)(dungeon_rows(cells, rows, cols), rows, cols);                   \
    }                                                                                                                  \
    static long long dungeon_before_##tag(void (*function)(void), const int *cells, int rows, int cols) {              \
        return ((result(*)(int, int, int **))function)(rows, cols, dungeon_rows(cells, rows, cols));                   \
    }
DUNGEON_CALLERS(narrow, int)
DUNGEON_CALLERS(wide, long long)

/* As in `int solve(int rows, int cols, int map[rows][cols])`. */
static long long dungeon_flat(void (*function)(void), const int *cells, int rows, int cols) {
    return ((int (*)(int, int, const int *))function)(rows, cols, cells);
}

/* The solution comes last, so that its macros cannot reach the code above. */
#include "solution.c"
#undef int

/* A function without a prototype is compatible with all others, and a table of variable size with those of any size. */
#define DUNGEON_IS(name, ...) __builtin_types_compatible_p(__typeof__(name), __VA_ARGS__)
#define DUNGEON_FORM(name, mark, call, ...)                                                                            \
    if (DUNGEON_IS(name, __VA_ARGS__) && !DUNGEON_IS(name, int(void)) && !DUNGEON_IS(name, long long(void)))           \
        dungeon_list(#name, mark, call, (void (*)(void))(name));
#define DUNGEON_FORMS(name, tag, result)                                                                               \
    DUNGEON_FORM(name, "", dungeon_widths_##tag, result(int **, int, int *))                                           \
    DUNGEON_FORM(name, "", dungeon_widths_##tag, result(int **, int, const int *))                                     \
    DUNGEON_FORM(name, "/sizes", dungeon_after_##tag, result(int **, int, int))                                        \
    DUNGEON_FORM(name, "/sizes", dungeon_before_##tag, result(int, int, int **))
#define DUNGEON_ENTRY(name)                                                                                            \
    DUNGEON_FORMS(name, narrow, int)                                                                                   \
    DUNGEON_FORMS(name, wide, long long)                                                                               \
    if (DUNGEON_IS(name, int(int, int, int(*)[1])))                                                                    \
    DUNGEON_FORM(name, "/sizes", dungeon_flat, int(int, int, int(*)[2]))

__attribute__((constructor)) static void dungeon_take_over(void) {
#include "entries.inc"
    dungeon_serve();
}
