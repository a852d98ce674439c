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

static inline PyObject *native_cell_list(const dungeon_cell *cells, int64_t count) {
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *cell = Py_BuildValue("LL", CELL(cells[i]));
        if (!cell || PyList_SetItem(list, i, cell) != 0)
            Py_CLEAR(list);
    }
    return list;
}

/* ---- call.c ---- */

/* A call into the library, during which other Python threads run. Its options point back at it. */
typedef struct native_call {
    dungeon_options options;
    dungeon_error error;
    const char **tiles, **tile_ids;
    dungeon_cell *goals, *chargers;
    PyThreadState *thread;
    bool hears_signals; /* only the main thread does */
    bool raised;        /* an exception is waiting */
    double last_poll;   /* in seconds */
} native_call;

/* Turns a failure into an exception. Here and below, false means that an exception is set. */
bool native_check(dungeon_status status, const dungeon_error *error);

/* `settings` is a tuple of (name, value), as _native.pyi describes, and must last as long as the options do. Whether
 * or not this works, native_finish must follow. */
bool native_prepare(native_call *call, PyObject *settings);
void native_finish(native_call *call);

/* Replaces `*strings` with an array of a tuple's strings, which ends with NULL and is for PyMem_Free. */
bool native_take_strings(PyObject *tuple, const char ***strings);

/* Makes the negative indices among the options' cells count from the end of this map. */
void native_count_from_end(native_call *call, const dungeon_map *map);

/* Python's None stands for the library's NONE. */
PyObject *native_give_health(const native_call *call, int64_t health);

/* Gives up the GIL. */
bool native_enter(native_call *call);

/* Takes the GIL back, and checks the status. */
bool native_leave(native_call *call, dungeon_status status);

/* A callback that needs Python goes between these two, and does nothing if the first gives false. */
bool native_pause(native_call *call);
void native_resume(native_call *call);

/* ---- maps.c ---- */

/* A call that works on a map, or on a stack of them. */
typedef struct native_job {
    native_call call;
    Py_buffer buffer;
    dungeon_array array;       /* of a buffer, or of the first map in a stack */
    int64_t count, map_stride; /* of a stack's maps */
    dungeon_map *viewed;
    const dungeon_map *map;
} native_job;

/* Takes the arguments (source, settings, extra), and calls `work` with the map ready. */
PyObject *native_with_map(PyObject *arguments, PyObject *(*work)(native_job *job, PyObject *extra));

/* Makes one call into the library without the GIL, and tells whether all went well. */
#define RUN(job, function, ...)                                                                                        \
    (native_enter(&(job)->call) && native_leave(&(job)->call, function((job)->map, __VA_ARGS__, &(job)->call.error)))

PyObject *native_copy_cells(native_job *job, PyObject *unused);

/* ---- reader.c ---- */

PyObject *native_open(PyObject *module, PyObject *arguments);
PyObject *native_next_map(PyObject *module, PyObject *capsule);
PyObject *native_load_rules(PyObject *module, PyObject *path);

/* The map that a reader last read, or NULL with an exception. */
const dungeon_map *native_current_map(PyObject *capsule);

/* ---- graph.c and generate.c ---- */

PyObject *native_solve_graph(PyObject *module, PyObject *arguments);
PyObject *native_generate(PyObject *module, PyObject *arguments);

/* ---- pack.c ---- */

PyObject *native_pack(PyObject *module, PyObject *arguments);

/* A bytearray with room for that many int64_t. */
PyObject *native_new_cells(int64_t rows, int64_t cols);

static inline int64_t *native_values_in(PyObject *bytearray) {
    return (int64_t *)PyByteArray_AsString(bytearray);
}

#endif
