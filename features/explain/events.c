/* What happens along a route, in order, and what the answer would be without each gain. */
#include "cells.h"
#include "explain.h"

#include <stdlib.h>

enum {
    MOST_EVENTS = 10000,
    LONGEST_LOOP = 16, /* in events. Within it, entering a cell again counts toward its earlier event */
    BUDGET = 1 << 26,  /* for all the solving again, in cells searched */
    MOST_EXACT_CHOICES = 16
};

typedef struct recorder {
    const dungeon_options *options;
    explain_events *found;
    int64_t cols, floor;
    int64_t step, health;
    dungeon_cell at;
    bool is_looping;  /* he has taken a gain again, and entered no new cell since */
    uint8_t *entered; /* a bit for each cell */
} recorder;

static bool has_purpose(const dungeon_tile *tile) {
    return tile && (tile->key || tile->door || tile->lock || tile->flags & DUNGEON_TILE_REQUIRED);
}

static void record(explain_events *found, explain_event event) {
    if (found->total++ < MOST_EVENTS)
        found->list[found->count++] = event;
}

/* A loop that gains is told once, however often he goes round. */
static bool count_again(explain_events *found, dungeon_cell cell) {
    for (int i = found->count - 1; i >= 0 && i >= found->count - LONGEST_LOOP; i--) {
        if (found->list[i].kind != EXPLAIN_LINK && explain_same_cell(found->list[i].cell, cell)) {
            found->list[i].entries++;
            return true;
        }
    }
    return false;
}

static explain_event_kind kind_of(const recorder *run, const explain_event *event) {
    if (run->options->terrain)
        return explain_on_arrival(event->before, event->value, event->after) < event->after ? EXPLAIN_CHARGE
                                                                                            : EXPLAIN_NOTHING;
    if (event->value > 0)
        return EXPLAIN_GAIN;
    if (event->value < 0 && explain_applies_once(run->options, event->tile, event->value))
        return EXPLAIN_FIGHT;
    /* Without tiles, a loss that repeats is only the ground that he walks on. */
    if (event->value < 0 && event->tile && event->value != run->floor)
        return EXPLAIN_LOSS;
    return event->is_first && has_purpose(event->tile) ? EXPLAIN_VISIT : EXPLAIN_NOTHING;
}

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    recorder *run = context;
    const int64_t index = cell.row * run->cols + cell.col;
    explain_event event = {.cell = cell,
                           .from = run->at,
                           .tile = explain_tile_at(run->options, cell),
                           .is_first = !(run->entered[index / 8] >> index % 8 & 1),
                           .value = value,
                           .step = run->step,
                           .before = run->health,
                           .after = health,
                           .entries = 1,
                           .answer_without = EXPLAIN_OUTSIDE};
    if (run->step > 0 && explain_is_link(run->options, run->at, cell)) {
        explain_event link = event;
        link.kind = EXPLAIN_LINK;
        link.tile = explain_tile_at(run->options, run->at);
        link.after = link.before;
        record(run->found, link);
    }
    event.kind = kind_of(run, &event);
    if (event.kind == EXPLAIN_CHARGE)
        event.before += value;
    run->is_looping = !event.is_first && (run->is_looping || event.kind == EXPLAIN_GAIN);
    if (event.kind != EXPLAIN_NOTHING && !(run->is_looping && count_again(run->found, cell)))
        record(run->found, event);
    run->found->gains_taken += event.kind == EXPLAIN_GAIN && event.is_first;
    run->entered[index / 8] |= (uint8_t)(1 << index % 8);
    run->step++;
    run->at = cell;
    run->health = health;
    return 0;
}

typedef struct census {
    const dungeon_options *options;
    int64_t gains;
    int64_t choices; /* cells that change once they are entered, which are what makes a search slow */
} census;

static int count_row(void *context, dungeon_cell cell, const int64_t *values, int64_t count) {
    census *counts = context;
    for (int64_t i = 0; i < count; i++, cell.col++) {
        const dungeon_tile *tile = explain_tile_at(counts->options, cell);
        const bool has_number = values[i] != 0 && values[i] != DUNGEON_WALL;
        counts->gains += values[i] > 0;
        counts->choices += has_purpose(tile) || (has_number && explain_applies_once(counts->options, tile, values[i]));
    }
    return 0;
}

/* Leaves `*answer` alone if the library cannot settle it. */
static dungeon_status solve_again(const dungeon_map *map, dungeon_options options, int64_t *answer,
                                  dungeon_error *error) {
    dungeon_result *result;
    options.route = 0;
    dungeon_status status = dungeon_solve(map, &options, &result, error);
    if (status == DUNGEON_OK)
        *answer = result->obstacle == DUNGEON_NO_OBSTACLE ? result->health : EXPLAIN_NO_WAY;
    dungeon_free(result);
    return status == DUNGEON_UNDECIDED || status == DUNGEON_TOO_LARGE ? DUNGEON_OK : status;
}

/* A search from each choice, and then one over their subsets. Each choice past those adds as much again. */
static int64_t cost_of_solving(const dungeon_map *map, int64_t choices) {
    const int64_t exact = dg_min(choices, MOST_EXACT_CHOICES);
    return map->rows * map->cols * (exact + 1) + (exact << exact) * (choices - exact + 1);
}

