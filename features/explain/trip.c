/* A route over terrain, measured: how long it is, how much it climbs, and where the charge goes. */
#include "cells.h"
#include "explain.h"

typedef struct surveyor {
    const dungeon_map *map;
    const dungeon_options *options;
    explain_trip *trip;
    dungeon_cell at;
    double height;
    int64_t steps, charge;
    dungeon_error error; /* of fetching a height, which ends the walk */
} surveyor;

dungeon_status explain_height_at(const dungeon_map *map, const dungeon_options *options, dungeon_cell cell,
                                 double *height, dungeon_error *error) {
    int64_t value;
    DG_TRY(dungeon_copy_cells(map, options, cell, 1, 1, &value, error));
    *height = (double)value / (double)dg_max(options->height_scale, 1);
    return DUNGEON_OK;
}

static int take_step(void *context, dungeon_cell cell, int64_t value, int64_t charge) {
    static const double DIAGONAL = 1.4142135623730951;
    surveyor *run = context;
    explain_trip *trip = run->trip;
    double height;
    if (explain_height_at(run->map, run->options, cell, &height, &run->error) != DUNGEON_OK)
        return 1;
    if (run->steps++ > 0) {
        trip->length += (explain_distance(run->at, cell) > 1 ? DIAGONAL : 1) * run->options->cell_size;
        *(height > run->height ? &trip->rise : &trip->fall) +=
            height > run->height ? height - run->height : run->height - height;
        *(value < 0 ? &trip->spent : &trip->recovered) += (double)dg_abs(value);
        if (charge - run->charge < value)
            trip->wasted += (double)(value - (charge - run->charge));
    }
    run->at = cell;
    run->height = height;
    run->charge = charge;
    return 0;
}

dungeon_status explain_measure_trip(const dungeon_map *map, const dungeon_options *options,
                                    const dungeon_result *result, explain_trip *trip, dungeon_error *error) {
    *trip = (explain_trip){0};
    surveyor run = {.map = map, .options = options, .trip = trip};
    explain_walk walk;
    dungeon_status status = explain_follow(map, options, result->route, result->health, take_step, &run, &walk, error);
    return run.error.status ? dg_fail(error, run.error.status, "%s", run.error.message) : status;
}

explain_word explain_trip_words(const explain_trip *trip) {
    return explain_format("The route is %s long, and it climbs %s and descends %s.", explain_tenths(trip->length).text,
                          explain_tenths(trip->rise).text, explain_tenths(trip->fall).text);
}
