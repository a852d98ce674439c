/* UTF-16, as Windows tools write it, turned into UTF-8 for the tokenizer. */
#include "read/input.h"

enum { REPLACEMENT = 0xFFFD };

static uint32_t unit_at(const dg_input *raw) {
    return (uint32_t)(unsigned char)raw->at[!raw->big_endian] << 8 | (unsigned char)raw->at[raw->big_endian];
}

/* Half a pair or half a unit becomes a character that no cell can hold, so it is refused in its place. */
static uint32_t take_character(dg_input *raw, size_t available) {
    if (available < 2) {
        raw->at = raw->end;
        return REPLACEMENT;
    }
    uint32_t first = unit_at(raw);
    raw->at += 2;
    if (first < 0xD800 || first >= 0xE000)
        return first;
    uint32_t second = available >= 4 ? unit_at(raw) : 0;
    if (first >= 0xDC00 || second < 0xDC00 || second >= 0xE000)
        return REPLACEMENT;
    raw->at += 2;
    return 0x10000 + ((first - 0xD800) << 10 | (second - 0xDC00));
}

static size_t encode_utf8(uint32_t code, unsigned char *to) {
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        to[i] = (unsigned char)(0x80 | (code & 0x3F));
    to[0] = (unsigned char)(length == 1 ? code : 0xF00U >> length | code);
    return length;
}

static ptrdiff_t decode(void *context, void *to, size_t capacity) {
    dg_input *raw = context;
    size_t used = 0;
    for (size_t available; used + 4 <= capacity && (available = dg_need_bytes(raw, 4)) > 0;)
        used += encode_utf8(take_character(raw, available), (unsigned char *)to + used);
    return (ptrdiff_t)used;
}

void dg_input_from_utf16(dg_input *decoded, dg_input *raw) {
    raw->big_endian = *raw->at == '\xFE';
    raw->at += 2;
    dg_input_from_stream(decoded, decode, raw, raw->options);
    decoded->progress.told = INT64_MAX; /* `raw` reports the progress */
}
