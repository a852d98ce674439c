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
    sampler taken = {.trail = trail, .stretch = trail->path.length / (DRAW_MOST_SAMPLES / 2) + 1};
    dungeon_verdict *verdict = NULL;
    trail->samples[trail->sample_count++] = (draw_sample){0, health};
    if (health > 0)
        dungeon_check_route(map, options, trail->path.moves, health, take_step, &taken, &verdict, NULL);
    end_stretch(&taken);
    if (!verdict) {
        trail->sample_count = 0;
        DG_TRY(dungeon_check_route(map, options, trail->path.moves, health, NULL, NULL, &verdict, error));
    }
    trail->needs = verdict->needs;
    trail->obstacle = verdict->obstacle;
    trail->survives = verdict->survives;
    trail->marked = verdict->survives ? verdict->tightest : verdict->dies_at;
    dungeon_free(verdict);
    return DUNGEON_OK;
}

dungeon_status draw_make_figure(const dungeon_map *map, const dungeon_options *given, const draw_style *style,
                                draw_figure *figure, dungeon_error *error) {
    draw_style chosen = style ? *style : (draw_style){0};
    *figure = (draw_figure){.title = chosen.title, .heat.of_needs = chosen.show_need, .other.path.moves = chosen.route};
    dungeon_options options = given ? *given : dungeon_defaults();
    options.route = 1;
    DG_TRY(dungeon_ends(map, &options, &figure->start, &figure->goal, error));
    figure->rows = map->rows;
    figure->cols = map->cols;
    figure->cap = options.max_health;
    DG_TRY(dungeon_solve(map, &options, &figure->result, error));
    figure->best.path = dg_route_from(figure->start, figure->result->route);
    figure->other.path = dg_route_from(figure->start, figure->other.path.moves);
    figure->steps = dg_max(figure->best.path.length, figure->other.path.length) + 1;
    if (figure->best.path.moves)
        DG_TRY(follow(map, &options, figure, &figure->best, error));
    if (figure->other.path.moves)
        DG_TRY(follow(map, &options, figure, &figure->other, error));
    return draw_measure_heat(map, &options, &figure->heat, error);
}

void draw_release_figure(draw_figure *figure) {
    dungeon_free(figure->result);
    free(figure->heat.shades);
    free(figure->heat.numbers);
}
