#include "read/ranking.h"
#include "read/skipping.h"

static int rank_opening(const dg_prose *prose, bool is_position) {
    const dg_opening *row = &prose->opening;
    const dg_stretch *stretch = &prose->stretch;
    if (!row->is_row)
        return NO_GRID;
    if (row->map_depth) /* "int best[9][9] = {{0}}" only clears an array */
        return stretch->two_dimensional && row->cells == 1 && !row->row_follows ? LIKELY : SURE;
    const bool after_key = dg_is_key(&prose->previous);
    const bool alone = !stretch->line_started && row->ends_statement && row->depth == 1;
    if (is_position)
        return row->mark == '(' ? NO_GRID : PAIR_IN_A_SENTENCE;
    if (row->mark == '(')
        return row->cells > 1 && (row->name ? row->name == DG_CONTAINER_NAME : alone || row->depth > 1) ? LIKELY
                                                                                                        : NO_GRID;
    const bool assigned = after_key && dg_last_byte(&prose->previous) == '=' && row->ends_statement && row->cells > 1;
    return alone || assigned || row->row_follows                                    ? SURE
           : row->cells > 2 || row->depth > 1 || (after_key && row->ends_statement) ? LIKELY
                                                                                    : PAIR_IN_A_SENTENCE;
}

dungeon_status dg_look_at_bracket(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token, *previous = &prose->previous;
    dg_stretch *stretch = &prose->stretch;
    const dg_opening *opening = &prose->opening;
    const dungeon_format format = text->options->format;
    if (stretch->explaining || stretch->quiet_depth || (format && format != DUNGEON_JSON))
        return DUNGEON_OK;
    const dg_name name = token->mark == '(' ? dg_name_of(previous) : DG_NO_NAME;
    /* An argument is no answer, and nor is what has the first map's name. */
    if ((name && !token->spaced && name != DG_CONSTRUCTOR_NAME) ||
        (*stretch->name.text && strcmp(stretch->name.text, prose->first_name.text) == 0 && stretch->line_has_key))
        stretch->answer = DG_NO_ANSWER;
    prose->opening =
        dg_look_at_opening(dg_look_ahead(&text->lexer), token->mark,
                           token->spaced && name == DG_OTHER_NAME ? DG_NO_NAME : name, !stretch->line_started);
    if (opening->depth > DG_MAX_DEPTH)
        return dg_fault(text, opening->too_deep, "past the limit of %d levels of brackets; a map has two",
                        DG_MAX_DEPTH);
    const bool is_bare = opening->is_row && !opening->map_depth;
    const bool is_position = is_bare && stretch->line_has_key && dg_means(stretch->name.text, DG_POSITION);
    prose->rank = rank_opening(prose, is_position);
    if (prose->rank > NO_GRID && (stretch->answer == DG_ANSWER_AWAITED || stretch->answer == DG_ANSWER_TABLE)) {
        stretch->answer = DG_ANSWER_TABLE;
        stretch->quiet_depth = is_bare ? 0 : text->depth + 1;
        return DUNGEON_OK;
    }
    prose->continues = is_bare && prose->rank > NO_GRID && stretch->before.goes_on &&
                       token->place.line <= stretch->before.last_line + 1 && !stretch->number_beside && !is_position &&
                       (opening->mark == '(') == (stretch->before.mark == '(');
    if (is_position && opening->row_follows)
        return dg_fault(text, token->place, "ambiguous: this may be the first row; put brackets round the map");
    const bool is_grid = prose->continues || prose->rank >= prose->least_rank;
    const dg_bracket *outer = dg_bracket_at(text, text->depth);
    const bool in_list = outer->mark != '(' && opening->mark != '(' && (!prose->after_map || outer->holds_maps);
    if (is_bare && text->depth > 0 && (in_list || (is_grid && stretch->after_group)) && stretch->after_item)
        return dg_fault(text, token->place,
                        "this row follows something that is no row of numbers, in the brackets from line " DG_N
                        "; correct or remove that",
                        outer->place.line);
    if (!is_grid && stretch->at_map && previous->kind == DG_CLOSE && !token->spaced && token->mark == '[')
        return dg_refuse_operation(text, token->place, token->text);
    stretch->has_number |= !is_grid && !stretch->line_started && token->mark == '[';
    prose->form = !is_grid ? DG_NO_GRID : is_bare ? DG_BARE_ROWS : DG_NESTED_ROWS;
    return DUNGEON_OK;
}

/* A line of numbers that only numbers the columns, over rows with labels; or a title that skipped fields make a row. */
static bool is_header(const dg_line *line, const dg_line *below, int64_t skip_cols) {
    if (skip_cols && line->first.has_letter && below->kind == DG_ROW && below->rest_values != line->rest_values &&
        !below->cut)
        return true;
    /* Of a very long one, its empty first field has to show it. */
    if (line->counts_up && below->cut && below->kind == DG_BLANK)
        return line->leading == 1 + (line->layout.separator == '|');
    return line->counts_up && dg_find_labels(line, below, line) != DG_NO_LABELS &&
           (below->first.kind == DG_VALUE || line->first.kind == DG_VALUE || skip_cols);
}

