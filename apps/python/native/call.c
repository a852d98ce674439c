/* What surrounds every call into the library: options, the GIL, Ctrl-C and errors. */
#include "native.h"

#include <stdio.h>
#include <time.h>

static double seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Taking the GIL from a busy thread costs 5 ms, so it is not taken on every report of progress. */
static const double SECONDS_BETWEEN_POLLS = 0.1;

static int poll_signals(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    native_call *call = context;
    (void)stage, (void)done, (void)total;
    if (call->hears_signals && seconds() >= call->next_poll && native_pause(call)) {
        PyErr_CheckSignals();
        native_resume(call);
        call->next_poll = seconds() + SECONDS_BETWEEN_POLLS;
    }
    return call->raised;
}

bool native_check(dungeon_status status, const dungeon_error *error) {
    if (status == DUNGEON_OK)
        return true;
    PyObject *type = status == DUNGEON_NO_MEMORY  ? PyExc_MemoryError
                     : status == DUNGEON_IO_ERROR ? PyExc_OSError
                                                  : PyExc_ValueError;
    PyErr_SetString(type, error->message);
    return false;
}

/* Writes an option as a keyword: skip_rows=2, start=(1, 0), wall='#'. */
static void spell(const char *name, const char *value, char *text, size_t capacity) {
    const bool is_end = strcmp(name, "from") == 0 || strcmp(name, "to") == 0;
    const char *keyword = !is_end ? name : name[0] == 'f' ? "start" : "goal";
    const char *comma = is_end && value ? strchr(value, ',') : NULL;
    if (!value)
        snprintf(text, capacity, "%s=", keyword);
    else if (comma)
        snprintf(text, capacity, "%s=(%.*s, %s)", keyword, (int)(comma - value), value, comma + 1);
    else if (value[strspn(value, "0123456789N")] == '\0')
        snprintf(text, capacity, "%s=%s", keyword, value);
    else
        snprintf(text, capacity, strchr(value, '\'') ? "%s=\"%s\"" : "%s='%s'", keyword, value);
    for (char *dash = text; (dash = strpbrk(dash, "-=")) && *dash == '-';)
        *dash = '_';
}

bool native_prepare(native_call *call, PyObject *settings) {
    *call = (native_call){.options = dungeon_defaults()};
    call->options.progress = poll_signals;
    call->options.context = call;
    call->options.spell = spell;
    for (Py_ssize_t i = 0; i < PyTuple_Size(settings); i++) {
        const char *name, *value;
        if (!PyArg_ParseTuple(PyTuple_GetItem(settings, i), "ss", &name, &value) ||
            !native_check(dungeon_set_option(&call->options, name, value, &call->error), &call->error))
            return false;
    }
    return !PyErr_Occurred();
}

bool native_enter(native_call *call) {
    PyObject *threading = PyImport_ImportModule("threading");
    PyObject *main_thread = threading ? PyObject_CallMethod(threading, "main_thread", NULL) : NULL;
    PyObject *ident = main_thread ? PyObject_GetAttrString(main_thread, "ident") : NULL;
    call->hears_signals = ident && PyLong_AsUnsignedLong(ident) == PyThread_get_thread_ident();
    Py_XDECREF(ident);
    Py_XDECREF(main_thread);
    Py_XDECREF(threading);
    call->next_poll = seconds() + SECONDS_BETWEEN_POLLS;
    if (PyErr_Occurred())
        return false;
    native_resume(call);
    return true;
}

bool native_leave(native_call *call, dungeon_status status) {
    PyEval_RestoreThread(call->thread);
    return !call->raised && native_check(status, &call->error);
}

bool native_pause(native_call *call) {
    if (!call->raised)
        PyEval_RestoreThread(call->thread);
    return !call->raised;
}

void native_resume(native_call *call) {
    call->raised = PyErr_Occurred() != NULL;
    call->thread = PyEval_SaveThread();
}
