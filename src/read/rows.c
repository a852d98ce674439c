#include "read/rows.h"

#include "read/scan.h"

#include <stdio.h>

static const char *name_of(char separator) {
    return separator == ';'    ? "';'"
           : separator == '|'  ? "'|'"
           : separator == ','  ? "','"
           : separator == '\t' ? "tabs"
                               : "spaces";
}

static dungeon_status add_hole(dg_text *text, dg_rows *rows, dg_hole hole) {
    if (rows->hole_count == rows->hole_capacity)
        rows->holes = dg_grow(text->options, rows->holes, &rows->hole_capacity, sizeof hole);
    if (!rows->holes)
        return dg_no_memory(text->error);
    rows->holes[rows->hole_count++] = hole;
    return DUNGEON_OK;
}

/* What stands between two fields that hold something. */
typedef struct gap {
    int64_t empties; /* -1 if the separator is missing */
    dg_place first_empty;
} gap;

/* The second row may be the first that was meant. */
static dungeon_status refuse_shape(dg_text *text, dg_rows *rows, const char *found, const char *advice) {
    const bool may_skip = rows->grid->rows == 1 && !rows->one_line;
    rows->misshapen = true;
    return dg_fault(text, text->token.place, "%s; %s%s%s", found, advice,
                    may_skip ? ", or if the first line is no row, say " : "",
                    may_skip ? dg_advise_number(text, "skip-rows", rows->first_line) : "");
}

static dungeon_status refuse_separator(dg_text *text, dg_rows *rows, const char *name) {
    char found[128];
    snprintf(found, sizeof found, "cells are separated by %s here, but by %s in line " DG_N, name,
             name_of(rows->grid->separator), rows->first_line);
    return refuse_shape(text, rows, found, "use one separator throughout, and none within a number");
}

static dungeon_status refuse_length(dg_text *text, dg_rows *rows) {
    const dg_grid *grid = rows->grid;
    char found[192];
    if (grid->position < grid->width)
        snprintf(found, sizeof found, "this row ends after " DG_N " cell%s, but line " DG_N " has " DG_N,
                 grid->position, dg_plural(grid->position), rows->first_line, grid->width);
    else
        snprintf(found, sizeof found, "'%s' makes this row longer than line " DG_N ", which has " DG_N " cell%s",
                 dg_show(&text->token), rows->first_line, grid->width, dg_plural(grid->width));
    return refuse_shape(text, rows, found, "give every row the same length");
}

static dungeon_status refuse_word(dg_text *text, const dg_grid *grid) {
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    dg_line rest, next;
    dg_survey(&ahead, ahead.layout, 0, &rest);
    dg_survey_next(&ahead, 0, &next);
    const int64_t fields = grid->position + 1 + rest.fields.count;
    dg_describe_token(text, &text->token,
                      rest.cut || (grid->rows > 0 ? fields == grid->width
                                                  : !next.fields.count || next.cut ||
                                                        fields + text->options->skip_cols == next.fields.count),
                      text->is_first_map && dg_stored(text->store) + rest.rest_values == 0);
    return DUNGEON_BAD_INPUT;
}

static bool ends_row(const dg_text *text) {
    return dg_ends_line(&text->token) || (text->token.mark == ';' && text->lexer.layout.semicolons);
}

static dungeon_status read_gap(dg_text *text, dg_rows *rows, gap *found) {
    const dg_token *token = &text->token;
    const char separator = rows->grid->separator;
    const bool after_cell = rows->grid->position > 0;
    *found = (gap){.empties = after_cell && separator != ' ' ? -1 : 0};
    for (; (token->kind == DG_SEPARATOR && !ends_row(text)) || (token->kind == DG_EMPTY && separator != ' ');
         dg_next(text)) {
        if (token->kind == DG_SEPARATOR && token->mark != separator)
            return refuse_separator(text, rows, name_of(token->mark));
        if (token->kind == DG_SEPARATOR && ++found->empties == 1)
            found->first_empty = token->place;
    }
    if (found->empties <= 0)
        found->first_empty = token->place;
    if (token->kind == DG_WORD && after_cell && dg_starts_remark(&text->lexer, token))
        dg_finish_line(text);
    if (ends_row(text))
        return DUNGEON_OK;
    if (token->kind != DG_VALUE)
        return refuse_word(text, rows->grid);
    if (found->empties < 0 || (after_cell && separator == ' ' && (token->tabbed || !token->spaced)))
        return refuse_separator(text, rows, token->tabbed ? "a tab" : token->spaced ? "a space" : "nothing");
    return DUNGEON_OK;
}

