/* See array.h. */
#include "read/array/array.h"

#include <stdio.h>

/* Converted lines, unless they are short, lie this far apart beyond their length, so that they do not compete for the
 * same cache sets. */
enum { PADDING_BYTES = 64, SHORT_LINE = 256 };

/* Rows of numbers in the order in which they lie, and where their cells go. */
typedef struct conversion {
    dg_view numbers, cells;
    bool transposed, mirrored; /* from the map's order */
} conversion;

static dg_view mirror(dg_view view) {
    view.origin = dg_address(&view, 0, view.cols - 1);
    view.col_step = -view.col_step;
    return view;
}

static dungeon_status make_room(dg_window *window, conversion *job, dungeon_type type, dungeon_error *error) {
    const dg_view *numbers = &job->numbers;
    const int64_t line = numbers->cols * type + (numbers->cols < SHORT_LINE ? 0 : PADDING_BYTES);
    if (numbers->rows > window->converted_capacity / line) {
        dg_release(window->options, window->converted);
        window->converted = dg_allocate(window->options, numbers->rows, (size_t)line);
        window->converted_capacity = window->converted ? numbers->rows * line : 0;
        if (!window->converted)
            return dg_no_memory(error);
    }
    job->cells = (dg_view){window->converted, numbers->rows, numbers->cols, line, type, type};
    return DUNGEON_OK;
}

/* Returns how many cells were converted before one that could not be. */
static int64_t convert(const dg_array_source *self, void *buffer, const conversion *job) {
    dg_view numbers = job->numbers;
    const int64_t all = numbers.rows * numbers.cols, line = job->cells.row_step / job->cells.type;
    if (numbers.cols < SHORT_LINE && numbers.row_step == numbers.cols * numbers.col_step) {
        numbers.rows = 1;
        numbers.cols = all;
    }
    if (job->cells.type == DUNGEON_INT32)
        return dg_convert_narrow(self->isa, &self->encoding, &numbers, buffer, line) ? all : 0;
    for (int64_t row = 0; row < numbers.rows; row++) {
        int64_t good = dg_convert_scaled(self->isa, &self->encoding, dg_address(&numbers, row, 0), numbers.col_step,
                                         numbers.cols, (int64_t *)buffer + row * line);
        if (good < numbers.cols)
            return row * numbers.cols + good;
    }
    return all;
}

static dungeon_status refuse(const dg_array_source *self, const conversion *job, dg_rect area, int64_t index,
                             dungeon_error *error) {
    const int64_t line = index / job->numbers.cols, place = index % job->numbers.cols;
    const int64_t along = job->mirrored ? job->numbers.cols - 1 - place : place;
    dungeon_cell cell = {area.row + (job->transposed ? along : line), area.col + (job->transposed ? line : along)};
    return dg_refuse_number(&self->encoding, dg_address(&job->numbers, line, place), cell, self->options, error);
}

static dungeon_status fetch(const dg_source *source, dg_window *window, dg_rect area, dg_view *cells,
                            dungeon_error *error) {
    const dg_array_source *self = (const dg_array_source *)source;
    conversion job;
    DG_TRY(dg_fetch(&self->numbers, window, area, &job.numbers, error));
    job.transposed = dg_abs(job.numbers.col_step) > dg_abs(job.numbers.row_step);
    if (job.transposed)
        job.numbers = dg_transpose(job.numbers);
    job.mirrored = job.numbers.col_step < 0;
    if (job.mirrored)
        job.numbers = mirror(job.numbers);

    int64_t good = 0;
    for (int width = window->narrow && !self->encoding.scale ? 4 : 8; width <= 8 && good < area.rows * area.cols;
         width *= 2) {
        DG_TRY(make_room(window, &job, (dungeon_type)width, error));
        good = convert(self, window->converted, &job);
    }
    if (good < area.rows * area.cols)
        return refuse(self, &job, area, good, error);
    *cells = job.mirrored ? mirror(job.cells) : job.cells;
    if (job.transposed)
        *cells = dg_transpose(*cells);
    return DUNGEON_OK;
}

static void release(dg_window *window) {
    dg_release(window->options, window->converted);
}

static dungeon_status verify(const dg_source *source, dungeon_error *error) {
    return dg_verified(&((const dg_array_source *)source)->numbers, DUNGEON_OK, error);
}

dungeon_status dg_attach_array(dungeon_map *map, dg_array_source *source, const dg_encoding *encoding,
                               const dungeon_options *options, dungeon_error *error) {
    const int width = encoding->width;
    map->has_wall = encoding->has_wall;
    if (dg_is_native(encoding)) {
        const uint64_t sign = UINT64_C(1) << (8 * width - 1);
        map->wall = (int64_t)((encoding->wall_bits ^ sign) - sign);
        return DUNGEON_OK;
    }
    *source = (dg_array_source){.numbers = *map, .encoding = *encoding, .options = options};
    source->source = (dg_source){.fetch = fetch,
                                 .release = map->source ? map->source->release : release,
                                 .verify = verify,
                                 .maps = map->source && map->source->maps,
                                 .checks_cells = encoding->kind == 'f' || width == 8 || encoding->scale};
    if (encoding->kind == 'f' && width == 8 && !encoding->swapped && !encoding->scale)
        source->source.doubles = &source->numbers;
    map->cells = NULL;
    map->type = DUNGEON_INT64;
    map->wall = DUNGEON_WALL;
    map->source = &source->source;
    return dg_choose_isa(options->isa, &source->isa, error);
}

typedef struct array_map {
    dungeon_map map; /* first, for dungeon_free */
    dg_array_source source;
    dungeon_options options;
    char name[256];
} array_map;

dungeon_status dungeon_view_array(const dungeon_array *array, const dungeon_options *given, dungeon_map **map,
                                  dungeon_error *error) {
    if (map)
        *map = NULL;
    if (!map || !array || !array->type)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "viewing an array takes the array, its type and a place for a map");
    dungeon_options options;
    dg_encoding encoding;
    dg_wall wall;
    DG_TRY(dg_take_options(given, &options, error));
    if (!dg_parse_encoding(array->type, &encoding))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the array's type '%.20s' is no integer or float", array->type);
    DG_TRY(dg_parse_wall(options.wall, &wall, error));
    dg_encode_wall(&encoding, &wall);
    dg_encode_scale(&encoding, &options);
    dungeon_map numbers = dungeon_view(array->cells, DUNGEON_INT8, array->rows, array->cols);
    numbers.row_stride = array->row_stride;
    numbers.col_stride = array->col_stride;
    DG_TRY(dg_check_map(&numbers, error));
    numbers.type = (dungeon_type)encoding.width;

    array_map *made = dg_allocate_for_caller(&options, sizeof *made);
    if (!made)
        return dg_no_memory(error);
    snprintf(made->name, sizeof made->name, "%s", options.name ? options.name : "the map");
    made->map = numbers;
    made->options = options;
    made->options.name = made->name;
    dungeon_status status = dg_attach_array(&made->map, &made->source, &encoding, &made->options, error);
    if (status == DUNGEON_OK)
        *map = &made->map;
    else
        dungeon_free(made);
    return status;
}
