/* The calls that take a map. Each takes (source, settings, extra), as _native.pyi sets out. */
#include "native.h"

#include "base/base.h"
#include "base/route.h"
#include "draw/draw.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct job {
    native_call call;
    Py_buffer buffer;
    dungeon_array array;       /* of a buffer, or of the first map in a stack */
    int64_t count, map_stride; /* of a stack's maps */
    dungeon_map *viewed;
    const dungeon_map *map;
} job;

static bool take_buffer(job *self, PyObject *source) {
    PyObject *array;
    const char *type;
    Py_buffer *buffer = &self->buffer;
    if (!PyArg_ParseTuple(source, "Osz", &array, &type, &self->call.options.wall) ||
        PyObject_GetBuffer(array, buffer, PyBUF_STRIDES) != 0)
        return false;
    if (buffer->ndim != 2 && buffer->ndim != 3) {
        PyErr_SetString(PyExc_ValueError, "a map has two dimensions, and a stack three");
        return false;
    }
    const Py_ssize_t *shape = buffer->shape + buffer->ndim - 2, *strides = buffer->strides + buffer->ndim - 2;
    self->array = (dungeon_array){buffer->buf, type, shape[0], shape[1], strides[0], strides[1]};
    self->count = buffer->ndim == 3 ? buffer->shape[0] : 1;
    self->map_stride = buffer->strides[0];
    dungeon_error *error = &self->call.error;
    bool viewed = native_check(dungeon_view_array(&self->array, &self->call.options, &self->viewed, error), error);
    self->map = self->viewed;
    return viewed;
}

/* Makes one call into the library without the GIL, and tells whether all went well. */
#define RUN(self, function, ...)                                                                                       \
    (native_enter(&(self)->call) &&                                                                                    \
     native_leave(&(self)->call, function((self)->map, __VA_ARGS__, &(self)->call.error)))

static PyObject *with_map(PyObject *arguments, PyObject *(*work)(job *self, PyObject *extra)) {
    PyObject *source, *settings, *extra = Py_None;
    job self = {.count = 1};
    bool ready =
        PyArg_ParseTuple(arguments, "OO|O", &source, &settings, &extra) && native_prepare(&self.call, settings);
    if (ready)
        ready = PyTuple_Check(source) ? take_buffer(&self, source) : (self.map = native_current_map(source)) != NULL;
    PyObject *answer = ready ? work(&self, extra) : NULL;
    dungeon_free(self.viewed);
    PyBuffer_Release(&self.buffer);
    native_finish(&self.call);
    return answer;
}

static bool find_ends(const dungeon_map *map, native_call *call, dungeon_cell *start, dungeon_cell *goal) {
    return native_check(dungeon_ends(map, &call->options, start, goal, &call->error), &call->error);
}

/* Python's None is the library's NONE. */
static PyObject *give_health(const job *self, int64_t health) {
    return health == dungeon_none(&self->call.options) ? Py_NewRef(Py_None) : PyLong_FromLongLong(health);
}

static bool take_health(const job *self, PyObject *given, int64_t *health) {
    *health = given == Py_None ? dungeon_none(&self->call.options) : PyLong_AsLongLong(given);
    return !PyErr_Occurred();
}

static int64_t *values_in(PyObject *bytearray) {
    return (int64_t *)PyByteArray_AsString(bytearray);
}

/* Takes over `values`. */
static PyObject *shaped_if(bool filled, PyObject *values, int64_t rows, int64_t cols) {
    if (filled)
        return Py_BuildValue("N(LL)", values, (long long)rows, (long long)cols);
    Py_XDECREF(values);
    return NULL;
}

static PyObject *solve(job *self, PyObject *wants_route) {
    dungeon_options *options = &self->call.options;
    dungeon_cell start, goal;
    dungeon_result *result = NULL;
    PyObject *answer = NULL;
    options->route = wants_route == Py_True;
    if (find_ends(self->map, &self->call, &start, &goal) && RUN(self, dungeon_solve, options, &result))
        answer = Py_BuildValue("NizN(LL)", give_health(self, result->health), (int)result->obstacle, result->route,
                               native_cell_if(result->route != NULL, result->tightest), CELL(start));
    dungeon_free(result);
    return answer;
}

static PyObject *solve_many(job *self, PyObject *unused) {
    (void)unused;
    PyObject *answers = native_new_cells(self->count, 1);
    if (answers && self->count > 0 &&
        !RUN(self, dungeon_solve_many, self->count, self->map_stride, &self->call.options, values_in(answers)))
        Py_CLEAR(answers);
    return answers;
}

static PyObject *solve_block(job *self, PyObject *edges) {
    Py_buffer row, col;
    if (!PyArg_ParseTuple(edges, "w*w*", &row, &col))
        return NULL;
    bool solved = false;
    if (row.len != self->map->cols * 8 || col.len != self->map->rows * 8)
        PyErr_SetString(PyExc_ValueError, "the edges do not fit the block");
    else
        solved = RUN(self, dungeon_solve_block, &self->call.options, row.buf, col.buf);
    PyBuffer_Release(&row);
    PyBuffer_Release(&col);
    return solved ? Py_NewRef(Py_None) : NULL;
}

