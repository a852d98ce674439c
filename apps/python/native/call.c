/* What surrounds every call into the library: options, the GIL, Ctrl-C and errors. */
#include "native.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

static double seconds(void) {
#ifdef TIME_UTC
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#else
    return (double)clock() / CLOCKS_PER_SEC; /* MinGW on the old C runtime, where this is wall time */
#endif
}

/* Taking the GIL from a busy thread costs 5 ms, so it is not taken on every report of progress. */
static const double SECONDS_BETWEEN_POLLS = 0.1;

static int poll_signals(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    native_call *call = context;
    (void)stage, (void)done, (void)total;
    if (call->hears_signals && fabs(seconds() - call->last_poll) >= SECONDS_BETWEEN_POLLS && native_pause(call)) {
        PyErr_CheckSignals();
        native_resume(call);
        call->last_poll = seconds();
    }
    return call->raised;
}

bool native_check(dungeon_status status, const dungeon_error *error) {
    if (status == DUNGEON_OK)
        return true;
    PyObject *results = status == DUNGEON_UNDECIDED ? PyImport_ImportModule("dungeon._results") : NULL;
    PyObject *undecided = results ? PyObject_GetAttrString(results, "UndecidedError") : NULL;
    PyObject *type = undecided ? undecided : PyExc_ValueError;
    if (status == DUNGEON_NO_MEMORY)
        type = PyExc_MemoryError;
    else if (status == DUNGEON_IO_ERROR)
        type = PyExc_OSError;
    PyErr_SetString(type, error->message);
    Py_XDECREF(undecided);
    Py_XDECREF(results);
    return false;
}

/* Numbers, and the N that stands for one, are bare in Python. */
static const char *quote_for(const char *value) {
    const char *digits = value + (*value == '-');
    if (strcmp(value, "N") == 0 || (*digits >= '0' + (digits[0] && digits[1]) && !digits[strspn(digits, "0123456789")]))
        return "";
    return strchr(value, '\'') ? "\"" : "'";
}

/* Writes an option as a keyword: skip_rows=2, start=(1, 0), wall='#', tiles={'#': 'X'}. */
static void spell(const char *name, const char *value, char *text, size_t capacity) {
    const bool is_end = strcmp(name, "from") == 0 || strcmp(name, "to") == 0;
    const bool is_tile = strcmp(name, "tile") == 0;
    char keyword[32], given[128] = "";
    snprintf(keyword, sizeof keyword, "%s%s", name, is_tile ? "s" : "");
    if (is_end)
        snprintf(keyword, sizeof keyword, "%s", name[0] == 'f' ? "start" : "goal");
    for (char *dash; (dash = strchr(keyword, '-'));)
        *dash = '_';
    size_t length = 0;
    for (const char *at = value; at && *at && length + 2 < sizeof given; at++) {
        if (*at == '\\' || (*at == '"' && strchr(value, '\'')))
            given[length++] = '\\';
        given[length++] = *at;
    }
    char *second = is_end || is_tile ? strrchr(given, is_end ? ',' : '=') : NULL;
    if (second)
        *second++ = '\0';
    const char *quote = value ? quote_for(given) : "";
    if (!second)
        snprintf(text, capacity, "%s=%s%s%s", keyword, quote, given, quote);
    else if (is_end)
        snprintf(text, capacity, "%s=(%s, %s)", keyword, given, second);
    else
        snprintf(text, capacity, "%s={%s%s%s: %s%s%s}", keyword, *quote ? quote : "'", given, *quote ? quote : "'",
                 quote_for(second), second, quote_for(second));
}

static bool take_goals(native_call *call, PyObject *setting) {
    const char *name, *cells;
    Py_ssize_t bytes;
    if (!PyArg_ParseTuple(setting, "sy#", &name, &cells, &bytes))
        return false;
    PyMem_Free(call->goals);
    if (!(call->goals = PyMem_Malloc((size_t)bytes)))
        return PyErr_NoMemory() != NULL;
    call->options.goals = memcpy(call->goals, cells, (size_t)bytes);
    call->options.goal_count = bytes / (Py_ssize_t)sizeof *call->goals;
    return true;
}

static bool take_setting(native_call *call, PyObject *setting, size_t *tiles) {
    const char *name, *value;
    PyObject *given = PyTuple_GetItem(setting, 1);
    if (given && PyBytes_Check(given))
        return take_goals(call, setting);
    if (!given || !PyArg_ParseTuple(setting, "ss", &name, &value))
        return false;
    if (strcmp(name, "tile") == 0) {
        call->tiles[(*tiles)++] = value;
        call->options.tiles = call->tiles;
        return true;
    }
    if (strcmp(name, "to") == 0)
        call->options.goal_count = 0;
    return native_check(dungeon_set_option(&call->options, name, value, &call->error), &call->error);
}

bool native_prepare(native_call *call, PyObject *settings) {
    *call = (native_call){.options = dungeon_defaults()};
    call->options.progress = poll_signals;
    call->options.context = call;
    call->options.spell = spell;
    const Py_ssize_t count = PyTuple_Size(settings);
    if (count > 0 && !(call->tiles = PyMem_Calloc((size_t)count + 1, sizeof *call->tiles)))
        return PyErr_NoMemory() != NULL;
    size_t tiles = 0;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!take_setting(call, PyTuple_GetItem(settings, i), &tiles))
            return false;
    return count >= 0;
}

void native_finish(native_call *call) {
    PyMem_Free((void *)call->tiles);
    PyMem_Free(call->goals);
}

bool native_enter(native_call *call) {
    PyObject *threading = PyImport_ImportModule("threading");
    PyObject *main_thread = threading ? PyObject_CallMethod(threading, "main_thread", NULL) : NULL;
    PyObject *ident = main_thread ? PyObject_GetAttrString(main_thread, "ident") : NULL;
    call->hears_signals = ident && PyLong_AsUnsignedLong(ident) == PyThread_get_thread_ident();
    Py_XDECREF(ident);
    Py_XDECREF(main_thread);
    Py_XDECREF(threading);
    call->last_poll = seconds();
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
