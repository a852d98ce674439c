/* The protocol of every harness, as C and C++ speak it.
 *
 * Descriptor 3 brings 32-bit integers in the machine's byte order, and descriptor 4 takes lines of UTF-8, with a
 * tab for each line break within one. That leaves standard input and output to the solution.
 *
 *     started              before any of the solution runs
 *     functions NAME...    once it has loaded: those that take just a map. The index of one comes back
 *     invalid TEXT         instead, if it cannot be loaded
 *     answer TEXT          for each map, which comes as rows, columns and cells
 *     crash TEXT           instead, if the solution threw
 *     missing TEXT         instead of any of these, if it needs something that is not installed
 *
 * Every name here starts with dungeon_, because it shares a file with the solution. */
#ifndef DUNGEON_HARNESS_H
#define DUNGEON_HARNESS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Calls `function` with the map, which lies row after row. */
typedef long long dungeon_caller(void (*function)(void), const int *cells, int rows, int cols);

static struct {
    dungeon_caller *call;
    void (*function)(void);
} dungeon_entries[64];
static int dungeon_count;
static char dungeon_names[4096];

/* Ahead of the solution's own static initialisers. */
__attribute__((constructor(101))) static void dungeon_start(void) {
    dprintf(4, "started \n");
    if (getenv("DUNGEON_ONLY_START"))
        _Exit(0);
}

static void dungeon_offer(const char *name, dungeon_caller *call, void (*function)(void)) {
    if (!call || dungeon_count == 64)
        return;
    size_t used = strlen(dungeon_names);
    snprintf(dungeon_names + used, sizeof dungeon_names - used, " %s",
             strrchr(name, ':') ? strrchr(name, ':') + 1 : name);
    dungeon_entries[dungeon_count].call = call;
    dungeon_entries[dungeon_count++].function = function;
}

static int *dungeon_read(FILE *requests, size_t count) {
    int *numbers = (int *)malloc(count * sizeof *numbers);
    if (!numbers || fread(numbers, sizeof *numbers, count, requests) != count)
        abort();
    return numbers;
}

/* Never returns, so the author's own main does not run. */
static int dungeon_serve(void) {
    FILE *requests = fdopen(3, "rb");
    dprintf(4, "functions %s\n", dungeon_names);
    for (const int *choice = dungeon_read(requests, 1);;) {
        int *shape = dungeon_read(requests, 2), *cells = dungeon_read(requests, (size_t)shape[0] * (size_t)shape[1]);
        long long answer = dungeon_entries[*choice].call(dungeon_entries[*choice].function, cells, shape[0], shape[1]);
        dprintf(4, "answer %lld\n", answer);
        free(shape);
        free(cells);
    }
}

/* Each row is a block of its own, so that a sanitizer sees an overrun. Nothing is freed: the solution may have. */
static int **dungeon_rows(const int *cells, int rows, int cols) {
    int **map = (int **)malloc((size_t)rows * sizeof *map);
    for (int row = 0; row < rows; row++, cells += cols)
        map[row] = (int *)memcpy(malloc((size_t)cols * sizeof *cells), cells, (size_t)cols * sizeof *cells);
    return map;
}

static int *dungeon_widths(int rows, int cols) {
    int *widths = (int *)malloc((size_t)rows * sizeof *widths);
    for (int row = 0; row < rows; row++)
        widths[row] = cols;
    return widths;
}

#endif
