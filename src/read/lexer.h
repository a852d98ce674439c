/* The one tokenizer. Spellings, quotes and comments of the // kind end here; the grammars see only tokens. */
#ifndef DG_LEXER_H
#define DG_LEXER_H

#include "read/input.h"
#include "read/number.h"

typedef enum dg_kind {
    DG_END,
    DG_NEWLINE,
    DG_CELL,
    DG_WORD,  /* anything that should have been a cell, if it stands among them */
    DG_EMPTY, /* "" */
    DG_SEPARATOR,
    DG_OPEN,
    DG_CLOSE,
    DG_FENCE,  /* a Markdown fence, with the language that it names */
    DG_BINARY, /* a NUL byte; the lexer does not move past it */
} dg_kind;

typedef struct dg_place {
    int64_t line, column;
} dg_place;

typedef struct dg_token {
    dg_kind kind;
    dg_place place;
    int64_t value;      /* of a cell; DUNGEON_WALL for a wall */
    dg_flaw flaw;       /* of a word */
    char mark;          /* a separator or a bracket */
    bool spaced;        /* space comes before it */
    bool tabbed;        /* a tab does */
    bool after_comment; /* a comment does */
    bool quoted;
    bool has_letter;                    /* outside numbers and walls */
    bool looks_numeric;                 /* a number, nan, or a word that starts like a number */
    bool starts_comment;                /* if it is first on its line */
    bool plain_digits;                  /* the fast path could have read it */
    const char *start;                  /* its bytes, until the next token is read */
    const char *gap;                    /* of a cell: where the cell before it ended, or NULL */
    char text[DG_MAX_NUMBER_BYTES + 8]; /* with look-alikes turned into ASCII */
} dg_token;

/* A plain value, so a copy can look ahead. */
typedef struct dg_lexer {
    const char *at, *end;
    dg_place place;
    dg_input *input; /* NULL in a copy that looks ahead */
    bool cut;        /* that copy's `end` is not the end of the input */
    const char *cell_end;
    const dg_wall *wall;
    int decimal_mark;
    char separator;   /* of the file; a tab is only a token if it is this */
    bool in_brackets; /* commas always separate, and there are block comments */
} dg_lexer;

void dg_lex(dg_lexer *lexer, dg_token *token);

/* Up to the line break, which is the next token. */
void dg_skip_line(dg_lexer *lexer);

/* A copy that sees the next DG_LOOKAHEAD bytes at most. It lasts until the original reads on. */
dg_lexer dg_look_ahead(dg_lexer *lexer);

/* Puts back the token that was just read, and the spaces before it stay read. */
void dg_unlex(dg_lexer *lexer, const dg_token *token);

dungeon_status dg_parse_wall(const char *text, dg_wall *wall, dungeon_error *error);

DG_INLINE bool dg_ends_line(const dg_token *token) {
    return token->kind == DG_NEWLINE || token->kind == DG_END;
}

#endif
