/* See array_cells.h. The narrow loops have no branch, so that the compiler makes vector code of them. */
#include "read/array/array_cells.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool dg_parse_encoding(const char *name, dg_encoding *encoding) {
    const uint16_t one = 1;
    const bool swapped = *name == (*(const char *)&one ? '>' : '<');
    name += *name && strchr("<>|=", *name);
    int width = strcmp(name, "f16") == 0 && sizeof(long double) == 16 ? 16 : 0;
    if (strlen(name) == 2 && strchr("iuf", name[0]) && strchr(name[0] == 'f' ? "248" : "1248", name[1]))
        width = name[1] - '0';
    *encoding = (dg_encoding){.kind = *name, .width = width, .swapped = swapped && width > 1};
    return width > 0;
}

/* ---- One number ---- */

typedef union single {
    float value;
    uint32_t bits;
} single;

typedef union real {
    double value;
    uint64_t bits;
} real;

DG_INLINE uint64_t all_bits(int width) {
    return UINT64_MAX >> (64 - 8 * width);
}

DG_INLINE uint64_t bits_at(const char *at, int width) {
    return (uint64_t)dg_load(at, (dungeon_type)width) & all_bits(width);
}

DG_INLINE single from_half(uint32_t half) {
    single size = {.value = (single){.bits = (half & 0x7FFF) << 13}.value * 0x1p112F};
    return (single){.bits = size.bits | ((half & 0x7C00) == 0x7C00 ? 0x7F800000U : 0) | (half & 0x8000) << 16};
}

DG_INLINE double real_of(uint64_t bits, int width) {
    if (width == 8)
        return (real){.bits = bits}.value;
    return width == 4 ? (single){.bits = (uint32_t)bits}.value : from_half((uint32_t)bits).value;
}

/* Of a number in native order. Only floats keep all their digits. */
static long double value_at(const dg_encoding *encoding, const char *at) {
    long double value;
    if (encoding->width == 16)
        return *(long double *)memcpy(&value, at, sizeof value);
    if (encoding->kind == 'i')
        return (long double)dg_load(at, (dungeon_type)encoding->width);
    uint64_t bits = bits_at(at, encoding->width);
    return encoding->kind == 'u' ? (long double)bits : real_of(bits, encoding->width);
}

/* ---- The wall ---- */

static void encode_whole_wall(dg_encoding *encoding, const dg_decimal *number) {
    uint64_t size = 0;
    for (int i = 0; i < number->count + number->exponent; i++) {
        unsigned digit = i < number->count ? (unsigned)(number->digits[i] - '0') : 0;
        if (size > (UINT64_MAX - digit) / 10)
            return;
        size = size * 10 + digit;
    }
    const uint64_t all = encoding->wall_mask = all_bits(encoding->width);
    const uint64_t most_unsigned = number->negative ? 0 : all;
    encoding->has_wall = size <= (encoding->kind == 'i' ? all / 2 + number->negative : most_unsigned);
    encoding->wall_bits = (number->negative ? 0 - size : size) & all;
}

/* To the nearest, and on a tie to the even one. */
static uint64_t to_half(double value) {
    const uint64_t sign = signbit(value) ? 0x8000 : 0;
    if (isnan(value) || fabs(value) >= 65520)
        return sign | (isnan(value) ? 0x7E00 : 0x7C00);
    uint64_t bits = (real){.value = fabs(value) * 0x1p-1008}.bits;
    return sign | (bits + (UINT64_C(1) << 41) - 1 + (bits >> 42 & 1)) >> 42;
}

static void encode_real_wall(dg_encoding *encoding, const dg_wall *wall) {
    const dg_decimal *number = &wall->number;
    const int width = encoding->width;
    char digits[DG_MAX_NUMBER_BYTES + 16], *end;
    /* Digits and an exponent read the same in every locale. */
    snprintf(digits, sizeof digits, "%s0%.*se%d", number->negative ? "-" : "", number->count, number->digits,
             number->exponent);
    const char *text = wall->is_number ? digits : wall->text;
    const real wide = {.value = strtod(text, &end)};
    const uint64_t bits = width == 2 ? to_half(wide.value) : width == 4 ? (single){strtof(text, NULL)}.bits : wide.bits;
    const double held = width == 16 ? wide.value : real_of(bits, width);
    /* A tiny wall that the type rounds to zero must not wall off every zero. */
    encoding->has_wall = end > text && !*end && (held != 0 || (wall->is_number && number->count == 0));
    encoding->wall_real = width == 16 && wall->value != DUNGEON_WALL ? (long double)wall->value : held;
    encoding->wall_mask = UINT64_MAX;
    if (width < 16 && (held == 0 || isnan(held)))
        encoding->wall_mask = all_bits(width) >> 1; /* either sign */
    encoding->wall_bits = bits & encoding->wall_mask;
}

