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

/* The keyword for one of the library's options, where it is not the same name with underscores. */
static const char *keyword_for(const char *name) {
    static const char *const renamed[][2] = {
        {"from", "start"}, {"to", "goal"}, {"tile", "tiles"}, {"tile-id", "tile_ids"}, {"charger", "chargers"}};
    for (size_t i = 0; i < sizeof renamed / sizeof *renamed; i++)
        if (strcmp(name, renamed[i][0]) == 0)
            return renamed[i][1];
    return name;
}

/* Writes an option as a keyword: skip_rows=2, start=(1, 0), wall='#', tiles={'#': 'X'}, strict=True. */
static void spell(const char *name, const char *value, char *text, size_t capacity) {
    const bool is_tuple = strcmp(name, "from") == 0 || strcmp(name, "to") == 0 || strcmp(name, "terrain") == 0;
    const bool is_tile = strncmp(name, "tile", 4) == 0;
    char keyword[32], given[128] = "";
    snprintf(keyword, sizeof keyword, "%s", keyword_for(name));
    for (char *dash; (dash = strchr(keyword, '-'));)
        *dash = '_';
    size_t length = 0;
    for (const char *at = value; at && *at && length + 2 < sizeof given; at++) {
        if (*at == '\\' || (*at == '"' && strchr(value, '\'')))
            given[length++] = '\\';
        given[length++] = *at;
        if (is_tuple && *at == ',')
            given[length++] = ' ';
    }
    char *words = is_tile ? strrchr(given, '=') : NULL;
    if (words)
        *words++ = '\0';
    const char *quote = value ? quote_for(given) : "";
    if (words)
        snprintf(text, capacity, "%s={%s%s%s: %s%s%s}", keyword, *quote ? quote : "'", given, *quote ? quote : "'",
                 quote_for(words), words, quote_for(words));
    else if (is_tuple && strchr(given, ','))
        snprintf(text, capacity, "%s=(%s)", keyword, given);
    else if (strcmp(name, "all") == 0 || strcmp(name, "strict") == 0)
        snprintf(text, capacity, "%s=True", keyword);
    else if (strcmp(name, "wall") != 0 && (strcmp(given, "yes") == 0 || strcmp(given, "no") == 0))
        snprintf(text, capacity, "%s=%s", keyword, *given == 'y' ? "True" : "False");
    else
        snprintf(text, capacity, "%s=%s%s%s", keyword, quote, given, quote);
}

/* The cells are copied, because negative indices are changed in place once the map's size is known. */
static bool take_cells(native_call *call, const char *name, PyObject *bytes) {
    dungeon_options *options = &call->options;
    const size_t size = (size_t)PyBytes_Size(bytes);
    const int64_t count = (int64_t)(size / sizeof(dungeon_cell));
    const bool are_chargers = strcmp(name, "chargers") == 0;
    if (count == 1 && !are_chargers) {
        dungeon_end *end = strcmp(name, "from") == 0 ? &options->from : &options->to;
        end->place = DUNGEON_AT_CELL;
        memcpy(&end->cell, PyBytes_AsString(bytes), size);
        return true;
    }
    dungeon_cell **copy = are_chargers ? &call->chargers : &call->goals;
    PyMem_Free(*copy);
    if (!(*copy = PyMem_Malloc(size)))
        return PyErr_NoMemory() != NULL;
    *(are_chargers ? &options->chargers : &options->goals) = memcpy(*copy, PyBytes_AsString(bytes), size);
    *(are_chargers ? &options->charger_count : &options->goal_count) = count;
    return true;
}

bool native_take_strings(PyObject *tuple, const char ***strings) {
    const Py_ssize_t count = PyTuple_Size(tuple);
    PyMem_Free((void *)*strings);
    if (!(*strings = PyMem_Calloc((size_t)count + 1, sizeof **strings)))
        return PyErr_NoMemory() != NULL;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!PyArg_Parse(PyTuple_GetItem(tuple, i), "s", &(*strings)[i]))
            return false;
    return true;
}

static bool take_setting(native_call *call, PyObject *setting) {
    dungeon_options *options = &call->options;
    const char *name, *text;
    PyObject *value;
    if (!PyArg_ParseTuple(setting, "sO", &name, &value))
        return false;
    if (strcmp(name, "marks") == 0) {
        dungeon_marked_ends(PyCapsule_GetContext(value), options);
        return !PyErr_Occurred();
    }
    if (strcmp(name, "rules") == 0)
        return PyArg_ParseTuple(value, "yy", &options->rules_name, &options->rules);
    if (PyBytes_Check(value))
        return take_cells(call, name, value);
    if (PyTuple_Check(value))
        return native_take_strings(value, strcmp(name, "tiles") == 0 ? &call->tiles : &call->tile_ids);
    return PyArg_Parse(value, "s", &text) &&
           native_check(dungeon_set_option(options, name, text, &call->error), &call->error);
}

bool native_prepare(native_call *call, PyObject *settings) {
    *call = (native_call){.options = dungeon_defaults()};
    call->options.progress = poll_signals;
    call->options.context = call;
    call->options.spell = spell;
    const Py_ssize_t count = PyTuple_Size(settings);
    for (Py_ssize_t i = 0; i < count; i++)
        if (!take_setting(call, PyTuple_GetItem(settings, i)))
            return false;
    call->options.tiles = call->tiles;
    call->options.tile_ids = call->tile_ids;
    return count >= 0;
}

void native_finish(native_call *call) {
    PyMem_Free((void *)call->tiles);
    PyMem_Free((void *)call->tile_ids);
    PyMem_Free(call->goals);
    PyMem_Free(call->chargers);
}

/* A cell outside the map stays as it is, for the library to name in its refusal. */
static void count_from_end(dungeon_cell *cells, int64_t count, const dungeon_map *map) {
    for (int64_t i = 0; cells && i < count; i++) {
        const dungeon_cell cell = cells[i];
        if (cell.row >= -map->rows && cell.row < map->rows && cell.col >= -map->cols && cell.col < map->cols)
            cells[i] = (dungeon_cell){cell.row + (cell.row < 0) * map->rows, cell.col + (cell.col < 0) * map->cols};
    }
}

void native_count_from_end(native_call *call, const dungeon_map *map) {
    count_from_end(&call->options.from.cell, 1, map);
    count_from_end(&call->options.to.cell, 1, map);
    count_from_end(call->goals, call->options.goal_count, map);
    count_from_end(call->chargers, call->options.charger_count, map);
}

PyObject *native_give_health(const native_call *call, int64_t health) {
    return health == dungeon_none(&call->options) ? Py_NewRef(Py_None) : PyLong_FromLongLong(health);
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
