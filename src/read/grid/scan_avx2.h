/* The scanner's inner loop, for AVX2. */
#ifndef DG_SCAN_AVX2_H
#define DG_SCAN_AVX2_H

#include "base/isa.h"

/* Reads cells that are each followed by the separator, up to `most`, and returns how many. `*at` moves to past
 * the last one's separator. The 8 bytes before `*at` must be readable, and the last of them is no digit or '-'. */
int64_t dg_scan_run_avx2(const char **at, const char *end, char separator, int32_t *cells, int64_t most);

#endif
