/* Rows in brackets: one after another, within the brackets of a map, or within those of a list of maps. */
#include "read/grid/grid.h"

#include <stdio.h>

static dungeon_status refuse_unexpected(dg_text *text, const dg_list *list, const char *expected) {
    const dg_token *token = &text->token;
    const dg_bracket *open = &list->brackets[dg_max(list->depth - 1, 0)];
    if (token->kind == DG_END)
        return dg_fault(text, token->place,
                        "the input ends, but the bracket '%c' from line " DG_N ", column " DG_N
                        " is not closed; is the map cut off?",
                        open->mark, open->place.line, open->place.column);
    if (token->kind == DG_BINARY || dg_is_ellipsis(token))
        return dg_refuse_token(text, token, false);
    return dg_fault(text, token->place, "'%s' stands where %s should; check the brackets, or remove it", dg_show(token),
                    expected);
}

/* Skips line breaks, and outside a row any comment: within one, # may be a wall that was not named. Returns a blank
 * line among them, or 0. */
DG_INLINE int64_t skip_lines(dg_text *text, bool in_row) {
    const dg_token *token = &text->token;
    int64_t blank_line = 0;
    for (bool line_start = false;; dg_next(text)) {
        if (token->kind == DG_NEWLINE)
            blank_line = line_start && !token->after_comment ? token->place.line : blank_line;
        else if (!in_row && dg_is_hash(token) && !text->lexer.strict &&
                 !(text->lexer.at < text->lexer.end && dg_is_one_of(*text->lexer.at, ",]}")))
            dg_skip_line(&text->lexer);
        else
            return blank_line;
        line_start = token->kind == DG_NEWLINE;
    }
}

static dungeon_status open_bracket(dg_text *text, dg_list *list) {
    if (list->depth == DG_MAX_DEPTH)
        return dg_fault(text, text->token.place, "past the limit of %d levels of brackets; a map has two",
                        DG_MAX_DEPTH);
    list->brackets[list->depth++] = (dg_bracket){text->token.place, text->token.mark};
    dg_next(text);
    skip_lines(text, false);
    return DUNGEON_OK;
}

static dungeon_status close_bracket(dg_text *text, dg_list *list) {
    const dg_bracket *open = &list->brackets[list->depth - 1];
    if (text->token.mark != (open->mark == '[' ? ']' : open->mark == '{' ? '}' : ')'))
        return dg_fault(text, text->token.place, "'%c' does not match the bracket '%c' from line " DG_N "; correct it",
                        text->token.mark, open->mark, open->place.line);
    list->depth--;
    dg_next(text);
    return DUNGEON_OK;
}

/* `separator` is what stands before the current token, which should be a cell. */
static dungeon_status check_cell(dg_text *text, const dg_list *list, dg_grid *grid, char separator) {
    const dg_token *token = &text->token;
    if (token->kind == DG_SEPARATOR && token->mark != '|')
        return dg_refuse_token(text, (&(dg_token){.kind = DG_EMPTY, .place = token->place}), false);
    if (token->kind == DG_END || token->kind == DG_OPEN)
        return refuse_unexpected(text, list, "a number or the row's closing bracket");
    if (token->has_letter && grid->rows + grid->position == 0)
        return dg_fault(text, token->place,
                        "'%s' is not a number; correct it, or if each row starts with a label, say %s", dg_show(token),
                        dg_advise_number(text, "skip-cols", text->options->skip_cols + 1));
    if (token->kind != DG_VALUE)
        return dg_refuse_token(text, token, grid->rows == 0 || grid->position < grid->width);
    if (grid->rows > 0 && grid->position == grid->width)
        return dg_fault(text, token->place,
                        "'%s' makes this row longer than the first, which has " DG_N
                        " cell%s; give every row the same length",
                        dg_show(token), grid->width, dg_plural(grid->width));
    if (grid->position > 0 && grid->separator && grid->separator != separator)
        return dg_fault(text, token->place,
                        "%s comma before '%s', unlike the cells so far; use commas everywhere or nowhere",
                        separator == ',' ? "a" : "no", dg_show(token));
    grid->separator = (char)(grid->position > 0 ? separator : grid->separator);
    return DUNGEON_OK;
}

static dungeon_status end_row(dg_text *text, dg_grid *grid) {
    if (grid->position == 0 && grid->rows == 0)
        return dg_fault(text, text->token.place, "no cells: the row is empty; a map has at least one cell");
    if (grid->position < grid->width)
        return dg_fault(text, text->token.place,
                        "this row ends after " DG_N " cell%s, but the first has " DG_N
                        "; give every row the same length",
                        grid->position, dg_plural(grid->position), grid->width);
    grid->width = grid->position;
    grid->rows++;
    grid->position = 0;
    return DUNGEON_OK;
}

/* Reads up to the closing bracket or, unless the row is within a map's brackets, a semicolon. Stores whether a line
 * break stands among the cells, with more than one before it. */
