#include "read/lexer.h"

/* No token reads further than this, so one check before it is enough. */
enum { TOKEN_REACH = DG_SIZE(2048, 1024), WORD_REACH = TOKEN_REACH - 640, LONGEST_SUBSCRIPT = 24, WIDEST_GAP = 4 };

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

DG_INLINE dg_character peek(const dg_lexer *lexer, int offset) {
    const char *at = lexer->at + offset;
    return at < lexer->end ? dg_read_character(at, lexer->end) : (dg_character){'\n', 0};
}

DG_INLINE bool is_line_break(int meaning) {
    return meaning == '\n' || meaning == '\r';
}

DG_INLINE bool is_ascii(const dg_lexer *lexer) {
    return (unsigned char)*lexer->at < 0x80;
}

/* Markup is as many columns as bytes. */
DG_INLINE void pass(dg_lexer *lexer, dg_character character) {
    lexer->place.column += is_ascii(lexer) ? character.bytes : character.meaning != DG_INVISIBLE;
    lexer->at += character.bytes;
}

/* With Ctrl-Z, which old Windows tools put at the end of a file. */
DG_INLINE bool is_space(int meaning) {
    return meaning == ' ' || meaning == '\t' || meaning == '\f' || meaning == '\v' || meaning == 0x1A;
}

DG_INLINE dg_kind kind_of(int meaning) {
    /* DG_END is 0, and stands for the rest. */
    static const dg_kind kinds[128] = {
        ['\0'] = DG_BINARY,   ['\n'] = DG_NEWLINE,   ['\r'] = DG_NEWLINE, [','] = DG_SEPARATOR, [';'] = DG_SEPARATOR,
        ['|'] = DG_SEPARATOR, ['\t'] = DG_SEPARATOR, ['['] = DG_OPEN,     ['{'] = DG_OPEN,      ['('] = DG_OPEN,
        [']'] = DG_CLOSE,     ['}'] = DG_CLOSE,      [')'] = DG_CLOSE};
    return (unsigned)meaning < 128 && kinds[meaning] != DG_END ? kinds[meaning] : DG_WORD;
}

/* One that the file has, unlike \n in a string. */
DG_INLINE bool is_real_line_break(const dg_lexer *lexer, dg_character character) {
    return is_line_break(character.meaning) && (character.bytes == 1 || !is_ascii(lexer));
}

static void pass_any(dg_lexer *lexer, dg_character character) {
    const bool breaks = is_real_line_break(lexer, character);
    pass(lexer, character);
    lexer->at += character.meaning == '\r' && lexer->at < lexer->end && *lexer->at == '\n';
    if (breaks)
        lexer->place = (dg_place){lexer->place.line + 1, 1};
}

void dg_skip_line(dg_lexer *lexer) {
    for (dg_character next; has_more(lexer) && (next = peek(lexer, 0)).meaning && !is_real_line_break(lexer, next);)
        pass(lexer, next);
}

/* False if the comment never ends. */
static bool skip_block_comment(dg_lexer *lexer) {
    pass(lexer, peek(lexer, 0));
    pass(lexer, peek(lexer, 0));
    for (int before = 0; has_more(lexer);) {
        dg_character next = peek(lexer, 0);
        pass_any(lexer, next);
        if (before == '*' && next.meaning == '/')
            return true;
        before = next.meaning;
    }
    return false;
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
    const char *next = at;
    while (next + 1 < lexer->end && *next == ' ' && next - at < WIDEST_GAP)
        next++;
    if (at == first || at == lexer->end || (*at != ' ' && kind_of(*at) == DG_WORD) ||
        (*at == ',' && comma_joins(lexer)) || *next == '(' || *next == '\xEF' || *next == '\\')
        return false;
    if (first != lexer->at)
        value = -value;
    size_t length = (size_t)(at - lexer->at);
    for (size_t i = 0; i < length; i++)
        token->text[i] = lexer->at[i];
    token->text[length] = '\0';
    token->kind = DG_VALUE;
    token->value = value == lexer->wall->value ? DUNGEON_WALL : value;
    token->looks_numeric = token->has_digit = token->plain_digits = true;
    lexer->place.column += (int64_t)length;
    lexer->at = at;
    return true;
}

