/* The protocol of every harness, as C and C++ speak it.
 *
 * Descriptor 3 brings 32-bit integers in the machine's byte order, and descriptor 4 takes lines of UTF-8, with a
 * tab for each line break within one. That leaves standard input and output to the solution.
 *
 *     started [TEXT]       before any of the solution runs
 *     functions NAME...    once it has loaded: those that take a map, as Outer.Solution.solve. One that also takes the
 *                          sizes ends in /sizes, and a main that reads input in /program. The index of one comes back
 *     invalid TEXT         instead, if it cannot be loaded
 *     answer TEXT          for each map, which comes as rows, columns and cells
 *     crash TEXT           instead, if the solution threw
 *     missing TEXT         instead of any of these, if it needs something that is not installed
 *
 * Three variables of the environment are empty unless they apply. DUNGEON_PROGRAM is the index of a /program, which is
 * to run on standard input in place of all this. DUNGEON_VERBOSE lets the solution print. DUNGEON_LENIENT is for a
 * second try, if `started` came with "excuse TEXT" or "hint TEXT": should the solution then pass, an excuse takes the
 * place of the verdict, and a hint names the mistake.
 *
 * Every name here starts with dungeon_, because it shares a file with the solution. */
#ifndef DUNGEON_HARNESS_H
#define DUNGEON_HARNESS_H

#include <errno.h>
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

static int dungeon_is_set(const char *name) {
    const char *value = getenv(name);
    return value && *value;
}

/* A call that the sandbox refuses only sets errno. */
static void dungeon_tell_refusal(void) {
    if ((errno == EACCES || errno == EPERM) && dungeon_is_set("DUNGEON_VERBOSE"))
        perror("a call failed");
}

/* A solution seldom checks what fopen gives it, and crashes before errno can be seen. So the file is tried first. */
static inline const char *dungeon_tried(const char *path, const char *mode) {
    FILE *file = fopen(path, *mode == 'r' ? mode : "a");
    if (file)
        fclose(file);
    else
        dungeon_tell_refusal();
    return path;
}

/* Ahead of the solution's own static initialisers. */
__attribute__((constructor(101))) static void dungeon_start(void) {
    if (!dungeon_is_set("DUNGEON_PROGRAM"))
        dprintf(4, "started \n");
    if (dungeon_is_set("DUNGEON_ONLY_START"))
        _Exit(0);
    if (dungeon_is_set("DUNGEON_VERBOSE"))
        setvbuf(stdout, NULL, _IONBF, 0);
    errno = 0;
    atexit(dungeon_tell_refusal);
}

static void dungeon_list(const char *name, const char *mark, dungeon_caller *call, void (*function)(void)) {
    size_t used = strlen(dungeon_names);
    if (dungeon_count == 64 || used + strlen(name) + 16 > sizeof dungeon_names)
        return;
    for (dungeon_names[used++] = ' '; *name; name += *name == ':' ? 2 : 1)
        dungeon_names[used++] = (char)(*name == ':' ? '.' : *name);
    snprintf(dungeon_names + used, 16, "%s", mark);
    dungeon_entries[dungeon_count].call = call;
    dungeon_entries[dungeon_count++].function = function;
}

static int *dungeon_read(FILE *requests, size_t count) {
    int *numbers = (int *)malloc(count * sizeof *numbers);
    if (!numbers || fread(numbers, sizeof *numbers, count, requests) != count)
        abort();
    return numbers;
}

/* Returns only if the author's own main is to run. A stream that cannot be written does not even format. */
static int dungeon_serve(void) {
    if (dungeon_is_set("DUNGEON_PROGRAM") || !(dungeon_is_set("DUNGEON_VERBOSE") || freopen("/dev/null", "r", stdout)))
        return 0;
    FILE *requests = fdopen(3, "rb");
    dprintf(4, "functions %s\n", dungeon_names);
    for (const int *choice = dungeon_read(requests, 1);;) {
        int *shape = dungeon_read(requests, 2), *cells = dungeon_read(requests, (size_t)shape[0] * (size_t)shape[1]);
        long long answer = dungeon_entries[*choice].call(dungeon_entries[*choice].function, cells, shape[0], shape[1]);
        dungeon_tell_refusal();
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

#define fopen(path, mode) fopen(dungeon_tried(path, mode), mode)

/* Programs from Visual Studio, and those that read a file of the author's in place of standard input. */
#define _tmain main // NOLINT(bugprone-reserved-identifier)
#define _TCHAR char // NOLINT(bugprone-reserved-identifier)
#define scanf_s scanf
#define freopen(path, mode, stream) (stream)

#endif
