/* Asks the library for everything that a picture shows. */
#include "figure.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct sampler {
    draw_trail *trail;
    int64_t step, stretch, health;
    draw_sample low, high; /* of the stretch so far; step 0 if it is empty */
} sampler;

static void end_stretch(sampler *taken) {
    draw_trail *trail = taken->trail;
    if (taken->low.step == 0)
        return;
    bool low_first = taken->low.step <= taken->high.step;
    trail->samples[trail->sample_count++] = low_first ? taken->low : taken->high;
    if (taken->low.step != taken->high.step || taken->low.health != taken->high.health)
        trail->samples[trail->sample_count++] = low_first ? taken->high : taken->low;
    taken->low.step = 0;
}

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    sampler *taken = context;
    (void)cell;
    const draw_sample sample = {++taken->step, health},
                      arrival = {taken->step, explain_on_arrival(taken->health, value, health)};
    taken->health = health;
    if (taken->low.step == 0 || sample.health >= taken->high.health)
        taken->high = sample;
    if (taken->low.step == 0 || arrival.health < taken->low.health)
        taken->low = arrival;
    if (taken->step % taken->stretch == 0)
        end_stretch(taken);
    return 0;
}

/* Health too large to hold costs the picture only its line. */
static dungeon_status follow(const dungeon_map *map, const draw_figure *figure, draw_trail *trail, int64_t health,
                             dungeon_error *error) {
    const dungeon_options *options = &figure->options;
    int64_t moves = 0;
    dungeon_cell end = figure->start;
    for (const char *rest = trail->moves; dungeon_next_cell(&rest, &end);)
        moves++;
    sampler taken = {.trail = trail,
                     .stretch = moves / (DRAW_MOST_SAMPLES / 2) + 1,
                     .health = health < explain_least(options) ? EXPLAIN_NO_WAY : health};
    trail->sample_count = 1;
    DG_TRY(explain_follow(map, options, trail->moves, health, take_step, &taken, &trail->walk, error));
    end_stretch(&taken);
    const explain_walk *walk = &trail->walk;
    trail->samples[0] = (draw_sample){0, walk->health};
    if (walk->overflows || walk->health == dungeon_none(options) || figure->style.question)
        trail->sample_count = 0;
    trail->marked = walk->verdict.survives ? walk->verdict.tightest : walk->verdict.dies_at;
    return DUNGEON_OK;
}

/* The ways out of each tile have a bit each. */
static bool take_way(const draw_heat *heat, uint16_t *ways, draw_crossing way, bool only_look) {
    uint16_t *out = &ways[way.row * heat->cols + way.col];
    const int bit = 1 << (3 * (way.to_row - way.row + 1) + way.to_col - way.col + 1);
    const bool was_taken = *out & bit;
    *out |= (uint16_t)(only_look ? 0 : bit);
    return was_taken;
}

static dungeon_status find_crossings(const draw_figure *figure, draw_trail *trail, dungeon_error *error) {
    const draw_heat *heat = &figure->heat;
    const int tiles = heat->rows * heat->cols;
    const int64_t most = dg_min(trail->walk.moves, 8 * (int64_t)tiles);
    if (most == 0)
        return DUNGEON_OK;
    uint16_t *ways = calloc((size_t)tiles, sizeof *ways);
    if (!ways || !(trail->crossings = calloc((size_t)most, sizeof *trail->crossings))) {
        free(ways);
        return dg_no_memory(error);
    }
    const char *rest = trail->moves;
    for (dungeon_cell cell = figure->start, next = cell; dungeon_next_cell(&rest, &next); cell = next) {
        const dungeon_cell from = draw_tile_of(heat, cell), to = draw_tile_of(heat, next);
        const draw_crossing way = {(int16_t)from.row, (int16_t)from.col, (int16_t)to.row, (int16_t)to.col, false};
        if (explain_same_cell(from, to))
            continue;
        if (!explain_is_link(&figure->options, cell, next)) {
            if (!take_way(heat, ways, way, false))
                trail->crossings[trail->crossing_count++] = way;
        } else if (trail->link_count < DRAW_MOST_LINKS) {
            trail->links[trail->link_count++] = way;
        }
    }
    for (draw_crossing *way = trail->crossings; way < trail->crossings + trail->crossing_count; way++)
        way->is_two_way =
            take_way(heat, ways, (draw_crossing){way->to_row, way->to_col, way->row, way->col, false}, true);
    free(ways);
    return DUNGEON_OK;
}

/* A picture is shown to people who have no command, and is the same from every front end. */
static void spell_plainly(const char *name, const char *value, char *text, size_t capacity) {
    if (strcmp(name, "moves") == 0)
        snprintf(text, capacity, "moves in four directions");
    else
        snprintf(text, capacity, "%s", value ? value : name);
}

