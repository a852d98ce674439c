#include "read/rows.h"

#include "read/survey.h"

#include <stdio.h>

static const char *name_of(char separator) {
    return separator == ';'    ? "';'"
           : separator == '|'  ? "'|'"
           : separator == ','  ? "','"
           : separator == '\t' ? "tabs"
                               : "spaces";
}

static dungeon_status add_hole(dg_text *text, dg_rows *rows, dg_hole hole) {
    if (rows->hole_count == rows->hole_capacity) {
        int64_t capacity = 4 * rows->hole_capacity + 4;
        dg_hole *holes = dg_allocate(text->options, capacity, sizeof *holes);
        if (!holes)
            return dg_no_memory(text->error);
        if (rows->holes)
            memcpy(holes, rows->holes, (size_t)rows->hole_count * sizeof *holes);
        dg_release(text->options, rows->holes);
        rows->holes = holes;
        rows->hole_capacity = capacity;
    }
    rows->holes[rows->hole_count++] = hole;
    return DUNGEON_OK;
}

/* What stands between two fields that hold something. */
typedef struct gap {
    int64_t empties; /* -1 if the separator is missing */
    dg_place first_empty;
} gap;

static dungeon_status refuse_separator(dg_text *text, dg_rows *rows, const char *found) {
    rows->misshapen = true;
    return dg_fault(text, text->token.place,
                    "cells are separated by %s here, but by %s in line %" PRId64
                    "; use one separator throughout, or skip a first line that is no row with %s",
                    found, name_of(rows->grid.separator), rows->first_line, dg_advise(text, "skip-rows", NULL));
}

static dungeon_status read_gap(dg_text *text, dg_rows *rows, bool after_field, gap *found) {
    const dg_token *token = &text->token;
    const char separator = rows->grid.separator;
    *found = (gap){.empties = after_field && separator != ' ' ? -1 : 0};
    for (; token->kind == DG_SEPARATOR || (token->kind == DG_EMPTY && separator != ' '); dg_next(text)) {
        if (token->kind == DG_EMPTY)
            continue;
        if (token->mark != separator)
            return refuse_separator(text, rows, name_of(token->mark));
        if (++found->empties == 1)
            found->first_empty = token->place;
    }
    if (found->empties <= 0)
        found->first_empty = token->place;
    if (dg_ends_line(token) || !after_field)
        return DUNGEON_OK;
    if (token->kind != DG_CELL && (found->empties < 0 || !token->spaced) && (separator == ' ' || found->empties < 0))
        return dg_refuse_token(text, token);
    if (found->empties < 0 || (separator == ' ' && (token->tabbed || !token->spaced)))
        return refuse_separator(text, rows, token->tabbed ? "a tab" : token->spaced ? "a space" : "nothing");
    return DUNGEON_OK;
}

static dungeon_status refuse_first_row_hole(dg_text *text, const dg_rows *rows, dg_hole hole) {
    return dg_fault(text, ((dg_place){rows->first_line, hole.column}),
                    "an empty cell, in a column that line %" PRId64
                    " fills; write 0 for no change or X for a wall, or skip a header with %s",
                    text->token.place.line, dg_spell_number(text, "skip-rows", rows->first_line).text);
}

/* `position` is -1 for the gap before a label. */
static dungeon_status check_gap(dg_text *text, dg_rows *rows, int64_t position, gap found, int64_t *next_hole) {
    if (rows->grid.rows == 0)
        return found.empties > 0 ? add_hole(text, rows, (dg_hole){position, found.empties, found.first_empty.column})
                                 : DUNGEON_OK;
    dg_hole expected = {0};
    if (*next_hole < rows->hole_count && rows->holes[*next_hole].position == position)
        expected = rows->holes[(*next_hole)++];
    if (found.empties > expected.count && position == -1)
        return dg_fault(text, found.first_empty, "this row has no label, as the first has; give it one");
    if (found.empties > expected.count)
        return dg_refuse_empty_cell(text, found.first_empty);
    return found.empties < expected.count ? refuse_first_row_hole(text, rows, expected) : DUNGEON_OK;
}

static dungeon_status refuse_length(dg_text *text, dg_rows *rows, bool too_long) {
    const dg_grid *grid = &rows->grid;
    rows->misshapen = true;
    if (too_long && rows->tail.count > 0)
        return refuse_first_row_hole(text, rows, rows->tail);
    char hint[256] = "";
    if (grid->rows == 1)
        snprintf(hint, sizeof hint, ", or skip a first line that is no row with %s",
                 dg_advise(text, "skip-rows", NULL));
    if (too_long)
        return dg_fault(text, text->token.place,
                        "'%s' makes this row longer than line %" PRId64 ", which has %" PRId64
                        " cell%s; give every row the same length%s",
                        dg_show(&text->token).text, rows->first_line, grid->width, dg_plural(grid->width), hint);
    return dg_fault(text, text->token.place,
                    "this row ends after %" PRId64 " cell%s, but line %" PRId64 " has %" PRId64
                    "; give every row the same length%s",
                    grid->position, dg_plural(grid->position), rows->first_line, grid->width, hint);
}

