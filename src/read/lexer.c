#include "read/lexer.h"

#include "read/characters.h"

/* No token reads further than this, so one check before it is enough. */
enum { TOKEN_REACH = DG_SIZE(2048, 1024), WORD_REACH = TOKEN_REACH / 2 - 8 };

static void refill(dg_lexer *lexer, size_t count) {
    dg_input *input = lexer->input;
    if (!input || input->ended || (size_t)(lexer->end - lexer->at) >= count)
        return;
    input->at = lexer->at;
    dg_need_bytes(input, count);
    lexer->at = input->at;
    lexer->end = input->end;
    lexer->cell_end = NULL;
}

/* False at the end. */
DG_INLINE bool has_more(dg_lexer *lexer) {
    if (lexer->end - lexer->at >= TOKEN_REACH)
        return true;
    refill(lexer, TOKEN_REACH);
    return lexer->at < lexer->end && !lexer->cut;
}

dg_lexer dg_look_ahead(dg_lexer *lexer) {
    refill(lexer, DG_LOOKAHEAD);
    dg_lexer ahead = *lexer;
    ahead.input = NULL;
    if (lexer->end - lexer->at >= DG_LOOKAHEAD) {
        ahead.end = lexer->at + DG_LOOKAHEAD;
        ahead.cut = true;
    }
    return ahead;
}

void dg_unlex(dg_lexer *lexer, const dg_token *token) {
    lexer->at = token->start;
    lexer->place = token->place;
    if (token->kind == DG_CELL)
        lexer->cell_end = token->gap;
}

DG_INLINE dg_character peek(const dg_lexer *lexer, int offset) {
    const char *at = lexer->at + offset;
    return at < lexer->end ? dg_read_character(at, lexer->end) : (dg_character){'\n', 0};
}

DG_INLINE void pass(dg_lexer *lexer, dg_character character) {
    lexer->at += character.bytes;
    lexer->place.column += character.meaning != DG_INVISIBLE;
}

DG_INLINE bool is_line_break(int meaning) {
    return meaning == '\n' || meaning == '\r';
}

/* With Ctrl-Z, which old Windows tools put at the end of a file. */
DG_INLINE bool is_space(int meaning) {
    return meaning == ' ' || meaning == '\t' || meaning == '\f' || meaning == '\v' || meaning == 0x1A;
}

DG_INLINE dg_kind kind_of(int meaning) {
    /* DG_END is 0, and stands for the rest. */
    static const dg_kind kinds[128] = {
        ['\0'] = DG_BINARY,   ['\n'] = DG_NEWLINE,  ['\r'] = DG_NEWLINE,   [','] = DG_SEPARATOR,
        [';'] = DG_SEPARATOR, ['|'] = DG_SEPARATOR, ['\t'] = DG_SEPARATOR, ['['] = DG_OPEN,
        ['{'] = DG_OPEN,      [']'] = DG_CLOSE,     ['}'] = DG_CLOSE};
    return (unsigned)meaning < 128 && kinds[meaning] != DG_END ? kinds[meaning] : DG_WORD;
}

static void pass_line_break(dg_lexer *lexer, dg_character character) {
    lexer->at += character.bytes;
    if (character.meaning == '\r' && lexer->at < lexer->end && *lexer->at == '\n')
        lexer->at++;
    lexer->place = (dg_place){lexer->place.line + 1, 1};
}

void dg_skip_line(dg_lexer *lexer) {
    for (dg_character next; has_more(lexer) && (next = peek(lexer, 0)).meaning && !is_line_break(next.meaning);)
        pass(lexer, next);
}

/* False if the comment never ends. */
static bool skip_block_comment(dg_lexer *lexer) {
    pass(lexer, peek(lexer, 0));
    pass(lexer, peek(lexer, 0));
    for (int before = 0; has_more(lexer);) {
        dg_character next = peek(lexer, 0);
        if (is_line_break(next.meaning))
            pass_line_break(lexer, next);
        else
            pass(lexer, next);
        if (before == '*' && next.meaning == '/')
            return true;
        before = next.meaning;
    }
    return false;
}

/* Where a comma cannot be the separator, it may be part of a number. */
DG_INLINE bool comma_joins(const dg_lexer *lexer) {
    char separator = lexer->separator;
    return !lexer->in_brackets &&
           (lexer->decimal_mark == ',' || separator == ';' || separator == '|' || separator == '\t');
}

