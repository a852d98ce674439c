/* Rows in brackets. The innermost brackets are rows, those round them a map, and any further out a list of maps. */
#include "read/parser.h"

static dungeon_status refuse_unexpected(dg_text *text, const char *expected) {
    const dg_token *token = &text->token;
    const int innermost = text->depth - 1;
    if (token->kind == DG_END && innermost >= 0)
        return dg_fault(text, token->place,
                        "the input ends, but the bracket '%c' from line %" PRId64 ", column %" PRId64
                        " is not closed; is the map cut off?",
                        text->brackets[innermost], text->opened_at[innermost].line, text->opened_at[innermost].column);
    if (token->kind == DG_END || token->kind == DG_BINARY || strcmp(token->text, "...") == 0)
        return dg_refuse_token(text, token);
    return dg_fault(text, token->place, "'%s' stands where %s should; check the brackets, or remove it",
                    dg_show(token).text, expected);
}

static bool letter_follows(dg_text *text) {
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    dg_token next;
    dg_lex(&ahead, &next);
    return next.has_letter;
}

/* Line breaks and comments. Within a row, # may be a wall that was not named. Stores a blank line, if any. */
static dungeon_status skip_lines(dg_text *text, bool in_row, int64_t *blank_line) {
    const dg_token *token = &text->token;
    for (bool line_start = false;;) {
        if (token->starts_comment && in_row && !line_start)
            return dg_refuse_token(text, token);
        if (token->starts_comment) {
            if (in_row && strcmp(token->text, "#") == 0 && !letter_follows(text) &&
                !dg_same_word(text->lexer.wall->text, "x"))
                return dg_refuse_hash(text, token);
            dg_skip_line(&text->lexer);
            line_start = false;
        } else if (token->kind == DG_NEWLINE) {
            if (line_start && blank_line && !token->after_comment)
                *blank_line = token->place.line;
            line_start = true;
        } else if (in_row || strcmp(token->text, "vec!") != 0) {
            return DUNGEON_OK;
        }
        dg_next(text);
    }
}

static dungeon_status open_bracket(dg_text *text) {
    if (text->depth == DG_MAX_DEPTH)
        return dg_fault(text, text->token.place, "past the limit of %d levels of brackets; a map has two",
                        DG_MAX_DEPTH);
    text->brackets[text->depth] = text->token.mark;
    text->opened_at[text->depth++] = text->token.place;
    dg_next(text);
    return DUNGEON_OK;
}

static dungeon_status close_bracket(dg_text *text) {
    char opened = text->brackets[--text->depth];
    if (text->token.mark != (opened == '[' ? ']' : '}'))
        return dg_fault(text, text->token.place,
                        "'%c' does not match the bracket '%c' from line %" PRId64 "; correct it", text->token.mark,
                        opened, text->opened_at[text->depth].line);
    dg_next(text);
    return DUNGEON_OK;
}

static dungeon_status skip_comma(dg_text *text, bool in_row, bool *found, int64_t *blank_line) {
    DG_TRY(skip_lines(text, in_row, blank_line));
    *found = text->token.mark == ',';
    if (!*found)
        return DUNGEON_OK;
    dg_next(text);
    return skip_lines(text, in_row, blank_line);
}

/* Past opening brackets, to the first cell. A # after one starts a comment if another bracket follows. */
static dungeon_status open_brackets(dg_text *text) {
    while (text->token.kind == DG_OPEN) {
        DG_TRY(open_bracket(text));
        bool in_row = text->depth > 1 || (text->token.starts_comment && !letter_follows(text));
        DG_TRY(skip_lines(text, in_row, NULL));
    }
    return DUNGEON_OK;
}

static dungeon_status check_cell_place(dg_text *text, dg_grid *grid, bool comma) {
    const dg_token *token = &text->token;
    if (token->mark == ',')
        return dg_refuse_empty_cell(text, token->place);
    if (token->kind == DG_END || token->kind == DG_OPEN)
        return refuse_unexpected(text, "a number or the row's closing bracket");
    if (token->mark == ';')
        return dg_fault(text, token->place,
                        "';' within brackets may end a cell or a row; write commas, and brackets round each row");
    if (token->kind != DG_CELL)
        return dg_refuse_token(text, token);
    if (grid->rows > 0 && grid->position == grid->width)
        return dg_fault(text, token->place,
                        "'%s' makes this row longer than the first, which has %" PRId64
                        " cell%s; give every row the same length",
                        dg_show(token).text, grid->width, dg_plural(grid->width));
    if (grid->position == 0)
        return DUNGEON_OK;
    char separator = comma ? ',' : ' ';
    if (grid->separator && grid->separator != separator)
        return dg_fault(text, token->place,
                        "%s comma before '%s', unlike the cells so far; use commas everywhere or nowhere",
                        comma ? "a" : "no", dg_show(token).text);
    grid->separator = separator;
    return DUNGEON_OK;
}

