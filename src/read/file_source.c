#include "read/file_source.h"

#include "read/input.h"

/* Reading over gaps this short is cheaper than a call for each line. */
enum { SHORT_LINE_BYTES = 1024 };

/* Whole lines are brought in from the disk, unless a tile covers less than one part in LOADED_PARTS of them and they
 * are so long that a seek for each is cheaper. */
enum { LOADED_PARTS = 32, SEEK_BYTES = 256 << 10, RUN_BYTES = 2 * DG_WINDOW_BYTES };

static int64_t end_of(const dg_file_source *self) {
    return self->offset + self->layout.rows * self->layout.cols * self->layout.type;
}

/* Below, an area's rows are the file's lines: a map in Fortran order is transposed on the way in and out. */
typedef struct lines {
    dg_rect area;
    int64_t line_bytes, cell_bytes;
} lines;

static int64_t offset_of(const dg_file_source *self, const lines *wanted, int64_t row, int64_t col) {
    return self->offset + row * wanted->line_bytes + col * wanted->cell_bytes;
}

/* A sweep goes backward through the file, which defeats the system's own reading ahead. */
static void load_lines(const dg_file_source *self, dg_window *window, const lines *wanted) {
    const dg_rect area = wanted->area;
    int64_t from = offset_of(self, wanted, area.row, 0);
    int64_t to = offset_of(self, wanted, area.row + area.rows, 0);
    bool seeks = area.cols * wanted->cell_bytes * LOADED_PARTS < wanted->line_bytes && wanted->line_bytes > SEEK_BYTES;
    if (window->sparse || seeks || end_of(self) <= DG_MAPPING_UNIT ||
        (from >= window->loaded_from && to <= window->loaded_to))
        return;
    /* Going backward, the end is in already, and only a long run keeps the disk busy. */
    const bool backward = from < window->loaded_from;
    const int64_t end = backward ? dg_min(to, window->loaded_from) : to;
    from = backward ? dg_max(dg_min(from, end - RUN_BYTES), 0) : from;
    window->loaded_from = from - from % DG_MAPPING_UNIT;
    window->loaded_to = to;
    for (int64_t at = window->loaded_from; at < end; at += DG_WINDOW_BYTES)
        dg_will_read(self->file, at, dg_min(DG_WINDOW_BYTES, end - at));
}

static const char *map_lines(const dg_file_source *self, dg_window *window, const lines *wanted) {
    const dg_rect area = wanted->area;
    int64_t first = offset_of(self, wanted, area.row, area.col);
    int64_t end = offset_of(self, wanted, area.row + area.rows - 1, area.col + area.cols);
    /* A fault maps many small pages, so of those a sliver of each line is cheaper to read. */
    bool sliver = !self->large_pages && wanted->line_bytes > 16 * SHORT_LINE_BYTES &&
                  (window->sparse || area.cols * wanted->cell_bytes <= SHORT_LINE_BYTES);
    if (!self->source.maps || ((sliver || end - first > DG_WINDOW_BYTES) && !window->whole_map))
        return NULL;
    if (!window->mapping || first < window->mapped_from || end > window->mapped_from + window->mapped_bytes) {
        /* The tiles beside this one come next. */
        bool whole_lines = area.rows * wanted->line_bytes <= DG_WINDOW_BYTES;
        int64_t from = whole_lines ? offset_of(self, wanted, area.row, 0) : first;
        int64_t to = whole_lines ? offset_of(self, wanted, area.row + area.rows, 0) : end;
        dg_unmap(window->mapping, window->mapped_bytes);
        load_lines(self, window, wanted);
        window->mapped_from = from - from % DG_MAPPING_UNIT;
        window->mapped_bytes =
            dg_min(dg_divide_up(to, DG_MAPPING_UNIT) * DG_MAPPING_UNIT, end_of(self)) - window->mapped_from;
        window->mapping = dg_map_file(self->file, window->mapped_from, window->mapped_bytes);
    }
    return window->mapping ? window->mapping + (first - window->mapped_from) : NULL;
}

