/* Notes, errors and progress, on standard error. */
#include "cli.h"

#include <stdarg.h>
#include <stdlib.h>

static bool progress_showing;

void cli_say(const char *format, ...) {
    char text[2048], safe[4 * sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dg_escape(safe, sizeof safe, text, strlen(text));
    cli_clear_progress();
    fflush(stdout); /* earlier results come first */
    fprintf(stderr, "dungeon: %s\n", safe);
    fflush(stderr);
}

void cli_note(const char *message) {
    cli_say("%s", message);
    cli_keep_note(message);
}

void cli_blame_faults_on(const char *name) {
    static char line[512];
    char safe[300];
    dg_escape(safe, sizeof safe, name, strlen(name));
    snprintf(line, sizeof line,
             "dungeon: %s: the file shrank or failed while it was read; try again when nothing writes to it\n", safe);
    cli_set_fault_message(line);
}

static bool is_smart_terminal(FILE *file) {
    const char *term = getenv("TERM");
    return cli_is_terminal(file) && !(term && strcmp(term, "dumb") == 0);
}

bool cli_wants_colour(FILE *file) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && is_smart_terminal(file);
}

static bool progress_is_due(void) {
    enum { FIRST_AFTER_MS = 400, EVERY_MS = 100 };
    static int64_t due;
    int64_t now = cli_milliseconds();
    if (due == 0)
        due = is_smart_terminal(stderr) ? now + FIRST_AFTER_MS : INT64_MAX;
    if (now < due)
        return false;
    due = now + EVERY_MS;
    return true;
}

void cli_show_progress(const char *format, ...) {
    if (!progress_is_due())
        return;
    char text[256], safe[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dg_escape(safe, sizeof safe, text, strlen(text));
    fprintf(stderr, "\r%s\033[K", safe);
    fflush(stderr);
    progress_showing = true;
}

void cli_clear_progress(void) {
    if (progress_showing && fputs("\r\033[K", stderr) >= 0)
        fflush(stderr);
    progress_showing = false;
}

static int on_progress(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    (void)context;
    const char *doing = stage == DUNGEON_READING ? "reading" : "solving";
    if (total > 0)
        cli_show_progress("%s: %.0f%%", doing, 100.0 * (double)done / (double)total);
    else
        cli_show_progress("%s: %" PRId64 " million %s", doing, done / 1000000,
                          stage == DUNGEON_READING ? "bytes" : "cells");
    return 0;
}

static void on_note(void *context, const char *message) {
    (void)context;
    cli_note(message);
}

static bool is_switch(const char *name) {
    const cli_flag *flag = cli_map_flags;
    while (flag->name && strcmp(flag->name, name) != 0)
        flag++;
    return flag->name && !flag->value;
}

/* As it would be typed into a shell. */
static void spell_flag(const char *name, const char *value, char *text, size_t capacity) {
    if (!value || is_switch(name)) {
        snprintf(text, capacity, "--%s%s", value && strcmp(value, "no") == 0 ? "no-" : "", name);
        return;
    }
    const bool is_plain = *value && !value[strspn(value, "abcdefghijklmnopqrstuvwxyzX0123456789+-.,")];
    const char *quote = is_plain ? "" : strchr(value, '\'') && !strpbrk(value, "\"$`\\!") ? "\"" : "'";
    snprintf(text, capacity, "--%s %s%s%s", name, quote, value, quote);
}

void cli_listen(dungeon_options *options) {
    options->spell = spell_flag;
    options->progress = on_progress;
    options->note = on_note;
}
