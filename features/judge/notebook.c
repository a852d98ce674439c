#include "notebook.h"
#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CELLS = 2000 };

typedef struct cell {
    char *text;
    int line;
    bool is_code;
} cell;

typedef struct notebook {
    cell cells[MOST_CELLS];
    int count;
    const char *kernel;
} notebook;

/* Copies the string at `*from`, which is past its opening quote, and moves past it. Returns the end of the copy. */
static char *decode_string(char **from, char *to) {
    static const char escapes[] = "nrtbf", meanings[] = "\n\r\t\b\f";
    char *at = *from;
    for (; *at && *at != '"'; at++) {
        if (*at != '\\' || !at[1]) {
            *to++ = *at;
        } else if (*++at == 'u' && strspn(at + 1, "0123456789abcdefABCDEF") >= 4) {
            /* Jupyter writes other characters as they are. One that is escaped is only told apart from the rest. */
            long code = strtol((char[]){at[1], at[2], at[3], at[4], '\0'}, NULL, 16);
            if (code > 0 && code < 128)
                *to++ = (char)code;
            else
                to = (char *)memmove(to, at, 5) + 5;
            at += 4;
        } else {
            *to++ = (char)(strchr(escapes, *at) ? meanings[strchr(escapes, *at) - escapes] : *at);
        }
    }
    *from = at + (*at == '"');
    *to = '\0';
    return to;
}

/* Follows the keys that lead to each string, without a tree. False if the brackets do not match. */
static bool scan(char *at, notebook *book) {
    enum { IN_CELL = 3, DEEPEST = 5 };
    const char *keys[DEEPEST] = {"", "", "", "", ""}; /* the last one at each depth */
    char *end = NULL;                                 /* of the present cell's text */
    for (int depth = 0, line = 0; *at;) {
        char next = *at++;
        line += next == '\n';
        depth += (next == '{' || next == '[') - (next == '}' || next == ']');
        bool is_in_cell = depth >= IN_CELL && strcmp(keys[1], "cells") == 0;
        if ((next == '}' && depth == 0) || depth < 0 || book->count == MOST_CELLS)
            return depth == 0;
        book->count += next == '{' && is_in_cell && depth == IN_CELL;
        if (next != '"')
            continue;
        cell *last = &book->cells[dg_max(book->count - 1, 0)];
        char *text = at, *text_end = decode_string(&at, text);
        if (at[strspn(at, " \t\r\n")] == ':') {
            keys[depth < DEEPEST ? depth : 0] = text;
        } else if (is_in_cell && strcmp(keys[IN_CELL], "cell_type") == 0) {
            last->is_code = strcmp(text, "code") == 0;
        } else if (is_in_cell && strcmp(keys[IN_CELL], "source") == 0) {
            if (!last->text)
                *last = (cell){end = text, line, last->is_code};
            end = (char *)memmove(end, text, (size_t)(text_end - text) + 1) + (text_end - text);
        } else if (depth == 3 && strcmp(keys[1], "metadata") == 0 &&
                   strcmp(keys[3], strcmp(keys[2], "language_info") == 0 ? "name" : "language") == 0) {
            book->kernel = text;
        }
    }
    return false;
}

/* Lines such as `%time f()` and `!pip install` are for Jupyter, and become empty. */
static char *join_cells(const notebook *book, const bool *is_wanted) {
    char *code = NULL;
    size_t size;
    FILE *out = open_memstream(&code, &size);
    for (int i = 0, line = 0; out && i < book->count; i++) {
        for (; is_wanted[i] && line < book->cells[i].line; line++)
            fputc('\n', out);
        for (const char *at = book->cells[i].text; is_wanted[i] && *at; line++) {
            int length = (int)strcspn(at, "\n");
            fprintf(out, "%.*s\n", strchr("%!", *at) ? 0 : length, at);
            at += length + (at[length] == '\n');
        }
    }
    return out && fclose(out) == 0 ? code : NULL;
}

dungeon_status read_notebook(const char *path, char *json, const language **written_in, char *code[3],
                             dungeon_error *error) {
    static const char definition[] =
        "^(def|class|struct|function|func|fn|impl|import|from|use|using|const|#include)[ <]";
    notebook book = {.kernel = "python"};
    if (!scan(json, &book))
        return dg_fail(error, DUNGEON_BAD_INPUT,
                       "%s is not a whole notebook of under %d cells; save it again from Jupyter", path, MOST_CELLS);
    *written_in = *written_in ? *written_in : find_language(matches(book.kernel, "^[Cc]\\+\\+") ? "c++" : book.kernel);
    if (!*written_in)
        return DUNGEON_OK;
    bool is_wanted[3][MOST_CELLS] = {{false}}, has_later_solution = false;
    for (int i = book.count - 1; i >= 0; i--) {
        const char *text = book.cells[i].text;
        if (!book.cells[i].is_code || !text || matches(text, "^%%(bash|sh|html|latex|markdown)"))
            continue;
        bool is_solution = matches(text, (*written_in)->sign);
        is_wanted[0][i] = true;
        is_wanted[1][i] = is_solution || matches(text, definition);
        is_wanted[2][i] = is_solution ? !has_later_solution : is_wanted[1][i];
        has_later_solution |= is_solution;
    }
    for (int i = 0; i < 3; i++)
        if (!(code[i] = join_cells(&book, is_wanted[i])))
            return dg_no_memory(error);
    return DUNGEON_OK;
}
