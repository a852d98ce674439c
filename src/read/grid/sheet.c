/* A sheet is read whole or refused. This tells rows from a sized map, and refuses what has two readings. */
#include "read/grid/rows.h"

/* A size is one only if the lines below it are not all as long. */
static dungeon_format detect_format(const dg_text *text, const dg_head *head) {
    const dg_line *first = head->rows, *second = first + 1, *third = first + 2;
    if (!dg_may_be_sized(text, head) || second->kind != DG_ROW)
        return text->options->format;
    const bool third_differs = third->kind == DG_ROW && third->tokens != first->tokens;
    if (first->tokens == 2)
        return second->tokens != 2 || second->layout.separator != first->layout.separator ||
                       (third_differs && first->layout.separator == ' ')
                   ? DUNGEON_SIZED
                   : DUNGEON_PLAIN;
    if (second->series.count != second->tokens || second->series.first < 1)
        return DUNGEON_PLAIN;
    return second->tokens == 2 ? DUNGEON_CASES : second->tokens == 1 && third_differs ? DUNGEON_SIZED : DUNGEON_PLAIN;
}

static dungeon_status refuse_blocks(dg_text *text, dg_place place) {
    return dg_fault(
        text, place,
        "the columns of this table are printed in blocks; save it to a file instead, as with to_csv, write.csv or writematrix");
}

static dungeon_status refuse_long_form(dg_text *text, const dg_head *head) {
    return dg_fault(
        text, head->rows->first.place,
        "ambiguous: each line is one cell, or a row of the map; for cells, give each row of the map one line; for rows, say %s",
        dg_advise(text, "format", "plain"));
}

/* MATLAB's "Columns 1 through 4". Some languages put that word last. */
static bool is_range_of_columns(const dg_text *text, const dg_line *top) {
    if (top->column_field == 1)
        return top->numeric > 0 && top->numeric <= 2 && (top->fields == 4 || !text->is_first_map);
    return top->column_field == 4 && top->fields == 4 && top->first.kind == DG_VALUE;
}

/* Refuses or notes what stands above the rows. The lines of the head can only be quoted before the lexer reads on. */
static dungeon_status check_top(dg_text *text, const dg_head *head) {
    const dg_line *top = &head->top, *first = head->rows;
    if (first->kind == DG_COMMENT)
        return dg_refuse_hash(text, &first->first);
    /* pandas ends the header of each block but the last with a backslash, even a header of numbers. */
    if (first->last_byte == '\\' && first[1].last_values == first->fields)
        return refuse_blocks(text, first->first.place);
    if (!top->kind || top->fields == 0)
        return DUNGEON_OK;
    const dg_place place = top->first.place;
    if (top->last_byte == '\\' || (top->layout.separator == ' ' && is_range_of_columns(text, top)))
        return refuse_blocks(text, place);
    const bool names_cells =
        top->column_field ? top->fields > 1 && top->fields < 5 : top->fields == 3 && top->axis_fields == 2;
    if (head->is_header && names_cells && !top->numeric && !text->options->format)
        return refuse_long_form(text, head);
    /* Only a last column is skipped, and only under a header that surely stands over it. */
    const bool is_last = top->total_field == top->fields;
    const bool is_unsure = head->labels == DG_POSSIBLE_LABELS || (top->columns > first->columns && !first->is_cut);
    if (head->is_header && top->total_field > top->index_fields &&
        (top->layout.separator == ' ' ? is_last && top->end_column != first->end_column : !is_last || is_unsure))
        return dg_fault(text, place,
                        "this header names a column of totals, which is no part of the map; remove that column");
    if (head->labels == DG_POSSIBLE_LABELS)
        return dg_fault(
            text, place,
            "ambiguous: this line is a header over a first column of labels (%s), or a title (%s); say which",
            dg_advise_number(text, "skip-cols", head->label_fields), dg_advise_skipping(text, place.line));
    return DUNGEON_OK;
}

static dungeon_status check_size(dg_text *text, const dg_rows *rows) {
    const dg_grid *grid = rows->grid;
    const dg_head *head = rows->head;
    const dg_place place = head->rows->first.place;
    const int64_t high = rows->origin[0], wide = grid->width == 1 ? head->rows[1].first.number : rows->origin[1];
    const bool is_size = !head->is_header && !head->label_fields && high > 0 && wide > 0 &&
                         dg_max(high, wide) <= DG_MAX_SIDE && high * wide == grid->rows * grid->width - 2;
    if (is_size && (grid->width <= 2 || grid->rows == 1))
        return dg_fault(text, place,
                        "ambiguous: '" DG_N "' starts the size of a " DG_N " x " DG_N
                        " map (%s), or the cells of a " DG_N " x " DG_N " map (%s); say which",
                        high, high, wide, dg_advise(text, "format", "sized"), grid->rows, grid->width,
                        dg_advise(text, "format", "plain"));
    if (grid->width == 3 && grid->separator == ' ' && high == grid->rows - 1 && wide == DG_NO_NUMBER &&
        head->rows->last_byte == '3')
        return dg_fault(
            text, place,
            "ambiguous: this line is the size of the map below (%s), or its first row, with a wall (%s); say which",
            dg_advise_skipping(text, place.line), dg_advise(text, "format", "plain"));
    return DUNGEON_OK;
}

