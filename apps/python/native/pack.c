/* Lists to 64-bit cells. Plain ints are taken here, and everything else goes to a Python function. */
#include "native.h"

#include "os/os.h"

/* Without the GIL, another thread could free an item between the look-up and the count. */
static PyObject *item_of(PyObject *list, Py_ssize_t index) {
#ifdef Py_GIL_DISABLED
    return PyList_GetItemRef(list, index);
#else
    PyObject *item = PyList_GetItem(list, index);
    Py_XINCREF(item); /* inline, which Py_XNewRef is not */
    return item;
#endif
}

PyObject *native_new_cells(int64_t rows, int64_t cols) {
    if (cols > 0 && rows > PY_SSIZE_T_MAX / (Py_ssize_t)sizeof(int64_t) / cols)
        return PyErr_NoMemory();
    const int64_t bytes = rows * cols * (int64_t)sizeof(int64_t);
    PyObject *cells = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)bytes);
    if (cells)
        dg_expect_to_fill(PyByteArray_AsString(cells), bytes);
    return cells;
}

/* With a NULL `wall`, nothing is plain. */
static bool is_plain(PyObject *value, const int64_t *wall, int64_t *cell) {
    if (!wall || !PyLong_CheckExact(value))
        return false;
    int overflow;
    *cell = PyLong_AsLongLongAndOverflow(value, &overflow);
    return !overflow && *cell != DUNGEON_WALL && *cell != *wall;
}

/* `convert` may change the lists, so each item is looked up afresh and held. */
static bool pack_row(PyObject *list, Py_ssize_t row, Py_ssize_t cols, const int64_t *wall, PyObject *convert,
                     int64_t *cells) {
    for (Py_ssize_t col = 0; col < cols; col++) {
        PyObject *value = item_of(list, col);
        if (!value)
            return false;
        const bool plain = is_plain(value, wall, &cells[col]);
        PyObject *converted = plain ? NULL : PyObject_CallFunction(convert, "Onn", value, row, col);
        Py_DECREF(value);
        if (plain)
            continue;
        if (!converted)
            return false;
        cells[col] = PyLong_AsLongLong(converted);
        Py_DECREF(converted);
        if (PyErr_Occurred())
            return false;
    }
    return PyErr_CheckSignals() == 0;
}

PyObject *native_pack(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *lists, *given_wall, *convert;
    Py_ssize_t cols;
    if (!PyArg_ParseTuple(arguments, "O!nOO", &PyList_Type, &lists, &cols, &given_wall, &convert))
        return NULL;
    const int64_t number = given_wall == Py_None ? 0 : PyLong_AsLongLong(given_wall);
    const int64_t *wall = given_wall == Py_None ? NULL : &number;
    if (PyErr_Occurred())
        return NULL;
    Py_ssize_t rows = PyList_Size(lists);
    PyObject *packed = native_new_cells(rows, cols);
    for (Py_ssize_t row = 0; packed && row < rows; row++) {
        PyObject *list = item_of(lists, row);
        int64_t *cells = native_values_in(packed) + row * cols;
        if (!list || !pack_row(list, row, cols, wall, convert, cells)) {
            Py_DECREF(packed);
            packed = NULL;
        }
        Py_XDECREF(list);
    }
    return packed;
}
