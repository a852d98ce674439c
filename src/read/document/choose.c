/* Chooses among the spans: finds the word that names each, joins loose rows into maps, and ranks them. */
#include "read/document/spans.h"

#include <stdlib.h>

enum {
    WORDS_UNDER_INPUT = 12, /* a heading "Input" names a grid that comes within so many words */
    FEW_LINES = 2,          /* of prose, beside which even a fragment is taken for the map */
};

/* ---- Names ---- */

/* The last known word, for as long as it may name the next grid. */
typedef struct heading {
    dg_sense sense;
    int words; /* since then */
    bool on_its_line, after_return;
    int64_t sizes[2]; /* the last two numbers */
} heading;

/* Of a name such as expected_output2 or myInput, the last part counts. */
static dg_sense sense_of(const char *word, const char *end) {
    static const dg_sense senses[] = {DG_INPUT, DG_ANSWER, DG_WORKING, DG_POSITION};
    while (end > word && (dg_is_digit(end[-1]) || end[-1] == '_'))
        end--;
    const char *part = dg_last_part(word, end);
    for (size_t i = 0; i < sizeof senses / sizeof *senses; i++)
        if (dg_has_sense(part, (size_t)(end - part), senses[i]))
            return senses[i];
    return DG_NO_SENSE;
}

/* Any heading but "Input" names only what follows it at once. */
static void interrupt(heading *last) {
    last->sense = last->sense == DG_INPUT ? DG_INPUT : DG_NO_SENSE;
}

static void track_word(heading *last, const char *word, const char *end) {
    const bool is_index = word[-1] == '[' || *end == ']', is_return = end - word == 6 && memcmp(word, "return", 6) == 0;
    const dg_sense sense = last->after_return ? DG_NO_SENSE : sense_of(word, end);
    last->after_return = is_return;
    if (dg_is_digit(*word)) {
        last->sizes[0] = last->sizes[1];
        last->sizes[1] = end - word < 5 ? strtol(word, NULL, 10) : 0;
        if (!is_index)
            interrupt(last);
    } else if (sense && !(last->sense == DG_INPUT && sense == DG_POSITION) && *end != '(') {
        *last = (heading){sense, .on_its_line = true, .sizes = {last->sizes[0], last->sizes[1]}};
    } else if (!is_index && !(*end == '[' && last->on_its_line) && !dg_name_has_part(word, end, DG_CONTAINER)) {
        if (++last->words > 1 || !last->on_its_line || *end == '(')
            interrupt(last);
        last->sense = last->words > WORDS_UNDER_INPUT ? DG_NO_SENSE : last->sense;
    }
}

static void track_heading(heading *last, const char *at, const char *end) {
    while (at < end) {
        const char *word = at;
        dg_character next = dg_read_character(at, end);
        while ((dg_is_letter(next.meaning) || dg_is_digit(next.meaning) || next.meaning == '_') &&
               (at += next.bytes) < end)
            next = dg_read_character(at, end);
        if (at > word) {
            track_word(last, word, at);
            continue;
        }
        last->on_its_line &= !dg_is_line_break(*at);
        if (dg_is_one_of(next.meaning, ",;})"))
            interrupt(last);
        at += next.bytes;
    }
}

static void name_spans(dg_document *document) {
    const char *both = document->layers[DG_BOTH];
    heading last = {0};
    int32_t at = 0;
    for (dg_span *span = document->spans; span < document->spans + document->count; span++) {
        track_heading(&last, both + at, both + span->first);
        span->name = last.sense;
        if (dg_min(last.sizes[0], last.sizes[1]) > 1 && last.sizes[0] * last.sizes[1] == span->numbers &&
            span->rows == 1 && span->form != DG_NESTED && !span->objection) {
            span->objection = DG_MAY_BE_FLAT;
            span->objection_at = span->first;
        }
        interrupt(&last);
        last.words = span->numbers > 2 || span->form == DG_NESTED ? WORDS_UNDER_INPUT : last.words;
        last.sizes[1] = 0;
        at = (int32_t)dg_max(at, span->end);
    }
}

/* ---- Loose rows ---- */

/* Joins `row` to the rows before it, if nothing but a comma stands between them, or if each is a statement such as
 * "grid.push_back({1, 2});" on the line after the last. */
