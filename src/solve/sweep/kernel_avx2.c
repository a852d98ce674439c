#include "solve/sweep/tile.h"

#ifdef DG_HAS_AVX2
#include <immintrin.h>

#define KERNEL dg_sweep_avx2
#define LANES DG_AVX2_LANES
#define TARGET DG_AVX2

typedef __m256i vec;

#define v_all _mm256_set1_epi32
#define v_and _mm256_and_si256
#define v_and_not(a, b) _mm256_andnot_si256(b, a)
#define v_or _mm256_or_si256
#define v_equal _mm256_cmpeq_epi32
#define v_max _mm256_max_epi32
#define v_min _mm256_min_epi32
#define v_min_unsigned _mm256_min_epu32
#define v_add _mm256_add_epi32
#define v_subtract _mm256_sub_epi32
#define v_shift_up _mm256_slli_epi32
#define v_shift_down _mm256_srai_epi32
#define v_last(a) _mm256_extract_epi32(a, 7)
#define v_any_top_bit(a) (_mm256_movemask_ps(_mm256_castsi256_ps(a)) != 0)

/* Sets the top bit of `a` in the lanes where `test` is negative. */
TARGET DG_INLINE vec v_close_if_negative(vec a, vec test) {
    __m256 signs = _mm256_castsi256_ps(test);
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(a), signs, signs));
}

/* Moves every lane up by one, and puts `value` in lane 0. */
TARGET DG_INLINE vec v_push(vec a, int32_t value) {
    return _mm256_alignr_epi8(a, _mm256_inserti128_si256(v_all(value), _mm256_castsi256_si128(a), 1), 12);
}

/* Loads four words for each lane, and turns them into four vectors. */
TARGET DG_INLINE void v_load_chunks(const char *const *lanes, int64_t offset, vec *words) {
    vec rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        rows[i] = _mm256_loadu2_m128i((const void *)(lanes[i + 4] + offset), (const void *)(lanes[i] + offset));
    vec low01 = _mm256_unpacklo_epi32(rows[0], rows[1]);
    vec high01 = _mm256_unpackhi_epi32(rows[0], rows[1]);
    vec low23 = _mm256_unpacklo_epi32(rows[2], rows[3]);
    vec high23 = _mm256_unpackhi_epi32(rows[2], rows[3]);
    words[0] = _mm256_unpacklo_epi64(low01, low23);
    words[1] = _mm256_unpackhi_epi64(low01, low23);
    words[2] = _mm256_unpacklo_epi64(high01, high23);
    words[3] = _mm256_unpackhi_epi64(high01, high23);
}

#include "solve/sweep/kernel_template.h"
#endif
