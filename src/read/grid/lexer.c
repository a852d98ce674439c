/* See lexer.h. */
#include "read/grid/lexer.h"

/* No token reads further than TOKEN_REACH, so one check before it is enough. */
enum { TOKEN_REACH = DG_SIZE(2048, 1024), WORD_REACH = TOKEN_REACH - 640, WIDEST_GAP = 4, LONGEST_MARK = 20 };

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

dg_lexer dg_look_ahead(dg_lexer *lexer, size_t bytes) {
    refill(lexer, bytes + 1);
    dg_lexer ahead = *lexer;
    ahead.input = NULL;
    if ((size_t)(lexer->end - lexer->at) > bytes) {
        ahead.end = lexer->at + bytes;
        ahead.cut = true;
    }
    return ahead;
}

DG_INLINE dg_character peek(const dg_lexer *lexer, int offset) {
    const char *at = lexer->at + offset;
    return at < lexer->end ? dg_read_character(at, lexer->end) : (dg_character){'\n', 0};
}

DG_INLINE void pass(dg_lexer *lexer, dg_character character) {
    lexer->place.column += character.meaning != DG_FILLER;
    lexer->at += character.bytes;
    if (character.meaning == '\r' && lexer->at < lexer->end && *lexer->at == '\n')
        lexer->at++;
    if (character.meaning == '\n' || character.meaning == '\r' || character.meaning == DG_SOFT_SPACE)
        lexer->place = (dg_place){lexer->place.line + 1, 1};
}

/* With Ctrl-Z, which old Windows tools put at the end of a file. */
DG_INLINE bool is_space(int meaning) {
    return meaning == ' ' || meaning == '\t' || meaning == '\f' || meaning == '\v' || meaning == 0x1A ||
           meaning == DG_SOFT_SPACE || meaning == DG_FILLER;
}

DG_INLINE dg_kind kind_of(int meaning) {
    /* DG_END is 0, and stands for the rest. */
    static const dg_kind kinds[128] = {
        ['\0'] = DG_BINARY,   ['\n'] = DG_NEWLINE,  ['\r'] = DG_NEWLINE,  [DG_SOFT_BREAK] = DG_NEWLINE,
        [','] = DG_SEPARATOR, [';'] = DG_SEPARATOR, ['|'] = DG_SEPARATOR, ['\t'] = DG_SEPARATOR,
        ['['] = DG_OPEN,      ['{'] = DG_OPEN,      ['('] = DG_OPEN,      [']'] = DG_CLOSE,
        ['}'] = DG_CLOSE,     [')'] = DG_CLOSE};
    return (unsigned)meaning < 128 && kinds[meaning] != DG_END ? kinds[meaning] : DG_WORD;
}

DG_INLINE bool ends_word(int meaning) {
    return kind_of(meaning) != DG_WORD || is_space(meaning);
}

void dg_skip_line(dg_lexer *lexer) {
    for (dg_character next; has_more(lexer) && (next = peek(lexer, 0)).meaning && kind_of(next.meaning) != DG_NEWLINE;)
        pass(lexer, next);
}

/* Where a comma cannot be the separator, it may be part of a number. */
DG_INLINE bool comma_joins(const dg_lexer *lexer) {
    char separator = lexer->layout.separator;
    return separator && (lexer->decimal_mark == ',' || (separator != ' ' && separator != ','));
}

/* Nearly every token is a short whole number, which needs none of what follows. */
DG_INLINE bool read_plain_digits(dg_lexer *lexer, dg_token *token) {
    const char *first = lexer->at + (*lexer->at == '-');
    const char *at = first;
    int64_t value = 0;
    for (; at < lexer->end && at - first < 18 && dg_is_digit(*at); at++)
        value = value * 10 + (*at - '0');
    if (at == first || (at < lexer->end && (!ends_word(*at) || (*at == ',' && comma_joins(lexer)))) ||
        (lexer->scale > 1 && value > INT64_MAX / lexer->scale))
        return false;
    size_t length = (size_t)(at - lexer->at);
    for (size_t i = 0; i < length; i++)
        token->text[i] = lexer->at[i];
    token->text[length] = '\0';
    token->kind = DG_VALUE;
    token->number = first == lexer->at ? value : -value;
    token->cell = token->number == lexer->wall->value ? DUNGEON_WALL : token->number * dg_max(lexer->scale, 1);
    token->looks_numeric = token->has_digit = token->plain_digits = true;
    lexer->place.column += (int64_t)length;
    lexer->at = at;
    return true;
}

/* Takes the (K) or (P) with which LeetCode's first statement marks the start and the goal. */
static void read_end_mark(dg_lexer *lexer, dg_token *token) {
    dg_lexer ahead = *lexer;
    dg_character next;
    while ((next = peek(&ahead, 0)).meaning == ' ' && ahead.at - lexer->at < WIDEST_GAP)
        pass(&ahead, next);
    if (next.meaning != '(')
        return;
    pass(&ahead, next);
    const char *word = ahead.at;
    while (!ends_word((next = peek(&ahead, 0)).meaning) && ahead.at - word < LONGEST_MARK)
        pass(&ahead, next);
    const size_t length = (size_t)(ahead.at - word);
    token->end = (char)(dg_has_sense(word, length, DG_START_MARK)  ? 'K'
                        : dg_has_sense(word, length, DG_GOAL_MARK) ? 'P'
                                                                   : 0);
    if (token->end) {
        *lexer = ahead;
        if (next.meaning == ')')
            pass(lexer, next);
    }
}

