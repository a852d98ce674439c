/* See line.h. */
#include "read/grid/line.h"

/* To the next token of the line, if there is one. A line with brackets may be a whole map, so this stops where two
 * open together. */
static bool step(dg_lexer *ahead, dg_token *token) {
    const dg_kind before = token->kind;
    dg_lex(ahead, token);
    return !dg_ends_line(token) && token->kind != DG_BINARY && (before != DG_OPEN || token->kind != DG_OPEN);
}

static char stronger(char a, char b) {
    static const char strongest_first[] = ";|\t, ";
    return (char)(strchr(strongest_first, a) < strchr(strongest_first, b) ? a : b);
}

/* The strongest separator that stands between two fields. */
static dg_layout find_layout(dg_lexer ahead, bool semicolons) {
    char between = 0, outside = 0, gap = 0;
    bool started = false, has_letter = false, tabbed = false;
    dg_token token;
    token.kind = DG_END;
    ahead.layout = (dg_layout){0};
    for (bool more = true; more;) {
        more = step(&ahead, &token);
        tabbed |= token.tabbed;
        if (token.kind == DG_SEPARATOR) {
            gap = (char)(semicolons && token.mark == ';' ? gap : stronger(gap, token.mark));
            continue;
        }
        /* Beside a visible separator, a tab is only padding. */
        gap = (char)(!gap && tabbed ? '\t' : gap);
        if (started && more)
            between = stronger(between, stronger(gap, ' '));
        else
            outside = stronger(outside, gap);
        started = true;
        has_letter |= token.has_letter;
        gap = 0;
        tabbed = false;
    }
    /* "Level 3,," is one field, with a space in it. Tabs before a lone field only indent it. */
    if (!between || (between == ' ' && outside != '|'))
        between = (char)(outside == '\t' && !has_letter ? ' ' : stronger(outside, ' '));
    return (dg_layout){between, outside == '|' && between != '|' && between != ';',
                       semicolons || (outside == ';' && between != ';')};
}

void dg_extend_series(dg_series *series, int64_t number) {
    const bool is_small = number > INT64_MIN / 8 && number < INT64_MAX / 8;
    if (series->count == 0)
        series->first = number;
    if (series->count == 1 && is_small)
        series->step = number - series->first;
    const bool goes_on = series->count >= 0 && is_small && number == series->first + series->count * series->step;
    series->count = goes_on ? series->count + 1 : -1;
    series->rising =
        is_small && (series->rising == 0 || (series->rising > 0 && number > series->last)) ? series->rising + 1 : -1;
    series->last = number;
}

/* What is needed only while the line is counted. */
typedef struct counter {
    int64_t skipped;    /* the fields to leave out, counting empty ones */
    int64_t separators; /* since the last token */
    int64_t seen, signs, dashes, run;
    int open_tokens;                  /* since an open parenthesis, or -1 */
    bool is_framed;                   /* a separator comes before the first token */
    bool has_split_field, is_unnamed; /* the last token is the "Unnamed:" that pandas puts before a column's number */
} counter;

/* In a header, the end of a name says what the column holds, as in room_id and RowSum. */
static bool ends_in(const dg_token *token, dg_sense sense) {
    return token->has_letter && dg_means(dg_last_part(token->text, strchr(token->text, 0)), sense);
}

static void start_field(dg_line *line, counter *count, const dg_token *token) {
    line->fields++;
    if (token->kind == DG_WORD && line->fields == line->index_fields + 1 && dg_means(token->text, DG_INDEX))
        line->index_fields++;
    line->axis_fields += line->fields == line->axis_fields + 1 && dg_means(token->text, DG_AXIS);
    line->column_field = token->has_letter && dg_means(token->text, DG_COLUMN) ? line->fields : line->column_field;
    line->numbered_fields += dg_is_digit(dg_last_byte(token));
    if (line->fields == 1 ? !dg_may_name_corner(token) : !ends_in(token, DG_TOTAL))
        dg_extend_series(&line->series, token->number);
    line->last_values = token->kind == DG_VALUE ? line->last_values + 1 : 0;
    line->number_fields += token->number != DG_NO_NUMBER;
    line->columns += line->fields == 1 ? 1 + count->separators : dg_max(count->separators, 1);
}

