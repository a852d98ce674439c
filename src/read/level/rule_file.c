/* Takes the lines of a level file apart into names and values. */
#include "read/level/rule_file.h"

#include "read/input.h"
#include "read/store.h"

#include <stdarg.h>
#include <stdio.h>

#define BLANKS " \t"
#define UTF8_MARK "\xEF\xBB\xBF"

enum { MOST_BYTES = 1 << 20 };

dungeon_status dg_refuse_rule(const dg_rule *rule, dungeon_error *error, const char *format, ...) {
    char cause[740];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!rule->file)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s", cause);
    dg_describe(error, DUNGEON_BAD_INPUT, "%.255s:%" PRId64 ":1: %s", rule->file, rule->line, cause);
    if (error) {
        error->line = rule->line;
        error->column = 1;
    }
    return DUNGEON_BAD_INPUT;
}

/* The byte at an offset, or 0. */
static char peek(dg_input *input, size_t offset) {
    return (char)(offset < DG_LEVEL_PEEK && dg_need_bytes(input, offset + 1) > offset ? input->at[offset] : 0);
}

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

static size_t skip(dg_input *input, size_t offset, const char *set) {
    while (is_one_of(peek(input, offset), set))
        offset++;
    return offset;
}

static size_t skip_comments(dg_input *input, size_t offset) {
    while (peek(input, offset = skip(input, offset, BLANKS "\r\n")) == '#')
        while (peek(input, offset) && !is_one_of(peek(input, offset), "\r\n"))
            offset++;
    return offset;
}

/* "Dungeon level 3" may also be the title of a map. It is one if numbers follow, or if it is to be skipped. */
static bool is_level_file(dg_input *input) {
    size_t at = skip_comments(input, 0);
    for (const char *letter = "dungeon level "; *letter; letter++) {
        const char c = peek(input, at);
        if (c != *letter && (c + 'a' - 'A' != *letter || input->options->skip_rows > 0))
            return false;
        at = c == ' ' ? skip(input, at, BLANKS) : at + 1;
    }
    const size_t end = skip(input, at, "0123456789.");
    if (end == at || is_one_of(peek(input, skip(input, end, BLANKS)), ":-("))
        return false;
    at = skip_comments(input, end);
    return !is_one_of(peek(input, at + is_one_of(peek(input, at), "+-")), "0123456789[{");
}

static char *trim(char *line) {
    line += strspn(line, BLANKS);
    for (size_t length = strlen(line); length > 0 && is_one_of(line[length - 1], BLANKS);)
        line[--length] = '\0';
    return line;
}

/* Copies the lines up to "map" into the file's text, each with a NUL at its end. */
static dungeon_status copy_lines(dg_input *input, const char *name, dg_rule_file *file, dungeon_error *error) {
    int64_t used = 0, capacity = 0, line = 0;
    while (!file->has_map && (dg_need_bytes(input, 1) > 0 || used > line)) {
        const char c = (char)(input->at < input->end ? *input->at++ : '\n');
        if (!c || used == MOST_BYTES)
            return dg_refuse_rule(&(dg_rule){.file = name, .line = file->lines + 1}, error, "%s",
                                  c ? "the rules are past the limit of 1 MiB; is the line 'map' missing?"
                                    : "a NUL byte, so this is not text; save the level as UTF-8 text");
        if (used == capacity && !(file->text = dg_grow(input->options, file->text, &capacity, 1)))
            return dg_no_memory(error);
        file->text[used++] = (char)(is_one_of(c, "\r\n") ? '\0' : c);
        if (!is_one_of(c, "\r\n"))
            continue;
        if (c == '\r' && peek(input, 0) == '\n')
            input->at++;
        file->has_map = strcmp(trim(file->text + line), "map") == 0;
        line = used = line + (int64_t)strlen(file->text + line) + 1;
        file->lines++;
    }
    return DUNGEON_OK;
}

static dg_rule split_line(char *line, const char *file, int64_t number) {
    char *gap = line + strcspn(line, BLANKS), *value = gap + strspn(gap, BLANKS);
    const size_t length = strlen(value);
    *gap = '\0';
    if (length > 1 && is_one_of(*value, "'\"") && value[length - 1] == *value)
        value++ [length - 1] = '\0';
    else if (value > gap + 1 && strrchr(value, '=') == value)
        value--; /* "tile  =0" names the space */
    return (dg_rule){line, value, file, number};
}

