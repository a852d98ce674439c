#include "solve/sweep/tile.h"

#ifdef DG_HAS_NEON
#include <arm_neon.h>

#define KERNEL dg_sweep_neon
#define LANES DG_NEON_LANES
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

/* Loads four words for each lane, and turns them into four vectors. */
DG_INLINE void v_load_chunks(const char *const *lanes, int64_t offset, vec *words) {
    vec rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        rows[i] = vreinterpretq_s32_s8(vld1q_s8((const int8_t *)lanes[i] + offset));
    int32x4x2_t even = vzipq_s32(rows[0], rows[2]);
    int32x4x2_t odd = vzipq_s32(rows[1], rows[3]);
    words[0] = vzip1q_s32(even.val[0], odd.val[0]);
    words[1] = vzip2q_s32(even.val[0], odd.val[0]);
    words[2] = vzip1q_s32(even.val[1], odd.val[1]);
    words[3] = vzip2q_s32(even.val[1], odd.val[1]);
}

#include "solve/sweep/kernel_template.h"
#endif
