/* ROWS COLS and then the cells, however the lines break; and a count of such maps. */
#include "read/grid/rows.h"

#include <stdio.h>

typedef struct sized {
    dg_grid *grid; /* its rows are lines, for as long as each line is a row */
    int64_t rows, cols;
    dg_place place;
    int64_t odd_line, odd_line_cells; /* the first line that is no row: if cells are missing, most likely there */
} sized;

static void end_line(sized *map, int64_t line) {
    dg_grid *grid = map->grid;
    if (grid->position > 0 && grid->position != grid->width && !grid->any_width) {
        map->odd_line = line;
        map->odd_line_cells = grid->position;
        grid->any_width = true;
    }
    grid->rows += grid->position > 0 && !grid->any_width;
    grid->position = 0;
}

/* Skips a comment. With `adopts`, takes the line's separator, since the size often has a space where the cells have
 * not. */
static dungeon_status start_line(dg_text *text, const sized *map, bool adopts) {
    dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
    if (!adopts && ahead.at < ahead.end && dg_is_digit(ahead.at[*ahead.at == '-' && ahead.at + 1 < ahead.end]))
        return DUNGEON_OK;
    dg_line line;
    dg_classify_line(text, &ahead, (dg_layout){0}, &line);
    if (line.kind == DG_COMMENT && map && dg_is_damaged_row(text, &line, map->cols, ' ', true))
        return dg_refuse_hash(text, &line.first);
    if (line.kind == DG_COMMENT)
        dg_skip_line(&text->lexer);
    else if (adopts && line.kind == DG_ROW)
        text->lexer.layout =
            (dg_layout){.separator = (char)(strchr(";|", line.layout.separator) ? line.layout.separator : ' ')};
    return DUNGEON_OK;
}

/* Up to the next number or whatever stands in its place. `map` is NULL before a size. */
static dungeon_status skip_gap(dg_text *text, sized *map, bool adopts) {
    const dg_token *token = &text->token;
    dg_place empty_cell = {0}; /* only a fault if a cell follows on its line */
    for (bool after_cell = true;; dg_next(text)) {
        const char separator = text->lexer.layout.separator;
        if (token->kind == DG_NEWLINE) {
            if (map)
                end_line(map, token->place.line);
            DG_TRY(start_line(text, map, adopts));
            empty_cell.line = 0;
        } else if (token->kind == DG_SEPARATOR) {
            if (token->mark != separator && (token->mark != ',' || separator != ' '))
                return dg_fault(text, token->place,
                                "'%c' is not the separator of the cells before it; use one throughout", token->mark);
            if (!after_cell && !empty_cell.line)
                empty_cell = token->place;
            if (map)
                map->grid->separator = token->mark;
        } else {
            return empty_cell.line && token->kind != DG_END
                       ? dg_refuse_token(text, (&(dg_token){.kind = DG_EMPTY, .place = empty_cell}), false)
                       : DUNGEON_OK;
        }
        after_cell = false;
    }
}

static dungeon_status refuse_count(dg_text *text, const dg_list *cases, sized *map, int64_t found) {
    const int64_t cells = map->rows * map->cols;
    char odd[96] = "";
    end_line(map, text->token.place.line);
    if (map->odd_line)
        snprintf(odd, sizeof odd, " (line " DG_N " has " DG_N ")", map->odd_line, map->odd_line_cells);
    const char *hint =
        !text->options->format && !cases->promised ? ", or if that line is a row, give every row the same length" : "";
    if (found > cells && cases->promised)
        return dg_fault(text, text->token.place,
                        "'%s' is more than the " DG_N " map%s that line " DG_N
                        " promises, and their cells; correct the count or the sizes",
                        dg_show(&text->token), cases->promised, dg_plural(cases->promised), cases->place.line);
    if (found > cells)
        return dg_fault(text, text->token.place,
                        "'%s' is more than the " DG_N " x " DG_N " cells that line " DG_N
                        " promises%s; correct the size or the cells%s",
                        dg_show(&text->token), map->rows, map->cols, map->place.line, odd, hint);
    return dg_fault(text, map->place,
                    "the size " DG_N " x " DG_N " promises " DG_N " cell%s, but they end after " DG_N
                    "%s; correct the size or add the missing cells%s",
                    map->rows, map->cols, cells, dg_plural(cells), found, odd, hint);
}