/* A token's text so far. */
typedef struct spelling {
    int length;
    bool has_letter, has_digit, digit_first, too_long;
} spelling;

DG_INLINE void spell(dg_lexer *lexer, dg_character character, dg_token *token, spelling *word) {
    if (character.meaning >= DG_FOREIGN_LETTER) {
        memcpy(token->text + word->length, lexer->at, (size_t)character.bytes);
        word->length += character.bytes;
    } else if (character.meaning != DG_INVISIBLE) {
        token->text[word->length++] = (char)character.meaning;
    }
    word->has_digit |= dg_is_digit(character.meaning);
    word->digit_first |= !word->has_letter && word->has_digit;
    word->has_letter |= dg_is_letter(character.meaning);
    pass(lexer, character);
    word->too_long = word->length > DG_MAX_NUMBER_BYTES || lexer->at - token->start > WORD_REACH;
}

static char end_named(const char *word) {
    return (char)(dg_means(word, DG_START_MARK) ? 'K' : dg_means(word, DG_GOAL_MARK) ? 'P' : 0);
}

/* The bytes of the brackets ahead, if they belong to the word before them: -2 (K), map[3][n], new() or np.int64(5). */
static int brackets_of_word(const dg_lexer *lexer, const dg_token *token, const spelling *word) {
    dg_character next;
    int at = 0;
    while ((next = peek(lexer, at)).meaning == ' ' && at < WIDEST_GAP)
        at += next.bytes;
    const bool spaced = at > 0;
    const int open = next.meaning;
    if (open != '(' && (open != '[' || spaced))
        return 0;
    char inside[LONGEST_SUBSCRIPT + 8] = "";
    for (size_t length = 0; (next = peek(lexer, at += next.bytes)).meaning != (open == '(' ? ')' : ']');) {
        if (at > LONGEST_SUBSCRIPT || kind_of(next.meaning) != DG_WORD || (next.meaning == ' ' && open == '('))
            return 0;
        memcpy(inside + length, lexer->at + at, (size_t)next.bytes);
        if (next.meaning < DG_FOREIGN_LETTER)
            inside[length] = (char)next.meaning;
        inside[length += next.meaning < DG_FOREIGN_LETTER ? 1 : (size_t)next.bytes] = '\0';
    }
    const char last = token->text[word->length - 1];
    const bool after_name = last == ']' || (word->has_letter && (dg_is_letter(last) || dg_is_digit(last)));
    const bool is_scalar = !spaced && word->length > 3 && strncmp(token->text, "np.", 3) == 0 && dg_is_digit(last);
    const bool belongs = open == '[' ? !*inside || (after_name && !strchr(inside, ' '))
                                     : (!*inside && !spaced) || is_scalar || end_named(inside);
    return belongs ? at + next.bytes : 0;
}

/* The bytes of the brackets ahead, if they are a word: the types [] and [3][3]int, or R's labels [1,] and [,1]. */
static int brackets_as_word(const dg_lexer *lexer) {
    const char *at = lexer->at, *end = lexer->end - at > 64 ? at + 64 : lexer->end, *past = at;
    while (at < end && *at == '[') {
        for (at++; at < end && (dg_is_digit(*at) || (*at == ',' && (at[-1] == '[' || (at + 1 < end && at[1] == ']'))));)
            at++;
        if (at == end || *at++ != ']')
            break;
        past = at;
    }
    const int bytes = (int)(past - lexer->at);
    for (at = past; bytes > 0 && at + 1 < end && *at == ' ';)
        at++;
    const bool goes_on = at + 1 < end && (at == past ? dg_is_letter(*at) : dg_is_digit(at[*at == '-']));
    const bool declares = at + 1 < end && (*at == '{' || (*at == '=' && at[1] != '=' && at[1] != '>'));
    return bytes > 0 && (goes_on || declares || lexer->at[1] == ']' || lexer->at[1] == ',') ? bytes : 0;
}