static dungeon_status refuse_first_row_hole(dg_text *text, const dg_rows *rows, dg_hole hole) {
    return dg_fault(text, ((dg_place){rows->first_line, hole.column}),
                    "an empty cell, in a column that line " DG_N
                    " fills; write 0 for no change or X for a wall, or if this line is a header, say %s",
                    text->token.place.line, dg_advise_number(text, "skip-rows", rows->first_line));
}

static dungeon_status check_gap(dg_text *text, dg_rows *rows, gap found, int64_t *next_hole) {
    const dg_grid *grid = rows->grid;
    if (grid->rows == 0)
        return found.empties > 0
                   ? add_hole(text, rows, (dg_hole){grid->position, found.empties, found.first_empty.column})
                   : DUNGEON_OK;
    if (grid->position == grid->width)
        return rows->tail.count > 0 ? refuse_first_row_hole(text, rows, rows->tail) : refuse_length(text, rows);
    dg_hole expected = {0};
    if (*next_hole < rows->hole_count && rows->holes[*next_hole].position == grid->position)
        expected = rows->holes[(*next_hole)++];
    if (found.empties > expected.count)
        return dg_refuse_empty_cell(text, found.first_empty);
    return found.empties < expected.count ? refuse_first_row_hole(text, rows, expected) : DUNGEON_OK;
}

static bool counts_on(dg_rows *rows, const dg_token *token) {
    if (rows->grid->rows == 0)
        rows->count_from = token->value == 0 || token->value == 1 ? token->value : -1;
    if (token->kind != DG_VALUE || token->value != rows->count_from + rows->grid->rows)
        rows->count_from = -1;
    return rows->count_from >= 0;
}

/* From the first token of a line to the first after its labels. */
static void skip_labels(dg_lexer *lexer, dg_token *token, const dg_rows *rows) {
    const char separator = lexer->layout.separator;
    if (rows->skipped > 0 && token->mark == '|')
        dg_lex(lexer, token);
    for (int64_t left = rows->skipped; left > 0 && !dg_ends_line(token) && token->kind != DG_BINARY;) {
        const bool ends_field = rows->colon_labels ? dg_last_byte(token) == ':' : token->mark == separator;
        dg_lex(lexer, token);
        left -= ends_field || (separator == ' ' && !rows->colon_labels && token->spaced);
    }
}

static dungeon_status check_label(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    if (rows->labels < DG_COUNTING_LABELS || token->kind != DG_VALUE ||
        (rows->labels == DG_COUNTING_LABELS && counts_on(rows, token)))
        return DUNGEON_OK;
    return dg_fault(
        text, token->place,
        "ambiguous: the first column is labels, or cells, since '%s' is unlike the labels above; for labels, say %s; for cells, correct it or say %s",
        dg_show(token), dg_advise_number(text, "skip-cols", rows->skipped),
        dg_advise_number(text, "skip-rows", rows->first_line - 1));
}

static dungeon_status end_row(dg_text *text, dg_rows *rows, gap found) {
    dg_grid *grid = rows->grid;
    const bool ends_in_separator = grid->separator != ' ' && found.empties >= 0;
    if (grid->rows == 0) {
        grid->width = grid->position;
        /* Markdown's closing pipe leaves no field. */
        rows->tail =
            (dg_hole){0, ends_in_separator ? found.empties + (grid->separator != '|') : 0, found.first_empty.column};
        /* The fast path knows of no empty fields between cells. */
        if (rows->hole_count > 0 && rows->holes[rows->hole_count - 1].position > 0)
            grid->room = 0;
    }
    if (grid->position == 0 || (grid->position < grid->width && ends_in_separator && grid->separator != '|'))
        return dg_refuse_empty_cell(text, found.first_empty);
    if (grid->position < grid->width)
        return refuse_length(text, rows);
    grid->rows++;
    grid->position = 0;
    return DUNGEON_OK;
}

