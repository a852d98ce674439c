#include "read/line.h"

/* A line with brackets may be a whole map, which is not worth a look at every cell. */
enum { TOKENS_PAST_A_BRACKET = 48 };

typedef struct walk {
    dg_lexer *lexer;
    dg_token token;
    int past_bracket;
    bool cut;
} walk;

/* To the next token of the line, if there is one. */
static bool step(walk *along) {
    dg_token *token = &along->token;
    const dg_kind before = token->kind;
    dg_lex(along->lexer, token);
    if ((before == DG_VALUE || before == DG_SEPARATOR || before == DG_CLOSE) && dg_starts_remark(along->lexer, token)) {
        dg_skip_line(along->lexer);
        dg_lex(along->lexer, token);
    }
    along->past_bracket += along->past_bracket > 0 || token->kind == DG_OPEN;
    along->cut = (token->kind == DG_END && along->lexer->cut) || along->past_bracket > TOKENS_PAST_A_BRACKET ||
                 (before == DG_OPEN && token->kind == DG_OPEN);
    return !dg_ends_line(token) && before != DG_BINARY && !along->cut;
}

static char stronger(char a, char b) {
    static const char strongest_first[] = ";|\t, ";
    return (char)(strchr(strongest_first, a) < strchr(strongest_first, b) ? a : b);
}

/* The strongest separator that stands between two fields. */
static dg_layout find_layout(dg_lexer ahead, bool semicolons) {
    char between = 0, outside = 0, gap = 0;
    bool started = false, has_letter = false, tabbed = false, more = true;
    ahead.layout = (dg_layout){0};
    for (walk along = {.lexer = &ahead}; more;) {
        more = step(&along);
        tabbed |= along.token.tabbed;
        if (more && along.token.kind == DG_SEPARATOR) {
            gap = (char)(semicolons && along.token.mark == ';' ? gap : stronger(gap, along.token.mark));
            continue;
        }
        /* Beside a visible separator, a tab is only padding. */
        if (!gap && tabbed)
            gap = '\t';
        if (started && more)
            between = stronger(between, stronger(gap, ' '));
        else
            outside = stronger(outside, gap);
        started = true;
        has_letter |= along.token.has_letter;
        gap = 0;
        tabbed = false;
    }
    /* "Level 3,," is one field, with a space in it. */
    if (!between || (between == ' ' && has_letter && outside != '|'))
        between = stronger(outside, ' ');
    return (dg_layout){between, outside == '|' && between != '|' && between != ';',
                       semicolons || (outside == ';' && between != ';')};
}

typedef struct census {
    int64_t skip_cols, column; /* the current field, counting empty ones */
    int64_t separators;        /* since the last token */
    int64_t signs, next_count;
    bool has_letter, has_digit, is_rule, is_split, is_lone_number;
} census;

static void count_field(dg_line *line, census *seen, const dg_token *token) {
    const bool is_number = token->kind == DG_VALUE && token->value != DUNGEON_WALL;
    line->has_number_field |= seen->is_lone_number;
    seen->is_lone_number = is_number;
    line->fields.count++;
    line->fields.numeric += token->looks_numeric;
    seen->signs += !token->looks_numeric && !token->has_letter && token->kind == DG_WORD &&
                   !strchr("\"'`~=", token->text[0]) && !dg_is(token, "->");
    if (seen->next_count == 0 && is_number && token->value >= 0 && token->value <= 1)
        seen->next_count = token->value + 1;
    else if (line->fields.count > 1 || !token->has_letter || token->looks_numeric)
        line->counts_up &= is_number && token->value == seen->next_count++;
    if (token->kind == DG_VALUE) {
        line->last_values++;
    } else {
        line->text_fields = (token->has_digit && token->looks_numeric) || line->text_fields < 0 ? -1 : seen->column + 1;
        line->last_values = 0;
    }
}

