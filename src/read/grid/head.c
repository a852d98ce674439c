/* See head.h. */
#include "read/grid/head.h"

enum { LONG_ROW = 64 };

/* Finds the next line that is of the kind `least` or more, and returns whether it follows directly. */
static bool next_line(const dg_text *text, dg_lexer *ahead, dg_line_kind least, dg_line *line) {
    for (bool touching = true;; touching &= line->kind != DG_BLANK || line->first.after_comment) {
        dg_classify_line(text, ahead, (dg_layout){.separator = text->separator}, line);
        if (line->kind >= least || line->ends_text)
            return touching;
    }
}

/* Whether `top` could name all the columns of `row` but for `extra`. */
static bool stands_over(const dg_line *top, const dg_line *row, int64_t extra) {
    return top->layout.separator == row->layout.separator && row->longest_run > 0 && !row->has_bracket &&
           ((top->columns + extra >= row->columns && top->columns + extra <= row->columns + row->trailing) ||
            row->is_cut);
}

/* In a print with aligned columns, nothing stands above the labels. A name there may have spaces. */
static bool leaves_labels_bare(const dg_line *top, const dg_line *row) {
    return top->layout.separator == ' ' && row->last_values > 0 && top->end_column == row->end_column &&
           top->first.place.column > row->first.place.column + (int64_t)strlen(row->first.text) &&
           (top->fields == row->fields - 1 || (top->fields >= row->fields && row->first.kind == DG_VALUE));
}

static dg_series first_column(const dg_head *head, int rows) {
    dg_series labels = {0};
    for (int i = 0; i < rows; i++)
        dg_extend_series(&labels, head->rows[i].first.number);
    return labels;
}

/* A header with a field too few: spaces cannot show an empty field, and R leaves it out. */
static dg_labels judge_short_header(const dg_head *head) {
    const dg_line *top = &head->top, *row = head->rows;
    const bool is_indented = top->first.place.column > row->first.place.column;
    const bool is_list = row->layout.separator != ' ' && !top->has_phrase && !dg_has_empty_field(top);
    const bool is_sentence = dg_is_one_of(top->last_byte, ":.?!=") || top->fields == 1;
    if (top->first.quoted || (!is_sentence && dg_counts_up(first_column(head, 3 - is_indented), 2)))
        return DG_HEADED_LABELS;
    if (is_sentence || (top->kind == DG_ROW && !is_indented))
        return DG_NO_LABELS;
    return is_list ? DG_HEADED_LABELS : is_indented || row->layout.separator != ' ' ? DG_POSSIBLE_LABELS : DG_NO_LABELS;
}

/* A header with a field for each column. It shows labels by an empty field, or a name such as "id". */
static dg_labels judge_full_header(dg_head *head) {
    const dg_line *top = &head->top, *row = head->rows;
    /* So does the odd one out in "floor,c1,c2,c3", but less surely. */
    const bool odd_corner = !top->index_fields && top->first.has_letter && row->first.kind == DG_VALUE &&
                            top->fields > 2 && top->numbered_fields == top->fields - 1 && dg_is_digit(top->last_byte);
    head->label_fields += odd_corner;
    if (head->label_fields == row->leading)
        return DG_NO_LABELS;
    /* Between spaces, "rows of cells" is a title. */
    const bool is_sure =
        odd_corner ? top->series.count > 2 : row->layout.separator != ' ' || top->end_column == row->end_column;
    return (is_sure || dg_counts_up(first_column(head, 2), 2)) && top->leading < row->leading + 2 ? DG_HEADED_LABELS
                                                                                                  : DG_POSSIBLE_LABELS;
}

/* Numbers are a header only if they count, or go as coordinates do. An empty field before them may also be a missing
 * cell, so then the labels must be in order too, unless the numbers could not be cells, as dates and fractions. */
static bool numbers_are_names(const dg_head *head) {
    const dg_line *top = &head->top, *row = head->rows;
    const bool has_steps = top->series.count > 2 && top->series.step != 0;
    if (dg_counts_up(top->series, 2) || top->leading == row->leading)
        return dg_counts_up(top->series, 2) || has_steps;
    const dg_series labels = first_column(head, row[2].kind == DG_ROW ? 3 : 2);
    const bool are_labels = row->first.has_letter || labels.rising > 0 || (labels.count == 3 && labels.step != 0);
    return ((has_steps || top->series.rising > 2) && are_labels) ||
           (top->numbered_fields == top->fields && top->longest_run < top->fields);
}

/* Sets the labels that `top` shows, as a header above the first row. */
static void read_header(dg_head *head) {
    const dg_line *top = &head->top, *row = head->rows;
    const int64_t unnamed = top->leading - row->leading;
    const bool is_aligned = leaves_labels_bare(top, row);
    head->labels = DG_NO_LABELS;
    head->is_header = false;
    head->label_fields = top->leading + top->index_fields;
    if ((top->kind == DG_ROW ? !numbers_are_names(head) : top->kind != DG_TEXT || top->has_bracket) || unnamed < 0)
        return;
    if (!is_aligned && stands_over(top, row, 0)) {
        head->labels = judge_full_header(head);
        head->is_header = top->kind == DG_TEXT || top->total_field == top->fields;
    } else if (is_aligned || (unnamed == 0 && top->trailing <= row->trailing && stands_over(top, row, 1))) {
        head->labels = is_aligned ? DG_HEADED_LABELS : judge_short_header(head);
        head->label_fields++;
    }
    head->is_header |= head->labels == DG_HEADED_LABELS;
}

