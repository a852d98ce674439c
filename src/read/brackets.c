/* Rows in brackets. */
#include "read/opening.h"

static dungeon_status refuse_unexpected(dg_text *text, const char *expected) {
    const dg_token *token = &text->token;
    if (token->kind == DG_END)
        return dg_refuse_unclosed(text);
    if (token->kind == DG_BINARY || token->flaw == DG_OPEN_COMMENT || dg_is_ellipsis(token))
        return dg_refuse_token(text, token, false);
    return dg_fault(text, token->place, "'%s' stands where %s should; check the brackets, or remove it", dg_show(token),
                    expected);
}

/* Line breaks and comments. Within a row, # may be a wall that was not named. Returns a blank line among them, or 0. */
DG_INLINE int64_t skip_lines(dg_text *text, bool in_row) {
    const dg_token *token = &text->token;
    int64_t blank_line = 0;
    for (bool line_start = false; token->kind == DG_NEWLINE || token->kind == DG_WORD; dg_next(text)) {
        if (token->kind == DG_NEWLINE) {
            blank_line = line_start && !token->after_comment ? token->place.line : blank_line;
            line_start = true;
            continue;
        }
        text->token.spaced |= line_start;
        const bool is_comment = token->starts_comment && (!in_row || (line_start && !token->looks_numeric));
        if (!is_comment && !dg_starts_remark(&text->lexer, token))
            break;
        dg_skip_line(&text->lexer);
        line_start = false;
    }
    return blank_line;
}

static dungeon_status close_bracket(dg_text *text) {
    const dg_bracket *open = dg_bracket_at(text, text->depth);
    if (text->token.kind != DG_CLOSE)
        return refuse_unexpected(text, "a closing bracket");
    if (text->token.mark != (open->mark == '[' ? ']' : open->mark == '{' ? '}' : ')'))
        return dg_fault(text, text->token.place, "'%c' does not match the bracket '%c' from line " DG_N "; correct it",
                        text->token.mark, open->mark, open->place.line);
    text->depth--;
    dg_next(text);
    return DUNGEON_OK;
}

static dungeon_status check_cell_place(dg_text *text, dg_grid *grid, char separator) {
    const dg_token *token = &text->token;
    if (token->kind == DG_SEPARATOR && token->mark != '|')
        return dg_refuse_empty_cell(text, token->place);
    if (token->kind == DG_END || token->kind == DG_OPEN)
        return refuse_unexpected(text, "a number or the row's closing bracket");
    if (dg_is(token, "[]"))
        return dg_fault(text, ((dg_place){token->place.line, token->place.column + 1}),
                        "no cells: the row is empty; a map has at least one cell");
    if (token->has_letter && !token->looks_numeric && grid->rows + grid->position == 0)
        return dg_fault(text, token->place,
                        "'%s' is not a number; correct it, or if each row starts with a label, say %s", dg_show(token),
                        dg_advise_number(text, "skip-cols", text->options->skip_cols + 1));
    if (token->kind != DG_VALUE)
        return dg_refuse_token(text, token,
                               (grid->rows == 0 || grid->position < grid->width) &&
                                   (separator != ' ' || grid->separator != ','));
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
    if (grid->rows == 0)
        grid->width = grid->position;
    if (grid->position < grid->width)
        return dg_fault(text, text->token.place,
                        "this row ends after " DG_N " cell%s, but the first has " DG_N
                        "; give every row the same length",
                        grid->position, dg_plural(grid->position), grid->width);
    grid->rows++;
    grid->position = 0;
    return DUNGEON_OK;
}

/* Up to the closing bracket, or a semicolon that ends the row. In a list of rows, one may separate cells, as in F#. */
static dungeon_status read_row(dg_text *text, dg_brackets *map, bool is_nested) {
    const dg_token *token = &text->token;
    dg_grid *grid = map->grid;
    skip_lines(text, true);
    const int64_t first_line = token->place.line;
    char separator = 0;
    for (int64_t labels = text->options->skip_cols; token->kind != DG_CLOSE && token->mark != ';'; labels--) {
        if (token->place.line > first_line && map->wrapped_after == 0)
            map->wrapped_after = grid->position;
        if (labels > 0 && (token->kind == DG_WORD || token->kind == DG_VALUE || token->kind == DG_EMPTY)) {
            dg_next(text);
        } else {
            DG_TRY(check_cell_place(text, grid, separator));
            DG_TRY(dg_take_cells(text, grid));
        }
        skip_lines(text, true);
        const bool splits_cells =
            token->mark == ';' && is_nested && !map->semicolons && (!grid->separator || grid->separator == ';');
        separator = (char)(token->mark == ',' || splits_cells ? token->mark : ' ');
        if (separator != ' ') {
            dg_next(text);
            skip_lines(text, true);
        }
    }
    return end_row(text, grid);
}

