/* See rows.h. */
#include "read/grid/rows.h"

#include "read/grid/scan.h"

#include <stdio.h>

typedef struct advice {
    char text[512];
} advice;

bool dg_may_be_sized(const dg_text *text, const dg_head *head) {
    const dg_line *first = head->rows;
    const dg_series size = first->series;
    const bool is_table = head->label_fields || first->leading || dg_has_empty_field(first) ||
                          first->layout.separator == '|' || first->layout.side_bars || first->layout.semicolons ||
                          (head->top.kind && head->top.fields > 1 && first->layout.separator != ' ');
    return !text->options->format && !is_table && size.count == first->tokens && size.count <= 2 && size.first > 0 &&
           size.first + size.step > 0;
}

/* The first line may be no row at all. */
static advice other_readings(const dg_text *text, const dg_rows *rows) {
    advice ways = {""};
    const dg_line *first = rows->head->rows;
    const int64_t labels = first->leading + first->fields - first->last_values;
    if (rows->grid->rows > 1 && text->token.kind != DG_WORD && dg_may_be_sized(text, rows->head))
        snprintf(ways.text, sizeof ways.text, ", or if the first numbers are a size, say %s",
                 dg_advise(text, "format", "sized"));
    else if (rows->grid->rows == 0 && rows->grid->position == 0 && first->last_values > 1 &&
             (!first[1].kind || (first[1].last_values == first->last_values && first[1].fields > first->last_values)))
        snprintf(ways.text, sizeof ways.text, ", or if each row starts with such text, say %s",
                 dg_advise_number(text, "skip-cols", labels));
    else if (rows->grid->rows <= 1 && text->is_first_map && !rows->one_line && first[1].kind == DG_ROW &&
             first[1].last_values > 0 && first[1].longest_run == first[1].tokens &&
             (rows->grid->rows == 0 ? first->longest_run < first[1].tokens : text->token.kind != DG_WORD))
        snprintf(ways.text, sizeof ways.text, ", or if the first line is no row, say %s",
                 dg_advise_skipping(text, rows->first_line));
    return ways;
}

static const char *name_of(char separator) {
    return separator == ';'    ? "';'"
           : separator == '|'  ? "'|'"
           : separator == ','  ? "','"
           : separator == '\t' ? "tabs"
                               : "spaces";
}

static dungeon_status refuse_separator(dg_text *text, const dg_rows *rows, char found) {
    return dg_fault(text, text->token.place,
                    "cells are separated by %s here, but by %s in line " DG_N
                    "; use one separator throughout, and none within a number%s",
                    name_of(found), name_of(rows->grid->separator), rows->first_line, other_readings(text, rows).text);
}

static dungeon_status refuse_empty(dg_text *text, dg_place place) {
    advice way = {""};
    if (!text->options->wall)
        snprintf(way.text, sizeof way.text, ", or if empty fields are walls, say %s", dg_advise(text, "wall", "nan"));
    dg_describe_token(text, &(dg_token){.kind = DG_EMPTY, .place = place}, false, way.text);
    return DUNGEON_BAD_INPUT;
}

static dungeon_status refuse_length(dg_text *text, const dg_rows *rows) {
    const dg_grid *grid = rows->grid;
    if (grid->position < grid->width)
        return dg_fault(
            text, text->token.place,
            "this row ends after " DG_N " cell%s, but line " DG_N " has " DG_N "; give every row the same length%s",
            grid->position, dg_plural(grid->position), rows->first_line, grid->width, other_readings(text, rows).text);
    if (grid->rows == 1 && rows->head->rows->trailing && !text->options->wall)
        return refuse_empty(text, (dg_place){rows->first_line, rows->head->rows->end_column});
    return dg_fault(
        text, text->token.place,
        "'%s' makes this row longer than line " DG_N ", which has " DG_N " cell%s; give every row the same length%s",
        dg_show(&text->token), rows->first_line, grid->width, dg_plural(grid->width), other_readings(text, rows).text);
}

