/* `dungeon explain --algorithm`: a textbook method at work. */
#include "facts.h"

/* ---- table and rolling: a line for each turn that is shown, and one for each gap ---- */

static explain_word words_of(const explain_sum *sum) {
    if (sum->reason == EXPLAIN_WALL || sum->reason == EXPLAIN_DEAD_END)
        return explain_format(sum->reason == EXPLAIN_WALL ? "a wall" : "no way on");
    explain_word next = explain_number(sum->next);
    if (sum->count == 2)
        next = explain_format("min(%s, %s)", explain_need(sum->needs[0]).text, explain_need(sum->needs[1]).text);
    return explain_format(sum->value < 0 ? "max(%" PRId64 ", %s - (%" PRId64 "))%s"
                                         : "max(%" PRId64 ", %s - %" PRId64 ")%s",
                          sum->least, next.text, sum->value, sum->reason == EXPLAIN_OVER_CAP ? ", past the cap" : "");
}

static int64_t need_at(const explain_filling *filling, int64_t shown_turn) {
    if (shown_turn < 0)
        return EXPLAIN_OUTSIDE;
    return filling->table.needs[explain_index(&filling->table, explain_cell_at(&filling->shown, shown_turn))];
}

/* Rolling's line after a turn, as far as it fits round the slot just written. */
static explain_word line_after(const explain_filling *filling, int64_t turn) {
    enum { ROOM = 48 };
    const explain_order *shown = &filling->shown;
    int width = 1;
    for (int64_t i = 0; i < dg_min(shown->count, 64); i++)
        width = explain_wider(width, explain_need(need_at(filling, i)).text);
    int64_t written =
        explain_turn_in_slot(shown, 1, 0) == 0 ? turn % shown->length : shown->length - 1 - turn % shown->length;
    int64_t count = dg_min(shown->length, ROOM / (width + 2)), first = written / count * count;
    explain_word line = {""};
    for (int64_t slot = first; slot < dg_min(first + count, shown->length); slot++) {
        explain_word need = explain_need(need_at(filling, explain_turn_in_slot(shown, turn + 1, slot)));
        line =
            explain_format("%s%*s%s", line.text, width + 1 + (slot > first && slot != written + 1),
                           explain_format(slot == written ? "[%s" : "%s", need.text).text, slot == written ? "]" : "");
    }
    return explain_tie(line);
}

static bool is_cut_short(const explain_filling *filling) {
    return filling->shown.count < filling->order.count;
}

/* Where lines are cut short, a gap follows each. The start's turn comes last. */
static int64_t count_rows(const explain_filling *filling) {
    const explain_order *shown = &filling->shown;
    if (shown->length < filling->order.length)
        return shown->count + shown->count / shown->length + 1;
    return shown->count + 2 * is_cut_short(filling);
}

static explain_word turn_entry(const void *context, int64_t row, int col) {
    const explain_facts *facts = context;
    const explain_filling *filling = &facts->filling;
    const explain_order *shown = &filling->shown;
    bool rolls = facts->options.algorithm == DUNGEON_ROLLING, is_last = row == count_rows(filling) - 1;
    const char *headings[] = {"turn", "cell", "value", "need",
                              !rolls              ? "from"
                              : shown->by_columns ? "the column"
                                                  : "the row"};
    if (row < 0)
        return explain_format("%s", headings[col]);
    int64_t period = shown->length < filling->order.length ? shown->length + 1 : shown->count + 1;
    int64_t turn = row - row / period;
    if (row % period == period - 1)
        return explain_format("%s", col == 0 ? ":" : "");
    dungeon_cell cell = is_last ? facts->start : explain_cell_at(shown, turn);
    explain_sum sum = is_last ? filling->last : explain_sum_at(&filling->table, cell);
    if (col == 4)
        return rolls && turn < shown->count ? line_after(filling, turn) : explain_tie(words_of(&sum));
    return col == 0   ? explain_number(explain_turn_of(&filling->order, cell) + 1)
           : col == 1 ? explain_cell(cell)
           : col == 2 ? explain_value(sum.value)
                      : explain_need(sum.need);
}

