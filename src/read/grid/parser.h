/* What the grammars of text share: the current token, and faults and notes with their place. */
#ifndef DG_PARSER_H
#define DG_PARSER_H

#include "read/grid/lexer.h"
#include "read/store.h"

/* For printf, of an int64_t. */
#define DG_N "%" PRId64

typedef struct dg_text {
    const dungeon_options *options;
    dungeon_error *error; /* never NULL */
    dg_store *store;
    dg_lexer lexer;
    dg_token token;       /* read, and not yet dealt with */
    const char *rows_end; /* of the last sheet, before the blank lines and comments below it */
    int64_t lines_above;  /* in the file but not in the text, so that "skip-rows" does not count them */
    char separator;       /* the one that Excel's "sep=;" states, or 0 */
    bool has_floors;      /* a blank line between two rows stands for a row of walls */
    bool is_first_map;    /* so that lines above it can be skipped */
    bool is_trial;        /* what is read may not be used, so it gets no notes */
    int notes;            /* so far */
    int32_t *chunk_cells; /* the fast path's buffers */
    int chunk_threads;
} dg_text;

DG_INLINE void dg_next(dg_text *text) {
    dg_lex(&text->lexer, &text->token);
}

/* Makes the end of the line the current token. */
DG_INLINE void dg_finish_line(dg_text *text) {
    dg_skip_line(&text->lexer);
    dg_next(text);
}

typedef enum dg_report_kind { DG_FAULT, DG_NOTE, DG_SKIPPED } dg_report_kind;
void dg_report(dg_text *text, dg_report_kind kind, dg_place place, const char *format, ...) DG_PRINTF(4);
#define dg_fault(text, ...) (dg_report(text, DG_FAULT, __VA_ARGS__), DUNGEON_BAD_INPUT)
#define dg_note(text, ...) dg_report(text, DG_NOTE, __VA_ARGS__)

/* Notes that something, such as "the title", is skipped. Under the option "strict" that is a fault. */
#define dg_skip(text, ...)                                                                                             \
    (dg_report(text, DG_SKIPPED, __VA_ARGS__), (text)->options->strict ? DUNGEON_BAD_INPUT : DUNGEON_OK)

/* Says why a token is no cell. `fits` if a cell would be in its place, so that it may be a wall. `other_way` is more
 * advice, or "". */
void dg_describe_token(dg_text *text, const dg_token *token, bool fits, const char *other_way);
#define dg_refuse_token(text, token, fits) (dg_describe_token(text, token, fits, ""), DUNGEON_BAD_INPUT)

/* Advice on an option, for a %s. */
#define dg_advise(reading, name, value) dg_spell((reading)->options, name, value).text
#define dg_advise_number(reading, name, value) dg_spell_number((reading)->options, name, value).text
#define dg_advise_skipping(reading, line) dg_advise_number(reading, "skip-rows", (line) - (reading)->lines_above)
dg_spelling dg_spell_number(const dungeon_options *options, const char *name, int64_t value);

/* A short piece of the user's text. */
typedef struct dg_excerpt {
    char text[48];
} dg_excerpt;

/* Up to `end` or the end of the line, without space at its end. */
dg_excerpt dg_quote(const char *start, const char *end);
#define dg_shorten(string) dg_quote(string, (string) + strlen(string))
#define dg_show(token) dg_shorten((token)->text).text

DG_INLINE const char *dg_plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
