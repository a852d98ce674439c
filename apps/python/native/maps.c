/* Turns a Python buffer or a reader into a map for the library, and copies a map's cells back out. */
#include "native.h"

#include "base/base.h"

#include <stdio.h>

/* The source is a buffer, its type and its wall. Without a type, it holds cells that the library has already made. */
static bool take_buffer(native_job *self, PyObject *source) {
    PyObject *array;
    const char *type;
    Py_buffer *buffer = &self->buffer;
    dungeon_options *options = &self->call.options;
    if (!PyArg_ParseTuple(source, "Ozz", &array, &type, &options->wall) ||
        PyObject_GetBuffer(array, buffer, PyBUF_STRIDES) != 0)
        return false;
    if (buffer->ndim != 2 && buffer->ndim != 3) {
        PyErr_SetString(PyExc_ValueError, "a map has two dimensions, and a stack three");
        return false;
    }
    const Py_ssize_t *shape = buffer->shape + buffer->ndim - 2, *strides = buffer->strides + buffer->ndim - 2;
    self->array = (dungeon_array){buffer->buf, type ? type : "i8", shape[0], shape[1], strides[0], strides[1]};
    self->count = buffer->ndim == 3 ? buffer->shape[0] : 1;
    self->map_stride = buffer->strides[0];
    if (type && !strchr(type, 'f'))
        options->height_scale = 1; /* whole heights are used where they are */
    dungeon_options viewing = *options;
    if (!type)
        viewing.scale = viewing.height_scale = 0;
    dungeon_error *error = &self->call.error;
    const bool viewed = native_check(dungeon_view_array(&self->array, &viewing, &self->viewed, error), error);
    self->map = self->viewed;
    return viewed;
}

PyObject *native_with_map(PyObject *arguments, PyObject *(*work)(native_job *job, PyObject *extra)) {
    PyObject *source, *settings, *extra = Py_None;
    native_job self = {.count = 1};
    bool ready =
        PyArg_ParseTuple(arguments, "OO|O", &source, &settings, &extra) && native_prepare(&self.call, settings);
    if (ready)
        ready = PyTuple_Check(source) ? take_buffer(&self, source) : (self.map = native_current_map(source)) != NULL;
    if (ready)
        native_count_from_end(&self.call, self.map);
    PyObject *answer = ready ? work(&self, extra) : NULL;
    dungeon_free(self.viewed);
    PyBuffer_Release(&self.buffer);
    native_finish(&self.call);
    return answer;
}

/* Maps that follow one another are copied many at a time, as one tall map. */
static dungeon_status copy_stack(const dungeon_map *first, const native_job *self, int64_t *cells,
                                 dungeon_error *error) {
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
PyObject *native_copy_cells(native_job *self, PyObject *unused) {
    (void)unused;
    const int64_t rows = self->count * self->map->rows, cols = self->map->cols;
    PyObject *cells = native_new_cells(rows, cols);
    if (!cells)
        return NULL;
    int64_t *values = native_values_in(cells);
    const dungeon_cell first = {0, 0};
    if (self->buffer.ndim == 3 ? RUN(self, copy_stack, self, values)
                               : RUN(self, dungeon_copy_cells, &self->call.options, first, rows, cols, values))
        return Py_BuildValue("N(LL)", cells, (long long)rows, (long long)cols);
    Py_DECREF(cells);
    return NULL;
}
