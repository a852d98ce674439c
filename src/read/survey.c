#include "read/survey.h"

static char stronger(char a, char b) {
    static const char strongest_first[] = ";|\t, ";
    return (char)(strchr(strongest_first, a) < strchr(strongest_first, b) ? a : b);
}

static bool stops(const dg_token *token) {
    return dg_ends_line(token) || token->kind == DG_BINARY;
}

static char find_separator(dg_lexer ahead) {
    char between = 0, outside = 0, gap = 0;
    bool started = false, has_letter = false, tabbed = false;
    dg_token token;
    ahead.separator = 0;
    for (dg_lex(&ahead, &token);; dg_lex(&ahead, &token)) {
        tabbed |= token.tabbed;
        if (token.kind == DG_SEPARATOR) {
            gap = stronger(gap, token.mark);
            continue;
        }
        /* Beside a visible separator, a tab is only padding. */
        if (!gap && tabbed)
            gap = '\t';
        if (started && !stops(&token))
            between = stronger(between, stronger(gap, ' '));
        else
            outside = stronger(outside, gap);
        if (stops(&token))
            break;
        started = true;
        has_letter |= token.has_letter;
        gap = 0;
        tabbed = false;
    }
    /* "Level 3,," is one field, with a space in it. */
    if (!between || (between == ' ' && has_letter))
        between = stronger(outside, ' ');
    return between;
}

static void add(dg_survey *survey, const dg_token *token, bool starts_field) {
    if (survey->tokens.count == 0) {
        survey->first = *token;
        survey->counts_up = token->value == 0 || token->value == 1;
    }
    if (token->kind != DG_CELL && survey->flawed.kind == DG_END)
        survey->flawed = *token;
    survey->counts_up = survey->counts_up && token->kind == DG_CELL && starts_field &&
                        token->value == survey->first.value + survey->tokens.count;
    survey->tokens.count++;
    survey->tokens.numeric += token->looks_numeric;
    survey->fields.count += starts_field;
    survey->fields.numeric += starts_field && token->looks_numeric;
    survey->cells += token->kind == DG_CELL;
    survey->all_quoted &= token->quoted;
    survey->has_letter |= token->has_letter;
    survey->letter_after_first_field |= token->has_letter && survey->fields.count > 1;
    size_t length = strlen(token->text);
    survey->is_rule &= token->kind == DG_WORD && strspn(token->text, "-=:+") == length &&
                       (length >= 3 || (survey->separator == '|' && strchr(token->text, '-')));
}

void dg_survey_through(dg_lexer *lexer, dg_token *token, dg_survey *survey) {
    char separator = lexer->separator;
    *survey = (dg_survey){.line = lexer->place.line, .separator = separator, .all_quoted = true, .is_rule = true};
    int64_t separators = 0;
    dg_lex(lexer, token);
    survey->indented = token->place.column > 1;
    for (; !stops(token); dg_lex(lexer, token)) {
        if (token->kind == DG_SEPARATOR && token->mark == separator) {
            separators++;
        } else if (token->kind != DG_EMPTY || separator == ' ') {
            if (survey->tokens.count == 0)
                survey->leading = separators;
            else
                survey->has_empties |= separators > 1;
            add(survey, token, survey->tokens.count == 0 || separators > 0 || separator == ' ');
            separators = 0;
        }
    }
    if (token->kind == DG_BINARY)
        add(survey, token, true);
    survey->has_empties |= separators > 0;
    survey->is_rule &= survey->tokens.count > 0;
    survey->cut = token->kind == DG_END && lexer->cut;
}

void dg_survey_ahead(dg_lexer ahead, char separator, dg_survey *survey) {
    dg_token token;
    ahead.separator = (char)(separator ? separator : find_separator(ahead));
    dg_survey_through(&ahead, &token, survey);
}
