/* Reads just enough of C, C++ and Java to find their functions. The compiler has the last word. */
#include "source.h"

#include <ctype.h>

static const char USUAL[] = "calculateMinimumHP";

typedef struct token {
    const char *at;
    size_t length; /* 0 at the end */
} token;

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

/* To the first `closer` that no backslash escapes, or the end of the line. */
static const char *skip_to(const char *at, char closer) {
    for (; *at && *at != closer && *at != '\n'; at++)
        if (*at == '\\' && at[1])
            at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
    return at + (*at != '\0');
}

static const char *skip_past(const char *at, const char *closer) {
    const char *found = strstr(at, closer);
    return found ? found + strlen(closer) : at + strlen(at);
}

/* Passes over comments, literals and preprocessor lines. */
static token after(token last) {
    const char *at = last.at + last.length;
    for (;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (*at == '#' || strncmp(at, "//", 2) == 0)
            at = skip_to(at, '\n');
        else if (strncmp(at, "/*", 2) == 0)
            at = skip_past(at + 2, "*/");
        else if (strncmp(at, "\"\"\"", 3) == 0)
            at = skip_past(at + 3, "\"\"\"");
        else if (*at == '"' || *at == '\'')
            at = skip_to(at + 1, *at);
        else
            break;
    }
    size_t length = 0;
    while (is_word_byte(at[length]) || (at[length] == '\'' && isdigit((unsigned char)*at))) /* 1'000 */
        length++;
    return (token){at, length > 0 ? length : *at != '\0'};
}

static bool is(token word, const char *text) {
    return text && word.length == strlen(text) && memcmp(word.at, text, word.length) == 0;
}

static bool is_any(token word, const char *const *texts) {
    while (*texts && !is(word, *texts))
        texts++;
    return *texts;
}

static int depth_change(token word) {
    return is(word, "{") - is(word, "}");
}

typedef struct parameters {
    int count, vectors, pointers_in_first, pointers_in_last;
    bool is_scalar, has_body;
} parameters;

static parameters read_parameters(token word) {
    static const char *const scalars[] = {"int", "long", "size_t", "double", "bool", "char", "void", "string", NULL};
    parameters read = {.count = !is(after(word), ")"), .is_scalar = is_any(after(word), scalars)};
    int depth = 1;
    for (word = after(word); word.length > 0 && depth > 0; word = after(word)) {
        depth += is(word, "(") + is(word, "<") - is(word, ")") - is(word, ">");
        read.vectors += is(word, "vector");
        read.pointers_in_last += is(word, "*") || is(word, "[");
        if (read.count == 1)
            read.pointers_in_first = read.pointers_in_last;
        if (depth == 1 && is(word, ",")) {
            read.count++;
            read.pointers_in_last = 0;
        }
    }
    while (word.length > 0 && !strchr("{};=(", *word.at))
        word = after(word);
    read.has_body = is(word, "{");
    return read;
}

/* In C++ the type may go by another name, so a lone parameter counts unless it is plainly something else. */
static bool takes_map(parameters read, bool is_cpp) {
    if (is_cpp)
        return read.has_body && read.count == 1 && !read.is_scalar && read.vectors != 1;
    return read.has_body && read.count == 3 && read.pointers_in_first == 2 && read.pointers_in_last == 1;
}

static void add_function(function_list *found, token name, bool in_solution) {
    int index = 0;
    while (index < found->count && !is(name, found->names[index]))
        index++;
    if (index == MOST_FUNCTIONS || name.length >= NAME_SIZE)
        return;
    found->count += index == found->count;
    snprintf(found->names[index], NAME_SIZE, "%.*s", (int)name.length, name.at);
    found->in_solution[index] |= in_solution;
}

void find_functions(const char *text, bool is_cpp, const char *wanted, function_list *found) {
    static const char *const not_results[] = {"void", "bool", ">", "*", ":", ",", "{", "}", ";", "=", NULL};
    static const char *const classes[] = {"class", "struct", NULL};
    *found = (function_list){0};
    bool in_solution = false;
    int depth = 0;
    for (token last = {text, 0}, word = after(last); word.length > 0; last = word, word = after(word)) {
        depth += depth_change(word);
        if (depth == 0 && is(word, "Solution") && is_any(last, classes))
            in_solution = is_cpp;
        else if (depth == 0 && is(word, ";"))
            in_solution = false;
        if (depth != in_solution || !is_word_byte(*word.at) || !is(after(word), "("))
            continue;
        parameters read = read_parameters(after(word));
        /* The body of a member may follow the class, and then only its declaration says whose it is. */
        read.has_body |= in_solution;
        if (is(word, wanted ? wanted : USUAL) || (takes_map(read, is_cpp) && !is_any(last, not_results)))
            add_function(found, word, in_solution);
    }
}

int choose_function(const function_list *found, const char *wanted, const char *path) {
    char list[MOST_FUNCTIONS * (NAME_SIZE + 2)] = "";
    for (int i = 0, used = 0; i < found->count; i++) {
        if (strcmp(found->names[i], wanted ? wanted : USUAL) == 0)
            return i;
        used += snprintf(list + used, sizeof list - (size_t)used, "%s%s", i > 0 ? ", " : "", found->names[i]);
    }
    if (found->count == 0)
        give_up("%s: no function takes just the map, as LeetCode's %s does; for a whole program that reads standard "
                "input, use 'dungeon judge -- COMMAND'",
                path, USUAL);
    if (wanted)
        give_up("%s: no function '%s' takes just the map; these do: %s", path, wanted, list);
    if (found->count > 1)
        give_up("%s: several functions could be the solution: %s; pick one with --function NAME", path, list);
    return 0;
}

static token end_of_statement(token word) {
    while (word.length > 0 && !is(word, ";"))
        word = after(word);
    return word;
}

static void blank(char *text, const char *from, token last) {
    for (char *at = text + (from - text); at < last.at + last.length; at++)
        if (*at != '\n')
            *at = ' ';
}

const char *loosen_java(char *text) {
    static const char *const heads[] = {"package", "import", NULL};
    static const char *const types[] = {"class", "interface", "enum", "record", NULL};
    const char *body = text;
    bool in_type_head = false, has_free_method = false;
    int depth = 0;
    for (token last = {text, 0}, word = after(last); word.length > 0; last = word, word = after(word)) {
        depth += depth_change(word);
        if (depth > 0) {
            in_type_head = false;
        } else if (is_any(word, heads)) {
            token head = word;
            word = end_of_statement(word);
            body = word.at + word.length;
            if (is(head, "package"))
                blank(text, head.at, word);
        } else if (is(word, "public")) {
            blank(text, word.at, word);
        } else {
            in_type_head |= is_any(word, types);
            has_free_method |= !in_type_head && !is(last, "@") && is(after(word), "(");
        }
    }
    return has_free_method ? body : NULL;
}