/* Adds the next character to the token's text, which has `length` bytes so far. */
DG_INLINE void spell(dg_lexer *lexer, dg_character character, dg_token *token, int *length) {
    if (character.meaning >= DG_FOREIGN_LETTER) {
        memcpy(token->text + *length, lexer->at, (size_t)character.bytes);
        *length += character.bytes;
    } else if (character.meaning != DG_INVISIBLE) {
        token->text[(*length)++] = (char)character.meaning;
    }
    token->has_digit |= dg_is_digit(character.meaning);
    token->has_letter |= dg_is_letter(character.meaning);
    pass(lexer, character);
    if (*length > DG_MAX_NUMBER_BYTES || lexer->at - token->start > WORD_REACH)
        token->flaw = DG_TOO_LONG;
}

static int read_bare_word(dg_lexer *lexer, dg_token *token) {
    int length = 0;
    for (int last = 0; !token->flaw;) {
        const dg_character next = peek(lexer, 0);
        const int after = next.meaning == ',' || next.meaning == '/' ? peek(lexer, next.bytes).meaning : 0;
        const bool inner_comma = next.meaning == ',' && dg_is_digit(last) && dg_is_digit(after) && comma_joins(lexer);
        const bool comment = next.meaning == '/' && after == '/' && dg_is_digit(last);
        if ((ends_word(next.meaning) && !inner_comma) || comment)
            break;
        spell(lexer, next, token, &length);
        last = next.meaning;
    }
    return length;
}

/* The offset of the quote that closes the one ahead; 0 if none does soon, or the quotes may hold a map. */
static int find_closing_quote(const dg_lexer *lexer) {
    const dg_character quote = peek(lexer, 0);
    for (int at = quote.bytes; (quote.meaning == '"' || quote.meaning == '\'') && at < DG_MAX_NUMBER_BYTES;) {
        const dg_character next = peek(lexer, at);
        if (next.meaning == quote.meaning)
            return at;
        if (!next.meaning || kind_of(next.meaning) == DG_NEWLINE || next.meaning == '[' || next.meaning == '{')
            break;
        at += next.bytes;
    }
    return 0;
}

static int read_quoted_word(dg_lexer *lexer, dg_token *token, const char *closing) {
    const char *end = lexer->end;
    int length = 0;
    pass(lexer, peek(lexer, 0));
    for (lexer->end = closing; lexer->at < closing;) {
        const dg_character next = peek(lexer, 0);
        if (length == 0 && is_space(next.meaning))
            pass(lexer, next);
        else
            spell(lexer, next, token, &length);
        if (dg_is_digit(next.meaning))
            read_end_mark(lexer, token);
    }
    lexer->end = end;
    pass(lexer, peek(lexer, 0));
    while (length > 0 && is_space(token->text[length - 1]))
        length--;
    token->quoted = true;
    return length;
}

/* A spreadsheet shows ##### or an error, which in any language is in capitals or ends in ! or ?: #NV, #¡DIV/0!. */
static bool is_sheet_error(const dg_token *token) {
    const char *text = token->text;
    const bool is_chinese = (unsigned char)text[1] >= 0xE3;
    return text[0] == '#' && !dg_is_digit(text[1]) &&
           (dg_is_one_of(dg_last_byte(token), "!?") || (!strpbrk(text, "abcdefghijklmnopqrstuvwxyz-") && !is_chinese));
}

static void classify(const dg_lexer *lexer, dg_token *token) {
    const dg_wall *wall = lexer->wall;
    const char *text = token->text;
    dg_decimal number;
    if (!token->flaw)
        token->flaw = dg_parse_decimal(text, lexer->decimal_mark, lexer->layout.separator == ';', &number);
    const bool is_number = !token->flaw;
    const bool is_wall = is_number ? wall->is_number && dg_same_decimal(&number, &wall->number)
                         : text[1] ? dg_same_word(text, wall->text)
                                   : dg_is(token, wall->text) || dg_same_word(text, "x");
    if (is_number)
        token->flaw = dg_whole_value(&number, &token->number);
    token->cell = is_wall ? DUNGEON_WALL : token->number;
    if (is_wall)
        token->flaw = DG_NO_FLAW;
    else if (is_number && lexer->scale)
        token->flaw = dg_scaled_value(&number, lexer->scale, &token->cell);
    token->kind = token->flaw ? DG_WORD : DG_VALUE;
    token->plain_digits = dg_is(token, "X");
    /* A small x is more often the one in "3 x 3" or "x,y". */
    token->looks_numeric = is_wall ? text[0] != 'x'
                                   : is_number || dg_is_digit(text[strspn(text, "+-.$")]) ||
                                         dg_means(text, DG_MISSING) || is_sheet_error(token);
    token->has_letter &= !token->looks_numeric && !is_wall;
}

