/* The route as events in order, and which gains are worth the detour. */
#include "facts.h"

enum { MOST_ROWS = 30 };

/* The events that are listed. Row i sums up those from ends[i] up to ends[i + 1]; without `ends`, each has a row. */
typedef struct listing {
    const explain_facts *facts;
    const int *ends;
} listing;

static bool is_milestone(const explain_facts *facts, const explain_event *event) {
    const dungeon_tile *tile = event->tile;
    return event->kind == EXPLAIN_LINK || event->step == facts->best.walk.marked ||
           (tile && (tile->key || tile->door || tile->lock));
}

/* Gives each milestone a row, and each run of other events one. Returns how many rows there was room for. */
static int group_events(const explain_facts *facts, int *ends) {
    const explain_events *events = &facts->events;
    int rows = 0;
    for (int i = 1; i <= events->count && rows < MOST_ROWS; i++)
        if (i == events->count || is_milestone(facts, &events->list[i - 1]) || is_milestone(facts, &events->list[i]))
            ends[++rows] = i;
    return rows;
}

static explain_word sum_up(const explain_event *first, const explain_event *end) {
    static const char *const names[][2] = {[EXPLAIN_GAIN] = {"gain", "gains"},
                                           [EXPLAIN_FIGHT] = {"fight", "fights"},
                                           [EXPLAIN_LOSS] = {"loss", "losses"},
                                           [EXPLAIN_VISIT] = {"required cell", "required cells"},
                                           [EXPLAIN_CHARGE] = {"recharge", "recharges"}};
    explain_paragraph words = {""};
    for (explain_event_kind kind = EXPLAIN_GAIN; kind <= EXPLAIN_CHARGE; kind++) {
        int64_t count = 0;
        for (const explain_event *event = first; event < end; event++)
            count += event->kind == kind ? event->entries : 0;
        if (count > 0)
            explain_add(&words, ", %" PRId64 " %s", count, names[kind][count > 1]);
    }
    return explain_format("%s", words.text + 2);
}

static explain_word worth_of(const explain_facts *facts, const explain_event *gain) {
    if (gain->answer_without == EXPLAIN_OUTSIDE)
        return (explain_word){""};
    if (gain->answer_without == EXPLAIN_NO_WAY)
        return (explain_word){"; without it there is no way through"};
    if (gain->answer_without == facts->result->health)
        return (explain_word){"; he could do without it"};
    return explain_format("; without it he needs %" PRId64, gain->answer_without);
}

static explain_word event_entry(const void *context, int64_t row, int col) {
    const listing *shown = context;
    const explain_facts *facts = shown->facts;
    const char *headings[] = {"step", "cell", explain_health_name(&facts->options), "what happens"};
    if (row < 0)
        return explain_format("%s", headings[col]);
    const explain_event *first = facts->events.list + (shown->ends ? shown->ends[row] : row);
    const explain_event *last = shown->ends ? facts->events.list + shown->ends[row + 1] - 1 : first;
    if (col == 0)
        return first == last ? explain_number(first->step)
                             : explain_format("%" PRId64 "-%" PRId64, first->step, last->step);
    if (col == 1)
        return first == last ? explain_cell(first->cell) : (explain_word){""};
    if (col == 2)
        return first->before == last->after ? explain_number(last->after)
                                            : explain_format("%" PRId64 " to %" PRId64, first->before, last->after);
    if (first != last)
        return sum_up(first, last + 1);
    return explain_format("%s%s", explain_event_words(&facts->options, first).text, worth_of(facts, first).text);
}

static void add_gains(explain_paragraph *words, const explain_facts *facts) {
    const explain_events *events = &facts->events;
    if (events->gains_taken == 0)
        explain_add(words, "No gain is worth a detour: the best route takes none. ");
    else if (events->gains_on_map == 1)
        explain_add(words, "He takes the only gain. ");
    else if (events->gains_taken == events->gains_on_map)
        explain_add(words, "He takes all %" PRId64 " gains. ", events->gains_taken);
    else
        explain_add(words, "He takes %" PRId64 " of the %" PRId64 " gains. ", events->gains_taken,
                    events->gains_on_map);
    if (events->gains_taken > 0 && events->gains_taken < events->gains_on_map)
        explain_add(words, "Going for the rest would not lower the answer. ");
    if (events->answer_without == EXPLAIN_NO_WAY)
        explain_add(words, "With no gains at all there would be no way through.");
    else if (events->answer_without != EXPLAIN_OUTSIDE)
        explain_add(words, "With no gains at all he would need %" PRId64 ".", events->answer_without);
}

void explain_tell_events(explain_printer *out, const explain_facts *facts) {
    const explain_events *events = &facts->events;
    explain_paragraph words = {""};
    if (events->count > 0) {
        int ends[MOST_ROWS + 1] = {0};
        const bool is_grouped = !facts->asked.all && events->count > MOST_ROWS;
        const int rows = is_grouped ? group_events(facts, ends) : events->count;
        explain_add(&words, "What happens on the route, starting with %" PRId64 ":", facts->result->health);
        explain_print_paragraph(out, &words);
        explain_print_columns(out, event_entry, &(listing){facts, is_grouped ? ends : NULL}, rows, 4);
        const int64_t untold = events->total - (is_grouped ? ends[rows] : rows);
        if (untold > 0)
            explain_add(&words, "The list leaves out the last %" PRId64 " of the %" PRId64 " events. ", untold,
                        events->total);
        if (is_grouped)
            explain_add(&words, "With %s, each event has a line. ", dg_spell(&facts->options, "all", NULL).text);
    }
    /* Toward the goal there are no detours, and of a range nobody knows what the other gains would do. */
    if (events->gains_on_map > 0 && explain_moves_freely(&facts->options) && !explain_is_range(facts->result))
        add_gains(&words, facts);
    if (*words.text)
        explain_print_paragraph(out, &words);
}
