#include "source.h"

#include <ctype.h>
#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/wait.h>

typedef struct language {
    const char *names[7]; /* its own first; after a dot, each is a file's ending */
    const char *script;   /* in harness/, where common.sh says what it must do */
} language;

static const language languages[] = {
    {{"c"}, "c.sh"},
    {{"c++", "cpp", "cc", "cxx", "hpp"}, "cpp.sh"},
    {{"python", "py", "python3"}, "python.sh"},
    {{"java"}, "java.sh"},
    {{"javascript", "js", "cjs", "mjs"}, "javascript.sh"},
};

enum { LANGUAGES = sizeof languages / sizeof *languages };

static const language *find_language(const char *name) {
    for (int i = 0; i < LANGUAGES; i++)
        for (const char *const *known = languages[i].names; *known; known++)
            if (strcasecmp(name, *known) == 0)
                return &languages[i];
    return NULL;
}

bool fail_with(judge_outcome *outcome, const source *code, judge_verdict verdict, const char *format, ...) {
    static const char copy[] = "/solution.";
    char text[2 * sizeof outcome->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    size_t used = 0, folder = strlen(code->folder), room = sizeof outcome->text - 1;
    for (const char *at = text; *at && used < room;) {
        if (folder == 0 || strncmp(at, code->folder, folder) != 0 || at[folder] != '/') {
            outcome->text[used++] = *at++;
        } else if (strncmp(at + folder, copy, strlen(copy)) != 0) {
            at += folder + 1;
        } else {
            used += (size_t)snprintf(outcome->text + used, room + 1 - used, "%s", code->request->path);
            for (at += folder + strlen(copy); islower((unsigned char)*at);)
                at++;
        }
    }
    for (used = used < room ? used : room; used > 0 && outcome->text[used - 1] == '\n';)
        used--;
    outcome->text[used] = '\0';
    outcome->verdict = verdict;
    return false;
}

bool read_source(source *code, judge_outcome *outcome) {
    enum { LONGEST = 1 << 20 };
    const judge_request *request = code->request;
    const char *path = request->path, *dot = strrchr(path, '.');
    FILE *file = (code->text = calloc(LONGEST + 2, 1)) ? fopen(path, "rb") : NULL;
    size_t length = file ? fread(code->text, 1, LONGEST + 1, file) : 0;
    int failure = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (!file || failure)
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot read %s: %s", path, strerror(failure));
    if (length > LONGEST || strlen(code->text) < length)
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "%s is not source text in UTF-8 of at most 1 MiB", path);
    if (strncmp(code->text, "\xEF\xBB\xBF", 3) == 0)
        memmove(code->text, code->text + 3, length - 2);
    if ((code->language = find_language(request->language ? request->language : dot ? dot + 1 : "")))
        return true;
    char known[128] = "";
    for (int i = 0, used = 0; i < LANGUAGES; i++)
        used += snprintf(known + used, sizeof known - (size_t)used, "%s%s", i ? ", " : "", languages[i].names[0]);
    return fail_with(outcome, code, JUDGE_NO_VERDICT, "%s: '%s' names no language; give %s one of %s", path,
                     request->language ? request->language
                     : dot             ? dot
                                       : "",
                     dg_spell(request->options, "language", NULL).text, known);
}

static bool write_file(const source *code, const char *name, const char *text) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", code->folder, name);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && written;
}

static bool fill_folder(source *code, judge_outcome *outcome) {
    const char *given = getenv("TMPDIR"), *parent = given && *given ? given : "/tmp";
    snprintf(code->folder, sizeof code->folder, "%s/dungeon-judge-XXXXXX", parent);
    if (!mkdtemp(code->folder))
        code->folder[0] = '\0';
    bool written = *code->folder && write_file(code, "source", code->text);
    for (const harness_file *file = harness_files; written && file->name; file++)
        written = write_file(code, file->name, (const char *)file->text);
    return written || fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot write in %s: %s; set TMPDIR to another place",
                                parent, strerror(errno));
}

bool build_source(source *code, child *process, judge_report *report) {
    enum { SECONDS = 120, MEGABYTES = 4096, REJECTED = 10, UNABLE = 11 };
    const char *path = code->request->path;
    judge_outcome *outcome = &report->outcome;
    if (!fill_folder(code, outcome))
        return false;
    char script[PATH_SIZE], megabytes[24];
    snprintf(script, sizeof script, "%s/%s", code->folder, code->language->script);
    snprintf(megabytes, sizeof megabytes, "%" PRId64, code->request->megabytes);
    int failure = start_child(process, (char *[]){"/bin/sh", script, (char *)path, megabytes, NULL}, NULL, false);
    if (failure || await_child(process, NULL, 0, SECONDS, MEGABYTES) != CHILD_ENDED)
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot build %s: %s", path,
                         failure ? strerror(failure) : "it takes too much time or memory");
    int status = WIFEXITED(process->status) ? WEXITSTATUS(process->status) : -1;
    const char *said = status == REJECTED || status == UNABLE ? process->output.text : process->errors.text;
    if (status != 0)
        return fail_with(outcome, code, status == REJECTED ? JUDGE_COMPILE_ERROR : JUDGE_NO_VERDICT, "%s", said);
    snprintf(report->note, sizeof report->note, "%.*s", (int)strcspn(said, "\n"), said);
    code->words = process->output;
    char *rest = NULL;
    for (int i = 0; i + 1 < MOST_ARGUMENTS; i++)
        code->arguments[i] = strtok_r(i == 0 ? code->words.text : NULL, "\n", &rest);
    return true;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

void free_source(source *code) {
    enum { OPEN_FOLDERS = 16 };
    if (*code->folder)
        nftw(code->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(code->text);
}
