/* Faults and notes about text, each with its place. */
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
    dg_describe(into, DUNGEON_BAD_INPUT, "%s:%" PRId64 ":%" PRId64 ": %s%s", text->options->name, place.line,
                place.column, is_note ? "note: " : "", cause);
    into->line = place.line;
    into->column = place.column;
    if (is_note && text->options->note)
        text->options->note(text->options->context, note.message);
}

void dg_note_blank_line(dg_text *text, int64_t line) {
    if (!text->noted_blank_line)
        dg_note(text, (dg_place){line, 1}, "a blank line between two rows; the rows round it are read as one map");
    text->noted_blank_line = true;
}

dg_excerpt dg_shorten(const char *text, size_t length) {
    dg_excerpt excerpt;
    size_t kept = length;
    if (length >= sizeof excerpt.text)
        for (kept = sizeof excerpt.text - 8; kept > 32 && (text[kept] & 0xC0) == 0x80;)
            kept--;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)kept, text, kept < length ? "..." : "");
    return excerpt;
}

dg_excerpt dg_show(const dg_token *token) {
    return dg_shorten(token->text, strlen(token->text));
}

dg_spelling dg_spell_number(const dg_text *text, const char *name, int64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return dg_spell(text->options, name, digits);
}

void dg_describe_token(const dg_text *text, const dg_token *token) {
    static const char *const causes[] = {
        [DG_NOT_A_NUMBER] = "is not a number; correct it, or if it marks a wall, name it with ",
        [DG_OUT_OF_RANGE] = "is out of range; keep cells within 2^63 - 1 of zero, or name it a wall with ",
        [DG_FRACTION] = "is a fraction; cells are whole numbers, so scale the map (by 10, 100, ...)",
        [DG_TOO_LONG] = "is too long: the limit for a number is 256 bytes; is a separator missing?",
    };
    if (token->flaw == DG_MARK_IN_DOUBT)
        dg_describe_fault(
            text, token->place,
            "'%s' is ambiguous: its mark may set off thousands or decimals; say which is the decimal mark with %s or %s",
            dg_show(token).text, dg_advise(text, "decimal", "."), dg_advise(text, "decimal", ","));
    else if (strcmp(token->text, "...") == 0 || strcmp(token->text, "\xE2\x80\xA6") == 0)
        dg_describe_fault(
            text, token->place,
            "'...' stands for cells that were left out; save the whole array with numpy.save or numpy.savetxt");
    else if (token->kind == DG_WORD)
        dg_describe_fault(
            text, token->place, "'%s' %s%s", dg_show(token).text, causes[token->flaw],
            token->flaw == DG_NOT_A_NUMBER || token->flaw == DG_OUT_OF_RANGE ? dg_advise(text, "wall", NULL) : "");
    else if (token->kind == DG_EMPTY)
        (void)dg_refuse_empty_cell(text, token->place);
    else if (token->kind == DG_BINARY)
        dg_describe_fault(text, token->place, "a NUL byte, so this is not text; save the map as UTF-8 text or as .npy");
    else if (dg_ends_line(token))
        dg_describe_fault(text, token->place,
                          "no cells: the map is empty; give rows of numbers, such as [[-2,-3],[1,4]]");
    else
        dg_describe_fault(text, token->place, "'%s' stands where a number should; remove it", dg_show(token).text);
}

void dg_describe_hash(const dg_text *text, const dg_token *first) {
    const dg_excerpt shown = dg_show(first);
    dg_describe_fault(
        text, first->place,
        "this line is a comment, or a row that starts with '%s'; for the row, correct that cell or say %s; for the comment, say %s",
        shown.text, dg_advise(text, "wall", shown.text), dg_advise(text, "wall", "X"));
}
