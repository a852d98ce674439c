#include "crash.h"

#include <stdlib.h>
#include <sys/wait.h>

static int line_length(const char *at) {
    return (int)strcspn(at, "\n");
}

/* False if the text is no report of a sanitizer or a panic. */
static bool find_cause(const char *text, char *cause, size_t size) {
    char type[128], what[256];
    const char *at;
    static const char *const marks[] = {"runtime error: ", "fatal error: ", "panic: "};
    for (int i = 0; i < 3; i++)
        if ((at = strstr(text, marks[i])))
            return snprintf(cause, size, "%.*s", line_length(at + strlen(marks[i])), at + strlen(marks[i]));
    if ((at = strstr(text, "panicked at "))) {
        /* Rust has put the cause on the next line since 1.73. */
        at += at[line_length(at) - 1] == ':' && at[line_length(at)] ? line_length(at) + 1 : 0;
        return snprintf(cause, size, "%.*s", line_length(at), at);
    }
    const char *summary = strstr(text, "SUMMARY: AddressSanitizer: ");
    if (!summary)
        return false;
    /* From libstdc++'s "terminate called after throwing an instance of 'TYPE'", and its next line. */
    at = strstr(text, "terminate called");
    int read = at ? sscanf(at, "%*[^'\n]'%127[^']' what(): %255[^\n]", type, what) : 0;
    if (read > 0)
        return snprintf(cause, size, "threw %s%s%s", type, read > 1 ? ": " : "", read > 1 ? what : "");
    if (at || (at = strstr(text, "Assertion ")))
        return snprintf(cause, size, "%.*s", line_length(at), at);
    return snprintf(cause, size, "%.*s, found by AddressSanitizer", (int)strcspn(summary + 27, " \n"), summary + 27);
}

/* The first line of the author's file that the text names, or 0. */
static long find_line(const char *text) {
    for (const char *at = text; (at = strstr(at, "/solution.")); at++) {
        const char *colon = at + strcspn(at, ": \n");
        if (*colon == ':' && strtol(colon + 1, NULL, 10) > 0)
            return strtol(colon + 1, NULL, 10);
    }
    return 0;
}

bool describe_crash(judge_outcome *result, const source *code, const child *process) {
    enum { LAST_LINES = 6, LAST_BYTES = 600 };
    const char *text = process->errors.text, *end = text + process->errors.length;
    char cause[512];
    if (find_cause(text, cause, sizeof cause)) {
        const char *refusal = strstr(text, "a call failed: "); /* from harness.h */
        if (refusal)
            snprintf(cause + strlen(cause), sizeof cause - strlen(cause), ", after %.*s", line_length(refusal),
                     refusal);
        return *code->folder && find_line(text)
                   ? fail_with(result, code, JUDGE_CRASH, "%s:%ld: %s", code->request->path, find_line(text), cause)
                   : fail_with(result, code, JUDGE_CRASH, "%s", cause);
    }
    int status = process->status;
    if (WIFSIGNALED(status))
        snprintf(cause, sizeof cause, "ended by signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    else
        snprintf(cause, sizeof cause, "exited with code %d%s", WEXITSTATUS(status),
                 process->is_harness ? " instead of returning" : "");
    while (end > text && end[-1] == '\n')
        end--;
    const char *from = end;
    for (int lines = 0; from > text && end - from < LAST_BYTES; from--)
        if (from[-1] == '\n' && ++lines == LAST_LINES)
            break;
    return fail_with(result, code, JUDGE_CRASH, "%s\n%s", cause, from);
}
