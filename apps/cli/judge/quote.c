#include "quote.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

void put_for_terminal(const char *text, int indent) {
    for (char safe[256]; *text;) {
        text += dg_escape(safe, sizeof safe, text, strcspn(text, "\t\r\n"));
        fputs(safe, stdout);
        if (*text == '\t' || *text == '\n')
            printf("%c%*s", *text, *text == '\n' ? indent : 0, "");
        text += *text && strchr("\t\r\n", *text);
    }
}

void put_json_string(const char *text) {
    putchar('"');
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code;
        int length = dg_decode_utf8(text, (size_t)(end - text), &code);
        if (*text == '"' || *text == '\\' || *text == '\n')
            printf("\\%c", *text == '\n' ? 'n' : *text);
        else if (length > 0 && dg_is_printable(code))
            fwrite(text, 1, (size_t)length, stdout);
        else
            printf("\\u%04x", length > 0 ? (unsigned)code : 0xFFFD);
        text += length > 0 ? length : 1;
    }
    putchar('"');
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
