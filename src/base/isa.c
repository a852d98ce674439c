#include "base/isa.h"

#ifdef DG_HAS_AVX2
#include <cpuid.h>

/* Not __builtin_cpu_supports, whose runtime some toolchains lack. The answer is kept, since CPUID is slow in a
 * virtual machine. */
static bool runs_avx2(void) {
    enum { UNKNOWN, NO, YES, WANTED = bit_AVX2 | bit_BMI | bit_BMI2, VECTOR_STATE = 6 };
    static int kept;
    int answer = __atomic_load_n(&kept, __ATOMIC_RELAXED);
    if (answer == UNKNOWN) {
        unsigned a, b, c, d, saved = 0;
        if (__get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE))
            __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0)); /* what the system saves for a thread */
        bool runs =
            (saved & VECTOR_STATE) == VECTOR_STATE && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & WANTED) == WANTED;
        answer = runs ? YES : NO;
        __atomic_store_n(&kept, answer, __ATOMIC_RELAXED);
    }
    return answer == YES;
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
                   "this build or processor lacks the instruction set '%.40s'; it has %s%s", name, dg_isa_name(*isa),
                   *isa == DG_ISA_SCALAR ? "" : " and scalar");
}
