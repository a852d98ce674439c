/* Two passes over a few thousand bytes. The first checks 64 bytes at a time with bit masks, and lists where the
 * cells end. The second loads the 8 bytes before each end, and turns eight cells at a time into numbers. */
#include "read/grid/scan_avx2.h"

#ifdef DG_HAS_AVX2
#include <immintrin.h>

#define PART DG_AVX2 DG_INLINE

enum { BLOCK = 64, BATCH_BYTES = 4096 };

PART uint64_t bits_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

PART uint64_t equal_to(__m256i low, __m256i high, char byte) {
    return bits_of(_mm256_cmpeq_epi8(low, _mm256_set1_epi8(byte)), _mm256_cmpeq_epi8(high, _mm256_set1_epi8(byte)));
}

/* Adding moves '0' to '9' to the top ten values of a signed byte. */
PART __m256i is_digit(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9')), _mm256_set1_epi8(127 - 10));
}

/* The top bits of the block before. */
typedef struct carry {
    uint64_t digit, minus, wall;
} carry;

/* Returns a bit for each separator that follows a cell, up to the first byte that breaks the pattern
 * `cell separator spaces`, whose presence clears `clean`. */
PART uint64_t find_ends(const char *at, char separator, carry *before, uint64_t *walls, bool *clean) {
    __m256i low = _mm256_loadu_si256((const void *)at);
    __m256i high = _mm256_loadu_si256((const void *)(at + 32));
    uint64_t digit = bits_of(is_digit(low), is_digit(high));
    uint64_t minus = equal_to(low, high, '-');
    uint64_t is_separator = equal_to(low, high, separator);
    uint64_t after_digit = digit << 1 | before->digit;
    uint64_t after_minus = minus << 1 | before->minus;
    uint64_t ends = after_digit & ~digit;
    uint64_t bad = (ends & ~is_separator) | (after_minus & ~digit);
    uint64_t other = ~(digit | minus | ends);
    if (other | before->wall) {
        uint64_t wall = equal_to(low, high, 'X');
        uint64_t after_wall = wall << 1 | before->wall;
        bad |= (after_wall & ~is_separator) | (other & ~(wall | after_wall | equal_to(low, high, ' ')));
        ends |= after_wall;
        before->wall = wall >> 63;
        *walls |= wall;
    }
    before->digit = digit >> 63;
    before->minus = minus >> 63;
    *clean = bad == 0;
    return ends & ~bad & (bad - 1);
}

/* For each byte, where its set bits are. */
#define BIT_AT(byte, bit) (((byte) >> (bit)&1) ? (uint64_t)(bit) << 16 * (BITS_BELOW(byte, bit) % 4) : 0)
#define BITS_BELOW(byte, bit) __builtin_popcount((byte) & ((1 << (bit)) - 1))
#define PLACES(b)                                                                                                      \
    (BIT_AT(b, 1) | BIT_AT(b, 2) | BIT_AT(b, 3) | BIT_AT(b, 4) | BIT_AT(b, 5) | BIT_AT(b, 6) | BIT_AT(b, 7))
#define PLACES_4(b) PLACES(b), PLACES((b) + 1), PLACES((b) + 2), PLACES((b) + 3)
#define PLACES_16(b) PLACES_4(b), PLACES_4((b) + 4), PLACES_4((b) + 8), PLACES_4((b) + 12)
#define PLACES_64(b) PLACES_16(b), PLACES_16((b) + 16), PLACES_16((b) + 32), PLACES_16((b) + 48)
/* As four 16-bit numbers: ends are never side by side, so a byte has no more. */
static const uint64_t places[256] = {PLACES_64(0), PLACES_64(64), PLACES_64(128), PLACES_64(192)};

PART uint16_t *list_ends(uint16_t *list, uint64_t ends, uint64_t offset) {
    const uint64_t each = 0x0001000100010001;
    offset *= each;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++, ends >>= 8, offset += 8 * each) {
        uint64_t four = places[(uint8_t)ends] + offset;
        memcpy(list, &four, sizeof four);
        list += __builtin_popcount((uint8_t)ends);
    }
    return list;
}

PART __m256i load_word(const char *at) {
    int64_t word;
    memcpy(&word, at, sizeof word);
    return _mm256_set1_epi64x(word);
}

