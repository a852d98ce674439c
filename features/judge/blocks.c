#include "blocks.h"
#include "base/base.h"
#include "notebook.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

static const char fence_pattern[] = "```|^[ \t>]*~~~";

/* In lower case. Sites that take only text files make NAME.py into NAME.py.txt. */
static void find_ending(const char *path, char *ending, size_t size) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path, *dot = strrchr(name, '.');
    if (matches(name, "\\.[A-Za-z+]+\\.(txt|TXT)$"))
        for (dot--; *dot != '.';)
            dot--;
    size_t length = 0;
    for (; dot && length + 1 < size && dot[length + 1] && dot[length + 1] != '.'; length++)
        ending[length] = (char)tolower((unsigned char)dot[length + 1]);
    ending[length] = '\0';
}

static void add_reading(block *piece, reading next) {
    for (int i = 0; i < piece->count; i++)
        if (piece->readings[i].language == next.language && strcmp(piece->readings[i].text, next.text) == 0)
            return;
    if (piece->count < MOST_READINGS)
        piece->readings[piece->count++] = next;
}

/* ---- Write-ups ---- */

/* A tag is only a hint: its language comes first if the code bears it out, and else after those that it looks like. */
static block guess_languages(const char *tag, const char *code, bool has_usual_name) {
    const language *tagged = find_language(tag);
    block found = {.is_guess = !tagged && !matches(tag, "^(te?xt|plain.*)?$")};
    if (tagged && matches(code, tagged->sign))
        add_reading(&found, (reading){tagged, code, strlen(code)});
    for (const language *each = languages; each->script; each++)
        if (matches(code, each->sign))
            add_reading(&found, (reading){each, code, strlen(code)});
    if (tagged && has_usual_name)
        add_reading(&found, (reading){tagged, code, strlen(code)});
    return found;
}

/* Keeps only the blocks of the highest rank. Those in the wanted language come before those that have to be forced into
 * it. Notes on many problems hold much other code, so the function's usual name counts next, and then a known tag. */
static void consider(code_file *file, const language *wanted, const char *tag, const char *code, int line) {
    bool has_usual_name = matches(code, "[Cc]alculate_?[Mm]inimum_?[Hh][Pp]|minPoints");
    block found = guess_languages(tag, code, has_usual_name);
    if (found.count == 0 && !(wanted && has_usual_name))
        return;
    int rank = 4 * (wanted && found.readings[0].language == wanted) + 2 * has_usual_name + !found.is_guess;
    if (wanted)
        found = (block){{{wanted, code, strlen(code)}}, 1, .is_guess = !matches(code, wanted->sign)};
    found.line = line;
    if (rank > file->rank) {
        file->rank = rank;
        file->count = 0;
    }
    if (rank < file->rank || file->count == JUDGE_MOST_ATTEMPTS)
        return;
    /* A write-up tends to end on its best attempt, and to begin with its author's first language. */
    int place = 0;
    while (place < file->count && file->blocks[place].readings[0].language != found.readings[0].language)
        place++;
    memmove(file->blocks + place + 1, file->blocks + place, (size_t)(file->count++ - place) * sizeof found);
    file->blocks[place] = found;
}

