/* What page/library.js calls. Each call hands its results to the script by name, and a failure as "error". */
#include "base/route.h"
#include "draw/draw.h"
#include "explain/explain.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

void IMPORT(give_number)(const char *name, int64_t number);
void IMPORT(give_string)(const char *name, const char *text);
void IMPORT(give_numbers)(const char *name, const int64_t *numbers, size_t count);
void IMPORT(spell)(const char *name, const char *value, char *text, size_t capacity);

/* The script redoes the whole table at each keystroke, and browsers cannot scroll much further than this. */
enum { MOST_CELLS = 1000000, LONGEST_SIDE = 50000 };

static dungeon_options options;
static dungeon_map map;
static dungeon_error error;
static explain_table table; /* of the map last solved */

static void give_cell(const char *name, dungeon_cell cell) {
    give_numbers(name, (int64_t[]){cell.row, cell.col}, 2);
}

static bool succeeds(dungeon_status status) {
    if (status != DUNGEON_OK)
        give_string("error", error.message);
    return status == DUNGEON_OK;
}

static int64_t *allocate_numbers(int64_t count) {
    int64_t *numbers = calloc((size_t)count, sizeof *numbers);
    if (!numbers)
        give_string("error", "out of memory");
    return numbers;
}

static void give_note(void *context, const char *message) {
    give_string("note", message);
}

/* ---- These set up the calls below, and borrow what they are given. ---- */

void EXPORT(begin)(const int64_t *cells, int rows, int cols) {
    options = dungeon_defaults();
    options.note = give_note;
    options.spell = spell;
    map = dungeon_view(cells, DUNGEON_INT64, rows, cols);
    map.has_wall = 1;
    map.wall = DUNGEON_WALL;
}

void EXPORT(set_option)(const char *name, const char *value) {
    succeeds(dungeon_set_option(&options, name, value, &error));
}

/* ---- Reading ---- */

static void refuse_size(void) {
    give_string("error", "this map is too large for the page, which takes a million cells and 50000 a side; "
                         "the dungeon command takes any size");
}

static bool give_map(const dungeon_map *found) {
    if (found->rows * found->cols > MOST_CELLS || found->rows > LONGEST_SIDE || found->cols > LONGEST_SIDE) {
        refuse_size();
        return false;
    }
    int64_t *cells = allocate_numbers(found->rows * found->cols);
    bool copied = cells && succeeds(dungeon_copy_cells(found, &options, (dungeon_cell){0, 0}, found->rows, found->cols,
                                                       cells, &error));
    if (copied) {
        give_cell("size", (dungeon_cell){found->rows, found->cols});
        give_numbers("cells", cells, (size_t)(found->rows * found->cols));
    }
    free(cells);
    return copied;
}

/* Gives the map numbered `wanted` from 0, or the last if there are fewer, and how many there are. */
void EXPORT(read_map)(const char *bytes, size_t count, const char *name, int wanted) {
    dungeon_reader *reader;
    options.name = name;
    if (!succeeds(dungeon_open_bytes(bytes, count, &options, &reader, &error)))
        return;
    int index = 0;
    for (bool going = true; going && dungeon_has_more(reader); index++) {
        const dungeon_map *found;
        dungeon_status status = dungeon_next_map(reader, &found, &error);
        /* The only file that a reader of bytes asks for is one to hold a very large map. */
        if (status == DUNGEON_IO_ERROR)
            refuse_size();
        else if (!succeeds(status))
            give_number("line", error.line);
        going = status == DUNGEON_OK;
        if (going && (index == wanted || (index < wanted && !dungeon_has_more(reader))))
            going = give_map(found);
    }
    give_number("count", index);
    dungeon_close(reader);
}

/* ---- Solving ---- */

void EXPORT(solve)(void) {
    dungeon_result *result;
    options.route = 1;
    if (!succeeds(dungeon_solve(&map, &options, &result, &error)))
        return;
    give_number("health", result->health);
    give_number("obstacle", result->obstacle);
    if (result->route) {
        give_string("route", result->route);
        give_cell("tightest", result->tightest);
    }
    dungeon_free(result);
    explain_release_table(&table);
    if (succeeds(explain_make_table(&map, &options, (dungeon_cell){0, 0}, map.rows, map.cols, &table, &error)))
        give_numbers("needs", table.needs, (size_t)(map.rows * map.cols));
    if (table.state == EXPLAIN_NEEDS_TOO_LARGE)
        give_string("error", "too large: a need passes 2^63 - 1");
    give_cell("start", table.start);
    give_cell("goal", table.goal);
}

void EXPORT(sum_at)(int row, int col) {
    explain_sum sum = explain_sum_at(&table, (dungeon_cell){row, col});
    give_numbers("sum", (int64_t[]){sum.reason, sum.value, sum.need}, 3);
    give_string("moves", sum.moves);
    give_numbers("needs", sum.needs, (size_t)sum.count);
}

dungeon_cell *EXPORT(after_move)(int row, int col, int move) {
    static dungeon_cell cell;
    cell = dg_after_move((dungeon_cell){row, col}, (char)move);
    return &cell;
}

static int keep_health(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    int64_t **next = context;
    *(*next)++ = health;
    return 0;
}

/* With a health of 0, only the verdict. */
void EXPORT(follow)(const char *moves, int64_t health) {
    int64_t *healths = allocate_numbers((int64_t)strlen(moves) + 1), *next = healths;
    dungeon_verdict *verdict;
    if (healths && succeeds(dungeon_check_route(&map, &options, moves, health, health ? keep_health : NULL, &next,
                                                &verdict, &error))) {
        give_number("needs", verdict->needs);
        give_number("obstacle", verdict->obstacle);
        if (!verdict->survives)
            give_cell("death", verdict->dies_at);
        give_numbers("healths", healths, (size_t)(next - healths));
        dungeon_free(verdict);
    }
    free(healths);
}

void EXPORT(find_richest)(void) {
    char *moves;
    if (succeeds(explain_richest_route(&map, &options, &moves, &error)) && moves)
        give_string("route", moves);
    free(moves);
}

void EXPORT(draw)(int show_need, const char *title, const char *route) {
    char *svg;
    draw_style style = {.show_need = show_need, .title = title, .route = *route ? route : NULL};
    if (succeeds(draw_svg_text(&map, &options, &style, &svg, &error)))
        give_string("svg", svg);
    free(svg);
}
