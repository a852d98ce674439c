/* The header of an ESRI ASCII raster: lines of a keyword and a number, above the rows. */
#include "read/grid/stream.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS, COLS, CELL_SIZE, NO_DATA, KEYWORDS = 10 };
static const char *const keywords[KEYWORDS] = {"nrows",     "ncols",     "cellsize",  "nodata_value", "xllcorner",
                                               "yllcorner", "xllcenter", "yllcenter", "dx",           "dy"};

static double to_double(const dg_decimal *number) {
    char digits[DG_MAX_NUMBER_BYTES + 16];
    /* Digits and an exponent read the same in every locale. */
    snprintf(digits, sizeof digits, "0%.*se%d", number->count, number->digits, number->exponent);
    return strtod(digits, NULL);
}

static dungeon_status take_value(dg_text *text, dg_raster *raster, int keyword, const dg_token *value) {
    const dg_wall *named = text->lexer.wall;
    dg_decimal number;
    const bool is_number = value->flaw != DG_TOO_LONG && !dg_parse_decimal(value->text, '.', false, &number);
    if ((keyword <= COLS && value->number < 1) || (keyword == CELL_SIZE && (!is_number || number.negative)))
        return dg_fault(text, value->place, "'%s' should be the raster's %s, a number above 0; correct it",
                        dg_show(value), keywords[keyword]);
    if (keyword <= COLS)
        raster->size[keyword] = value->number;
    if (keyword == CELL_SIZE)
        raster->cell_size = to_double(&number);
    /* Naming X, which is a wall anyway, keeps the value a number. */
    if (keyword != NO_DATA || dg_same_word(named->text, "x") ||
        (value->kind == DG_VALUE && value->cell == DUNGEON_WALL))
        return DUNGEON_OK;
    if (text->options->wall || dg_parse_wall(value->text, &raster->no_data, NULL) != DUNGEON_OK)
        return dg_fault(text, value->place, "'%s' marks cells without data, but another value stands for walls; say %s",
                        dg_show(value), dg_advise(text, "wall", value->text));
    text->lexer.wall = &raster->no_data;
    return DUNGEON_OK;
}

dungeon_status dg_read_raster_header(dg_text *text, dg_raster *raster) {
    for (;;) {
        dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
        dg_token name, value, end;
        dg_lex(&ahead, &name);
        dg_lex(&ahead, &value);
        dg_lex(&ahead, &end);
        int keyword = 0;
        while (keyword < KEYWORDS && !dg_same_word(name.text, keywords[keyword]))
            keyword++;
        if (keyword == KEYWORDS || !value.looks_numeric || end.kind != DG_NEWLINE)
            return DUNGEON_OK;
        raster->place = raster->place.line ? raster->place : name.place;
        DG_TRY(take_value(text, raster, keyword, &value));
        dg_finish_line(text);
    }
}
