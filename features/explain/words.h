/* Short texts that are passed by value, from which sentences are put together. What does not fit is cut off between
 * two characters. Nothing here depends on the locale. */
#ifndef EXPLAIN_WORDS_H
#define EXPLAIN_WORDS_H

#include "base/base.h"

typedef struct explain_word {
    char text[192];
} explain_word;

typedef struct explain_paragraph {
    char text[1024];
} explain_paragraph;

explain_word explain_format(const char *format, ...) DG_PRINTF(1);
void explain_add(explain_paragraph *words, const char *format, ...) DG_PRINTF(2);

/* A clause, as messages have them, with a capital letter and a full stop. */
explain_paragraph explain_sentence(const char *clause);

/* What stands before item `index` of `count` in a list: nothing, a comma or "and". */
const char *explain_separator(int64_t index, int64_t count);

/* A tile's symbol or a key's name, which is the user's text, made safe to show. */
explain_word explain_name(const char *name);

/* To ten digits, and to a tenth. */
explain_word explain_decimal(double number);
explain_word explain_tenths(double number);

/* The name, and after it the moves if they are few: "Your route, RDRD,". */
explain_word explain_route_name(const char *name, const char *moves);

static inline explain_word explain_cell(dungeon_cell cell) {
    return explain_format("%" PRId64 ",%" PRId64, cell.row, cell.col);
}

static inline explain_word explain_number(int64_t number) {
    return number == DUNGEON_WALL ? (explain_word){"X"} : explain_format("%" PRId64, number);
}

/* A cell as it changes health. */
static inline explain_word explain_value(int64_t value) {
    return value == DUNGEON_WALL ? (explain_word){"wall"} : explain_format(value ? "%+" PRId64 : "%" PRId64, value);
}

/* ---- Long texts go to a sink ---- */

/* Takes the next bytes. Anything but 0 ends the call that writes them with DUNGEON_CANCELLED. */
typedef int (*explain_write_fn)(void *context, const void *bytes, size_t count);

/* The context of explain_append, a sink that collects a string. Start from zero, and free() the text. */
typedef struct explain_string {
    char *text;
    size_t length, capacity;
    bool failed; /* for lack of memory */
} explain_string;

int explain_append(void *string, const void *bytes, size_t count);

/* Stores the string after a call that ended with `status`, or frees it and stores NULL if that call failed. */
dungeon_status explain_take_string(explain_string *string, dungeon_status status, char **text, dungeon_error *error);

#endif
