/* What kernel_template.h needs of AVX2. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_AVX2
#include <immintrin.h>

#define KERNEL dg_avx2_kernel
#define LANES 8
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
#define v_zip_low _mm256_unpacklo_epi32
#define v_zip_high _mm256_unpackhi_epi32
#define v_load(at, i, offset)                                                                                          \
    _mm256_loadu2_m128i((const void *)((at)[(i) + 4] + (offset)), (const void *)((at)[i] + (offset)))
#define v_push(a, value) _mm256_alignr_epi8(a, _mm256_inserti128_si256(v_all(value), _mm256_castsi256_si128(a), 1), 12)
#define v_close_if_negative(a, test) (vec) _mm256_blendv_ps((__m256)(a), (__m256)(test), (__m256)(test))

#include "solve/sweep/kernel_template.h"
#endif
