/* What page/library.js calls. Each call hands its results to the script by name, and a failure as "error". */
#include "draw/draw.h"
#include "draw/routes.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

void IMPORT(give_number)(const char *name, int64_t number);
void IMPORT(give_text)(const char *name, const char *text, size_t length);
void IMPORT(give_numbers)(const char *name, const int64_t *numbers, size_t count);

/* The script redoes the whole table at each keystroke, and browsers cannot scroll much further than this. */
enum { MOST_CELLS = 1000000, LONGEST_SIDE = 50000 };

static dungeon_options options;
static dungeon_map map;
static dungeon_error error;

static void give_string(const char *name, const char *text) {
    give_text(name, text, strlen(text));
}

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

static int keep_needs(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    memcpy((int64_t *)context + first.row * map.cols + first.col, values, (size_t)count * sizeof *values);
    return 0;
}

void EXPORT(solve)(void) {
    dungeon_cell start, goal;
    dungeon_result *result;
    options.route = 1;
    if (!succeeds(dungeon_ends(&map, &options, &start, &goal, &error)) ||
        !succeeds(dungeon_solve(&map, &options, &result, &error)))
        return;
    give_cell("start", start);
    give_cell("goal", goal);
    give_number("health", result->health);
    give_number("obstacle", result->obstacle);
    if (result->route) {
        give_string("route", result->route);
        give_cell("tightest", result->tightest);
    }
    dungeon_free(result);
    int64_t *needs = allocate_numbers(map.rows * map.cols);
    if (needs && succeeds(dungeon_table(&map, &options, 0, keep_needs, needs, &error)))
        give_numbers("needs", needs, (size_t)(map.rows * map.cols));
    free(needs);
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
    if (succeeds(draw_richest_route(&map, &options, &moves, &error)) && moves)
        give_string("route", moves);
    free(moves);
}

void EXPORT(draw)(int show_need, const char *title, const char *route) {
    char *svg;
    if (succeeds(draw_svg_text(&map, &options, &(draw_style){show_need, title, *route ? route : NULL}, &svg, &error)))
        give_string("svg", svg);
    free(svg);
}