/* Nearly every token is a short whole number, which needs none of what follows. */
DG_INLINE bool read_plain_digits(dg_lexer *lexer, dg_token *token) {
    const char *first = lexer->at + (*lexer->at == '-');
    const char *at = first;
    int64_t value = 0;
    for (; at < lexer->end && at - first < 18 && dg_is_digit(*at); at++)
        value = value * 10 + (*at - '0');
    if (at == first || at == lexer->end || (*at != ' ' && kind_of(*at) == DG_WORD) ||
        (*at == ',' && comma_joins(lexer)))
        return false;
    if (first != lexer->at)
        value = -value;
    size_t length = (size_t)(at - lexer->at);
    for (size_t i = 0; i < length; i++)
        token->text[i] = lexer->at[i];
    token->text[length] = '\0';
    token->kind = DG_CELL;
    token->value = value == lexer->wall->value ? DUNGEON_WALL : value;
    token->looks_numeric = token->plain_digits = true;
    lexer->place.column += (int64_t)length;
    lexer->at = at;
    return true;
}

typedef struct spelling {
    int length;
    bool has_letter, digit_first, too_long;
} spelling;

static void spell(dg_lexer *lexer, dg_character character, dg_token *token, spelling *word) {
    if (character.meaning >= DG_FOREIGN_LETTER) {
        memcpy(token->text + word->length, lexer->at, (size_t)character.bytes);
        word->length += character.bytes;
    } else if (character.meaning != DG_INVISIBLE) {
        token->text[word->length++] = (char)character.meaning;
    }
    word->digit_first |= !word->has_letter && dg_is_digit(character.meaning);
    word->has_letter |= dg_is_letter(character.meaning);
    pass(lexer, character);
    word->too_long = word->length > DG_MAX_NUMBER_BYTES || lexer->at - token->start > WORD_REACH;
}

static void read_bare_word(dg_lexer *lexer, dg_token *token, spelling *word) {
    while (!word->too_long) {
        dg_character next = peek(lexer, 0);
        int after = peek(lexer, next.bytes).meaning;
        bool inner_comma = next.meaning == ',' && comma_joins(lexer) && word->length > 0 &&
                           dg_is_digit(token->text[word->length - 1]) && dg_is_digit(after);
        bool comment = next.meaning == '/' && word->length > 0 && lexer->in_brackets && (after == '/' || after == '*');
        if (is_space(next.meaning) || comment || (kind_of(next.meaning) != DG_WORD && !inner_comma))
            return;
        spell(lexer, next, token, word);
    }
}

/* False, with nothing read, if the quote does not close soon or holds a whole map. */
static bool read_quoted_word(dg_lexer *lexer, dg_token *token, spelling *word) {
    dg_lexer inside = *lexer;
    spelling held = {0};
    dg_character next = peek(&inside, 0);
    const int quote = next.meaning;
    pass(&inside, next);
    while ((next = peek(&inside, 0)).meaning != quote) {
        bool outer = held.length == 0;
        if (held.too_long || !next.meaning || is_line_break(next.meaning) ||
            (outer && kind_of(next.meaning) == DG_OPEN))
            return false;
        if (outer && is_space(next.meaning))
            next.meaning = DG_INVISIBLE;
        spell(&inside, next, token, &held);
    }
    pass(&inside, next);
    while (held.length > 0 && is_space(token->text[held.length - 1]))
        held.length--;
    *lexer = inside;
    *word = held;
    return token->quoted = true;
}

/* #N/A, #DIV/0! and #NAME? are cells that went wrong, and no comments. */
static bool is_spreadsheet_error(const char *text, int length) {
    return text[1] >= 'A' && text[1] <= 'Z' && (strchr("!?", text[length - 1]) || strcmp(text, "#N/A") == 0);
}

static bool is_nan_or_infinity(const char *text) {
    text += *text == '-' || *text == '+';
    return dg_same_word(text, "nan") || dg_same_word(text, "inf");
}

