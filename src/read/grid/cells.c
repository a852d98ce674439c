/* From tokens to cells, for every grammar. */
#include "read/grid/grid.h"

/* The fast path takes a few cells to pay for itself, and thousands show in a few more. */
enum { CELLS_BEFORE_THE_FAST_PATH = 16, CELLS_THAT_SHOW_THOUSANDS = 48 };

/* Cells copied from a German sheet come between tabs, with 1.000 for a thousand. A program that prints three decimals
 * prints them in every cell, so only a mixture is in doubt. */
static dungeon_status check_points(dg_text *text, dg_grid *grid) {
    const dg_token *token = &text->token;
    dg_decimal number;
    grid->has_bare_number |= token->plain_digits && token->text[0] != 'X';
    if (!grid->dotted_place.line && !token->plain_digits && token->cell != DUNGEON_WALL &&
        dg_parse_decimal(token->text, text->lexer.decimal_mark, true, &number) == DG_MARK_IN_DOUBT) {
        grid->dotted_place = token->place;
        grid->dotted = dg_shorten(token->text);
    }
    if (!grid->has_bare_number || !grid->dotted_place.line)
        return DUNGEON_OK;
    dg_token doubted = {.kind = DG_WORD, .flaw = DG_MARK_IN_DOUBT, .place = grid->dotted_place};
    memcpy(doubted.text, grid->dotted.text, sizeof grid->dotted);
    return dg_refuse_token(text, &doubted, false);
}

/* Three digits right after a separator may be the rest of the number before it. That is ruled out by a row without
 * them, a longer number, other leading zeros, or aligned columns. */
static void weigh_thousands(dg_grid *grid, const dg_token *token) {
    dg_thousands *doubt = &grid->thousands;
    const char *digits = token->text + (token->text[0] == '-' || token->text[0] == '+');
    size_t count = 0;
    while (dg_is_digit(digits[count]))
        count++;
    const int64_t gap = grid->position > 0 ? token->place.column - doubt->end_column : 0;
    const bool tight = gap == 1 && (grid->separator == ',' || grid->separator == ' ');
    const bool is_group = tight && count == 3 && digits == token->text && doubt->may_lead;
    const bool padded = count > 1 && digits[0] == '0';
    if (grid->position == 0) {
        doubt->ruled_out |= grid->rows > 0 && !doubt->in_this_row;
        doubt->in_this_row = false;
    }
    doubt->ruled_out |= count > 3 || (padded && !is_group) || (gap > 2 && grid->separator == ',');
    if (is_group && (!doubt->place.line || (padded && !doubt->leading_zero)))
        doubt->place = token->place;
    doubt->in_this_row |= is_group;
    doubt->leading_zero |= padded;
    doubt->odd_space |= is_group && token->oddly_spaced;
    doubt->wider_gap |= gap == 2 && grid->separator == ',';
    doubt->other_gap |= !is_group && (grid->separator == ',' ? tight : token->oddly_spaced);
    doubt->uneven |= count != 3 || digits != token->text;
    doubt->may_lead = count > 0 && !digits[count] && (is_group || digits[0] != '0');
    doubt->end_column =
        token->place.column + (digits - token->text) + (int64_t)(digits[count] ? strlen(digits) : count);
}

dungeon_status dg_check_thousands(dg_text *text, dg_grid *grid) {
    dg_thousands *doubt = &grid->thousands;
    const bool is_open = !doubt->ruled_out && doubt->place.line && (doubt->in_this_row || grid->position > 0);
    doubt->ruled_out = true;
    if (!is_open || !doubt->uneven ||
        !(doubt->leading_zero || (!doubt->other_gap && (doubt->odd_space || doubt->wider_gap))))
        return DUNGEON_OK;
    return dg_fault(
        text, doubt->place,
        "ambiguous: the %s before these three digits sets off thousands, or separates cells; write numbers without such marks or leading zeros, and the same gap between all cells",
        grid->separator == ',' ? "comma" : "space");
}

dungeon_status dg_take_cells(dg_text *text, dg_grid *grid) {
    const dg_token *token = &text->token;
    const bool between_tabs = grid->separator == '\t';
    if (!grid->thousands.ruled_out && dg_stored(text->store) >= CELLS_THAT_SHOW_THOUSANDS)
        DG_TRY(dg_check_thousands(text, grid));
    if (!grid->thousands.ruled_out)
        weigh_thousands(grid, token);
    else if (token->plain_digits && dg_stored(text->store) >= CELLS_BEFORE_THE_FAST_PATH &&
             grid->position >= grid->slow_cells && text->lexer.scale <= 1 && (!between_tabs || grid->has_bare_number))
        DG_TRY(dg_run_fast_path(text, grid));
    if (between_tabs)
        DG_TRY(check_points(text, grid));
    if (grid->rows >= DG_MAX_SIDE || (grid->position >= DG_MAX_SIDE && !grid->any_width))
        return dg_fault(text, token->place, "past the limit of 2^31 - 1 rows or columns; split the map");
    if (token->end) {
        struct dg_mark *mark = &grid->marks[token->end == 'P'];
        if (mark->place.line)
            return dg_fault(text, token->place, "'%s' is marked like a cell in line " DG_N "; keep one such mark",
                            dg_show(token), mark->place.line);
        *mark = (struct dg_mark){token->place, dg_stored(text->store)};
    }
    DG_TRY(dg_store_cell(text->store, token->cell));
    grid->position++;
    grid->room--;
    dg_next(text);
    return DUNGEON_OK;
}
