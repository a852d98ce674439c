#include "symptoms.h"
#include "mistakes.h"

#include <stdlib.h>

static const char never_set[] =
    "It read an entry that was never set. Give every entry a value before it is used, those past the last row and "
    "column too, and fill the table in an order in which the cells to the right and below come first.";

static const char shared_rows[] =
    "It makes a table whose rows are all the same array, so a change to one row changes all. That is what [[x] * n] * m does in "
    "Python, and fill(Array(n)) in JavaScript. Make a new array for each row.";

/* The first that fits counts. A pattern is held against the answer or the message, in any of the languages. */
static const struct {
    const char *pattern, *mistake;
} symptoms[] = {
    {"^(None|undefined|null)$|without returning a value|missing return|expected .i32., found .\\(\\)",
     "The function returns nothing. Every way through it must end in a return statement with the answer; printing the "
     "answer is not enough."},
    {"^(\\[.*\\]|['\"].*['\"]|Promise .*)$",
     "It returns an array, text or a promise. The answer is one plain number: the entry of the start, at row 0, column 0."},
    {"NameError|ReferenceError",
     "It uses a name that is not defined there. Check the spelling, and that the name is set before this line."},
    {"FileNotFound|NoSuchFile|ENOENT",
     "It opens a file that is not there. A solution runs in a scratch folder of its own, without the files beside it, "
     "and needs nothing but the map."},
    {"(buffer|container)-(over|under)flow|[Oo]ut ?[Oo]f ?([Bb]ounds|range)|out_of_range|Cannot (read|set) propert.*"
     "undefined.*'-?[0-9]+'|insufficient space",
     "It went past the end of an array, or before its start. An array of n entries has the indexes 0 to n - 1, so check "
     "its size, and each loop's start, bound and direction."},
    /* AddressSanitizer fills new memory with bytes that read as -1094795586. */
    {"^(NaN|nan)$|overflow.*109479[0-9]{4}|NoneType|NullPointer|null pointer|nil (pointer|map)|KeyError|UnboundLocal|of (undefined|null)",
     never_set},
    {"^-?(inf|Infinity)$",
     "The answer is still the \"infinity\" that stood for an entry that was never set. Start the table at the goal, "
     "whose need is max(1, 1 - cell). Let the loops run back as far as row 0 and column 0, and only after them return "
     "the entry of the start."},
    {"stack.overflow|RecursionError|StackOverflow|call stack size|overflowed its stack",
     "The recursion never ends. It needs a case that stops at the goal, and one that stops past the last row or column."},
    {"SEGV|Segmentation fault",
     "It touched memory that is not its own, most often through an index far outside an array. Check each loop's bound "
     "and direction; an unsigned index such as size_t never falls below 0."},
    {"signed integer overflow",
     "A sum is too large for its type. Most often a cell was added to an \"infinity\" such as INT_MAX; 1000000000 is "
     "large enough, and leaves room."},
    {"stray '.[0-9]{3}'|not valid UTF-8|illegal character|invalid (non-printable )?character",
     "The file has text that is not code, such as notes, a typographic quote or a web page's non-breaking space. Retype "
     "it, take it out, or make it a comment."},
};

/* The line of the source that the message opens with, without its indentation; or an empty one. */
static const char *blamed_line(const source *code, const char *message, long *number) {
    size_t length = strlen(code->request->path);
    bool has_place = strncmp(message, code->request->path, length) == 0 && message[length] == ':';
    *number = has_place ? strtol(message + length + 1, NULL, 10) : 0;
    const char *at = code->text;
    for (long line = 1; line < *number && strchr(at, '\n'); line++)
        at = strchr(at, '\n') + 1;
    return *number > 0 ? at + strspn(at, " \t") : "";
}

static bool was_refused(const char *text) {
    return matches(text, "[Pp]ermission ?[Dd]enied|[Oo]peration not permitted|EACCES|EPERM|AccessDenied");
}

/* A function in C that ends without a value gives whatever is in a register. */
static bool lacks_return(const source *code, const judge_report *report) {
    const char *body = strstr(code->text, "calculateMinimumHP");
    if (!body || code->language != find_language("c") || report->outcome.verdict != JUDGE_WRONG_ANSWER)
        return false;
    const char *found = strstr(body, "return"), *end = strstr(body, "\n}");
    return !found || (end && end < found && !matches(body, "^return "));
}

