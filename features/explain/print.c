/* Lines, paragraphs and tables. */
#include "print.h"

int explain_width(const char *text) {
    enum { FIRST_WIDE = 0x2E80 }; /* from here on, nearly all are Chinese, Japanese, Korean or emoji */
    int width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code;
        text += dg_max(dg_decode_utf8(text, (size_t)(end - text), &code), 1);
        width += code >= FIRST_WIDE ? 2 : 1;
    }
    return width;
}

int explain_symbol_width(const dungeon_level *level) {
    int width = 1;
    for (int64_t i = 0; i < level->tile_count; i++) {
        const explain_word symbol = explain_name(level->tiles[i].symbol);
        const bool is_number = !(symbol.text[0] & 0x80) && strlen(symbol.text) > 1;
        width = (int)dg_max(width, explain_width(symbol.text) + is_number);
    }
    return width;
}

explain_word explain_tie(explain_word word) {
    for (char *space = word.text; (space = strchr(space, ' ')) != NULL;)
        *space = *EXPLAIN_TIE;
    return word;
}

static void write_text(explain_printer *out, const char *text) {
    out->failed = out->failed || out->write(out->context, text, strlen(text)) != 0;
}

void explain_put_marked(explain_printer *out, const char *text, explain_mark mark) {
    static const char *const colours[] = {"", "\033[32m", "\033[35m", "\033[1;36m", "\033[1;33m"};
    if (!*text)
        return;
    for (; out->owed > 0; out->owed--)
        write_text(out, " ");
    if (out->in_colour && mark != EXPLAIN_UNMARKED)
        write_text(out, explain_format("%s%s\033[0m", colours[mark], text).text);
    else
        write_text(out, text);
}

void explain_put(explain_printer *out, const char *text) {
    explain_put_marked(out, text, EXPLAIN_UNMARKED);
}

void explain_put_right(explain_printer *out, const char *text, int width) {
    out->owed += width - explain_width(text);
    explain_put(out, text);
}

void explain_end_line(explain_printer *out) {
    out->owed = 0;
    write_text(out, "\n");
}

/* Starts at column `indent`, as each further line does. */
static void put_wrapped(explain_printer *out, char *text, int indent) {
    for (int column = indent; *text;) {
        char *word = text;
        text += strcspn(text, " ");
        if (*text)
            *text++ = '\0';
        for (char *tie = word; (tie = strchr(tie, *EXPLAIN_TIE)) != NULL;)
            *tie = ' ';
        if (column > indent && column + explain_width(word) >= EXPLAIN_WIDTH) {
            explain_end_line(out);
            out->owed = column = indent;
        }
        explain_put(out, word);
        out->owed++;
        column += explain_width(word) + 1;
    }
    explain_end_line(out);
}

void explain_print_wrapped(explain_printer *out, explain_paragraph *words) {
    put_wrapped(out, words->text, 0);
    words->text[0] = '\0';
}

void explain_print_paragraph(explain_printer *out, explain_paragraph *words) {
    explain_end_line(out);
    explain_print_wrapped(out, words);
}

void explain_print_columns(explain_printer *out, explain_entry_fn entry, const void *context, int64_t rows, int cols) {
    int widths[EXPLAIN_MOST_COLUMNS] = {0};
    for (int64_t row = -1; row < rows; row++)
        for (int col = 0; col < cols - 1; col++)
            widths[col] = explain_wider(widths[col], entry(context, row, col).text);
    explain_end_line(out);
    for (int64_t row = -1; row < rows; row++) {
        int indent = 2;
        for (int col = 0; col < cols - 1; indent += 2 + widths[col++])
            explain_put_right(out, entry(context, row, col).text, 2 + widths[col]);
        out->owed += 2;
        explain_word last = entry(context, row, cols - 1);
        put_wrapped(out, last.text, indent);
    }
}
