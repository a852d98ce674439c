/* The kernel for AVX2, in four lanes of 64 bits. These have no minimum or maximum, so it compares and blends. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_AVX2
#include "solve/sweep/avx2.h"

#define KERNEL dg_avx2_wide_kernel
#define WIDER NULL

typedef int64_t lane;

#define v_all _mm256_set1_epi64x
#define v_equal _mm256_cmpeq_epi64
#define v_greater _mm256_cmpgt_epi64
#define v_max(a, b) v_if_negative(v_greater(a, b), a, b)
#define v_min(a, b) v_if_negative(v_greater(a, b), b, a)
#define v_min_unsigned(a, b) v_if_negative(_mm256_xor_si256(v_greater(a, b), _mm256_xor_si256(a, b)), b, a)
#define v_add _mm256_add_epi64
#define v_subtract _mm256_sub_epi64
#define v_if_negative(test, a, b) (vec) _mm256_blendv_pd((__m256d)(b), (__m256d)(a), (__m256d)(test))
#define v_any_top_bit(a) (_mm256_movemask_pd((__m256d)(a)) != 0)
#define v_last(a) _mm256_extract_epi64(a, 3)
#define v_zip_low _mm256_unpacklo_epi64
#define v_zip_high _mm256_unpackhi_epi64

TARGET DG_INLINE vec v_widen(vec word, int index, int bytes) {
    if (bytes < 4)
        word = widen_to_32(word, index % (4 / bytes), bytes);
    return _mm256_mul_epi32(index * bytes >= 4 ? _mm256_srli_epi64(word, 32) : word, v_all(1));
}

#include "solve/sweep/vector_kernel.h"
#endif