static dungeon_status refuse_more_cells(dg_text *text, const dg_list *cases, sized *map) {
    const dg_token *token = &text->token;
    bool more = false;
    while (token->kind == DG_SEPARATOR)
        dg_next(text);
    if (dg_ends_line(token)) {
        end_line(map, token->place.line);
        static const dg_head no_head;
        dg_grid shape = {.width = map->cols, .separator = ' '};
        DG_TRY(dg_find_row(text, &(dg_rows){.head = &no_head, .grid = &shape}, &more));
    }
    if (more)
        dg_next(text);
    if (token->kind == DG_VALUE || token->kind == DG_SEPARATOR || more)
        return refuse_count(text, cases, map, INT64_MAX);
    return dg_ends_line(token) ? DUNGEON_OK : dg_refuse_token(text, token, false);
}

dungeon_status dg_read_cells(dg_text *text, const int64_t size[2], dg_place place, dg_list *cases, dg_grid *grid) {
    const dg_input *input = text->lexer.input;
    if (dg_max(size[0], size[1]) > DG_MAX_SIDE)
        return dg_fault(text, place, "the size is past the limit of 2^31 - 1 rows or columns; correct it");
    const int64_t cells = size[0] * size[1];
    sized map = {.grid = grid, .rows = size[0], .cols = size[1], .place = place};
    *grid = (dg_grid){.width = map.cols, .room = cells, .separator = ' ', .thousands.ruled_out = true};
    /* Reading a large file to its end only to find it short would take long. */
    if (input && input->size >= 0 && !input->ended && cells > input->size / 2 + 1)
        return dg_fault(text, place,
                        "the size " DG_N " x " DG_N " promises more cells than " DG_N
                        " bytes can hold; correct the size or add the missing cells",
                        map.rows, map.cols, input->size);
    if (text->lexer.layout.separator == ',')
        text->lexer.layout.separator = ' ';
    for (bool adopts = cases->read == 0; grid->room > 0; adopts = false) {
        DG_TRY(skip_gap(text, &map, adopts));
        if (text->token.kind == DG_END || (text->token.has_letter && grid->position == 0))
            return refuse_count(text, cases, &map, cells - grid->room);
        if (text->token.kind != DG_VALUE)
            return dg_refuse_token(text, &text->token, true);
        grid->any_width |= grid->position >= grid->width;
        DG_TRY(dg_take_cells(text, grid));
    }
    cases->read += cases->promised > 0;
    DG_TRY(cases->read < cases->promised ? skip_gap(text, &map, false) : refuse_more_cells(text, cases, &map));
    grid->rows = map.rows;
    return DUNGEON_OK;
}

static dungeon_status read_positive(dg_text *text, const dg_list *cases, const char *what, int64_t *value,
                                    dg_place *place) {
    const dg_token *token = &text->token;
    DG_TRY(skip_gap(text, NULL, cases->read == 0));
    *place = token->place;
    if (token->kind == DG_END && cases->promised > 0)
        return dg_fault(text, cases->place,
                        "the count promises " DG_N " map%s, but the input ends at line " DG_N " after " DG_N
                        "; correct the count or add the missing maps",
                        cases->promised, dg_plural(cases->promised), place->line, cases->read);
    if (token->kind == DG_END)
        return dg_fault(text, *place, "the input ends before %s; a sized map starts with ROWS COLS", what);
    *value = token->number;
    if (*value < 1)
        return dg_fault(text, *place, "'%s' should be %s, which is at least 1; correct it, or the sizes before it",
                        dg_show(token), what);
    dg_next(text);
    return DUNGEON_OK;
}

dungeon_status dg_read_sized(dg_text *text, bool has_count, dg_list *cases, dg_grid *grid) {
    int64_t size[2];
    dg_place places[2];
    if (cases->read == 0)
        dg_next(text);
    if (has_count)
        DG_TRY(read_positive(text, cases, "the count of maps", &cases->promised, &cases->place));
    DG_TRY(read_positive(text, cases, "the number of rows", &size[0], &places[0]));
    DG_TRY(read_positive(text, cases, "the number of columns", &size[1], &places[1]));
    return dg_read_cells(text, size, places[0], cases, grid);
}
