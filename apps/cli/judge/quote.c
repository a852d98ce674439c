#include "quote.h"

#include <stdio.h>
#include <string.h>

/* The bytes of the character that starts here, or 0 if it is a control code or not UTF-8. */
static int printable_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    if (*at < 0x80)
        return *at >= ' ' && *at != 0x7F;
    int length = *at < 0xC2 || *at > 0xF4 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    int least = *at == 0xC2 || *at == 0xE0 ? 0xA0 : *at == 0xF0 ? 0x90 : 0x80;
    int most = *at == 0xED ? 0x9F : *at == 0xF4 ? 0x8F : 0xBF;
    for (int i = 1; i < length; i++, least = 0x80, most = 0xBF)
        if (at[i] < least || at[i] > most)
            return 0;
    return length;
}

void put_for_terminal(const char *text, int indent) {
    for (int length; *text; text += length ? length : 1) {
        length = printable_length(text);
        if (length > 0 || *text == '\t')
            fwrite(text, 1, length ? (size_t)length : 1, stdout);
        else if (*text == '\n')
            printf("\n%*s", indent, "");
        else if (*text != '\r')
            printf("\\x%02x", (unsigned char)*text);
    }
}

void put_json_string(const char *text) {
    putchar('"');
    for (int length; *text; text += length ? length : 1) {
        length = printable_length(text);
        if (*text == '"' || *text == '\\')
            putchar('\\');
        if (length > 0)
            fwrite(text, 1, (size_t)length, stdout);
        else if (*text == '\n')
            fputs("\\n", stdout);
        else
            printf("\\u%04x", *text & 0x80 ? 0xFFFD : *text);
    }
    putchar('"');
}

void put_shell_word(const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:@%";
    if (*text && !text[strspn(text, plain)]) {
        printf(" %s", text);
        return;
    }
    fputs(" '", stdout);
    for (int length; *text; text += length ? length : 1) {
        length = printable_length(text);
        if (*text == '\'')
            fputs("'\\''", stdout);
        else if (length > 0)
            fwrite(text, 1, (size_t)length, stdout);
        else
            printf("'$'\\%03o''", (unsigned char)*text);
    }
    putchar('\'');
}