static void read_word(dg_lexer *lexer, dg_token *token) {
    const int closing = find_closing_quote(lexer);
    const int length = closing ? read_quoted_word(lexer, token, lexer->at + closing) : read_bare_word(lexer, token);
    token->text[length] = '\0';
    token->kind = DG_EMPTY;
    if (length > 0)
        classify(lexer, token);
}

/* Whether the # ahead starts a comment beyond doubt: it is no cell of a row, and words or brackets follow it. */
static bool hash_starts_comment(dg_lexer ahead) {
    dg_token word = {.start = ahead.at};
    ahead.end = ahead.at + dg_min(ahead.end - ahead.at, DG_MAX_NUMBER_BYTES);
    ahead.layout = (dg_layout){0};
    read_word(&ahead, &word);
    const dg_kind after = kind_of(peek(&ahead, ahead.at < ahead.end && *ahead.at == ' ').meaning);
    if (strcmp(ahead.wall->text, "#") == 0 || word.kind == DG_VALUE || after == DG_SEPARATOR || after == DG_CLOSE)
        return false;
    if (word.text[strspn(word.text, "#")])
        return word.has_letter;
    for (dg_character next; !word.has_letter && kind_of((next = peek(&ahead, 0)).meaning) != DG_NEWLINE;) {
        if (kind_of(next.meaning) == DG_OPEN)
            return true;
        word = (dg_token){.start = ahead.at};
        if (ends_word(next.meaning))
            pass(&ahead, next);
        else
            read_word(&ahead, &word);
    }
    return word.has_letter;
}

/* Returns the first character of the token, with no bytes at the end of the input. */
DG_INLINE dg_character skip_space(dg_lexer *lexer, dg_token *token) {
    while (has_more(lexer)) {
        const dg_character next = peek(lexer, 0);
        if (next.meaning == DG_INVISIBLE || (next.meaning == '|' && lexer->layout.side_bars) ||
            (is_space(next.meaning) && (next.meaning != '\t' || lexer->layout.separator != '\t'))) {
            token->spaced |= next.meaning != DG_INVISIBLE;
            token->tabbed |= next.meaning == '\t';
            token->oddly_spaced |= next.meaning == ' ' && (*lexer->at == '\xC2' || *lexer->at == '\xE2');
            pass(lexer, next);
        } else if (!lexer->strict && ((next.meaning == '#' && hash_starts_comment(*lexer)) ||
                                      (next.meaning == '/' && peek(lexer, next.bytes).meaning == '/' &&
                                       strcmp(lexer->wall->text, "//") != 0))) {
            dg_skip_line(lexer);
            token->after_comment = true;
        } else {
            return next;
        }
    }
    return (dg_character){0, 0};
}

DG_NOINLINE static void read_any_token(dg_lexer *lexer, dg_token *token) {
    const dg_character first = skip_space(lexer, token);
    token->start = lexer->at;
    token->place = lexer->place;
    if (first.bytes == 0 || (token->kind = kind_of(first.meaning)) == DG_BINARY)
        return;
    if (token->kind != DG_WORD) {
        token->mark = token->text[0] = (char)(token->kind == DG_NEWLINE ? 0 : first.meaning);
        pass(lexer, first);
    } else if (!read_plain_digits(lexer, token)) {
        read_word(lexer, token);
    }
}

/* Clean text has little but numbers, commas, closing brackets and line feeds, each after one space at most. */
void dg_lex(dg_lexer *lexer, dg_token *token) {
    memset(token, 0, offsetof(dg_token, text) + 3);
    const bool has_room = lexer->end - lexer->at > TOKEN_REACH;
    token->number = DG_NO_NUMBER;
    token->spaced = has_room && *lexer->at == ' ';
    token->start = lexer->at += token->spaced;
    lexer->place.column += token->spaced;
    token->place = lexer->place;
    const char first = (char)(has_room ? *lexer->at : 0);
    if (first == '\n') {
        token->kind = DG_NEWLINE;
        pass(lexer, (dg_character){first, 1});
    } else if (first == ',' || first == ']') {
        token->kind = first == ',' ? DG_SEPARATOR : DG_CLOSE;
        token->mark = token->text[0] = first;
        pass(lexer, (dg_character){first, 1});
    } else if (!has_room || !read_plain_digits(lexer, token)) {
        read_any_token(lexer, token);
    }
    if (token->kind != DG_VALUE)
        return;
    token->gap = lexer->cell_end;
    lexer->cell_end = lexer->at;
    /* This test only spares clean text the call. */
    const char *next = lexer->at + (lexer->end - lexer->at > 1 && *lexer->at == ' ');
    if (!token->quoted && next < lexer->end && (*next == ' ' || *next == '(' || (unsigned char)*next >= 0x80))
        read_end_mark(lexer, token);
}
