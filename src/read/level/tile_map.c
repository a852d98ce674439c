/* Gives each symbol that occurs a tile, and turns the cells' tiles into a level and a map. */
#include "read/level/tile_map.h"

#include "os/os.h"

#include <stdarg.h>
#include <stdio.h>

/* The hash table has two slots for each tile that there can be. */
enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS };

static const dungeon_tile wall = {.value = DUNGEON_WALL, .flags = DUNGEON_TILE_WALL};

dungeon_status dg_refuse_tiles(const dg_tile_map *self, int64_t line, int64_t column, const char *format, ...) {
    char cause[900];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    dg_describe(self->error, DUNGEON_BAD_INPUT, "%s:%" PRId64 ":%" PRId64 ": %s", self->options->name, line, column,
                cause);
    self->error->line = line;
    self->error->column = column;
    return DUNGEON_BAD_INPUT;
}

void dg_close_tiles(dg_tile_map *self) {
    void *const blocks[] = {self->symbols, self->slots, self->cells, self->tiles, self->ends};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        dg_release(self->options, blocks[i]);
    *self = (dg_tile_map){
        .legend = self->legend, .options = self->options, .error = self->error, .first_line = self->first_line};
}

static dungeon_status add_symbol(dg_tile_map *self, dg_symbol symbol) {
    if (self->symbol_count == DG_NO_TILE)
        return dg_refuse_tiles(self, self->first_line, 1, "past the limit of %d different tiles", DG_NO_TILE - 1);
    if (self->symbol_count == self->symbol_capacity &&
        !(self->symbols = dg_grow(self->options, self->symbols, &self->symbol_capacity, sizeof symbol)))
        return dg_no_memory(self->error);
    self->symbols[self->symbol_count++] = symbol;
    return DUNGEON_OK;
}

dungeon_status dg_begin_tiles(dg_tile_map *self) {
    dg_close_tiles(self);
    if (!(self->slots = dg_allocate(self->options, SLOTS, sizeof *self->slots)))
        return dg_no_memory(self->error);
    memset(self->slots, 0, SLOTS * sizeof *self->slots);
    return add_symbol(self, (dg_symbol){.meaning = &wall});
}

