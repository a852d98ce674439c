/* See fields.h. */
#include "read/network/fields.h"

const char *dg_find_line(const char *at, const char *end, dg_fields *line) {
    for (line->start = at; at < end && *at != '\n' && *at != '\r';)
        at++;
    line->end = at;
    return at == end ? at : at + 1 + (*at == '\r' && end - at > 1 && at[1] == '\n');
}

/* With Ctrl-Z, which old Windows tools put at the end of a file. */
static bool is_space(int meaning) {
    return meaning == ' ' || meaning == '\t' || meaning == '\f' || meaning == 0x1A || meaning == DG_INVISIBLE;
}

static bool separates(int meaning, char separator) {
    return meaning == separator || (separator == ' ' && meaning == '\t');
}

static const char *skip_space(const char *at, const char *end, char separator) {
    for (dg_character next; at < end; at += next.bytes) {
        next = dg_read_character(at, end);
        if (!is_space(next.meaning) || (next.meaning == '\t' && separator == '\t'))
            break;
    }
    return at;
}

static bool starts_comment(const char *at, const char *end) {
    return at < end && (*at == '#' || (*at == '/' && end - at > 1 && at[1] == '/'));
}

/* Returns the end of the quoted field at `at`, or NULL if no quote closes it. */
static const char *read_quoted(const char *at, const char *end, char separator, dg_field *field) {
    const dg_character quote = dg_read_character(at, end);
    *field = (dg_field){at += quote.bytes, NULL, (char)quote.meaning};
    for (dg_character next; at < end; at += next.bytes) {
        next = dg_read_character(at, end);
        if (next.meaning != quote.meaning)
            continue;
        const char *after = at + next.bytes, *rest = skip_space(after, end, separator);
        if (rest == end || starts_comment(rest, end) ||
            separates(dg_read_character(separator == ' ' ? after : rest, end).meaning, separator)) {
            field->end = at;
            return separator == ' ' ? after : rest;
        }
        at += *after == quote.meaning;
    }
    return NULL;
}

static const char *read_bare(const char *at, const char *end, char separator, bool may_comment, dg_field *field) {
    *field = (dg_field){at, at, 0};
    for (dg_character next; at < end; at += next.bytes) {
        next = dg_read_character(at, end);
        if (separates(next.meaning, separator) || (may_comment && at > field->end && starts_comment(at, end)))
            break;
        field->end = is_space(next.meaning) ? field->end : at + next.bytes;
    }
    return at;
}

void dg_split_fields(dg_fields *line, char separator, int64_t skipped, int last_used) {
    const char *at = line->start, *end = line->end;
    line->count = line->filled = 0;
    line->open_quote = NULL;
    for (int64_t index = -skipped; (at = skip_space(at, end, separator)) < end; index++) {
        if (index > last_used && starts_comment(at, end))
            break;
        dg_field field;
        const int first = dg_read_character(at, end).meaning;
        const char *after = first == '"' || first == '\'' ? read_quoted(at, end, separator, &field) : NULL;
        /* An apostrophe may also start a name, as in 's-Hertogenbosch. */
        if (!after && first == '"' && !line->open_quote)
            line->open_quote = at;
        at = after ? after : read_bare(at, end, separator, index >= last_used, &field);
        if (index >= 0 && index < DG_MOST_FIELDS)
            line->at[index] = field;
        if (index >= 0 && field.start < field.end) {
            line->count = (int)index + 1;
            line->filled++;
        }
        if (at < end && !starts_comment(at, end))
            at += dg_read_character(at, end).bytes;
        else
            break;
    }
}

void dg_make_plain(dg_field field, dg_plain_field *plain) {
    size_t length = 0;
    for (dg_character next; field.start < field.end && length < sizeof plain->text; field.start += next.bytes) {
        next = dg_read_character(field.start, field.end);
        const int letter = next.meaning >= 'A' && next.meaning <= 'Z' ? next.meaning - 'A' + 'a' : next.meaning;
        if (letter != DG_INVISIBLE && (letter != ' ' || length > 0))
            plain->text[length++] = (char)(letter > 0 && letter < 0x80 ? letter : '?');
    }
    for (length = length < sizeof plain->text ? length : 0; length > 0 && plain->text[length - 1] == ' ';)
        length--;
    plain->text[length] = '\0';
}

bool dg_looks_numeric(dg_field field) {
    dg_plain_field plain;
    dg_make_plain(field, &plain);
    return dg_is_digit(plain.text[strspn(plain.text, "+-.")]) || dg_means(plain.text, DG_MISSING);
}
