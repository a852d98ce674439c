/* See parser.h. */
#include "read/grid/parser.h"

#include <stdarg.h>
#include <stdio.h>

void dg_report(dg_text *text, dg_report_kind kind, dg_place place, const char *format, ...) {
    enum { MOST_NOTES = 10 };
    const dungeon_options *options = text->options;
    const bool is_note = kind == DG_NOTE || (kind == DG_SKIPPED && !options->strict);
    if (is_note && (text->is_trial || !options->note || text->notes == MOST_NOTES))
        return;
    char cause[800], after[256] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (is_note && ++text->notes == MOST_NOTES)
        snprintf(after, sizeof after, "; further notes are left out");
    if (!is_note && kind == DG_SKIPPED)
        snprintf(after, sizeof after, " would be skipped; remove it, or leave out %s", dg_advise(text, "strict", NULL));
    const char *before = !is_note ? "" : kind == DG_SKIPPED ? "note: skipped " : "note: ";
    dungeon_error note, *into = is_note ? &note : text->error;
    dg_describe(into, DUNGEON_BAD_INPUT, "%s:" DG_N ":" DG_N ": %s%s%s", options->name, place.line, place.column,
                before, cause, after);
    into->line = place.line;
    into->column = place.column;
    if (is_note)
        options->note(options->context, note.message);
}

dg_spelling dg_spell_number(const dungeon_options *options, const char *name, int64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, DG_N, value);
    return dg_spell(options, name, digits);
}

dg_excerpt dg_quote(const char *start, const char *end) {
    enum { MOST = sizeof(dg_excerpt) - 8 };
    dg_excerpt excerpt = {""};
    size_t length = 0;
    end = start + dg_min(end - start, DG_MAX_NUMBER_BYTES); /* all that is sure to be in hand */
    for (; start < end && !dg_is_one_of(*start, "\r\n\x1D\x1E") && length < MOST + 4; start++) {
        if (length >= MOST && (*start & 0xC0) != 0x80) {
            memcpy(excerpt.text + length, "...", 3);
            return excerpt;
        }
        const char byte = (char)(dg_is_one_of(*start, "\t\f\x1F") ? ' ' : *start);
        if (byte != ' ' || (length > 0 && excerpt.text[length - 1] != ' '))
            excerpt.text[length++] = byte;
    }
    if (length > 0 && excerpt.text[length - 1] == ' ')
        excerpt.text[length - 1] = '\0';
    return excerpt;
}

/* A number with something stuck to it is a slip or decoration, and so is markup. */
static bool may_name_a_wall(const dg_text *text, const dg_token *token) {
    dg_wall wall;
    const bool is_slip = token->flaw == DG_NOT_A_NUMBER && token->has_digit && token->text[0] != '#';
    const bool is_markup = token->has_letter && strpbrk(token->text, "<\\:=&");
    return !text->options->wall && !is_slip && !is_markup && !strpbrk(token->text, "'\"") &&
           strlen(token->text) < sizeof(dg_excerpt) && dg_parse_wall(token->text, &wall, NULL) == DUNGEON_OK;
}

void dg_describe_token(dg_text *text, const dg_token *token, bool fits, const char *other_way) {
    static const char *const causes[] = {
        [DG_NO_FLAW] = "stands where a number should; remove it",
        [DG_NOT_A_NUMBER] = "is not a number; correct or remove it",
        [DG_OUT_OF_RANGE] = "is out of range; keep cells within 2^63 - 1 of zero",
        [DG_TOO_LONG] = "is too long: the limit for a number is 256 bytes; is a separator missing?",
    };
    const dg_place place = token->place;
    const bool as_wall = fits && token->kind == DG_WORD && may_name_a_wall(text, token);
    if (token->kind == DG_EMPTY)
        dg_report(text, DG_FAULT, place, "an empty cell; write 0 for no change, or X for a wall%s", other_way);
    else if (token->kind == DG_BINARY)
        dg_report(text, DG_FAULT, place, "a NUL byte, so this is not text; save the map as UTF-8 text or as .npy");
    else if (token->flaw == DG_FRACTION)
        dg_report(text, DG_FAULT, place,
                  "'%s' is a fraction, and cells are whole numbers; to multiply them and round down, say %s%s",
                  dg_show(token), dg_advise(text, "scale", "100"), other_way);
    else if (token->flaw == DG_MARK_IN_DOUBT)
        dg_report(
            text, DG_FAULT, place,
            "'%s' is ambiguous: its mark may set off thousands or decimals; say which is the decimal mark with %s or %s",
            dg_show(token), dg_advise(text, "decimal", "."), dg_advise(text, "decimal", ","));
    else if (dg_is_ellipsis(token))
        dg_report(text, DG_FAULT, place,
                  "'%s' stands for cells that were left out; save the whole array, as with numpy.save or to_csv",
                  token->text);
    else
        dg_report(text, DG_FAULT, place, "'%s' %s%s%s%s", dg_show(token), causes[token->flaw],
                  as_wall ? ", or if it marks a wall, say " : "", as_wall ? dg_advise(text, "wall", token->text) : "",
                  other_way);
}
