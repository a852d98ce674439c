/* A level's width is known only after its last line, so its tiles are listed first, and then stored as cells. */
#include "read/tiles.h"

#include "os/os.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_END = UINT16_MAX, OUTSIDE = LINE_END - 1, NO_TILE = LINE_END - 2, FREE_PADDING = 1 << 26 };

typedef struct dg_tile {
    int64_t value;
    enum { ORDINARY, START, GOAL } role;
} dg_tile;

typedef struct dg_glyph {
    uint32_t code; /* first, for by_code */
    uint16_t tile;
} dg_glyph;

/* A byte that is no UTF-8 stands for itself, as in the old code pages of roguelikes. */
static size_t decode(const char *at, size_t available, uint32_t *code) {
    int length = dg_decode_utf8(at, available, code);
    *code += length ? 0 : 0x110000;
    return length ? (size_t)length : 1;
}

/* It only says how to draw the character before it, as after many emoji. */
static bool is_variation_selector(uint32_t code) {
    return code >= 0xFE00 && code <= 0xFE0F;
}

static bool joins_characters(uint32_t code) {
    return (code >= 0x300 && code <= 0x36F) || code == 0x200D || (code >= 0x1F3FB && code <= 0x1F3FF);
}

static int by_code(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

static bool parse_tile(const char *value, dg_tile *tile) {
    dg_decimal number;
    *tile = (dg_tile){dg_same_word(value, "x") ? DUNGEON_WALL : 0, ORDINARY};
    if (dg_same_word(value, "start") || dg_same_word(value, "goal"))
        tile->role = dg_same_word(value, "goal") ? GOAL : START;
    return tile->value || tile->role ||
           (strlen(value) <= DG_MAX_NUMBER_BYTES && dg_parse_decimal(value, 0, false, &number) == DG_NO_FLAW &&
            dg_whole_value(&number, &tile->value) == DG_NO_FLAW);
}

dungeon_status dg_open_tiles(dg_tiles *tiles, const dungeon_options *options, dungeon_error *error) {
    const dg_spelling name = dg_spell(options, "tile", NULL);
    int64_t count = 0, bytes = 0;
    for (; options->tiles[count]; count++)
        bytes += (int64_t)strlen(options->tiles[count]);
    if (count > NO_TILE || options->format > DUNGEON_PLAIN)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s takes up to %d tiles, and no format but plain", name.text,
                       NO_TILE);
    tiles->tiles = dg_allocate(options, count, sizeof *tiles->tiles);
    tiles->glyphs = dg_allocate(options, bytes, sizeof *tiles->glyphs);
    if (!tiles->tiles || !tiles->glyphs)
        return dg_no_memory(error);
    for (int64_t i = 0; i < count; i++) {
        const char *at = options->tiles[i], *end = strrchr(at, '=');
        if (!end || end == at || !parse_tile(end + 1, &tiles->tiles[i]))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "%s takes characters and what they stand for: a whole number, X, start or goal; not '%.60s'",
                           name.text, at);
        for (uint32_t code; at < end;) {
            at += decode(at, (size_t)(end - at), &code);
            if (joins_characters(code) || code == '\n' || code == '\r')
                return dg_fail(
                    error, DUNGEON_BAD_ARGUMENT,
                    "%s takes one code point a cell, so no line break, combining mark or joined emoji as in '%.60s'",
                    name.text, options->tiles[i]);
            if (!is_variation_selector(code))
                tiles->glyphs[tiles->glyph_count++] = (dg_glyph){code, (uint16_t)i};
        }
    }
    qsort(tiles->glyphs, tiles->glyph_count, sizeof *tiles->glyphs, by_code);
    for (const dg_glyph *glyph = tiles->glyphs + 1; glyph < tiles->glyphs + tiles->glyph_count; glyph++) {
        const dg_tile a = tiles->tiles[glyph[-1].tile], b = tiles->tiles[glyph->tile];
        if (glyph[-1].code == glyph->code && (a.value != b.value || a.role != b.role))
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s gives one character two meanings, in '%.60s' and '%.60s'",
                           name.text, options->tiles[glyph[-1].tile], options->tiles[glyph->tile]);
    }
    return DUNGEON_OK;
}

