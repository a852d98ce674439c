#include "read/opening.h"

enum { MOST_NAMES = 4, ENOUGH_TOKENS = 32, LONGEST_COMMENT = 400 };

bool dg_is_key(const dg_token *token) {
    const char *sign = strpbrk(token->text, ":=");
    return token->kind == DG_WORD && !token->quoted && sign && !sign[strspn(sign, ":=*>")] && strcmp(sign, "::") != 0;
}

bool dg_is_name(const dg_token *token) {
    const char *text = token->text, *last = strrchr(text, '.');
    return token->kind == DG_WORD && !token->looks_numeric && !token->quoted && !dg_is_key(token) &&
           !strchr(text, '*') &&
           (token->has_letter ? !strchr("-+~#", *text) && !dg_means(last ? last : text, DG_OPERATION)
                              : strchr("&@'", *text) && !text[1]);
}

dg_name dg_name_of(const dg_token *token) {
    if (!token->has_letter || dg_is_key(token))
        return DG_NO_NAME;
    /* vector<int>(3, 0) is three zeros. */
    if (strchr(token->text, '<') || strncmp(token->text, "np.", 3) == 0)
        return dg_means(token->text, DG_CONTAINER) && !strstr(token->text, "Of<") ? DG_CONSTRUCTOR_NAME : DG_OTHER_NAME;
    return dg_means(token->text, DG_CONTAINER) ? DG_CONTAINER_NAME : DG_OTHER_NAME;
}

/* Every bracket of a line may be looked at, so none may look far along it. */
static void skip_comment(dg_lexer *ahead) {
    const char *limit = ahead->at + dg_min(LONGEST_COMMENT, ahead->end - ahead->at);
    while (ahead->at < limit && *ahead->at != '\n' && *ahead->at != '\r')
        ahead->at++;
    ahead->at = ahead->at < limit ? ahead->at : ahead->end;
}

static void lex_past_lines(dg_lexer *lexer, dg_token *token) {
    for (dg_lex(lexer, token); token->kind == DG_NEWLINE || token->starts_comment; dg_lex(lexer, token))
        if (token->starts_comment)
            skip_comment(lexer);
}

bool dg_row_follows(dg_lexer ahead, char mark, bool past_semicolon) {
    dg_token token;
    lex_past_lines(&ahead, &token);
    if (token.mark == ',' || (token.mark == ';' && past_semicolon))
        lex_past_lines(&ahead, &token);
    if (token.kind != DG_OPEN || (token.mark == '(') != (mark == '('))
        return false;
    do
        dg_lex(&ahead, &token);
    while (token.kind == DG_NEWLINE);
    return token.looks_numeric || token.kind == DG_VALUE || (token.kind == DG_WORD && !token.has_letter);
}

typedef struct group {
    int64_t values, numeric, words, commas, names;
    dg_name name;
    char mark;
    bool has_key, is_empty;
} group;

/* Reads on to the innermost of the brackets that open together, and through enough of it. Returns how many. */
static int look_inside(dg_lexer *ahead, dg_token *token, group groups[DG_MAX_DEPTH]) {
    int depth = 1;
    for (dg_name name = DG_NO_NAME;;) {
        group *inner = &groups[depth - 1];
        const bool in_list = depth > 1 && inner[-1].mark != '(';
        const int64_t count = inner->values + inner->words + inner->commas;
        dg_lex(ahead, token);
        if (token->kind == DG_OPEN && count == inner->names && count <= MOST_NAMES) {
            if (depth == DG_MAX_DEPTH)
                return depth + 1;
            groups[depth++] = (group){.mark = token->mark, .name = name};
            name = DG_NO_NAME;
        } else if (token->kind == DG_SEPARATOR) {
            inner->commas += token->mark == ',';
        } else if (token->starts_comment && (!token->looks_numeric || dg_starts_remark(ahead, token))) {
            skip_comment(ahead);
        } else if (token->kind == DG_VALUE || token->kind == DG_WORD || token->kind == DG_EMPTY) {
            inner->values += token->kind == DG_VALUE || token->looks_numeric;
            inner->numeric += token->looks_numeric;
            inner->words += token->kind != DG_VALUE && !token->looks_numeric;
            inner->has_key |= token->kind == DG_WORD && dg_is_key(token);
            inner->is_empty = dg_is(token, "[]");
            inner->names += dg_is_name(token);
            name = token->kind == DG_WORD ? dg_name_of(token) : DG_NO_NAME;
        } else if (token->kind != DG_NEWLINE) {
            return depth;
        }
        if (inner->words > 0                ? count > ENOUGH_TOKENS
            : in_list && inner->mark != '(' ? inner->values > 1
                                            : depth == 1 && count > ENOUGH_TOKENS)
            return depth;
    }
}

