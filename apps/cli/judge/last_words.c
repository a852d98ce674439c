/* Picks out what matters from the output of a compiler, or of a process that died. */
#include "judge.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>

__attribute__((format(printf, 2, 3))) static void add(outcome *result, const char *format, ...) {
    size_t used = strlen(result->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->text + used, sizeof result->text - used, format, arguments);
    va_end(arguments);
}

static int line_length(const char *at) {
    return (int)strcspn(at, "\n");
}

/* The first place in the user's file that the text names. */
static void add_place(outcome *result, const char *text, const char *path) {
    if (!path)
        return;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    for (const char *at = text; (at = strstr(at, name)); at++) {
        const char *rest = at + strlen(name);
        long line = *rest == ':' ? strtol(rest + 1, NULL, 10) : 0;
        if (line > 0) {
            add(result, "%s:%ld: ", path, line);
            return;
        }
    }
}

static const char *line_start(const char *at) {
    while (at > child.errors.text && at[-1] != '\n')
        at--;
    return at;
}

/* From libstdc++'s "terminate called after throwing an instance of 'TYPE'", and its next line. */
static void add_exception(outcome *result, const char *thrown) {
    char type[128], what[256];
    int read = sscanf(thrown, "%*[^'\n]'%127[^']' what(): %255[^\n]", type, what);
    if (read > 0)
        add(result, "threw %s%s%s", type, read > 1 ? ": " : "", read > 1 ? what : "");
    else
        add(result, "%.*s", line_length(thrown), thrown);
}

static bool add_sanitizer_report(outcome *result, const char *path) {
    static const char undefined[] = "runtime error: ", address[] = "SUMMARY: AddressSanitizer: ";
    const char *text = child.errors.text, *at, *thrown = strstr(text, "terminate called");
    if ((at = strstr(text, undefined))) {
        add_place(result, line_start(at), path);
        at += strlen(undefined);
        add(result, "%.*s", line_length(at), at);
        return true;
    }
    const char *head = strstr(text, "ERROR: AddressSanitizer");
    if (!(at = strstr(text, address)))
        return false;
    at += strlen(address);
    const char *assertion = strstr(text, "Assertion ");
    add_place(result, head ? head : text, path);
    if (thrown) {
        add_exception(result, thrown);
    } else if (assertion) {
        add(result, "%.*s", line_length(assertion), assertion);
    } else {
        add(result, "%.*s, found by AddressSanitizer", (int)strcspn(at, " \n"), at);
    }
    return true;
}

void describe_crash(outcome *result, const char *source_path) {
    enum { LAST_LINES = 6, LAST_BYTES = 600 };
    result->text[0] = '\0';
    if (add_sanitizer_report(result, source_path))
        return;
    if (WIFSIGNALED(child.status))
        add(result, "ended by signal %d (%s)", WTERMSIG(child.status), strsignal(WTERMSIG(child.status)));
    else
        add(result, "exited with code %d%s", WEXITSTATUS(child.status), source_path ? " instead of returning" : "");
    const char *end = child.errors.text + child.errors.length;
    while (end > child.errors.text && end[-1] == '\n')
        end--;
    const char *from = end;
    for (int lines = 0; from > child.errors.text && end - from < LAST_BYTES; from--)
        if (from[-1] == '\n' && ++lines == LAST_LINES)
            break;
    if (from < end)
        add(result, "\n%.*s", (int)(end - from), from);
}

/* The scratch folder is gone by the time anyone reads this, and the copy there stands for the user's file. */
void describe_compile_error(outcome *result, const source *code) {
    char folder[PATH_SIZE];
    size_t copy_length = strlen(code->program), folder_length = strlen(scratch_path(folder, ""));
    *result = (outcome){.verdict = COMPILE_ERROR};
    for (const char *at = child.errors.text; *at;) {
        if (at == line_start(at) && strncmp(at, "In file included from", 21) == 0 && strstr(at, folder) == at + 22) {
            at += line_length(at) + (at[line_length(at)] == '\n');
        } else if (strncmp(at, code->program, copy_length) == 0 && at[copy_length] == ':') {
            add(result, "%s", code->path);
            at += copy_length;
        } else if (strncmp(at, folder, folder_length) == 0) {
            at += folder_length;
        } else {
            add(result, "%c", *at++);
        }
    }
    char *last_break = strrchr(result->text, '\n');
    if (last_break)
        *last_break = '\0';
}
