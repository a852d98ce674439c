/* Grids of numbers with the routes marked: side by side if they fit. */
#include "print.h"

enum { INDENT = 2, BETWEEN_GRIDS = 5 };

typedef struct layout {
    const explain_grids *view;
    const explain_grid *grid;
    int label_width, number_width;
} layout;

static explain_word entry(const layout *shape, int64_t row, int64_t col) {
    const explain_table *table = shape->view->table;
    int64_t value = shape->grid->values[row * table->cols + col];
    return shape->grid->values == table->cells ? explain_number(value) : explain_need(value);
}

static layout measure(const explain_grids *view, int index) {
    const explain_table *table = view->table;
    layout shape = {view, &view->grids[index],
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

static void put_entry(explain_printer *out, const layout *shape, const char *number, explain_mark mark) {
    const char *brackets = mark >= EXPLAIN_ON_BEST ? "[]" : mark == EXPLAIN_ON_RIVAL ? "()" : NULL;
    out->owed += shape->number_width - explain_width(number) + !brackets;
    if (brackets)
        explain_put_marked(out, explain_format("%c%s%c", brackets[0], number, brackets[1]).text, mark);
    else
        explain_put(out, number);
    out->owed += !brackets;
}

/* The three lines above the rows count from -3. */
static void put_line(explain_printer *out, const layout *shape, int64_t line) {
    const explain_grids *view = shape->view;
    const explain_table *table = view->table;
    const int64_t numbers = view->cols * (shape->number_width + 2);
    if (line == -3) {
        explain_put(out, shape->grid->name.text);
        out->owed += width_of(*shape) - explain_width(shape->grid->name.text);
        return;
    }
    explain_put_right(out, line >= 0 ? explain_number(table->first.row + line).text : "", shape->label_width);
    explain_put_right(out, line >= 0 ? "|" : line == -1 ? "+" : "", 2);
    for (int64_t i = 0; line == -1 && i < numbers; i++)
        explain_put(out, "-");
    for (int64_t col = view->first; line != -1 && col < view->first + view->cols; col++) {
        if (line == -2)
            put_entry(out, shape, explain_number(table->first.col + col).text, EXPLAIN_UNMARKED);
        else
            put_entry(out, shape, entry(shape, line, col).text,
                      view->marks ? view->marks[line * table->cols + col] : EXPLAIN_UNMARKED);
    }
    out->owed += width_of(*shape) - (shape->label_width + 2 + numbers);
}

static void print_side_by_side(explain_printer *out, const layout *shapes, int count) {
    explain_end_line(out);
    for (int64_t line = -3; line < shapes->view->table->rows; line++) {
        out->owed = INDENT;
        for (int i = 0; i < count; i++, out->owed += BETWEEN_GRIDS)
            put_line(out, &shapes[i], line);
        explain_end_line(out);
    }
}

void explain_print_grids(explain_printer *out, const explain_grids *view) {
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
        print_side_by_side(out, &shapes[i], spare >= 0 ? view->count : 1);
}