/* From the first cell to past the closing bracket. */
static dungeon_status read_row(dg_text *text, dg_grid *grid) {
    const dg_token *token = &text->token;
    const int64_t first_line = token->place.line;
    for (bool comma = false; token->kind != DG_CLOSE;) {
        if (token->place.line > first_line && grid->wrapped_after == 0)
            grid->wrapped_after = grid->position;
        DG_TRY(check_cell_place(text, grid, comma));
        DG_TRY(dg_take_cells(text, grid));
        DG_TRY(skip_comma(text, true, &comma, NULL));
    }
    if (grid->rows == 0 && grid->position == 0)
        return dg_fault(text, token->place, "no cells: the row is empty; a map has at least one cell");
    if (grid->rows == 0)
        grid->width = grid->position;
    if (grid->position < grid->width)
        return dg_fault(text, token->place,
                        "this row ends after %" PRId64 " cell%s, but the first has %" PRId64
                        "; give every row the same length",
                        grid->position, dg_plural(grid->position), grid->width);
    grid->rows++;
    grid->position = 0;
    return close_bracket(text);
}

static dungeon_status read_nested_rows(dg_text *text, dg_grid *grid) {
    for (;;) {
        bool comma;
        DG_TRY(read_row(text, grid));
        DG_TRY(skip_comma(text, false, &comma, NULL));
        if (text->token.kind == DG_CLOSE)
            return close_bracket(text);
        if (text->token.kind != DG_OPEN)
            return refuse_unexpected(text, "the next row or the map's closing bracket");
        DG_TRY(open_bracket(text));
        DG_TRY(skip_lines(text, true, NULL));
    }
}

/* Up to the next map of the list, or past the list's end. */
static dungeon_status leave_list(dg_text *text, const dg_grid *grid) {
    while (text->depth > 0) {
        bool comma;
        DG_TRY(skip_comma(text, false, &comma, NULL));
        if (text->token.kind == DG_OPEN && grid->rows == 1 && text->token.mark == '{')
            return dg_fault(
                text, text->token.place,
                "ambiguous: these are maps of one row, or rows in doubled braces; write single braces round each row, or each map on a line of its own");
        if (text->token.kind == DG_OPEN)
            return DUNGEON_OK;
        if (text->token.kind != DG_CLOSE)
            return refuse_unexpected(text, "the next map or a closing bracket");
        DG_TRY(close_bracket(text));
    }
    return DUNGEON_OK;
}

static bool is_one_of(const dg_token *token, const char *first, const char *second) {
    return strncmp(token->text, first, strlen(first)) == 0 || strncmp(token->text, second, strlen(second)) == 0;
}

/* A problem's example goes on with its output and an explanation, up to the next example. */
static void skip_rest_of_example(dg_text *text) {
    dg_note(text, text->token.place, "skipped the rest of the example, from '%s'", dg_show(&text->token).text);
    while (text->token.kind != DG_END && text->token.kind != DG_BINARY &&
           !is_one_of(&text->token, "Input", "Example")) {
        if (text->token.kind != DG_NEWLINE)
            dg_skip_line(&text->lexer);
        dg_next(text);
    }
}

static bool closes_declaration(dg_text *text) {
    const dg_token *token = &text->token;
    if (token->mark == '}' && text->label_braces > 0) {
        text->label_braces--;
        return true;
    }
    if (token->kind == DG_WORD)
        return token->text[strspn(token->text, ")\"'`")] == '\0' || strncmp(token->text, "dtype=", 6) == 0;
    return token->kind == DG_FENCE || token->mark == ',' || token->mark == ';';
}

/* What may close a declaration. Anything else on the map's last line casts doubt on the map itself. */
static dungeon_status read_trailer(dg_text *text, int64_t last_line) {
    const dg_token *token = &text->token;
    bool statement_ended = false;
    for (;; dg_next(text)) {
        DG_TRY(skip_lines(text, false, NULL));
        statement_ended |= token->mark == ';';
        if (!closes_declaration(text))
            break;
    }
    if (is_one_of(token, "Output", "Explanation"))
        skip_rest_of_example(text);
    text->has_more = token->kind != DG_END;
    bool may_be_label = token->has_letter && (token->place.line > last_line || statement_ended);
    if (text->has_more && token->kind != DG_OPEN && !may_be_label &&
        (token->place.line == last_line || token->kind == DG_CLOSE))
        return refuse_unexpected(text, "the end of the map's line");
    return DUNGEON_OK;
}