dungeon_status dg_find_tile(dg_tile_map *self, int64_t code, const char *text, size_t length, uint16_t *tile) {
    size_t slot = (size_t)((uint64_t)code * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    for (; (*tile = self->slots[slot]) != 0; slot = (slot + 1) % SLOTS)
        if (self->symbols[*tile].code == code)
            return DUNGEON_OK;
    dg_symbol symbol = {.code = code, .meaning = code == DUNGEON_WALL ? &wall : dg_find_meaning(self->legend, code)};
    if (text)
        memcpy(symbol.text, text, length);
    else
        snprintf(symbol.text, sizeof symbol.text, code == DUNGEON_WALL ? "X" : "%" PRId64, code);
    *tile = self->slots[slot] = (uint16_t)self->symbol_count;
    return add_symbol(self, symbol);
}

dungeon_status dg_shape_tiles(dg_tile_map *self, int64_t rows, int64_t cols) {
    enum { ALWAYS_FITS = 1 << 24 };
    self->level.rows = rows;
    self->level.cols = cols;
    if (rows * cols < ALWAYS_FITS || rows * cols < dg_memory_limit() / 4)
        self->level.cells = self->cells = dg_allocate(self->options, rows * cols, sizeof *self->cells);
    return self->cells ? DUNGEON_OK : dg_no_memory(self->error);
}

/* Names all the symbols without a meaning in one message. */
static dungeon_status refuse_unknown(const dg_tile_map *self) {
    const bool of_ids = self->legend->of_ids;
    const char *quote = of_ids ? "" : "'", *option = of_ids ? "tile-id" : "tile", *first = "";
    char list[560] = "", floor[32], where[64] = "";
    int count = 0, listed = 0, used = 0;
    for (const dg_symbol *symbol = self->symbols; symbol < self->symbols + self->symbol_count; symbol++) {
        if (symbol->meaning || (count++, used > (int)sizeof list - 60))
            continue;
        first = listed ? first : symbol->text;
        used += snprintf(list + used, 30, "%s%s%s%s", listed++ ? ", " : "", quote, symbol->text, quote);
    }
    if (count > listed)
        snprintf(list + used, 30, " and %d more", count - listed);
    if (of_ids)
        snprintf(where, sizeof where, ", first at cell %" PRId64 ",%" PRId64, self->unknown.line, self->unknown.column);
    snprintf(floor, sizeof floor, "%s=0", first);
    return dg_refuse_tiles(self, of_ids ? self->first_line : self->unknown.line, of_ids ? 1 : self->unknown.column,
                           "the %s%s %s %s no meaning%s; give %s one, as with %s for floor, or cover all the rest, as "
                           "with %s for walls",
                           of_ids ? "tile number" : "character", count > 1 ? "s" : "", list, count > 1 ? "have" : "has",
                           where, count > 1 ? "each" : "it", dg_spell(self->options, option, floor).text,
                           dg_spell(self->options, "other-tiles", "X").text);
}

/* Counts the cells whose tiles have a flag, and lists them unless `list` is NULL. */
static int64_t find_cells(const dg_tile_map *self, unsigned flag, dungeon_cell *list) {
    int64_t count = 0;
    for (int64_t i = 0; i < self->level.rows * self->level.cols; i++) {
        if (!(self->tiles[self->cells[i]].flags & flag))
            continue;
        if (list)
            list[count] = (dungeon_cell){i / self->level.cols, i % self->level.cols};
        count++;
    }
    return count;
}

/* Without this, the knight would silently use a corner. */
static dungeon_status refuse_missing_end(const dg_tile_map *self) {
    const dungeon_options *options = self->options;
    const bool lacks_start = !self->level.start_count && !options->from.place;
    const bool lacks_goal = !self->goal_count && !options->to.place && !options->goal_count;
    for (int64_t i = 0; i < self->legend->count; i++) {
        const dg_meaning *meaning = &self->legend->meanings[i];
        const bool no_start = lacks_start && meaning->tile.flags & DUNGEON_TILE_START;
        if (no_start || (lacks_goal && meaning->tile.flags & DUNGEON_TILE_GOAL))
            return dg_refuse_tiles(self, self->first_line, 1,
                                   "the level has no tile for '%.60s'; draw one, or name a cell with %s",
                                   meaning->rule.value, dg_spell(options, no_start ? "from" : "to", NULL).text);
    }
    return DUNGEON_OK;
}

static dungeon_status find_ends(dg_tile_map *self) {
    dungeon_level *level = &self->level;
    level->start_count = find_cells(self, DUNGEON_TILE_START, NULL);
    self->goal_count = find_cells(self, DUNGEON_TILE_GOAL, NULL);
    level->starts = self->ends = dg_allocate(self->options, level->start_count + self->goal_count, sizeof *self->ends);
    if (!self->ends)
        return dg_no_memory(self->error);
    find_cells(self, DUNGEON_TILE_START, self->ends);
    find_cells(self, DUNGEON_TILE_GOAL, self->ends + level->start_count);
    return refuse_missing_end(self);
}

dungeon_status dg_finish_tiles(dg_tile_map *self, dg_store *store, dungeon_map *map) {
    if (self->unknown.found)
        return refuse_unknown(self);
    self->level.tile_count = self->symbol_count;
    if (!(self->level.tiles = self->tiles = dg_allocate(self->options, self->symbol_count, sizeof *self->tiles)))
        return dg_no_memory(self->error);
    for (int64_t i = 0; i < self->symbol_count; i++) {
        const dg_symbol *symbol = &self->symbols[i];
        self->tiles[i] = *symbol->meaning;
        self->tiles[i].symbol = !self->legend->of_ids && symbol->code >= DG_RAW_BYTE ? "\xEF\xBF\xBD" : symbol->text;
    }
    DG_TRY(find_ends(self));
    *map = (dungeon_map){.rows = self->level.rows, .cols = self->level.cols};
    dg_empty_store(store);
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        DG_TRY(dg_store_cell(store, self->tiles[self->cells[i]].value));
    return dg_finish_store(store, map, false);
}