void dg_encode_wall(dg_encoding *encoding, const dg_wall *wall) {
    if (encoding->kind == 'f')
        encode_real_wall(encoding, wall);
    else if (wall->is_number && wall->number.exponent >= 0)
        encode_whole_wall(encoding, &wall->number);
}

/* ---- Into native order, side by side ---- */

enum { BATCH_BYTES = 512 };

/* Compilers know this for a byte swap. */
DG_INLINE uint32_t swap32(uint32_t bits) {
    return bits << 24 | (bits & 0xFF00) << 8 | (bits >> 8 & 0xFF00) | bits >> 24;
}

DG_INLINE void swap_as(char *restrict to, const char *restrict from, int64_t count, int width) {
    for (int64_t i = 0; i < count; i++, from += width, to += width) {
        if (width == 4) {
            memcpy(to, &(uint32_t){swap32((uint32_t)bits_at(from, 4))}, 4);
        } else if (width == 8) {
            uint64_t bits = bits_at(from, 8);
            memcpy(to, &(uint64_t){(uint64_t)swap32((uint32_t)bits) << 32 | swap32((uint32_t)(bits >> 32))}, 8);
        } else {
            for (int byte = 0; byte < width; byte++)
                to[byte] = from[width - 1 - byte];
        }
    }
}

/* `batch` has room for two batches. */
DG_INLINE const char *gather_as(char *batch, const char *from, int64_t step, int64_t count, bool swapped, int width) {
    if (step != width) {
        char *dense = batch + BATCH_BYTES;
        for (int64_t i = 0; i < count; i++)
            memcpy(dense + i * width, from + i * step, (size_t)width);
        from = dense;
    }
    if (swapped)
        swap_as(batch, from, count, width);
    return swapped ? batch : from;
}

static const char *gather(const dg_encoding *encoding, char *batch, const char *from, int64_t step, int64_t count) {
    switch (encoding->width) {
    case 1:
        return gather_as(batch, from, step, count, false, 1);
    case 2:
        return gather_as(batch, from, step, count, encoding->swapped, 2);
    case 4:
        return gather_as(batch, from, step, count, encoding->swapped, 4);
    case 8:
        return gather_as(batch, from, step, count, encoding->swapped, 8);
    default:
        return gather_as(batch, from, step, count, encoding->swapped, 16);
    }
}

/* ---- To 32 bits ---- */

/* In the next two, `doubt` gathers the bits that are set only by a number that the loop cannot take. */

DG_INLINE bool narrow_small(const dg_encoding *encoding, const char *restrict from, int64_t count, int32_t *restrict to,
                            char kind, int width, bool walls) {
    const uint32_t wall_bits = (uint32_t)encoding->wall_bits, wall_mask = (uint32_t)encoding->wall_mask;
    uint32_t doubt = 0;
    for (int64_t i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)dg_load(from + i * width, (dungeon_type)width);
        uint32_t own_bits = bits & (uint32_t)all_bits(width);
        uint32_t wall = walls ? 0 - (uint32_t)((own_bits & wall_mask) == wall_bits) : 0;
        bits = (kind == 'i' ? bits : own_bits) & ~wall;
        if (kind == 'f') {
            uint32_t given = width == 2 ? from_half(bits).bits : bits;
            uint32_t in_range = 0 - (((given & INT32_MAX) - 0x4F000000) >> 31); /* below 2^31 */
            int32_t whole = (int32_t)(single){.bits = given & in_range}.value;
            doubt |= ((single){(float)whole}.bits ^ given) << 1; /* -0 is 0 */
            bits = (uint32_t)whole;
        } else if (width == 4) {
            doubt |= kind == 'u' ? bits >> 31 : bits == 0x80000000U;
        }
        to[i] = (int32_t)(bits | wall << 31);
    }
    return doubt == 0;
}

