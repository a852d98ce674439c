#include "base/text.h"

#include <stdio.h>
#include <string.h>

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

bool dg_is_printable(uint32_t code) {
    return !(code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x200E || code == 0x200F ||
             (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069));
}

size_t dg_escape(char *to, size_t capacity, const char *text, size_t length) {
    size_t taken = 0, used = 0;
    while (taken < length && used + 5 <= capacity) {
        uint32_t code;
        size_t bytes = (size_t)dg_decode_utf8(text + taken, length - taken, &code);
        if (bytes > 0 && dg_is_printable(code)) {
            memcpy(to + used, text + taken, bytes);
            used += bytes;
            taken += bytes;
        } else {
            used += (size_t)snprintf(to + used, 5, "\\x%02x", (unsigned char)text[taken++]);
        }
    }
    to[used] = '\0';
    return taken;
}