/* `ahead` stands after the line. */
static int rank_line(const dg_text *text, dg_prose *prose, dg_lexer *ahead) {
    const dungeon_options *options = text->options;
    dg_stretch *stretch = &prose->stretch;
    dg_line *line = &prose->line;
    dg_line below;
    prose->labels = DG_NO_LABELS;
    if (line->kind < DG_ROW || line->has_bracket || line->rest_is_prose || options->format == DUNGEON_JSON ||
        stretch->explaining)
        return line->kind == DG_BLANK && line->cut && !stretch->explaining ? SURE : NO_GRID;
    if (stretch->answer && line->kind == DG_ROW && (line->words.count == 1 || stretch->answer != DG_ANSWER_GIVEN)) {
        stretch->answer = line->words.count > 1 ? DG_ANSWER_TABLE : stretch->answer;
        return NO_GRID;
    }
    if (options->format > DUNGEON_JSON)
        return line->kind == DG_ROW ? SURE : NO_GRID;
    dg_survey_next(ahead, options->skip_cols, &below);
    if (line->kind == DG_ROW && is_header(line, &below, options->skip_cols)) {
        line->kind = DG_PROSE;
        return NO_GRID;
    }
    const dg_labels labels = dg_find_labels(&prose->header, line, &below);
    prose->labels = options->skip_cols ? DG_NO_LABELS : labels;
    prose->headed = labels != DG_NO_LABELS;
    if (prose->labels || line->kind != DG_ROW)
        return !prose->labels ? NO_GRID : labels == DG_WORD_LABELS ? LIKELY : SURE;
    /* Straight after maps in brackets, one row or column is their answers. */
    if (stretch->before.form >= DG_BARE_ROWS && !stretch->has_word && (line->words.count == 1 || below.kind != DG_ROW))
        return NO_GRID;
    if (below.kind == DG_PROSE && below.fields.count == line->fields.count && !below.has_bracket &&
        dg_is_mostly_numeric(below.fields))
        return SURE; /* with a damaged second row */
    int64_t numbers = line->words.count;
    for (; numbers <= 2 && (below.kind == DG_ROW || below.only_numeric);
         dg_survey_next(ahead, options->skip_cols, &below))
        numbers += below.words.count;
    return numbers > 2 ? SURE : FEW_NUMBERS;
}

/* Excel's "sep=;". */
static bool states_separator(dg_lexer ahead, dg_prose *prose) {
    const char *at = ahead.at + (ahead.at < ahead.end && *ahead.at == '"');
    if (ahead.end - at < 5 || memcmp(at + 1, "ep=", 3) != 0 || (*at | ' ') != 's' || !at[4] || !strchr(",;|\t", at[4]))
        return false;
    prose->stated_separator = at[4];
    return true;
}

void dg_look_at_line(dg_text *text, dg_prose *prose) {
    dg_stretch *stretch = &prose->stretch;
    dg_line *line = &prose->line;
    const dg_layout layout = {.separator = prose->stated_separator};
    dg_lexer start = dg_look_ahead(&text->lexer), ahead = start;
    dg_token token;
    stretch->line_started = stretch->line_has_key = false;
    if (stretch->before.form == DG_NESTED_ROWS && start.end - start.at > 1 && memcmp(start.at, "[[", 2) == 0)
        return; /* as on each line of JSON Lines */
    dg_survey(&ahead, layout, text->options->skip_cols, line);
    if (line->colon_tokens == 1 && line->rest_values > 0 && !line->rest_is_prose && !line->has_bracket &&
        dg_means(line->first.text, DG_INPUT)) {
        dg_lex(&text->lexer, &token);
        dg_hear(prose, &token, true);
        start = ahead = dg_look_ahead(&text->lexer);
        dg_survey(&ahead, layout, text->options->skip_cols, line);
    }
    const bool is_fence =
        !line->has_bracket && (strncmp(line->first.text, "```", 3) == 0 || strncmp(line->first.text, "~~~", 3) == 0);
    if (is_fence || states_separator(start, prose)) {
        line->kind = DG_BLANK;
        dg_skip_line(&text->lexer);
    } else if (line->kind == DG_COMMENT) {
        for (int count = 0; line->is_heading && count < line->words.count; count++) {
            dg_lex(&start, &token);
            if (token.has_letter)
                dg_hear(prose, &token, true);
        }
        dg_skip_line(&text->lexer);
    } else if ((prose->rank = rank_line(text, prose, &ahead)) >= prose->least_rank) {
        prose->form = DG_LINES;
        return;
    }
    stretch->line_is_open = true;
}