static void count_token(dg_line *line, census *seen, const dg_token *token) {
    const char separator = line->layout.separator;
    const bool is_first = line->words.count++ == 0;
    const bool starts_field = is_first || seen->separators > 0 || (separator == ' ' && token->spaced) ||
                              line->words.count == line->colon_tokens + 1;
    line->has_empties |= !is_first && seen->separators > 1;
    seen->column += separator == ' ' ? starts_field && !is_first
                                     : seen->separators - (is_first && seen->separators > 0 && separator == '|');
    if (is_first) {
        line->first = *token;
        line->leading = seen->separators;
    }
    if (starts_field)
        count_field(line, seen, token);
    seen->is_lone_number &= starts_field;
    line->counts_up &= starts_field;
    seen->is_split |= !starts_field || (token->flaw == DG_NOT_A_NUMBER && strchr(token->text, ','));
    seen->separators = 0;
    line->words.numeric += token->looks_numeric;
    line->all_quoted &= token->quoted;
    line->has_negative |= token->kind == DG_VALUE && token->text[0] == '-';
    line->ends_in_colon = token->kind == DG_WORD && dg_last_byte(token) == ':';
    const size_t length = strlen(token->text);
    seen->is_rule &= token->kind == DG_WORD && strspn(token->text, "-=:+_") == length &&
                     (length >= 3 || (separator == '|' && strchr(token->text, '-')));
    line->short_rule |= length < 3;
    seen->has_digit |= token->has_digit || token->kind == DG_VALUE;

    const bool is_head = seen->skip_cols ? seen->column < seen->skip_cols : line->fields.count == 1;
    if (is_head) {
        for (size_t i = 0; i < length; i++)
            line->head_hash = line->head_hash * 131 + (unsigned char)token->text[i];
    } else {
        line->rest_values += token->kind == DG_VALUE;
        line->rest_is_prose |= token->has_letter;
        if (token->kind != DG_VALUE && line->flawed.kind == DG_END)
            line->flawed = *token;
    }
    seen->has_letter |= token->has_letter;
    if (line->first.starts_comment && token->has_letter)
        line->is_heading |= dg_means(token->text, DG_ANSWER) || dg_means(token->text, DG_INPUT) ||
                            dg_means(token->text, DG_EXAMPLE) || dg_means(token->text, DG_EXPLANATION);
    line->is_heading &= line->words.count <= 4;
    if (line->ends_in_colon && line->words.count <= 3 && !line->colon_tokens && !seen->skip_cols &&
        (is_head || separator == ' ')) {
        line->colon_tokens = (int)line->words.count;
        line->head_hash = line->head_hash * 131 + (uint64_t)(length > 1 ? token->text[length - 2] : 0);
        line->fields = (dg_tally){1, 0};
        line->rest_values = 0;
        line->rest_is_prose = false;
        line->flawed.kind = DG_END;
        line->text_fields = -1;
    }
}

/* As the parentheses in "Floor (top),1,2". */
static bool is_in_label(const dg_line *line, const census *seen, const dg_token *token) {
    return strchr("()", token->mark) && line->fields.count == 1 && line->first.has_letter && !seen->separators &&
           line->layout.separator != ' ';
}

/* Returns whether a field holds several numbers. */
static bool count_line(dg_lexer *ahead, dg_layout layout, int64_t skip_cols, dg_line *line) {
    memset(line, 0, offsetof(dg_line, first));
    line->first.kind = line->flawed.kind = DG_END;
    line->number = ahead->place.line;
    line->layout = ahead->layout = layout;
    line->all_quoted = line->counts_up = true;
    census seen = {.skip_cols = skip_cols, .is_rule = true};
    walk along = {.lexer = ahead};
    const dg_token *token = &along.token;
    const int64_t first_column = ahead->place.column;
    while (step(&along)) {
        if (token->kind == DG_SEPARATOR && token->mark == layout.separator)
            seen.separators++;
        else if (token->kind == DG_OPEN || token->kind == DG_CLOSE)
            line->has_bracket |= !is_in_label(line, &seen, token);
        else if (token->kind != DG_SEPARATOR && (token->kind != DG_EMPTY || layout.separator == ' '))
            count_token(line, &seen, token);
    }
    line->has_empties |= seen.separators > 0;
    line->has_number_field |= seen.is_lone_number;
    line->cut = along.cut;
    if (line->words.count == 0) {
        line->kind = line->has_bracket ? DG_PROSE : DG_BLANK;
        memset(&line->first, 0, sizeof line->first);
        return false;
    }
    line->indented = line->first.place.column > first_column && !line->has_bracket;
    /* Without words round them, signs such as ? and - stand for cells. */
    line->fields.numeric += seen.has_letter ? 0 : seen.signs;
    line->words.numeric += seen.has_letter ? 0 : seen.signs;
    const bool starts_with_text =
        line->first.has_letter || line->colon_tokens || !(line->first.has_digit || line->first.kind == DG_VALUE);
    line->only_numeric = !seen.has_letter && (seen.has_digit || (seen.signs > 0 && !seen.is_rule)) &&
                         !line->has_bracket && !line->first.starts_comment && !strchr(line->first.text, '=') &&
                         !dg_is(&line->first, "->");
    const bool is_row = skip_cols ? line->rest_values > 0 : !starts_with_text && line->only_numeric;
    line->kind = line->has_bracket                                                    ? DG_PROSE
                 : seen.is_rule && layout.separator != ',' && layout.separator != ';' ? DG_RULE
                 : is_row && !line->rest_is_prose                                     ? DG_ROW
                                                                                      : DG_PROSE;
    if (line->first.starts_comment && line->leading == 0)
        line->kind = DG_COMMENT;
    return seen.is_split && !seen.has_letter;
}