/* Numbers that count up may be a header, unless the next line counts too. Typed rows have spaces and no header. */
static dungeon_status check_first_row(dg_text *text, const dg_head *head) {
    const dg_line *first = head->rows, *second = first + 1;
    const bool is_named = head->labels == DG_WORD_LABELS && first->series.count > 2 && first->series.step > 0;
    if (head->is_header || !(dg_counts_up(first->series, 2) || is_named) || second->kind != DG_ROW ||
        (second->series.count > 0 && second->series.step == first->series.step))
        return DUNGEON_OK;
    const bool is_padded = first->end_column - first->start.place.column > 2 * first->fields - 1 &&
                           first->end_column == second->end_column;
    const bool from_zero = first->series.first == 0;
    if ((first->series.count > 2 || head->labels) &&
        (first->layout.separator != ' ' || head->labels || (from_zero && is_padded)))
        return dg_fault(text, first->first.place,
                        "ambiguous: the first row counts up, so it is a header (%s) or cells (%s); say which",
                        dg_advise_skipping(text, first->first.place.line), dg_advise(text, "format", "plain"));
    if (from_zero)
        dg_note(text, first->first.place, "the first row counts up, and is read as cells; if it is a header, say %s",
                dg_advise_skipping(text, first->first.place.line));
    return DUNGEON_OK;
}

static dungeon_status check_first_column(dg_text *text, const dg_rows *rows) {
    const dg_grid *grid = rows->grid;
    const dg_place place = rows->head->rows->first.place;
    const int64_t *first = rows->origin, *last = rows->last;
    if (grid->width == 3 && (rows->enumerates[0] || rows->enumerates[1]) && last[0] > first[0] && last[1] > first[1] &&
        (last[0] - first[0] + 1) * (last[1] - first[1] + 1) == grid->rows)
        return refuse_long_form(text, rows->head);
    if (!dg_counts_up(rows->columns[0], 2) || grid->width == 1 || rows->head->label_fields ||
        (rows->columns[1].count > 0 && rows->columns[1].step == 1))
        return DUNGEON_OK;
    const dg_spelling skip = dg_spell_number(text->options, "skip-cols", rows->indent + 1);
    if (grid->rows > 2 && grid->separator != ' ')
        return dg_fault(text, place,
                        "ambiguous: the first column counts up, so it is labels (%s) or cells (%s); say which",
                        skip.text, dg_advise(text, "format", "plain"));
    if (grid->rows > 2 || grid->width > 2)
        dg_note(text, place, "the first column counts up, and is read as cells; if it is labels, say %s", skip.text);
    return DUNGEON_OK;
}

/* A table that is copied from a web page may have a line for each cell. Blank lines then show where its rows end,
 * and the marks (K) and (P) that it is no column of maps. */
static dungeon_status check_one_column(dg_text *text, dg_rows *rows) {
    dg_grid *grid = rows->grid;
    const bool is_marked = grid->marks[0].place.line && grid->marks[1].place.line;
    const bool is_even = !rows->uneven_groups && grid->rows == (rows->blanks + 1) * rows->group;
    if (is_marked && is_even && rows->group > 1) {
        grid->width = rows->group;
        grid->rows /= rows->group;
        rows->blanks = 0;
        dg_note(text, rows->head->rows->first.place,
                "each line is read as a cell, and a blank line as the end of a row");
    } else if ((is_marked && grid->rows > 3) || (rows->head->labels && rows->head->label_fields > 1) ||
               (rows->blanks > 0 && !(is_even && rows->group == 1))) {
        return refuse_long_form(text, rows->head);
    }
    return DUNGEON_OK;
}

/* R prints each further block of columns under a header of its own, right below. */
static dungeon_status check_next_block(dg_text *text, const dg_head *head) {
    dg_head next;
    const bool has_header =
        head->labels == DG_HEADED_LABELS || (head->labels && head->top.fields == head->rows->last_values);
    if (!head->top.kind || !has_header || head->top.layout.separator != ' ' ||
        !dg_find_head(text, dg_look_ahead(&text->lexer, DG_LOOKAHEAD), &next))
        return DUNGEON_OK;
    const bool is_block = next.labels && next.top.kind && next.top.label_hash != head->top.label_hash &&
                          next.rows->label_hash == head->rows->label_hash;
    return is_block ? refuse_blocks(text, next.top.first.place) : DUNGEON_OK;
}

dungeon_status dg_read_sheet(dg_text *text, const dg_head *head, dg_list *list, dg_grid *grid) {
    const dg_line *top = &head->top, *first = head->rows;
    const dungeon_format format = detect_format(text, head);
    const bool may_doubt = !text->options->format;
    DG_TRY(check_top(text, head));
    text->lexer.at = first->start.at;
    text->lexer.place = first->start.place;
    text->lexer.layout = first->layout;
    if (format == DUNGEON_SIZED || format == DUNGEON_CASES)
        return dg_read_sized(text, format == DUNGEON_CASES, list, grid);

    dg_rows rows = {head, grid, first->first.place.line,
                    .has_total = head->is_header && top->total_field == top->fields};
    grid->separator = first->layout.separator;
    grid->slow_cells = 2;
    DG_TRY(dg_read_rows(text, &rows));
    if (grid->rows == 0)
        return dg_fault(text, first->first.place, "no cells: the only row is one of totals");
    grid->width -= rows.has_total;
    grid->is_flat = grid->rows == 1;
    DG_TRY(dg_check_thousands(text, grid));
    DG_TRY(check_next_block(text, head));
    if (may_doubt) {
        DG_TRY(check_size(text, &rows));
        DG_TRY(check_first_row(text, head));
        DG_TRY(grid->width == 1 ? check_one_column(text, &rows) : check_first_column(text, &rows));
    }
    if (head->labels)
        DG_TRY(dg_skip(text, ((dg_place){rows.first_line, 1}), "the labels of the rows"));
    if (rows.has_total)
        DG_TRY(dg_skip(text, top->first.place, "the column of totals"));
    return rows.blanks ? dg_skip(text, ((dg_place){rows.blank_line, 1}), "a blank line between two rows of one map")
                       : DUNGEON_OK;
}
