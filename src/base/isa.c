#include "base/isa.h"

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
