/* The kernel for AVX-512, in sixteen lanes of 32 bits. It leaves small tiles, tables, stacks and needs past 32 bits to
 * the AVX2 kernels. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_AVX2
#include <immintrin.h>

#define KERNEL dg_avx512_kernel
#define WIDER &dg_avx2_wide_kernel
#define SMALLER &dg_avx2_kernel

#ifndef TARGET /* the tests' emulation has its own */
/* These versions of Clang count 512-bit registers as a feature apart, which zig cc turns off. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define TARGET __attribute__((target("avx512f,avx512bw,evex512")))
#else
#define TARGET __attribute__((target("avx512f,avx512bw")))
#endif
#endif

extern const dg_kernel dg_avx2_wide_kernel;

typedef __m512i vec;
typedef int32_t lane;

#define v_all _mm512_set1_epi32
#define v_and _mm512_and_si512
#define v_and_not(a, b) _mm512_andnot_si512(b, a)
#define v_or _mm512_or_si512
#define v_equal(a, b) _mm512_maskz_mov_epi32(_mm512_cmpeq_epi32_mask(a, b), v_all(-1))
#define v_greater(a, b) _mm512_maskz_mov_epi32(_mm512_cmpgt_epi32_mask(a, b), v_all(-1))
#define v_max _mm512_max_epi32
#define v_min _mm512_min_epi32
#define v_min_unsigned _mm512_min_epu32
#define v_add _mm512_add_epi32
#define v_subtract _mm512_sub_epi32
#define v_if_negative(test, a, b) _mm512_mask_mov_epi32(b, _mm512_cmpgt_epi32_mask(v_all(0), test), a)
#define v_any_top_bit(a) (_mm512_cmpgt_epi32_mask(v_all(0), a) != 0)
#define v_last(a) _mm_extract_epi32(_mm512_extracti32x4_epi32(a, 3), 3)
#define v_push(a, value) _mm512_alignr_epi32(a, v_all(value), 15)
#define v_zip_low _mm512_unpacklo_epi32
#define v_zip_high _mm512_unpackhi_epi32

typedef __mmask16 mask;

#define m_differ _mm512_cmpneq_epi32_mask
#define m_and_at_most _mm512_mask_cmple_epi32_mask
#define m_max_or(where, a, b, otherwise) _mm512_mask_max_epi32(otherwise, where, a, b)

TARGET DG_INLINE vec v_load(const char *const *at, int i, int64_t offset) {
    vec chunks = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(at[i] + offset)));
    chunks = _mm512_inserti32x4(chunks, _mm_loadu_si128((const void *)(at[i + 4] + offset)), 1);
    chunks = _mm512_inserti32x4(chunks, _mm_loadu_si128((const void *)(at[i + 8] + offset)), 2);
    return _mm512_inserti32x4(chunks, _mm_loadu_si128((const void *)(at[i + 12] + offset)), 3);
}

/* Multiplying by 1 and 0 takes a low half in one instruction, where shifts take two. */
TARGET DG_INLINE vec v_widen(vec word, int index, int bytes) {
    if (bytes == 1)
        word = index % 2 ? _mm512_srai_epi16(word, 8) : _mm512_maddubs_epi16(_mm512_set1_epi16(1), word);
    return index * bytes >= 2 ? _mm512_srai_epi32(word, 16) : _mm512_madd_epi16(word, v_all(1));
}

#include "solve/sweep/vector_kernel.h"
#endif
