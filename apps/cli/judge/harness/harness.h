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

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *dungeon_requests, *dungeon_replies;

/* Ahead of the solution's own static initialisers. */
__attribute__((constructor(101))) static void dungeon_start(void) {
    dungeon_requests = fdopen(3, "rb");
    dungeon_replies = fdopen(4, "w");
    if (!dungeon_requests || !dungeon_replies)
        abort();
    fputs("started\n", dungeon_replies);
    fflush(dungeon_replies);
}

static void dungeon_read(int *numbers, int count) {
    if (!numbers || fread(numbers, sizeof *numbers, (size_t)count, dungeon_requests) != (size_t)count)
        abort();
}

/* The function was chosen before compiling, so there is one or none. */
static void dungeon_greet(void) {
    int choice;
    fputs("functions " DUNGEON_NAME "\n", dungeon_replies);
    fflush(dungeon_replies);
    dungeon_read(&choice, 1);
}

static bool dungeon_read_shape(int *rows, int *cols) {
    return fread(rows, sizeof *rows, 1, dungeon_requests) == 1 && fread(cols, sizeof *cols, 1, dungeon_requests) == 1;
}

static void dungeon_answer(long long answer) {
    fprintf(dungeon_replies, "answer %lld\n", answer);
    fflush(dungeon_replies);
}

#endif