void dg_close_tiles(dg_tiles *tiles, const dungeon_options *options) {
    dg_release(options, tiles->tiles);
    dg_release(options, tiles->glyphs);
    dg_release(options, tiles->goals);
}

typedef struct level {
    dg_tiles *tiles;
    dg_text *text;
    dg_input *input;
    uint16_t ascii[128];
    uint16_t *list; /* the tiles of each line, and LINE_END */
    int64_t count, capacity;
    int64_t line, first_line; /* the one being read, and the first row's */
    int64_t rows, cols;
} level;

static uint16_t find_tile(const dg_tiles *tiles, uint32_t code) {
    const dg_glyph *glyph = bsearch(&code, tiles->glyphs, tiles->glyph_count, sizeof *glyph, by_code);
    return glyph ? glyph->tile : NO_TILE;
}

static dungeon_status add(level *self, uint16_t tile) {
    if (self->count == self->capacity && (self->count < FREE_PADDING || self->count < dg_memory_limit() / 8))
        self->list = dg_grow(self->text->options, self->list, &self->capacity, sizeof tile);
    if (!self->list || self->count == self->capacity)
        return dg_no_memory(self->text->error);
    self->list[self->count++] = tile;
    return DUNGEON_OK;
}

static dungeon_status refuse_character(const level *self, int64_t column, const char *at, size_t length) {
    const dg_place place = {self->line, column + self->text->options->skip_cols};
    char tile[16];
    if (!*at)
        return dg_fault(self->text, place, "a NUL byte, so this is not text; save the level as UTF-8 text");
    snprintf(tile, sizeof tile, "%.*s=0", (int)length, at);
    const dg_spelling floor = dg_spell(self->text->options, "tile", tile);
    tile[length + 1] = 'X';
    return dg_fault(self->text, place,
                    "the character '%.*s' has no meaning; give it one, as with %s for floor or %s for a wall",
                    (int)length, at, floor.text, dg_advise(self->text, "tile", tile));
}

