/* The one tokenizer. Spellings, quotes, decoration and C's comments end here; the grammars see only tokens. */
#ifndef DG_LEXER_H
#define DG_LEXER_H

#include "read/input.h"
#include "read/number.h"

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

typedef struct dg_place {
    int64_t line, column;
} dg_place;

typedef struct dg_token {
    dg_kind kind;
    dg_flaw flaw; /* of a word */
    dg_place place;
    int64_t value;                     /* DUNGEON_WALL for a wall */
    char mark;                         /* a separator or a bracket */
    char end;                          /* 'K' or 'P' for a value that is marked as the start or the goal */
    bool spaced, tabbed, oddly_spaced; /* before it comes space; a tab; a no-break or narrow space */
    bool after_comment, quoted;
    bool has_letter, has_digit;         /* letters outside numbers and walls */
    bool looks_numeric;                 /* a value, a missing one, or a word that starts like a number */
    bool starts_comment;                /* if it is first on its line */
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
    dg_input *input; /* NULL in a copy that looks ahead */
    bool cut;        /* that copy's `end` is not the end of the input */
    const char *cell_end;
    const dg_wall *wall;
    int decimal_mark;
    dg_layout layout;
} dg_lexer;

void dg_lex(dg_lexer *lexer, dg_token *token);

/* Up to the line break, which is the next token. */
void dg_skip_line(dg_lexer *lexer);

/* A copy that sees the next DG_LOOKAHEAD bytes at most. It lasts until the original reads on. */
dg_lexer dg_look_ahead(dg_lexer *lexer);

/* Whether the token just read starts a comment after cells, as in "1 2 # start". In "1 2 # 3" it may be a wall. */
bool dg_starts_remark(dg_lexer *lexer, const dg_token *token);

DG_INLINE bool dg_ends_line(const dg_token *token) {
    return token->kind == DG_NEWLINE || token->kind == DG_END;
}

DG_INLINE bool dg_is(const dg_token *token, const char *text) {
    return strcmp(token->text, text) == 0;
}

DG_INLINE char dg_last_byte(const dg_token *token) {
    return token->text[token->text[0] ? strlen(token->text) - 1 : 0];
}

DG_INLINE bool dg_is_ellipsis(const dg_token *token) {
    return dg_is(token, "...") || dg_is(token, "…") || dg_is(token, "⋮");
}

#endif