/* From a row's opening bracket, to its closing one. Semicolons may make the first such group a whole map. */
static dungeon_status read_group(dg_text *text, dg_brackets *map, bool is_nested) {
    const bool is_first = map->grid->rows == 0;
    dg_push_bracket(text);
    dg_next(text);
    /* Lisp has the name inside. */
    if (text->token.has_letter && dg_bracket_at(text, text->depth)->mark == '(' &&
        dg_means(text->token.text, DG_CONTAINER))
        dg_next(text);
    DG_TRY(read_row(text, map, is_nested));
    while (text->token.mark == ';') {
        if (!is_first || map->wrapped_after)
            return dg_fault(text, text->token.place,
                            "ambiguous: ';' here may end a cell or a row; write commas, and brackets round each row");
        map->semicolons = true;
        dg_next(text);
        skip_lines(text, true);
        if (text->token.kind != DG_CLOSE)
            DG_TRY(read_row(text, map, is_nested));
    }
    map->last_line = text->token.place.line;
    return DUNGEON_OK;
}

/* Past names and the parentheses of calls, to the bracket of a row like the first. */
static dungeon_status find_next_row(dg_text *text, const dg_opening *opening, int64_t map_depth) {
    const dg_token *token = &text->token;
    for (;; dg_next(text)) {
        skip_lines(text, false);
        if (token->kind == DG_OPEN) {
            const bool is_call =
                token->mark == '(' &&
                (opening->mark != '(' || text->depth - map_depth < opening->depth - opening->map_depth - 1);
            if ((!is_call && (token->mark == '(') != (opening->mark == '(')) || text->depth - map_depth == DG_MAX_DEPTH)
                return refuse_unexpected(text, "a row like the first");
            if (!is_call)
                return DUNGEON_OK;
            dg_push_bracket(text);
        } else if (!dg_is_name(token)) {
            return refuse_unexpected(text, "the next row or the map's closing bracket");
        } else if (dg_is(token, "[]") && *text->lexer.at != '{' && *text->lexer.at != ' ') {
            return dg_fault(text, ((dg_place){token->place.line, token->place.column + 1}),
                            "this row is empty; give every row the same length");
        }
    }
}

static dungeon_status refuse_repeat(dg_text *text, const dg_brackets *map) {
    return dg_fault(text, map->start, "ambiguous: [a; b] is two cells, or b times a; write each cell, with commas");
}

static dungeon_status read_nested_rows(dg_text *text, const dg_opening *opening, dg_brackets *map) {
    const dg_token *token = &text->token;
    const int64_t map_depth = text->depth - (opening->depth - 1 - opening->map_depth);
    for (bool by_commas = false;;) {
        DG_TRY(read_group(text, map, true));
        if (map->semicolons)
            return close_bracket(text);
        while (text->depth > map_depth) {
            DG_TRY(close_bracket(text));
            skip_lines(text, false);
        }
        by_commas |= token->mark == ',';
        if (token->mark == ',' || token->mark == ';')
            dg_next(text);
        skip_lines(text, false);
        if (map->grid->separator == ';' && map->grid->width == 2 &&
            (by_commas || (token->kind == DG_CLOSE && map->grid->rows == 1)))
            return refuse_repeat(text, map);
        map->last_line = token->place.line;
        if (token->kind == DG_CLOSE)
            return close_bracket(text);
        DG_TRY(find_next_row(text, opening, map_depth));
    }
}

static dungeon_status read_bare_rows(dg_text *text, const dg_opening *opening, dg_brackets *map) {
    const dg_token *token = &text->token;
    for (bool some_beside = false, some_below = false, by_semicolons = true;;) {
        DG_TRY(read_group(text, map, false));
        const bool goes_on =
            !map->semicolons && dg_row_follows(dg_look_ahead(&text->lexer), opening->mark, by_semicolons);
        DG_TRY(close_bracket(text));
        if (map->semicolons && map->grid->rows == 2 && map->grid->width == 1)
            return refuse_repeat(text, map);
        if (!goes_on)
            return DUNGEON_OK;
        int64_t blank_line = skip_lines(text, false);
        by_semicolons = token->mark == ';';
        if (token->kind == DG_SEPARATOR) {
            dg_next(text);
            blank_line = skip_lines(text, false);
        }
        some_beside |= token->place.line == map->last_line;
        some_below |= token->place.line != map->last_line;
        if (map->grid->width == 1 && some_beside && some_below)
            return dg_fault(
                text, token->place,
                "ambiguous: each bracket is a row of one cell, or each line is a row; put one pair of brackets round each row, and one round the map");
        if (blank_line)
            dg_note_blank_line(text, blank_line);
    }
}

dungeon_status dg_read_brackets(dg_text *text, const dg_opening *opening, dg_brackets *map) {
    const dg_token *token = &text->token;
    map->start = map->grid->rows > 0 ? map->start : token->place;
    map->grid->learns_row_gap = text->options->skip_cols == 0;
    for (int depth = 1; token->kind != DG_OPEN || depth < opening->depth; dg_next(text)) {
        /* The file has changed since the look ahead. */
        if (token->kind == DG_END || token->kind == DG_BINARY)
            return refuse_unexpected(text, "a bracket");
        if (token->starts_comment)
            dg_skip_line(&text->lexer);
        if (token->kind == DG_OPEN) {
            dg_push_bracket(text);
            dg_bracket_at(text, text->depth)->holds_maps = depth++ < opening->map_depth && token->mark != '(';
        }
    }
    return opening->map_depth ? read_nested_rows(text, opening, map) : read_bare_rows(text, opening, map);
}
