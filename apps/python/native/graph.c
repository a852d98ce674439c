/* Hands a network in compressed sparse rows to the library, and the trip back. */
#include "native.h"

static PyObject *list_of(const int64_t *values, int64_t count) {
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *value = PyLong_FromLongLong(values[i]);
        if (!value || PyList_SetItem(list, i, value) != 0)
            Py_CLEAR(list);
    }
    return list;
}

/* The package has checked that the buffers hold signed integers, and that the offsets stay within the other two. */
PyObject *native_solve_graph(PyObject *module, PyObject *arguments) {
    (void)module;
    Py_buffer offsets, targets, costs;
    PyObject *names, *settings, *answer = NULL;
    long long start, goal;
    if (!PyArg_ParseTuple(arguments, "(y*y*y*)O!LLO", &offsets, &targets, &costs, &PyTuple_Type, &names, &start, &goal,
                          &settings))
        return NULL;
    native_call call;
    const char **strings = NULL;
    dungeon_trip *trip = NULL;
    if (native_prepare(&call, settings) && native_take_strings(names, &strings) && native_enter(&call)) {
        const dungeon_graph graph = {.node_count = offsets.len / offsets.itemsize - 1,
                                     .offsets = offsets.buf,
                                     .targets = targets.buf,
                                     .index_type = (dungeon_type)offsets.itemsize,
                                     .costs = costs.buf,
                                     .cost_type = (dungeon_type)costs.itemsize,
                                     .names = strings[0] ? strings : NULL};
        call.options.route = 1;
        if (native_leave(&call, dungeon_solve_graph(&graph, start, goal, &call.options, &trip, &call.error)))
            answer = Py_BuildValue("NiNN", native_give_health(&call, trip->health), (int)trip->obstacle,
                                   list_of(trip->nodes, trip->count), list_of(trip->healths, trip->count));
    }
    dungeon_free(trip);
    PyMem_Free((void *)strings);
    native_finish(&call);
    PyBuffer_Release(&offsets);
    PyBuffer_Release(&targets);
    PyBuffer_Release(&costs);
    return answer;
}