DG_INLINE bool narrow_large(const dg_encoding *encoding, const char *restrict from, int64_t count, int32_t *restrict to,
                            char kind, bool walls) {
    const real shift = {0x1.8p52}; /* adding it leaves a whole number in the low bits */
    const uint64_t wall_bits = encoding->wall_bits, wall_mask = encoding->wall_mask;
    const uint64_t below_zero = kind == 'u' ? 0 : 1 << 30;
    uint64_t doubt = 0, sizes = 0;
    for (int64_t i = 0; i < count; i++) {
        uint64_t bits = bits_at(from + i * 8, 8);
        uint64_t wall = walls ? 0 - (uint64_t)((bits & wall_mask) == wall_bits) : 0;
        bits &= ~wall;
        if (kind == 'f') {
            real shifted = {(real){.bits = bits}.value + shift.value};
            doubt |= (real){shifted.value - shift.value}.bits ^ bits;
            bits = shifted.bits;
        }
        sizes |= bits + (below_zero - (kind == 'f' ? shift.bits : 0));
        to[i] = (int32_t)(bits | wall << 31);
    }
    return (doubt << 1 | sizes >> 31) == 0;
}

/* ---- To 64 bits ---- */

#define IS_CELL(value, type) ((value) > -0x1p63 && (value) < 0x1p63 && (type)(int64_t)(value) == (value))

static bool is_real_wall(const dg_encoding *encoding, long double value) {
    return encoding->has_wall && (value == encoding->wall_real || (isnan(value) && isnan(encoding->wall_real)));
}

DG_INLINE int64_t widen_as(const dg_encoding *encoding, const char *restrict from, int64_t count, int64_t *restrict to,
                           char kind, int width) {
    for (int64_t i = 0; i < count; i++, from += width) {
        const uint64_t bits = bits_at(from, width);
        if (encoding->has_wall && (bits & encoding->wall_mask) == encoding->wall_bits) {
            to[i] = DUNGEON_WALL;
        } else if (kind == 'f') {
            double value = real_of(bits, width);
            bool is_cell = IS_CELL(value, double);
            if (!is_cell && !is_real_wall(encoding, value)) /* NaNs differ in their bits */
                return i;
            to[i] = is_cell ? (int64_t)value : DUNGEON_WALL;
        } else {
            to[i] = kind == 'u' ? (int64_t)bits : dg_load(from, (dungeon_type)width);
            if (kind == 'u' ? to[i] < 0 : to[i] == INT64_MIN)
                return i;
        }
    }
    return count;
}

static int64_t widen_extended(const dg_encoding *encoding, const char *from, int64_t count, int64_t *to) {
    for (int64_t i = 0; i < count; i++) {
        long double value = value_at(encoding, from + i * 16);
        bool is_wall = is_real_wall(encoding, value);
        if (!is_wall && !IS_CELL(value, long double))
            return i;
        to[i] = is_wall ? DUNGEON_WALL : (int64_t)value;
    }
    return count;
}

/* ---- A loop for each type ---- */

#define EACH_TYPE(X)                                                                                                   \
    do {                                                                                                               \
        X('u', 1);                                                                                                     \
        X('u', 2);                                                                                                     \
        X('u', 4);                                                                                                     \
        X('u', 8);                                                                                                     \
        X('i', 1);                                                                                                     \
        X('i', 2);                                                                                                     \
        X('i', 4);                                                                                                     \
        X('i', 8);                                                                                                     \
        X('f', 2);                                                                                                     \
        X('f', 4);                                                                                                     \
        X('f', 8);                                                                                                     \
    } while (0)

/* Takes a batch from each of a few rows in turn: memory delivers several streams nearly twice as fast as one. */
DG_INLINE bool narrow_as(const dg_encoding *encoding, const dg_view *numbers, int32_t *to, int64_t to_step, char kind,
                         int width) {
    enum { STREAMS = 4, AHEAD_BYTES = 2 * BATCH_BYTES };
    const dg_view view = *numbers;
    char batch[2 * BATCH_BYTES];
    bool fits = true;
    for (int64_t first = 0; first < view.rows && fits; first += STREAMS) {
        for (int64_t col = 0; col < view.cols; col += BATCH_BYTES / width) {
            const int64_t count = dg_min(BATCH_BYTES / width, view.cols - col);
            const bool ends_soon = (view.cols - col) * width <= AHEAD_BYTES;
            const int64_t ahead = AHEAD_BYTES + (ends_soon ? STREAMS * view.row_step - view.cols * width : 0);
            for (int64_t row = first; row < dg_min(first + STREAMS, view.rows); row++) {
                const char *from = dg_address(&view, row, col);
                for (int64_t at = ahead; at < ahead + BATCH_BYTES; at += 64)
                    dg_prefetch(
                        (const void *)((uintptr_t)from + (uintptr_t)at)); /* NOLINT(performance-no-int-to-ptr) */
                from = gather_as(batch, from, view.col_step, count, encoding->swapped, width);
                int32_t *cells = to + row * to_step + col;
                if (width == 8)
                    fits &= encoding->has_wall ? narrow_large(encoding, from, count, cells, kind, true)
                                               : narrow_large(encoding, from, count, cells, kind, false);
                else
                    fits &= encoding->has_wall ? narrow_small(encoding, from, count, cells, kind, width, true)
                                               : narrow_small(encoding, from, count, cells, kind, width, false);
            }
        }
    }
    return fits;
}