static void tell_filling(explain_printer *out, const explain_facts *facts) {
    const explain_filling *filling = &facts->filling;
    const explain_table *table = &filling->table;
    const char *line = filling->order.by_columns ? "column" : "row";
    explain_paragraph words = {""};
    explain_add(&words,
                "A need is the least health on arriving at a cell: the lower need of the next cells, minus this "
                "cell, and at least %" PRId64 ". ",
                filling->last.least);
    if (facts->options.algorithm == DUNGEON_TABLE)
        explain_add(&words, "So the table method fills in the needs backward from the goal, a row at a time.");
    else
        explain_add(&words,
                    "The rolling method works backward from the goal, and keeps only one %s of needs, along the "
                    "shorter side. The next cells' needs are the one that it has just written, and the one that it is "
                    "about to overwrite. [" EXPLAIN_TIE "] marks what each turn writes.",
                    line);
    if (is_cut_short(filling))
        explain_add(&words, " This is only the corner at the goal, and the last turn.");
    explain_print_paragraph(out, &words);

    explain_grids view = {table, NULL, facts->goal, 2, {{{"Cells"}, table->cells}, {{"Needs"}, table->needs}}, 0, 0};
    if (facts->options.algorithm == DUNGEON_ROLLING)
        view.count = 1;
    explain_fit_columns(&view, facts->asked.all);
    explain_print_grids(out, &view);
    explain_print_columns(out, turn_entry, facts, count_rows(filling), 5);
    explain_add(&words, "The last turn is the start's, %s.",
                filling->last.need < 0 ? "and X means that it has no way on" : "so its need is the answer");
    if (facts->options.algorithm == DUNGEON_ROLLING)
        explain_add(&words, " The method has held %" PRId64 " of the %" PRId64 " needs at a time.",
                    filling->order.length, filling->order.count);
    explain_print_paragraph(out, &words);
}

/* ---- bisect ---- */

static explain_word fate_of(const explain_trial *trial) {
    if (trial->gets_through)
        return (explain_word){"gets through"};
    return trial->reached ? explain_format("as far as %s", explain_cell(trial->furthest).text)
                          : (explain_word){"dies at the start"};
}

static explain_word trial_entry(const void *context, int64_t row, int col) {
    static const char *const headings[] = {"try", "health", "how far", "so the answer is"};
    if (row < 0)
        return explain_format("%s", headings[col]);
    const explain_trial *trial = &((const explain_trials *)context)->trials[row];
    explain_word range = explain_number(trial->low);
    if (trial->high == EXPLAIN_NO_WAY)
        range = explain_format("%" PRId64 " or more", trial->low);
    else if (trial->low < trial->high)
        range = explain_format("%" PRId64 " to %" PRId64, trial->low, trial->high);
    explain_word fields[] = {explain_number(row + 1), explain_number(trial->health), fate_of(trial), range};
    return fields[col];
}

static void tell_bisection(explain_printer *out, const explain_facts *facts) {
    explain_paragraph words = {""};
    explain_add(&words,
                "The bisect method tries a starting health in one forward pass, which keeps the most health with "
                "which each cell can be left alive. ");
    if (facts->trials.count == 0) {
        explain_add(&words, "Here not even the most that he may have gets through, so there is nothing to search for.");
        explain_print_paragraph(out, &words);
        return;
    }
    explain_add(
        &words,
        "More health never does worse, so it doubles the health until he gets through, and then halves the range.");
    explain_print_paragraph(out, &words);
    explain_print_columns(out, trial_entry, &facts->trials, facts->trials.count, 4);

    const explain_table *window = &facts->window;
    explain_grids view = {window, NULL, facts->focus, 1, {{{"Cells"}, window->cells}}, 0, 0};
    for (int less = 1; less >= 0; less--)
        if (facts->reach[less])
            view.grids[view.count++] =
                (explain_grid){explain_format("With %" PRId64, facts->result->health - less), facts->reach[less]};
    explain_fit_columns(&view, facts->asked.all);
    explain_add(&words, "The most health after each cell, with X where he is not alive");
    if (window->rows < facts->map->rows || view.cols < facts->map->cols)
        explain_add(&words, ", in the part around %s", explain_cell(facts->focus).text);
    explain_add(&words, ":");
    explain_print_paragraph(out, &words);
    explain_print_grids(out, &view);
}

void explain_tell_method(explain_printer *out, const explain_facts *facts) {
    if (facts->options.algorithm == DUNGEON_BISECT)
        tell_bisection(out, facts);
    else
        tell_filling(out, facts);
}
