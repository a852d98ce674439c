#include "read/prose.h"

#include <stdio.h>

/* How sure a grid is. The surest in the text's first DG_LOOKAHEAD bytes makes prose of the lesser ones. */
enum {
    NO_GRID = -1,
    PAIR_IN_A_SENTENCE, /* "cells are in [-9, 9]" */
    FEW_NUMBERS,        /* one or two, on lines of their own */
    LIKELY,             /* rows in a sentence or a call, or after labels */
    SURE,
};

enum { MOST_NOTES = 10 };

/* Follows the headings of a worked example. Numbers can only be answers after a map. */
static void hear(dg_prose *prose, const dg_token *word, bool starts_line) {
    dg_stretch *stretch = &prose->stretch;
    const bool is_heading = starts_line || word->quoted || dg_is_key(word);
    const bool is_input = dg_means(word->text, DG_INPUT);
    if (prose->after_map && dg_means(word->text, DG_ANSWER)) {
        stretch->answer = DG_ANSWER_AWAITED;
        stretch->answer_line = word->place.line;
        stretch->explaining |= prose->under_input && is_heading && !word->quoted;
    } else if (is_input || (starts_line && dg_means(word->text, DG_EXAMPLE))) {
        stretch->under_input |= is_input;
        stretch->explaining &= !is_heading;
        stretch->answer = DG_NO_ANSWER;
    } else if (stretch->answer) {
        stretch->answer = word->place.line == stretch->answer_line ? DG_ANSWER_GIVEN : DG_NO_ANSWER;
    }
    stretch->explaining |= prose->after_map && is_heading && !word->quoted && dg_means(word->text, DG_EXPLANATION);
}

static dungeon_status refuse_operation(dg_text *text, dg_place place, const char *shown) {
    return dg_fault(text, place,
                    "'%s' may change the cells of the map beside it; work it out and give the result, or remove it",
                    shown);
}

/* For a token right after a map, or after the call round it. */
static bool changes_the_map(dg_text *text, const dg_stretch *stretch, bool directly) {
    const dg_token *token = &text->token;
    const char *word = token->text;
    if (token->kind == DG_VALUE)
        return !token->spaced || !dg_is_digit(*word) || (directly && stretch->before.form == DG_BARE_ROWS);
    if (token->kind != DG_WORD || strchr(word, '>') || (!token->spaced && dg_is(token, "**")))
        return false;
    if (*word == '.' && token->has_letter)
        return dg_means(word, DG_OPERATION) ||
               (directly && strncmp(word, ".to", 3) != 0 && strncmp(word, ".into", 5) != 0);
    if (*word == '\'' || dg_is(token, ".'"))
        return stretch->before.semicolons && !token->spaced;
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    dg_token next;
    dg_lex(&ahead, &next);
    word += *word == '.' && word[1];
    return strchr("-+*/^@", *word) && (token->has_digit || next.kind == DG_VALUE || next.kind == DG_OPEN ||
                                       (*word != '-' && !dg_is(token, "**") && (token->has_letter || next.has_letter)));
}

/* For a word that a map may follow. */
static bool is_operation(dg_text *text, const dg_prose *prose) {
    const dg_token *token = &text->token;
    const char *word = token->text, *last = strrchr(word, '.');
    const char next = (char)(text->lexer.at < text->lexer.end ? *text->lexer.at : 0);
    if (strchr("-+*", *word) && !word[1] && next == ' ')
        return prose->stretch.line_has_key ? dg_last_byte(&prose->previous) != ':'
                                           : *word == '*' && prose->previous.kind == DG_VALUE;
    if ((token->looks_numeric && (strchr(word, '*') || (next == '(' && strchr(word, '-')))) ||
        (dg_is(token, "for") && text->depth > 0 && dg_bracket_at(text, text->depth)->mark == '['))
        return true;
    return next && strchr("([{", next) &&
           ((strchr("-~", *word) && !strchr(word, '>')) || (next == '(' && dg_means(last ? last : word, DG_OPERATION)));
}