static bool join(dg_document *document, dg_span *rows, const dg_span *row) {
    char *bytes = document->layers[row->layer];
    if (rows->form != DG_LOOSE || row->form != DG_LOOSE || rows->limit != row->limit || row->rows > 1 ||
        (bytes[rows->start] == '(') != (bytes[row->start] == '('))
        return false;
    const char *gap = bytes + rows->end, *rest = gap + strspn(gap, " )\",;/\x1F");
    int lines = 0, commas = 0, semicolons = 0, others = 0;
    for (const char *at = gap; at < bytes + row->start; at++) {
        lines += dg_is_line_break(*at) && (*at != '\r' || at[1] != '\n');
        commas += *at == ',';
        semicolons += *at == ';';
        others += *at == DG_BARRIER || ((unsigned char)*at > ' ' && !dg_is_one_of(*at, ",;/"));
    }
    const bool ends_statement = dg_is_line_break(*rest) || *rest == '#' || (gap[0] == ',' && rest[-1] == '"');
    const bool is_plain =
        !others && commas + semicolons <= 1 && (!semicolons || rows->rows == 1 || rows->has_semicolons);
    const bool is_statement = lines <= 1 && ends_statement && !row->in_sentence && !rows->in_sentence &&
                              (row->name == DG_NO_SENSE || row->name == DG_INPUT) && rows->name != DG_POSITION &&
                              (rows->rows == 1 || rows->has_named_rows);
    /* Stage 1 refuses whatever else stands between two rows that each start a line. */
    const bool is_damaged = lines == 1 && rows->starts_line && row->starts_line && !semicolons;
    if (!is_plain && !is_statement && !is_damaged)
        return false;
    if (!is_plain && is_statement)
        dg_blank(bytes + rows->end, bytes + row->start);
    rows->has_named_rows |= !is_plain && is_statement;
    rows->has_semicolons = semicolons > 0;
    if (rows->objection != DG_OPERATED_ON) {
        rows->objection = row->objection;
        rows->objection_at = row->objection_at;
    }
    rows->end = row->end;
    rows->rows++;
    rows->numbers += row->numbers;
    rows->steps |= row->steps;
    return true;
}

/* Rows that are commented out, within a grid or right beside a sheet, are no grid of their own. */
static bool belongs_to(const dg_document *document, const dg_span *comment, const dg_span *grid) {
    const char *both = document->layers[DG_BOTH];
    const bool is_above = comment->start < grid->first;
    const char *gap = both + (is_above ? comment->end : grid->end),
               *end = both + (is_above ? grid->first : comment->start);
    if (grid->form != DG_SHEET || comment->form != DG_SHEET)
        return !is_above && gap > end;
    gap += strspn(gap, " \t");
    gap += is_above ? dg_is_line_break(*gap) + (gap[0] == '\r' && gap[1] == '\n') : 0;
    return gap >= end;
}

static void join_spans(dg_document *document) {
    dg_span *const spans = document->spans, *kept = spans, *last[2] = {NULL, NULL};
    for (const dg_span *span = spans; span < spans + document->count; span++)
        if (!last[span->layer] || !join(document, last[span->layer], span))
            *(last[span->layer] = kept++) = *span;
    document->count = kept - spans;
    const dg_span *body = NULL;
    for (dg_span *span = spans; span < kept; span++) {
        if (span->layer == DG_BODY && span > spans && span[-1].layer == DG_COMMENTS &&
            belongs_to(document, span - 1, span))
            span[-1].is_commented_out = true;
        if (span->layer == DG_BODY)
            body = span;
        else if (body && belongs_to(document, span, body))
            span->is_commented_out = true;
    }
}

/* ---- Ranks ---- */

/* The rank that a span has for its form alone. `grid` is what stage 1 made of it, or NULL if it is faulty. */
static dg_rank rank_form(const dg_span *span, const dg_grid *grid, char mark) {
    const bool is_few = (grid ? grid->rows * grid->width : span->numbers) <= 2;
    const dg_rank table = span->has_named_rows ? DG_NAMED_ROWS : DG_TABLE;
    if (span->form == DG_NESTED)
        return span->is_mixed || (span->rows == 1 && (span->objection || !(grid || span->starts_line))) ? DG_FRAGMENT
                                                                                                        : DG_TABLE;
    if (span->form == DG_SHEET) {
        if (grid ? grid->room == 0 || (grid->rows > 1 && grid->width > 1) : span->rows > 1 && !is_few)
            return table;
        return span->in_sentence ? DG_NO_MAP : is_few ? DG_FEW_NUMBERS : DG_ONE_LINE;
    }
    const bool is_coordinates = mark == '(' && !span->has_named_rows && !span->starts_line;
    if (span->numbers == 0 || (is_coordinates && (span->in_sentence || span->rows > 1)))
        return DG_NO_MAP;
    if (span->rows > 1)
        return span->in_sentence ? DG_FRAGMENT : table;
    if (is_few)
        return span->in_sentence ? DG_NO_MAP : DG_FEW_NUMBERS;
    return span->starts_line && !span->objection && mark != '(' ? DG_ONE_LINE : DG_FRAGMENT;
}

