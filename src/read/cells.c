/* From tokens to cells, for every grammar. */
#include "read/parser.h"

/* The fast path takes a few cells to pay for itself. */
enum { CELLS_BEFORE_THE_FAST_PATH = 16 };

dg_lexer dg_peek(dg_text *text) {
    const dg_token *token = &text->token;
    bool spaced = token->spaced, tabbed = token->tabbed;
    dg_unlex(&text->lexer, token);
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    dg_next(text); /* again, because the bytes may have moved */
    text->token.spaced |= spaced;
    text->token.tabbed |= tabbed;
    return ahead;
}

/* Cells copied from a German sheet come between tabs, with 1.000 for a thousand. A program that prints three decimals
 * prints them in every cell, so only a mixture is in doubt. */
static dungeon_status check_thousands(dg_text *text) {
    const dg_token *token = &text->token;
    dg_token *doubted = &text->may_be_thousands;
    dg_decimal number;
    text->has_bare_number |= token->plain_digits && token->text[0] != 'X';
    if (doubted->kind == DG_END && !token->plain_digits && token->value != DUNGEON_WALL &&
        dg_parse_decimal(token->text, text->lexer.decimal_mark, true, &number) == DG_MARK_IN_DOUBT) {
        *doubted = *token;
        doubted->kind = DG_WORD;
        doubted->flaw = DG_MARK_IN_DOUBT;
    }
    return text->has_bare_number && doubted->kind != DG_END ? dg_refuse_token(text, doubted) : DUNGEON_OK;
}

dungeon_status dg_take_cells(dg_text *text, dg_grid *grid) {
    bool between_tabs = grid->separator == '\t';
    if (text->token.plain_digits && dg_stored(text->store) >= CELLS_BEFORE_THE_FAST_PATH &&
        (!between_tabs || text->has_bare_number))
        DG_TRY(dg_run_fast_path(text, grid));
    if (text->token.kind != DG_CELL)
        return dg_refuse_token(text, &text->token);
    if (between_tabs)
        DG_TRY(check_thousands(text));
    if (grid->rows >= DG_MAX_SIDE || (grid->position >= DG_MAX_SIDE && !grid->any_width))
        return dg_fault(text, text->token.place, "past the limit of 2^31 - 1 rows or columns; split the map");
    DG_TRY(dg_store_cell(text->store, text->token.value));
    grid->position++;
    grid->room--;
    dg_next(text);
    return DUNGEON_OK;
}

/* A wall, or what a spreadsheet shows in place of a number: ##### or #NV. */
static bool is_hash_cell(const dg_token *token) {
    return token->text[0] == '#' && token->text[strspn(token->text, "#/ABCDEFGHIJKLMNOPQRSTUVWXYZ")] == '\0';
}

int64_t dg_skip_comment(dg_text *text) {
    const dg_token *token = &text->token;
    int64_t cells = 0;
    for (; token->kind == DG_CELL || token->kind == DG_SEPARATOR || is_hash_cell(token); dg_next(text))
        cells += token->kind != DG_SEPARATOR;
    if (dg_ends_line(token) || token->kind == DG_BINARY)
        return dg_same_word(text->lexer.wall->text, "x") ? 0 : cells;
    dg_skip_line(&text->lexer);
    dg_next(text);
    return 0;
}

dungeon_status dg_pass_comment(dg_text *text, int64_t width) {
    const dg_token first = text->token;
    return dg_skip_comment(text) == width && width > 0 ? dg_refuse_hash(text, &first) : DUNGEON_OK;
}