static dungeon_status read_cells(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    dg_grid *grid = rows->grid;
    DG_TRY(check_label(text, rows));
    skip_labels(&text->lexer, &text->token, rows);
    for (int64_t next_hole = 0;;) {
        gap found;
        DG_TRY(read_gap(text, rows, &found));
        if (ends_row(text))
            return end_row(text, rows, found);
        DG_TRY(check_gap(text, rows, found, &next_hole));
        /* While the first column may be an index, the start of every row has to be seen here. */
        if (grid->position == 0 && !rows->labels)
            grid->learns_row_gap = !counts_on(rows, token) && rows->skipped == 0;
        if (grid->rows == 0 && grid->position < 3)
            rows->opening[grid->position] = token->value;
        if (grid->rows == 1 && grid->position == 0)
            rows->second_row = token->value;
        DG_TRY(dg_take_cells(text, grid));
    }
}

dungeon_status dg_read_row(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    for (dg_next(text);; rows->one_line = true) {
        if (rows->one_line && token->place.line != rows->first_line)
            return dg_fault(
                text, token->place,
                "ambiguous: both ';' and line breaks set numbers apart; give each row a line, with one separator and no space within a number");
        DG_TRY(read_cells(text, rows));
        if (token->mark == ';')
            dg_next(text);
        if (dg_starts_remark(&text->lexer, token))
            dg_finish_line(text);
        if (dg_ends_line(token))
            return DUNGEON_OK;
    }
}

/* Whether a line starts with two cells, or is one. It is the test that the fast path makes. */
static bool starts_like_a_row(dg_lexer ahead, const dg_rows *rows) {
    dg_token token;
    dg_lex(&ahead, &token);
    if (token.starts_comment || (token.has_letter && dg_last_byte(&token) == ':' && dg_means(token.text, DG_ANSWER)))
        return false;
    skip_labels(&ahead, &token, rows);
    while (token.kind == DG_SEPARATOR)
        dg_lex(&ahead, &token);
    if (token.kind != DG_VALUE)
        return false;
    dg_lex(&ahead, &token);
    return token.kind == DG_SEPARATOR || dg_ends_line(&token) || token.kind == DG_VALUE ||
           dg_may_start_cell(token.text[0]);
}

dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found) {
    const dg_token *token = &text->token;
    const dg_grid *grid = rows->grid;
    const int64_t rules = rows->rules;
    int64_t blank_line = 0;
    for (*found = false; token->kind == DG_NEWLINE;) {
        dg_lexer ahead = dg_look_ahead(&text->lexer);
        if ((*found = starts_like_a_row(ahead, rows)))
            break;
        dg_line line;
        dg_survey(&ahead, ahead.layout, text->options->skip_cols, &line);
        *found = line.kind == DG_ROW || line.only_numeric || (line.kind == DG_BLANK && line.cut) ||
                 (line.kind == DG_RULE && line.short_rule && grid->rows > 1);
        if (*found || line.kind == DG_PROSE || line.is_heading)
            break;
        if (line.kind == DG_COMMENT && dg_comment_fits(text, &line, grid->width + rows->skipped))
            return dg_refuse_hash(text, &line.first);
        rows->rules += line.kind == DG_RULE;
        if (line.kind == DG_COMMENT)
            dg_skip_line(&text->lexer);
        dg_next(text);
        if (line.kind == DG_BLANK && dg_ends_line(token) && !token->after_comment && !blank_line)
            blank_line = line.number;
        while (!dg_ends_line(token) && token->kind != DG_BINARY)
            dg_next(text);
    }
    rows->touching = !blank_line;
    if (*found && !rows->blank_line)
        rows->blank_line = blank_line;
    if (*found && rows->rules > rules && rows->rules != grid->rows && grid->separator != '|' &&
        !text->lexer.layout.side_bars)
        return dg_fault(
            text, ((dg_place){token->place.line, 1}),
            "ambiguous: this line stands between two maps, or within one; remove it, or put a title in its place");
    return DUNGEON_OK;
}
