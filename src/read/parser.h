/* What the grammars of text share: the current token, and faults and notes with their place. */
#ifndef DG_PARSER_H
#define DG_PARSER_H

#include "read/lexer.h"
#include "read/store.h"

/* For printf, of an int64_t. */
#define DG_N "%" PRId64

enum { DG_KEPT_BRACKETS = 32 };

typedef struct dg_bracket {
    dg_place place;
    char mark;
    bool holds_maps;
} dg_bracket;

typedef struct dg_text {
    const dungeon_options *options;
    dungeon_error *error; /* never NULL */
    dg_store *store;
    dg_lexer lexer;
    dg_token token; /* read, and not yet dealt with */
    int64_t depth;  /* of open brackets, of which the innermost are kept */
    dg_bracket brackets[DG_KEPT_BRACKETS];
    bool is_first_map, noted_blank_line;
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

/* The open bracket at `depth`, from 1. */
DG_INLINE dg_bracket *dg_bracket_at(dg_text *text, int64_t depth) {
    return &text->brackets[depth % DG_KEPT_BRACKETS];
}

DG_INLINE void dg_push_bracket(dg_text *text) {
    *dg_bracket_at(text, ++text->depth) = (dg_bracket){text->token.place, text->token.mark, false};
}

void dg_report(const dg_text *text, bool is_note, dg_place place, const char *format, ...) DG_PRINTF(4);
#define dg_note(text, ...) dg_report(text, true, __VA_ARGS__)
#define dg_fault(text, ...) (dg_report(text, false, __VA_ARGS__), DUNGEON_BAD_INPUT)
#define dg_refuse_empty_cell(text, place) dg_fault(text, place, "an empty cell; write 0 for no change, or X for a wall")

/* Says why a token is no cell. `fits` if a cell would be in its place, so that it may be a wall. With `title`, it may
 * also be in a title above the map. */
void dg_describe_token(const dg_text *text, const dg_token *token, bool fits, bool title);
#define dg_refuse_token(text, token, fits) (dg_describe_token(text, token, fits, false), DUNGEON_BAD_INPUT)

/* Says that the line which `first` starts is a comment or a row. */
dungeon_status dg_refuse_hash(const dg_text *text, const dg_token *first);

/* Says that the input ends within the innermost bracket. */
dungeon_status dg_refuse_unclosed(dg_text *text);

void dg_note_blank_line(dg_text *text, int64_t line);

/* Advice on an option, for a %s. */
#define dg_advise(reading, name, value) dg_spell((reading)->options, name, value).text
#define dg_advise_number(reading, name, value) dg_spell_number((reading)->options, name, value).text
dg_spelling dg_spell_number(const dungeon_options *options, const char *name, int64_t value);

/* A short piece of the user's text. */
typedef struct dg_excerpt {
    char text[48];
} dg_excerpt;

dg_excerpt dg_shorten(const char *text);
#define dg_show(token) dg_shorten((token)->text).text

DG_INLINE const char *dg_plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