/* The word may be a wall if a cell in its place would make the row as long as the others. */
static dungeon_status refuse_word(dg_text *text, const dg_rows *rows) {
    const dg_grid *grid = rows->grid;
    const dg_line *first = rows->head->rows;
    dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
    dg_line rest;
    dg_classify_line(text, &ahead, ahead.layout, &rest);
    /* A word before or after each row is a label or a remark. */
    const bool is_label = text->token.has_letter && (grid->position == 0 ? first[1].first.has_letter || !first[1].kind
                                                                         : !rest.fields && !first[1].last_values);
    const bool fits = grid->rows > 0 ? grid->position + 1 + rest.fields == grid->width
                                     : !is_label && (first[1].kind != DG_ROW || first[1].fields == first->fields);
    dg_describe_token(text, &text->token, fits || rest.is_cut, other_readings(text, rows).text);
    return DUNGEON_BAD_INPUT;
}

static dungeon_status refuse_empty_corner(dg_text *text, const dg_rows *rows) {
    return dg_fault(text, ((dg_place){rows->first_line, 1}),
                    "an empty cell, in a column that line " DG_N
                    " fills; write 0 for no change or X for a wall, or if this line is a header, say %s and %s",
                    text->token.place.line, dg_advise_skipping(text, rows->first_line),
                    dg_advise_number(text, "skip-cols", rows->indent));
}

static bool ends_row(const dg_text *text) {
    return dg_ends_line(&text->token) || (text->token.mark == ';' && text->lexer.layout.semicolons);
}

static bool empties_are_walls(const dg_text *text) {
    return dg_same_word(text->lexer.wall->text, "nan");
}

/* From the first token of a line to the first after its labels. Returns whether they name a total. */
static bool skip_labels(dg_lexer *lexer, dg_token *token, const dg_head *head) {
    const char separator = lexer->layout.separator;
    const bool by_colon = head->labels && head->rows->label_tokens;
    bool is_total = false;
    if (token->mark == '|')
        dg_lex(lexer, token);
    for (int64_t left = head->label_fields; left > 0 && !dg_ends_line(token) && token->kind != DG_BINARY;) {
        const bool ends_field = by_colon ? dg_last_byte(token) == ':' : token->mark == separator;
        is_total |= token->has_letter && dg_has_sense(token->text, strcspn(token->text, ":"), DG_TOTAL);
        dg_lex(lexer, token);
        left -= ends_field || (separator == ' ' && !by_colon && token->spaced);
    }
    return is_total;
}

/* Follows the first two cells of each row. */
static void watch_cell(dg_rows *rows, int64_t number) {
    const dg_grid *grid = rows->grid;
    rows->current[grid->position] = number;
    dg_extend_series(&rows->columns[grid->position], number);
    if (grid->rows == 0)
        rows->origin[grid->position] = number;
    for (int major = 0; major < 2 && grid->position == 1; major++) {
        const int64_t *now = rows->current, *last = rows->last, minor = 1 - major;
        if (grid->rows == 0)
            rows->enumerates[major] = (now[0] == 0 || now[0] == 1) && now[1] == now[0];
        else if (rows->enumerates[major])
            rows->enumerates[major] = (now[major] == last[major] && now[minor] == last[minor] + 1) ||
                                      (now[major] == last[major] + 1 && now[minor] == rows->origin[minor]);
    }
}

static dungeon_status take_value(dg_text *text, dg_rows *rows) {
    dg_grid *grid = rows->grid;
    if (grid->rows > 0 && grid->position == grid->width)
        return refuse_length(text, rows);
    if (grid->position < 2 && grid->slow_cells == 2)
        watch_cell(rows, text->token.number);
    return dg_take_cells(text, grid);
}

static dungeon_status store_walls(dg_text *text, dg_rows *rows, int64_t count) {
    dg_grid *grid = rows->grid;
    for (; count > 0; count--, grid->position++) {
        if (grid->rows > 0 && grid->position == grid->width)
            return refuse_length(text, rows);
        DG_TRY(dg_store_cell(text->store, DUNGEON_WALL));
        rows->columns[0].count = grid->position == 0 ? -1 : rows->columns[0].count;
        /* The fast path must not learn to pass over such a gap. */
        text->token.gap = text->lexer.cell_end = NULL;
    }
    return DUNGEON_OK;
}

