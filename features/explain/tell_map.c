/* The map with the routes marked: a level in its own characters, and any other map as cells and needs. */
#include "facts.h"

static void tell_part(explain_printer *out, const explain_facts *facts, int64_t cols) {
    const dungeon_map *map = facts->map;
    const dungeon_blockage *blockage = facts->obstacle.blockage;
    if (facts->window.rows == map->rows && cols == map->cols)
        return;
    explain_paragraph words = {""};
    explain_add(&words, "This is only the part around %s, %s; ", explain_cell(facts->focus).text,
                facts->best.moves                 ? "the tightest cell"
                : blockage && blockage->count > 0 ? "where he is stopped"
                                                  : "the start");
    if (map->rows * map->cols <= EXPLAIN_MOST_CELLS_OF_ALL)
        explain_add(&words, "%s prints everything.", dg_spell(&facts->options, "all", NULL).text);
    else
        explain_add(&words, "a picture shows the whole.");
    explain_print_paragraph(out, &words);
}

/* Whether a printed cell has that need, or else that mark. */
static bool shows(const explain_grids *view, bool of_needs, int64_t wanted) {
    for (int64_t i = 0; i < view->table->rows * view->table->cols; i++) {
        int64_t col = i % view->table->cols - view->first;
        if (col >= 0 && col < view->cols && (of_needs ? view->table->needs[i] : view->marks[i]) == wanted)
            return true;
    }
    return false;
}

static const char *rival_name(const explain_facts *facts) {
    return facts->rival == &facts->own ? "your route" : "the richest, whose cells add up to the most";
}

/* ---- Numbers ---- */

/* The sum that gives the answer, if the window holds the need that goes into it. */
static void add_example(explain_paragraph *words, const explain_facts *facts) {
    if (facts->result->health <= explain_least(&facts->options) || facts->best.step_count < 2)
        return;
    int64_t next = explain_index(&facts->window, facts->best.steps[1].cell), cell = facts->best.steps[0].value;
    /* Round a loop, the route is not always on its way to the lowest need. */
    if (next < 0 || facts->window.needs[next] - facts->result->health != cell)
        return;
    explain_word sum =
        explain_format(cell < 0 ? "%" PRId64 " - (%" PRId64 ") = %" PRId64 : "%" PRId64 " - %" PRId64 " = %" PRId64,
                       facts->window.needs[next], cell, facts->result->health);
    explain_add(words, " So the start needs %s.", explain_tie(sum).text);
}

static void add_needs(explain_paragraph *words, const explain_facts *facts, const explain_grids *view) {
    int64_t least = explain_least(&facts->options);
    explain_add(words,
                "A need is the least health on arriving at a cell: the %s, minus this cell, and at least %" PRId64
                ". After the goal he needs %" PRId64 ".",
                explain_moves_freely(&facts->options) ? "lowest need of its neighbours"
                                                      : "lower need of the next cells",
                least, least);
    if (facts->options.goal_count > view->table->options.goal_count)
        explain_add(words, " These are the needs for the goal at %s.", explain_cell(view->table->goal).text);
    add_example(words, facts);
    if (shows(view, true, EXPLAIN_NO_WAY))
        explain_add(words, " X is a wall, or among the needs a cell with no way on%s.",
                    facts->options.max_health ? " within the cap" : "");
    if (shows(view, true, EXPLAIN_OUTSIDE))
        explain_add(words, " A dot is out of reach.");
}

static void tell_numbers(explain_printer *out, const explain_facts *facts) {
    const explain_table *window = &facts->window;
    explain_grids view = {.table = window,
                          .marks = facts->marks,
                          .focus = facts->focus,
                          .count = window->state == EXPLAIN_NEEDS_KNOWN ? 2 : 1,
                          .grids = {{{"Cells"}, window->cells}, {{"Needs"}, window->needs}}};
    explain_fit_columns(&view, facts->asked.all);
    tell_part(out, facts, view.cols);
    explain_print_grids(out, &view);

    explain_paragraph words = {""};
    const bool shows_rival = shows(&view, false, EXPLAIN_ON_RIVAL), shows_best = shows(&view, false, EXPLAIN_CRUCIAL);
    if (shows_best)
        explain_add(&words, "[ ] marks %s%s", facts->best.moves ? "the best route" : "where he is stopped",
                    shows_rival ? ", and " : ". ");
    if (shows_rival)
        explain_add(&words, "(" EXPLAIN_TIE ") %s%s. ", shows_best ? "" : "marks ", rival_name(facts));
    if (window->state == EXPLAIN_NEEDS_TOO_LARGE)
        explain_add(&words, "Some needs are too large to print.");
    else if (window->state == EXPLAIN_NEEDS_VARY)
        explain_add(&words, "What a cell needs depends on what has happened before, so there is no table of needs.");
    else
        add_needs(&words, facts, &view);
    explain_print_paragraph(out, &words);
}

/* ---- Levels ---- */