typedef struct four_cells {
    __m256i halves; /* for each, the value of its last four digits and of the four before */
    __m256i signs;  /* nonzero for a minus */
    __m256i others; /* its bytes that are no digits */
} four_cells;

PART four_cells convert(const char *words, int first, int second, int third, int fourth) {
    const __m256i last_byte_first = _mm256_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4,
                                                     3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
    __m256i bytes =
        _mm256_blend_epi32(_mm256_blend_epi32(load_word(words + first), load_word(words + second), 0x0C),
                           _mm256_blend_epi32(load_word(words + third), load_word(words + fourth), 0xC0), 0xF0);
    bytes = _mm256_shuffle_epi8(bytes, last_byte_first);
    __m256i digit = is_digit(bytes);
    /* Adding 1 carries through the cell's own digits, and into the byte before them. */
    __m256i carried = _mm256_add_epi64(digit, _mm256_set1_epi64x(1));
    __m256i digits =
        _mm256_and_si256(_mm256_andnot_si256(carried, digit), _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
    __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
    return (four_cells){_mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1)),
                        _mm256_and_si256(carried, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('-'))), carried};
}

/* Returns how many cells come before the first of more than 7 digits. */
PART int64_t convert_all(const char *base, const uint16_t *ends, int64_t count, int32_t *cells, bool has_walls) {
    const __m256i zero = _mm256_setzero_si256();
    for (int64_t i = 0; i < count; i += 8) {
        const uint16_t *end = ends + i;
        four_cells a = convert(base - 8, end[0], end[1], end[4], end[5]);
        four_cells b = convert(base - 8, end[2], end[3], end[6], end[7]);
        __m256i values = _mm256_madd_epi16(_mm256_packus_epi32(a.halves, b.halves), _mm256_set1_epi32(10000 << 16 | 1));
        /* Packing saturates, so what is not zero stays so. */
        __m256i positive = _mm256_cmpeq_epi32(_mm256_packs_epi32(a.signs, b.signs), zero);
        values = _mm256_sub_epi32(positive, _mm256_xor_si256(values, positive));
        if (has_walls) {
            /* Only X ends in no digit, which leaves the added 1 in its lowest bit. */
            __m256 lowest = _mm256_shuffle_ps(_mm256_castsi256_ps(a.others), _mm256_castsi256_ps(b.others), 0x88);
            values = _mm256_or_si256(values, _mm256_slli_epi32(_mm256_castps_si256(lowest), 31));
        }
        _mm256_storeu_si256((void *)(cells + i), values);
        __m256i too_long = _mm256_cmpeq_epi32(_mm256_packs_epi32(a.others, b.others), zero);
        int which = _mm256_movemask_ps(_mm256_castsi256_ps(too_long));
        if (which != 0)
            return dg_min(i + __builtin_ctz((unsigned)which), count);
    }
    return count;
}

DG_AVX2 int64_t dg_scan_run_avx2(const char **at, const char *end, char separator, int32_t *cells, int64_t most) {
    uint16_t ends[BATCH_BYTES / 2 + 16];
    carry before = {0};
    int64_t total = 0;
    bool clean = true;
    for (const char *base = *at; clean && base < end && total < most; base += BATCH_BYTES) {
        const int64_t bytes = dg_min(BATCH_BYTES, end - base);
        uint16_t *last = ends;
        uint64_t walls = before.wall;
        for (int64_t offset = 0; clean && offset < bytes; offset += BLOCK) {
            _mm_prefetch(base + offset + 2 * BATCH_BYTES, _MM_HINT_T0);
            last = list_ends(last, find_ends(base + offset, separator, &before, &walls, &clean), (uint64_t)offset);
        }
        while (last > ends && last[-1] >= bytes)
            last--;
        memset(last, 0, 8 * sizeof *last);
        int64_t listed = dg_min(last - ends, most - total);
        int64_t count = walls ? convert_all(base, ends, listed, cells + total, true)
                              : convert_all(base, ends, listed, cells + total, false);
        clean &= count == listed;
        if (count > 0)
            *at = base + ends[count - 1] + 1;
        total += count;
    }
    return total;
}
#endif
