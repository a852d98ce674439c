/* PNG's simplest form, a palette and rows stored without compression, so that SVG needs no library. */
#include "heat.h"

typedef struct encoder {
    void (*put)(void *context, const char *text, size_t length);
    void *context;
    uint32_t group; /* the bytes that wait to become four letters */
    int waiting;
    uint32_t crc, adler_low, adler_high;
} encoder;

static void put_group(encoder *out) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char text[] = "====";
    for (int i = 0; i <= out->waiting; i++)
        text[i] = letters[out->group >> (18 - 6 * i) & 63];
    out->put(out->context, text, 4);
    out->group = 0;
    out->waiting = 0;
}

/* The highest byte first. */
static void put_bytes(encoder *out, uint32_t value, int count) {
    while (count-- > 0) {
        uint32_t byte = value >> 8 * count & 255;
        out->crc ^= byte;
        for (int bit = 0; bit < 8; bit++)
            out->crc = out->crc >> 1 ^ (out->crc & 1) * 0xEDB88320;
        out->group |= byte << (16 - 8 * out->waiting++);
        if (out->waiting == 3)
            put_group(out);
    }
}

static void begin_chunk(encoder *out, const char *name, int length) {
    put_bytes(out, (uint32_t)length, 4);
    out->crc = UINT32_MAX;
    for (; *name; name++)
        put_bytes(out, (uint32_t)*name, 1);
}

static void end_chunk(encoder *out) {
    put_bytes(out, ~out->crc, 4);
}

static void put_stored(encoder *out, uint8_t byte) {
    enum { ADLER_MODULUS = 65521 };
    out->adler_low = (out->adler_low + byte) % ADLER_MODULUS;
    out->adler_high = (out->adler_high + out->adler_low) % ADLER_MODULUS;
    put_bytes(out, byte, 1);
}

/* A zlib stream with a stored block for each row. */
static void put_rows(encoder *out, const draw_heat *heat) {
    enum { ZLIB_HEAD = 0x7801, NO_FILTER = 0 };
    uint32_t length = (uint32_t)heat->cols + 1, lowest_byte_first = (length & 255) << 8 | length >> 8;
    begin_chunk(out, "IDAT", 2 + heat->rows * (5 + heat->cols + 1) + 4);
    put_bytes(out, ZLIB_HEAD, 2);
    for (int row = 0; row < heat->rows; row++) {
        put_bytes(out, row == heat->rows - 1, 1);
        put_bytes(out, lowest_byte_first, 2);
        put_bytes(out, ~lowest_byte_first, 2);
        put_stored(out, NO_FILTER);
        for (int col = 0; col < heat->cols; col++)
            put_stored(out, heat->shades[row * heat->cols + col]);
    }
    put_bytes(out, out->adler_high << 16 | out->adler_low, 4);
    end_chunk(out);
}

void draw_inline_image(const draw_heat *heat, void (*put)(void *context, const char *text, size_t length),
                       void *context) {
    enum { EIGHT_BITS_WITH_A_PALETTE = 0x0803 };
    encoder out = {.put = put, .context = context, .adler_low = 1};
    for (const char *signature = "\x89PNG\r\n\x1A\n"; *signature; signature++)
        put_bytes(&out, (unsigned char)*signature, 1);
    begin_chunk(&out, "IHDR", 13);
    put_bytes(&out, (uint32_t)heat->cols, 4);
    put_bytes(&out, (uint32_t)heat->rows, 4);
    put_bytes(&out, EIGHT_BITS_WITH_A_PALETTE, 2);
    put_bytes(&out, 0, 3);
    end_chunk(&out);
    begin_chunk(&out, "PLTE", 3 * DRAW_SHADES);
    for (int shade = 0; shade < DRAW_SHADES; shade++)
        put_bytes(&out, heat->palette[shade], 3);
    end_chunk(&out);
    put_rows(&out, heat);
    begin_chunk(&out, "IEND", 0);
    end_chunk(&out);
    if (out.waiting > 0)
        put_group(&out);
}
