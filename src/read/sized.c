/* ROWS COLS and then the cells, however the lines break; and a count of such maps. */
#include "read/parser.h"
#include "read/survey.h"

#include <stdio.h>

typedef struct sized {
    dg_grid grid; /* its rows are lines, for as long as each line is a row */
    dg_place size_place;
    int64_t odd_line, odd_line_cells; /* the first line that is no row: if cells are missing, most likely there */
} sized;

static void end_line(sized *map, int64_t line) {
    dg_grid *grid = &map->grid;
    if (grid->position > 0 && grid->position != grid->width && !grid->any_width) {
        map->odd_line = line;
        map->odd_line_cells = grid->position;
        grid->any_width = true;
    }
    grid->rows += grid->position > 0 && !grid->any_width;
    grid->position = 0;
}

/* Up to the next number or whatever stands in its place. */
static dungeon_status skip_gap(dg_text *text, sized *map) {
    const dg_token *token = &text->token;
    bool line_start = false;
    dg_token empty_cell; /* only a fault if a cell follows on its line */
    empty_cell.kind = DG_END;
    for (int separators = 0;;) {
        dg_place place = token->place;
        if (token->kind == DG_NEWLINE) {
            end_line(map, place.line);
            line_start = true;
            separators = 0;
            empty_cell.kind = DG_END;
        } else if (token->kind == DG_SEPARATOR) {
            if (token->mark != text->lexer.separator && (token->mark != ',' || text->lexer.separator != ' '))
                return dg_fault(text, place, "'%c' is not the separator of the cells before it; use one throughout",
                                token->mark);
            if ((++separators > 1 || line_start) && empty_cell.kind == DG_END)
                empty_cell = *token;
            map->grid.separator = token->mark;
        } else if (token->starts_comment && line_start) {
            DG_TRY(dg_pass_comment(text, map->grid.width));
            continue;
        } else if (token->kind != DG_FENCE) {
            break;
        }
        dg_next(text);
    }
    if (empty_cell.kind != DG_END && token->kind != DG_END)
        return dg_refuse_empty_cell(text, empty_cell.place);
    return DUNGEON_OK;
}

/* The size line is often separated by a space where the cells are not. */
static void adopt_separator(dg_text *text) {
    dg_survey line;
    dg_survey_ahead(dg_peek(text), 0, &line);
    text->lexer.separator = (char)(line.separator == ';' || line.separator == '|' ? line.separator : ' ');
    dg_unlex(&text->lexer, &text->token);
    dg_next(text);
}

static dungeon_status refuse_count(dg_text *text, sized *map, const dungeon_map *shape, int64_t found) {
    char odd[96] = "";
    end_line(map, text->token.place.line);
    if (map->odd_line)
        snprintf(odd, sizeof odd, " (line %" PRId64 " has %" PRId64 ")", map->odd_line, map->odd_line_cells);
    const char *hint = text->options->format == DUNGEON_DETECT && text->format != DUNGEON_CASES
                           ? ", or if that line is a row, give every row the same length"
                           : "";
    int64_t cells = shape->rows * shape->cols;
    if (found > cells)
        return dg_fault(text, text->token.place,
                        "'%s' is more than the %" PRId64 " x %" PRId64 " cells that line %" PRId64
                        " promises%s; correct the size or the cells%s",
                        dg_show(&text->token).text, shape->rows, shape->cols, map->size_place.line, odd, hint);
    return dg_fault(text, map->size_place,
                    "the size %" PRId64 " x %" PRId64 " promises %" PRId64 " cell%s, but the input ends after %" PRId64
                    "%s; correct the size or add the missing cells%s",
                    shape->rows, shape->cols, cells, dg_plural(cells), found, odd, hint);
}

/* Reading a large file to its end only to find it short would take long. */
static dungeon_status refuse_if_file_too_short(dg_text *text, const sized *map, const dungeon_map *shape) {
    const dg_input *input = text->lexer.input;
    if (input->size < 0 || input->ended || map->grid.room <= input->size / 2 + 1)
        return DUNGEON_OK;
    return dg_fault(text, map->size_place,
                    "the size %" PRId64 " x %" PRId64 " promises more cells than %" PRId64
                    " bytes can hold; correct the size or add the missing cells",
                    shape->rows, shape->cols, input->size);
}

