/* Which instruction set to run on, and the one table that picks its kernel. */
#ifndef DG_ISA_H
#define DG_ISA_H

#include "base/base.h"

typedef enum dg_isa { DG_ISA_SCALAR, DG_ISA_AVX2, DG_ISA_AVX512, DG_ISA_NEON } dg_isa;

/* Whether code that is written for AVX2 may run. */
DG_INLINE bool dg_has_avx2(dg_isa isa) {
    return isa == DG_ISA_AVX2 || isa == DG_ISA_AVX512;
}

/* A ROW for each vector instruction set of this build, best last: its value, name, kernel and test, for isa.c. */
#if defined(__x86_64__) && defined(__GNUC__)
#define DG_HAS_AVX2 1
#define DG_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define DG_VECTOR_ISAS(ROW)                                                                                            \
    ROW(DG_ISA_AVX2, "avx2", dg_avx2_kernel, dg_has_avx2(best_x86_isa()))                                              \
    ROW(DG_ISA_AVX512, "avx512", dg_avx512_kernel, best_x86_isa() == DG_ISA_AVX512)

/* `features` is EBX of CPUID's leaf 7. `saved` is XCR0: the registers that the operating system keeps for a thread. */
dg_isa dg_best_x86_isa(uint32_t features, uint32_t saved);
#elif defined(__aarch64__) && defined(__ARM_NEON) && defined(__AARCH64EL__)
#define DG_HAS_NEON 1
#define DG_VECTOR_ISAS(ROW) ROW(DG_ISA_NEON, "neon", dg_neon_kernel, true)
#else
#define DG_VECTOR_ISAS(ROW)
#endif

/* The one named, or the best there is if `name` is NULL. */
dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error);
const char *dg_isa_name(dg_isa isa);

#endif
