/* What becomes of a given route or a given health, as facts and in words. */
#include "cells.h"
#include "explain.h"

typedef struct follower {
    explain_walk *walk;
    int64_t steps;
    dungeon_step_fn step;
    void *context;
} follower;

static int follow_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    follower *run = context;
    const int64_t arrival = explain_on_arrival(run->walk->left, value, health);
    if (run->steps == 0 || arrival < run->walk->lowest || value == DUNGEON_WALL) {
        run->walk->marked = run->steps;
        run->walk->lowest = arrival;
    }
    run->steps++;
    run->walk->left = health;
    return run->step ? run->step(run->context, cell, value, health) : 0;
}

dungeon_status explain_follow(const dungeon_map *map, const dungeon_options *given, const char *moves, int64_t health,
                              dungeon_step_fn step, void *context, explain_walk *walk, dungeon_error *error) {
    *walk = (explain_walk){.health = health};
    dungeon_options options;
    dungeon_cell goal;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(dungeon_ends(map, &options, &walk->end, &goal, error));
    for (const char *rest = moves; dungeon_next_cell(&rest, &walk->end);)
        walk->moves++;
    options.unfinished_route = 1;
    walk->left = health < explain_least(&options) ? EXPLAIN_NO_WAY : health;
    follower run = {.walk = walk, .step = step, .context = context};
    dungeon_verdict *verdict;
    dungeon_status status = dungeon_check_route(map, &options, moves, health, follow_step, &run, &verdict, error);
    walk->overflows = status == DUNGEON_TOO_LARGE;
    if (walk->overflows)
        status = dungeon_check_route(map, &options, moves, health, NULL, NULL, &verdict, error);
    DG_TRY(status);
    walk->verdict = *verdict;
    walk->is_whole = verdict->finished;
    dungeon_free(verdict);
    if (health == dungeon_none(&options))
        walk->health = walk->verdict.needs;
    else if (options.max_health)
        walk->health = dg_min(health, options.max_health);
    return DUNGEON_OK;
}

explain_word explain_needs_words(const dungeon_verdict *route) {
    if (route->obstacle == DUNGEON_NO_OBSTACLE)
        return explain_format("needs %" PRId64, route->needs);
    return explain_format("%s", route->obstacle == DUNGEON_CAP        ? "needs more than the cap"
                                : route->obstacle == DUNGEON_DOOR     ? "meets a door without its key"
                                : route->obstacle == DUNGEON_REQUIRED ? "misses a required cell"
                                                                      : "runs into a wall");
}

explain_word explain_fate(const dungeon_options *options, const explain_walk *walk, const dungeon_result *best) {
    const dungeon_verdict *route = &walk->verdict;
    const bool has_need = route->obstacle == DUNGEON_NO_OBSTACLE;
    explain_word needs =
        explain_format("%s%s", explain_needs_words(route).text, has_need && !walk->is_whole ? " so far" : "");
    explain_word death = explain_cell(route->dies_at);
    if (!route->survives && walk->health == dungeon_none(options))
        return explain_format("%s: however he starts, he does not get past %s", needs.text, death.text);
    if (!route->survives)
        return explain_format("%s: with %" PRId64 " he dies at %s", needs.text, walk->health, death.text);
    if (walk->is_whole && route->needs == best->health)
        return explain_format("%s too, so it is as good as the best%s", needs.text,
                              explain_is_range(best) ? " that was found" : "");
    if (walk->is_whole && best->health != dungeon_none(options))
        return explain_format("%s, and the best %s %" PRId64 ": with %" PRId64 " he gets through", needs.text,
                              explain_is_range(best) ? "that was found" : "only", best->health, walk->health);
    if (walk->overflows)
        return needs;
    return explain_format("%s: starting with %" PRId64 ", he has %" PRId64 " at %s", needs.text, walk->health,
                          walk->left, explain_cell(walk->end).text);
}

dungeon_status explain_judge(const dungeon_map *map, const dungeon_options *given, const char *moves, int64_t health,
                             explain_verdict *verdict, dungeon_error *error) {
    *verdict = (explain_verdict){.health = health, .has_route = moves != NULL};
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    if (moves) {
        dungeon_verdict *route;
        DG_TRY(dungeon_check_route(map, &options, moves, health, NULL, NULL, &route, error));
        verdict->route = *route;
        dungeon_free(route);
    }
    options.route = 0;
    options.ranges = 1;
    dungeon_result *best;
    const dungeon_status status = dungeon_solve(map, &options, &best, error);
    if (!best)
        return status;
    const int64_t none = dungeon_none(&options);
    verdict->low = best->low;
    verdict->high = best->high;
    verdict->obstacle = best->obstacle;
    dungeon_free(best);
    /* The given route may be better than any that the search found. */
    if (moves && verdict->route.needs != none && (verdict->high == none || verdict->route.needs < verdict->high))
        verdict->high = verdict->route.needs;
    verdict->survives = moves ? verdict->route.survives : verdict->high != none && verdict->high <= health;
    return moves || verdict->survives || health < verdict->low ? DUNGEON_OK : status;
}

explain_paragraph explain_verdict_line(const dungeon_options *options, const explain_verdict *verdict) {
    explain_paragraph words = {""};
    const bool has_health = verdict->health != dungeon_none(options);
    if (has_health || !verdict->survives) {
        explain_add(&words, verdict->survives ? "survives" : "does not survive");
        if (has_health)
            explain_add(&words, " with %" PRId64, verdict->health);
        if (verdict->has_route && !verdict->survives)
            explain_add(&words, ", dies at %s", explain_cell(verdict->route.dies_at).text);
        explain_add(&words, ": ");
    }
    if (verdict->has_route)
        explain_add(&words, "this route %s; ", explain_needs_words(&verdict->route).text);
    if (verdict->obstacle != DUNGEON_NO_OBSTACLE)
        explain_add(&words, "the map is impossible");
    else
        explain_add(&words, "the best route needs %s", explain_amount(options, verdict->low, verdict->high).text);
    return words;
}
