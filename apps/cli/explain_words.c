/* Paragraphs and short words for `dungeon explain`. */
#include "explain_print.h"

#include <stdarg.h>

void explain_print_wrapped(explain_paragraph *words) {
    for (const char *rest = words->text; *rest; rest += *rest == ' ') {
        size_t length = strlen(rest);
        if (length >= EXPLAIN_WIDTH)
            for (length = EXPLAIN_WIDTH - 1; rest[length] != ' ';)
                length--;
        for (; length > 0; length--, rest++)
            putchar(*rest == '~' ? ' ' : *rest);
        putchar('\n');
    }
    words->text[0] = '\0';
}

void explain_print_paragraph(explain_paragraph *words) {
    putchar('\n');
    explain_print_wrapped(words);
}

void explain_print_columns(explain_entry_fn entry, const void *context, int64_t rows, int cols) {
    int widths[EXPLAIN_MOST_COLUMNS] = {0};
    for (int64_t row = -1; row < rows; row++)
        for (int col = 0; col < cols; col++)
            widths[col] = explain_wider(widths[col], entry(context, row, col).text);
    putchar('\n');
    for (int64_t row = -1; row < rows; row++) {
        for (int col = 0, owed = 0; col < cols; col++) {
            explain_word word = entry(context, row, col);
            owed += 2 + (col == cols - 1 ? 0 : widths[col]);
            if (word.text[0]) {
                printf("%*s%s", col == cols - 1 ? owed : owed - (int)strlen(word.text), "", word.text);
                owed = 0;
            }
        }
        putchar('\n');
    }
}
