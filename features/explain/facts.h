/* A whole explanation at once, and the parts of the text that tell it. Toward the goal, its size does not grow with the
 * map, but for the moves of its routes. */
#ifndef EXPLAIN_FACTS_H
#define EXPLAIN_FACTS_H

#include "print.h"
#include "tell.h"

enum { EXPLAIN_MOST_CELLS_OF_ALL = 1000000 };

typedef struct explain_step {
    dungeon_cell from, cell;
    int64_t value, health;
    double height; /* on terrain */
} explain_step;

/* A route, followed with the answer as its starting health. */
typedef struct explain_route {
    const char *moves; /* NULL if there is no such route */
    explain_walk walk;
    explain_step *steps; /* those of facts->shown that he gets to */
    int64_t step_count;
} explain_route;

typedef struct explain_facts {
    const dungeon_map *map;
    dungeon_options options;
    explain_request asked;
    dungeon_cell start, goal; /* of several goals, the one that he reaches */
    dungeon_result *result;
    explain_obstacle obstacle;  /* of an impossible map */
    explain_word free_movement; /* for a level that is crossed toward the goal */
    explain_richest riches;
    explain_route best, own, richest;
    explain_route *rival; /* what is set beside the best; NULL for nothing */
    int64_t *shown;       /* steps, rising from 0 for the first cell */
    int64_t shown_count;
    dungeon_cell focus;    /* the tightest cell, the first that blocks the map, or else the start */
    explain_table window;  /* the part of the map round it; none on terrain */
    uint8_t *marks;        /* an explain_mark for each of its cells */
    int64_t floor;         /* of a level */
    explain_events events; /* with free movement, or in a level */
    explain_trip trip;     /* on terrain */

    /* With a textbook method in the options. */
    explain_filling filling;
    explain_trials trials;
    int64_t *reach[2]; /* explain_reach over the window with the answer, and with 1 less if he may start so */
} explain_facts;

/* ---- facts.c ---- */

dungeon_status explain_gather(const dungeon_map *map, const dungeon_options *options, explain_request asked,
                              explain_facts *facts, dungeon_error *error);
void explain_release(explain_facts *facts);

/* ---- A file each ---- */

void explain_tell_map(explain_printer *out, const explain_facts *facts);
void explain_tell_events(explain_printer *out, const explain_facts *facts);
void explain_tell_steps(explain_printer *out, const explain_facts *facts);
void explain_tell_method(explain_printer *out, const explain_facts *facts);

#endif
