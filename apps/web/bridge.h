/* Between the C code and page/library.js. Each call hands its results to the script by name, and a failure as "error".
 * Results whose name ends in [] are collected in a list. A health or a need that does not exist is negative. */
#ifndef BRIDGE_H
#define BRIDGE_H

#include "explain/explain.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

void IMPORT(give_number)(const char *name, int64_t number);
void IMPORT(give_string)(const char *name, const char *text);
void IMPORT(give_numbers)(const char *name, const int64_t *numbers, size_t count);
void IMPORT(spell)(const char *name, const char *value, char *text, size_t capacity);

/* The script redoes the whole table at each keystroke, and browsers cannot scroll much further than this. */
enum { MOST_CELLS = 1000000, LONGEST_SIDE = 50000, MOST_MOVES = 1000000 };

/* ---- bridge.c ---- */

extern dungeon_options options; /* as the script has set them for this call */
extern dungeon_error error;

bool succeeds(dungeon_status status);
void *allocate(int64_t count, size_t size);
void give_cell(const char *name, dungeon_cell cell);

/* ---- solving.c ---- */

/* The map last solved, which the questions after that are about. Toward several goals, the table is for the one
 * that he reaches. */
extern dungeon_map map;
extern dungeon_options rules;
extern explain_table table;
extern dungeon_result *result;

void give_health(const char *name, int64_t health);

/* The index of each cell that the moves enter. */
void give_path(const char *moves);

#endif