/* Reads what stands before the next cell or the end of the row, and deals with the empty fields in it. */
static dungeon_status read_gap(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    const dg_grid *grid = rows->grid;
    const char separator = grid->separator;
    const bool after_cell = grid->position > 0;
    int64_t empties = after_cell && separator != ' ' ? -1 : 0;
    dg_place first_empty = token->place;
    for (; (token->kind == DG_SEPARATOR && !ends_row(text)) || (token->kind == DG_EMPTY && separator != ' ');
         dg_next(text)) {
        if (token->kind == DG_SEPARATOR && token->mark != separator)
            return refuse_separator(text, rows, token->mark);
        if (token->kind == DG_SEPARATOR && ++empties == 1)
            first_empty = token->place;
    }
    first_empty = empties > 0 ? first_empty : token->place;
    /* A separator at the end of a line has an empty field after it, unless it is the frame of a table. */
    empties += ends_row(text) && separator != ' ' && separator != '|';
    if (!ends_row(text) && token->kind != DG_VALUE)
        return refuse_word(text, rows);
    if (!ends_row(text) && (empties < 0 || (after_cell && separator == ' ' && token->tabbed)))
        return refuse_separator(text, rows, token->tabbed ? '\t' : ' ');
    if (empties_are_walls(text))
        return store_walls(text, rows, empties);
    if (ends_row(text))
        return empties > 0 && grid->position < dg_max(grid->width, 1) ? refuse_empty(text, first_empty) : DUNGEON_OK;
    if (grid->rows == 0 && !after_cell)
        rows->indent = empties;
    if (empties > (after_cell ? 0 : rows->indent))
        return refuse_empty(text, first_empty);
    return !after_cell && empties < rows->indent ? refuse_empty_corner(text, rows) : DUNGEON_OK;
}

static void end_row(dg_text *text, dg_rows *rows) {
    dg_grid *grid = rows->grid;
    grid->width = grid->position;
    grid->rows++;
    grid->position = 0;
    text->store->held -= rows->has_total;
    memcpy(rows->last, rows->current, sizeof rows->last);
    const bool may_be_labels = rows->columns[0].count >= 0 && (grid->rows == 1 || dg_counts_up(rows->columns[0], 2));
    if (!may_be_labels && !(grid->width == 3 && (rows->enumerates[0] || rows->enumerates[1])))
        grid->slow_cells = rows->head->label_fields > 0 || rows->has_total;
}

/* From a row's first token to its end. */
static dungeon_status read_row(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    const dg_place start = token->place;
    if (rows->head->labels == DG_WORD_LABELS && token->number != DG_NO_NUMBER)
        return dg_fault(text, start,
                        "'%s' is a number, unlike the labels above it; correct it, or if it is a label too, say %s",
                        dg_show(token), dg_advise_number(text, "skip-cols", rows->head->label_fields));
    if (skip_labels(&text->lexer, &text->token, rows->head)) {
        dg_finish_line(text);
        return dg_skip(text, start, "the row of totals");
    }
    for (;;) {
        DG_TRY(read_gap(text, rows));
        if (ends_row(text))
            break;
        DG_TRY(take_value(text, rows));
    }
    if (rows->grid->position < dg_max(rows->grid->width, 1 + rows->has_total))
        return rows->grid->rows > 0 ? refuse_length(text, rows) : refuse_empty(text, token->place);
    end_row(text, rows);
    return DUNGEON_OK;
}