/* A number that stands for no data would be a gain or a loss, unless it is read as a wall. */
static dungeon_status heed_no_data(dg_text *text, dg_prose *prose) {
    const dg_wall *named = text->lexer.wall;
    if (text->token.value == DUNGEON_WALL || dg_same_word(named->text, "x") || named == &prose->no_data ||
        dg_parse_wall(text->token.text, &prose->no_data, NULL) != DUNGEON_OK)
        return DUNGEON_OK;
    if (text->options->wall)
        return dg_fault(text, text->token.place,
                        "the header gives this value to cells without data, but another stands for walls; say %s",
                        dg_advise(text, "wall", text->token.text));
    prose->no_data_place = text->token.place;
    text->lexer.wall = &prose->no_data;
    return DUNGEON_OK;
}

/* For the note: from the first word or number, to the end of its line. */
static void record(dg_stretch *stretch, const dg_token *token) {
    if ((token->has_letter || token->has_digit) && !token->starts_comment && token->text[0] != '`') {
        stretch->place = stretch->place.line ? stretch->place : token->place;
        stretch->last_line = token->place.line;
    }
    const size_t length = strlen(stretch->seen);
    if (token->place.line == stretch->place.line && token->kind != DG_NEWLINE && length < sizeof(dg_excerpt))
        snprintf(stretch->seen + length, sizeof stretch->seen - length, "%s%.50s", token->spaced && length ? " " : "",
                 token->text);
}

static dungeon_status skip_number(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    if (dg_means(dg_is_key(&prose->previous) ? stretch->name.text : prose->previous.text, DG_NO_DATA))
        DG_TRY(heed_no_data(text, prose));
    /* "m = 3" is part of a declaration. */
    stretch->has_number |= prose->after_map || !dg_is_key(&prose->previous);
    stretch->number_beside |= token->place.line == stretch->before.last_line && !token->quoted;
    stretch->sizes[0] = stretch->sizes[1];
    stretch->sizes[1] = token->value;
    if (stretch->answer == DG_ANSWER_AWAITED && !stretch->quiet_depth)
        stretch->answer = DG_ANSWER_GIVEN;
    return DUNGEON_OK;
}

static void skip_word(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    if (token->has_letter)
        hear(prose, token, !stretch->line_started);
    stretch->has_word |= token->has_letter;
    stretch->two_dimensional |= strstr(token->text, "][") != NULL;
    if (dg_is_key(token)) {
        const char *name = token->has_letter ? token->text : prose->previous.text;
        stretch->name = dg_shorten(name);
        stretch->name.text[strcspn(stretch->name.text, ":=[")] = '\0';
        stretch->line_has_key = true;
        stretch->operation.line = 0;
    } else if (is_operation(text, prose)) {
        stretch->operation = token->place;
        stretch->operator_text = dg_shorten(token->text);
    }
}

static dungeon_status skip_closing_bracket(dg_text *text, dg_stretch *stretch) {
    const dg_token *token = &text->token;
    const bool beside = token->place.line == stretch->before.last_line;
    if (text->depth == 0 && stretch->before.form >= DG_BARE_ROWS && !stretch->has_word &&
        (token->mark == ']' || (token->mark == '}' && beside)))
        return dg_fault(text, token->place,
                        "'%c' closes no bracket, so the map may have ended too early; check the brackets", token->mark);
    if (text->depth == stretch->quiet_depth && text->depth > 0) {
        stretch->quiet_depth = 0;
        stretch->answer = DG_ANSWER_GIVEN;
    }
    text->depth -= text->depth > 0;
    return DUNGEON_OK;
}

static dungeon_status skip_token(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    const bool is_number =
        token->kind == DG_VALUE ? token->has_digit : token->looks_numeric && token->flaw != DG_NOT_A_NUMBER;
    if (token->kind == DG_BINARY || token->flaw == DG_OPEN_COMMENT)
        return dg_refuse_token(text, token, false);
    record(stretch, token);
    if (stretch->at_map && prose->previous.kind == DG_CLOSE &&
        changes_the_map(text, stretch, prose->previous.place.line == 0))
        return refuse_operation(text, token->place, dg_show(token));
    if (token->kind != DG_WORD && token->kind != DG_VALUE && token->kind != DG_OPEN)
        stretch->operation.line = 0;
    if (token->starts_comment && (prose->previous.kind == DG_CLOSE || prose->previous.kind == DG_SEPARATOR) &&
        stretch->at_map)
        dg_skip_line(&text->lexer);
    else if (is_number)
        DG_TRY(skip_number(text, prose));
    else if (token->kind == DG_WORD)
        skip_word(text, prose);
    else if (token->kind == DG_CLOSE)
        DG_TRY(skip_closing_bracket(text, stretch));
    else if (token->kind == DG_OPEN)
        dg_push_bracket(text);
    /* A method may do anything, so it gets a note. */
    stretch->has_number |= stretch->at_map && token->text[0] == '.' && token->has_letter;
    stretch->at_map &= token->kind != DG_OPEN && (token->kind != DG_NEWLINE || text->depth > 0);
    /* Bullets and quotation marks do not start a line. */
    stretch->line_started |= token->kind == DG_WORD ? token->has_letter || token->has_digit : token->kind != DG_NEWLINE;
    prose->previous = *token;
    return DUNGEON_OK;
}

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

