/* Which gains are worth the detour, in words. */
#include "explain_print.h"

static explain_word worth_of(const explain_facts *facts, const explain_gain *gain) {
    if (gain->answer_without == EXPLAIN_OUTSIDE)
        return (explain_word){""};
    if (gain->answer_without == EXPLAIN_NO_WAY)
        return (explain_word){"no way through"};
    return explain_format("needs %" PRId64 "%s", gain->answer_without,
                          gain->answer_without == facts->result->health ? " too" : "");
}

static explain_word gain_entry(const void *context, int64_t row, int col) {
    const explain_facts *facts = context;
    const explain_gain *gain = &facts->gains.gains[dg_max(row, 0)];
    static const char *const headings[] = {"order", "step", "cell", "value", "health", "without it"};
    if (row < 0)
        return explain_format("%s", col == 5 && gain->answer_without == EXPLAIN_OUTSIDE ? "" : headings[col]);
    explain_word fields[] = {
        explain_number(row + 1),
        explain_number(gain->step),
        explain_cell(gain->cell),
        explain_format(gain->entries > 1 ? "+%" PRId64 " x %" PRId64 : "+%" PRId64, gain->value, gain->entries),
        explain_format("%" PRId64 " to %" PRId64, gain->before, gain->after),
        worth_of(facts, gain)};
    return fields[col];
}

void explain_tell_gains(const explain_facts *facts) {
    enum { MOST_LISTED = 20 };
    const explain_gains *gains = &facts->gains;
    explain_paragraph words = {""};
    if (gains->taken == 0) {
        explain_add(&words, "No gain is worth a detour: the best route takes none.");
        explain_print_paragraph(&words);
        return;
    }
    int listed = facts->asked.all || gains->count < MOST_LISTED ? gains->count : MOST_LISTED;
    if (gains->on_map == 1)
        explain_add(&words, "He takes the only gain:");
    else
        explain_add(&words, "He takes %" PRId64 " of the %" PRId64 " gains%s:", gains->taken, gains->on_map,
                    listed < gains->taken ? ", beginning with these"
                    : listed > 1          ? ", in this order"
                                          : "");
    explain_print_paragraph(&words);
    explain_print_columns(gain_entry, facts, listed, 6);

    if (gains->gains[0].answer_without != EXPLAIN_OUTSIDE)
        explain_add(
            &words,
            "A gain is worth the detour where he would need more without it; where not, he can make do with the rest. ");
    if (gains->taken < gains->on_map)
        explain_add(&words, "Going for those that he leaves would not lower the answer. ");
    if (gains->answer_without == EXPLAIN_NO_WAY)
        explain_add(&words, "With no gains at all there would be no way through.");
    else if (gains->answer_without != EXPLAIN_OUTSIDE)
        explain_add(&words, "With no gains at all he would need %" PRId64 ".", gains->answer_without);
    else
        explain_add(&words, "It would take too long to work out what each is worth.");
    explain_print_paragraph(&words);
}
