#include "read/head.h"

static bool mostly_numeric(dg_tally tally) {
    return 2 * tally.numeric > tally.count;
}

static dungeon_status refuse_suspect(dg_text *text, const dg_suspect *suspect) {
    dg_place place = suspect->flawed.place;
    if (suspect->is_comment)
        return dg_refuse_hash(text, &suspect->flawed);
    if (suspect->flawed.flaw != DG_NOT_A_NUMBER)
        return dg_refuse_token(text, &suspect->flawed);
    return dg_fault(
        text, place,
        "'%s' is not a number, in a line that looks like a row; correct it, name it a wall with %s, or skip a title with %s",
        dg_show(&suspect->flawed).text, dg_advise(text, "wall", NULL),
        dg_spell_number(text, "skip-rows", place.line).text);
}

static dungeon_status suspect(dg_text *text, dg_head *head, const dg_suspect *line) {
    for (int i = 0; i < head->suspect_count; i++) {
        const dg_suspect *known = &head->suspects[i];
        if (line->is_comment && known->is_comment && known->fields.count == line->fields.count)
            return DUNGEON_OK;
    }
    /* So many lines of numbers are no titles. */
    if (head->suspect_count == DG_MAX_SUSPECTS)
        return refuse_suspect(text, &head->suspects[0]);
    head->suspects[head->suspect_count++] = *line;
    return DUNGEON_OK;
}

static bool is_damaged_row(const dg_suspect *line, char separator, int64_t width) {
    if (line->is_comment)
        return line->fields.count == width;
    if (line->separator == ' ' && separator != ' ')
        return false;
    dg_tally tally = line->separator == separator ? line->fields : line->tokens;
    bool about_as_wide = dg_abs(tally.count - width) <= dg_max(1, width / 4) || tally.numeric == width;
    return about_as_wide && mostly_numeric(tally);
}

dungeon_status dg_judge_head(dg_text *text, const dg_head *head, int64_t fields) {
    for (int i = 0; i < head->suspect_count; i++)
        if (is_damaged_row(&head->suspects[i], head->row.separator, fields))
            return refuse_suspect(text, &head->suspects[i]);
    dg_place place = {head->first_title_line, 1};
    if (head->first_title_line == head->header.line && place.line > 0)
        dg_note(text, place, "skipped the title or header '%s'", head->first_title.text);
    else if (place.line > 0)
        dg_note(text, place, "skipped the title or header '%s', to line %" PRId64, head->first_title.text,
                head->header.line);
    if (head->labelled)
        dg_note(text, (dg_place){head->row.line, 1}, "skipped the first column, as the labels of the rows");
    return DUNGEON_OK;
}

static bool names_all_but_one_column(const dg_survey *header, const dg_survey *row) {
    return header->line > 0 && header->separator == row->separator && !row->letter_after_first_field &&
           (header->fields.numeric == 0 || header->counts_up) &&
           (header->fields.count == row->fields.count - 1 || row->cut);
}

bool dg_header_omits_a_field(const dg_survey *header, const dg_survey *row) {
    return names_all_but_one_column(header, row) && header->leading == row->leading &&
           (header->all_quoted || (header->separator == ' ' && header->indented));
}

bool dg_has_label(const dg_survey *header, const dg_survey *row) {
    if (names_all_but_one_column(header, row) && header->leading == row->leading + 1)
        return true;
    /* Without an empty field to show for it, ask more of the label: a word, 0 or 1. */
    bool first_label =
        row->first.kind == DG_WORD ? row->first.has_letter : row->first.value == 0 || row->first.value == 1;
    return first_label && dg_header_omits_a_field(header, row);
}

/* Excel's "sep=;". */
static bool states_separator(dg_lexer ahead, char *separator) {
    dg_token token;
    ahead.separator = '\t';
    dg_lex(&ahead, &token);
    if (strlen(token.text) == 5 && strncmp(token.text, "sep=", 4) == 0 && strchr(",;|\t", token.text[4])) {
        *separator = token.text[4];
        return true;
    }
    if (!dg_same_word(token.text, "sep="))
        return false;
    dg_lex(&ahead, &token);
    if (token.kind == DG_SEPARATOR)
        *separator = token.mark;
    return token.kind == DG_SEPARATOR;
}

static dungeon_status pass_comment(dg_text *text, dg_head *head) {
    do
        dg_next(text);
    while (!text->token.starts_comment && !dg_ends_line(&text->token));
    dg_suspect line = {.is_comment = true, .flawed = text->token};
    line.fields.count = dg_skip_comment(text);
    return line.fields.count > 0 ? suspect(text, head, &line) : DUNGEON_OK;
}

static dungeon_status pass_title(dg_text *text, dg_head *head, dg_lexer ahead) {
    if (head->first_title_line == 0) {
        const char *start = ahead.at;
        dg_skip_line(&ahead);
        head->first_title = dg_shorten(start, (size_t)(ahead.at - start));
        head->first_title_line = head->row.line;
    }
    dg_survey *title = &head->header;
    dg_survey_through(&text->lexer, &text->token, title);
    if (!mostly_numeric(title->fields) && !mostly_numeric(title->tokens))
        return DUNGEON_OK;
    return suspect(text, head, &(dg_suspect){false, title->separator, title->fields, title->tokens, title->flawed});
}

static dungeon_status refuse_no_rows(dg_text *text, const dg_head *head) {
    for (int i = 0; i < head->suspect_count; i++)
        if (!head->suspects[i].is_comment || i == head->suspect_count - 1)
            return refuse_suspect(text, &head->suspects[i]);
    if (head->first_title_line == 0)
        return dg_refuse_token(text, &text->token);
    return dg_fault(text, ((dg_place){head->first_title_line, 1}),
                    "no cells: '%s' is not a row of numbers, and none follows; give rows such as [[-2,-3],[1,4]]",
                    head->first_title.text);
}

dungeon_status dg_read_head(dg_text *text, dg_head *head) {
    dg_survey *row = &head->row;
    for (;;) {
        dg_lexer ahead = dg_look_ahead(&text->lexer);
        dg_survey_ahead(ahead, head->stated_separator, row);
        text->lexer.separator = row->separator;
        if (row->first.starts_comment && row->leading == 0) {
            DG_TRY(pass_comment(text, head));
        } else if (row->tokens.count == 0) {
            /* A line of spaces may be longer than what was seen of it. */
            dg_next(text);
            if (row->cut && text->token.kind != DG_END) {
                dg_unlex(&text->lexer, &text->token);
                if (text->token.kind == DG_SEPARATOR)
                    return DUNGEON_OK;
                continue;
            }
            while (!dg_ends_line(&text->token))
                dg_next(text);
        } else if (row->is_rule || row->first.kind == DG_FENCE || states_separator(ahead, &head->stated_separator)) {
            dg_skip_line(&text->lexer);
            dg_next(text);
        } else if ((head->labelled = dg_has_label(&head->header, row)) || !row->has_letter) {
            return DUNGEON_OK;
        } else {
            DG_TRY(pass_title(text, head, ahead));
        }
        if (text->token.kind == DG_BINARY)
            return dg_refuse_token(text, &text->token);
        if (text->token.kind == DG_END)
            return refuse_no_rows(text, head);
    }
}
