/* Blanks out what is only wrapping: the margins of quotations, the marks of comments, and markup. Each layer has NUL
 * bytes before and after it, so a look at the next or the last few bytes needs no check. */
#include "read/document/spans.h"

enum { LONGEST_TAG = 200 };

void dg_blank(char *from, const char *to) {
    for (; from < to; from++)
        if (!dg_is_line_break(*from) && *from != DG_SOFT_SPACE && *from != DG_FILLER)
            *from = (char)((*from & 0xC0) == 0x80 ? DG_FILLER : ' ');
}

/* Blanks up to `to`, and starts the blank with `text`, which is no longer. Returns `to`. */
static char *replace(char *from, char *to, const char *text) {
    dg_blank(from, to);
    for (; *text; text++)
        *from++ = *text;
    return to;
}

static bool starts_with(const char *at, const char *text) {
    return *at == *text && strncmp(at, text, strlen(text)) == 0;
}

#define skip(at, set) ((at) + strspn(at, set))
#define line_end(at) ((at) + strcspn(at, "\r\n"))
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static char *next_line(char *at) {
    at = line_end(at);
    return at + (*at != '\0') + starts_with(at, "\r\n");
}

static bool has_word(const char *at, const char *end) {
    while (at < end && !dg_is_letter(*at) && (unsigned char)*at < 0xE3)
        at++;
    return at < end;
}

/* ---- Margins ---- */

/* The bytes of a mark that may be a margin. */
static size_t margin_at(const char *at) {
    const size_t length = strspn(at, *at == '>' ? ">" : *at == '%' ? "%" : *at == '.' ? "." : *at == '-' ? "-" : "*");
    const size_t wanted = *at == '.' ? 3 : *at == '-' ? 2 : *at == '*' ? 1 : length;
    return length == wanted && (*at == '>' || *at == '%' || (unsigned char)at[length] <= ' ') ? length : 0;
}

/* A mark that starts only one line of numbers may be a wall, or stand for rows that were left out. */
static void blank_margins(char *line, const char *wall) {
    for (char above = 0; *line; line = next_line(line)) {
        char *at = skip(line, " \t");
        const char mark = (char)(margin_at(at) && *at != *wall ? *at : 0);
        const bool is_margin = mark == '.' ? above == '>'
                                           : mark == '>' || mark == above || has_word(at, line_end(at)) ||
                                                 mark == *skip(next_line(at), " \t");
        above = (char)(!is_margin ? 0 : mark == '.' ? '>' : mark);
        /* Tabs in a margin are no empty fields. */
        if (mark && is_margin)
            dg_blank(line, mark == '>' ? skip(at, "> ") : at + margin_at(at));
    }
}

/* ---- Comments ---- */

typedef struct comment {
    char *start, *text, *text_end, *end; /* with its marks, and without */
    bool may_be_cells;                   /* then it also stays in the body, for stage 1 to judge */
} comment;

typedef struct splitter {
    dg_lexer lexer;
    char *line;
    bool has_text, has_letter; /* so far on the line */
    bool never_closes[2];      /* so that no search for an end is repeated */
} splitter;

static bool find_block_comment(splitter *state, char *at, comment *found) {
    static const char *const marks[2][2] = {{"/*", "*/"}, {"<!--", "-->"}};
    const int kind = *at == '<';
    if (!starts_with(at, marks[kind][0]) || state->never_closes[kind] || dg_is_letter(at[-1]))
        return false;
    char *text = at + strlen(marks[kind][0]), *end = text;
    while (*end && !starts_with(end, marks[kind][1]))
        end++;
    *found = (comment){at, text, end, end + strlen(marks[kind][1]), false};
    while (found->text < end && *found->text == '*')
        found->text++;
    while (found->text_end > found->text && found->text_end[-1] == '*')
        found->text_end--;
    state->never_closes[kind] = !*end;
    return *end != '\0';
}

