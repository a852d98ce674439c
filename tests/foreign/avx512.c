/* Stands in for two of the library's files, so that its tests run the AVX-512 kernel on a processor without AVX-512.
 * SIMDe carries out the instructions, and the choice of instruction set takes AVX-512 to be present. */
#define dg_choose_isa choose_real_isa
#include "base/isa.c" /* NOLINT(bugprone-suspicious-include) */
#undef dg_choose_isa

dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error);
dungeon_status dg_choose_isa(const char *name, dg_isa *isa, dungeon_error *error) {
    *isa = DG_ISA_AVX512;
    return !name || strcmp(name, "avx512") == 0 ? DUNGEON_OK : choose_real_isa(name, isa, error);
}

#include <immintrin.h>
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* SIMDe 0.7.4 gives these two aliases the wrong number of arguments. */
#undef _mm512_madd_epi16
#undef _mm512_mask_cmple_epi32_mask
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#define _mm512_mask_cmple_epi32_mask simde_mm512_mask_cmple_epi32_mask

/* And it lacks these three. */
typedef int32_t sixteen __attribute__((vector_size(64)));
#define _mm512_srai_epi32(a, count) (simde__m512i)((sixteen)(a) >> (count))
#define _mm512_cmpneq_epi32_mask(a, b) (mask)(~simde_mm512_cmpeq_epi32_mask(a, b))
#define _mm512_alignr_epi32 align_right

static simde__m512i align_right(simde__m512i high, simde__m512i low, int count) {
    const simde__m512i both[] = {low, high};
    return simde_mm512_loadu_si512((const char *)both + 4 * count);
}

#define TARGET
#define DG_KERNEL_PART static DG_NOINLINE /* an emulated copy of every loop would take minutes to compile */
#include "solve/sweep/kernel_avx512.c"    /* NOLINT(bugprone-suspicious-include) */
