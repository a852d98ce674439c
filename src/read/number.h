/* Numbers as people write them, read exactly: no floating point is involved. */
#ifndef DG_NUMBER_H
#define DG_NUMBER_H

#include "read/characters.h"
#include "read/words.h"

enum { DG_MAX_NUMBER_BYTES = 256 };

/* Why a word is no cell. */
typedef enum dg_flaw {
    DG_NO_FLAW,
    DG_NOT_A_NUMBER,
    DG_FRACTION,
    DG_OUT_OF_RANGE,
    DG_TOO_LONG,
    DG_MARK_IN_DOUBT, /* 1,000 may be one or a thousand */
} dg_flaw;

/* digits x 10^exponent, without zeros at either end, so that equal numbers have equal fields. */
typedef struct dg_decimal {
    bool negative;
    int count, exponent;
    char digits[DG_MAX_NUMBER_BYTES];
} dg_decimal;

/* `text` has at most DG_MAX_NUMBER_BYTES. `decimal_mark` is 0 if the user named none. `point_may_group` is for
 * files from where 1.000 is a thousand. */
dg_flaw dg_parse_decimal(const char *text, int decimal_mark, bool point_may_group, dg_decimal *number);

/* The number times `scale`, rounded down, exactly. With a scale of 0, the number itself, which must be whole. */
dg_flaw dg_scaled_value(const dg_decimal *number, int64_t scale, int64_t *value);
#define dg_whole_value(number, value) dg_scaled_value(number, 0, value)

bool dg_same_decimal(const dg_decimal *a, const dg_decimal *b);

/* What the option "wall" names. */
typedef struct dg_wall {
    char text[DG_MAX_NUMBER_BYTES + 1]; /* empty for nothing */
    bool is_number;
    dg_decimal number;
    int64_t value; /* of a whole number in range; otherwise DUNGEON_WALL, which no cell equals */
} dg_wall;

dungeon_status dg_parse_wall(const char *text, dg_wall *wall, dungeon_error *error);

#endif