static void spell_bytes(dg_lexer *lexer, int bytes, dg_token *token, spelling *word) {
    for (const char *past = lexer->at + bytes; lexer->at < past && !word->too_long;)
        spell(lexer, peek(lexer, 0), token, word);
}

static void read_bare_word(dg_lexer *lexer, dg_token *token, spelling *word) {
    while (!word->too_long) {
        const dg_character next = peek(lexer, 0);
        if (word->digit_first && !word->has_letter && (dg_is_digit(next.meaning) || next.meaning == '.')) {
            spell(lexer, next, token, word);
            continue;
        }
        const int last = word->length > 0 ? token->text[word->length - 1] : 0;
        const int after = next.meaning == ',' || next.meaning == '/' ? peek(lexer, next.bytes).meaning : 0;
        const bool inner_comma = next.meaning == ',' && comma_joins(lexer) && dg_is_digit(last) && dg_is_digit(after);
        const bool comment = next.meaning == '/' && last && !word->has_letter && (after == '/' || after == '*');
        /* "n=3" and "Output:7" are a key and a number. */
        const bool key = (last == '=' && dg_is_letter(next.meaning)) ||
                         ((last == '=' || last == ':') && (word->has_letter || (last == '=' && word->length == 1)) &&
                          (dg_is_digit(next.meaning) || next.meaning == '-'));
        if (comment || key)
            return;
        if (inner_comma || (kind_of(next.meaning) == DG_WORD && !is_space(next.meaning))) {
            spell(lexer, next, token, word);
            continue;
        }
        const int bytes = last ? brackets_of_word(lexer, token, word) : 0;
        if (bytes == 0)
            return;
        spell_bytes(lexer, bytes, token, word);
    }
}

/* False, with nothing read, if the quote does not close soon or may hold a map. */
static bool read_quoted_word(dg_lexer *lexer, dg_token *token, spelling *word) {
    dg_lexer inside = *lexer;
    spelling held = {0};
    dg_character next = peek(&inside, 0);
    const int quote = next.meaning;
    pass(&inside, next);
    while ((next = peek(&inside, 0)).meaning != quote) {
        const bool opens = kind_of(next.meaning) == DG_OPEN;
        if (held.too_long || !next.meaning || is_line_break(next.meaning) ||
            (opens && held.length == 0 && next.meaning != '(') ||
            (opens && peek(&inside, next.bytes).meaning == next.meaning))
            return false;
        if (held.length == 0 && is_space(next.meaning))
            pass(&inside, next);
        else
            spell(&inside, next, token, &held);
        held.too_long |= inside.at - token->start > WORD_REACH;
    }
    pass(&inside, next);
    while (held.length > 0 && is_space(token->text[held.length - 1]))
        held.length--;
    *lexer = inside;
    *word = held;
    return token->quoted = true;
}

/* Takes off Markdown's emphasis, a mark such as (K), NumPy's np.int64() and the L of a long. */
static char *undecorate(char *text, char *end) {
    for (size_t length; (length = strlen(text)) > 2;) {
        char *last = text + length - 1, *open = *last == ')' ? strrchr(text, '(') : NULL;
        if (*text != *last && (!open || open == text))
            break;
        if (!open && !strchr("*_`$", *text))
            break;
        *last = '\0';
        if (open && end_named(open + 1)) {
            *end = end_named(open + 1);
            for (*open = '\0'; open > text && open[-1] == ' ';)
                *--open = '\0';
        } else if (open && strncmp(text, "np.", 3) != 0) {
            *last = ')';
            break;
        } else {
            text = open ? open + 1 : text + 1;
        }
    }
    char *suffix = text + strspn(text, "+-0123456789");
    if (suffix > text && (strcmp(suffix, "L") == 0 || strcmp(suffix, "LL") == 0))
        *suffix = '\0';
    return text;
}

