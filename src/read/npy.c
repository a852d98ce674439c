#include "read/npy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* More cannot fit the store's budget. */
enum { MANY_CELLS = 16 << 20 };

typedef struct array {
    dg_npy_header header;
    const dg_wall *wall;
    long double wall_real; /* as the array's own type has it */
    bool has_real_wall;
    dg_input *input;
    dg_store *store;
} array;

static float from_half(uint16_t half) {
    int exponent = half >> 10 & 31;
    int fraction = half & 1023;
    float size = exponent == 31  ? (fraction ? NAN : INFINITY)
                 : exponent == 0 ? (float)fraction * 0x1p-24F
                                 : (float)(fraction + 1024) * (float)(1 << exponent) * 0x1p-25F;
    return half >> 15 ? -size : size;
}

/* The float that the wall names. Digits and an exponent read the same in every locale. */
static void find_real_wall(array *self) {
    const dg_wall *wall = self->wall;
    const dg_decimal *number = &wall->number;
    char text[DG_MAX_NUMBER_BYTES + 16];
    if (wall->is_number)
        snprintf(text, sizeof text, "%s0%.*se%d", number->negative ? "-" : "", number->count, number->digits,
                 number->exponent);
    else
        snprintf(text, sizeof text, "%s", wall->text);
    char *end;
    double value = strtod(text, &end);
    self->has_real_wall = end > text && !*end;
    /* A whole number in range is a wall only where it is exactly that. */
    self->wall_real = wall->value != DUNGEON_WALL ? (long double)wall->value
                      : self->header.width == 4   ? strtof(text, NULL)
                                                  : value;
}

static dungeon_status refuse_cell(const array *self, long double value, const char *cause, const char *wall) {
    int64_t index = dg_stored(self->store);
    const dg_npy_header *header = &self->header;
    int64_t row = header->by_columns ? index % header->rows : index / header->cols;
    int64_t col = header->by_columns ? index / header->rows : index % header->cols;
    return dg_npy_fault(self->store->error, self->input, "cell %" PRId64 ",%" PRId64 " is %.17g, %s%s", row, col,
                        (double)value, cause,
                        wall ? dg_spell(self->input->options, "wall", *wall ? wall : NULL).text : "");
}

static dungeon_status refuse_range(const array *self, long double value) {
    return refuse_cell(self, value,
                       "which is out of range; keep cells within 2^63 - 1 of zero, or name it a wall with ", "");
}

/* For the floats that are no cells as they stand. */
static dungeon_status store_odd_real(const array *self, long double value) {
    if (self->has_real_wall && (value == self->wall_real || (isnan(value) && isnan(self->wall_real))))
        return dg_store_cell(self->store, DUNGEON_WALL);
    if (isnan(value))
        return refuse_cell(self, value, "not a number; fill it in, or if it marks a wall, say ", "nan");
    if (value <= -0x1p63L || value >= 0x1p63L)
        return refuse_range(self, value);
    return refuse_cell(self, value, "a fraction; cells are whole numbers, so scale the map and round it", NULL);
}

DG_INLINE dungeon_status store_whole(const array *self, int64_t value) {
    return dg_store_cell(self->store, value == self->wall->value ? DUNGEON_WALL : value);
}

#define STORE_REAL(self, value)                                                                                        \
    ((value) > -0x1p63 && (value) < 0x1p63 && (__typeof__(value))(int64_t)(value) == (value)                           \
         ? store_whole(self, (int64_t)(value))                                                                         \
         : store_odd_real(self, value))

static dungeon_status store_huge(const array *self, uint64_t magnitude, bool negative) {
    char text[24];
    dg_decimal number;
    snprintf(text, sizeof text, "%s%" PRIu64, negative ? "-" : "", magnitude);
    dg_parse_decimal(text, '.', false, &number);
    if (self->wall->is_number && dg_same_decimal(&number, &self->wall->number))
        return dg_store_cell(self->store, DUNGEON_WALL);
    return refuse_range(self, negative ? -(long double)magnitude : (long double)magnitude);
}

