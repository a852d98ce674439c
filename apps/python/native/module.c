/* The calls that take a map. Each takes (source, settings, extra), as _native.pyi sets out. */
#include "native.h"

#include "base/route.h"
#include "draw/draw.h"

#include <stdlib.h>

typedef struct job {
    native_call call;
    Py_buffer buffer;
    dungeon_map map;
} job;

static bool take_buffer(job *self, PyObject *source) {
    PyObject *array, *wall;
    Py_buffer *buffer = &self->buffer;
    if (!PyArg_ParseTuple(source, "OO", &array, &wall) || PyObject_GetBuffer(array, buffer, PyBUF_STRIDES) != 0)
        return false;
    if (buffer->ndim != 2) {
        PyErr_SetString(PyExc_ValueError, "a map has two dimensions");
        return false;
    }
    self->map = (dungeon_map){.cells = buffer->buf,
                              .type = (dungeon_type)buffer->itemsize,
                              .has_wall = wall != Py_None,
                              .wall = wall != Py_None ? PyLong_AsLongLong(wall) : 0,
                              .rows = buffer->shape[0],
                              .cols = buffer->shape[1],
                              .row_stride = buffer->strides[0],
                              .col_stride = buffer->strides[1]};
    return !PyErr_Occurred();
}

static bool take_map(job *self, PyObject *source) {
    if (PyTuple_Check(source))
        return take_buffer(self, source);
    const dungeon_map *map = native_current_map(source);
    if (map)
        self->map = *map;
    return map;
}

/* Makes one call into the library without the GIL, and tells whether all went well. */
#define RUN(self, function, ...)                                                                                       \
    (native_enter(&(self)->call) &&                                                                                    \
     native_leave(&(self)->call, function(&(self)->map, &(self)->call.options, __VA_ARGS__, &(self)->call.error)))

static PyObject *with_map(PyObject *arguments, PyObject *(*work)(job *self, PyObject *extra)) {
    PyObject *source, *settings, *extra = Py_None;
    job self = {0};
    bool ready = PyArg_ParseTuple(arguments, "OO|O", &source, &settings, &extra) &&
                 native_prepare(&self.call, settings) && take_map(&self, source);
    PyObject *answer = ready ? work(&self, extra) : NULL;
    PyBuffer_Release(&self.buffer);
    return answer;
}

static bool find_ends(job *self, dungeon_cell *start, dungeon_cell *goal) {
    dungeon_error *error = &self->call.error;
    return native_check(dungeon_ends(&self->map, &self->call.options, start, goal, error), error);
}

#define CELL(cell) (long long)(cell).row, (long long)(cell).col

static PyObject *solve(job *self, PyObject *wants_route) {
    dungeon_cell start, goal;
    dungeon_result *result = NULL;
    PyObject *answer = NULL;
    self->call.options.route = wants_route == Py_True;
    if (find_ends(self, &start, &goal) && RUN(self, dungeon_solve, &result))
        answer = Py_BuildValue("Liz(LL)(LL)", (long long)result->health, (int)result->obstacle, result->route,
                               CELL(result->tightest), CELL(start));
    dungeon_free(result);
    return answer;
}

static PyObject *check_route(job *self, PyObject *question) {
    const char *moves;
    long long health;
    dungeon_verdict *verdict = NULL;
    PyObject *answer = NULL;
    if (PyArg_ParseTuple(question, "sL", &moves, &health) &&
        RUN(self, dungeon_check_route, moves, health, NULL, NULL, &verdict))
        answer = Py_BuildValue("NL(LL)", PyBool_FromLong(verdict->survives), (long long)verdict->needs,
                               CELL(verdict->dies_at));
    dungeon_free(verdict);
    return answer;
}

static int append_values(void *cursor, dungeon_cell first, const int64_t *values, int64_t count) {
    int64_t **at = cursor;
    (void)first;
    memcpy(*at, values, (size_t)count * sizeof *values);
    *at += count;
    return 0;
}

/* With None for a health, the cells themselves. */
static PyObject *table(job *self, PyObject *health) {
    dungeon_cell start, goal;
    int64_t given = health == Py_None ? 0 : PyLong_AsLongLong(health);
    if (PyErr_Occurred() || !find_ends(self, &start, &goal))
        return NULL;
    long long rows = llabs(goal.row - start.row) + 1, cols = llabs(goal.col - start.col) + 1;
    PyObject *values = native_new_cells(rows, cols);
    int64_t *at = values ? (int64_t *)PyByteArray_AsString(values) : NULL;
    if (at && (health == Py_None ? RUN(self, dungeon_copy_cells, start, rows, cols, at)
                                 : RUN(self, dungeon_table, given, append_values, &at)))
        return Py_BuildValue("N(LL)", values, rows, cols);
    Py_XDECREF(values);
    return NULL;
}

static PyObject *svg(job *self, PyObject *unused) {
    (void)unused;
    char *text = NULL;
    PyObject *answer = RUN(self, draw_svg_text, NULL, &text) ? PyUnicode_FromString(text) : NULL;
    free(text);
    return answer;
}

#define METHOD(work)                                                                                                   \
    static PyObject *work##_method(PyObject *module, PyObject *arguments) {                                            \
        (void)module;                                                                                                  \
        return with_map(arguments, work);                                                                              \
    }
METHOD(solve)
METHOD(check_route)
METHOD(table)
METHOD(svg)

static PyObject *route_cells(PyObject *module, PyObject *arguments) {
    (void)module;
    const char *moves;
    long long row, col;
    if (!PyArg_ParseTuple(arguments, "s(LL)", &moves, &row, &col))
        return NULL;
    dg_route route = dg_route_from((dungeon_cell){row, col}, moves);
    PyObject *cells = PyList_New((Py_ssize_t)route.length + 1);
    dungeon_cell at = route.start;
    for (Py_ssize_t i = 0; cells && i <= route.length; at = dg_after_move(at, moves[i++])) {
        PyObject *cell = Py_BuildValue("LL", CELL(at));
        if (!cell || PyList_SetItem(cells, i, cell) != 0)
            Py_CLEAR(cells);
    }
    return cells;
}

static PyObject *version(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    return PyUnicode_FromString(dungeon_version());
}

static PyMethodDef methods[] = {
    {"solve", solve_method, METH_VARARGS, NULL}, {"check_route", check_route_method, METH_VARARGS, NULL},
    {"table", table_method, METH_VARARGS, NULL}, {"route_cells", route_cells, METH_VARARGS, NULL},
    {"svg", svg_method, METH_VARARGS, NULL},     {"open", native_open, METH_VARARGS, NULL},
    {"next_map", native_next_map, METH_O, NULL}, {"pack", native_pack, METH_VARARGS, NULL},
    {"version", version, METH_NOARGS, NULL},     {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dungeon._native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void) {
    return PyModuleDef_Init(&definition);
}
