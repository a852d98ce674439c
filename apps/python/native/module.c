/* The module's table of functions, and those that take a map. _native.pyi describes their arguments. */
#include "native.h"

#include "draw/draw.h"
#include "explain/explain.h"
#include "explain/tell.h"

#include <stdlib.h>

typedef native_job job;

static bool find_ends(const dungeon_map *map, native_call *call, dungeon_cell *start, dungeon_cell *goal) {
    return native_check(dungeon_ends(map, &call->options, start, goal, &call->error), &call->error);
}

static bool take_health(const job *self, PyObject *given, int64_t *health) {
    *health = given == Py_None ? dungeon_none(&self->call.options) : PyLong_AsLongLong(given);
    return !PyErr_Occurred();
}

/* What the package makes an UndecidedError of, or None. */
static PyObject *range_if(bool is_range, const native_call *call, int64_t low, int64_t high) {
    if (!is_range)
        return Py_NewRef(Py_None);
    return Py_BuildValue("sNN", call->error.message, native_give_health(call, low), native_give_health(call, high));
}

/* Ends a call that may leave a range instead of an answer. */
static PyObject *give_result(job *self, dungeon_status status, dungeon_result *result) {
    native_call *call = &self->call;
    const bool is_range = status == DUNGEON_UNDECIDED && result;
    dungeon_cell start, goal;
    PyObject *answer = NULL;
    if (native_leave(call, is_range ? DUNGEON_OK : status) && result && find_ends(self->map, call, &start, &goal))
        answer = Py_BuildValue("NizN(LL)N", native_give_health(call, result->health), (int)result->obstacle,
                               result->route, native_cell_if(result->route != NULL, result->tightest), CELL(start),
                               range_if(is_range, call, result->low, result->high));
    dungeon_free(result);
    return answer;
}

static PyObject *solve(job *self, PyObject *wants_route) {
    dungeon_options *options = &self->call.options;
    dungeon_result *result = NULL;
    options->route = wants_route == Py_True;
    options->ranges = 1;
    if (!native_enter(&self->call))
        return NULL;
    const dungeon_status status = dungeon_solve(self->map, options, &result, &self->call.error);
    return give_result(self, status, result);
}

static PyObject *most_left(job *self, PyObject *given) {
    dungeon_result *result = NULL;
    int64_t health;
    self->call.options.ranges = 1;
    if (!take_health(self, given, &health) || !native_enter(&self->call))
        return NULL;
    const dungeon_status status = dungeon_most_left(self->map, &self->call.options, health, &result, &self->call.error);
    return give_result(self, status, result);
}

static PyObject *blocked_at(job *self, PyObject *obstacle) {
    const long code = PyLong_AsLong(obstacle);
    dungeon_blockage *blockage = NULL;
    PyObject *cells = NULL;
    if (code >= 0 && RUN(self, dungeon_find_blockage, &self->call.options, (dungeon_obstacle)code, &blockage))
        cells = native_cell_list(blockage->cells, blockage->count);
    dungeon_free(blockage);
    return cells;
}

