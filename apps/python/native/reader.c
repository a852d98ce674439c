/* The library's reader in a capsule, fed from a path or from an iterator of bytes. The capsule's context is
 * the dungeon_reader, for call.c to take a level's rules from. */
#include "native.h"

#include "read/level/rule_file.h"

#include <errno.h>

static const char CAPSULE[] = "dungeon.reader";

typedef struct reader {
    native_call call; /* first, so that the callbacks' context is also the reader */
    dungeon_reader *handle;
    const dungeon_map *map;
    PyObject *arguments; /* kept for the strings and the iterator in them */
    PyObject *chunks;
    PyObject *chunk; /* the bytes being handed over */
    Py_ssize_t used; /* of those */
    PyObject *notes;
} reader;

static ptrdiff_t take_bytes(reader *self, void *buffer, size_t capacity) {
    while (!self->chunk || self->used == PyBytes_Size(self->chunk)) {
        Py_XDECREF(self->chunk);
        self->used = 0;
        if (!(self->chunk = PyIter_Next(self->chunks)))
            return 0;
    }
    const char *bytes = PyBytes_AsString(self->chunk);
    if (!bytes)
        return 0;
    size_t left = (size_t)(PyBytes_Size(self->chunk) - self->used);
    size_t count = left < capacity ? left : capacity;
    memcpy(buffer, bytes + self->used, count);
    self->used += (Py_ssize_t)count;
    return (ptrdiff_t)count;
}

static ptrdiff_t read_bytes(void *context, void *buffer, size_t capacity) {
    reader *self = context;
    ptrdiff_t count = 0;
    if (native_pause(&self->call)) {
        count = take_bytes(self, buffer, capacity);
        native_resume(&self->call);
    }
    errno = ECANCELED;
    return self->call.raised ? -1 : count;
}

static void keep_note(void *context, const char *message) {
    reader *self = context;
    if (native_pause(&self->call)) {
        Py_XDECREF(PyObject_CallMethod(self->notes, "append", "s", message));
        native_resume(&self->call);
    }
}

static void close_reader(PyObject *capsule) {
    reader *self = PyCapsule_GetPointer(capsule, CAPSULE);
    dungeon_close(self->handle);
    native_finish(&self->call);
    Py_XDECREF(self->chunk);
    Py_XDECREF(self->arguments);
    PyMem_Free(self);
}

static bool start_reading(reader *self) {
    PyObject *source, *settings;
    const char *name;
    if (!PyArg_ParseTuple(self->arguments, "OyOO", &source, &name, &settings, &self->notes) ||
        !native_prepare(&self->call, settings))
        return false;
    self->chunks = PyIter_Check(source) ? source : NULL;
    const char *path = self->chunks ? "" : PyBytes_AsString(source);
    dungeon_options *options = &self->call.options;
    options->name = name;
    options->note = keep_note;
    if (!path || !native_enter(&self->call))
        return false;
    dungeon_error *error = &self->call.error;
    return native_leave(&self->call, self->chunks ? dungeon_open_stream(read_bytes, self, options, &self->handle, error)
                                                  : dungeon_open_file(path, options, &self->handle, error));
}

PyObject *native_open(PyObject *module, PyObject *arguments) {
    (void)module;
    reader *self = PyMem_Calloc(1, sizeof *self);
    PyObject *capsule = self ? PyCapsule_New(self, CAPSULE, close_reader) : PyErr_NoMemory();
    if (!self || !capsule) {
        PyMem_Free(self);
        return NULL;
    }
    self->arguments = Py_NewRef(arguments);
    if (start_reading(self) && PyCapsule_SetContext(capsule, self->handle) == 0)
        return capsule;
    Py_DECREF(capsule);
    return NULL;
}

/* Whether the tiles mean more than the numbers and walls that the map's cells show. */
static bool has_words(const dungeon_level *level) {
    for (int64_t i = 0; level && i < level->tile_count; i++) {
        const dungeon_tile *tile = &level->tiles[i];
        if (tile->flags > DUNGEON_TILE_WALL || tile->key || tile->door || tile->lock || tile->link || tile->to)
            return true;
    }
    return false;
}

PyObject *native_next_map(PyObject *module, PyObject *capsule) {
    (void)module;
    reader *self = PyCapsule_GetPointer(capsule, CAPSULE);
    if (!self || !native_enter(&self->call) ||
        !native_leave(&self->call, dungeon_next_map(self->handle, &self->map, &self->call.error)))
        return NULL;
    dungeon_options marked = dungeon_defaults();
    dungeon_marked_ends(self->handle, &marked);
    const dungeon_level *level = marked.level;
    PyObject *starts = level && !marked.from.place
                           ? native_cell_list(level->starts, level->start_count)
                           : native_cell_list(&marked.from.cell, marked.from.place == DUNGEON_AT_CELL);
    PyObject *goals = marked.goal_count ? native_cell_list(marked.goals, marked.goal_count)
                                        : native_cell_list(&marked.to.cell, marked.to.place == DUNGEON_AT_CELL);
    return Py_BuildValue("NNNNN", PyBool_FromLong(dungeon_has_more(self->handle)),
                         PyBool_FromLong(marked.terrain || self->call.options.terrain),
                         PyBool_FromLong(marked.given || marked.charger_count || has_words(level)), starts, goals);
}

PyObject *native_load_rules(PyObject *module, PyObject *path) {
    (void)module;
    const char *name = PyBytes_AsString(path);
    char *text = NULL;
    native_call call = {0};
    const bool loaded =
        name && native_enter(&call) && native_leave(&call, dg_load_rules(name, NULL, &text, &call.error));
    PyObject *answer = loaded ? PyBytes_FromString(text) : NULL;
    dungeon_free(text);
    return answer;
}

const dungeon_map *native_current_map(PyObject *capsule) {
    const reader *self = PyCapsule_GetPointer(capsule, CAPSULE);
    if (self && !self->map)
        PyErr_SetString(PyExc_ValueError, "the reader is at no map");
    return self ? self->map : NULL;
}
