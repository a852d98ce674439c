#include "base/isa.h"

static dg_isa best_isa(void) {
#if defined(DG_HAS_AVX2)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return DG_ISA_AVX2;
#elif defined(DG_HAS_NEON)
    return DG_ISA_NEON;
#endif
    return DG_ISA_SCALAR;
}

const char *dg_isa_name(dg_isa isa) {
    return isa == DG_ISA_AVX2 ? "avx2" : isa == DG_ISA_NEON ? "neon" : "scalar";
}

dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error) {
    *isa = best_isa();
    if (!name || strcmp(name, dg_isa_name(*isa)) == 0)
        return DUNGEON_OK;
    if (strcmp(name, "scalar") != 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "this build or processor lacks the instruction set '%.40s'; it has %s%s", name,
                       dg_isa_name(*isa), *isa == DG_ISA_SCALAR ? "" : " and scalar");
    *isa = DG_ISA_SCALAR;
    return DUNGEON_OK;
}