void dg_survey(dg_lexer *ahead, dg_layout layout, int64_t skip_cols, dg_line *line) {
    const dg_lexer start = *ahead;
    const bool is_split = count_line(ahead, layout.separator ? layout : find_layout(start, false), skip_cols, line);
    if (is_split && !layout.separator && line->layout.separator == ';') {
        *ahead = start;
        count_line(ahead, find_layout(start, true), skip_cols, line);
    }
}

void dg_survey_next(dg_lexer *ahead, int64_t skip_cols, dg_line *line) {
    do
        dg_survey(ahead, (dg_layout){0}, skip_cols, line);
    while (line->kind < DG_ROW && !line->cut && ahead->at < ahead->end && *ahead->at);
}

bool dg_comment_fits(const dg_text *text, const dg_line *line, int64_t fields) {
    const bool starts_like_a_cell =
        line->first.looks_numeric || (line->first.has_letter && line->layout.separator != ' ');
    return line->words.count == fields && line->words.numeric + !line->first.looks_numeric == fields &&
           starts_like_a_cell && !dg_same_word(text->lexer.wall->text, "x");
}

static bool may_have_a_label(const dg_line *row) {
    return row->kind >= DG_ROW && !row->has_bracket && !row->rest_is_prose && row->rest_values > 0;
}

static bool has_word_label(const dg_line *row) {
    return may_have_a_label(row) && (row->colon_tokens || (row->first.has_letter && !row->first.looks_numeric));
}

static bool stands_over(const dg_line *header, const dg_line *row, int64_t fewer_fields) {
    return header->number > 0 && header->layout.separator == row->layout.separator && may_have_a_label(row) &&
           (header->fields.numeric == 0 || header->counts_up) &&
           (header->fields.count == row->fields.count - fewer_fields || row->cut || header->cut);
}

bool dg_header_omits_a_field(const dg_line *header, const dg_line *row) {
    return stands_over(header, row, 1) && header->leading == row->leading &&
           (header->all_quoted || (header->layout.separator == ' ' && header->indented));
}

dg_labels dg_find_labels(const dg_line *header, const dg_line *row, const dg_line *below) {
    if (stands_over(header, row, 1) && header->leading == row->leading + 1)
        return DG_ANY_LABELS;
    /* Without an empty field to show for it, ask more of the labels: words, or a count from 0 or 1. */
    const bool counts = row->first.kind == DG_VALUE && (row->first.value == 0 || row->first.value == 1);
    const bool named_corner =
        header->counts_up && header->first.kind == DG_WORD && header->fields.count > 2 && stands_over(header, row, 0);
    if ((counts || has_word_label(row)) && (named_corner || dg_header_omits_a_field(header, row)))
        return counts ? DG_COUNTING_LABELS : DG_WORD_LABELS;
    const bool alike =
        has_word_label(row) && (row->cut || (has_word_label(below) && row->head_hash != below->head_hash &&
                                             (row->rest_values == below->rest_values || below->cut)));
    return alike && (row->rest_values > 1 || (stands_over(header, row, 0) && row->layout.separator != ' '))
               ? DG_WORD_LABELS
               : DG_NO_LABELS;
}
