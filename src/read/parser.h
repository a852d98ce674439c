/* What the grammars of the text formats share. */
#ifndef DG_PARSER_H
#define DG_PARSER_H

#include "read/lexer.h"
#include "read/store.h"

enum { DG_MAX_DEPTH = 8 };

typedef struct dg_text {
    const dungeon_options *options;
    dungeon_error *error; /* never NULL */
    dg_store *store;
    dg_lexer lexer;
    dg_token token; /* read, and not yet dealt with */
    dungeon_format format;
    bool has_more; /* after the map last read */
    bool noted_blank_line;
    int32_t *chunk_cells; /* the fast path's buffers */
    int chunk_threads;

    /* Between tabs. */
    bool has_bare_number;
    dg_token may_be_thousands; /* the first such cell; DG_END if there is none */

    /* Sized and cases. */
    dg_place count_place;
    int64_t maps_promised, maps_read;

    /* Brackets that are open. */
    int depth, list_row_depth, label_braces;
    char brackets[DG_MAX_DEPTH];
    dg_place opened_at[DG_MAX_DEPTH];
} dg_text;

/* The rows and columns so far. */
typedef struct dg_grid {
    int64_t rows;     /* complete ones */
    int64_t width;    /* 0 until the first row is complete */
    int64_t position; /* cells in the current row */
    int64_t room;     /* the most cells that may still come */
    bool any_width;   /* rows end where they like */
    char separator;
    int64_t wrapped_after; /* the cells on the first line of a row in brackets that takes several */

    /* For the fast path: what stands between rows, less its spaces, as last seen. */
    bool learns_row_gap;
    char row_gap[16];
    int row_gap_lines;
} dg_grid;

/* The grammars. Plain text is where the other formats without brackets are detected. */
dungeon_status dg_read_plain(dg_text *text, dungeon_map *map);
dungeon_status dg_read_json(dg_text *text, dungeon_map *map);
dungeon_status dg_read_sized(dg_text *text, dungeon_map *map);

/* Goes on with a sized map whose size, at `size_place`, and first `have` cells were read as rows. */
dungeon_status dg_resume_sized(dg_text *text, dungeon_map *map, dg_place size_place, int64_t have);

/* Moves past the label, if the text goes on with rows in brackets. Otherwise nothing moves. */
bool dg_find_opening(dg_text *text);

DG_INLINE void dg_next(dg_text *text) {
    dg_lex(&text->lexer, &text->token);
}

/* A copy of the lexer whose first token is the current one. */
dg_lexer dg_peek(dg_text *text);

/* Stores the current token as a cell, or refuses it. Before that, the fast path may take any number of cells
 * and rows, so the caller must look at the grid again. */
dungeon_status dg_take_cells(dg_text *text, dg_grid *grid);
dungeon_status dg_run_fast_path(dg_text *text, dg_grid *grid);

/* Skips a # line up to its end, and returns how many cells it would have if # were a wall or a cell that went wrong:
 * 0 if it would be no row, or the user has settled that. */
int64_t dg_skip_comment(dg_text *text);

/* The same, but refuses a line that could be a row of `width` cells. That is 0 while it is unknown. */
dungeon_status dg_pass_comment(dg_text *text, int64_t width);

void dg_note_blank_line(dg_text *text, int64_t line);

void dg_report(const dg_text *text, bool is_note, dg_place place, const char *format, ...) DG_PRINTF(4);
#define dg_note(text, ...) dg_report(text, true, __VA_ARGS__)
#define dg_describe_fault(text, ...) dg_report(text, false, __VA_ARGS__)
#define dg_fault(text, ...) (dg_describe_fault(text, __VA_ARGS__), DUNGEON_BAD_INPUT)

/* Says why a token is no cell. */
void dg_describe_token(const dg_text *text, const dg_token *token);
#define dg_refuse_token(text, token) (dg_describe_token(text, token), DUNGEON_BAD_INPUT)

/* Says that the line which `first` starts is a comment or a row. */
void dg_describe_hash(const dg_text *text, const dg_token *first);
#define dg_refuse_hash(text, first) (dg_describe_hash(text, first), DUNGEON_BAD_INPUT)
#define dg_refuse_empty_cell(text, place) dg_fault(text, place, "an empty cell; write 0 for no change, or X for a wall")

/* Advice on an option, for a %s. */
#define dg_advise(reading, name, value) dg_spell((reading)->options, name, value).text
dg_spelling dg_spell_number(const dg_text *text, const char *name, int64_t value);

/* A short piece of the user's text. */
typedef struct dg_excerpt {
    char text[48];
} dg_excerpt;

dg_excerpt dg_shorten(const char *text, size_t length);
dg_excerpt dg_show(const dg_token *token);

DG_INLINE const char *dg_plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