static dungeon_status check_what_follows(dg_text *text, sized *map, const dungeon_map *shape) {
    const dg_token *token = &text->token;
    DG_TRY(skip_gap(text, map));
    text->has_more = text->maps_read + 1 < text->maps_promised;
    if (text->has_more || token->kind == DG_END)
        return DUNGEON_OK;
    if (token->kind != DG_CELL)
        return dg_refuse_token(text, token);
    if (text->format != DUNGEON_CASES)
        return refuse_count(text, map, shape, INT64_MAX);
    return dg_fault(text, token->place,
                    "'%s' is more than the %" PRId64 " map%s that line %" PRId64
                    " promises, and their cells; correct the count or the sizes",
                    dg_show(token).text, text->maps_promised, dg_plural(text->maps_promised), text->count_place.line);
}

dungeon_status dg_resume_sized(dg_text *text, dungeon_map *shape, dg_place size_place, int64_t have) {
    if (dg_max(shape->rows, shape->cols) > DG_MAX_SIDE)
        return dg_fault(text, size_place, "the size is past the limit of 2^31 - 1 rows or columns; correct it");
    const int64_t cells = shape->rows * shape->cols;
    sized map = {.grid = {.width = shape->cols,
                          .room = cells - have,
                          .any_width = have > 0,
                          .separator = ' ',
                          .learns_row_gap = true},
                 .size_place = size_place};
    if (have > cells)
        return refuse_count(text, &map, shape, have);
    DG_TRY(refuse_if_file_too_short(text, &map, shape));
    if (text->lexer.separator != ';' && text->lexer.separator != '|' && text->lexer.separator != '\t')
        text->lexer.separator = ' ';
    DG_TRY(skip_gap(text, &map));
    if (have == 0 && text->maps_read == 0)
        adopt_separator(text);
    while (map.grid.room > 0) {
        DG_TRY(skip_gap(text, &map));
        if (text->token.kind == DG_END)
            return refuse_count(text, &map, shape, cells - map.grid.room);
        if (map.grid.position >= map.grid.width && !map.grid.any_width) {
            map.grid.any_width = true;
            map.odd_line = 0;
        }
        DG_TRY(dg_take_cells(text, &map.grid));
    }
    return check_what_follows(text, &map, shape);
}

static dungeon_status read_positive(dg_text *text, const char *what, int64_t *value, dg_place *place) {
    const dg_token *token = &text->token;
    DG_TRY(skip_gap(text, &(sized){0}));
    *place = token->place;
    if (token->kind == DG_END && text->maps_promised > 0)
        return dg_fault(text, text->count_place,
                        "the count promises %" PRId64 " map%s, but the input ends at line %" PRId64 " after %" PRId64
                        "; correct the count or add the missing maps",
                        text->maps_promised, dg_plural(text->maps_promised), place->line, text->maps_read);
    if (token->kind == DG_END)
        return dg_fault(text, *place, "the input ends before %s; a sized map starts with ROWS COLS", what);
    if (token->kind != DG_CELL)
        return dg_refuse_token(text, token);
    /* A size is no wall, whatever number stands for one. */
    *value = token->value == DUNGEON_WALL && dg_is_digit(token->text[0]) ? text->lexer.wall->value : token->value;
    if (*value < 1)
        return dg_fault(text, *place, "'%s' should be %s, which is at least 1; correct it, or the sizes before it",
                        dg_show(token).text, what);
    dg_next(text);
    return DUNGEON_OK;
}

dungeon_status dg_read_sized(dg_text *text, dungeon_map *map) {
    if (text->maps_read == 0)
        adopt_separator(text);
    if (text->format == DUNGEON_CASES && text->maps_promised == 0)
        DG_TRY(read_positive(text, "the count of maps", &text->maps_promised, &text->count_place));
    dg_place size_place, cols_place;
    DG_TRY(read_positive(text, "the number of rows", &map->rows, &size_place));
    DG_TRY(read_positive(text, "the number of columns", &map->cols, &cols_place));
    return dg_resume_sized(text, map, size_place, 0);
}
