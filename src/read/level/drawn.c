/* Levels as people draw them: one character a cell. The width is known only after the last line, so the lines' tiles
 * are listed first, and then laid out as a rectangle. */
#include "os/os.h"
#include "read/level/level.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_END = DG_NO_TILE, FREE_PADDING = 1 << 26 };

typedef struct drawing {
    dg_tile_map *tiles;
    dg_input *input;
    bool is_named[';' + 1]; /* for the space, the tab, the comma and the semicolon */
    char separator;         /* a comma or a semicolon that has come and is not named, or 0 */
    bool has_neighbours;    /* two characters have come without one between them, so this is no sheet */
    uint16_t *list;         /* the tiles of each line, and LINE_END */
    int64_t count, capacity;
    int64_t line, first_line; /* the one being read, and the first row's */
    int64_t rows, cols;
} drawing;

static dungeon_status add(drawing *self, uint16_t tile) {
    if (self->count == self->capacity && (self->count < FREE_PADDING || self->count < dg_memory_limit() / 8))
        self->list = dg_grow(self->tiles->options, self->list, &self->capacity, sizeof tile);
    if (!self->list || self->count == self->capacity)
        return dg_no_memory(self->tiles->error);
    self->list[self->count++] = tile;
    return DUNGEON_OK;
}

static dungeon_status add_character(drawing *self, uint32_t code, const char *text, size_t length, int64_t col) {
    const int64_t column = self->tiles->options->skip_cols + col + 1;
    uint16_t tile;
    if (code == 0)
        return dg_refuse_tiles(self->tiles, self->line, column,
                               "a NUL byte, so this is not text; save the level as UTF-8 text");
    if (col >= DG_MAX_SIDE || self->line - self->first_line >= DG_MAX_SIDE)
        return dg_refuse_tiles(self->tiles, self->line, 1, "past the limit of 2^31 - 1 rows or columns");
    DG_TRY(dg_find_tile(self->tiles, code, text, length, &tile));
    dg_place_tile(self->tiles, tile, self->line, column);
    return add(self, tile);
}

/* For blanks that are not named. Spaces without any meaning may indent a line. */
static dungeon_status add_blanks(drawing *self, int64_t count, char blank, int64_t col) {
    const bool indents = col == 0 && blank == ' ' && !self->tiles->legend->others;
    for (int64_t i = 0; i < count; i++)
        DG_TRY(indents ? add(self, DG_OUTSIDE) : add_character(self, blank, &blank, 1, col + i));
    return DUNGEON_OK;
}

/* Reads a line and its end, less its first `skip` characters. */
static dungeon_status list_line(drawing *self, int64_t skip) {
    dg_input *input = self->input;
    int64_t width = 0, blanks = 0;
    char blank = ' ';
    bool after_cell = false;
    for (size_t length = 0; input->end - input->at >= 4 || dg_need_bytes(input, 4) > 0; input->at += length) {
        uint32_t code = (unsigned char)*input->at;
        length = code < 128 ? 1 : dg_decode_symbol(input->at, (size_t)(input->end - input->at), &code);
        if (code == '\n' || code == '\r') {
            input->at += dg_starts_with(input, "\r\n", 2) ? 2 : 1;
            break;
        }
        if (dg_is_variation_selector(code) || (code && skip-- > 0))
            continue;
        if ((code == ' ' || code == '\t') && !self->is_named[code]) {
            blank = (char)(code == '\t' ? '\t' : blank);
            blanks++;
            continue;
        }
        if (blank == '\t')
            return dg_refuse_tiles(self->tiles, self->line, width + 1,
                                   "a tab, whose width in cells is unknown; replace it with spaces, or if a "
                                   "spreadsheet put tabs between the cells, remove them");
        const bool separates = (code == ',' || code == ';') && !self->is_named[code];
        self->separator = (char)(separates ? (char)code : self->separator);
        self->has_neighbours |= after_cell && !separates;
        after_cell = !separates;
        DG_TRY(add_blanks(self, blanks, blank, width));
        DG_TRY(add_character(self, code, input->at, length, width + blanks));
        width += blanks + 1;
        blanks = 0;
    }
    /* Nobody sees the blanks at the end of a line, so they never widen the level or fill a blank line. */
    if (self->tiles->legend->others && width > 0)
        DG_TRY(add_blanks(self, blanks, blank, width));
    self->first_line += self->count == 0;
    self->line++;
    self->rows = width > 0 ? self->line - self->first_line : self->rows;
    self->cols = dg_max(self->cols, width);
    return self->count > 0 ? add(self, LINE_END) : DUNGEON_OK;
}