/* The first line is known to be "dungeon level" and a number, in some spelling. */
static dungeon_status check_version(const dg_rule *first, dungeon_error *error) {
    const char *version = first->value + strcspn(first->value, "0123456789.");
    if (strcmp(version, "1") == 0)
        return DUNGEON_OK;
    return dg_refuse_rule(first, error,
                          "this line names version '%.20s' of the level format, and dungeon " DUNGEON_VERSION
                          " reads version 1; write 'dungeon level 1', or if the line is only a title, remove it",
                          version);
}

dungeon_status dg_read_rule_file(dg_input *input, const char *name, dg_rule_file *file, dungeon_error *error) {
    if (!is_level_file(input))
        return DUNGEON_OK;
    DG_TRY(copy_lines(input, name, file, error));
    if (!(file->rules = dg_allocate(input->options, file->lines, sizeof *file->rules)))
        return dg_no_memory(error);
    bool is_first = true;
    char *next = file->text;
    for (int64_t number = 1; number <= file->lines - file->has_map; number++) {
        char *line = next + strspn(next, BLANKS);
        next += strlen(next) + 1;
        if (!*line || *line == '#')
            continue;
        const dg_rule rule = split_line(line, name, number);
        if (is_first)
            DG_TRY(check_version(&rule, error));
        else
            file->rules[file->count++] = rule;
        is_first = false;
    }
    return DUNGEON_OK;
}

void dg_close_rule_file(dg_rule_file *file, const dungeon_options *options) {
    dg_release(options, file->rules);
    dg_release(options, file->text);
}

dungeon_status dg_split_level(const char *text, size_t count, const dungeon_options *given,
                              void (*rule)(void *context, const char *name, const char *value), void *context,
                              size_t *map_offset, dungeon_error *error) {
    dungeon_options options;
    dg_input input;
    dg_rule_file file = {0};
    DG_TRY(dg_take_options(given, &options, error));
    dg_input_from_bytes(&input, text, count, &options);
    input.at += dg_starts_with(&input, UTF8_MARK, 3) ? 3 : 0;
    const dungeon_status status = dg_read_rule_file(&input, options.name ? options.name : "<input>", &file, error);
    for (int64_t i = 0; i < file.count; i++)
        rule(context, file.rules[i].name, file.rules[i].value);
    *map_offset = file.lines ? (size_t)dg_input_offset(&input) : 0;
    dg_close_rule_file(&file, &options);
    return status;
}

static dungeon_status copy_rules(dg_input *input, char *text, dungeon_error *error) {
    const char *name = input->options->name;
    for (size_t used = 0, count; (count = dg_need_bytes(input, 1)) > 0; used += count, input->at += count) {
        if (used + count > MOST_BYTES || memchr(input->at, '\0', count))
            return dg_fail(error, DUNGEON_BAD_INPUT, "%s: this is no file of rules, which is text of up to 1 MiB",
                           name);
        memcpy(text + used, input->at, count);
    }
    return DUNGEON_OK;
}

dungeon_status dg_load_rules(const char *path, const dungeon_options *given, char **text, dungeon_error *error) {
    dungeon_options options;
    dg_input raw, decoded;
    *text = NULL;
    DG_TRY(dg_take_options(given, &options, error));
    options.name = path;
    options.progress = NULL;
    DG_TRY(dg_input_from_file(&raw, path, &options, error));
    const bool is_utf16 = dg_starts_with(&raw, "\xFE\xFF", 2) || dg_starts_with(&raw, "\xFF\xFE", 2);
    if (is_utf16)
        dg_input_from_utf16(&decoded, &raw);
    *text = dg_allocate_for_caller(&options, MOST_BYTES + 1);
    dungeon_status status = *text ? copy_rules(is_utf16 ? &decoded : &raw, *text, error) : dg_no_memory(error);
    const dg_input *failed = is_utf16 && raw.status == DUNGEON_OK ? &decoded : &raw;
    if (failed->status != DUNGEON_OK)
        status = dg_fail(error, failed->status, "%s", failed->error.message);
    if (is_utf16)
        dg_close_input(&decoded);
    dg_close_input(&raw);
    if (status != DUNGEON_OK) {
        dungeon_free(*text);
        *text = NULL;
    }
    return status;
}
