/* Lists the spans that might be grids, in one pass over the body and one over each comment. A sheet is found at the
 * start of a line. Brackets are judged when they close: a row is a group of numbers, and a map is a group of rows. */
#include "read/document/spans.h"

enum { MOST_GROUPS = 64, LONGEST_NAME = 64 };

typedef enum name_kind { NO_NAME, CONTAINER, OTHER_NAME } name_kind;

/* What stands between two brackets. */
typedef struct group {
    char mark;
    int32_t names, start; /* where the names before it begin, such as "new int[]"; and its bracket */
    name_kind name;
    int64_t first_span;
    int32_t numbers, words, commas, semicolons;
    int32_t rows, maps, thin_maps, others; /* the groups within it; a thin map has one row */
    int64_t pair[2];                       /* its first number, and its last */
    bool has_large;                        /* a number that is no step */
    bool is_subscript, has_key, has_for, starts_with_row, starts_line, in_sentence;
} group;

typedef struct finder {
    dg_text *text;
    dg_document *document;
    dg_layer layer;
    char *bytes;
    int32_t limit;
    group groups[MOST_GROUPS]; /* the first stands for the text outside all brackets */
    group *top;
    int32_t names, name_count; /* the words just read, which may turn out to name a group */
    bool names_type;           /* they hold brackets, as int[] does */
    int32_t index_end;         /* where the last group ended that could be an index or a type */
    int32_t last_word;
    bool line_has_text, line_has_word;
} finder;

bool dg_name_has_part(const char *start, const char *end, dg_sense sense) {
    for (const char *part = start, *at = start; part < end; part = at) {
        at = part + 1;
        while (at < end && dg_is_letter(*part) && *at >= 'a' && *at <= 'z')
            at++;
        if (dg_is_letter(*part) && dg_has_sense(part, (size_t)(at - part), sense))
            return true;
    }
    return false;
}

static const char *name_before(const char *at) {
    const char *name = at;
    while (at - name < LONGEST_NAME && (dg_is_name_byte(name[-1]) || dg_is_one_of(name[-1], ".!<>")))
        name--;
    return name;
}

static dungeon_status add_span(finder *self, dg_span span) {
    dg_document *document = self->document;
    if (document->count == document->capacity &&
        !(document->spans = dg_grow(self->text->options, document->spans, &document->capacity, sizeof span)))
        return dg_no_memory(self->text->error);
    span.layer = self->layer;
    span.limit = self->limit;
    document->spans[document->count++] = span;
    return DUNGEON_OK;
}

static dg_span *last_span(const finder *self) {
    return &self->document->spans[self->document->count - 1];
}

/* ---- What may change the cells ---- */

static const char *operation_before(const char *open, name_kind kind) {
    const char *name = name_before(open), *last = open, *sign = name;
    while (last > name && last[-1] != '.')
        last--;
    if (*open == '(' && dg_has_sense(last, (size_t)(open - last), DG_OPERATION))
        return last;
    sign -= 1 + (sign[-1] == ' ');
    const char before = sign[-1 - (sign[-1] == ' ')];
    /* A dash with space round it is more often a bullet, or part of a sentence. */
    const bool negates =
        dg_is_one_of(*sign, "-~") && sign[-1] != '<' && (sign + 1 == name || dg_is_one_of(before, "=(") || name < open);
    const bool combines = dg_is_digit(before) && dg_is_one_of(*sign, name < open ? "*+/" : "*");
    return (negates || combines) && (*open != '(' || kind != OTHER_NAME) ? sign : NULL;
}

static const char *operation_after(const char *at, const group *closed) {
    const char *sign = at + (*at == ' '), *next = sign + 1 + (*sign == '.');
    const size_t length = strspn(at + 1, "abcdefghijklmnopqrstuvwxyzT");
    if (*at == '.' && length > 0)
        return dg_has_sense(at + 1, length, DG_OPERATION) ||
                       (closed->mark != '(' && strncmp(at, ".to", 3) != 0 && strncmp(at, ".into", 5) != 0)
                   ? at
                   : NULL;
    if ((*at == '[' && at[1] != '[' && closed->numbers < 2) || (*at == '\'' && closed->semicolons))
        return at;
    next += *next == ' ';
    const bool has_operand =
        dg_is_digit(next[*next == '-']) || dg_is_one_of(*next, "[(") || (*sign == '*' && dg_is_letter(*next));
    return dg_is_one_of(sign[*sign == '.'], "-+*/^@") && has_operand ? sign : NULL;
}

