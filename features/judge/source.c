#include "source.h"
#include "rename.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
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

void set_variable(source *code, const char *format, ...) {
    char text[sizeof code->words.text], **slot = code->place.variables;
    char **last = slot + sizeof code->place.variables / sizeof *slot - 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    while (*slot && strncmp(*slot, text, strcspn(text, "=") + 1) != 0)
        slot++;
    free(*slot);
    *slot = slot < last ? strdup(text) : NULL;
}

/* Always makes a new file, whatever the solution may have left under that name. */
static bool write_file(const source *code, const char *name, const char *text) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", code->folder, name);
    remove(path);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRWXU);
    bool written = file >= 0 && write(file, text, strlen(text)) == (ssize_t)strlen(text);
    return file >= 0 && close(file) == 0 && written;
}

static bool make_scratch_folder(source *code, judge_outcome *outcome) {
    const char *given = getenv("TMPDIR"), *parent = given && *given ? given : "/tmp";
    char whole[PATH_MAX];
    snprintf(code->folder, sizeof code->folder, "%.2000s/dungeon-judge-XXXXXX",
             realpath(parent, whole) ? whole : parent);
    if (!mkdtemp(code->folder))
        code->folder[0] = '\0';
    bool written = *code->folder && write_file(code, "source", code->text) && write_file(code, "program", "");
    for (const harness_file *file = harness_files; written && file->name; file++)
        written = write_file(code, file->name, (const char *)file->text);
    return written || fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot write in %s: %s; set TMPDIR to another place",
                                parent, strerror(errno));
}

/* As harness/common.sh describes. What the script printed is left in the process. */
static bool run_script(source *code, const char *name, const char *argument, surroundings *place, child *process,
                       judge_outcome *outcome) {
    enum { SECONDS = 300, MEGABYTES = 4096, REJECTED = 10 };
    char script[PATH_SIZE], *path = (char *)code->request->path;
    snprintf(script, sizeof script, "%s/%s", code->folder, name);
    int failure =
        start_child(process, (char *[]){"/bin/sh", script, path, code->origin, (char *)argument, NULL}, place, false);
    if (failure || await_child(process, NULL, 0, SECONDS, MEGABYTES) != CHILD_ENDED)
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot build %s: %s", path,
                         failure ? strerror(failure) : "it takes too much time or memory");
    int status = WIFEXITED(process->status) ? WEXITSTATUS(process->status) : -1;
    return status == 0 || fail_with(outcome, code, status == REJECTED ? JUDGE_COMPILE_ERROR : JUDGE_NO_VERDICT, "%s",
                                    status == REJECTED ? process->output.text : process->errors.text);
}

static bool set_up_surroundings(source *code, child *process, judge_outcome *outcome) {
    const judge_request *request = code->request;
    char folder[PATH_SIZE], whole[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", request->path);
    snprintf(code->origin, sizeof code->origin, "%s", realpath(dirname(folder), whole) ? whole : "/");
    if (!run_script(code, "tools.sh", code->language->names[0], NULL, process, outcome))
        return false;
    if (request->is_confined && !open_sandbox(&code->place.box, sandbox_version(), code->folder))
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "cannot confine %s: %s; see %s", request->path,
                         strerror(errno), dg_spell(request->options, "unconfined", NULL).text);
    code->place.folder = code->folder;
    set_variable(code, "HOME=%s", code->folder);
    set_variable(code, "TMPDIR=%s", code->folder);
    set_variable(code, "LANG=C.UTF-8");
    for (char *rest = NULL, *line = strtok_r(process->output.text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        if (*line == '/')
            allow_reading(&code->place.box, line);
        else
            set_variable(code, "%s", line);
    for (const char *const *path = request->readable; path && *path; path++)
        allow_reading(&code->place.box, *path);
    return true;
}

/* Empty lines stand for the text before the block, so that line numbers stay true. */
bool open_source(source *code, const reading *piece, int line, child *process, judge_outcome *outcome) {
    code->language = piece->language;
    code->versions = 1;
    if (!(code->text = calloc((size_t)line + piece->length + 2, 1)))
        return fail_with(outcome, code, JUDGE_NO_VERDICT, "out of memory");
    memset(code->text, '\n', (size_t)line + piece->length + 1);
    memcpy(code->text + line, piece->text, piece->length);
    return make_scratch_folder(code, outcome) && set_up_surroundings(code, process, outcome);
}

bool build_source(source *code, child *process, judge_report *report) {
    char megabytes[24], *rest = NULL;
    snprintf(megabytes, sizeof megabytes, "%" PRId64, code->request->megabytes);
    if (!run_script(code, code->language->script, megabytes, &code->place, process, &report->outcome))
        return false;
    const char *note = process->errors.text;
    snprintf(report->note, sizeof report->note, "%.*s", (int)strcspn(note, "\n"), note);
    code->words = process->output;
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
    for (char **variable = code->place.variables; *variable; variable++)
        free(*variable);
    close_sandbox(&code->place.box);
    free(code->text);
    *code = (source){.request = code->request};
}