static dungeon_status read_row(dg_text *text, const dg_list *list, dg_grid *grid, bool *is_wrapped) {
    const dg_token *token = &text->token;
    const bool is_nested = list->depth > 1;
    const int64_t first_line = token->place.line;
    char separator = 0;
    int64_t on_first_line = 0;
    for (int64_t labels = text->options->skip_cols; token->kind != DG_CLOSE && (is_nested || token->mark != ';');) {
        on_first_line = token->place.line > first_line && !on_first_line ? grid->position : on_first_line;
        if (labels-- > 0 && (token->kind == DG_WORD || token->kind == DG_VALUE || token->kind == DG_EMPTY)) {
            dg_next(text);
        } else {
            DG_TRY(check_cell(text, list, grid, separator));
            DG_TRY(dg_take_cells(text, grid));
        }
        skip_lines(text, true);
        separator = (char)(token->mark == ',' || (token->mark == ';' && is_nested) ? token->mark : ' ');
        if (separator != ' ') {
            dg_next(text);
            skip_lines(text, true);
        }
    }
    *is_wrapped |= on_first_line > 1;
    return end_row(text, grid);
}

/* From within the first row's bracket, to past the map's. */
static dungeon_status read_nested_rows(dg_text *text, dg_list *list, dg_grid *grid) {
    const dg_token *token = &text->token;
    for (bool is_wrapped = false;;) {
        DG_TRY(read_row(text, list, grid, &is_wrapped));
        DG_TRY(close_bracket(text, list));
        skip_lines(text, false);
        if (token->mark == ',' || token->mark == ';')
            dg_next(text);
        skip_lines(text, false);
        if (token->kind == DG_CLOSE)
            return close_bracket(text, list);
        if (token->kind != DG_OPEN || (token->mark == '(') != (list->brackets[list->depth].mark == '('))
            return refuse_unexpected(text, list, "the next row or the map's closing bracket");
        DG_TRY(open_bracket(text, list));
    }
}

/* Whether the current token opens a row, and not a map. */
static bool opens_row(dg_text *text) {
    dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
    dg_token next;
    do
        dg_lex(&ahead, &next);
    while (next.kind == DG_NEWLINE);
    return text->token.kind == DG_OPEN && next.kind != DG_OPEN;
}

/* Rows without brackets round them all; or MATLAB's one pair, within which semicolons end the rows. */
static dungeon_status read_bare_rows(dg_text *text, dg_list *list, dg_grid *grid) {
    const dg_token *token = &text->token;
    const dg_place start = list->brackets->place;
    bool is_wrapped = false, has_semicolons = false, some_beside = false, some_below = false;
    int64_t blank_line = 0;
    for (;;) {
        DG_TRY(read_row(text, list, grid, &is_wrapped));
        if (token->mark == ';') {
            has_semicolons = true;
            grid->slow_cells = 1; /* the fast path would hide a row that takes several lines */
            dg_next(text);
            skip_lines(text, false);
            if (token->kind != DG_CLOSE)
                continue;
        }
        const int64_t last_line = token->place.line;
        DG_TRY(close_bracket(text, list));
        if (token->kind == DG_SEPARATOR)
            dg_next(text);
        const int64_t blank = skip_lines(text, false);
        if (has_semicolons || !opens_row(text))
            break;
        blank_line = blank_line ? blank_line : blank;
        some_beside |= token->place.line == last_line;
        some_below |= token->place.line != last_line;
        DG_TRY(open_bracket(text, list));
    }
    grid->is_flat = grid->rows == 1;
    if ((is_wrapped && !some_beside && !some_below) || (grid->width == 1 && some_beside && some_below))
        return dg_fault(
            text, start,
            "ambiguous: each pair of brackets holds a row, or each line does; put brackets round each row and round the map, as in [[1,2],[3,4]]");
    return blank_line ? dg_skip(text, ((dg_place){blank_line, 1}), "a blank line between two rows of one map")
                      : DUNGEON_OK;
}

dungeon_status dg_read_brackets(dg_text *text, dg_list *list, dg_grid *grid) {
    const dg_token *token = &text->token;
    const dg_place start = token->place;
    const int outer = list->depth;
    text->lexer.layout = (dg_layout){0};
    while (token->kind == DG_OPEN)
        DG_TRY(open_bracket(text, list));
    if (outer > 0 && list->depth < outer + 2)
        return refuse_unexpected(text, list, "a map in brackets");
    grid->slow_cells = text->options->skip_cols > 0;
    DG_TRY(list->depth == 1 ? read_bare_rows(text, list, grid) : read_nested_rows(text, list, grid));
    if (list->depth > 0 && outer == 0 && grid->rows == 1 && list->brackets->mark == '{' && token->mark == ',')
        return dg_fault(text, start, "ambiguous: maps of one row, or rows in doubled braces; write single braces");
    while (list->depth > 0 && token->kind != DG_OPEN) {
        if (token->kind == DG_CLOSE)
            DG_TRY(close_bracket(text, list));
        else if (token->kind == DG_NEWLINE || token->mark == ',')
            dg_next(text);
        else
            return refuse_unexpected(text, list, "the next map or the list's closing bracket");
    }
    return dg_check_thousands(text, grid);
}