static void classify(const dg_lexer *lexer, dg_token *token, const spelling *word) {
    const dg_wall *wall = lexer->wall;
    char copy[sizeof token->text];
    const char *text = dg_is_digit(token->text[word->length - 1])
                           ? token->text
                           : undecorate(memcpy(copy, token->text, (size_t)word->length + 1), &token->end);
    dg_decimal number;
    token->flaw = word->too_long ? DG_TOO_LONG
                                 : dg_parse_decimal(text, lexer->decimal_mark, lexer->layout.separator == ';', &number);
    const bool is_number = token->flaw == DG_NO_FLAW;
    const bool is_named =
        !is_number && (dg_is(token, wall->text) || (word->length > 1 && dg_same_word(text, wall->text)));
    const bool is_wall =
        is_number ? wall->is_number && dg_same_decimal(&number, &wall->number) : is_named || dg_same_word(text, "x");
    if (is_wall) {
        token->flaw = DG_NO_FLAW;
        token->value = DUNGEON_WALL;
        token->plain_digits = dg_is(token, "X");
    } else if (is_number) {
        token->flaw = dg_whole_value(&number, &token->value);
    }
    /* A spreadsheet shows ##### or an error, which in any language is in capitals or ends in ! or ?: #NV, #¡DIV/0!. */
    const bool hashed = text[0] == '#' && !is_wall;
    const bool is_chinese = (unsigned char)text[1] >= 0xE3;
    const bool is_error =
        hashed && !dg_is_digit(text[1]) &&
        (strchr("!?", text[strlen(text) - 1]) || (!strpbrk(text, "abcdefghijklmnopqrstuvwxyz-") && !is_chinese));
    token->kind = token->flaw == DG_NO_FLAW ? DG_VALUE : DG_WORD;
    token->has_letter = word->has_letter && !is_number && !is_wall;
    token->has_digit = word->has_digit;
    /* A small x is more often the one in "3 x 3" or "x,y". */
    token->looks_numeric = is_wall  ? text[0] != 'x'
                           : hashed ? is_error
                                    : is_number || word->digit_first || dg_means(text, DG_MISSING);
    token->starts_comment =
        hashed && strcmp(wall->text, "#") != 0 && !(is_error && word->has_letter && strpbrk(text, "!?/"));
}

/* The bytes of the wall's own token, if it is ahead. It may have characters that would otherwise end a word. */
DG_INLINE int wall_ahead(const dg_lexer *lexer) {
    const char *wall = lexer->wall->text;
    if (*lexer->at != *wall || !*wall || lexer->wall->is_number)
        return 0;
    const int length = (int)strlen(wall);
    if (lexer->end - lexer->at < length || memcmp(lexer->at, wall, (size_t)length) != 0)
        return 0;
    const int next = peek(lexer, length).meaning;
    return is_space(next) || kind_of(next) != DG_WORD ? length : 0;
}

static void read_word(dg_lexer *lexer, dg_token *token, int first, int known_bytes) {
    spelling word = {.has_letter = first == '['};
    if (wall_ahead(lexer)) {
        memcpy(token->text, lexer->at, (size_t)(word.length = known_bytes));
        for (; known_bytes > 0; known_bytes--)
            lexer->place.column += (*lexer->at++ & 0xC0) != 0x80;
    } else if ((first != '"' && first != '\'') || !read_quoted_word(lexer, token, &word)) {
        spell_bytes(lexer, known_bytes, token, &word);
        read_bare_word(lexer, token, &word);
    }
    token->text[word.length] = '\0';
    token->kind = DG_EMPTY;
    if (word.length > 0)
        classify(lexer, token, &word);
}

