#include "quote.h"
#include "base/text.h"
#include "judge/judge.h"

#include <inttypes.h>
#include <string.h>

int put_name(const char *text) {
    int width = 0;
    for (char safe[256]; *text; fputs(safe, stdout)) {
        text += dg_escape(safe, sizeof safe, text, strlen(text));
        /* From U+3000 on, most characters are wide. */
        for (const unsigned char *at = (const unsigned char *)safe; *at; at++)
            width += *at >= 0xE3 ? 2 : (*at & 0xC0) != 0x80;
    }
    return width;
}

void put_for_terminal(const char *text, int indent) {
    for (char safe[256]; *text;) {
        text += dg_escape(safe, sizeof safe, text, strcspn(text, "\t\r\n"));
        fputs(safe, stdout);
        if (*text == '\t' || *text == '\n')
            printf("%c%*s", *text, *text == '\n' ? indent : 0, "");
        text += *text && strchr("\t\r\n", *text);
    }
}

void put_shell_word(const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:@%";
    const char *quote = *text && !text[strspn(text, plain)] ? "" : "'";
    printf(" %s", quote);
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code;
        int length = dg_decode_utf8(text, (size_t)(end - text), &code);
        bool is_shown = length > 0 && dg_is_printable(code);
        if (*text == '\'')
            fputs("'\\''", stdout);
        else if (is_shown)
            fwrite(text, 1, (size_t)length, stdout);
        else
            printf("'$'\\%03o''", (unsigned char)*text);
        text += is_shown ? length : 1;
    }
    fputs(quote, stdout);
}

void put_csv_text(FILE *file, const char *text, char after) {
    bool may_be_value =
        text[strspn(text, "0123456789 .,:/%$eE+-")] == '\0' || strchr("=+-@", text[strspn(text, " \r\n")]);
    fputs(*text && may_be_value ? "\"'" : "\"", file);
    for (char safe[256]; *text;) {
        text += dg_escape(safe, sizeof safe, text, strcspn(text, "\"\n"));
        fprintf(file, "%s%s", safe, *text == '"' ? "\"\"" : *text == '\n' ? "\n" : "");
        text += *text == '"' || *text == '\n';
    }
    fprintf(file, "\"%c", after);
}

void put_map(FILE *file, const judge_grid *map) {
    for (int64_t i = 0; i < cell_count(map); i++) {
        fputs(i == 0 ? "[[" : i % map->cols == 0 ? "],[" : ",", file);
        fprintf(file, map->cells[i] <= JUDGE_NO_NUMBER ? "null" : "%" PRId64, map->cells[i]);
    }
    fputs("]]", file);
}