/* A character for each explain_mark that the level itself does not use. */
static void choose_signs(const dungeon_level *level, char signs[][2]) {
    const char *spare = "*o!+%&$^=;:abcdefghijklmnpqrstuvwxyz";
    static const explain_mark order[] = {EXPLAIN_ON_BEST, EXPLAIN_ON_RIVAL, EXPLAIN_CRUCIAL};
    for (size_t found = 0; found < sizeof order / sizeof *order && *spare; spare++) {
        bool is_used = false;
        for (int64_t i = 0; i < level->tile_count; i++)
            is_used |= level->tiles[i].symbol[0] == *spare;
        if (!is_used)
            signs[order[found++]][0] = *spare;
    }
    signs[EXPLAIN_REACHED][0] = signs[EXPLAIN_ON_BEST][0];
}

/* A program may change a level's numbers after reading it, and the character would then mislead. */
static bool is_changed(const explain_facts *facts, int64_t index) {
    const explain_table *window = &facts->window;
    const dungeon_tile *tile =
        explain_tile_at(&facts->options, (dungeon_cell){window->first.row + index / window->cols,
                                                        window->first.col + index % window->cols});
    return window->cells[index] != (tile->flags & DUNGEON_TILE_WALL ? DUNGEON_WALL : tile->value);
}

/* A sign never hides a tile that means something, unless that is what blocks the level. */
static explain_word symbol_at(const explain_facts *facts, dungeon_cell cell, char signs[][2]) {
    const dungeon_tile *tile = explain_tile_at(&facts->options, cell);
    if (is_changed(facts, explain_index(&facts->window, cell)))
        return (explain_word){"?"};
    explain_mark mark = facts->marks[explain_index(&facts->window, cell)];
    if (mark == EXPLAIN_CRUCIAL && facts->best.moves)
        mark = EXPLAIN_ON_BEST;
    const bool is_hidden = *signs[mark] && (mark == EXPLAIN_CRUCIAL || explain_is_plain(tile, facts->floor));
    return explain_name(is_hidden ? signs[mark] : tile->symbol);
}

static void print_level(explain_printer *out, const explain_facts *facts, char signs[][2]) {
    enum { RULER_STEP = 5 };
    const explain_table *window = &facts->window;
    const int label = 2 + explain_width(explain_number(window->first.row + window->rows - 1).text);
    const int width = explain_symbol_width(facts->options.level);
    explain_end_line(out);
    out->owed = label + 2;
    for (int64_t col = window->first.col; col < window->first.col + window->cols; col++) {
        const explain_word number = col % RULER_STEP == 0 ? explain_number(col) : (explain_word){""};
        explain_put(out, number.text);
        out->owed += width - explain_width(number.text);
    }
    explain_end_line(out);
    for (dungeon_cell cell = window->first; cell.row < window->first.row + window->rows; cell.row++) {
        explain_put_right(out, explain_number(cell.row).text, label);
        out->owed += 2;
        for (cell.col = window->first.col; cell.col < window->first.col + window->cols; cell.col++) {
            const explain_word symbol = symbol_at(facts, cell, signs);
            const char *shown = strcmp(symbol.text, " ") == 0 ? "" : symbol.text;
            explain_put_marked(out, shown, facts->marks[explain_index(window, cell)]);
            out->owed += width - explain_width(shown);
        }
        explain_end_line(out);
    }
}

static explain_word legend_entry(const void *context, int64_t row, int col) {
    const explain_legend *legend = context;
    if (row < 0)
        return explain_format("%s", col == 0 ? "tile" : "meaning");
    return col == 0 ? legend->keys[row].symbols : legend->keys[row].meaning;
}

static void tell_level(explain_printer *out, const explain_facts *facts) {
    char signs[EXPLAIN_CRUCIAL + 1][2] = {""};
    choose_signs(facts->options.level, signs);
    tell_part(out, facts, facts->window.cols);
    print_level(out, facts, signs);
    const explain_legend legend = explain_legend_of(facts->options.level);
    explain_print_columns(out, legend_entry, &legend, legend.count, 2);

    const explain_grids view = {.table = &facts->window, .marks = facts->marks, .cols = facts->window.cols};
    explain_paragraph words = {""};
    if (facts->best.moves)
        explain_add(&words, "%s marks the floor on the best route. ", signs[EXPLAIN_ON_BEST]);
    else if (shows(&view, false, EXPLAIN_CRUCIAL))
        explain_add(&words, "%s marks where he is stopped. ", signs[EXPLAIN_CRUCIAL]);
    if (shows(&view, false, EXPLAIN_REACHED))
        explain_add(&words, "%s marks the floor that he can reach. ", signs[EXPLAIN_REACHED]);
    if (shows(&view, false, EXPLAIN_ON_RIVAL))
        explain_add(&words, "%s marks %s. ", signs[EXPLAIN_ON_RIVAL], rival_name(facts));
    bool has_changes = false;
    for (int64_t i = 0; i < facts->window.rows * facts->window.cols; i++)
        has_changes |= is_changed(facts, i);
    if (has_changes)
        explain_add(&words, "? marks a cell whose number was changed after the level was read.");
    if (*words.text)
        explain_print_paragraph(out, &words);
}

void explain_tell_map(explain_printer *out, const explain_facts *facts) {
    if (facts->options.level)
        tell_level(out, facts);
    else
        tell_numbers(out, facts);
}