/* Rows without brackets round them, and what follows. Stops early, with brackets open, where a nested map starts. */
static dungeon_status read_bare_rows(dg_text *text, dg_grid *grid, int64_t *last_line) {
    for (bool some_beside = false, some_below = false;;) {
        bool comma;
        int64_t blank_line = 0;
        DG_TRY(read_row(text, grid));
        *last_line = text->token.place.line;
        DG_TRY(skip_comma(text, false, &comma, &blank_line));
        if (text->token.kind != DG_OPEN)
            return read_trailer(text, *last_line);
        DG_TRY(open_brackets(text));
        text->has_more = text->depth > 1;
        if (text->has_more)
            return DUNGEON_OK;
        some_beside |= text->opened_at[0].line == *last_line;
        some_below |= text->opened_at[0].line != *last_line;
        if (grid->width == 1 && some_beside && some_below)
            return dg_fault(
                text, text->opened_at[0],
                "ambiguous: each bracket is a row of one cell, or each line is a row; put one pair of brackets round each row, and one round the map");
        if (blank_line)
            dg_note_blank_line(text, blank_line);
    }
}

/* From the current token to the bracket after a label. Without one, the token stays current. */
static bool pass_label(dg_text *text) {
    dg_unlex(&text->lexer, &text->token);
    if (dg_find_opening(text))
        return true;
    dg_next(text);
    return false;
}

/* Whether another bare row comes by the next line, past a label of its own. If so, its bracket is open. */
static dungeon_status open_labelled_row(dg_text *text, int64_t last_line, bool *found) {
    *found = false;
    if (!text->has_more || text->depth > 0)
        return DUNGEON_OK;
    bool at_bracket = text->token.kind == DG_OPEN || pass_label(text);
    if (!at_bracket || text->token.place.line > last_line + 1)
        return DUNGEON_OK;
    DG_TRY(open_brackets(text));
    *found = text->depth == 1;
    return DUNGEON_OK;
}

/* Lines such as "- [1, 2]" or "d.push_back({1, 2});" are rows of one map. A label after several rows starts another. */
static dungeon_status read_bare_map(dg_text *text, dg_grid *grid) {
    const dg_place start = text->opened_at[0];
    int64_t last_line;
    DG_TRY(read_bare_rows(text, grid, &last_line));
    for (bool goes_on = grid->rows == 1; goes_on;) {
        DG_TRY(open_labelled_row(text, last_line, &goes_on));
        if (!goes_on)
            break;
        if (grid->rows == 1)
            dg_note(text, text->opened_at[0],
                    "skipped the text between the rows, which are read as one map; for a map of one row, write [[..]]");
        DG_TRY(read_bare_rows(text, grid, &last_line));
    }
    if (grid->rows == 1 && grid->wrapped_after > 1)
        return dg_fault(
            text, start,
            "ambiguous: these brackets hold one row, or a row on each line; write [[..]] for one row, or else remove them");
    return DUNGEON_OK;
}

static dungeon_status find_map(dg_text *text) {
    if (text->depth > 0 || text->token.kind == DG_OPEN)
        return DUNGEON_OK;
    if (text->maps_read == 0)
        dg_next(text);
    else if (pass_label(text))
        return DUNGEON_OK;
    DG_TRY(skip_lines(text, false, NULL));
    return refuse_unexpected(text, "a map in brackets");
}

dungeon_status dg_read_json(dg_text *text, dungeon_map *map) {
    DG_TRY(find_map(text));
    bool in_list = text->list_row_depth > 0;
    DG_TRY(open_brackets(text));
    const int row_depth = text->depth;
    if (in_list && row_depth != text->list_row_depth)
        return refuse_unexpected(text, "a map nested as the one before");
    dg_grid grid = {.room = INT64_MAX, .learns_row_gap = true};
    if (row_depth == 1) {
        DG_TRY(read_bare_map(text, &grid));
    } else {
        DG_TRY(read_nested_rows(text, &grid));
        DG_TRY(leave_list(text, &grid));
        if (text->depth > 0 && !in_list)
            dg_note(text, text->opened_at[0], "brackets three deep are read as a list of maps");
        text->list_row_depth = text->depth > 0 ? row_depth : 0;
        text->has_more = text->depth > 0;
        if (!text->has_more)
            DG_TRY(read_trailer(text, text->token.place.line));
    }
    map->rows = grid.rows;
    map->cols = grid.width;
    return DUNGEON_OK;
}
