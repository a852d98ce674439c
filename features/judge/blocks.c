#include "blocks.h"
#include "base/base.h"

#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <strings.h>

static const char *ending_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

static bool is_writeup(const char *path) {
    return strcasecmp(ending_of(path), "md") == 0 || strcasecmp(ending_of(path), "markdown") == 0;
}

bool matches(const char *text, const char *pattern) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

/* Tags are often missing or wrong, so one counts only if the code bears it out. NULL for what is no solution. */
static const language *language_of(const char *tag, const char *code) {
    const language *tagged = find_language(tag);
    if (tagged && matches(code, tagged->sign))
        return tagged;
    for (const language *each = languages; each->script && (tagged || matches(tag, "^(|te?xt|plain.*)$")); each++)
        if (matches(code, each->sign))
            return each;
    return NULL;
}

/* A write-up tends to end on its best attempt, and to begin with its author's first language. */
static void add_block(code_file *file, block found) {
    int place = 0;
    while (place < file->count && file->blocks[place].language != found.language)
        place++;
    snprintf(found.name, sizeof found.name, "%s:%d", found.language->names[0], found.line);
    memmove(file->blocks + place + 1, file->blocks + place, (size_t)(file->count++ - place) * sizeof found);
    file->blocks[place] = found;
}

/* Notes on many problems hold much other code, so blocks with the usual name push out the rest. */
static void consider(code_file *file, const language *wanted, const char *tag, char *code, char *end, int line) {
    char kept = *end;
    *end = '\0';
    const language *found = language_of(tag, code);
    bool is_usual = matches(code, "[Cc]alculate_?[Mm]inimum_?[Hh][Pp]|minPoints");
    *end = kept;
    if (!found || (wanted && found != wanted) || (file->has_usual && !is_usual))
        return;
    file->count = is_usual && !file->has_usual ? 0 : file->count;
    file->has_usual = is_usual;
    if (file->count < JUDGE_MOST_ATTEMPTS)
        add_block(file, (block){found, code, (size_t)(end - code), line, ""});
}

static char *next_line(char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static void find_fenced_blocks(code_file *file, const language *wanted) {
    char tag[32] = "", *code = NULL;
    int line = 1, opened = 0;
    for (char *at = file->text; *at; at = next_line(at), line++) {
        const char *fence = at + strspn(at, " \t");
        if (strncmp(fence, "```", 3) != 0 && strncmp(fence, "~~~", 3) != 0)
            continue;
        if (code)
            consider(file, wanted, tag, code, at, opened);
        fence += strspn(fence, "`~ {.");
        snprintf(tag, sizeof tag, "%.*s", (int)strcspn(fence, " \t\r\n[]{},:="), fence);
        code = code ? NULL : next_line(at);
        opened = line;
    }
}

static void find_indented_blocks(code_file *file, const language *wanted) {
    int line = 0;
    for (char *at = file->text; *at; at = next_line(at), line++) {
        char *code = at;
        int opened = line;
        for (; *at && (strchr("\t\r\n", *at) || strncmp(at, "    ", 4) == 0); at = next_line(at))
            line++;
        if (at > code)
            consider(file, wanted, "", code, at, opened);
    }
}

static dungeon_status read_text(const char *path, char **text, dungeon_error *error) {
    enum { LONGEST = 1 << 20 };
    FILE *file = (*text = calloc(LONGEST + 2, 1)) ? fopen(path, "rb") : NULL;
    size_t length = file ? fread(*text, 1, LONGEST + 1, file) : 0;
    int code = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (!file || code)
        return dg_io_error(error, code, "cannot read", path);
    if (length > LONGEST || strlen(*text) < length)
        return dg_fail(error, DUNGEON_BAD_INPUT, "%s is not source text of at most 1 MiB; save it as UTF-8", path);
    if (strncmp(*text, "\xEF\xBB\xBF", 3) == 0)
        memmove(*text, *text + 3, length - 2);
    return DUNGEON_OK;
}

dungeon_status read_blocks(const judge_request *request, code_file *file, dungeon_error *error) {
    const char *path = request->path, *name = request->language ? request->language : ending_of(path);
    const language *named = find_language(name);
    char known[128] = "";
    for (const language *each = languages; each->script; each++)
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", *known ? ", " : "", each->names[0]);
    file->count = 0;
    DG_TRY(read_text(path, &file->text, error));
    if (!named && (request->language || !is_writeup(path)))
        return dg_fail(error, DUNGEON_BAD_INPUT, "%s: '%s' names no language; give %s one of %s", path, name,
                       dg_spell(request->options, "language", NULL).text, known);
    if (is_writeup(path) && matches(file->text, "^[ \t]*(```|~~~)"))
        find_fenced_blocks(file, named);
    else if (named)
        file->blocks[file->count++] = (block){named, file->text, strlen(file->text), 0, ""};
    else
        find_indented_blocks(file, named);
    if (file->count == 0)
        return dg_fail(error, DUNGEON_BAD_INPUT, "%s: no block of code holds a solution in %s", path,
                       named ? named->names[0] : known);
    return DUNGEON_OK;
}

bool judge_takes_file(const char *path) {
    code_file file = {0};
    bool takes = is_writeup(path) ? read_blocks(&(judge_request){.path = path}, &file, NULL) == DUNGEON_OK
                                  : find_language(ending_of(path)) != NULL;
    free(file.text);
    return takes;
}
