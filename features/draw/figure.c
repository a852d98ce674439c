/* Asks the library for everything that a picture shows. */
#include "figure.h"

#include <stdlib.h>

typedef struct sampler {
    draw_trail *trail;
    int64_t step, stretch;
    draw_sample low, high; /* of the stretch so far; step 0 if it is empty */
} sampler;

static void end_stretch(sampler *taken) {
    draw_trail *trail = taken->trail;
    if (taken->low.step == 0)
        return;
    bool low_first = taken->low.step < taken->high.step;
    trail->samples[trail->sample_count++] = low_first ? taken->low : taken->high;
    if (taken->low.step != taken->high.step)
        trail->samples[trail->sample_count++] = low_first ? taken->high : taken->low;
    taken->low.step = 0;
}

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t health) {
    sampler *taken = context;
    (void)cell;
    draw_sample sample = {++taken->step, health};
    if (sample.step == 1 || health < taken->trail->at_mark.health || value == DUNGEON_WALL)
        taken->trail->at_mark = sample;
    if (taken->low.step == 0)
        taken->low = taken->high = sample;
    else if (health < taken->low.health)
        taken->low = sample;
    else if (health >= taken->high.health)
        taken->high = sample;
    if (taken->step % taken->stretch == 0)
        end_stretch(taken);
    return 0;
}

/* Health too large to hold costs the picture only its line. */
static dungeon_status follow(const dungeon_map *map, const dungeon_options *options, draw_trail *trail,
                             dungeon_error *error) {
    sampler taken = {.trail = trail, .stretch = trail->path.length / (DRAW_MOST_SAMPLES / 2) + 1};
    dungeon_verdict *verdict = NULL;
    trail->samples[trail->sample_count++] = (draw_sample){0, trail->health};
    dungeon_status status = DUNGEON_TOO_LARGE;
    if (trail->health != dungeon_none(options))
        status =
            dungeon_check_route(map, options, trail->path.moves, trail->health, take_step, &taken, &verdict, error);
    end_stretch(&taken);
    if (status == DUNGEON_TOO_LARGE) {
        trail->sample_count = 0;
        status = dungeon_check_route(map, options, trail->path.moves, trail->health, NULL, NULL, &verdict, error);
    }
    DG_TRY(status);
    trail->needs = verdict->needs;
    trail->obstacle = verdict->obstacle;
    trail->survives = verdict->survives;
    trail->marked = verdict->survives ? verdict->tightest : verdict->dies_at;
    dungeon_free(verdict);
    return DUNGEON_OK;
}

static uint8_t *ways_out_of(const draw_heat *heat, uint8_t *ways, dungeon_cell tile) {
    return &ways[tile.row * heat->cols + tile.col];
}

/* Opposite moves are two bits apart. */
static int bit_of(char move, int turns) {
    static const char moves[] = "RDLU";
    return 1 << (strchr(moves, move) - moves + turns) % 4;
}

static dungeon_status find_crossings(const draw_heat *heat, draw_trail *trail, dungeon_error *error) {
    int tiles = heat->rows * heat->cols;
    int64_t most = dg_min(trail->path.length, 4 * tiles);
    if (most == 0)
        return DUNGEON_OK;
    uint8_t *ways = calloc((size_t)tiles, 1);
    if (!ways || !(trail->crossings = calloc((size_t)most, sizeof *trail->crossings))) {
        free(ways);
        return dg_no_memory(error);
    }
    dungeon_cell cell = trail->path.start, tile = draw_tile_of(heat, cell);
    for (const char *move = trail->path.moves; *move; move++) {
        cell = dg_after_move(cell, *move);
        dungeon_cell next = draw_tile_of(heat, cell);
        uint8_t *out = ways_out_of(heat, ways, tile);
        if (!explain_same_cell(tile, next) && !(*out & bit_of(*move, 0))) {
            *out |= (uint8_t)bit_of(*move, 0);
            trail->crossings[trail->crossing_count++] =
                (draw_crossing){(int16_t)tile.row, (int16_t)tile.col, *move, false};
        }
        tile = next;
    }
    for (draw_crossing *each = trail->crossings; each < trail->crossings + trail->crossing_count; each++) {
        dungeon_cell head = dg_after_move((dungeon_cell){each->row, each->col}, each->move);
        each->is_two_way = *ways_out_of(heat, ways, head) & bit_of(each->move, 2);
    }
    free(ways);
    return DUNGEON_OK;
}

static dungeon_status find_answer(const dungeon_map *map, draw_figure *figure, dungeon_error *error) {
    enum { MOST_GAINS_NUMBERED = 24 };
    const dungeon_options *options = &figure->options;
    DG_TRY(explain_solve(map, options, &figure->result, error));
    figure->best.path = dg_route_from(figure->start, figure->result->route);
    figure->best.health = figure->other.health = figure->result->health;
    if (figure->style.has_health) {
        figure->other.health =
            options->max_health ? dg_min(figure->style.health, options->max_health) : figure->style.health;
        if (!figure->style.route)
            figure->other.path = figure->best.path;
    }
    if (!figure->result->route)
        return DUNGEON_OK;
    figure->goal = figure->result->goal;
    if (draw_is_four_ways(figure))
        DG_TRY(explain_find_gains(map, options, figure->result, false, &figure->gains, error));
    if (figure->gains.taken > MOST_GAINS_NUMBERED)
        figure->gains.count = 0;
    return follow(map, options, &figure->best, error);
}

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *given, const draw_style *style,
                                draw_figure *figure, dungeon_error *error) {
    *figure = (draw_figure){.style = style ? *style : (draw_style){0}};
    style = &figure->style;
    const dungeon_options *options = &figure->options;
    DG_TRY(dg_take_options(given, &figure->options, error));
    if (style->question && (style->show_need || style->has_health))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "a question shows neither needs nor health, which would give the answer away");
    DG_TRY(dungeon_ends(map, options, &figure->start, &figure->goal, error));
    figure->rows = map->rows;
    figure->cols = map->cols;
    figure->other.path = dg_route_from(figure->start, style->route);
    figure->other.health = dungeon_none(options);
    if (!style->question)
        DG_TRY(find_answer(map, figure, error));
    if (figure->other.path.moves)
        DG_TRY(follow(map, options, &figure->other, error));
    figure->other.survives |= style->question;
    figure->steps = dg_max(figure->best.path.length, figure->other.path.length) + 1;
    figure->heat.of_needs = style->show_need;
    figure->heat.dark = style->dark;
    dungeon_options to_one_goal = *options;
    if (style->show_need)
        DG_TRY(explain_choose_goal(map, &to_one_goal, error));
    DG_TRY(draw_measure_heat(map, &to_one_goal, &figure->heat, error));
    DG_TRY(find_crossings(&figure->heat, &figure->best, error));
    return find_crossings(&figure->heat, &figure->other, error);
}

void draw_release_figure(draw_figure *figure) {
    dungeon_free(figure->result);
    free(figure->heat.shades);
    free(figure->heat.numbers);
    free(figure->best.crossings);
    free(figure->other.crossings);
}
