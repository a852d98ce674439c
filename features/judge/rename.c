#include "rename.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RENAMES = 128 };

typedef struct new_name {
    char name[96];
    long line; /* from which it holds */
    int version;
} new_name;

static int read_list(FILE *list, new_name *names, int *versions) {
    int count = 0;
    long begins = 0;
    for (char line[16]; count < MOST_RENAMES && fscanf(list, "%15s %95s", line, names[count].name) == 2; count++) {
        new_name *next = &names[count];
        next->line = strtol(line, NULL, 10);
        next->version = 0;
        if (next->line == 0)
            continue;
        bool is_new_attempt = begins == 0;
        for (int i = 0; i < count; i++)
            is_new_attempt |= names[i].version == *versions && strcmp(names[i].name, next->name) == 0;
        if (is_new_attempt) {
            begins = next->line;
            ++*versions;
        }
        next->line = begins;
        next->version = *versions;
    }
    return count;
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_' || (at[length] & 0x80))
        length++;
    return length;
}

/* As in v.size(), std::next(...) and <list>. */
static bool is_librarys(const char *text, const char *word, size_t length) {
    int before = word > text ? word[-1] : ' ';
    return (strchr(".>:", before) && word[length] == '(') || (before == '<' && word[length] == '>');
}

char *apply_renames(const char *text, FILE *list, int *versions) {
    new_name names[MOST_RENAMES];
    int count = read_list(list, names, versions);
    char *renamed = NULL;
    size_t size;
    FILE *out = count > 0 ? open_memstream(&renamed, &size) : NULL;
    long line = 1;
    for (const char *at = text; out && *at;) {
        size_t length = word_length(at);
        const new_name *found = NULL;
        for (int i = 0; i < count; i++)
            if (names[i].line <= line && strlen(names[i].name) == length && memcmp(names[i].name, at, length) == 0)
                found = &names[i];
        fwrite(at, 1, length ? length : 1, out);
        if (found && found->version)
            fprintf(out, "_v%d", found->version);
        else if (found && !is_librarys(text, at, length))
            fputc('_', out);
        line += *at == '\n';
        at += length ? length : 1;
    }
    if (out && fclose(out) == 0)
        return renamed;
    free(renamed);
    return NULL;
}