static void classify(const dg_lexer *lexer, dg_token *token, const spelling *word) {
    const dg_wall *wall = lexer->wall;
    const char *text = token->text;
    dg_decimal number;
    token->flaw =
        word->too_long ? DG_TOO_LONG : dg_parse_decimal(text, lexer->decimal_mark, lexer->separator == ';', &number);
    bool is_number = token->flaw == DG_NO_FLAW;
    bool is_wall = is_number ? wall->is_number && dg_same_decimal(&number, &wall->number)
                             : dg_same_word(text, "x") ||
                                   (word->length > 1 ? dg_same_word(text, wall->text) : strcmp(text, wall->text) == 0);
    if (is_wall) {
        token->flaw = DG_NO_FLAW;
        token->value = DUNGEON_WALL;
        token->plain_digits = text[0] == 'X';
    } else if (is_number) {
        token->flaw = dg_whole_value(&number, &token->value);
    }
    token->kind = token->flaw == DG_NO_FLAW ? DG_CELL : DG_WORD;
    token->has_letter = word->has_letter && !is_number && !is_wall;
    /* A small x is more often the one in "3 x 3" or "x,y". */
    token->looks_numeric = word->digit_first || is_nan_or_infinity(text) || (is_wall && text[0] != 'x');
    token->starts_comment =
        text[0] == '#' && !is_wall && strcmp(wall->text, "#") != 0 && !is_spreadsheet_error(text, word->length);
}

static void read_word(dg_lexer *lexer, dg_token *token, int first) {
    spelling word = {0};
    if ((first != '"' && first != '\'') || !read_quoted_word(lexer, token, &word))
        read_bare_word(lexer, token, &word);
    token->text[word.length] = '\0';
    if (word.length == 0) {
        token->kind = DG_EMPTY;
    } else if (strncmp(token->text, "```", 3) == 0 || strncmp(token->text, "~~~", 3) == 0) {
        token->kind = DG_FENCE;
    } else {
        classify(lexer, token, &word);
    }
}

/* Returns the first character of the token, with no bytes at the end of the input. */
DG_INLINE dg_character skip_space(dg_lexer *lexer, dg_token *token) {
    while (has_more(lexer)) {
        dg_character next = peek(lexer, 0);
        if (next.meaning == DG_INVISIBLE ||
            (is_space(next.meaning) && (next.meaning != '\t' || lexer->separator != '\t'))) {
            token->spaced |= next.meaning != DG_INVISIBLE;
            token->tabbed |= next.meaning == '\t';
            pass(lexer, next);
        } else if (next.meaning == '/' && peek(lexer, next.bytes).meaning == '/' &&
                   strcmp(lexer->wall->text, "//") != 0) {
            dg_skip_line(lexer);
            token->after_comment = true;
        } else if (next.meaning == '/' && peek(lexer, next.bytes).meaning == '*' && lexer->in_brackets) {
            token->spaced = token->after_comment = true;
            if (!skip_block_comment(lexer))
                break;
        } else {
            return next;
        }
    }
    return (dg_character){0, 0};
}

void dg_lex(dg_lexer *lexer, dg_token *token) {
    memset(token, 0, offsetof(dg_token, text) + 2);
    dg_character first = skip_space(lexer, token);
    token->place = lexer->place;
    token->start = lexer->at;
    token->kind = first.bytes == 0 ? DG_END : kind_of(first.meaning);
    if (token->kind == DG_NEWLINE) {
        pass_line_break(lexer, first);
    } else if (token->kind == DG_WORD) {
        if (!read_plain_digits(lexer, token))
            read_word(lexer, token, first.meaning);
        if (token->kind == DG_CELL) {
            token->gap = lexer->cell_end;
            lexer->cell_end = lexer->at;
        }
    } else if (token->kind != DG_END && token->kind != DG_BINARY) {
        token->mark = token->text[0] = (char)first.meaning;
        pass(lexer, first);
    }
}

dungeon_status dg_parse_wall(const char *text, dg_wall *wall, dungeon_error *error) {
    *wall = (dg_wall){.value = DUNGEON_WALL};
    if (!text)
        return DUNGEON_OK;
    dg_lexer lexer = {.at = text, .end = text + strlen(text), .wall = wall};
    dg_token token = {.start = text};
    spelling word = {0};
    read_bare_word(&lexer, &token, &word);
    if (word.length == 0 || word.too_long || lexer.at != lexer.end)
        return dg_fail(
            error, DUNGEON_BAD_ARGUMENT,
            "a wall is named by one token without spaces, separators or brackets, such as -9999, # or null, not '%.60s'",
            text);
    memcpy(wall->text, token.text, (size_t)word.length);
    wall->is_number = dg_parse_decimal(wall->text, '.', false, &wall->number) == DG_NO_FLAW;
    if (wall->is_number)
        dg_whole_value(&wall->number, &wall->value);
    return DUNGEON_OK;
}
