/* Asks the library for everything that a picture shows. */
#include "figure.h"

#include <stdio.h>
#include <stdlib.h>

dungeon_status draw_fail(dungeon_error *error, dungeon_status status, const char *message) {
    if (error) {
        *error = (dungeon_error){.status = status};
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return status;
}

dungeon_status draw_no_memory(dungeon_error *error) {
    return draw_fail(error, DUNGEON_NO_MEMORY, "out of memory");
}

dungeon_status draw_write_failed(dungeon_error *error) {
    return draw_fail(error, DUNGEON_CANCELLED, "the picture could not be written");
}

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
    (void)value;
    draw_sample sample = {++taken->step, health};
    if (sample.step == 1 || health < taken->trail->at_mark.health)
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

/* Both routes start with the answer. Health too large to hold costs the picture only its line. */
static dungeon_status follow(const dungeon_map *map, const dungeon_options *options, const draw_figure *figure,
                             draw_trail *trail, dungeon_error *error) {
    int64_t health = figure->result->health;
    sampler taken = {.trail = trail, .stretch = (figure->steps - 1) / (DRAW_MOST_SAMPLES / 2) + 1};
    dungeon_verdict *verdict = NULL;
    trail->samples[trail->sample_count++] = (draw_sample){0, health};
    if (health > 0)
        dungeon_check_route(map, options, trail->moves, health, take_step, &taken, &verdict, NULL);
    end_stretch(&taken);
    if (!verdict) {
        trail->sample_count = 0;
        DRAW_TRY(dungeon_check_route(map, options, trail->moves, health, NULL, NULL, &verdict, error));
    }
    trail->needs = verdict->needs;
    trail->obstacle = verdict->obstacle;
    trail->survives = verdict->survives;
    trail->marked = verdict->survives ? verdict->tightest : verdict->dies_at;
    dungeon_free(verdict);
    return DUNGEON_OK;
}

static dungeon_status measure(const dungeon_map *map, dungeon_options options, draw_figure *figure,
                              dungeon_error *error) {
    options.route = 1;
    DRAW_TRY(dungeon_ends(map, &options, &figure->start, &figure->goal, error));
    figure->rows = map->rows;
    figure->cols = map->cols;
    figure->cap = options.max_health;
    figure->steps = draw_moves_between(figure->start, figure->goal) + 1;
    DRAW_TRY(dungeon_solve(map, &options, &figure->result, error));
    figure->best.moves = figure->result->route;
    if (figure->best.moves)
        DRAW_TRY(follow(map, &options, figure, &figure->best, error));
    if (figure->other.moves)
        DRAW_TRY(follow(map, &options, figure, &figure->other, error));
    return draw_measure_heat(map, &options, &figure->heat, error);
}

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                                draw_figure **figure, dungeon_error *error) {
    draw_figure *made = calloc(1, sizeof *made);
    *figure = NULL;
    if (!made)
        return draw_no_memory(error);
    if (style) {
        made->title = style->title;
        made->heat.of_needs = style->show_need;
        made->other.moves = style->route;
    }
    dungeon_status status = measure(map, options ? *options : dungeon_defaults(), made, error);
    if (status == DUNGEON_OK)
        *figure = made;
    else
        draw_free_figure(made);
    return status;
}

void draw_free_figure(draw_figure *figure) {
    dungeon_free(figure->result);
    free(figure->heat.shades);
    free(figure->heat.numbers);
    free(figure);
}
