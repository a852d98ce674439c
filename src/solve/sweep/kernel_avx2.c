/* The kernel for AVX2, in eight lanes of 32 bits. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_AVX2
#include "solve/sweep/avx2.h"

#define KERNEL dg_avx2_kernel
#define WIDER &dg_avx2_wide_kernel

typedef int32_t lane;

#define v_all _mm256_set1_epi32
#define v_equal _mm256_cmpeq_epi32
#define v_greater _mm256_cmpgt_epi32
#define v_max _mm256_max_epi32
#define v_min _mm256_min_epi32
#define v_min_unsigned _mm256_min_epu32
#define v_add _mm256_add_epi32
#define v_subtract _mm256_sub_epi32
#define v_if_negative(test, a, b) (vec) _mm256_blendv_ps((__m256)(b), (__m256)(a), (__m256)(test))
#define v_widen widen_to_32
#define v_any_top_bit(a) (_mm256_movemask_ps((__m256)(a)) != 0)
#define v_last(a) _mm256_extract_epi32(a, 7)
#define v_zip_low _mm256_unpacklo_epi32
#define v_zip_high _mm256_unpackhi_epi32
#define v_store(at, i, offset, a)                                                                                      \
    (_mm256_storeu_si256((void *)((at)[i] + (offset)), _mm256_cvtepu32_epi64(_mm256_castsi256_si128(a))),              \
     _mm256_storeu_si256((void *)((at)[(i) + WORDS] + (offset)),                                                       \
                         _mm256_cvtepu32_epi64(_mm256_extracti128_si256(a, 1))))

#include "solve/sweep/vector_kernel.h"
#endif