static dungeon_status look_at_bracket(dg_text *text, dg_prose *prose) {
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
        return refuse_operation(text, token->place, token->text);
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

static void look_at_line(dg_text *text, dg_prose *prose) {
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
        hear(prose, &token, true);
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
                hear(prose, &token, true);
        }
        dg_skip_line(&text->lexer);
    } else if ((prose->rank = rank_line(text, prose, &ahead)) >= prose->least_rank) {
        prose->form = DG_LINES;
        return;
    }
    stretch->line_is_open = true;
}

static dungeon_status end_line(dg_text *text, dg_prose *prose) {
    dg_stretch *stretch = &prose->stretch;
    const dg_line *line = &prose->line;
    if (!stretch->line_is_open)
        return DUNGEON_OK;
    stretch->line_is_open = false;
    const bool is_answer = stretch->answer || stretch->explaining;
    if (line->kind >= DG_ROW && !is_answer && !stretch->has_line && stretch->before.form &&
        stretch->before.form != DG_NESTED_ROWS)
        DG_TRY(dg_check_below(text, line, &stretch->before));
    if (line->kind != DG_BLANK && line->kind != DG_RULE && !is_answer)
        dg_suspect(&prose->suspects, line);
    if (line->kind == DG_PROSE)
        prose->header = *line;
    if (line->kind == DG_BLANK && stretch->answer == DG_ANSWER_TABLE)
        stretch->answer = DG_ANSWER_GIVEN;
    stretch->has_line |= line->kind >= DG_ROW;
    stretch->before.touching &= line->kind != DG_BLANK;
    stretch->after_blank = line->kind == DG_BLANK || (stretch->after_blank && line->kind < DG_ROW);
    return DUNGEON_OK;
}

/* Stops at a grid of the least rank or more, before anything of it is read, so it can be called again. */
static dungeon_status scan(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    for (prose->form = DG_NO_GRID;; dg_next(text)) {
        if (dg_ends_line(token))
            DG_TRY(end_line(text, prose));
        if (token->kind == DG_NEWLINE)
            look_at_line(text, prose);
        if (token->kind == DG_OPEN)
            DG_TRY(look_at_bracket(text, prose));
        if (prose->form || token->kind == DG_END)
            return DUNGEON_OK;
        DG_TRY(skip_token(text, prose));
        if (token->kind != DG_NEWLINE && !dg_is_name(token)) {
            stretch->after_group = token->kind == DG_CLOSE || (token->mark == ',' && stretch->after_group);
            stretch->after_item = token->kind == DG_CLOSE || token->mark == ',';
        }
    }
}

/* The rank of the next grid that is surer than the one found, if the look ahead reaches one. */
static int rank_ahead(dg_text *text, const dg_prose *prose) {
    dungeon_error error;
    const dg_lexer lexer = dg_look_ahead(&text->lexer);
    dg_text trial = *text;
    dg_prose copy = *prose;
    trial.lexer = lexer;
    trial.error = &error;
    copy.least_rank = prose->rank + 1;
    copy.after_map = true;
    if (scan(&trial, &copy) != DUNGEON_OK)
        return prose->rank;
    return copy.form ? copy.rank : lexer.cut ? LIKELY : prose->rank;
}

static void note_stretch(dg_text *text, dg_prose *prose) {
    const dg_stretch *stretch = &prose->stretch;
    const bool beside_lines = prose->form == DG_LINES || stretch->before.form == DG_LINES;
    if (!stretch->place.line || !(stretch->has_number || beside_lines || (!prose->form && stretch->has_line)) ||
        ++prose->notes > MOST_NOTES)
        return;
    const char *more = prose->notes == MOST_NOTES ? "; more text is skipped without a note" : "";
    if (stretch->last_line > stretch->place.line)
        dg_note(text, stretch->place, "skipped the text from '%s' to line " DG_N "%s", dg_shorten(stretch->seen).text,
                stretch->last_line, more);
    else
        dg_note(text, stretch->place, "skipped the %s '%s'%s", prose->form == DG_LINES ? "title or header" : "text",
                dg_shorten(stretch->seen).text, more);
}

