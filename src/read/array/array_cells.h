/* Turns the numbers of an array, of any type and byte order, into cells. Nothing is rounded without a scale. */
#ifndef DG_ARRAY_CELLS_H
#define DG_ARRAY_CELLS_H

#include "base/isa.h"
#include "base/view.h"
#include "read/number.h"

typedef struct dg_encoding {
    char kind; /* 'i', 'u' or 'f' */
    int width; /* in bytes */
    bool swapped;
    bool has_wall;
    uint64_t wall_bits, wall_mask; /* a wall's bits in native order, and which of them count */
    long double wall_real;
    int64_t scale;  /* what the numbers are multiplied by; 0 if they are cells as they are */
    bool is_height; /* a measurement, so a float is rounded to the nearest, whatever decimal it was made from */
} dg_encoding;

/* From NumPy's name for a type, such as "<f8". False for all but integers and floats. */
bool dg_parse_encoding(const char *name, dg_encoding *encoding);

/* The options' scale, unless it changes nothing. */
DG_INLINE void dg_encode_scale(dg_encoding *encoding, const dungeon_options *options) {
    encoding->scale = dg_cell_scale(options) == 1 && encoding->kind != 'f' ? 0 : dg_cell_scale(options);
    encoding->is_height = options->terrain;
}

/* Takes the wall as the type holds it: a float is rounded, and an integer out of range matches nothing. */
void dg_encode_wall(dg_encoding *encoding, const dg_wall *wall);

/* Whether the solver takes such numbers as they are. */
DG_INLINE bool dg_is_native(const dg_encoding *encoding) {
    return encoding->kind == 'i' && !encoding->swapped && !encoding->scale;
}

/* Converts rows of numbers into rows `to_step` cells apart, with INT32_MIN for a wall. It is the fast way, and gives up
 * on anything large or unusual. */
bool dg_convert_narrow(dg_isa isa, const dg_encoding *encoding, const dg_view *numbers, int32_t *to, int64_t to_step);

/* Converts `count` numbers, `step` bytes apart, with DUNGEON_WALL for a wall. Stops at one that is no cell, and returns
 * how many came before. */
int64_t dg_convert_wide(dg_isa isa, const dg_encoding *encoding, const char *from, int64_t step, int64_t count,
                        int64_t *to);

/* The same, with the scale if there is one. */
int64_t dg_convert_scaled(dg_isa isa, const dg_encoding *encoding, const char *from, int64_t step, int64_t count,
                          int64_t *to);

/* Only floats keep all their digits. */
long double dg_number_at(const dg_encoding *encoding, const char *at);

/* Says why the number `at` is no cell. */
dungeon_status dg_refuse_number(const dg_encoding *encoding, const char *at, dungeon_cell cell,
                                const dungeon_options *options, dungeon_error *error);

#endif