static PyObject *check_route(job *self, PyObject *question) {
    const dungeon_options *options = &self->call.options;
    dungeon_error *error = &self->call.error;
    const char *text;
    Py_ssize_t length;
    PyObject *given, *answer = NULL;
    int64_t health;
    dungeon_cell start, goal;
    char *moves = NULL;
    dungeon_verdict *verdict = NULL;
    if (PyArg_ParseTuple(question, "s#O", &text, &length, &given) && take_health(self, given, &health) &&
        find_ends(self->map, &self->call, &start, &goal) &&
        native_check(dungeon_parse_route(text, (size_t)length, start, options, &moves, error), error) &&
        RUN(self, dungeon_check_route, options, moves, health, NULL, NULL, &verdict))
        answer = Py_BuildValue("NN(LL)", PyBool_FromLong(verdict->survives), give_health(self, verdict->needs),
                               CELL(verdict->dies_at));
    dungeon_free(verdict);
    dungeon_free(moves);
    return answer;
}

static int append_values(void *cursor, dungeon_cell first, const int64_t *values, int64_t count) {
    int64_t **at = cursor;
    (void)first;
    memcpy(*at, values, (size_t)count * sizeof *values);
    *at += count;
    return 0;
}

static PyObject *table(job *self, PyObject *given) {
    const dungeon_options *options = &self->call.options;
    dungeon_cell start, goal;
    int64_t health;
    if (!take_health(self, given, &health) || !find_ends(self->map, &self->call, &start, &goal))
        return NULL;
    const bool whole = options->moves == DUNGEON_FOUR_WAYS;
    const int64_t rows = whole ? self->map->rows : llabs(goal.row - start.row) + 1;
    const int64_t cols = whole ? self->map->cols : llabs(goal.col - start.col) + 1;
    PyObject *values = native_new_cells(rows, cols);
    int64_t *at = values ? values_in(values) : NULL;
    return shaped_if(at && RUN(self, dungeon_table, options, health, append_values, &at), values, rows, cols);
}

/* Maps that follow one another are copied many at a time, as one tall map. */
static dungeon_status copy_stack(const dungeon_map *first, const job *self, int64_t *cells, dungeon_error *error) {
    enum { BATCH_CELLS = 1 << 15 };
    const int64_t size = first->rows * first->cols;
    int64_t batch = self->map_stride == first->rows * self->array.row_stride ? BATCH_CELLS / size + 1 : 1;
    for (int64_t done = 0; done < self->count;) {
        const int64_t count = dg_min(batch, self->count - done);
        char name[32];
        snprintf(name, sizeof name, "map %lld", (long long)done);
        dungeon_options options = self->call.options;
        options.name = name;
        dungeon_array array = self->array;
        array.cells = (const char *)array.cells + done * self->map_stride;
        array.rows *= count;
        dungeon_map *map;
        DG_TRY(dungeon_view_array(&array, &options, &map, error));
        dungeon_status status =
            dungeon_copy_cells(map, &options, (dungeon_cell){0, 0}, array.rows, array.cols, cells + done * size, error);
        dungeon_free(map);
        if (status == DUNGEON_OK)
            done += count;
        else if (count > 1)
            batch = 1; /* to name the map at fault */
        else
            return status;
    }
    return DUNGEON_OK;
}

/* A stack comes as one tall map. */
static PyObject *copy_cells(job *self, PyObject *unused) {
    (void)unused;
    const int64_t rows = self->count * self->map->rows, cols = self->map->cols;
    PyObject *cells = native_new_cells(rows, cols);
    const dungeon_cell first = {0, 0};
    bool copied = cells && (self->buffer.ndim == 3 ? RUN(self, copy_stack, self, values_in(cells))
                                                   : RUN(self, dungeon_copy_cells, &self->call.options, first, rows,
                                                         cols, values_in(cells)));
    return shaped_if(copied, cells, rows, cols);
}

static PyObject *svg(job *self, PyObject *unused) {
    (void)unused;
    char *text = NULL;
    PyObject *answer = RUN(self, draw_svg_text, &self->call.options, NULL, &text) ? PyUnicode_FromString(text) : NULL;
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
METHOD(solve_many)
METHOD(solve_block)
METHOD(table)
METHOD(copy_cells)
METHOD(svg)

static PyObject *ends(PyObject *module, PyObject *arguments) {
    (void)module;
    long long rows, cols;
    PyObject *settings;
    if (!PyArg_ParseTuple(arguments, "(LL)O", &rows, &cols, &settings))
        return NULL;
    const dungeon_map map = {.cells = "", .type = DUNGEON_INT8, .rows = rows, .cols = cols};
    native_call call;
    dungeon_cell start, goal;
    bool found = native_prepare(&call, settings) && find_ends(&map, &call, &start, &goal);
    native_finish(&call);
    return found ? Py_BuildValue("(LL)(LL)", CELL(start), CELL(goal)) : NULL;
}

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
    {"solve", solve_method, METH_VARARGS, NULL},
    {"solve_many", solve_many_method, METH_VARARGS, NULL},
    {"solve_block", solve_block_method, METH_VARARGS, NULL},
    {"copy_cells", copy_cells_method, METH_VARARGS, NULL},
    {"ends", ends, METH_VARARGS, NULL},
    {"check_route", check_route_method, METH_VARARGS, NULL},
    {"table", table_method, METH_VARARGS, NULL},
    {"route_cells", route_cells, METH_VARARGS, NULL},
    {"svg", svg_method, METH_VARARGS, NULL},
    {"open", native_open, METH_VARARGS, NULL},
    {"next_map", native_next_map, METH_O, NULL},
    {"pack", native_pack, METH_VARARGS, NULL},
    {"version", version, METH_NOARGS, NULL},
    {0},
};

/* The module has no state, and each reader is private to one call or generator of the package. */
static PyModuleDef_Slot slots[] = {
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dungeon._native", .m_methods = methods,
                                 .m_slots = slots};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void) {
    return PyModuleDef_Init(&definition);
}