static void count_token(dg_line *line, counter *count, const dg_token *token) {
    const char separator = line->layout.separator;
    if (count->seen++ == 0) {
        line->first = *token;
        count->is_framed = count->separators > 0;
        line->leading = count->separators -= count->separators > 0 && separator == '|';
    }
    if (count->seen == line->label_tokens + 1 || count->seen == 1 || count->separators > 0 ||
        (separator == ' ' && !count->is_unnamed)) {
        start_field(line, count, token);
    } else {
        line->index_fields -= line->index_fields == line->fields;
        line->number_fields -= line->last_values > 0 && line->number_fields > 0;
        line->numbered_fields += dg_is_digit(dg_last_byte(token)) - dg_is_digit(line->last_byte);
        line->column_field *= line->column_field != line->fields;
        line->last_values = 0;
        count->has_split_field = true;
    }
    if (line->fields == line->index_fields + 1)
        line->index_fields += count->is_unnamed ? token->text[0] == '0' : ends_in(token, DG_INDEX_END);
    count->separators = 0;
    count->is_unnamed = dg_is(token, "Unnamed:");
    count->has_split_field |= token->flaw == DG_NOT_A_NUMBER && strchr(token->text, ',');
    const size_t length = strlen(token->text);
    for (size_t i = 0; i < length && line->fields == 1; i++)
        line->label_hash = line->label_hash * 131 + (unsigned char)token->text[i];
    line->last_byte = dg_last_byte(token);
    line->has_phrase |= token->spaced && count->seen > 1;
    if (token->has_letter && !line->total_field &&
        (line->fields > 2 ? ends_in(token, DG_TOTAL) : dg_means(token->text, DG_TOTAL)))
        line->total_field = line->fields;
    if (line->last_byte == ':' && count->seen <= 3 && !line->label_tokens && !count->skipped && !count->is_unnamed &&
        (line->fields == 1 || separator == ' ')) {
        line->label_tokens = (int)count->seen;
        line->label_hash = line->label_hash * 131 + (unsigned char)token->text[length > 1 ? length - 2 : 0];
        line->columns = line->leading + (line->fields = 1);
        line->series = (dg_series){0};
    }
    if (line->columns <= count->skipped)
        return;
    count->run = token->kind == DG_VALUE && line->open_brackets <= 0 ? count->run + 1 : 0;
    line->longest_run = dg_max(line->longest_run, count->run);
    line->tokens++;
    line->numeric += token->looks_numeric;
    line->has_letter |= token->has_letter;
    line->has_negative |= token->kind == DG_VALUE && token->text[0] == '-';
    count->signs +=
        !token->looks_numeric && !token->has_letter && !dg_is_one_of(token->text[0], "=<>\"'") && !dg_is(token, "->");
    count->dashes += !token->has_digit && strspn(token->text, "-=:+_") == length;
}

/* Parentheses round one word belong to a label, as in "floor (top)", or to a loss in a ledger. */
static void count_bracket(dg_line *line, counter *count, const dg_token *token) {
    line->has_bracket |= token->kind == DG_OPEN ? token->mark != '(' : count->open_tokens > 1;
    count->open_tokens = token->mark == '(' ? 0 : -1;
    line->open_brackets += token->kind == DG_OPEN ? 1 : -1;
}

