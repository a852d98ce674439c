/* The many ways in which Unicode writes the few characters that maps are made of. */
#ifndef DG_CHARACTERS_H
#define DG_CHARACTERS_H

#include "base/base.h"

enum { DG_INVISIBLE = -1, DG_FOREIGN_LETTER = 0x100, DG_FOREIGN_SIGN = 0x101 };

typedef struct dg_character {
    int meaning; /* the ASCII character that it stands for, or one of the three above */
    int bytes;
} dg_character;

dg_character dg_read_foreign(const char *at, const char *end);

DG_INLINE dg_character dg_read_character(const char *at, const char *end) {
    unsigned char byte = (unsigned char)*at;
    return byte < 0x80 ? (dg_character){byte, 1} : dg_read_foreign(at, end);
}

DG_INLINE bool dg_is_digit(int meaning) {
    return meaning >= '0' && meaning <= '9';
}

DG_INLINE bool dg_is_letter(int meaning) {
    return meaning == DG_FOREIGN_LETTER || (meaning >= 'a' && meaning <= 'z') || (meaning >= 'A' && meaning <= 'Z');
}

/* Unlike strchr, it is false for NUL. */
DG_INLINE bool dg_is_one_of(int meaning, const char *set) {
    return meaning > 0 && meaning < 0x80 && strchr(set, meaning);
}

#endif