/* Whether a line starts with two cells, or is one. It is the test that the fast path makes. */
static bool starts_like_a_row(dg_lexer ahead, const dg_rows *rows) {
    dg_token token;
    if (ahead.at < ahead.end && *ahead.at == DG_BARRIER)
        return false;
    dg_lex(&ahead, &token);
    if (dg_is_hash(&token))
        return false;
    skip_labels(&ahead, &token, rows->head);
    while (token.kind == DG_SEPARATOR)
        dg_lex(&ahead, &token);
    if (token.kind != DG_VALUE || !token.looks_numeric)
        return false;
    dg_lex(&ahead, &token);
    if (dg_ends_line(&token))
        return rows->grid->width == 1;
    return token.kind == DG_SEPARATOR || token.kind == DG_VALUE || dg_may_start_cell(token.text[0]);
}

/* No header stands below a row, so there a line of words needs only the fields of a row to be a damaged one. */
static bool is_row_below(const dg_text *text, const dg_rows *rows, const dg_line *line, dg_lexer after, bool touching) {
    const dg_grid *grid = rows->grid;
    if ((line->kind == DG_ROW && line->tokens > 1) ||
        dg_is_damaged_row(text, line, grid->width, grid->separator, touching))
        return true;
    const bool has_the_fields = line->leading + line->fields == rows->indent + rows->head->label_fields + grid->width;
    if (line->kind != DG_TEXT || !touching || line->last_byte == ':' || line->has_bracket || !has_the_fields)
        return line->kind == DG_ROW && !rows->head->label_fields;
    return grid->separator != ' ' || (starts_like_a_row(after, rows) && !dg_is_heading(line->first.text));
}

static dungeon_status part_rows(dg_text *text, dg_rows *rows, int64_t blank_line) {
    dg_grid *grid = rows->grid;
    text->lexer.cell_end = NULL; /* every blank line has to be seen here, and not by the fast path */
    if (text->has_floors) {
        DG_TRY(store_walls(text, rows, grid->width - rows->has_total));
        grid->rows++;
        grid->position = 0;
    } else if (rows->blanks++ == 0) {
        rows->blank_line = blank_line;
        rows->group = grid->rows;
    }
    rows->uneven_groups |= grid->rows != rows->blanks * rows->group;
    return DUNGEON_OK;
}

dungeon_status dg_find_row(dg_text *text, dg_rows *rows, bool *found) {
    const dg_layout layout = text->lexer.layout;
    int64_t blank_line = 0, rule_line = 0;
    text->rows_end = text->lexer.at;
    for (*found = false; text->token.kind == DG_NEWLINE; dg_finish_line(text)) {
        dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
        if ((*found = starts_like_a_row(ahead, rows)))
            break;
        dg_line line;
        dg_classify_line(text, &ahead, layout, &line);
        const int64_t number = text->lexer.place.line;
        *found = line.kind == DG_BLANK ? line.is_cut || (empties_are_walls(text) && line.end_column > 0)
                                       : line.kind != DG_RULE && is_row_below(text, rows, &line, ahead, !blank_line);
        if (*found && line.kind == DG_COMMENT)
            return dg_refuse_hash(text, &line.first);
        if (*found || line.kind >= DG_TEXT)
            break;
        if (line.kind == DG_BLANK && !line.first.after_comment && !blank_line)
            blank_line = number;
        rule_line = line.kind == DG_RULE ? number : rule_line;
    }
    if (*found && rule_line && layout.separator != '|' && !layout.side_bars)
        return dg_fault(
            text, ((dg_place){rule_line, 1}),
            "ambiguous: this line stands between two maps, or within one; remove it, or put a title in its place");
    return *found && blank_line ? part_rows(text, rows, blank_line) : DUNGEON_OK;
}

dungeon_status dg_read_rows(dg_text *text, dg_rows *rows) {
    const dg_token *token = &text->token;
    for (bool found = true; found;) {
        for (dg_next(text); !dg_ends_line(token); rows->one_line |= !dg_ends_line(token)) {
            if (rows->one_line && token->place.line != rows->first_line)
                return dg_fault(
                    text, token->place,
                    "ambiguous: both ';' and line breaks set numbers apart; give each row a line, with one separator and no space within a number");
            DG_TRY(read_row(text, rows));
            if (token->mark == ';')
                dg_next(text);
        }
        DG_TRY(dg_find_row(text, rows, &found));
    }
    return DUNGEON_OK;
}