/* Links are drawn as they are, so only the other events get a number. */
static dungeon_status find_events(const dungeon_map *map, draw_figure *figure, dungeon_error *error) {
    enum { MOST_NUMBERED = 24 };
    explain_events *events = &figure->events;
    DG_TRY(explain_find_events(map, &figure->options, figure->result, false, events, error));
    int kept = 0;
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind != EXPLAIN_LINK && events->list[i].kind != EXPLAIN_LOSS && events->list[i].is_first)
            events->list[kept++] = events->list[i];
    events->count = kept <= MOST_NUMBERED && events->count == events->total ? kept : 0;
    return DUNGEON_OK;
}

static dungeon_status find_answer(const dungeon_map *map, draw_figure *figure, dungeon_error *error) {
    const dungeon_options *options = &figure->options;
    DG_TRY(explain_solve(map, options, &figure->result, error));
    const dungeon_result *result = figure->result;
    if (result->obstacle != DUNGEON_NO_OBSTACLE) {
        dungeon_options plain = *options;
        plain.spell = spell_plainly;
        DG_TRY(explain_why_impossible(map, &plain, result->obstacle, &figure->obstacle, error));
        /* The headline has the obstacle's name already. */
        const char *reason = figure->obstacle.reason.text;
        const size_t length = strlen(figure->obstacle.name);
        const bool repeats_name = strncmp(reason, figure->obstacle.name, length) == 0 && reason[length] == ':';
        figure->remark = explain_sentence(repeats_name ? reason + length + 2 : reason);
    } else if (explain_is_range(result)) {
        figure->remark = explain_sentence(explain_range(options, result).text);
    }
    if (!result->route)
        return DUNGEON_OK;
    figure->best.moves = result->route;
    figure->goal = result->goal;
    if (options->terrain) {
        explain_trip trip;
        DG_TRY(explain_measure_trip(map, options, result, &trip, error));
        explain_add(&figure->remark, "%s", explain_trip_words(&trip).text);
    }
    if (draw_moves_freely(figure) && !options->terrain)
        DG_TRY(find_events(map, figure, error));
    return follow(map, figure, &figure->best, result->health, error);
}

static dungeon_status find_ground(draw_figure *figure, dungeon_error *error) {
    const dungeon_level *level = figure->options.level;
    int64_t *counts = calloc((size_t)level->tile_count, sizeof *counts), most = 0;
    if (!counts)
        return dg_no_memory(error);
    for (int64_t i = 0; i < level->rows * level->cols; i++) {
        const dungeon_tile *tile = &level->tiles[level->cells[i]];
        if (++counts[level->cells[i]] > most && explain_is_plain(tile, figure->heat.floor)) {
            most = counts[level->cells[i]];
            figure->ground = tile;
        }
    }
    free(counts);
    return DUNGEON_OK;
}

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *given, const draw_style *style,
                                draw_figure *figure, dungeon_error *error) {
    *figure = (draw_figure){.style = style ? *style : (draw_style){0}, .rows = map->rows, .cols = map->cols};
    style = &figure->style;
    const dungeon_options *options = &figure->options;
    DG_TRY(dg_take_options(given, &figure->options, error));
    if (style->question && (style->show_need || style->has_health))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "a question shows neither needs nor health, which would give the answer away");
    DG_TRY(dungeon_ends(map, options, &figure->start, &figure->goal, error));
    if (!style->question)
        DG_TRY(find_answer(map, figure, error));
    const int64_t answer = figure->result ? figure->result->health : dungeon_none(options);
    figure->other.moves = style->has_health && !style->route ? figure->best.moves : style->route;
    if (figure->other.moves)
        DG_TRY(follow(map, figure, &figure->other, style->has_health ? style->health : answer, error));
    figure->steps = dg_max(figure->best.walk.moves, figure->other.walk.moves) + 1;
    figure->heat.scale = style->show_need ? DRAW_NEEDS : options->terrain ? DRAW_HEIGHTS : DRAW_CELLS;
    figure->heat.dark = style->dark;
    dungeon_options to_one_goal = *options;
    if (style->show_need)
        DG_TRY(explain_choose_goal(map, &to_one_goal, error));
    const dungeon_blockage *blockage = figure->obstacle.blockage;
    DG_TRY(draw_measure_heat(map, &to_one_goal, blockage ? blockage->reached : NULL, &figure->heat, error));
    if (options->level)
        DG_TRY(find_ground(figure, error));
    DG_TRY(find_crossings(figure, &figure->best, error));
    return find_crossings(figure, &figure->other, error);
}

void draw_release_figure(draw_figure *figure) {
    dungeon_free(figure->result);
    dungeon_free(figure->obstacle.blockage);
    explain_release_events(&figure->events);
    free(figure->heat.shades);
    free(figure->heat.numbers);
    free(figure->best.crossings);
    free(figure->other.crossings);
}
