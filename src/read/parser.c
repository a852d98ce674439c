#include "read/parser.h"

#include <stdarg.h>
#include <stdio.h>

void dg_report(const dg_text *text, bool is_note, dg_place place, const char *format, ...) {
    char cause[800];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    dungeon_error note, *into = is_note ? &note : text->error;
    dg_describe(into, DUNGEON_BAD_INPUT, "%s:" DG_N ":" DG_N ": %s%s", text->options->name, place.line, place.column,
                is_note ? "note: " : "", cause);
    into->line = place.line;
    into->column = place.column;
    if (is_note && text->options->note)
        text->options->note(text->options->context, note.message);
}

dg_spelling dg_spell_number(const dungeon_options *options, const char *name, int64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, DG_N, value);
    return dg_spell(options, name, digits);
}

dg_excerpt dg_shorten(const char *text) {
    dg_excerpt excerpt = {""};
    size_t length = strlen(text), kept = length;
    if (length >= sizeof excerpt.text)
        for (kept = sizeof excerpt.text - 8; kept > 32 && (text[kept] & 0xC0) == 0x80;)
            kept--;
    memcpy(excerpt.text, text, kept);
    memcpy(excerpt.text + kept, "...", kept < length ? 3 : 0);
    return excerpt;
}

/* A number with something stuck to it is a slip or decoration, and so is markup. */
static bool may_name_a_wall(const dg_text *text, const dg_token *token) {
    dg_wall wall;
    const bool is_slip = token->flaw == DG_NOT_A_NUMBER && token->has_digit && token->text[0] != '#';
    const bool is_markup = token->has_letter && !token->looks_numeric && strpbrk(token->text, "<\\:=&");
    return !text->options->wall && !is_slip && !is_markup && !strchr(token->text, '\'') && strlen(token->text) < 60 &&
           dg_parse_wall(token->text, &wall, NULL) == DUNGEON_OK;
}

void dg_describe_token(const dg_text *text, const dg_token *token, bool fits, bool title) {
    static const char *const causes[] = {
        [DG_NO_FLAW] = "stands where a number should; remove it",
        [DG_NOT_A_NUMBER] = "is not a number; correct or remove it",
        [DG_FRACTION] = "is a fraction; cells are whole numbers, so scale the map (by 10, 100, ...)",
        [DG_OUT_OF_RANGE] = "is out of range; keep cells within 2^63 - 1 of zero",
        [DG_TOO_LONG] = "is too long: the limit for a number is 256 bytes; is a separator missing?",
        [DG_OPEN_COMMENT] = "starts a comment that never ends; close it",
    };
    const dg_place place = token->place;
    const bool as_wall =
        fits && (token->flaw == DG_NOT_A_NUMBER || token->flaw == DG_OUT_OF_RANGE) && may_name_a_wall(text, token);
    if (token->kind == DG_EMPTY)
        (void)dg_refuse_empty_cell(text, place);
    else if (token->kind == DG_BINARY)
        dg_report(text, false, place, "a NUL byte, so this is not text; save the map as UTF-8 text or as .npy");
    else if (token->flaw == DG_MARK_IN_DOUBT)
        dg_report(
            text, false, place,
            "'%s' is ambiguous: its mark may set off thousands or decimals; say which is the decimal mark with %s or %s",
            dg_show(token), dg_advise(text, "decimal", "."), dg_advise(text, "decimal", ","));
    else if (dg_is_ellipsis(token))
        dg_report(text, false, place,
                  "'...' stands for cells that were left out; save the whole array with numpy.save or numpy.savetxt");
    else
        dg_report(text, false, place, "'%s' %s%s%s%s%s", dg_show(token), causes[token->flaw],
                  as_wall ? ", or if it marks a wall, say " : "", as_wall ? dg_advise(text, "wall", token->text) : "",
                  title ? ", or if the line is a title, say " : "",
                  title ? dg_advise_number(text, "skip-rows", place.line) : "");
}

dungeon_status dg_refuse_hash(const dg_text *text, const dg_token *first) {
    return dg_fault(
        text, first->place,
        "this line is a comment, or a row that starts with '%s'; for the row, correct that cell or say %s; for the comment, say %s",
        dg_show(first), dg_advise(text, "wall", dg_show(first)), dg_advise(text, "wall", "X"));
}

dungeon_status dg_refuse_unclosed(dg_text *text) {
    const dg_bracket *open = dg_bracket_at(text, text->depth);
    return dg_fault(text, text->token.place,
                    "the input ends, but the bracket '%c' from line " DG_N ", column " DG_N
                    " is not closed; is the map cut off?",
                    open->mark, open->place.line, open->place.column);
}

void dg_note_blank_line(dg_text *text, int64_t line) {
    if (!text->noted_blank_line)
        dg_note(text, (dg_place){line, 1}, "a blank line between two rows; the rows round it are read as one map");
    text->noted_blank_line = true;
}
