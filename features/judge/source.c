#include "source.h"
#include "rename.h"

#include <ctype.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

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

static bool write_file(const source *code, const char *name, const char *text) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", code->folder, name);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && written;
}

/* Empty lines stand for the text before the block, so that line numbers stay true. */
bool open_source(source *code, const block *piece, judge_outcome *outcome) {
    code->language = piece->language;
    code->versions = 1;
    if (!(code->text = calloc((size_t)piece->line + piece->length + 2, 1)))
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "out of memory");
    memset(code->text, '\n', (size_t)piece->line + piece->length + 1);
    memcpy(code->text + piece->line, piece->text, piece->length);
    const char *given = getenv("TMPDIR"), *parent = given && *given ? given : "/tmp";
    char whole[PATH_MAX]; /* a build may change its folder */
    snprintf(code->folder, sizeof code->folder, "%.2000s/dungeon-judge-XXXXXX",
             realpath(parent, whole) ? whole : parent);
    if (!mkdtemp(code->folder))
        code->folder[0] = '\0';
    bool written = *code->folder && write_file(code, "source", code->text);
    for (const harness_file *file = harness_files; written && file->name; file++)
        written = write_file(code, file->name, (const char *)file->text);
    return written || fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot write in %s: %s; set TMPDIR to another place",
                                parent, strerror(errno));
}

bool build_source(source *code, child *process, judge_report *report) {
    enum { SECONDS = 300, MEGABYTES = 4096, REJECTED = 10, UNABLE = 11 };
    const char *path = code->request->path;
    judge_outcome *outcome = &report->outcome;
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

bool rename_in_source(source *code) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/renames", code->folder);
    FILE *list = fopen(path, "r");
    if (!list)
        return false;
    char *renamed = apply_renames(code->text, list, &code->versions);
    fclose(list);
    remove(path);
    if (!renamed)
        return false;
    free(code->text);
    code->text = renamed;
    return write_file(code, "source", renamed);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

void close_source(source *code) {
    enum { OPEN_FOLDERS = 16 };
    if (*code->folder)
        nftw(code->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(code->text);
    *code = (source){.request = code->request};
}