DG_INLINE dungeon_status store_element(const array *self, const char *at, int width) {
    union {
        char bytes[16];
        uint16_t half;
        float single;
        double real;
        long double extended;
    } element;
    if (self->header.swapped)
        for (int i = 0; i < width; i++)
            element.bytes[i] = at[width - 1 - i];
    else
        memcpy(element.bytes, at, (size_t)width);
    if (width == 16)
        return STORE_REAL(self, element.extended);
    if (self->header.kind == 'f') {
        double value = width == 2 ? from_half(element.half) : width == 4 ? element.single : element.real;
        return STORE_REAL(self, value);
    }
    int64_t value = dg_load(element.bytes, (dungeon_type)width);
    if (self->header.kind == 'u' && width < 8)
        value &= (INT64_C(1) << 8 * width) - 1;
    if (self->header.kind == 'u' ? value < 0 : value == INT64_MIN)
        return store_huge(self, (uint64_t)value, self->header.kind == 'i');
    return store_whole(self, value);
}

static dungeon_status convert(const array *self, const char *at, int64_t count) {
    const int width = self->header.width;
    for (int64_t i = 0; i < count; i++)
        DG_TRY(store_element(self, at + i * width, width));
    return DUNGEON_OK;
}

static bool is_native(const dg_npy_header *header) {
    return header->kind == 'i' && !header->swapped;
}

static dungeon_status refuse_cut_off(const array *self, int64_t cells) {
    return dg_npy_fault(self->store->error, self->input,
                        "the .npy file is cut off: it ends after %" PRId64 " of its %" PRId64 " x %" PRId64
                        " cells; save or copy it again",
                        cells, self->header.rows, self->header.cols);
}

static dungeon_status copy_to_store(const array *self, dungeon_map *map) {
    dg_input *input = self->input;
    const int width = self->header.width;
    const int64_t cells = map->rows * map->cols;
    if (cells > MANY_CELLS)
        dg_expect_many(self->store);
    for (int64_t done = 0; done < cells;) {
        int64_t count = dg_min((int64_t)dg_need_bytes(input, (size_t)width) / width, cells - done);
        if (count == 0)
            return refuse_cut_off(self, done);
        DG_TRY(is_native(&self->header) ? dg_store_packed(self->store, input->at, count, (dungeon_type)width)
                                        : convert(self, input->at, count));
        input->at += count * width;
        done += count;
    }
    return dg_finish_store(self->store, map, self->header.by_columns);
}

static void use_in_place(const array *self, dungeon_map *map) {
    dg_input *input = self->input;
    map->type = (dungeon_type)self->header.width;
    dg_set_strides(map, self->header.by_columns);
    if (input->file < 0)
        map->cells = input->at;
    else
        dg_attach_file(map, &self->store->source, input->file, dg_input_offset(input), input->options);
    dg_skip_bytes(input, map->rows * map->cols * map->type);
}

/* In signed cells as they come, the wall is whichever value the option names. */
static void name_wall(const dg_wall *wall, dungeon_map *map) {
    dg_decimal lowest;
    dg_parse_decimal("-9223372036854775808", '.', false, &lowest);
    map->has_wall = wall->value != DUNGEON_WALL || (wall->is_number && dg_same_decimal(&wall->number, &lowest));
    map->wall = wall->value;
}

dungeon_status dg_read_npy(dg_input *input, const dg_wall *wall, dg_store *store, dungeon_map *map) {
    array self = {.wall = wall, .input = input, .store = store};
    if (input->options->skip_rows > 0)
        return dg_npy_fault(store->error, input, "%s is for text; start lower down with %s",
                            dg_spell(input->options, "skip-rows", NULL).text,
                            dg_spell(input->options, "from", "ROW,COL").text);
    DG_TRY(dg_read_npy_header(input, &self.header, store->error));
    find_real_wall(&self);
    map->rows = self.header.rows;
    map->cols = self.header.cols;
    int64_t backed = input->size < 0 ? INT64_MAX : (input->size - dg_input_offset(input)) / self.header.width;
    if (backed < map->rows * map->cols)
        return refuse_cut_off(&self, backed);
    if (is_native(&self.header) && input->size >= 0)
        use_in_place(&self, map);
    else
        DG_TRY(copy_to_store(&self, map));
    if (is_native(&self.header))
        name_wall(wall, map);
    /* numpy.save can write one array after another. Anything else means that the shape is wrong. */
    if (dg_need_bytes(input, 1) > 0 && !dg_starts_with(input, DG_NPY_MAGIC, 6))
        return dg_npy_fault(store->error, input,
                            "more bytes follow the array's %" PRId64 " x %" PRId64 " cells, from byte %" PRId64
                            "; save it again",
                            map->rows, map->cols, dg_input_offset(input));
    return DUNGEON_OK;
}
