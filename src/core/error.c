#include "core/base.h"

#include <stdarg.h>
#include <stdio.h>

int dg_decode_utf8(const char *text, size_t available, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    int length = bytes[0] >= 0xF8 ? 0 : bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : bytes[0] >= 0xC0 ? 2 : 0;
    if (length == 0 || (size_t)length > available)
        return 0;
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))
        return 0;
    *code = value;
    return length;
}

/* Besides the control codes, the marks that break a line or reorder the text round them. */
static bool steers_the_terminal(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static void copy_harmlessly(char *to, size_t capacity, const char *text) {
    size_t left = strlen(text);
    size_t used = 0;
    while (left > 0 && used + 5 <= capacity) {
        uint32_t code;
        size_t length = (size_t)dg_decode_utf8(text, left, &code);
        if (length == 0 || steers_the_terminal(code)) {
            used += (size_t)snprintf(to + used, 5, "\\x%02x", (unsigned char)*text);
            length = 1;
        } else {
            memcpy(to + used, text, length);
            used += length;
        }
        text += length;
        left -= length;
    }
    to[used] = '\0';
}

void dg_describe(dungeon_error *error, dungeon_status status, const char *format, ...) {
    if (!error)
        return;
    char text[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error->status = status;
    error->line = error->column = 0;
    copy_harmlessly(error->message, sizeof error->message, text);
}

void dg_describe_errno(dungeon_error *error, int code, const char *what, const char *name) {
    char reason[128];
    if (strerror_r(code, reason, sizeof reason) != 0)
        snprintf(reason, sizeof reason, "error %d", code);
    dg_describe(error, DUNGEON_IO_ERROR, "%s %.700s: %s", what, name, reason);
}