/* Whether the answer on the failing map is another now, or a part of that map fails that passed before. */
static bool has_changed(solution *judged, const judge_report *report) {
    enum { MOST_PARTS = 16 };
    judge_outcome again = try_alone(judged, &report->map);
    if (report->is_unsteady) /* then it passed alone before */
        return again.verdict == JUDGE_WRONG_ANSWER || again.verdict == JUDGE_CRASH;
    bool differs = again.verdict == JUDGE_CRASH || (again.is_number && again.got != report->outcome.got);
    int64_t count = cell_count(&report->needs);
    for (int64_t i = count - 1; i > dg_max(0, count - MOST_PARTS) && !differs; i--) {
        dungeon_cell start = {i / report->map.cols, i % report->map.cols};
        judge_grid part = judge_corner(&report->map, start, &(gen_limits){0});
        differs = report->answers.cells[i] == report->needs.cells[i] && part.cells &&
                  judge_is_within(&part, &judged->request->limits) &&
                  try_alone(judged, &part).verdict == JUDGE_WRONG_ANSWER;
        free(part.cells);
    }
    return differs;
}

/* Makes new memory from malloc hold other bytes, or the usual ones again. Local variables follow only a new build. */
static bool refill_memory(solution *judged, bool is_other, bool rebuilds) {
    forget_maps(judged);
    judged->is_lenient = is_other;
    set_variable(&judged->code, "DUNGEON_LENIENT=%s", is_other ? "1" : "");
    return !rebuilds || build_source(&judged->code, &judged->process, &(judge_report){0});
}

void look_for_unset_memory(solution *judged, judge_report *report) {
    const language *written_in = judged->code.language;
    if ((written_in != find_language("c") && written_in != find_language("c++")) ||
        report->outcome.verdict != JUDGE_WRONG_ANSWER || lacks_return(&judged->code, report))
        return;
    bool rebuilds = !*report->mistake; /* which is slow */
    if (refill_memory(judged, true, rebuilds) && has_changed(judged, report))
        snprintf(report->mistake, sizeof report->mistake, "%s", never_set);
    refill_memory(judged, false, rebuilds);
}

/* What to hold the patterns against. A number far above the true answer is taken for the author's "infinity". */
static const char *symptom_of(const source *code, const judge_report *report) {
    const judge_outcome *result = &report->outcome;
    if (lacks_return(code, report))
        return "None";
    bool is_huge = result->is_number && result->got / JUDGE_FAR_TOO_HIGH >= result->expected;
    return result->verdict == JUDGE_WRONG_ANSWER && is_huge && !*report->mistake ? "inf" : result->text;
}

/* Shared rows give the same answers as a wrong border does, so only the source tells the two apart. */
static bool shares_rows(const source *code, const judge_report *report) {
    static const char python[] = "^[^#]*= *\\[ *\\[[^]]*\\] *\\*[^]]*\\] *\\*";
    static const char javascript[] = "^[^/]*\\.fill\\((new +)?Array\\([^.]*(\\.(fill|length|MAX|POS)[^.]*)*$";
    return report->outcome.verdict == JUDGE_WRONG_ANSWER && (!*report->mistake || strstr(report->mistake, "border")) &&
           (matches(code->text, python) || matches(code->text, javascript));
}

void explain_symptom(const source *code, judge_report *report) {
    const judge_outcome *result = &report->outcome;
    if (result->verdict == JUDGE_ACCEPTED || !code->text)
        return;
    if (shares_rows(code, report))
        snprintf(report->mistake, sizeof report->mistake, "%s", shared_rows);
    char *end = report->mistake + strlen(report->mistake);
    size_t room = sizeof report->mistake - strlen(report->mistake);
    const char *space = *report->mistake ? " " : "";
    if (code->place.box.version > 0 && (was_refused(result->text) || was_refused(report->output))) {
        snprintf(end, room,
                 "%sThe sandbox stopped it from reaching another file, the network or another process. A solution can "
                 "write only in its own scratch folder and cannot change a file's mode; it needs nothing but the map. "
                 "To let it read a file or a folder, name that with %s.",
                 space, dg_spell(code->request->options, "allow-read", NULL).text);
        return;
    }
    const char *symptom = symptom_of(code, report);
    long number;
    const char *line = blamed_line(code, result->text, &number);
    for (size_t i = 0; i < sizeof symptoms / sizeof *symptoms && result->verdict != JUDGE_NO_VERDICT; i++) {
        if (!matches(symptom, symptoms[i].pattern))
            continue;
        char place[200] = "";
        if (*line && result->verdict == JUDGE_CRASH && i > 0)
            snprintf(place, sizeof place, " It happened on line %ld:\n    %.*s", number,
                     (int)dg_min((int64_t)strcspn(line, "\r\n"), 150), line);
        snprintf(end, room, "%s%s%s", space, symptoms[i].mistake, place);
        return;
    }
}