static char *next_line(char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

/* A fence may also follow a list's marker or the last line of code. A line with two of them holds inline code. */
static char *find_fence(char *line) {
    char *start = line + strspn(line, " \t>"), *fence = strncmp(start, "~~~", 3) == 0 ? start : NULL;
    for (char *at = start; *at && *at != '\n'; at++) {
        size_t run = strspn(at, "`");
        if (run >= 3 && fence)
            return NULL;
        fence = run >= 3 ? at : fence;
        at += run > 0 ? run - 1 : 0;
    }
    return fence;
}

/* Ends each block with a NUL, in place. The last may lack its closing fence. */
static void find_fenced_blocks(code_file *file, const language *wanted, char *text) {
    char tag[32] = "", *code = NULL;
    int line = 1, opened = 0;
    bool is_quoted = false;
    for (char *at = text, *next; *at; at = next, line++) {
        char *fence = find_fence(at);
        next = next_line(at);
        if (code && is_quoted && at[strspn(at, " ")] == '>')
            at[strspn(at, " ")] = ' ';
        if (fence && code) {
            *fence = '\0';
            consider(file, wanted, tag, code, opened);
            code = NULL;
        } else if (fence) {
            is_quoted = at[strspn(at, " ")] == '>';
            fence += strspn(fence, "`~ {.");
            snprintf(tag, sizeof tag, "%.*s", (int)strcspn(fence, " \t\r\n[]{},:="), fence);
            code = next;
            opened = line;
        }
    }
    if (code)
        consider(file, wanted, tag, code, opened);
}

static void find_indented_blocks(code_file *file, const language *wanted, char *text) {
    int line = 0;
    for (char *at = text; *at; line++) {
        char *code = at;
        int opened = line;
        for (; *at && (strchr("\t\r\n", *at) || strncmp(at, "    ", 4) == 0); at = next_line(at))
            line++;
        char *end = at;
        at = next_line(at);
        *end = '\0';
        consider(file, wanted, "", code, opened);
    }
}

/* Drops the tags of a highlighter and decodes HTML's usual entities, in place. */
static void strip_html(char *code) {
    static const char *const marks[] = {"&lt;", "&gt;",  "&amp;",  "&quot;", "&#39;", "&nbsp;",
                                        "<pre", "<code", "</code", "<span",  "</span"};
    static const char meanings[] = "<>&\"' "; /* of the entities, which come first */
    enum { MARKS = sizeof marks / sizeof *marks };
    char *to = code;
    for (const char *at = code; *at;) {
        size_t i = 0;
        while (i < MARKS && strncmp(at, marks[i], strlen(marks[i])) != 0)
            i++;
        size_t length = i < MARKS ? strlen(marks[i]) : 0;
        if (i < strlen(meanings)) {
            *to++ = meanings[i];
            at += length;
        } else if (i < MARKS && strchr("> ", at[length]) && at[strcspn(at, ">\n")] == '>') {
            at += strcspn(at, ">") + 1;
        } else {
            *to++ = *at++;
        }
    }
    *to = '\0';
}

/* Blogs export their code as HTML, which Markdown allows. */
static void find_html_blocks(code_file *file, const language *wanted, char *text) {
    int line = 0;
    for (char *code, *end; (code = strstr(text, "<pre")) && (end = strstr(code, "</pre>")); text = end + 1) {
        for (; text < code; text++)
            line += *text == '\n';
        int opened = line;
        for (; text < end; text++)
            line += *text == '\n';
        *end = '\0';
        strip_html(code);
        consider(file, wanted, "", code, opened);
    }
}

/* Text without fences may have code in HTML or indented code, or be nothing but code. */
static dungeon_status read_writeup(code_file *file, const language *wanted, bool is_markdown, dungeon_error *error) {
    char *copy = file->cells[0] = strdup(file->text);
    if (!copy)
        return dg_no_memory(error);
    if (matches(copy, fence_pattern))
        find_fenced_blocks(file, wanted, copy);
    else if (strstr(copy, "</pre>"))
        find_html_blocks(file, wanted, copy);
    else if (is_markdown)
        find_indented_blocks(file, wanted, copy);
    if (file->count == 0 && !matches(file->text, fence_pattern))
        consider(file, wanted, "unknown", file->text, 0);
    return DUNGEON_OK;
}

/* ---- Any file ---- */

static dungeon_status read_notebook_block(const judge_request *request, code_file *file, dungeon_error *error) {
    const language *written_in = request->language ? find_language(request->language) : NULL;
    DG_TRY(read_notebook(request->path, file->text, &written_in, file->cells, error));
    for (int i = 0; written_in && i < MOST_READINGS; i++)
        add_reading(file->blocks, (reading){written_in, file->cells[i], strlen(file->cells[i])});
    file->count = written_in != NULL;
    return DUNGEON_OK;
}

static dungeon_status read_text(const char *path, size_t mebibytes, char **text, dungeon_error *error) {
    size_t longest = mebibytes << 20;
    FILE *file = (*text = calloc(longest + 2, 1)) ? fopen(path, "rb") : NULL;
    size_t length = file ? fread(*text, 1, longest + 1, file) : 0;
    int code = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (!file || code)
        return dg_io_error(error, code, "cannot read", path);
    if (strlen(*text) < length)
        return dg_fail(error, DUNGEON_BAD_INPUT,
                       "%s is not source text, or is in UTF-16; save the code as a text file in UTF-8", path);
    if (length > longest)
        return dg_fail(error, DUNGEON_BAD_INPUT, "%s is larger than %zu MiB; put the solution in a file of its own",
                       path, mebibytes);
    if (strncmp(*text, "\xEF\xBB\xBF", 3) == 0)
        memmove(*text, *text + 3, length - 2);
    return DUNGEON_OK;
}

dungeon_status read_blocks(const judge_request *request, code_file *file, dungeon_error *error) {
    const char *path = request->path;
    char ending[16], known[128] = "";
    find_ending(path, ending, sizeof ending);
    for (const language *each = languages; each->script; each++)
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", *known ? ", " : "", each->names[0]);
    const language *named = find_language(request->language ? request->language : ending);
    bool is_notebook = strcmp(ending, "ipynb") == 0, is_markdown = matches(ending, "^(md|markdown)$");
    dg_spelling flag = dg_spell(request->options, "language", NULL);
    if (request->language && !named)
        return dg_fail(error, DUNGEON_BAD_INPUT, "'%s' names no language; give %s one of %s", request->language,
                       flag.text, known);
    if (matches(ending, "^(zip|rar|7z|tar|tgz|gz|bz2|xz)$"))
        return dg_fail(error, DUNGEON_BAD_INPUT, "%s is an archive; unpack it, and judge the files that it holds",
                       path);
    DG_TRY(read_text(path, is_notebook ? 64 : 1, &file->text, error)); /* a notebook holds its pictures too */
    if (is_notebook)
        DG_TRY(read_notebook_block(request, file, error));
    else if (named && !(is_markdown && matches(file->text, fence_pattern)))
        file->blocks[file->count++] = (block){{{named, file->text, strlen(file->text)}}, 1, 0, false};
    else if (is_markdown || matches(ending, "^(txt)?$"))
        DG_TRY(read_writeup(file, named, is_markdown, error));
    if (file->count == 0)
        return dg_fail(
            error, DUNGEON_BAD_INPUT,
            "%s: no %s in a language that the judge builds (%s); give %s if it is one of those, or else make "
            "it a program and judge that with -- COMMAND",
            path, is_markdown ? "block holds a solution" : "solution was found", known, flag.text);
    return DUNGEON_OK;
}

void free_blocks(code_file *file) {
    free(file->text);
    for (int i = 0; i < MOST_READINGS; i++)
        free(file->cells[i]);
}

bool may_be_submission(const char *path) {
    char ending[16], *text = NULL;
    find_ending(path, ending, sizeof ending);
    if (matches(ending, "^(in|out|ans|csv|tsv|jsonl?|npy|class|o|pyc|toml|lock|mod|sum|iml)$"))
        return false;
    bool is_about = matches(path, "(^|/)(README|[Rr]ead[Mm]e|LICENSE|Makefile|CMakeLists)(\\.(md|txt))?$");
    if (!is_about && strcmp(ending, "txt") != 0)
        return true;
    bool may_be = read_text(path, 1, &text, NULL) != DUNGEON_OK ||
                  matches(text, is_about ? "[Cc]alculate_?[Mm]inimum|minPoints|^[ \t]+return" : "[A-WYZa-z]");
    free(text);
    return may_be;
}