/* Objects to the last span if the group, which is that span or wraps it, is operated on. */
static bool check_operations(const finder *self, const group *closed, int32_t end) {
    const char *both = self->document->layers[DG_BOTH];
    const char *found = operation_before(both + closed->start, closed->name);
    const char *after = operation_after(self->bytes + end, closed);
    if (!found && after && (closed->mark != '(' || closed->name != OTHER_NAME))
        found = both + (after - self->bytes);
    if (!found && closed[-1].has_for && closed[-1].mark == '[')
        found = both + closed[-1].start;
    if (found) {
        last_span(self)->objection = DG_OPERATED_ON;
        last_span(self)->objection_at = (int32_t)(found - both);
    }
    return found != NULL;
}

/* ---- Brackets ---- */

static void flush_names(finder *self) {
    self->top->words += self->name_count;
    self->name_count = 0;
    self->names_type = false;
}

static void open_group(finder *self, const dg_token *token, int32_t at) {
    const char *open = self->bytes + at, *name = name_before(open);
    const bool has_name = name < open && (dg_is_name_byte(open[-1]) || open - name > 1);
    const bool is_container = has_name && dg_name_has_part(name, open, DG_CONTAINER);
    const bool in_sentence = self->name_count > 0 && token->spaced && !self->names_type && open[-2] != '>';
    if (in_sentence)
        flush_names(self);
    /* Prose may open any number of brackets without closing them. */
    if (self->top == self->groups + MOST_GROUPS - 1)
        memmove(self->groups + 1, self->groups + 2, (size_t)(--self->top - self->groups) * sizeof(group));
    *++self->top =
        (group){token->mark,
                self->name_count ? self->names : at,
                at,
                is_container ? CONTAINER
                : has_name   ? OTHER_NAME
                             : NO_NAME,
                self->document->count,
                .is_subscript = token->mark == '[' && ((has_name && open[-1] != '!') || self->index_end == at),
                .starts_line = !self->line_has_text,
                .in_sentence = in_sentence};
    self->name_count = 0;
    self->names_type = false;
}

static bool is_row(const finder *self, const group *closed) {
    const char *open = self->bytes + closed->start, *name = name_before(open);
    /* vector<int>(3, 0) and [0; 3] are three zeros. */
    const bool repeats = closed->mark == '(' ? open[-1] == '>' && !memchr(name, 'O', (size_t)(open - name))
                                             : closed->semicolons == 1 && closed->numbers == 2;
    /* Where "[[" starts a line, one number shows a row, so that its faults are reported. */
    const bool is_expected = open[-1] == '[' && closed[-1].starts_line;
    return closed->numbers > (is_expected ? 0 : closed->words) && !closed->has_key && !repeats &&
           (closed->mark != '(' || closed->name != OTHER_NAME);
}

static bool is_map(const group *closed, bool is_open) {
    const int32_t junk = closed->numbers + closed->words + closed->others;
    const bool is_block = closed->mark == '{' && closed->semicolons > 0;
    if (closed->mark == '{' && closed->thin_maps > 1 && closed->thin_maps == closed->maps && junk == 0)
        return closed->name == NO_NAME; /* stage 1 refuses doubled braces */
    if (closed->mark == '[' && is_open && closed->maps > 0 && junk == 0)
        return true; /* and a list of maps that is cut off */
    if (closed->rows == 0 || closed->maps > 0 || (closed->mark == '(' && closed->name == OTHER_NAME))
        return false;
    if (closed->starts_with_row && !is_block && (closed->rows > 1 || is_open))
        return true;
    return !closed->has_key && !is_block && closed->rows >= junk && (closed->mark != '(' || closed->rows > junk);
}