/* Beside a row, a remark may also start with one of these. */
static size_t remark_at(const char *at) {
    static const char *const marks[] = {"% ", "-- ", "<- ", "<-- ", "← "};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (starts_with(at, marks[i]) && has_word(at + strlen(marks[i]), at + strlen(marks[i]) + 1))
            return strlen(marks[i]);
    return 0;
}

static bool find_comment(splitter *state, char *at, comment *found) {
    const char *wall = state->lexer.wall->text;
    if (!dg_is_one_of(*at, "/<#%-") && *at != *"←")
        return false;
    if (find_block_comment(state, at, found))
        return true;
    const size_t remark = state->has_text && !state->has_letter && at[-1] == ' ' ? remark_at(at) : 0;
    const bool is_hash =
        *at == '#' && !dg_is_name_byte(at[-1]) && at[-1] != '&' && !(state->has_text && dg_is_digit(at[1]));
    const bool is_slashes = starts_with(at, "//") && at[-1] != ':';
    if ((!remark && !is_hash && !is_slashes) || (*wall && starts_with(at, wall) && !dg_is_name_byte(at[strlen(wall)])))
        return false;
    char *end = line_end(at);
    *found = (comment){at, remark ? at + remark : skip(at, is_hash ? "#" : "/!"), end, end, false};
    if (is_hash) {
        dg_token token;
        state->lexer.at = at;
        state->lexer.end = end;
        dg_lex(&state->lexer, &token);
        found->may_be_cells = !token.after_comment;
    }
    return true;
}

/* Moves each comment to its own layer. Those on successive lines of their own become one. */
static void split_comments(dg_document *document, dg_lexer lexer) {
    char *const body = document->layers[DG_BODY];
    const ptrdiff_t across = document->layers[DG_COMMENTS] - body;
    splitter state = {lexer, .line = body};
    char *run_end = NULL; /* of the comments on the lines just above */
    for (char *at = body; *at;) {
        comment found;
        if (!find_comment(&state, at, &found)) {
            if (*at == '\n' || *at == '\r') {
                state.line = at + 1;
                state.has_text = state.has_letter = false;
            }
            state.has_text |= (unsigned char)*at > ' ';
            state.has_letter |= dg_is_letter(*at) && *at != 'X' && at[-1] != '(';
            at = dg_is_digit(*at) ? skip(at, DIGITS " ,") : at + 1;
            continue;
        }
        char *from = run_end && !state.has_text && next_line(run_end) == state.line ? run_end : at;
        memcpy(from + across, from, (size_t)(found.text_end - from));
        dg_blank(from + across, found.text + across);
        const bool is_last = (unsigned char)*skip(found.end, " \t") < ' ';
        const bool is_one_line = is_last && line_end(at) >= found.end;
        run_end = is_one_line && !state.has_text ? found.text_end : NULL;
        /* A heading ends a sheet, where other comments may stand among its rows. */
        const bool ends_sheet = run_end && (starts_with(at, "##") || dg_is_heading(skip(found.text, " *")));
        if (!found.may_be_cells)
            dg_blank(at, found.end);
        /* Two slashes are left, so that stage 1 does not take the line for a blank one. */
        if (!found.may_be_cells && is_one_line)
            replace(at, found.end, "//");
        if (!found.may_be_cells && ends_sheet)
            replace(state.line, found.end, "\f");
        at = found.end;
    }
}

/* ---- Markup ---- */

/* Tables of HTML and LaTeX become sheets, whose rows end where the markup says and not where the lines do. */
typedef struct markup {
    bool in_table, in_row, in_latex;
    bool is_frame; /* the table is one that pandas wrote, so its headings are never cells */
} markup;

#define BREAK "\x1E"
#define NEW_SHEET BREAK "\f" BREAK

static bool is_one_of_words(const char *word, const char *end, const char *words) {
    const size_t length = (size_t)(end - word);
    for (; *words; words += strcspn(words, " ") + 1)
        if (strncmp(words, word, length) == 0 && words[length] == ' ')
            return true;
    return false;
}

