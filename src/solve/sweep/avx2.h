/* The operations that the two AVX2 kernels share. */
#include <immintrin.h>

#define TARGET DG_AVX2

typedef __m256i vec;

extern const struct dg_kernel dg_avx2_wide_kernel;

#define v_and _mm256_and_si256
#define v_and_not(a, b) _mm256_andnot_si256(b, a)
#define v_or _mm256_or_si256
#define v_push(a, value)                                                                                               \
    _mm256_alignr_epi8(a, _mm256_inserti128_si256(v_all(value), _mm256_castsi256_si128(a), 1), 16 - LANE_BYTES)
#define v_load(at, i, offset)                                                                                          \
    _mm256_loadu2_m128i((const void *)((at)[(i) + WORDS] + (offset)), (const void *)((at)[i] + (offset)))

/* Multiplying by 1 and 0 takes a low half in one instruction, where shifts take two. */
TARGET DG_INLINE vec widen_to_32(vec word, int index, int bytes) {
    if (bytes == 1)
        word = index % 2 ? _mm256_srai_epi16(word, 8) : _mm256_maddubs_epi16(_mm256_set1_epi16(1), word);
    return index * bytes >= 2 ? _mm256_srai_epi32(word, 16) : _mm256_madd_epi16(word, _mm256_set1_epi32(1));
}
