/* Goes before a source file, to show it a compiler that is like MSVC in having none of GCC's extensions. The system's
 * headers still need those, so they come first; any other that the file includes then fails too. */
#ifdef WITH_PYTHON
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#endif

#ifdef WITH_WINDOWS
#include <process.h>
#include <windows.h>
#endif

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef __GNUC__
#undef __clang__
#undef __x86_64__
#undef __SIZEOF_INT128__
#pragma GCC poison __attribute__ __extension__ __typeof__ __asm__ __int128 __int128_t __uint128_t _Atomic max_align_t
