/* Multiplies the numbers of an array by the option "scale", and rounds them down. A float counts as the shortest
 * decimal that gives it, so that an array and its text have the same cells. */
#include "read/array/array_cells.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Half the distance to the next float of that width. */
static double half_step(double value, int width) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= UINT64_C(0x7FF) << 52;
    memcpy(&value, &bits, sizeof bits);
    return value * (width == 2 ? 0x1p-11 : width == 4 ? 0x1p-24 : 0x1p-53);
}

static int64_t round_down(double value) {
    return (int64_t)value - (value < (double)(int64_t)value);
}

static bool scale_decimal(double value, double tolerance, int64_t scale, int64_t *cell) {
    char text[40];
    for (int digits = 0; digits < 17; digits++) {
        snprintf(text, sizeof text, "%.*e", digits, value);
        if (fabs(strtod(text, NULL) - value) <= tolerance)
            break;
    }
    dg_decimal number;
    return !dg_parse_decimal(text, 0, false, &number) && !dg_scaled_value(&number, scale, cell);
}

static bool scale_float(double value, int width, int64_t scale, int64_t *cell) {
    const double tolerance = half_step(value, width), product = value * (double)scale;
    if (!(fabs(product) < 0x1p64))
        return false;
    if (fabs(value) < 0x1p63 && value == (double)(int64_t)value) {
        *cell = dg_abs((int64_t)value) <= INT64_MAX / scale ? (int64_t)value * scale : DUNGEON_WALL;
        return *cell != DUNGEON_WALL;
    }
    /* Two short cuts spare nearly every number the printing. One is a decimal with no more places than the scale has
     * zeros, and the other a product that is far from any whole number. */
    for (int64_t power = 10; scale % power == 0 && fabs(product) < 0x1p50; power *= 10) {
        const int64_t digits = round_down(value * (double)power + 0.5);
        *cell = digits * (scale / power);
        const bool is_tie = (double)digits - value * (double)power == 0.5;
        if (!is_tie && fabs((double)digits / (double)power - value) <= tolerance)
            return true;
        if (power > scale / 10 || (is_tie && 0.5 / (double)power <= tolerance))
            break;
    }
    const double doubt = (tolerance + fabs(value) * 0x1p-50) * (double)scale;
    if (fabs(product) < 0x1p50 && (*cell = round_down(product - doubt)) == round_down(product + doubt))
        return true;
    return scale_decimal(value, tolerance, scale, cell);
}

/* The quick way, for heights in native floats. False leaves the number to the general one. */
DG_INLINE bool scale_height(const dg_encoding *encoding, const char *at, double wall, int64_t *cell) {
    float single;
    double value;
    if (encoding->width == sizeof single)
        value = *(float *)memcpy(&single, at, sizeof single);
    else
        memcpy(&value, at, sizeof value);
    const double product = value * (double)encoding->scale;
    if (!(fabs(product) < 0x1p52) || value == wall)
        return false;
    *cell = round_down(product + 0.5);
    return true;
}

static int64_t scale_floats(const dg_encoding *encoding, const char *from, int64_t step, int64_t count, int64_t *to) {
    const bool is_quick = encoding->is_height && !encoding->swapped && (encoding->width == 4 || encoding->width == 8);
    const double wall = encoding->has_wall ? (double)encoding->wall_real : NAN;
    for (int64_t i = 0; i < count; i++, from += step) {
        if (is_quick && scale_height(encoding, from, wall, &to[i]))
            continue;
        const double value = (double)dg_number_at(encoding, from);
        if (value == wall || (encoding->has_wall && isnan(value) && isnan(wall)))
            to[i] = DUNGEON_WALL;
        else if (!scale_float(value, encoding->width, encoding->scale, &to[i]))
            return i;
    }
    return count;
}

int64_t dg_convert_scaled(dg_isa isa, const dg_encoding *encoding, const char *from, int64_t step, int64_t count,
                          int64_t *to) {
    const int64_t scale = encoding->scale;
    if (scale && encoding->kind == 'f')
        return scale_floats(encoding, from, step, count, to);
    count = dg_convert_wide(isa, encoding, from, step, count, to);
    for (int64_t i = 0, most = INT64_MAX / dg_max(scale, 1); i < count && scale; i++) {
        if (to[i] != DUNGEON_WALL && dg_abs(to[i]) > most)
            return i;
        to[i] *= to[i] == DUNGEON_WALL ? 1 : scale;
    }
    return count;
}