static dungeon_status read_exactly(const dg_file_source *self, char *to, int64_t bytes, int64_t offset,
                                   dungeon_error *error) {
    size_t count;
    int code = dg_read_at(self->file, to, (size_t)bytes, offset, &count);
    if (code != 0)
        return dg_io_error(error, code, "cannot read", self->name);
    return count == (size_t)bytes ? DUNGEON_OK : dg_file_shrank(error, self->name);
}

static dungeon_status read_lines(const dg_file_source *self, dg_window *window, const lines *wanted,
                                 dungeon_error *error) {
    dg_rect area = wanted->area;
    if (wanted->line_bytes <= SHORT_LINE_BYTES && area.rows * wanted->line_bytes <= DG_WINDOW_BYTES)
        area = (dg_rect){area.row, 0, area.rows, wanted->line_bytes / wanted->cell_bytes};
    int64_t piece = area.cols * wanted->cell_bytes;
    window->buffered = (dg_rect){0};
    if (area.rows * piece > window->capacity) {
        dg_release(window->options, window->buffer);
        window->buffer = dg_allocate(window->options, area.rows * piece, 1);
        window->capacity = window->buffer ? area.rows * piece : 0;
        if (!window->buffer)
            return dg_no_memory(error);
    }
    load_lines(self, window, wanted);
    int64_t at_once = piece == wanted->line_bytes ? area.rows : 1;
    for (int64_t row = 0; row < area.rows; row += at_once)
        DG_TRY(read_exactly(self, window->buffer + row * piece, at_once * piece,
                            offset_of(self, wanted, area.row + row, area.col), error));
    window->buffered = area;
    return DUNGEON_OK;
}

static dungeon_status fetch(const dg_source *source, dg_window *window, dg_rect area, dg_view *cells,
                            dungeon_error *error) {
    const dg_file_source *self = (const dg_file_source *)source;
    const dungeon_map *map = &self->layout;
    bool by_columns = map->row_stride < map->col_stride;
    lines wanted = {by_columns ? dg_transpose_rect(area) : area, dg_max(map->row_stride, map->col_stride), map->type};
    dg_view view = {NULL, wanted.area.rows, wanted.area.cols, wanted.line_bytes, map->type, map->type};
    const bool is_buffered = dg_contains(window->buffered, wanted.area);
    view.origin = is_buffered ? NULL : map_lines(self, window, &wanted);
    if (!view.origin) {
        if (!is_buffered)
            DG_TRY(read_lines(self, window, &wanted, error));
        view.origin = window->buffer;
        view.row_step = window->buffered.cols * map->type;
        view.origin = dg_address(&view, wanted.area.row - window->buffered.row, wanted.area.col - window->buffered.col);
    }
    *cells = by_columns ? dg_transpose(view) : view;
    return DUNGEON_OK;
}

static void release(dg_window *window) {
    dg_unmap(window->mapping, window->mapped_bytes);
    dg_release(window->options, window->buffer);
    dg_release(window->options, window->converted);
}

/* A mapping shows zeros, and raises no signal, from a new end of the file to the end of its page. */
static dungeon_status verify(const dg_source *source, dungeon_error *error) {
    const dg_file_source *self = (const dg_file_source *)source;
    int64_t size;
    if (!dg_file_size(self->file, &size, NULL) || size < end_of(self))
        return dg_file_shrank(error, self->name);
    if (self->stamp && dg_file_changed(self->file, *self->stamp))
        return dg_file_was_changed(error, self->name);
    return DUNGEON_OK;
}

void dg_attach_file(dungeon_map *map, dg_file_source *source, int file, int64_t offset,
                    const dungeon_options *options) {
    *source = (dg_file_source){.layout = *map, .file = file, .offset = offset, .name = options->name};
    source->source = (dg_source){.fetch = fetch, .release = release, .verify = verify, .maps = options->map_files};
    source->large_pages =
        options->map_files && end_of(source) > DG_WINDOW_BYTES && dg_is_in_large_page(file, end_of(source) / 2);
    map->cells = NULL;
    map->source = &source->source;
}