static PyObject *solve_many(job *self, PyObject *unused) {
    (void)unused;
    PyObject *answers = native_new_cells(self->count, 1);
    if (answers && self->count > 0 &&
        !RUN(self, dungeon_solve_many, self->count, self->map_stride, &self->call.options, native_values_in(answers)))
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

/* Stores the moves of a route as people write it, for dungeon_free. NULL text stands for no route. */
static bool take_route(job *self, const char *text, Py_ssize_t length, char **moves) {
    dungeon_error *error = &self->call.error;
    dungeon_cell start, goal;
    return !text ||
           (find_ends(self->map, &self->call, &start, &goal) &&
            native_check(dungeon_parse_route(text, (size_t)length, start, &self->call.options, moves, error), error));
}

static PyObject *check(job *self, PyObject *question) {
    native_call *call = &self->call;
    const char *text;
    Py_ssize_t length;
    PyObject *given, *answer = NULL;
    int64_t health;
    char *moves = NULL;
    if (PyArg_ParseTuple(question, "z#O", &text, &length, &given) && take_health(self, given, &health) &&
        take_route(self, text, length, &moves) && native_enter(call)) {
        explain_verdict verdict;
        const dungeon_status status = explain_judge(self->map, &call->options, moves, health, &verdict, &call->error);
        const int64_t none = dungeon_none(&call->options);
        if (native_leave(call, status == DUNGEON_UNDECIDED ? DUNGEON_OK : status))
            answer = Py_BuildValue("NNNNN", PyBool_FromLong(verdict.survives),
                                   native_give_health(call, moves ? verdict.route.needs : none),
                                   native_give_health(call, verdict.low == verdict.high ? verdict.low : none),
                                   native_cell_if(moves && !verdict.survives, verdict.route.dies_at),
                                   range_if(status == DUNGEON_UNDECIDED, call, verdict.low, verdict.high));
    }
    dungeon_free(moves);
    return answer;
}

static Py_ssize_t count_cells(const char *moves) {
    Py_ssize_t count = 1;
    for (dungeon_cell at = {0, 0}; dungeon_next_cell(&moves, &at);)
        count++;
    return count;
}

static int append_health(void *cursor, dungeon_cell cell, int64_t value, int64_t health) {
    int64_t **at = cursor;
    (void)cell, (void)value;
    *(*at)++ = health;
    return 0;
}

static PyObject *healths(job *self, PyObject *route) {
    const char *moves;
    long long health;
    if (!PyArg_ParseTuple(route, "sL", &moves, &health))
        return NULL;
    PyObject *values = native_new_cells(count_cells(moves), 1);
    int64_t *at = values ? native_values_in(values) : NULL;
    dungeon_verdict *verdict = NULL;
    if (at && !RUN(self, dungeon_check_route, &self->call.options, moves, health, append_health, &at, &verdict))
        Py_CLEAR(values);
    if (verdict && !verdict->survives) {
        PyErr_SetString(PyExc_ValueError, "the map changed while it was solved; try again when nothing writes to it");
        Py_CLEAR(values);
    }
    dungeon_free(verdict);
    return values;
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
    const bool whole = options->moves != DUNGEON_TOWARD || options->terrain;
    const int64_t rows = whole ? self->map->rows : llabs(goal.row - start.row) + 1;
    const int64_t cols = whole ? self->map->cols : llabs(goal.col - start.col) + 1;
    PyObject *values = native_new_cells(rows, cols);
    int64_t *at = values ? native_values_in(values) : NULL;
    if (at && RUN(self, dungeon_table, options, health, append_values, &at))
        return Py_BuildValue("N(LL)", values, (long long)rows, (long long)cols);
    Py_XDECREF(values);
    return NULL;
}

static PyObject *svg(job *self, PyObject *choices) {
    draw_style style = {0};
    int show_need, dark, question;
    const char *route;
    Py_ssize_t length;
    PyObject *health, *answer = NULL;
    if (!PyArg_ParseTuple(choices, "pppzz#O", &show_need, &dark, &question, &style.title, &route, &length, &health))
        return NULL;
    style.show_need = show_need;
    style.dark = dark;
    style.question = question;
    style.has_health = health != Py_None;
    char *moves = NULL, *text = NULL;
    if (take_health(self, health, &style.health) && take_route(self, route, length, &moves)) {
        style.route = moves;
        if (RUN(self, draw_svg_text, &self->call.options, &style, &text))
            answer = PyUnicode_FromString(text);
    }
    dungeon_free(moves);
    free(text);
    return answer;
}

static PyObject *explanation(job *self, PyObject *choices) {
    int all;
    const char *route;
    Py_ssize_t length;
    char *moves = NULL, *text = NULL;
    PyObject *answer = NULL;
    if (PyArg_ParseTuple(choices, "z#p", &route, &length, &all) && take_route(self, route, length, &moves)) {
        const explain_request request = {.moves = moves, .all = all};
        if (RUN(self, explain_text, &self->call.options, &request, &text))
            answer = PyUnicode_FromString(text);
    }
    dungeon_free(moves);
    free(text);
    return answer;
}

#define METHOD(work)                                                                                                   \
    static PyObject *work##_method(PyObject *module, PyObject *arguments) {                                            \
        (void)module;                                                                                                  \
        return native_with_map(arguments, work);                                                                       \
    }
METHOD(solve)
METHOD(most_left)
METHOD(blocked_at)
METHOD(check)
METHOD(healths)
METHOD(solve_many)
METHOD(solve_block)
METHOD(table)
METHOD(native_copy_cells)
METHOD(svg)
METHOD(explanation)

static PyObject *least_health(PyObject *module, PyObject *settings) {
    (void)module;
    native_call call;
    const bool prepared = native_prepare(&call, settings);
    native_finish(&call);
    return prepared ? PyLong_FromLongLong(call.options.has_min_health ? call.options.min_health : 1) : NULL;
}

static PyObject *ends(PyObject *module, PyObject *arguments) {
    (void)module;
    long long rows, cols;
    PyObject *settings;
    if (!PyArg_ParseTuple(arguments, "(LL)O", &rows, &cols, &settings))
        return NULL;
    const dungeon_map map = {.cells = "", .type = DUNGEON_INT8, .rows = rows, .cols = cols};
    native_call call;
    dungeon_cell start, goal;
    const bool prepared = native_prepare(&call, settings);
    if (prepared)
        native_count_from_end(&call, &map);
    const bool found = prepared && find_ends(&map, &call, &start, &goal);
    native_finish(&call);
    return found ? Py_BuildValue("(LL)(LL)", CELL(start), CELL(goal)) : NULL;
}

static PyObject *route_cells(PyObject *module, PyObject *arguments) {
    (void)module;
    const char *moves;
    long long row, col;
    if (!PyArg_ParseTuple(arguments, "s(LL)", &moves, &row, &col))
        return NULL;
    const Py_ssize_t count = count_cells(moves);
    PyObject *cells = PyList_New(count);
    dungeon_cell at = {row, col};
    for (Py_ssize_t i = 0; cells && i < count; i++, dungeon_next_cell(&moves, &at)) {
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
    {"copy_cells", native_copy_cells_method, METH_VARARGS, NULL},
    {"most_left", most_left_method, METH_VARARGS, NULL},
    {"blocked_at", blocked_at_method, METH_VARARGS, NULL},
    {"healths", healths_method, METH_VARARGS, NULL},
    {"least_health", least_health, METH_O, NULL},
    {"solve_graph", native_solve_graph, METH_VARARGS, NULL},
    {"generate", native_generate, METH_VARARGS, NULL},
    {"ends", ends, METH_VARARGS, NULL},
    {"check", check_method, METH_VARARGS, NULL},
    {"table", table_method, METH_VARARGS, NULL},
    {"route_cells", route_cells, METH_VARARGS, NULL},
    {"svg", svg_method, METH_VARARGS, NULL},
    {"explain", explanation_method, METH_VARARGS, NULL},
    {"open", native_open, METH_VARARGS, NULL},
    {"next_map", native_next_map, METH_O, NULL},
    {"load_rules", native_load_rules, METH_O, NULL},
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
