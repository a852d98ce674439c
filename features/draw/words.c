#include "words.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

draw_word draw_number(int64_t number) {
    draw_word word;
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    snprintf(word.text, sizeof word.text, "%s%" PRIu64, number < 0 ? DRAW_MINUS : "", size);
    return word;
}

draw_word draw_mean(double mean) {
    draw_word word;
    const char *sign = mean <= -0.05 ? DRAW_MINUS : "";
    double size = mean < 0 ? -mean : mean;
    if (size < 1e9) {
        int64_t tenths = (int64_t)((size + 0.05) * 10);
        snprintf(word.text, sizeof word.text, "%s%" PRId64 ".%d", sign, tenths / 10, (int)(tenths % 10));
        return word;
    }
    int power = 2;
    for (; size >= 999.5; power++)
        size /= 10;
    int digits = (int)((2 * size + 1) / 2);
    snprintf(word.text, sizeof word.text, "%s%d.%02de%d", sign, digits / 100, digits % 100, power);
    return word;
}

static bool is_printable(uint32_t code) {
    bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool turns_the_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    bool is_none = (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return !is_control && !turns_the_line && !is_none;
}

uint32_t draw_next_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if ((bytes[0] >= 0x80 && bytes[0] < 0xC0) || bytes[0] >= 0xF8)
        return DRAW_UNKNOWN_CHARACTER;
    int more = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = more ? bytes[0] & (0x3FU >> more) : bytes[0];
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return DRAW_UNKNOWN_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    *text += more;
    return code >= least[more] && is_printable(code) ? code : DRAW_UNKNOWN_CHARACTER;
}

static int hundredths_of(uint32_t code) {
    if (code >= 0x80)
        return code < 0x2300 && code != 0x2026 ? 75 : 102;
    if (strchr(" ,.:;'|!()/-fijlrtI", (int)code))
        return 36;
    if (strchr("mwMW@%", (int)code))
        return 96;
    return code >= 'a' && code <= 'z' ? 61 : code >= '0' && code <= '9' ? 64 : 74;
}

double draw_text_width(const char *text, double size) {
    int64_t hundredths = 0;
    while (*text)
        hundredths += hundredths_of(draw_next_character(&text));
    return (double)hundredths * size / 100;
}

void draw_shorten(const char *text, double size, double width, char *shortened, size_t capacity) {
    size_t length = strlen(text);
    snprintf(shortened, capacity, "%s", text);
    if (length < capacity && draw_text_width(text, size) <= width)
        return;
    for (size_t kept = (length < capacity ? length : capacity - sizeof DRAW_ELLIPSIS) / 2;; kept--) {
        size_t head = kept, tail = length - kept;
        while (head > 0 && (text[head] & 0xC0) == 0x80)
            head--;
        while ((text[tail] & 0xC0) == 0x80)
            tail++;
        snprintf(shortened, capacity, "%.*s" DRAW_ELLIPSIS "%s", (int)head, text, text + tail);
        if (kept == 0 || draw_text_width(shortened, size) <= width)
            return;
    }
}