/* Returns the first character of the token, with no bytes at the end of the input. */
DG_INLINE dg_character skip_space(dg_lexer *lexer, dg_token *token) {
    while (has_more(lexer)) {
        const dg_character next = peek(lexer, 0);
        const int second = next.meaning == '/' && !wall_ahead(lexer) ? peek(lexer, next.bytes).meaning : 0;
        if (next.meaning == DG_INVISIBLE || (next.meaning == '|' && lexer->layout.side_bars) ||
            (is_space(next.meaning) && (next.meaning != '\t' || lexer->layout.separator != '\t'))) {
            token->spaced |= next.meaning != DG_INVISIBLE;
            token->tabbed |= next.meaning == '\t';
            token->oddly_spaced |= next.meaning == ' ' && (*lexer->at == '\xC2' || *lexer->at == '\xE2');
            pass(lexer, next);
        } else if (second == '/') {
            dg_skip_line(lexer);
            token->after_comment = true;
        } else if (second == '*') {
            token->place = lexer->place;
            token->spaced = token->after_comment = true;
            if (!skip_block_comment(lexer))
                return (dg_character){'/', 0};
        } else {
            return next;
        }
    }
    return (dg_character){0, 0};
}

DG_NOINLINE static void read_any_token(dg_lexer *lexer, dg_token *token) {
    const dg_character first = skip_space(lexer, token);
    token->start = lexer->at;
    if (first.bytes == 0 && first.meaning && !lexer->cut) {
        token->kind = DG_WORD;
        token->flaw = DG_OPEN_COMMENT;
        memcpy(token->text, "/*", 2);
        return;
    }
    token->place = lexer->place;
    if (first.bytes == 0 || (token->kind = kind_of(first.meaning)) == DG_BINARY)
        return;
    const int wall = wall_ahead(lexer), known_bytes = first.meaning == '[' && !wall ? brackets_as_word(lexer) : wall;
    if (token->kind != DG_WORD && !known_bytes) {
        token->mark = token->text[0] = (char)(token->kind == DG_NEWLINE ? 0 : first.meaning);
        pass_any(lexer, first);
        return;
    }
    if (!read_plain_digits(lexer, token))
        read_word(lexer, token, first.meaning, known_bytes);
}

/* Clean text has little but numbers, commas, closing brackets and line feeds, each after one space at most. */
void dg_lex(dg_lexer *lexer, dg_token *token) {
    memset(token, 0, offsetof(dg_token, text) + 3);
    const bool has_room = lexer->end - lexer->at > TOKEN_REACH;
    token->spaced = has_room && *lexer->at == ' ';
    token->start = lexer->at += token->spaced;
    lexer->place.column += token->spaced;
    token->place = lexer->place;
    const char first = (char)(has_room ? *lexer->at : 0);
    if (first == '\n') {
        token->kind = DG_NEWLINE;
        lexer->place = (dg_place){lexer->place.line + 1, 1};
        lexer->at++;
    } else if (first == ',' || first == ']') {
        token->kind = first == ',' ? DG_SEPARATOR : DG_CLOSE;
        token->mark = token->text[0] = first;
        pass(lexer, (dg_character){first, 1});
    } else if (!has_room || !read_plain_digits(lexer, token)) {
        read_any_token(lexer, token);
    }
    if (token->kind == DG_VALUE) {
        token->gap = lexer->cell_end;
        lexer->cell_end = lexer->at;
    }
}

bool dg_starts_remark(dg_lexer *lexer, const dg_token *token) {
    if (token->kind != DG_WORD || !token->spaced || token->quoted ||
        !(token->starts_comment || (!token->has_letter && dg_means(token->text, DG_REMARK))))
        return false;
    if (token->has_letter || (token->starts_comment && dg_same_word(lexer->wall->text, "x")))
        return !token->looks_numeric || !token->has_letter;
    dg_lexer ahead = dg_look_ahead(lexer);
    dg_token next = {.kind = DG_WORD};
    for (int count = 0; count < 4 && !next.has_letter && (next.kind == DG_WORD || next.kind == DG_VALUE); count++)
        dg_lex(&ahead, &next);
    return next.has_letter;
}
