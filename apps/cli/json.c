/* The parts that the commands' JSON results share. */
#include "cli.h"

void cli_write_text(FILE *file, const char *text) {
    fputc('"', file);
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code;
        const int length = dg_decode_utf8(text, (size_t)(end - text), &code);
        if (length == 0 || !dg_is_printable(code))
            fprintf(file, "\\u%04x", length ? (unsigned)code : 0xFFFDU);
        else
            fprintf(file, "%s%.*s", code == '"' || code == '\\' ? "\\" : "", length, text);
        text += length ? length : 1;
    }
    fputc('"', file);
}

void cli_print_health(const char *key, int64_t health, int64_t none) {
    if (health == none)
        printf(",\"%s\":null", key);
    else
        printf(",\"%s\":%" PRId64, key, health);
}

static void print_cell(dungeon_cell cell) {
    printf("{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", cell.row, cell.col);
}

void cli_print_cell(const char *key, dungeon_cell cell) {
    printf(",\"%s\":", key);
    print_cell(cell);
}

/* Each is on standard error too, so a flood of them may be cut short here. */
static struct {
    char text[1 << 16]; /* each note ends with a NUL */
    size_t used;
    bool printed;
} notes;

void cli_keep_note(const char *message) {
    const size_t size = strlen(message) + 1;
    if (size > sizeof notes.text - notes.used)
        return;
    memcpy(notes.text + notes.used, message, size);
    notes.used += size;
}

void cli_print_notes(void) {
    for (size_t at = 0; at < notes.used; at += strlen(notes.text + at) + 1) {
        fputs(at == 0 ? ",\"notes\":[" : ",", stdout);
        cli_print_text(notes.text + at);
    }
    fputs(notes.used ? "]" : "", stdout);
    notes.printed = true;
}

void cli_forget_printed_notes(void) {
    notes.used = notes.printed ? 0 : notes.used;
    notes.printed = false;
}

void cli_end_json(const cli_map *input, const dungeon_blockage *blockage) {
    if (input->start_count > 1)
        cli_print_cell("start", input->start);
    if (blockage) {
        fputs(",\"blocked_at\":[", stdout);
        for (int64_t i = 0; i < blockage->count; i++) {
            fputs(i > 0 ? "," : "", stdout);
            print_cell(blockage->cells[i]);
        }
        putchar(']');
    }
    cli_print_notes();
    puts("}");
}
