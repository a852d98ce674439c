#include "languages.h"

#include <regex.h>
#include <stddef.h>
#include <strings.h>

/* Where several signs fit, they are tried in this order. */
const language languages[] = {
    {{"go", "golang"}, "go.sh", "^ *func (.*\\[\\]\\[\\]int|main)", 10},
    {{"rust", "rs"}, "rust.sh", "fn (.*Vec<|main)", 10},
    {{"c++", "cpp", "cc", "cxx", "hpp", "h"}, "cpp.sh", "vector *<|<iostream>|<cstdio>|<bits/stdc", 20},
    {{"java"}, "java.sh", "int *[A-Za-z]* *\\[\\] *\\[\\]|List<Integer>|System\\.in", 120},
    {{"c"}, "c.sh", "int *\\*\\*|scanf", 20},
    {{"python", "py", "python3"}, "python.sh", "^[ \t]*def .*:|input\\(|sys\\.stdin", 50},
    {{"typescript", "ts", "mts"}, "typescript.sh", ": *(number\\[\\]\\[\\]|Array<)", 50},
    {{"javascript", "js", "cjs", "mjs"},
     "javascript.sh",
     "function[ *A-Za-z0-9_$]*[(<]|=>|(var|let|const) +[][A-Za-z0-9_$, ]+=|^[ \t]*[A-Za-z]+\\([a-zA-Z, ]*\\) *\\{",
     50},
    {{NULL}, NULL, NULL, 0},
};

const language *find_language(const char *name) {
    for (const language *each = languages; each->script; each++)
        for (const char *const *known = each->names; *known; known++)
            if (strcasecmp(name, *known) == 0)
                return each;
    return NULL;
}

bool matches(const char *text, const char *pattern) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}
