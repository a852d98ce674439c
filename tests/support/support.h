/* Test maps, and a reference that shares no code with the library. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include "dungeon.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Fails the test with the library's message, where `error` is a dungeon_error in scope. */
#define must(call) ((call) == DUNGEON_OK ? (void)0 : give_up(error.message, __FILE__, __LINE__))
_Noreturn void give_up(const char *message, const char *file, int line);

void seed_random(uint64_t seed);
int64_t random_between(int64_t least, int64_t most);
#define random_of(array) ((array)[random_between(0, COUNT(array) - 1)])

/* Never NULL. */
void *zeroed(int64_t count, size_t size);

/* Row after row, with DUNGEON_WALL for walls. */
typedef struct grid {
    int64_t rows, cols;
    int64_t *cells;
} grid;

grid random_grid(int64_t rows, int64_t cols, int64_t least, int64_t most);
void add_walls(grid *map, int per_thousand);

typedef enum layout { BY_ROWS, BY_COLUMNS, BACKWARD, SPARSE, LAYOUT_COUNT } layout;

/* A grid as the library takes it, right up against a page that may not be touched. */
typedef struct packed {
    dungeon_map map;
    void *pages;
    size_t bytes;
} packed;

packed pack(const grid *map, dungeon_type type, layout order);
void release_packed(packed *cells);

/* The instruction sets that run here, best last. Returns how many. */
int list_isas(const char *names[3]);

/* ---- reference.c ---- */

__extension__ typedef __int128 huge;

typedef struct trip {
    dungeon_cell start, goal;
    int64_t cap;
} trip;

trip whole_map(const grid *map);
trip random_trip(const grid *map);
dungeon_options options_for(trip way);

/* By trying every route. 0 if there is no way. */
huge brute_force(const grid *map, trip way);

/* The need of every cell of the map: 0 where there is no way on, and outside the trip. */
huge *reference_needs(const grid *map, trip way);

/* The route that those needs give, for the caller to free. */
char *reference_route(const grid *map, trip way, const huge *needs);

/* Returns whether he lives, and stores the tightest cell or the one where he dies. */
bool reference_replay(const grid *map, trip way, const char *route, huge health, dungeon_cell *cell);

/* Checks the answer, the obstacle, the route and its tightest cell. */
void expect_solution(const grid *map, const dungeon_map *cells, trip way, const huge *needs, dungeon_options options);

/* Checks every need that dungeon_table hands over, and the order. */
void expect_table(const grid *map, const dungeon_map *cells, trip way, const huge *expected, int64_t health,
                  dungeon_options options);

#endif
