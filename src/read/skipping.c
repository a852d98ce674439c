#include "read/skipping.h"

#include <stdio.h>

void dg_hear(dg_prose *prose, const dg_token *word, bool starts_line) {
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

dungeon_status dg_refuse_operation(dg_text *text, dg_place place, const char *shown) {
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
        dg_hear(prose, token, !stretch->line_started);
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

dungeon_status dg_skip_token(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    const bool is_number =
        token->kind == DG_VALUE ? token->has_digit : token->looks_numeric && token->flaw != DG_NOT_A_NUMBER;
    if (token->kind == DG_BINARY || token->flaw == DG_OPEN_COMMENT)
        return dg_refuse_token(text, token, false);
    record(stretch, token);
    if (stretch->at_map && prose->previous.kind == DG_CLOSE &&
        changes_the_map(text, stretch, prose->previous.place.line == 0))
        return dg_refuse_operation(text, token->place, dg_show(token));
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
