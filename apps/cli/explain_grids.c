/* Grids of numbers with the routes marked: side by side if they fit. */
#include "explain_print.h"

enum { INDENT = 2, BETWEEN_GRIDS = 5 };

typedef struct layout {
    const explain_grids *view;
    const explain_grid *grid;
    bool in_colour;
    int label_width, number_width;
} layout;

static explain_word entry(const layout *shape, int64_t row, int64_t col) {
    const explain_table *table = shape->view->table;
    int64_t value = shape->grid->values[row * table->cols + col];
    return shape->grid->values == table->cells ? explain_number(value) : explain_need(value);
}

static layout measure(const explain_grids *view, int index) {
    const explain_table *table = view->table;
    layout shape = {view, &view->grids[index], cli_wants_colour(stdout),
                    explain_wider(0, explain_number(table->first.row + table->rows - 1).text),
                    explain_wider(0, explain_number(table->first.col + view->first + view->cols - 1).text)};
    for (int64_t row = 0; row < table->rows; row++)
        for (int64_t col = view->first; col < view->first + view->cols; col++)
            shape.number_width = explain_wider(shape.number_width, entry(&shape, row, col).text);
    return shape;
}

static int64_t width_of(layout shape) {
    return dg_max(shape.label_width + 2 + shape.view->cols * (shape.number_width + 2),
                  explain_wider(0, shape.grid->name.text));
}

void explain_fit_columns(explain_grids *view, bool all) {
    const explain_table *table = view->table;
    view->first = 0;
    view->cols = table->cols;
    for (int i = 0; i < view->count && !all;) {
        if (INDENT + width_of(measure(view, i)) <= EXPLAIN_WIDTH) {
            i++;
            continue;
        }
        view->cols--;
        view->first = explain_clamp(view->focus.col - table->first.col - view->cols / 2, 0, table->cols - view->cols);
    }
}

/* Spaces are owed until something follows them, so that no line ends in any. */
static void put(int64_t *owed, const char *colour, const char *text) {
    printf("%*s%s%s%s", (int)*owed, "", colour, text, *colour ? EXPLAIN_PLAIN : "");
    *owed = 0;
}

static void put_entry(const layout *shape, int64_t *owed, const char *number, const char *marks, const char *colour) {
    *owed += shape->number_width - (int)strlen(number) + !*marks;
    put(owed, shape->in_colour ? colour : "", explain_format("%.1s%s%s", marks, number, *marks ? marks + 1 : "").text);
    *owed += !*marks;
}

static void put_row(const layout *shape, int64_t row, int64_t *owed) {
    const explain_grids *view = shape->view;
    dungeon_cell cell = {view->table->first.row + row, 0};
    *owed += shape->label_width - (int)strlen(explain_number(cell.row).text);
    put(owed, "", explain_number(cell.row).text);
    put(owed, "", " |");
    for (int64_t col = view->first; col < view->first + view->cols; col++) {
        cell.col = view->table->first.col + col;
        explain_word number = entry(shape, row, col);
        int mark = view->marks ? view->marks[row * view->table->cols + col] : EXPLAIN_UNMARKED;
        if (mark == EXPLAIN_ON_BEST)
            put_entry(shape, owed, number.text, "[]",
                      explain_same_cell(cell, view->focus) ? EXPLAIN_TIGHT_COLOUR : EXPLAIN_BEST_COLOUR);
        else if (mark == EXPLAIN_ON_RIVAL)
            put_entry(shape, owed, number.text, "()", EXPLAIN_RIVAL_COLOUR);
        else
            put_entry(shape, owed, number.text, "", "");
    }
}

/* The three lines above the rows count from -3. */
static void put_line(const layout *shape, int64_t line, int64_t *owed) {
    const explain_grids *view = shape->view;
    int64_t numbers = view->cols * (shape->number_width + 2);
    if (line == -3) {
        put(owed, "", shape->grid->name.text);
        *owed += width_of(*shape) - (int)strlen(shape->grid->name.text);
        return;
    }
    if (line >= 0) {
        put_row(shape, line, owed);
    } else if (line == -2) {
        *owed += shape->label_width + 2;
        for (int64_t col = 0; col < view->cols; col++)
            put_entry(shape, owed, explain_number(view->table->first.col + view->first + col).text, "", "");
    } else {
        *owed += shape->label_width + 1;
        put(owed, "", "+");
        for (int64_t i = 0; i < numbers; i++)
            putchar('-');
    }
    *owed += width_of(*shape) - (shape->label_width + 2 + numbers);
}

static void print_side_by_side(const layout *shapes, int count) {
    putchar('\n');
    for (int64_t line = -3; line < shapes->view->table->rows; line++) {
        int64_t owed = INDENT;
        for (int i = 0; i < count; i++, owed += BETWEEN_GRIDS)
            put_line(&shapes[i], line, &owed);
        putchar('\n');
    }
}

void explain_print_grids(const explain_grids *view) {
    layout shapes[3] = {{.view = view}, {.view = view}, {.view = view}};
    int64_t spare = EXPLAIN_WIDTH - INDENT + BETWEEN_GRIDS;
    for (int i = 0; i < view->count; i++) {
        shapes[i] = measure(view, i);
        spare -= width_of(shapes[i]) + BETWEEN_GRIDS;
    }
    /* Where there is room, a space keeps the marks of two cells apart. */
    for (int i = 0; i < view->count; i++)
        shapes[i].number_width += spare >= view->count * view->cols;
    for (int i = 0; i < (spare >= 0 ? 1 : view->count); i++)
        print_side_by_side(&shapes[i], spare >= 0 ? view->count : 1);
}
