/* See npy.h. */
#include "read/array/npy.h"

enum {
    FEW_CELLS = 1 << 18,   /* are converted at once, so that a bad one is found while the file is read */
    MANY_CELLS = 16 << 20, /* cannot fit the store's budget */
    BATCH_CELLS = 1024,
};

typedef struct array {
    dg_npy_header header;
    dg_input *input;
    dg_store *store;
} array;

static dungeon_status refuse_cut_off(const array *self, int64_t cells) {
    return dg_npy_fault(self->store->error, self->input,
                        "the .npy file is cut off: it ends after %" PRId64 " of its %" PRId64 " x %" PRId64
                        " cells; save or copy it again",
                        cells, self->header.rows, self->header.cols);
}

static dungeon_status store_converted(const array *self, const char *at, int64_t count) {
    const dg_npy_header *header = &self->header;
    const dg_encoding *encoding = &header->encoding;
    dg_store *store = self->store;
    const dg_view numbers = {.origin = at, .rows = 1, .cols = count, .col_step = encoding->width};
    int32_t narrow[BATCH_CELLS];
    if (!encoding->scale && dg_convert_narrow(store->isa, encoding, &numbers, narrow, 0))
        return dg_store_cells(store, narrow, count);
    int64_t wide[BATCH_CELLS];
    const int64_t good = dg_convert_scaled(store->isa, encoding, at, encoding->width, count, wide);
    for (int64_t i = 0; i < good; i++)
        DG_TRY(dg_store_cell(store, wide[i]));
    if (good == count)
        return DUNGEON_OK;
    const int64_t index = dg_stored(store);
    dungeon_cell cell = {index / header->cols, index % header->cols};
    if (header->by_columns)
        cell = (dungeon_cell){index % header->rows, index / header->rows};
    return dg_refuse_number(encoding, at + good * encoding->width, cell, self->input->options, store->error);
}

static dungeon_status copy_to_store(const array *self, dungeon_map *map) {
    dg_input *input = self->input;
    const bool is_native = dg_is_native(&self->header.encoding);
    const int width = self->header.encoding.width;
    const int64_t cells = map->rows * map->cols;
    if (cells > MANY_CELLS)
        dg_expect_many(self->store);
    for (int64_t done = 0; done < cells;) {
        int64_t count = dg_min((int64_t)dg_need_bytes(input, (size_t)width) / width, cells - done);
        if (count == 0)
            return refuse_cut_off(self, done);
        if (is_native) {
            DG_TRY(dg_store_packed(self->store, input->at, count, (dungeon_type)width));
        } else {
            count = dg_min(count, BATCH_CELLS);
            DG_TRY(store_converted(self, input->at, count));
        }
        input->at += count * width;
        done += count;
    }
    return dg_finish_store(self->store, map, self->header.by_columns);
}

static void use_in_place(const array *self, dungeon_map *map) {
    dg_input *input = self->input;
    map->type = (dungeon_type)self->header.encoding.width;
    dg_set_strides(map, self->header.by_columns);
    if (input->file < 0) {
        map->cells = input->at;
    } else {
        dg_attach_file(map, &self->store->source, input->file, dg_input_offset(input), input->options);
        self->store->source.stamp = &input->stamp;
    }
    dg_skip_bytes(input, map->rows * map->cols * map->type);
}

static dungeon_status refuse_text_options(const dg_input *input, dungeon_error *error) {
    const dungeon_options *options = input->options;
    if (options->skip_rows > 0 || options->skip_cols > 0)
        return dg_npy_fault(error, input, "%s is for text; start further in with %s",
                            dg_spell(options, options->skip_rows > 0 ? "skip-rows" : "skip-cols", NULL).text,
                            dg_spell(options, "from", "ROW,COL").text);
    return DUNGEON_OK;
}

dungeon_status dg_read_npy(dg_input *input, const dg_wall *wall, dg_store *store, dungeon_map *map) {
    array self = {.input = input, .store = store};
    dg_encoding *encoding = &self.header.encoding;
    DG_TRY(refuse_text_options(input, store->error));
    DG_TRY(dg_read_npy_header(input, &self.header, store->error));
    dg_encode_wall(encoding, wall);
    dg_encode_scale(encoding, input->options);
    map->rows = self.header.rows;
    map->cols = self.header.cols;
    int64_t backed = input->size < 0 ? INT64_MAX : (input->size - dg_input_offset(input)) / encoding->width;
    if (backed < map->rows * map->cols)
        return refuse_cut_off(&self, backed);
    const bool in_place = input->size >= 0 && (dg_is_native(encoding) || map->rows * map->cols > FEW_CELLS);
    if (in_place)
        use_in_place(&self, map);
    else
        DG_TRY(copy_to_store(&self, map));
    if (in_place || dg_is_native(encoding))
        DG_TRY(dg_attach_array(map, &store->source.array, encoding, input->options, store->error));
    /* numpy.save can write one array after another. Anything else means that the shape is wrong. */
    if (dg_need_bytes(input, 1) > 0 && !dg_starts_with(input, DG_NPY_MAGIC, 6))
        return dg_npy_fault(store->error, input,
                            "more bytes follow the array's %" PRId64 " x %" PRId64 " cells, from byte %" PRId64
                            "; save it again",
                            map->rows, map->cols, dg_input_offset(input));
    return DUNGEON_OK;
}