/* Maps in brackets that follow one another may not all be meant as maps. */
static dungeon_status check_next_map(dg_text *text, dg_prose *prose) {
    const dg_stretch *stretch = &prose->stretch;
    const dg_edge *before = &stretch->before;
    const dg_place place = text->token.place;
    const char *name = stretch->name.text;
    const size_t letters = strcspn(name, "0123456789");
    const bool is_listed = before->form == DG_NESTED_ROWS && !stretch->place.line && text->depth > 0 &&
                           dg_bracket_at(text, text->depth)->holds_maps;
    if (is_listed && before->rows == 1 && text->token.mark == '{')
        return dg_fault(text, place, "ambiguous: maps of one row, or rows in doubled braces; write single braces");
    if (before->form == DG_LINES && before->touching && !stretch->has_line && !stretch->line_started)
        return dg_fault(text, place, "ambiguous: one more row, or a new map; put brackets round all rows or none");
    if (is_listed && !prose->noted_list)
        dg_note(text, place, "brackets three deep are read as a list of maps");
    prose->noted_list |= is_listed;
    if (!before->form)
        prose->first_name = stretch->name;
    if (letters > 1 && *prose->first_name.text && strncmp(name, prose->first_name.text, letters) != 0 &&
        prose->notes++ < MOST_NOTES)
        dg_note(text, place, "'%s' is read as one more map; if it is none, remove it", name);
    return DUNGEON_OK;
}

dungeon_status dg_find_grid(dg_text *text, dg_prose *prose, dg_edge before) {
    const dg_stretch *stretch = &prose->stretch;
    prose->under_input = stretch->under_input;
    prose->after_map = before.form != DG_NO_GRID;
    prose->stretch = (dg_stretch){.before = before, .at_map = before.form >= DG_BARE_ROWS, .line_started = true};
    prose->previous.kind = before.form >= DG_BARE_ROWS ? DG_CLOSE : DG_NEWLINE;
    prose->previous.place.line = prose->header.number = prose->header.fields.count = prose->suspects.count = 0;
    prose->previous.has_letter = prose->continues = false;
    prose->previous.text[0] = '\0';
    text->lexer.layout = (dg_layout){0};
    DG_TRY(scan(text, prose));
    while (prose->form && !prose->continues && prose->rank < SURE && prose->rank >= prose->rank_checked) {
        prose->rank_checked = prose->rank + 1;
        prose->least_rank = (int)dg_max(prose->least_rank, rank_ahead(text, prose));
        DG_TRY(scan(text, prose));
    }
    if (prose->form) {
        prose->least_rank = (int)dg_max(prose->least_rank, prose->continues ? 0 : prose->rank);
        if (prose->form != DG_LINES && stretch->operation.line)
            return refuse_operation(text, stretch->operation, stretch->operator_text.text);
        return prose->form == DG_LINES || prose->continues ? DUNGEON_OK : check_next_map(text, prose);
    }
    if (prose->after_map) {
        for (; text->depth > 0; text->depth--)
            if (dg_bracket_at(text, text->depth)->holds_maps)
                return dg_refuse_unclosed(text);
        note_stretch(text, prose);
        return DUNGEON_OK;
    }
    DG_TRY(dg_check_alone(text, &prose->suspects));
    if (stretch->place.line)
        return dg_fault(text, stretch->place,
                        "no cells: '%s' is not a row of numbers%s, and none follows; give rows such as [[-2,-3],[1,4]]",
                        dg_shorten(stretch->seen).text, text->options->format ? " in the format that was named" : "");
    return dg_fault(text, text->token.place,
                    "no cells: the map is empty, or all comments; give rows of numbers, such as [[-2,-3],[1,4]]");
}

dungeon_status dg_account_for_prose(dg_text *text, dg_prose *prose, dg_edge grid) {
    grid.touching = !prose->stretch.after_blank;
    if (grid.form != DG_NESTED_ROWS)
        DG_TRY(dg_check_above(text, &prose->suspects, &grid, prose->header.number, !prose->after_map));
    note_stretch(text, prose);
    return DUNGEON_OK;
}
