/* The calls of tell.h: the answer, the other parts of the text in their order, and what they come to. */
#include "facts.h"

static void tell_answer(explain_printer *out, const explain_facts *facts) {
    const dungeon_options *options = &facts->options;
    const dungeon_result *result = facts->result;
    const explain_word amount = explain_amount(options, result->low, result->high);
    explain_paragraph words = {""};
    if (result->obstacle != DUNGEON_NO_OBSTACLE)
        explain_add(&words, options->terrain ? "No charge is enough to get" : "The knight cannot get");
    else if (options->terrain)
        explain_add(&words, "It takes a charge of %s to get", amount.text);
    else
        explain_add(&words, "The knight needs %s health to get", amount.text);
    explain_add(&words, " from %s to ", explain_cell(facts->start).text);
    if (options->goal_count < 2)
        explain_add(&words, "%s", explain_cell(facts->goal).text);
    else if (facts->best.moves)
        explain_add(&words, "%s, the best of %" PRId64 " goals,", explain_cell(facts->goal).text, options->goal_count);
    else
        explain_add(&words, "any of %" PRId64 " goals", options->goal_count);
    explain_add(&words, " on this %s %s. %s",
                explain_tie(explain_format("%" PRId64 " x %" PRId64, facts->map->rows, facts->map->cols)).text,
                options->terrain ? "terrain" : "map", explain_rules(options, false).text);
    explain_print_wrapped(out, &words);

    if (result->obstacle != DUNGEON_NO_OBSTACLE)
        words = explain_sentence(facts->obstacle.reason.text);
    else if (explain_is_range(result))
        words = explain_sentence(explain_range(options, result).text);
    else if (!facts->best.moves)
        explain_add(&words, "The route has more than %d moves, too many to show.", DUNGEON_MAX_MOVES);
    else if (*facts->free_movement.text)
        words = explain_sentence(facts->free_movement.text);
    if (*words.text)
        explain_print_paragraph(out, &words);
}

static void tell_trip(explain_printer *out, const explain_facts *facts) {
    const explain_trip *trip = &facts->trip;
    explain_paragraph words = {""};
    explain_add(&words, "%s Its moves use %s of charge", explain_trip_words(trip).text,
                explain_tenths(trip->spent).text);
    if (trip->recovered > 0)
        explain_add(&words, " and win back %s downhill", explain_tenths(trip->recovered).text);
    if (trip->wasted > 0)
        explain_add(&words, ", of which %s is lost because the battery is full", explain_tenths(trip->wasted).text);
    explain_add(&words, ". It ends with %" PRId64 " left.", facts->best.walk.left);
    explain_print_paragraph(out, &words);
}

static void tell_tightest(explain_printer *out, const explain_facts *facts) {
    const dungeon_options *options = &facts->options;
    const dungeon_result *result = facts->result;
    const int64_t least = explain_least(options);
    explain_paragraph words = {""};
    explain_add(
        &words, "%s is tightest at %s",
        explain_route_name(explain_is_range(result) ? "The best route found" : "The best route", result->route).text,
        explain_cell(result->tightest).text);
    if (result->health == least)
        explain_add(&words,
                    ". It never falls below where it began, so %" PRId64 " is enough, and nobody starts with less.",
                    least);
    else if (facts->best.walk.verdict.needs != result->health)
        explain_add(&words, ".");
    else
        explain_add(&words, ", where %s is down to %" PRId64 ". With %" PRId64 " %s there%s.",
                    options->terrain ? "the charge" : "health", least, result->health - 1,
                    options->terrain ? "it would run out" : "he would die",
                    explain_is_range(result) ? "" : ", and no other route does better");
    explain_print_paragraph(out, &words);
}

static void tell_own(explain_printer *out, const explain_facts *facts) {
    const explain_route *own = &facts->own;
    explain_paragraph words = {""};
    explain_add(&words, "%s %s.%s", explain_route_name("Your route", own->moves).text,
                facts->rival == own ? explain_fate(&facts->options, &own->walk, facts->result).text
                                    : "is the best route",
                own->walk.is_whole ? "" : " The route is not finished.");
    explain_print_paragraph(out, &words);
}

static void tell_richest(explain_printer *out, const explain_facts *facts) {
    const explain_richest *riches = &facts->riches;
    explain_paragraph words = {""};
    if (facts->rival == &facts->own && facts->own.moves && riches->moves &&
        strcmp(facts->own.moves, riches->moves) == 0)
        explain_add(&words, "Yours is the richest route. ");
    explain_add(&words, "%s", explain_richest_words(&facts->options, riches, facts->result).text);
    explain_print_paragraph(out, &words);
}

static void tell(explain_printer *out, const explain_facts *facts) {
    const dungeon_options *options = &facts->options;
    tell_answer(out, facts);
    if (options->algorithm != DUNGEON_AUTO)
        explain_tell_method(out, facts);
    else if (!options->terrain)
        explain_tell_map(out, facts);
    if (options->algorithm == DUNGEON_AUTO && facts->best.moves) {
        if (options->terrain)
            tell_trip(out, facts);
        explain_tell_events(out, facts);
        /* A level's events say more than its steps, unless two routes are to be compared. */
        if (!options->level || facts->events.count == 0 || facts->rival || facts->asked.all)
            explain_tell_steps(out, facts);
        tell_tightest(out, facts);
    }
    if (facts->own.moves)
        tell_own(out, facts);
    if (facts->riches.moves || facts->riches.overflows)
        tell_richest(out, facts);
}

dungeon_status explain_tell(const dungeon_map *map, const dungeon_options *options, const explain_request *request,
                            explain_write_fn write, void *context, explain_outcome *outcome, dungeon_error *error) {
    const explain_request asked = *request;
    if (asked.all && map->rows * map->cols > EXPLAIN_MOST_CELLS_OF_ALL)
        return dg_fail(error, DUNGEON_TOO_LARGE,
                       "%s prints at most a million cells; leave it out, or ask for the table",
                       dg_spell(options, "all", NULL).text);
    explain_facts facts;
    explain_printer out = {.write = write, .context = context, .in_colour = asked.in_colour};
    dungeon_status status = explain_gather(map, options, asked, &facts, error);
    if (status == DUNGEON_OK) {
        tell(&out, &facts);
        *outcome = facts.result->obstacle != DUNGEON_NO_OBSTACLE          ? EXPLAIN_IMPOSSIBLE
                   : facts.result->health == dungeon_none(&facts.options) ? EXPLAIN_UNKNOWN
                                                                          : EXPLAIN_POSSIBLE;
    }
    explain_release(&facts);
    return out.failed ? dg_fail(error, DUNGEON_CANCELLED, "the explanation could not be written") : status;
}

dungeon_status explain_text(const dungeon_map *map, const dungeon_options *options, const explain_request *request,
                            char **text, dungeon_error *error) {
    explain_string string = {0};
    explain_outcome outcome;
    dungeon_status status = explain_tell(map, options, request, explain_append, &string, &outcome, error);
    return explain_take_string(&string, status, text, error);
}