static bool continues_count(dg_rows *rows, const dg_token *token) {
    if (rows->grid.rows == 0)
        rows->first_label = token->kind == DG_CELL ? token->value : -1;
    return token->kind == DG_CELL && (rows->first_label == 0 || rows->first_label == 1) &&
           token->value == rows->first_label + rows->grid.rows;
}

static dungeon_status skip_label(dg_text *text, dg_rows *rows, int64_t *next_hole) {
    const dg_token *token = &text->token;
    gap found;
    DG_TRY(read_gap(text, rows, false, &found));
    DG_TRY(check_gap(text, rows, -1, found, next_hole));
    if (!continues_count(rows, token) && rows->labels_count && !token->has_letter)
        return dg_fault(
            text, token->place,
            "the first column is labels, going by the header, or cells, since '%s' does not count on; for cells, say %s",
            dg_show(token).text, dg_spell_number(text, "skip-rows", rows->first_line - 1).text);
    const char separator = rows->grid.separator;
    while (!dg_ends_line(token) && token->kind != DG_BINARY && token->mark != separator) {
        dg_next(text);
        if (separator == ' ' && token->spaced)
            break;
    }
    return DUNGEON_OK;
}

static dungeon_status end_row(dg_text *text, dg_rows *rows, gap found) {
    dg_grid *grid = &rows->grid;
    bool ends_in_separator = grid->separator != ' ' && found.empties >= 0;
    if (grid->rows == 0) {
        grid->width = grid->position;
        /* Markdown's closing pipe leaves no field. */
        rows->tail =
            (dg_hole){0, ends_in_separator ? found.empties + (grid->separator != '|') : 0, found.first_empty.column};
        /* The fast path knows of no empty fields between cells. */
        for (int64_t i = 0; i < rows->hole_count; i++)
            if (rows->holes[i].position > 0)
                grid->room = 0;
    }
    if (grid->position == 0 || (grid->position < grid->width && ends_in_separator && grid->separator != '|'))
        return dg_refuse_empty_cell(text, found.first_empty);
    if (grid->position < grid->width)
        return refuse_length(text, rows, false);
    grid->rows++;
    grid->position = 0;
    return DUNGEON_OK;
}

dungeon_status dg_read_row(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    dg_grid *grid = &rows->grid;
    int64_t next_hole = 0;
    if (rows->labelled)
        DG_TRY(skip_label(text, rows, &next_hole));
    for (;;) {
        gap found;
        DG_TRY(read_gap(text, rows, grid->position > 0 || rows->labelled, &found));
        if (dg_ends_line(token))
            return end_row(text, rows, found);
        if (grid->rows > 0 && grid->position == grid->width && token->kind == DG_CELL)
            return refuse_length(text, rows, true);
        DG_TRY(check_gap(text, rows, grid->position, found, &next_hole));
        if (grid->position == 0 && !rows->labelled)
            rows->first_column_counts &= continues_count(rows, token);
        if (grid->rows == 0 && grid->position < 3)
            rows->opening[grid->position] = token->value;
        DG_TRY(dg_take_cells(text, grid));
    }
}

/* False if the line holds more than separators. Only then is the lexer left where it was. */
static bool skip_bare_line(dg_text *text, dg_rows *rows) {
    bool may_be_rule = rows->grid.rows == 1 && rows->grid.separator == '|';
    if (text->token.kind != DG_SEPARATOR && text->token.kind != DG_EMPTY && !may_be_rule)
        return false;
    dg_lexer ahead = dg_peek(text);
    dg_token token;
    if (may_be_rule) {
        dg_survey line;
        dg_survey_ahead(ahead, '|', &line);
        if (line.is_rule) {
            rows->ruled = true;
            dg_skip_line(&text->lexer);
            dg_next(text);
            return true;
        }
    }
    do
        dg_lex(&ahead, &token);
    while (token.kind == DG_SEPARATOR || token.kind == DG_EMPTY);
    if (!dg_ends_line(&token))
        return false;
    while (text->token.kind == DG_SEPARATOR || text->token.kind == DG_EMPTY)
        dg_next(text);
    return true;
}

dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found) {
    const dg_token *token = &text->token;
    int64_t blank_line = 0;
    while (token->kind != DG_END) {
        dg_next(text);
        dg_place place = token->place;
        if (dg_ends_line(token)) {
            if (!blank_line && !token->after_comment)
                blank_line = place.line;
        } else if (token->starts_comment) {
            DG_TRY(dg_pass_comment(text, rows->grid.width));
        } else if (token->kind == DG_FENCE) {
            rows->fenced_off = true;
            dg_next(text);
        } else if (!skip_bare_line(text, rows)) {
            break;
        }
        if (!dg_ends_line(token))
            return dg_refuse_token(text, token);
    }
    *found = token->kind != DG_END;
    if (*found && rows->fenced_off)
        return dg_fault(text, token->place,
                        "'%s' follows the closing fence; remove it, or give each map a file of its own",
                        dg_show(token).text);
    if (*found && !rows->blank_line)
        rows->blank_line = blank_line;
    return DUNGEON_OK;
}
