/* A verdict on one line: as a row for a person, as JSON, and as a row of CSV. */
#include "front.h"
#include "quote.h"

#include <ctype.h>
#include <stdlib.h>

static const char *const verdict_words[] = {"accepted", "wrong-answer", "crash", "timeout", "compile-error", ""};

/* ---- For a person ---- */

static void put_first_line(const char *text, const char *stops) {
    char line[512];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(text, stops), text);
    put_for_terminal(line, 0);
}

/* The row names the file already, so a message that opens with it is shortened. */
static void put_message(const char *text, const char *path) {
    size_t length = strlen(path);
    if (strncmp(text, path, length) == 0 && (text[length] == ' ' || text[length] == ':')) {
        text += length + 1;
        fputs(text[-1] == ' ' ? "it " : *text == ' ' ? "" : "line ", stdout);
        text += *text == ' ';
    }
    put_first_line(text, "\n");
}

void print_row(const judging *run, const judge_request *request, const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    int width = put_name(request->path);
    printf("%*s  %-13s  ", (int)dg_max(run->name_width - width, 0), "", verdict_titles[result->verdict]);
    if (*report->function && (request->wants_all || report->other_count > 0)) {
        put_name(report->function);
        printf(report->other_count > 0 ? " (1 of %d): " : ": ", report->other_count + 1);
    }
    if (result->verdict == JUDGE_ACCEPTED)
        printf("%" PRId64 " case%s", cases_run(report), cases_run(report) == 1 ? "" : "s");
    if (report->map.cells)
        printf("on %" PRId64 " x %" PRId64 ", ", report->map.rows, report->map.cols);
    if (result->verdict == JUDGE_WRONG_ANSWER)
        printf("expected %" PRId64 ", got ", result->expected);
    if (result->verdict != JUDGE_ACCEPTED)
        put_message(*result->text ? result->text : "nothing", request->path);
    if (report->is_unsteady)
        fputs("; it passes alone, so something outlives a call", stdout);
    if (*report->mistake) {
        printf("; %c", tolower((unsigned char)*report->mistake));
        put_first_line(report->mistake + 1, ".");
    }
    if (report->format && !request->format)
        printf(" (reads %s)", format_name(report->format));
    putchar('\n');
}

void print_totals(const judging *run) {
    const char *before = "\n";
    for (int verdict = 0; verdict <= JUDGE_NO_VERDICT; verdict++) {
        if (run->verdicts[verdict] > 0) {
            printf("%s%s: %" PRId64, before, verdict_titles[verdict], run->verdicts[verdict]);
            before = ". ";
        }
    }
    puts(".");
    print_confinement(&run->request);
}

/* ---- JSON ---- */

static void put_text(const char *key, const char *text) {
    if (*text) {
        printf(",\"%s\":", key);
        cli_print_text(text);
    }
}

static void put_grid(const char *before, const judge_grid *grid) {
    if (!grid->cells)
        return;
    fputs(before, stdout);
    put_map(stdout, grid);
}

static void put_failure(const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    put_grid(",\"map\":", &report->map);
    printf(",\"expected\":%" PRId64, result->expected);
    if (result->verdict == JUDGE_WRONG_ANSWER && result->is_number) {
        printf(",\"got\":%" PRId64, result->got);
    } else if (result->verdict == JUDGE_WRONG_ANSWER) {
        fputs(",\"got\":", stdout);
        cli_print_text(result->text);
    }
    dungeon_result *best = judge_solve(&report->map);
    printf(",\"route\":\"%s\"", best ? best->route : "");
    dungeon_free(best);
    if (report->is_unsteady)
        fputs(",\"fails_alone\":false", stdout);
    put_grid(",\"after\":", &report->earlier);
    put_grid(",\"needs\":", &report->needs);
    put_grid(",\"answers\":", &report->answers);
    if (report->needs.cells)
        printf(",\"parts_at\":{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", report->first_wrong.row,
               report->first_wrong.col);
}

void print_json(const judging *run, const judge_request *request, const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    printf(result->verdict == JUDGE_NO_VERDICT ? "{\"verdict\":null" : "{\"verdict\":\"%s\"",
           verdict_words[result->verdict]);
    put_text("file", run->has_rows ? request->path : "");
    put_text("function", request->wants_all || report->other_count > 0 ? report->function : "");
    for (int i = 0; i < report->other_count; i++) {
        fputs(i == 0 ? ",\"others\":[" : ",", stdout);
        cli_print_text(report->others[i]);
        fputs(i + 1 == report->other_count ? "]" : "", stdout);
    }
    put_text("format", request->command ? "" : format_name(report->format));
    if (report->map.cells)
        put_failure(report);
    put_text("message", result->verdict > JUDGE_WRONG_ANSWER ? result->text : "");
    put_text("output", report->output);
    put_text("growth", report->growth);
    put_text("mistake", report->mistake);
    cli_print_notes();
    printf(",\"cases\":%" PRId64 ",\"seed\":%" PRId64 ",\"confined\":%s}\n", cases_run(report), request->seed,
           request->is_confined ? "true" : "false");
}

/* ---- CSV ---- */

void write_csv_head(FILE *file) {
    fputs("file,function,verdict,cases,map,expected,got,message,mistake\n", file);
}

void write_csv_row(FILE *file, const judge_request *request, const judge_report *report) {
    enum { MOST_CELLS = 2500 }; /* a spreadsheet's cell holds 32,767 characters */
    const judge_outcome *result = &report->outcome;
    put_csv_text(file, request->path ? request->path : *request->command, ',');
    put_csv_text(file, report->function, ',');
    fprintf(file, "%s,%" PRId64 ",\"", verdict_words[result->verdict], cases_run(report));
    if (report->map.cells && cell_count(&report->map) <= MOST_CELLS)
        put_map(file, &report->map);
    fprintf(file, report->map.cells ? "\",%" PRId64 "," : "\",,", result->expected);
    if (result->verdict == JUDGE_WRONG_ANSWER && result->is_number)
        fprintf(file, "%" PRId64 ",", result->got);
    else
        put_csv_text(file, result->verdict == JUDGE_WRONG_ANSWER ? result->text : "", ',');
    put_csv_text(file, result->verdict > JUDGE_WRONG_ANSWER ? result->text : "", ',');
    put_csv_text(file, report->mistake, '\n');
}