static bool is_row(const group *inner, const group *outer, const dg_token *last, bool starts_line) {
    const bool in_list = outer && outer->mark != '(';
    const bool has_numbers = inner->numeric > inner->words || (inner->values > 0 && inner->words == 0);
    /* One number in parentheses may be a loss in a ledger, or the argument of any function. */
    if (inner->mark == '(')
        return has_numbers && last->kind != DG_OPEN && inner->name != DG_CONSTRUCTOR_NAME &&
               (inner->values > 1 || inner->commas > 0 || inner->name == DG_CONTAINER_NAME ||
                (!inner->name && outer && !in_list));
    if ((last->kind == DG_OPEN && last->mark != '(') || (inner->has_key && inner->values < 2))
        return false;
    /* Where a row is expected, one number shows it, so that its faults are reported. So does nothing at all. */
    const bool is_expected = in_list ? outer->names == 0 : !outer && starts_line;
    const bool is_bare =
        inner->words == inner->is_empty && starts_line && (inner->is_empty || (in_list && last->kind == DG_END));
    return has_numbers || is_bare ||
           (is_expected && inner->numeric > 0 && inner->commas > 0 &&
            inner->values + inner->words <= inner->commas + 1 && !inner->has_key);
}

/* Whether `token`, after a row within parentheses, leads to another row or their end. */
static bool rows_go_on(dg_lexer *ahead, dg_token *token) {
    dg_name name = DG_NO_NAME;
    if (token->mark == ',' || token->mark == ';')
        lex_past_lines(ahead, token);
    for (int count = 0; count < MOST_NAMES && dg_is_name(token); count++, lex_past_lines(ahead, token))
        name = dg_name_of(token);
    return token->kind == DG_OPEN ? name != DG_OTHER_NAME || token->mark != '('
                                  : token->kind == DG_END || (token->mark == ')' && !name);
}

dg_opening dg_look_at_opening(dg_lexer ahead, char mark, dg_name name, bool starts_line) {
    group groups[DG_MAX_DEPTH];
    dg_token token;
    groups[0] = (group){.mark = mark, .name = name};
    dg_opening found = {.depth = look_inside(&ahead, &token, groups)};
    if (found.depth > DG_MAX_DEPTH)
        return (dg_opening){found.depth, token.place, .is_row = false};
    const group *row = &groups[found.depth - 1];
    found = (dg_opening){found.depth,     {0},       is_row(row, found.depth > 1 ? row - 1 : NULL, &token, starts_line),
                         row->mark,       row->name, row->values,
                         found.depth - 1, true,      false};
    if (!found.is_row || (found.depth > 1 && row[-1].mark != '(' && row->values > 1))
        return found;
    const bool closed = token.kind == DG_CLOSE;
    if (closed) {
        found.row_follows = dg_row_follows(ahead, row->mark, true);
        dg_lex(&ahead, &token);
        found.ends_statement = token.kind != DG_VALUE && (token.kind != DG_WORD || token.starts_comment ||
                                                          !token.text[strspn(token.text, "\"'`")]);
        /* As in [[0] * n for ...]. */
        found.is_row = found.depth == 1 || token.text[0] != '*';
        if (token.kind == DG_NEWLINE)
            lex_past_lines(&ahead, &token);
    }
    for (; found.map_depth > 0 && groups[found.map_depth - 1].mark == '('; found.map_depth--) {
        const dg_name outer = groups[found.map_depth - 1].name;
        if (closed && token.mark != ')') {
            const bool is_map = outer != DG_OTHER_NAME && (row->mark != '(' || row->name != DG_OTHER_NAME) &&
                                rows_go_on(&ahead, &token);
            found.map_depth *= is_map;
            break;
        }
        if (row->mark == '(' && (outer == DG_CONTAINER_NAME || (!outer && !row->name)))
            break;
        lex_past_lines(&ahead, &token);
    }
    return found;
}