/* Such as {{0, 1}, {1, 0}}, or dx = {0, 1, 0} above dy = {1, 0, -1}. */
static bool lists_moves(const dg_span *span) {
    const unsigned forward = dg_step_bit(1, 0) | dg_step_bit(0, 1), back = dg_step_bit(-1, 0) | dg_step_bit(0, -1);
    return !(span->steps & (DG_NO_STEP | dg_step_bit(0, 0))) &&
           (span->has_named_rows || (span->steps & forward) == forward || (span->steps & back) == back);
}

/* The table of ranks. The first rule that fits counts. */
static dg_rank rank_span(const dg_document *document, const dg_span *span, const dg_grid *grid, bool is_worked_out) {
    const char *start = document->layers[span->layer] + span->start;
    const dg_rank form = rank_form(span, grid, *start);
    const bool is_grid = form >= DG_ONE_LINE, has_prose = document->prose_lines > 0;
    const bool stands_alone = span->layer == DG_BODY && !has_prose;
    const dg_rank last_resort = document->prose_lines > FEW_LINES ? DG_NO_MAP : DG_FEW_NUMBERS;
    const struct {
        bool fits;
        dg_rank rank;
    } rules[] = {
        /* What code keeps for itself: "dirs = ..", "start = [0, 0]", "int best[9][9] = {{0}}". */
        {form == DG_NO_MAP || span->name == DG_WORKING, DG_NO_MAP},
        {span->name == DG_POSITION && span->form == DG_LOOSE, DG_NO_MAP},
        {strncmp(start - 4, "] = {{0}}", 9) == 0 && start[-5] != '[', DG_NO_MAP},
        /* "Input:", and LeetCode's (K) and (P). */
        {span->name == DG_INPUT && is_grid, DG_NAMED_INPUT},
        {grid && grid->marks[0].place.line && grid->marks[1].place.line, DG_MARKED},
        /* What a write-up works out from the map above. A file of grids alone is no write-up. */
        {is_worked_out && (!stands_alone || span->first > span->start), DG_NO_MAP},
        /* "Output:", a list of moves, and the first entry of a queue, "[(0, 0, 1)]". */
        {span->name == DG_ANSWER || (lists_moves(span) && has_prose), last_resort},
        {span->form == DG_NESTED && span->rows == 1 && start[1] == '(', last_resort},
        /* In a file of grids alone, each counts, even a faulty one or a single row under a title. */
        {stands_alone && (form == DG_TABLE || span->form == DG_NESTED), DG_WHOLE_TEXT},
        {stands_alone && form == DG_ONE_LINE && span->first > span->start, DG_WHOLE_TEXT},
        /* Comments and prose are full of a few numbers. */
        {span->layer == DG_COMMENTS && form <= DG_ONE_LINE, is_grid ? last_resort : DG_NO_MAP},
        {!is_grid && last_resort == DG_NO_MAP, DG_NO_MAP},
        {true, form},
    };
    size_t rule = 0;
    while (!rules[rule].fits)
        rule++;
    return rules[rule].rank;
}

static int by_start(const void *a, const void *b) {
    const dg_span *first = a, *second = b;
    return first->first != second->first ? first->first - second->first : (int)first->layer - (int)second->layer;
}

dungeon_status dg_rank_spans(dg_text *text, dg_document *document) {
    const dungeon_format format = text->options->format;
    if (document->count == 0)
        return DUNGEON_OK;
    qsort(document->spans, (size_t)document->count, sizeof(dg_span), by_start);
    name_spans(document);
    join_spans(document);
    dg_example map = {0}, table = {0};
    for (dg_span *span = document->spans; span < document->spans + document->count; span++) {
        if (span->is_commented_out || (span->form != DG_SHEET && format && format != DUNGEON_JSON))
            continue;
        dg_grid grid = {.room = INT64_MAX};
        const dungeon_status status = dg_read_span(text, document, span, (dg_place){1, 1}, &(dg_list){0}, &grid);
        if (status != DUNGEON_OK && status != DUNGEON_BAD_INPUT)
            return status;
        table.rows = 0;
        if (status == DUNGEON_OK)
            dg_keep_example(text->store, &grid, &table);
        span->rank = rank_span(document, span, status == DUNGEON_OK ? &grid : NULL, dg_follows_from(&table, &map));
        if (span->rank >= DG_NAMED_ROWS)
            map = table;
        document->best = span->rank > document->best ? span->rank : document->best;
    }
    return DUNGEON_OK;
}