static dungeon_status weigh_gains(const dungeon_map *map, const census *counts, int64_t *cells, explain_events *found,
                                  dungeon_error *error) {
    const dungeon_options *options = counts->options;
    DG_TRY(dungeon_copy_cells(map, options, (dungeon_cell){0, 0}, map->rows, map->cols, cells, error));
    dungeon_map changed = dungeon_view(cells, DUNGEON_INT64, map->rows, map->cols);
    changed.has_wall = 1;
    changed.wall = DUNGEON_WALL;
    bool goes_on = cost_of_solving(map, counts->choices) <= BUDGET / found->gains_taken;
    for (explain_event *gain = found->list; goes_on && gain < found->list + found->count; gain++) {
        if (gain->kind != EXPLAIN_GAIN || !gain->is_first)
            continue;
        int64_t *cell = cells + gain->cell.row * map->cols + gain->cell.col;
        *cell = 0;
        DG_TRY(solve_again(&changed, *options, &gain->answer_without, error));
        *cell = gain->value;
        goes_on = gain->answer_without != EXPLAIN_OUTSIDE;
    }
    if (cost_of_solving(map, dg_max(counts->choices - counts->gains, 0)) > BUDGET)
        return DUNGEON_OK;
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        cells[i] = dg_min(cells[i], 0);
    return solve_again(&changed, *options, &found->answer_without, error);
}

static dungeon_status weigh(const dungeon_map *map, const dungeon_options *options, const dungeon_result *result,
                            explain_events *events, dungeon_error *error) {
    census counts = {.options = options};
    DG_TRY(explain_each_row(map, options, count_row, &counts, error));
    events->gains_on_map = counts.gains;
    if (events->gains_taken == 0 || explain_is_range(result) || map->rows * map->cols > EXPLAIN_MOST_CELLS_HELD)
        return DUNGEON_OK;
    int64_t *cells = malloc((size_t)(map->rows * map->cols) * sizeof *cells);
    dungeon_status status = cells ? weigh_gains(map, &counts, cells, events, error) : dg_no_memory(error);
    free(cells);
    return status;
}

dungeon_status explain_find_events(const dungeon_map *map, const dungeon_options *given, const dungeon_result *result,
                                   bool weighs_gains, explain_events *events, dungeon_error *error) {
    *events = (explain_events){.answer_without = EXPLAIN_OUTSIDE};
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    recorder run = {.options = &options, .found = events, .cols = map->cols, .health = result->health};
    if (options.level)
        DG_TRY(explain_find_floor(map, &options, &run.floor, error));
    /* Each move takes at least a byte, and makes at most two events. */
    events->list = calloc((size_t)dg_min(2 * (int64_t)strlen(result->route) + 1, MOST_EVENTS), sizeof *events->list);
    run.entered = calloc((size_t)(map->rows * map->cols / 8 + 1), 1);
    explain_walk walk = {0};
    dungeon_status status = events->list && run.entered ? explain_follow(map, &options, result->route, result->health,
                                                                         take_step, &run, &walk, error)
                                                        : dg_no_memory(error);
    free(run.entered);
    if (walk.overflows)
        *events = (explain_events){.list = events->list, .answer_without = EXPLAIN_OUTSIDE};
    if (status != DUNGEON_OK || walk.overflows || !weighs_gains || options.terrain)
        return status;
    return weigh(map, &options, result, events, error);
}

void explain_release_events(explain_events *events) {
    free(events->list);
    events->list = NULL;
}

explain_word explain_event_words(const dungeon_options *options, const explain_event *event) {
    const dungeon_tile *tile = event->tile;
    const explain_word symbol = explain_format(tile ? "'%s'" : "%s", tile ? explain_name(tile->symbol).text : "");
    if (event->kind == EXPLAIN_LINK)
        return explain_format("takes the %s %s from %s", tile && tile->link ? "stairs" : "teleporter", symbol.text,
                              explain_cell(event->from).text);
    if (event->kind == EXPLAIN_CHARGE)
        return explain_format("recharges%s", options->max_health || options->full_start ? " to full" : "");
    explain_paragraph words = {""};
    if (event->is_first && tile && (tile->door || tile->lock))
        explain_add(&words, ", %s %s with the key %s", tile->lock ? "unlocks" : "opens the door", symbol.text,
                    explain_name(tile->lock ? tile->lock : tile->door).text);
    explain_word value = explain_value(event->value);
    if (event->entries > 1)
        value = explain_format("%s x %" PRId64, value.text, event->entries);
    const char *verb = event->kind == EXPLAIN_GAIN ? "takes" : event->kind == EXPLAIN_FIGHT ? "fights" : "crosses";
    if (event->kind != EXPLAIN_VISIT && tile)
        explain_add(&words, ", %s %s (%s)", verb, symbol.text, value.text);
    else if (event->kind != EXPLAIN_VISIT)
        explain_add(&words, ", takes %s", value.text);
    if (event->is_first && tile && tile->key)
        explain_add(&words, ", picks up the key %s", explain_name(tile->key).text);
    if (!*words.text)
        explain_add(&words, ", visits %s, which is required", symbol.text);
    return explain_format("%s", words.text + 2);
}
