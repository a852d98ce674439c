#include "forward.h"

#include <stdlib.h>

static gen_tally enter(gen_tally from, int64_t cell) {
    return (gen_tally){dg_min(from.lowest, from.sum + cell), from.sum + cell};
}

static int64_t merit(gen_tally of, gen_preference wanted) {
    return wanted == GEN_SAFEST ? of.lowest : wanted == GEN_RICHEST ? of.sum : of.sum - dg_min(of.lowest, 0);
}

static bool prefers_left(gen_tally left, gen_tally above, gen_preference wanted, int habits) {
    gen_preference other = wanted == GEN_SAFEST ? GEN_RICHEST : GEN_SAFEST;
    if (merit(left, wanted) != merit(above, wanted))
        return merit(left, wanted) > merit(above, wanted);
    return habits & GEN_TIE_TO_OTHER_MEASURE ? merit(left, other) > merit(above, other) : habits & GEN_TIE_TO_LEFT;
}

gen_tally gen_forward_table(const int64_t *cells, int64_t rows, int64_t cols, gen_preference wanted, int habits) {
    gen_tally *row = calloc((size_t)cols, sizeof *row);
    if (!row)
        return (gen_tally){0, 0};
    row[0].lowest = habits & GEN_FROM_FIRST_CELL ? cells[0] : 0;
    for (int64_t r = 0; r < rows; r++) {
        for (int64_t c = 0; c < cols; c++) {
            int64_t cell = cells[r * cols + c], seen = habits & GEN_LATE ? cell : 0;
            bool from_left =
                c > 0 && (r == 0 || prefers_left(enter(row[c - 1], seen), enter(row[c], seen), wanted, habits));
            row[c] = enter(row[c - from_left], cell);
        }
    }
    gen_tally last = row[cols - 1];
    free(row);
    return last;
}