/* Parentheses round one row, as in array([1, 2]), unless they make a map of it, as in listOf(listOf(1, 2)). */
static bool wraps_row(const finder *self, const group *closed) {
    return closed->mark == '(' && closed->rows == 1 && closed->commas == 0 &&
           closed->numbers + closed->words + closed->others + closed->maps == 0 &&
           !(closed->name == CONTAINER && closed[1].mark == '(' && self->bytes[closed->start - 1] != '>');
}

static void count_row(finder *self, const group *closed, int32_t end) {
    group *outer = self->top;
    if (check_operations(self, closed, end)) {
        outer->others++;
        return;
    }
    outer->starts_with_row |= outer->rows + outer->numbers + outer->words + outer->others == 0;
    outer->rows++;
    dg_blank(self->bytes + closed->names, self->bytes + closed->start);
}

static dungeon_status add_map(finder *self, const group *closed, dg_span span) {
    dg_document *document = self->document;
    span.form = DG_NESTED;
    span.rows = closed->rows + closed->maps + closed->others;
    span.is_mixed = closed->numbers + closed->words >= span.rows;
    span.numbers = 0;
    span.steps = 0;
    for (; document->count > closed->first_span; document->count--) {
        span.steps |= last_span(self)->steps;
        span.numbers += last_span(self)->numbers;
    }
    DG_TRY(add_span(self, span));
    check_operations(self, closed, span.end);
    self->top->others += span.is_mixed;
    self->top->maps += !span.is_mixed;
    self->top->thin_maps += span.rows == 1 && closed->names == closed->start;
    return DUNGEON_OK;
}

/* `is_open` if the text ends without a closing bracket. */
static dungeon_status close_group(finder *self, int32_t end, bool is_open) {
    flush_names(self);
    const group *closed = self->top--;
    const int32_t groups = closed->rows + closed->maps + closed->others;
    const dg_span span = {.form = DG_LOOSE,
                          .start = closed->start,
                          .first = closed->start,
                          .end = end,
                          .rows = 1 + closed->semicolons,
                          .numbers = closed->numbers,
                          .steps = closed->has_large      ? DG_NO_STEP
                                   : closed->numbers == 2 ? dg_step_bit(closed->pair[0], closed->pair[1])
                                                          : 0,
                          .starts_line = closed->starts_line,
                          .in_sentence = closed->in_sentence};
    const bool is_empty = closed->numbers + closed->words + groups == 0;
    const bool is_empty_row =
        is_empty && closed->names == closed->start && self->top->mark == '[' && dg_is_one_of(self->bytes[end], ",]");
    if (closed->numbers < 2 || closed->is_subscript)
        self->index_end = end;
    if (closed->rows + closed->maps == 0 && !is_empty_row &&
        (closed->is_subscript || is_empty || (closed->mark == '[' && dg_is_letter(self->bytes[end])))) {
        /* It is part of a name, as in int[], [3]int or List<int>(). */
        self->names = closed->names;
        self->name_count = 1;
        self->names_type = true;
    } else if (is_empty_row || (groups == 0 && is_row(self, closed))) {
        DG_TRY(add_span(self, span));
        count_row(self, closed, end);
    } else if (wraps_row(self, closed) && closed->name != OTHER_NAME && !is_open) {
        count_row(self, closed, end);
        self->bytes[closed->start] = self->bytes[end - 1] = ' ';
    } else if (is_map(closed, is_open)) {
        return add_map(self, closed, span);
    } else {
        if (closed->mark == '(' && closed->maps + closed->rows == 1 && self->document->count == closed->first_span + 1)
            check_operations(self, closed, end);
        /* The rows in zip([1, 2], [3, 4]) are arguments. */
        if (closed->mark == '(' && closed->name && closed->rows > 0 && closed->commas > 0 &&
            self->document->count == closed->first_span + closed->rows && last_span(self)->rows == 1)
            self->document->count = closed->first_span;
        /* Brackets that have a line to themselves may be a damaged row, next to others. */
        if (groups == 0 && closed->mark != '(' && closed->starts_line && !closed->has_key && !closed->semicolons &&
            (unsigned char)self->bytes[end + (self->bytes[end] == ',')] < ' ')
            DG_TRY(add_span(self, span));
        self->top->maps += closed->maps > 0;
        self->top->others += closed->maps == 0;
    }
    return DUNGEON_OK;
}

