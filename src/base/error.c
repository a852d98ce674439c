/* Messages: safe to show, and with advice in the words of whoever asked. */
#include "base/base.h"
#include "os/os.h"

#include <stdarg.h>
#include <stdio.h>

void dg_describe(dungeon_error *error, dungeon_status status, const char *format, ...) {
    if (!error)
        return;
    char text[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error->status = status;
    error->line = error->column = 0;
    dg_escape(error->message, sizeof error->message, text, strlen(text));
}

void dg_describe_errno(dungeon_error *error, int code, const char *what, const char *name) {
    char reason[128];
    dg_error_text(code, reason, sizeof reason);
    dg_describe(error, DUNGEON_IO_ERROR, "%s %.700s: %s", what, name, reason);
}

dg_spelling dg_spell(const dungeon_options *options, const char *name, const char *value) {
    dg_spelling spelling;
    if (options && options->size >= offsetof(dungeon_options, spell) + sizeof options->spell && options->spell)
        options->spell(name, value, spelling.text, sizeof spelling.text);
    else
        snprintf(spelling.text, sizeof spelling.text, value ? "the option %s set to %s" : "the option %s", name, value);
    return spelling;
}
