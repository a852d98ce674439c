/* Finds where rows in brackets begin, past a label or declaration that may have brackets of its own:
 * `int map[3][3] =`, `let d: [[i32; 3]; 3] =`, `[][]int`, `{"dungeon":`. */
#include "read/parser.h"

enum { LONGEST_SUBSCRIPT = 16 };

typedef struct group {
    int depth;      /* brackets that open before anything else comes */
    dg_token first; /* what comes then */
    bool is_short;  /* it closes on its line, within a few tokens */
    int numbers, commas;
    dg_lexer after; /* if it is short */
} group;

/* `ahead` stands just after the opening bracket. */
static void look_at_group(dg_lexer ahead, group *seen) {
    *seen = (group){.depth = 1, .after = ahead};
    for (dg_lex(&ahead, &seen->first); seen->first.kind == DG_OPEN || seen->first.kind == DG_NEWLINE;
         dg_lex(&ahead, &seen->first))
        seen->depth += seen->first.kind == DG_OPEN;
    if (seen->depth > 1 && seen->first.kind == DG_CELL)
        return;
    dg_token token;
    for (int open = 1, count = 0; count < LONGEST_SUBSCRIPT && !seen->is_short; count++) {
        dg_lex(&seen->after, &token);
        if (dg_ends_line(&token))
            return;
        open += (token.kind == DG_OPEN) - (token.kind == DG_CLOSE);
        seen->numbers += token.kind == DG_CELL;
        seen->commas += token.mark == ',';
        seen->is_short = open == 0;
    }
}

/* Whether the declaration goes on after this group and any that are glued to it. */
static bool declaration_goes_on(dg_lexer after) {
    dg_token token;
    for (int count = 0; count < DG_MAX_DEPTH; count++) {
        dg_lex(&after, &token);
        if (token.mark != '[' || token.spaced)
            return token.mark == '{' || token.text[0] == '=' || token.has_letter;
        group next;
        look_at_group(after, &next);
        if (!next.is_short)
            return false;
        after = next.after;
    }
    return false;
}

static bool is_subscript(const group *seen, bool after_name) {
    if (!seen->is_short)
        return false;
    if (seen->first.has_letter && seen->commas == 0)
        return true;
    bool goes_on = declaration_goes_on(seen->after);
    return seen->numbers <= 1 ? after_name || goes_on : after_name && goes_on;
}

/* As in the title "Range: [-9, 9]" above a plain map. */
static bool bare_cells_follow(const group *seen) {
    dg_lexer ahead = seen->after;
    dg_token token;
    dg_skip_line(&ahead);
    do
        dg_lex(&ahead, &token);
    while (token.kind == DG_NEWLINE);
    return token.kind == DG_CELL;
}

typedef struct label {
    int loose_numbers; /* on lines without a letter, as a size line has them */
    int line_numbers;
    bool line_has_letter, line_started, after_name;
    int groups, subscripts_of_names, braces;
} label;

/* Whatever a label with brackets or loose numbers stands before must be plainly a map. Otherwise a damaged first
 * row could pass for a label, and the flat initialiser of `int a[2][2]` for one row. */
static bool allows(const label *before, const group *opening) {
    bool has_loose_numbers = before->loose_numbers > 0 || (before->line_numbers > 0 && !before->line_has_letter);
    return opening->depth > 1 || opening->first.kind == DG_WORD ||
           (!has_loose_numbers && before->braces == 0 && before->groups <= 1 &&
            before->groups == before->subscripts_of_names);
}

typedef enum finding { LOOKING, FOUND, NOT_THERE } finding;

static finding at_bracket(label *before, dg_lexer *ahead, const dg_token *token) {
    group seen;
    look_at_group(*ahead, &seen);
    if (token->mark == '[' && is_subscript(&seen, before->after_name)) {
        before->groups++;
        before->subscripts_of_names += before->after_name;
        before->after_name = true;
    } else if (seen.is_short && seen.depth == 1 && before->line_has_letter && bare_cells_follow(&seen)) {
        return NOT_THERE;
    } else if (token->mark == '{' && seen.depth == 1 && seen.first.has_letter && !seen.first.looks_numeric &&
               !strchr(seen.first.text, '!')) {
        before->braces++;
        return LOOKING;
    } else {
        return allows(before, &seen) ? FOUND : NOT_THERE;
    }
    before->line_has_letter |= seen.first.has_letter;
    *ahead = seen.after;
    return LOOKING;
}

static finding at_token(label *before, dg_lexer *ahead, const dg_token *token) {
    bool line_started = before->line_started;
    before->line_started = true;
    switch (token->kind) {
    case DG_OPEN:
        return at_bracket(before, ahead, token);
    case DG_CLOSE:
        return token->mark == '}' && before->braces-- > 0 ? LOOKING : NOT_THERE;
    case DG_END:
    case DG_BINARY:
        return NOT_THERE;
    case DG_NEWLINE:
        before->loose_numbers += before->line_has_letter ? 0 : before->line_numbers;
        before->line_numbers = 0;
        before->line_has_letter = before->line_started = before->after_name = false;
        return before->loose_numbers > 2 ? NOT_THERE : LOOKING;
    default:
        if (token->starts_comment && !line_started)
            dg_skip_line(ahead);
        before->line_numbers += token->kind == DG_CELL;
        before->line_has_letter |=
            token->has_letter || (token->kind == DG_CELL && !token->looks_numeric) || token->text[0] == '=';
        before->after_name = token->has_letter && !strchr("=:(!", token->text[strlen(token->text) - 1]);
        return LOOKING;
    }
}

bool dg_find_opening(dg_text *text) {
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    ahead.in_brackets = true;
    ahead.separator = 0;
    label before = {0};
    dg_token token;
    finding state = LOOKING;
    while (state == LOOKING) {
        dg_lex(&ahead, &token);
        state = at_token(&before, &ahead, &token);
    }
    if (state == NOT_THERE)
        return false;
    text->lexer.at = ahead.at;
    text->lexer.place = ahead.place;
    text->lexer.in_brackets = true;
    text->token = token;
    text->label_braces += before.braces;
    return true;
}