static char *unwrap_tag(markup *state, char *at) {
    const bool closes = at[1] == '/';
    char *name = at + 1 + closes, *name_end = skip(name, LETTERS), *end = name_end;
    while (end < at + LONGEST_TAG && *end != '>' && *end != '<' && (unsigned char)*end >= ' ')
        end++;
    if (*end++ != '>' || !dg_is_one_of(*name_end, " />"))
        return at + 1;
    if (is_one_of_words(name, name_end, "table ")) {
        *state = (markup){.in_table = !closes};
        for (const char *part = at; part < end; part++)
            state->is_frame |= starts_with(part, "dataframe");
        return replace(at, end, NEW_SHEET);
    }
    if (is_one_of_words(name, name_end, "tr ")) {
        const bool was_in_row = state->in_row;
        state->in_row = !closes;
        return replace(at, end, was_in_row ? "|" BREAK : "");
    }
    if (is_one_of_words(name, name_end, "td th ")) {
        const bool is_heading = name[1] == 'h';
        replace(at, end, closes ? "" : "|");
        /* A letter before it makes a number a name. */
        if (is_heading && state->is_frame && dg_is_digit(*end))
            end[-1] = 'n';
        return end;
    }
    const bool breaks = !state->in_row && (state->in_table ? *name == 'c' : *end != '\n' && *end != '\r');
    if (is_one_of_words(name, name_end, "br p pre div li caption "))
        return replace(at, end, breaks ? BREAK : "");
    return is_one_of_words(name, name_end, "thead tbody code strong b em i span font ") ? replace(at, end, "") : at + 1;
}

static char *unwrap_backslash(markup *state, char *at) {
    char *name = at + 1, *end = skip(name, LETTERS);
    if (is_one_of_words(name, end, "begin end ") && *end == '{') {
        const bool opens = *name == 'b';
        for (name = skip(end + 1, "pbBvV"); *end == '{'; end += *end == '}')
            end += strcspn(end, "}\\\r\n");
        state->in_latex =
            opens && (starts_with(name, "matrix") || starts_with(name, "array") || starts_with(name, "tabular"));
        return replace(at, end, NEW_SHEET);
    }
    if (state->in_latex && (*name == '\\' || is_one_of_words(name, end, "hline toprule midrule bottomrule ")))
        return *name == '\\' ? replace(at, at + 2, BREAK) : replace(at, end, "");
    /* \n is a line break, and \neq is not. */
    if (dg_is_one_of(*name, "nrt") && (name[1] < 'a' || name[1] > 'z'))
        return replace(at, at + 2, *name == 'n' ? BREAK : *name == 't' ? "\t" : "");
    name += *name == '\\';
    return dg_is_one_of(*name, "[](){}-+|\"") ? replace(at, name, "") : at + 1;
}

/* R's [1,] before a row and [,1] above a column become the labels r1 and c1. */
static char *unwrap_r_label(char *at, const char *line) {
    char *digits = at + 1 + (at[1] == ','), *end = skip(digits, DIGITS);
    if (end > digits && at[1] == ',' && *end == ']' && at[-1] == ' ') {
        memmove(digits + 1, digits, (size_t)(end - digits));
        replace(at, digits + 1, "  c");
    } else if (end > digits && starts_with(end, ",] ") && skip(line, " ") == at &&
               (unsigned char)*skip(end + 2, " ") > ',') {
        *at = 'r';
        replace(end, end + 2, "");
    }
    return at + 1;
}

/* Markdown's emphasis round a number, and its ** wherever that is no power. */
static char *unwrap_emphasis(char *at) {
    if (starts_with(at, "**") && (at[2] != '*' && at[-1] != '*') &&
        !(dg_is_name_byte(at[-1]) && dg_is_name_byte(at[2])))
        return replace(at, at + 2, "");
    char *digits = at + 1 + (at[1] == '-'), *end = skip(digits, DIGITS);
    if (end > digits && *end == *at && !dg_is_name_byte(at[-1]) && !dg_is_name_byte(end[1]))
        *at = *end = ' ';
    return at + 1;
}

