/* The map and the table of needs, with the routes marked: side by side if they fit. */
#include "explain_print.h"

enum { INDENT = 2, BETWEEN_GRIDS = 5 };

typedef struct grid {
    const explain_facts *facts;
    explain_span columns;
    bool of_needs, in_colour;
    int label_width, number_width;
} grid;

static explain_word entry(const grid *shape, int64_t row, int64_t col) {
    const explain_table *window = &shape->facts->window;
    if (!shape->of_needs)
        return explain_number(window->cells[row * window->cols + col]);
    int64_t need = window->needs[row * window->cols + col];
    return need == EXPLAIN_OUTSIDE ? (explain_word){"."} : explain_number(need == EXPLAIN_NO_WAY ? DUNGEON_WALL : need);
}

static grid measure(const explain_facts *facts, explain_span columns, bool of_needs) {
    const explain_table *window = &facts->window;
    grid shape = {facts,
                  columns,
                  of_needs,
                  cli_wants_colour(stdout),
                  explain_wider(0, explain_number(window->first.row + window->rows - 1).text),
                  explain_wider(0, explain_number(window->first.col + columns.first + columns.count - 1).text)};
    for (int64_t row = 0; row < window->rows; row++)
        for (int64_t col = columns.first; col < columns.first + columns.count; col++)
            shape.number_width = explain_wider(shape.number_width, entry(&shape, row, col).text);
    return shape;
}

static int64_t width_of(grid shape) {
    return shape.label_width + 2 + shape.columns.count * (shape.number_width + 2);
}

explain_span explain_fit_columns(const explain_facts *facts) {
    const explain_table *window = &facts->window;
    explain_span columns = {0, window->cols};
    while (!facts->asked.all && (INDENT + width_of(measure(facts, columns, false)) > EXPLAIN_WIDTH ||
                                 INDENT + width_of(measure(facts, columns, true)) > EXPLAIN_WIDTH)) {
        columns.count--;
        columns.first =
            explain_clamp(facts->focus.col - window->first.col - columns.count / 2, 0, window->cols - columns.count);
    }
    return columns;
}

bool explain_shows_rival(const explain_facts *facts, explain_span columns) {
    for (int64_t row = 0; row < facts->window.rows; row++)
        if (memchr(facts->marks + row * facts->window.cols + columns.first, EXPLAIN_ON_RIVAL, (size_t)columns.count))
            return true;
    return false;
}

/* Spaces are owed until something follows them, so that no line ends in any. */
static void put(int64_t *owed, const char *colour, const char *text) {
    printf("%*s%s%s%s", (int)*owed, "", colour, text, *colour ? EXPLAIN_PLAIN : "");
    *owed = 0;
}

static void put_entry(const grid *shape, int64_t *owed, const char *number, const char *marks, const char *colour) {
    char text[64];
    snprintf(text, sizeof text, "%.1s%s%s", marks, number, *marks ? marks + 1 : "");
    *owed += shape->number_width - (int)strlen(number) + !*marks;
    put(owed, shape->in_colour ? colour : "", text);
    *owed += !*marks;
}

static void put_row(const grid *shape, int64_t row, int64_t *owed) {
    const explain_facts *facts = shape->facts;
    dungeon_cell cell = {facts->window.first.row + row, 0};
    *owed += shape->label_width - (int)strlen(explain_number(cell.row).text);
    put(owed, "", explain_number(cell.row).text);
    put(owed, "", " |");
    for (int64_t col = shape->columns.first; col < shape->columns.first + shape->columns.count; col++) {
        cell.col = facts->window.first.col + col;
        explain_word number = entry(shape, row, col);
        if (facts->marks[row * facts->window.cols + col] == EXPLAIN_ON_BEST)
            put_entry(shape, owed, number.text, "[]",
                      explain_same_cell(cell, facts->focus) ? EXPLAIN_TIGHT_COLOUR : EXPLAIN_BEST_COLOUR);
        else if (facts->marks[row * facts->window.cols + col] == EXPLAIN_ON_RIVAL)
            put_entry(shape, owed, number.text, "()", EXPLAIN_RIVAL_COLOUR);
        else
            put_entry(shape, owed, number.text, "", "");
    }
}

/* The three lines above the rows count from -3. */
static void put_line(const grid *shape, int64_t line, int64_t *owed) {
    if (line >= 0) {
        put_row(shape, line, owed);
    } else if (line == -3) {
        const char *name = shape->of_needs ? "Needs" : "Cells";
        put(owed, "", name);
        *owed += width_of(*shape) - (int)strlen(name);
    } else if (line == -2) {
        *owed += shape->label_width + 2;
        for (int64_t col = 0; col < shape->columns.count; col++)
            put_entry(shape, owed, explain_number(shape->facts->window.first.col + shape->columns.first + col).text, "",
                      "");
    } else {
        *owed += shape->label_width + 1;
        put(owed, "", "+");
        for (int64_t i = shape->label_width + 2; i < width_of(*shape); i++)
            putchar('-');
    }
}

static void print_side_by_side(const grid *grids, int count) {
    putchar('\n');
    for (int64_t line = -3; line < grids->facts->window.rows; line++) {
        int64_t owed = INDENT;
        for (int i = 0; i < count; i++, owed += BETWEEN_GRIDS)
            put_line(&grids[i], line, &owed);
        putchar('\n');
    }
}

void explain_print_grids(const explain_facts *facts, explain_span columns) {
    grid grids[] = {measure(facts, columns, false), measure(facts, columns, true)};
    int count = facts->window.state == EXPLAIN_NEEDS_KNOWN ? 2 : 1;
    int64_t spare = EXPLAIN_WIDTH - (INDENT + width_of(grids[0]) + BETWEEN_GRIDS + width_of(grids[1]));
    /* Where there is room, a space keeps the marks of two cells apart. */
    if (spare >= 2 * columns.count) {
        grids[0].number_width++;
        grids[1].number_width++;
    }
    if (spare >= 0) {
        print_side_by_side(grids, count);
        return;
    }
    for (int i = 0; i < count; i++)
        print_side_by_side(&grids[i], 1);
}
