/* What the words round a map say about it. All the English and Chinese that the reader knows is in words.c. */
#ifndef DG_WORDS_H
#define DG_WORDS_H

#include <stdbool.h>

typedef enum dg_sense {
    DG_MISSING,    /* null: stands for a cell that has no value */
    DG_START_MARK, /* the K of -2 (K) */
    DG_GOAL_MARK,  /* the P of -5 (P) */
    DG_REMARK,     /* <-: may start a comment after a row */
    DG_CONTAINER,  /* listOf: its parentheses hold cells or rows */
    DG_OPERATION,  /* transpose: its result is not what its parentheses hold */
    DG_POSITION,   /* start: names a few numbers that are no row */
    DG_NO_DATA,    /* a raster's name for its missing value */
    DG_INPUT,      /* the headings of a worked example */
    DG_EXAMPLE,
    DG_ANSWER,
    DG_EXPLANATION,
} dg_sense;

bool dg_means(const char *word, dg_sense sense);

/* Equal but for the case of ASCII letters. */
bool dg_same_word(const char *a, const char *b);

#endif
