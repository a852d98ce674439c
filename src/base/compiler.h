/* What ISO C cannot say: GCC's and Clang's way, and a plain one for other compilers. */
#ifndef DG_COMPILER_H
#define DG_COMPILER_H

#include <stdint.h>

#ifdef __GNUC__

#define DG_INLINE static inline __attribute__((always_inline))
#define DG_NOINLINE __attribute__((noinline))
#define DG_MAY_ALIAS __attribute__((may_alias))
#define dg_prefetch(address) __builtin_prefetch(address)

/* To MinGW's GCC, "printf" means Microsoft's old one. */
#ifdef __clang__
#define DG_FORMAT(format_at, first) __attribute__((format(printf, format_at, first)))
#else
#define DG_FORMAT(format_at, first) __attribute__((format(gnu_printf, format_at, first)))
#endif

#else

#define DG_INLINE static inline
#define DG_NOINLINE
#define DG_MAY_ALIAS
#define dg_prefetch(address) ((void)(address))
#define DG_FORMAT(format_at, first)

#endif

#define DG_PRINTF(format_at) DG_FORMAT(format_at, (format_at) + 1)
#define DG_VPRINTF(format_at) DG_FORMAT(format_at, 0)

DG_INLINE int dg_count_bits(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_popcountll(bits);
#else
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
#endif
}

/* `bits` is not 0. */
DG_INLINE int dg_trailing_zeros(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return dg_count_bits(~bits & (bits - 1));
#endif
}

/* How many bits it takes to write the number: 0 for 0. */
DG_INLINE int dg_bit_width(uint64_t bits) {
#ifdef __GNUC__
    return bits ? 64 - __builtin_clzll(bits) : 0;
#else
    int width = 0;
    for (; bits; bits >>= 1)
        width++;
    return width;
#endif
}

#endif