/* A bracket too many, with no word since the last grid, shows that the grid ended early. */
static void close_nothing(finder *self, const dg_token *token, int32_t at) {
    for (int64_t i = self->document->count - 1; i >= self->groups->first_span && token->mark == ']'; i--) {
        dg_span *span = &self->document->spans[i];
        if (span->form == DG_SHEET || span->objection || span->end <= self->last_word)
            return;
        span->objection = DG_CLOSED_TWICE;
        span->objection_at = at;
        if (span->form == DG_NESTED)
            return;
    }
}

static void count_word(finder *self, const dg_token *token, int32_t at) {
    group *top = self->top;
    const bool is_first = top->numbers + top->words + top->rows + self->name_count == 0;
    if (token->kind == DG_VALUE || token->looks_numeric) {
        flush_names(self);
        top->pair[top->numbers++ > 0] = token->number;
        top->has_large |= token->number < -1 || token->number > 1;
    } else if (top->mark == '(' && is_first && dg_is(token, "list") && *self->text->lexer.at == ' ') {
        dg_blank(self->bytes + at, self->text->lexer.at); /* as in Lisp */
    } else if (!token->quoted && !dg_is_key(token) && (token->has_letter || dg_is_one_of(token->text[0], "&@'>"))) {
        self->names = self->name_count++ ? self->names : at;
        top->has_for |= dg_is(token, "for");
    } else {
        flush_names(self);
        top->words++;
        top->has_key |= dg_is_key(token);
    }
    self->last_word = token->has_letter ? at : self->last_word;
    self->line_has_word |= token->has_letter;
    self->line_has_text |= token->has_letter || token->has_digit;
}

/* ---- Sheets ---- */

/* Has stage 1 show where the sheet ends. One that is faulty goes on for as long as its lines look like rows. */
static dungeon_status add_sheet(finder *self, const dg_head *head) {
    dg_text *text = self->text;
    dg_lexer *lexer = &text->lexer;
    const dg_line *lines = head->rows;
    dg_span span = {.form = DG_SHEET,
                    .start = (int32_t)(lexer->at - self->bytes),
                    .first = (int32_t)(lines->start.at - self->bytes),
                    .steps = DG_NO_STEP,
                    .in_sentence = self->top > self->groups,
                    .has_named_rows = head->labels == DG_WORD_LABELS && !head->is_header};
    for (int i = 0; i < 3; i++) {
        const int64_t cells = lines[i].has_bracket && !lines[i].has_letter && !lines[i].is_nested
                                  ? lines[i].numeric
                                  : lines[i].longest_run;
        span.rows += cells > 1 || (lines[i].kind == DG_ROW && span.rows > 0);
        span.numbers += (int32_t)cells;
    }
    dg_list list = {0};
    dg_grid grid = {.room = INT64_MAX};
    dg_empty_store(text->store);
    dungeon_status status = dg_read_sheet(text, head, &list, &grid);
    while (status == DUNGEON_OK && dg_list_goes_on(&list))
        status = dg_read_sized(text, false, &list, &grid);
    if (status != DUNGEON_OK && status != DUNGEON_BAD_INPUT)
        return status;
    lexer->layout = (dg_layout){0};
    if (lexer->at <= lines->start.at) {
        *lexer = lines->start;
        dg_finish_line(text);
    }
    text->rows_end = status == DUNGEON_OK ? text->rows_end : lexer->at;
    for (dg_line line; status != DUNGEON_OK && text->token.kind != DG_END; dg_finish_line(text)) {
        dg_lexer ahead = *lexer;
        dg_classify_line(text, &ahead, (dg_layout){0}, &line);
        if (text->token.kind == DG_NEWLINE && line.kind == DG_TEXT && !dg_has_word_label(&line))
            break;
        text->rows_end = line.kind >= DG_TEXT ? ahead.at : text->rows_end;
    }
    span.end = (int32_t)(text->rows_end - self->bytes);
    self->top->maps += span.numbers > 2;
    return add_span(self, span);
}

