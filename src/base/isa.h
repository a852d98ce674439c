/* Which instruction set to run on. */
#ifndef DG_ISA_H
#define DG_ISA_H

#include "base/base.h"

#if defined(__x86_64__)
#define DG_HAS_AVX2 1
#define DG_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#elif defined(__aarch64__) && defined(__ARM_NEON) && defined(__AARCH64EL__)
#define DG_HAS_NEON 1
#endif

typedef enum dg_isa { DG_ISA_SCALAR, DG_ISA_AVX2, DG_ISA_NEON } dg_isa;

/* The one named, or the best there is if `name` is NULL. */
dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error);
const char *dg_isa_name(dg_isa isa);

#endif