/* Reads a line and its end, less its first `skip` characters. Spaces without a meaning may stand round the tiles. */
static dungeon_status list_line(level *self, int64_t skip) {
    dg_input *input = self->input;
    int64_t width = 0, spaces = 0;
    size_t length = 0;
    uint32_t code = 0;
    for (; input->end - input->at >= 4 || dg_need_bytes(input, 4) > 0; input->at += length) {
        code = (unsigned char)*input->at;
        length = code < 128 ? 1 : decode(input->at, (size_t)(input->end - input->at), &code);
        if (code == '\n' || code == '\r') {
            input->at += dg_starts_with(input, "\r\n", 2) ? 2 : 1;
            break;
        }
        if (is_variation_selector(code) || (code && skip-- > 0))
            continue;
        const uint16_t tile = code < 128 ? self->ascii[code] : find_tile(self->tiles, code);
        if (tile == NO_TILE && code == ' ') {
            spaces++;
            continue;
        }
        if (spaces > 0 && width > 0)
            return refuse_character(self, width + 1, " ", 1);
        if (tile == NO_TILE)
            return refuse_character(self, width + spaces + 1, input->at, length);
        if ((width += spaces + 1) > DG_MAX_SIDE || self->line - self->first_line >= DG_MAX_SIDE)
            return dg_fault(self->text, ((dg_place){self->line, 1}), "past the limit of 2^31 - 1 rows or columns");
        for (; spaces > 0; spaces--)
            DG_TRY(add(self, OUTSIDE));
        DG_TRY(add(self, tile));
    }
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

static dungeon_status list_tiles(level *self) {
    const dungeon_options *options = self->text->options;
    long rows = 0, cols = 0;
    while (self->line <= options->skip_rows && dg_need_bytes(self->input, 1) > 0)
        DG_TRY(list_line(self, INT64_MAX));
    const dg_place top = {self->line, 1};
    const bool headed = has_header(self->input, &rows, &cols);
    while (dg_need_bytes(self->input, 1) > 0)
        DG_TRY(list_line(self, headed && self->line < top.line + 4 ? INT64_MAX : options->skip_cols));
    if (self->rows == 0)
        return dg_fault(self->text, top, "no cells: the level is empty");
    if (headed && (self->rows != rows || self->cols + options->skip_cols != cols))
        return dg_fault(self->text, top,
                        "the header promises %ld x %ld cells, but the level has " DG_N " x " DG_N
                        "; is the file cut off?",
                        rows, cols, self->rows, self->cols);
    if (self->rows * self->cols > 16 * self->count + FREE_PADDING)
        return dg_fault(self->text, top,
                        "the longest line has " DG_N
                        " cells, and the others are too short to fill with walls; is a line break missing?",
                        self->cols);
    return DUNGEON_OK;
}

static dungeon_status mark(level *self, dungeon_cell cell, bool is_goal) {
    dg_tiles *tiles = self->tiles;
    const dungeon_options *options = self->text->options;
    if (is_goal)
        tiles->goals[tiles->goal_count++] = cell;
    else if (tiles->start.place && !options->from.place)
        return dg_fault(self->text, ((dg_place){self->first_line + cell.row, options->skip_cols + cell.col + 1}),
                        "a second start, after the one in line " DG_N "; keep one, or choose with %s",
                        self->first_line + tiles->start.cell.row, dg_advise(self->text, "from", NULL));
    else
        tiles->start = (dungeon_end){DUNGEON_AT_CELL, cell};
    return DUNGEON_OK;
}

/* What lies outside the lines is wall. */
static dungeon_status store_tiles(level *self) {
    dg_tiles *tiles = self->tiles;
    const int64_t wall = self->text->lexer.wall->value;
    int64_t goals = 0;
    for (int64_t i = 0; i < self->count; i++)
        goals += self->list[i] < NO_TILE && tiles->tiles[self->list[i]].role == GOAL;
    if (!(tiles->goals = dg_allocate(self->text->options, goals, sizeof *tiles->goals)))
        return dg_no_memory(self->text->error);
    const uint16_t *at = self->list;
    for (dungeon_cell cell = {0, 0}; cell.row < self->rows; cell.row++, at++)
        for (cell.col = 0; cell.col < self->cols; cell.col++, at += *at != LINE_END) {
            const dg_tile tile = *at < NO_TILE ? tiles->tiles[*at] : (dg_tile){DUNGEON_WALL, ORDINARY};
            if (tile.role != ORDINARY)
                DG_TRY(mark(self, cell, tile.role == GOAL));
            DG_TRY(dg_store_cell(self->text->store, tile.value == wall && !tile.role ? DUNGEON_WALL : tile.value));
        }
    return DUNGEON_OK;
}

/* Otherwise the knight would silently use a corner. */
static dungeon_status refuse_missing_end(const level *self) {
    const dg_tiles *tiles = self->tiles;
    const dungeon_options *options = self->text->options;
    for (int i = 0; options->tiles[i]; i++) {
        const bool no_start = tiles->tiles[i].role == START && !tiles->start.place && !options->from.place;
        if (no_start ||
            (tiles->tiles[i].role == GOAL && !tiles->goal_count && !options->to.place && !options->goal_count))
            return dg_fault(self->text, ((dg_place){self->first_line, 1}),
                            "the level has no tile for '%.60s'; draw one, or name a cell with %s", options->tiles[i],
                            dg_advise(self->text, no_start ? "from" : "to", NULL));
    }
    return DUNGEON_OK;
}

dungeon_status dg_read_tiles(dg_tiles *tiles, dg_text *text, dg_input *input, dungeon_map *map) {
    level self = {.tiles = tiles, .text = text, .input = input, .line = 1, .first_line = 1};
    for (uint32_t code = 0; code < 128; code++)
        self.ascii[code] = find_tile(tiles, code);
    dungeon_status status = list_tiles(&self);
    if (status == DUNGEON_OK)
        status = store_tiles(&self);
    dg_release(text->options, self.list);
    map->rows = self.rows;
    map->cols = self.cols;
    return status == DUNGEON_OK ? refuse_missing_end(&self) : status;
}
