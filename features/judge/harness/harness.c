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

static long long dungeon_with_widths(void (*function)(void), const int *cells, int rows, int cols) {
    return ((int (*)(int **, int, int *))function)(dungeon_rows(cells, rows, cols), rows, dungeon_widths(rows, cols));
}

/* An older form of the problem passes the number of columns itself. */
static long long dungeon_with_sizes(void (*function)(void), const int *cells, int rows, int cols) {
    return ((int (*)(int **, int, int))function)(dungeon_rows(cells, rows, cols), rows, cols);
}

/* The solution comes last, so that its macros cannot reach the code above. */
#include "solution.c"
#undef int

/* A function without a prototype is compatible with all others. */
#define DUNGEON_TAKES(name, ...)                                                                                       \
    (__builtin_types_compatible_p(__typeof__(name), int(__VA_ARGS__)) &&                                               \
     !__builtin_types_compatible_p(__typeof__(name), int(void)))
#define DUNGEON_ENTRY(name)                                                                                            \
    if (DUNGEON_TAKES(name, int **, int, int *))                                                                       \
        dungeon_offer(#name, dungeon_with_widths, (void (*)(void))(name));                                             \
    if (DUNGEON_TAKES(name, int **, int, int) && !strcmp(#name, "calculateMinimumHP"))                                 \
        dungeon_offer(#name, dungeon_with_sizes, (void (*)(void))(name));

__attribute__((constructor)) static void dungeon_take_over(void) {
#include "entries.inc"
    dungeon_serve();
}

#ifdef DUNGEON_NO_MAIN
int main(void) {
}
#endif