/* Next to a row that starts with W or Y, an X is a label too. */
static bool has_label_like(const dg_line *row, const dg_line *other) {
    return dg_has_word_label(row) || (dg_is(&row->first, "X") && dg_has_word_label(other) && !other->first.text[1]);
}

/* The same word before two rows is more likely a wall. */
static bool are_labelled_alike(const dg_line *row, const dg_line *below) {
    return has_label_like(row, below) && has_label_like(below, row) && row->label_hash != below->label_hash &&
           row->columns + row->trailing == below->columns + below->trailing &&
           row->columns + row->trailing > row->leading + 2;
}

static void find_word_labels(dg_head *head) {
    const dg_line *row = head->rows;
    if (head->labels == DG_HEADED_LABELS || !has_label_like(row, row + 1) ||
        !(are_labelled_alike(row, row + 1) || row->is_cut || (head->is_header && row->layout.separator != ' ') ||
          head->labels))
        return;
    head->labels = DG_WORD_LABELS;
    head->label_fields = row->leading + 1;
}

/* Makes `top` the first row. */
static void drop_top(dg_head *head) {
    memmove(head->rows + 1, head->rows, 2 * sizeof *head->rows);
    head->rows[0] = head->top;
    head->top.kind = DG_BLANK;
    head->labels = DG_NO_LABELS;
    head->is_header = false;
}

static bool find_head(const dg_text *text, dg_lexer ahead, dg_head *head) {
    dg_line *top = &head->top, *row = head->rows;
    head->is_damaged = false;
    dg_classify_line(text, &ahead, (dg_layout){.separator = text->separator}, top);
    if (top->kind < DG_COMMENT || top->is_nested || (top->has_bracket && top->has_letter && top->longest_run < 2))
        return false;
    const bool touching = next_line(text, &ahead, DG_COMMENT, row);
    /* pandas gives the name of its index a line of its own, and puts the name of its columns in the corner. */
    if (row->kind == DG_TEXT && row->fields == 1 && touching && top->fields > 1) {
        dg_lexer further = ahead;
        next_line(text, &further, DG_COMMENT, row + 1);
        const bool names_columns = dg_may_name_corner(&top->first) && dg_counts_up(top->series, 2);
        if (top->leading > 0 || names_columns ? stands_over(top, row + 1, 0) : leaves_labels_bare(top, row + 1)) {
            top->index_fields |= names_columns && !top->leading;
            *row = row[1];
            ahead = further;
        }
    }
    if (top->kind != DG_ROW && row->kind != DG_ROW && !dg_has_word_label(row))
        return false;
    /* Long lines take long to count, and below one that can only be a row, the second settles everything. */
    const bool is_long_row = top->longest_run > LONG_ROW && top->series.count < 0 && !top->leading && !top->has_letter;
    ahead.end = is_long_row ? ahead.at : ahead.end;
    next_line(text, &ahead, DG_TEXT, row + 1);
    next_line(text, &ahead, DG_TEXT, row + 2);
    read_header(head);
    /* Where fields are skipped, the 3 of "Level 3" would pass for a row. */
    const bool is_title =
        text->options->skip_cols && top->first.has_letter && row->kind == DG_ROW && top->fields != row->fields;
    dg_line as_row = *top;
    if (top->layout.separator != row->layout.separator && top->kind == DG_TEXT && top->longest_run == 0)
        dg_classify_line(text, (dg_lexer[]){top->start}, row->layout, &as_row);
    const int64_t width = dg_has_word_label(row) && top->kind != DG_COMMENT ? row->last_values : row->tokens;
    head->is_damaged =
        top->kind != DG_ROW && head->labels != DG_HEADED_LABELS && row->kind == DG_ROW &&
        (are_labelled_alike(top, row) || dg_is_damaged_row(text, &as_row, width, row->layout.separator, touching));
    if (head->is_damaged || (top->kind == DG_ROW && !head->labels && !head->is_header && !is_title))
        drop_top(head);
    else if (top->kind == DG_COMMENT || top->has_bracket)
        return false;
    if (text->options->skip_cols) {
        head->labels = DG_NO_LABELS;
        head->label_fields = text->options->skip_cols;
    } else {
        find_word_labels(head);
        head->label_fields = head->labels >= DG_WORD_LABELS ? head->label_fields : 0;
    }
    return row->kind == DG_ROW || head->labels || head->is_damaged;
}

bool dg_find_head(const dg_text *text, dg_lexer ahead, dg_head *head) {
    if (!find_head(text, ahead, head))
        return false;
    /* What seems to be the first row under a title may be a header of numbers. The sheet then starts there. */
    dg_head lower;
    return !head->top.kind || head->labels == DG_HEADED_LABELS || head->rows->kind != DG_ROW ||
           !find_head(text, head->rows->start, &lower) || !lower.top.kind;
}