/* Returns whether some field holds several numbers. */
static bool count_line(const dg_text *text, dg_lexer *ahead, dg_layout layout, dg_line *line) {
    memset(line, 0, offsetof(dg_line, first.text) + 1);
    line->start = *ahead;
    line->layout = ahead->layout = layout;
    const bool is_barrier = ahead->at < ahead->end && *ahead->at == DG_BARRIER;
    counter count = {.skipped = text->options->skip_cols, .open_tokens = -1};
    dg_token token;
    for (token.kind = DG_END; step(ahead, &token); line->end_column = ahead->place.column) {
        count.open_tokens += count.open_tokens >= 0 && token.kind != DG_CLOSE;
        if (token.kind == DG_SEPARATOR)
            count.separators += token.mark == layout.separator;
        else if (token.kind == DG_OPEN || token.kind == DG_CLOSE)
            count_bracket(line, &count, &token);
        else if (token.kind != DG_EMPTY || layout.separator == ' ')
            count_token(line, &count, &token);
    }
    line->trailing = dg_max(count.separators - (layout.separator == '|'), 0);
    line->is_nested = token.kind == DG_OPEN;
    line->has_bracket |= line->is_nested || line->open_brackets > 0 || (line->open_brackets < 0 && count.seen == 0);
    line->ends_text = token.kind == DG_END || token.kind == DG_BINARY;
    line->is_cut = token.kind == DG_END && ahead->cut;
    line->first.after_comment = token.after_comment;
    /* Among numbers, and without words round them, signs such as ? and - stand for cells. */
    const int64_t cells = line->numeric + (line->has_letter || !line->numeric ? 0 : count.signs);
    /* In "#,a,b", the # names a column, and is all that looks like a cell. */
    const bool is_header =
        dg_is(&line->first, "#") && layout.separator != ' ' && line->has_letter && line->numeric == 1;
    if (line->has_bracket || is_barrier || is_header)
        line->kind = DG_TEXT;
    else if (count.seen == 0)
        line->kind = DG_BLANK;
    else if (dg_is_hash(&line->first) && !count.is_framed && !ahead->strict)
        line->kind = DG_COMMENT;
    else if (count.dashes == line->tokens && count.dashes > 0 && layout.separator != ',' && layout.separator != ';')
        line->kind = DG_RULE;
    else
        line->kind = 2 * cells > line->tokens ? DG_ROW : DG_TEXT;
    return count.has_split_field && !line->has_letter;
}

void dg_classify_line(const dg_text *text, dg_lexer *ahead, dg_layout layout, dg_line *line) {
    const dg_lexer start = *ahead;
    const bool is_split = count_line(text, ahead, layout.separator ? layout : find_layout(start, false), line);
    /* In "1 2; 3 4", semicolons end the rows. */
    if (is_split && !layout.separator && line->layout.separator == ';') {
        *ahead = start;
        count_line(text, ahead, find_layout(start, true), line);
    }
}

bool dg_is_damaged_row(const dg_text *text, const dg_line *line, int64_t width, char separator, bool touching) {
    const bool first_is_cell = line->first.looks_numeric || (line->first.has_letter && separator != ' ');
    if (line->kind == DG_COMMENT)
        return line->tokens == width && first_is_cell && line->numeric + !line->first.looks_numeric == width &&
               !dg_same_word(text->lexer.wall->text, "x");
    if (line->has_bracket)
        return touching && width > 1 && line->open_brackets == 0 &&
               (line->longest_run >= width || (!line->has_letter && line->numeric == width));
    /* A whole row, with a remark beside it. */
    if (line->longest_run >= width && (width > 1 || (touching && line->first.kind == DG_VALUE)))
        return true;
    /* "Level 3" is a title, even above two columns. */
    const bool has_cell =
        separator == ' ' ? line->has_negative || line->first.number != DG_NO_NUMBER : line->number_fields > 0;
    return touching && (dg_is_ellipsis(&line->first) ||
                        (line->fields == width && (width > 1 || !line->first.text[1]) && !line->label_tokens &&
                         line->layout.separator == separator && (has_cell || !line->has_letter)));
}

dungeon_status dg_refuse_hash(dg_text *text, const dg_token *first) {
    return dg_fault(
        text, first->place,
        "'%s' starts a comment, or a row; for the row, correct that cell or say %s; for the comment, say %s",
        dg_show(first), dg_advise(text, "wall", first->text), dg_advise(text, "wall", "X"));
}
