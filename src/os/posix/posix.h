/* Comes first in each file here, so that the library builds with no flags but those of C11. Strict C hides POSIX on
 * Linux, while _POSIX_C_SOURCE or _XOPEN_SOURCE would hide the rest on macOS and the BSDs. */
#ifndef DG_POSIX_H
#define DG_POSIX_H

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

#include "os/os.h"

/* What the control groups of Linux allow this process; INT64_MAX where they set no limit, or there are none. `root`
 * goes before every path, and is "" except in tests. */
int64_t dg_cgroup_processors(const char *root);
int64_t dg_cgroup_memory(const char *root);

#endif
