/* The tokenizer. Spellings of numbers, quotes and line comments end here; the grammars see only tokens. */
#ifndef DG_LEXER_H
#define DG_LEXER_H

#include "read/input.h"
#include "read/number.h"

/* Control codes with which a document is rewritten, so that everything stays in its line and column. */
enum {
    DG_BARRIER = '\f',    /* at the start of a line, it ends a sheet */
    DG_SOFT_SPACE = 0x1D, /* a line break in the file that is only a space, as within a row of an HTML table */
    DG_SOFT_BREAK = 0x1E, /* the end of a row that is no line break in the file, as \n in a string */
    DG_FILLER = 0x1F,     /* takes up no column */
};

typedef enum dg_kind {
    DG_END,
    DG_NEWLINE,
    DG_VALUE, /* a number or a wall */
    DG_WORD,  /* anything that should have been a cell, if it stands among them */
    DG_EMPTY, /* "" */
    DG_SEPARATOR,
    DG_OPEN,
    DG_CLOSE,
    DG_BINARY, /* a NUL byte; the lexer does not move past it */
} dg_kind;

/* Both count from 1, and columns count characters. */
typedef struct dg_place {
    int64_t line, column;
} dg_place;

#define DG_NO_NUMBER INT64_MIN

typedef struct dg_token {
    dg_kind kind;
    dg_flaw flaw; /* of a word */
    dg_place place;
    int64_t cell;                      /* of a value: scaled, or DUNGEON_WALL */
    int64_t number;                    /* the whole number as it is written, or DG_NO_NUMBER */
    char mark;                         /* a separator or a bracket */
    char end;                          /* 'K' or 'P' for a value that is marked as the start or the goal */
    bool spaced, tabbed, oddly_spaced; /* before it comes space; a tab; a no-break or narrow space */
    bool after_comment, quoted;
    bool has_letter, has_digit;         /* letters outside numbers and walls */
    bool looks_numeric;                 /* a value, a missing one, or a word that starts like a number */
    bool plain_digits;                  /* the fast path could have read it */
    const char *start;                  /* its bytes, until the lexer reads on or looks ahead */
    const char *gap;                    /* of a value: where the one before it ended, or NULL */
    char text[DG_MAX_NUMBER_BYTES + 8]; /* with look-alikes turned into ASCII */
} dg_token;

/* How the cells of a line are set apart. All zero outside lines of cells: commas then always separate. */
typedef struct dg_layout {
    char separator;  /* a tab is only a token if it is this */
    bool side_bars;  /* '|' only frames the rows */
    bool semicolons; /* ';' ends a row */
} dg_layout;

/* A plain value, so a copy can look ahead. */
typedef struct dg_lexer {
    const char *at, *end;
    dg_place place;
    dg_input *input; /* gives more bytes; NULL for text in memory, and in a copy that looks ahead */
    bool cut;        /* that copy's `end` is not the end of the input */
    bool strict;     /* there are no comments */
    const char *cell_end;
    const dg_wall *wall;
    int decimal_mark;
    int64_t scale;
    dg_layout layout;
} dg_lexer;

void dg_lex(dg_lexer *lexer, dg_token *token);

/* Up to the line break, which is the next token. */
void dg_skip_line(dg_lexer *lexer);

/* A copy that sees the next `bytes` at most. It lasts until the original reads on. */
dg_lexer dg_look_ahead(dg_lexer *lexer, size_t bytes);

DG_INLINE bool dg_ends_line(const dg_token *token) {
    return token->kind == DG_NEWLINE || token->kind == DG_END;
}

DG_INLINE bool dg_is(const dg_token *token, const char *text) {
    return strcmp(token->text, text) == 0;
}

DG_INLINE char dg_last_byte(const dg_token *token) {
    return token->text[token->text[0] ? strlen(token->text) - 1 : 0];
}

/* A name such as "grid:", or the = after one. */
DG_INLINE bool dg_is_key(const dg_token *token) {
    return !token->quoted && dg_is_one_of(dg_last_byte(token), ":=");
}

/* A word that starts with #, but that no words follow: a comment, an unnamed wall, or a spreadsheet's error. */
DG_INLINE bool dg_is_hash(const dg_token *token) {
    return token->kind == DG_WORD && token->text[0] == '#';
}

DG_INLINE bool dg_is_ellipsis(const dg_token *token) {
    return dg_is(token, "...") || dg_is(token, "..") || dg_is(token, "…") || dg_is(token, "⋮");
}

#endif
