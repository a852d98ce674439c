/* Numbers as text, and how much room text takes. */
#include "words.h"
#include "base/base.h"

#include <stdio.h>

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

draw_word draw_scaled(int64_t number, int64_t unit) {
    return number % unit == 0 ? draw_number(number / unit) : draw_mean((double)number / (double)unit);
}

enum { REPLACEMENT = 0xFFFD };

/* Takes one character off non-empty text. */
static uint32_t next_character(const char **text, const char *end) {
    uint32_t code;
    int length = dg_decode_utf8(*text, (size_t)(end - *text), &code);
    *text += length ? length : 1;
    return length && dg_is_printable(code) && code != 0xFFFE && code != 0xFFFF ? code : REPLACEMENT;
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
    for (const char *end = text + strlen(text); text < end;)
        hundredths += hundredths_of(next_character(&text, end));
    return (double)hundredths * size / 100;
}

/* Takes three bytes for each of the text, at most. Returns where the copy ends. */
static char *copy_cleanly(const char *text, const char *end, char *to) {
    while (text < end) {
        const char *from = text;
        bool is_replaced = next_character(&text, end) == REPLACEMENT;
        to += sprintf(to, "%.*s", is_replaced ? 3 : (int)(text - from), is_replaced ? "\xEF\xBF\xBD" : from);
    }
    *to = '\0';
    return to;
}

void draw_shorten(const char *text, double size, double width, char *shortened, size_t capacity) {
    size_t length = strlen(text), room = (capacity - sizeof DRAW_ELLIPSIS) / 3;
    if (length <= room && draw_text_width(text, size) <= width) {
        copy_cleanly(text, text + length, shortened);
        return;
    }
    for (size_t kept = (length < room ? length : room) / 2;; kept--) {
        size_t head = kept, tail = length - kept;
        while (head > 0 && (text[head] & 0xC0) == 0x80)
            head--;
        while ((text[tail] & 0xC0) == 0x80)
            tail++;
        char *middle = copy_cleanly(text, text + head, shortened);
        copy_cleanly(text + tail, text + length, middle + sprintf(middle, DRAW_ELLIPSIS));
        if (kept == 0 || draw_text_width(shortened, size) <= width)
            return;
    }
}

draw_word draw_symbol(const char *symbol) {
    draw_word word;
    draw_shorten(symbol, 0, 0, word.text, sizeof word.text);
    return word;
}
