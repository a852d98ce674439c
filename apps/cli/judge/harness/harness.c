/* Calls a C solution once for each map; harness.h gives the protocol. The judge defines DUNGEON_SOURCE and
 * DUNGEON_NAME, and DUNGEON_FUNCTION if it found one. */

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

static long long dungeon_call(int **dungeon_map, int dungeon_rows, int *dungeon_widths);

/* Each row is a block of its own, so that a sanitizer sees an overrun. Nothing is freed: the solution may have. */
int main(void) {
    int rows, cols;
    dungeon_greet();
    while (dungeon_read_shape(&rows, &cols)) {
        int **map = malloc((size_t)rows * sizeof *map);
        int *widths = malloc((size_t)rows * sizeof *widths);
        if (!map || !widths)
            abort();
        for (int row = 0; row < rows; row++) {
            widths[row] = cols;
            map[row] = malloc((size_t)cols * sizeof **map);
            dungeon_read(map[row], cols);
        }
        dungeon_answer(dungeon_call(map, rows, widths));
    }
    return 0;
}

/* The solution comes last, so that its macros cannot reach the code above. */
#define main dungeon_own_main
#include DUNGEON_SOURCE
#undef int

/* An older form of the problem passes the number of columns itself. */
static long long dungeon_call(int **dungeon_map, int dungeon_rows, int *dungeon_widths) {
#ifdef DUNGEON_FUNCTION
    return DUNGEON_FUNCTION(dungeon_map, dungeon_rows,
                            _Generic(&DUNGEON_FUNCTION, int (*)(int **, int, int)
                                     : *dungeon_widths, default
                                     : dungeon_widths));
#else
    abort();
#endif
}