/* The current token ends a line. Reads the sheets that follow, up to the end of another. */
static dungeon_status find_sheets(finder *self) {
    dg_text *text = self->text;
    group *top = self->top;
    flush_names(self);
    self->document->prose_lines += self->line_has_word && self->layer == DG_BODY;
    self->line_has_text = self->line_has_word = false;
    for (dg_head head; text->token.kind == DG_NEWLINE && text->options->format != DUNGEON_JSON;) {
        /* Lines within a group of numbers are its cells. */
        top->words += *text->lexer.at == DG_BARRIER && top->numbers + top->rows + top->words == 0;
        if ((top > self->groups && top->words + top->maps <= top->numbers) || !dg_find_head(text, text->lexer, &head))
            break;
        DG_TRY(add_sheet(self, &head));
    }
    return DUNGEON_OK;
}

static dungeon_status find_in(finder *self, int32_t from) {
    dg_text *text = self->text;
    const dg_token *token = &text->token;
    text->lexer.at = self->bytes + from;
    text->lexer.end = self->bytes + self->limit;
    *(self->top = self->groups) = (group){.first_span = self->document->count};
    for (text->token.kind = DG_NEWLINE;; dg_next(text)) {
        const int32_t at = (int32_t)(token->kind == DG_NEWLINE ? 0 : token->start - self->bytes);
        if (dg_ends_line(token)) {
            DG_TRY(find_sheets(self));
        } else if (token->kind == DG_OPEN) {
            open_group(self, token, at);
        } else if (token->kind == DG_CLOSE && self->top > self->groups) {
            DG_TRY(close_group(self, (int32_t)(text->lexer.at - self->bytes), false));
        } else if (token->kind == DG_CLOSE) {
            close_nothing(self, token, at);
        } else if (token->kind == DG_SEPARATOR) {
            flush_names(self);
            self->top->commas += token->mark == ',';
            self->top->semicolons += token->mark == ';';
        } else if (dg_is_hash(token) && self->top->numbers == 0 && !self->line_has_word &&
                   !dg_is_one_of(*text->lexer.at, ",]}")) {
            dg_skip_line(&text->lexer);
        } else {
            count_word(self, token, at);
        }
        if (token->kind == DG_END)
            break;
    }
    while (self->top > self->groups)
        DG_TRY(close_group(self, self->limit, true));
    return DUNGEON_OK;
}

dungeon_status dg_find_spans(dg_text *text, dg_document *document) {
    finder self = {text, document, DG_BODY, document->layers[DG_BODY], .limit = document->size, .index_end = -1};
    DG_TRY(find_in(&self, 0));
    self.layer = DG_COMMENTS;
    self.bytes = document->layers[DG_COMMENTS];
    for (int32_t from = 0; from < document->size; from = self.limit + 1) {
        for (self.limit = from; self.bytes[self.limit];)
            self.limit++;
        if (self.limit > from)
            DG_TRY(find_in(&self, from));
    }
    return DUNGEON_OK;
}

dungeon_status dg_read_span(dg_text *text, const dg_document *document, const dg_span *span, dg_place place,
                            dg_list *list, dg_grid *grid) {
    dg_lexer *lexer = &text->lexer;
    lexer->at = document->layers[span->layer] + span->start;
    lexer->end = document->layers[span->layer] + (span->form == DG_SHEET ? span->limit : span->end);
    lexer->place = place;
    lexer->cell_end = NULL;
    lexer->layout = (dg_layout){0};
    dg_empty_store(text->store);
    dg_head head;
    if (span->form == DG_SHEET && dg_find_head(text, *lexer, &head))
        return dg_read_sheet(text, &head, list, grid);
    dg_next(text);
    if (text->token.kind == DG_OPEN)
        DG_TRY(dg_read_brackets(text, list, grid));
    return text->token.kind == DG_END ? DUNGEON_OK : dg_refuse_token(text, &text->token, false);
}
