/* The choice of an instruction set from what an x86 processor and its operating system report. */
#include "support.h"

#include "base/isa.h"

static void needs_every_feature_and_every_register(void **state) {
    (void)state;
#ifdef DG_HAS_AVX2
    /* Bits 3, 5 and 8 of the features are BMI, AVX2 and BMI2; 16 and 30 are AVX-512F and AVX-512BW. Bits 1 and 2 of the
     * saved state are the XMM and YMM registers; 5 to 7 are the masks and the two parts of the ZMM registers. */
    for (int bit = 0; bit < 32; bit++) {
        const uint32_t without = ~(UINT32_C(1) << bit);
        assert_int_equal(dg_best_x86_isa(without, UINT32_MAX), bit == 3 || bit == 5 || bit == 8 ? DG_ISA_SCALAR
                                                               : bit == 16 || bit == 30         ? DG_ISA_AVX2
                                                                                                : DG_ISA_AVX512);
        assert_int_equal(dg_best_x86_isa(UINT32_MAX, without), bit == 1 || bit == 2   ? DG_ISA_SCALAR
                                                               : bit >= 5 && bit <= 7 ? DG_ISA_AVX2
                                                                                      : DG_ISA_AVX512);
    }
#else
    assert_int_equal(dg_choose_isa("avx512", &(dg_isa){DG_ISA_SCALAR}, NULL), DUNGEON_BAD_ARGUMENT);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(needs_every_feature_and_every_register)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
