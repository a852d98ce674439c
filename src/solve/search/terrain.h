/* A map of heights as a graph, where a cost belongs to a move and depends on its direction. */
#ifndef DG_TERRAIN_H
#define DG_TERRAIN_H

#include "solve/search/grid.h"

#include <math.h>

/* The options' terrain, for heights as the map's cells have them. Each pair is for a straight move and a diagonal. */
typedef struct dg_slopes {
    double level[2], steepest[2];
    double by_sign[2]; /* DOWN and UP */
} dg_slopes;

dg_slopes dg_make_slopes(const dungeon_options *options);

/* Refuses heights up to `largest` if they or their costs are past what a double holds exactly. */
dungeon_status dg_check_heights(const dg_slopes *slopes, int64_t largest, const dungeon_options *options,
                                dungeon_error *error);

DG_INLINE bool dg_is_too_steep(const dg_slopes *slopes, double rise, bool is_diagonal) {
    return fabs(rise) > slopes->steepest[is_diagonal];
}

DG_INLINE int64_t dg_move_cost(const dg_slopes *slopes, double rise, bool is_diagonal) {
    const double cost = slopes->level[is_diagonal] + rise * slopes->by_sign[rise > 0];
    const int64_t whole = (int64_t)cost;
    return whole + (cost > (double)whole);
}

typedef struct dg_terrain {
    dg_grid grid; /* first, so that the graph's functions can find the terrain */
    dg_slopes slopes;
    uint8_t *heights; /* for each node, in as few bytes as the highest needs, the lowest byte first */
    int height_bytes;
    int64_t start_height;
    double detour; /* what a step aside adds to the length of a straight way, in cells */
    double pull;   /* what the potential counts for each cell of distance from the start */
} dg_terrain;

/* Gives an open grid the arcs and the chargers of the options' terrain. */
dungeon_status dg_make_terrain(dg_terrain *terrain);

#endif
