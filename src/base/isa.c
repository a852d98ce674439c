/* Finds out at run time which instruction sets the processor and the operating system support. */
#include "base/isa.h"

#ifdef DG_HAS_AVX2
#include <cpuid.h>

dg_isa dg_best_x86_isa(uint32_t features, uint32_t saved) {
    const uint32_t avx2 = bit_AVX2 | bit_BMI | bit_BMI2, avx512 = bit_AVX512F | bit_AVX512BW;
    const uint32_t ymm = 0x06, masks_and_zmm = 0xE0;
    if ((features & avx2) != avx2 || (saved & ymm) != ymm)
        return DG_ISA_SCALAR;
    return (features & avx512) == avx512 && (saved & masks_and_zmm) == masks_and_zmm ? DG_ISA_AVX512 : DG_ISA_AVX2;
}

/* This does not use __builtin_cpu_supports, whose runtime some toolchains lack. The answer is kept, since CPUID is slow
 * in a virtual machine. */
static dg_isa best_x86_isa(void) {
    static int kept = -1;
    int best = __atomic_load_n(&kept, __ATOMIC_RELAXED);
    if (best < 0) {
        unsigned a, b, c, d, saved = 0;
        if (__get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE))
            __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
        best = (int)dg_best_x86_isa(__get_cpuid_count(7, 0, &a, &b, &c, &d) ? b : 0, saved);
        __atomic_store_n(&kept, best, __ATOMIC_RELAXED);
    }
    return (dg_isa)best;
}
#endif

#define NAME(value, name, kernel, test) [value] = (name),
#define IF_PRESENT(value, name, kernel, test) (test) ? (value) : DG_ISA_SCALAR,

const char *dg_isa_name(dg_isa isa) {
    static const char *const names[] = {"scalar", DG_VECTOR_ISAS(NAME)};
    return names[isa];
}

dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error) {
    const dg_isa present[] = {DG_ISA_SCALAR, DG_VECTOR_ISAS(IF_PRESENT)};
    *isa = DG_ISA_SCALAR;
    for (size_t i = 0; i < sizeof present / sizeof *present; i++) {
        if (name && strcmp(name, dg_isa_name(*isa)) == 0)
            break;
        *isa = present[i] == DG_ISA_SCALAR ? *isa : present[i];
    }
    if (!name || strcmp(name, dg_isa_name(*isa)) == 0)
        return DUNGEON_OK;
    return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                   "this build or processor lacks the instruction set '%.40s'; it has %s%s%s", name, dg_isa_name(*isa),
                   *isa == DG_ISA_AVX512 ? ", avx2" : "", *isa == DG_ISA_SCALAR ? "" : " and scalar");
}
