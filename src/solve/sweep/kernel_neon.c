/* What kernel_template.h needs of NEON. */
#include "solve/sweep/kernel.h"

#ifdef DG_HAS_NEON
#include <arm_neon.h>

#define KERNEL dg_neon_kernel
#define LANES 4
#define TARGET

typedef int32x4_t vec;

#define v_all vdupq_n_s32
#define v_and vandq_s32
#define v_and_not vbicq_s32
#define v_or vorrq_s32
#define v_equal(a, b) vreinterpretq_s32_u32(vceqq_s32(a, b))
#define v_max vmaxq_s32
#define v_min vminq_s32
#define v_min_unsigned(a, b) vreinterpretq_s32_u32(vminq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)))
#define v_add vaddq_s32
/* Unsigned, because it may wrap. */
#define v_subtract(a, b) vreinterpretq_s32_u32(vsubq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)))
#define v_shift_up(a, bits) vshlq_s32(a, vdupq_n_s32(bits))
#define v_shift_down vshrq_n_s32
#define v_last(a) vgetq_lane_s32(a, 3)
#define v_any_top_bit(a) (vminvq_s32(a) < 0)
#define v_close_if_negative(a, test) vbslq_s32(vdupq_n_u32(1U << 31), vorrq_s32(a, test), a)
#define v_push(a, value) vextq_s32(vdupq_n_s32(value), a, 3)
#define v_zip_low vzip1q_s32
#define v_zip_high vzip2q_s32
#define v_load(at, i, offset) vreinterpretq_s32_s8(vld1q_s8((const int8_t *)(at)[i] + (offset)))

#include "solve/sweep/kernel_template.h"
#endif
