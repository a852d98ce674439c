/* The words that the reader knows. All of its English and Chinese is in words.c. */
#ifndef DG_WORDS_H
#define DG_WORDS_H

#include <stdbool.h>
#include <string.h>

typedef enum dg_sense {
    DG_NO_SENSE,

    /* In a grid. */
    DG_MISSING,    /* null: stands for a cell that has no value */
    DG_START_MARK, /* the K of -2 (K) */
    DG_GOAL_MARK,  /* the P of -5 (P) */
    DG_INDEX,      /* id: the name of a column of labels */
    DG_INDEX_END,  /* the same, even at the end of a longer name */
    DG_COLUMN, /* the heading of a block of columns; with "value", a name in the header above a line for each cell */
    DG_AXIS,   /* x: the name of a coordinate */
    DG_TOTAL,

    /* In a document. */
    DG_CONTAINER, /* the list of listOf: its parentheses hold cells or rows */
    DG_OPERATION, /* transpose: its result is not what its parentheses hold */
    DG_INPUT,     /* the headings of a worked example */
    DG_EXAMPLE,
    DG_ANSWER,
    DG_WORKING,  /* dirs: a table that a solution keeps for itself */
    DG_POSITION, /* start: a few numbers that are no row */
} dg_sense;

/* Whether the whole word has that sense, in any case. Chinese has no spaces, so there a part of a short phrase counts.
 */
bool dg_has_sense(const char *word, size_t length, dg_sense sense);
#define dg_means(word, sense) dg_has_sense(word, strlen(word), sense)

/* The "id" of room_id or roomId. */
const char *dg_last_part(const char *name, const char *end);

/* Whether a text starts with a word such as "Input", "Example" or "Output". */
bool dg_is_heading(const char *text);

/* Equal but for the case of ASCII letters. */
bool dg_same_word(const char *a, const char *b);

#endif
