/* Short texts, and a sink that collects a long one. */
#include "words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Text that fills its room may have been cut in the middle of a character. */
static void end_between_characters(char *text, size_t capacity) {
    size_t end = strlen(text);
    if (end < capacity - 1)
        return;
    while (end > 0 && text[end - 1] & 0x80)
        end--;
    text[end] = '\0';
}

explain_word explain_format(const char *format, ...) {
    explain_word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    end_between_characters(word.text, sizeof word.text);
    return word;
}

void explain_add(explain_paragraph *words, const char *format, ...) {
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
    end_between_characters(words->text, sizeof words->text);
}

explain_paragraph explain_sentence(const char *clause) {
    explain_paragraph words = {""};
    explain_add(&words, "%s.", clause);
    if (*clause >= 'a' && *clause <= 'z')
        words.text[0] = (char)(*clause - 'a' + 'A');
    return words;
}

const char *explain_separator(int64_t index, int64_t count) {
    return index == 0 ? "" : index == count - 1 ? " and " : ", ";
}

explain_word explain_name(const char *name) {
    enum { LONGEST = 40 };
    explain_word word;
    dg_escape(word.text, LONGEST, name, strlen(name));
    return word;
}

/* printf writes the locale's decimal mark. */
static explain_word with_point(explain_word number) {
    char *mark = strchr(number.text, ',');
    if (mark)
        *mark = '.';
    return number;
}

explain_word explain_decimal(double number) {
    return with_point(explain_format("%.10g", number));
}

explain_word explain_tenths(double number) {
    explain_word word = with_point(explain_format("%.1f", number < 0 && number > -0.05 ? 0 : number));
    char *last = word.text + strlen(word.text) - 1;
    if (*last == '0')
        last[-1] = '\0';
    return word;
}

explain_word explain_route_name(const char *name, const char *moves) {
    enum { MOST_BYTES_QUOTED = 40 };
    const size_t length = strlen(moves);
    return length > 0 && length <= MOST_BYTES_QUOTED ? explain_format("%s, %s,", name, moves)
                                                     : explain_format("%s", name);
}

int explain_append(void *string, const void *bytes, size_t count) {
    explain_string *to = string;
    if (to->length + count >= to->capacity) {
        to->capacity = 2 * (to->length + count) + 1;
        char *grown = realloc(to->text, to->capacity);
        if ((to->failed = !grown))
            return 1;
        to->text = grown;
    }
    memcpy(to->text + to->length, bytes, count);
    to->text[to->length += count] = '\0';
    return 0;
}

dungeon_status explain_take_string(explain_string *string, dungeon_status status, char **text, dungeon_error *error) {
    *text = status == DUNGEON_OK ? string->text : NULL;
    if (status != DUNGEON_OK)
        free(string->text);
    return string->failed ? dg_no_memory(error) : status;
}