/* Moving AI's header is the lines "type octile", "height ROWS", "width COLS" and "map". */
static bool has_header(dg_input *input, long *rows, long *cols) {
    char start[128] = "", keys[2][8], digits[2][10];
    int length = 0;
    const size_t available = dg_need_bytes(input, sizeof start);
    memcpy(start, input->at, available < sizeof start ? available : sizeof start - 1);
    if (sscanf(start, "type %*s %7s %9[0-9] %7s %9[0-9] map%n", keys[0], digits[0], keys[1], digits[1], &length) < 4)
        return false;
    const bool width_first = strcmp(keys[0], "width") == 0;
    *rows = strtol(digits[width_first], NULL, 10);
    *cols = strtol(digits[!width_first], NULL, 10);
    return length > 0;
}

static dungeon_status list_tiles(drawing *self) {
    const dungeon_options *options = self->tiles->options;
    long rows = 0, cols = 0;
    for (int64_t i = 0; i < options->skip_rows && dg_need_bytes(self->input, 1) > 0; i++)
        DG_TRY(list_line(self, INT64_MAX));
    const int64_t top = self->line;
    const bool headed = has_header(self->input, &rows, &cols);
    while (dg_need_bytes(self->input, 1) > 0)
        DG_TRY(list_line(self, headed && self->line < top + 4 ? INT64_MAX : options->skip_cols));
    if (self->rows == 0)
        return dg_refuse_tiles(self->tiles, top, 1, "no cells: the level is empty");
    if (self->separator && !self->has_neighbours)
        return dg_refuse_tiles(self->tiles, self->first_line, 1,
                               "this looks like CSV, but a level has one character a cell; remove each '%c', or if "
                               "it is a tile, name it, as in %s",
                               self->separator, dg_spell(options, "tile", (char[]){self->separator, '=', '0', 0}).text);
    if (headed && (self->rows != rows || self->cols + options->skip_cols != cols))
        return dg_refuse_tiles(self->tiles, top, 1,
                               "the header promises %ld x %ld cells, but the level has %" PRId64 " x %" PRId64
                               "; is the file cut off?",
                               rows, cols, self->rows, self->cols);
    if (self->rows * self->cols > 16 * self->count + FREE_PADDING)
        return dg_refuse_tiles(self->tiles, top, 1,
                               "the longest line has %" PRId64
                               " cells, and the others are too short to fill with walls; is a line break missing?",
                               self->cols);
    return DUNGEON_OK;
}

static dungeon_status lay_out(const drawing *self) {
    DG_TRY(dg_shape_tiles(self->tiles, self->rows, self->cols));
    uint16_t *to = self->tiles->cells;
    const uint16_t *from = self->list;
    for (int64_t row = 0; row < self->rows; row++, from++) {
        for (int64_t col = 0; col < self->cols; col++)
            *to++ = *from == LINE_END ? DG_OUTSIDE : *from++;
        while (*from != LINE_END)
            from++;
    }
    return DUNGEON_OK;
}

dungeon_status dg_read_characters(dg_level_reader *level, dg_input *input, dg_store *store, dungeon_map *map) {
    drawing self = {&level->tiles, input, .line = level->lines + 1, .first_line = level->lines + 1};
    for (const char *sign = " \t,;"; *sign; sign++)
        self.is_named[(int)*sign] = dg_find_named(&level->legend, *sign);
    DG_TRY(dg_begin_tiles(self.tiles));
    dungeon_status status = list_tiles(&self);
    if (status == DUNGEON_OK)
        status = lay_out(&self);
    dg_release(self.tiles->options, self.list);
    self.tiles->first_line = self.first_line;
    return status == DUNGEON_OK ? dg_finish_tiles(self.tiles, store, map) : status;
}
