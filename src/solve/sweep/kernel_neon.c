/* The kernel for NEON, in four lanes of 32 bits. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_NEON
#include <arm_neon.h>

#define KERNEL dg_neon_kernel
#define WIDER NULL
#define TARGET

typedef int32x4_t vec;
typedef int32_t lane;

/* Sums are unsigned, because they may wrap. */
#define AS_UNSIGNED(operation, a, b)                                                                                   \
    vreinterpretq_s32_u32(operation(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)))

#define v_all vdupq_n_s32
#define v_and vandq_s32
#define v_and_not vbicq_s32
#define v_or vorrq_s32
#define v_equal(a, b) vreinterpretq_s32_u32(vceqq_s32(a, b))
#define v_greater(a, b) vreinterpretq_s32_u32(vcgtq_s32(a, b))
#define v_max vmaxq_s32
#define v_min vminq_s32
#define v_min_unsigned(a, b) AS_UNSIGNED(vminq_u32, a, b)
#define v_add(a, b) AS_UNSIGNED(vaddq_u32, a, b)
#define v_subtract(a, b) AS_UNSIGNED(vsubq_u32, a, b)
#define v_if_negative(test, a, b) vbslq_s32(vcltzq_s32(test), a, b)
#define v_any_top_bit(a) (vminvq_s32(a) < 0)
#define v_last(a) vgetq_lane_s32(a, 3)
#define v_push(a, value) vextq_s32(vdupq_n_s32(value), a, 3)
#define v_load(at, i, offset) vreinterpretq_s32_s8(vld1q_s8((const int8_t *)(at)[i] + (offset)))
#define v_zip_low vzip1q_s32
#define v_zip_high vzip2q_s32
#define v_store(at, i, offset, a)                                                                                      \
    (vst1q_u64((uint64_t *)(at)[i] + (offset), vmovl_u32(vget_low_u32(vreinterpretq_u32_s32(a)))),                     \
     vst1q_u64((uint64_t *)(at)[i] + (offset) + 2, vmovl_high_u32(vreinterpretq_u32_s32(a))))

DG_INLINE vec v_widen(vec word, int index, int bytes) {
    vec at_top = vshlq_s32(word, vdupq_n_s32(32 - 8 * bytes * (index + 1)));
    return bytes == 1 ? vshrq_n_s32(at_top, 24) : vshrq_n_s32(at_top, 16);
}

#include "solve/sweep/vector_kernel.h"
#endif
