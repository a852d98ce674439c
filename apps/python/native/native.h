/* dungeon._native: hands maps to the library, and its results back. The Python package checks the arguments. */
#ifndef NATIVE_H
#define NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "dungeon.h"

#include <stdbool.h>

/* For "(LL)" in Py_BuildValue. */
#define CELL(cell) (long long)(cell).row, (long long)(cell).col

static inline PyObject *native_cell_if(bool exists, dungeon_cell cell) {
    return exists ? Py_BuildValue("LL", CELL(cell)) : Py_NewRef(Py_None);
}

/* ---- call.c ---- */

/* A call into the library, during which other Python threads run. Its options point back at it. */
typedef struct native_call {
    dungeon_options options;
    dungeon_error error;
    const char **tiles;
    dungeon_cell *goals;
    PyThreadState *thread;
    bool hears_signals; /* only the main thread does */
    bool raised;        /* an exception is waiting */
    double last_poll;   /* in seconds */
} native_call;

/* Turns a failure into an exception. Here and below, false means that an exception is set. */
bool native_check(dungeon_status status, const dungeon_error *error);

/* `settings` is a tuple of (name, value) for dungeon_set_option, and must last as long as the options do. The name may
 * also be "tile", or "goals" with the bytes of cells. Whether or not this works, native_finish must follow. */
bool native_prepare(native_call *call, PyObject *settings);
void native_finish(native_call *call);

/* Gives up the GIL. */
bool native_enter(native_call *call);

/* Takes the GIL back, and checks the status. */
bool native_leave(native_call *call, dungeon_status status);

/* A callback that needs Python goes between these two, and does nothing if the first gives false. */
bool native_pause(native_call *call);
void native_resume(native_call *call);

/* ---- reader.c ---- */

PyObject *native_open(PyObject *module, PyObject *arguments);
PyObject *native_next_map(PyObject *module, PyObject *capsule);

/* The map that a reader last read, or NULL with an exception. */
const dungeon_map *native_current_map(PyObject *capsule);

/* ---- pack.c ---- */

PyObject *native_pack(PyObject *module, PyObject *arguments);

/* A bytearray with room for that many int64_t. */
PyObject *native_new_cells(int64_t rows, int64_t cols);

#endif