/* NumPy's np.int64(5), and the L of a long. */
static char *unwrap_word(char *at) {
    char *end = at;
    while (dg_is_name_byte(*end) || *end == '.')
        end++;
    char *close = *end == '(' && starts_with(at, "np.") && dg_is_digit(end[-1]) ? skip(end + 1, DIGITS "+-.ena") : end;
    if (close > end && *close == ')') {
        *close = ' ';
        return replace(at, end + 1, "");
    }
    return dg_is_digit(at[-1]) && skip(at, "L") == end ? replace(at, end, "") : end;
}

/* The numbers in "Input: 2 3" start a line of their own. */
static char *unwrap_colon(char *at, const char *line, size_t length) {
    const char *end = at, *word;
    while (end > line && end > at - 4 && end[-1] == ' ')
        end--;
    for (word = end; word > line && word > end - 16 && (dg_is_letter(word[-1]) || (unsigned char)word[-1] >= 0x80);)
        word--;
    const char *next = skip(at + length, " \t");
    if (dg_is_digit(next[*next == '-']) &&
        (dg_has_sense(word, (size_t)(end - word), DG_INPUT) || dg_has_sense(word, (size_t)(end - word), DG_ANSWER)))
        return next > at + length ? replace(at + length, at + length + 1, BREAK) : replace(at, at + length, BREAK);
    return at + length;
}

static char *unwrap_at(markup *state, char *at, char *line) {
    if (*at == ' ' || *at == ',' || *at == '-')
        return skip(at, DIGITS " ,-");
    if (starts_with(at, "```") || starts_with(at, "~~~")) {
        const bool is_fence = skip(line, " \t") == at;
        char *end = skip(at, "`~");
        return is_fence ? replace(line, skip(end, LETTERS DIGITS "+#"), "\f" BREAK) : replace(at, end, "");
    }
    if (*at == '&' && (starts_with(at, "&nbsp;") || starts_with(at, "&minus;")))
        return replace(at, strchr(at, ';') + 1, at[1] == 'm' ? "      -" : "");
    if (*at == '`' || (*at == '&' && state->in_latex))
        return replace(at, at + 1, *at == '&' ? "," : "");
    if (*at == ':' || starts_with(at, "："))
        return unwrap_colon(at, line, *at == ':' ? 1 : strlen("："));
    return *at == '<'                 ? unwrap_tag(state, at)
           : *at == '\\'              ? unwrap_backslash(state, at)
           : *at == '['               ? unwrap_r_label(at, line)
           : dg_is_one_of(*at, "*_$") ? unwrap_emphasis(at)
           : dg_is_letter(*at)        ? unwrap_word(at)
                                      : at + 1;
}

static void unwrap_markup(char *at, const char *wall) {
    markup state = {0};
    for (char *line = at; *at;) {
        if (*at != '\n' && *at != '\r') {
            at = *wall && starts_with(at, wall) && !dg_is_name_byte(at[strlen(wall)]) ? at + strlen(wall)
                                                                                      : unwrap_at(&state, at, line);
            continue;
        }
        if (state.in_table || state.in_row || state.in_latex)
            *at = (char)(starts_with(at, "\r\n") ? DG_FILLER : DG_SOFT_SPACE);
        line = ++at;
    }
}

void dg_unwrap(dg_document *document, dg_lexer lexer) {
    char *body = document->layers[DG_BODY], *comments = document->layers[DG_COMMENTS];
    char *restrict both = document->layers[DG_BOTH];
    const char *wall = lexer.wall->is_number ? "" : lexer.wall->text;
    blank_margins(body, wall);
    split_comments(document, lexer);
    unwrap_markup(body, wall);
    for (char *at = comments; at < comments + document->size; at++) {
        if (!*at)
            continue;
        blank_margins(at, wall);
        unwrap_markup(at, wall);
        at += strlen(at);
    }
    for (int32_t i = 0, size = document->size; i < size; i++)
        both[i] = (char)(comments[i] ? comments[i] : body[i]);
}