static int64_t widen_batch(const dg_encoding *encoding, const char *from, int64_t count, int64_t *to) {
#define WIDEN(k, w)                                                                                                    \
    if (encoding->kind == (k) && encoding->width == (w))                                                               \
    return widen_as(encoding, from, count, to, k, w)
    EACH_TYPE(WIDEN);
    return widen_extended(encoding, from, count, to);
}

DG_INLINE bool narrow(const dg_encoding *encoding, const dg_view *numbers, int32_t *to, int64_t to_step) {
#define NARROW(k, w)                                                                                                   \
    if (encoding->kind == (k) && encoding->width == (w))                                                               \
    return narrow_as(encoding, numbers, to, to_step, k, w)
    EACH_TYPE(NARROW);
    return false;
}

#ifdef DG_HAS_AVX2
DG_AVX2 static bool narrow_avx2(const dg_encoding *encoding, const dg_view *numbers, int32_t *to, int64_t to_step) {
    return narrow(encoding, numbers, to, to_step);
}
#endif

bool dg_convert_narrow(dg_isa isa, const dg_encoding *encoding, const dg_view *numbers, int32_t *to, int64_t to_step) {
#ifdef DG_HAS_AVX2
    if (dg_has_avx2(isa))
        return narrow_avx2(encoding, numbers, to, to_step);
#endif
    (void)isa;
    return narrow(encoding, numbers, to, to_step);
}

int64_t dg_convert_wide(dg_isa isa, const dg_encoding *encoding, const char *from, int64_t step, int64_t count,
                        int64_t *to) {
    enum { MOST = 1024 };
    char batch[2 * BATCH_BYTES];
    int32_t cells[MOST];
    const int64_t exactly = BATCH_BYTES / encoding->width;
    for (int64_t done = 0; done < count;) {
        const dg_view part = {
            .origin = from + done * step, .rows = 1, .cols = dg_min(MOST, count - done), .col_step = step};
        const int64_t end = done + part.cols;
        if (dg_convert_narrow(isa, encoding, &part, cells, 0)) {
            for (int64_t i = 0; i < part.cols; i++)
                to[done + i] = cells[i] ^ ((int64_t) - (cells[i] == INT32_MIN) & (DUNGEON_WALL ^ INT32_MIN));
            done = end;
        }
        while (done < end) {
            const int64_t wanted = dg_min(exactly, end - done);
            const int64_t good =
                widen_batch(encoding, gather(encoding, batch, from + done * step, step, wanted), wanted, to + done);
            done += good;
            if (good < wanted)
                return done;
        }
    }
    return count;
}

long double dg_number_at(const dg_encoding *encoding, const char *at) {
    char batch[2 * BATCH_BYTES];
    return value_at(encoding, gather(encoding, batch, at, encoding->width, 1));
}

dungeon_status dg_refuse_number(const dg_encoding *encoding, const char *at, dungeon_cell cell,
                                const dungeon_options *options, dungeon_error *error) {
    const long double value = dg_number_at(encoding, at);
    const char *cause = "a fraction, and cells are whole numbers; to multiply them and round down, say ";
    dg_spelling option = dg_spell(options, "scale", "100");
    if (isnan(value)) {
        cause = "not a number; fill it in, or if it marks a wall, say ";
        option = dg_spell(options, "wall", "nan");
    } else if (encoding->scale || value <= -0x1p63L || value >= 0x1p63L) {
        cause = "which is out of range; keep cells within 2^63 - 1 of zero, or name it a wall with ";
        option = dg_spell(options, "wall", NULL);
    }
    return dg_fail(error, DUNGEON_BAD_INPUT, "%s: cell %" PRId64 ",%" PRId64 " is %.17g, %s%s", options->name, cell.row,
                   cell.col, isnan(value) ? NAN : (double)value, cause, option.text);
}
