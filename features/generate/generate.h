/* Seeded test maps, made a few cells at a time in constant memory. All arithmetic is on fixed-width integers,
 * so a recipe gives the same map on every platform. */
#ifndef GENERATE_H
#define GENERATE_H

#include "base/base.h"

/* ---- stream.c: one map ---- */

typedef enum gen_kind {
    GEN_UNIFORM,
    GEN_HARSH,
    GEN_PLANTED,
    GEN_TRAP,
    GEN_EXTREME,
    GEN_MAZE,
    GEN_EXERCISE,
    GEN_KINDS
} gen_kind;

extern const char *const gen_kind_names[GEN_KINDS];

/* What an extreme map looks like: its seed modulo GEN_PATTERNS. */
typedef enum gen_pattern {
    GEN_EDGE_VALUES,
    GEN_ALL_MIN,
    GEN_ALL_MAX,
    GEN_ALL_ZERO,
    GEN_MIN_OR_MAX,
    GEN_GAINS_FIRST,
    GEN_LOSSES_FIRST,
    GEN_CHESSBOARD,
    GEN_PATTERNS,
    GEN_LAST_GAIN, /* no seed gives these two: all lowest, with the highest at the goal */
    GEN_LAST_LOSS  /* all 0, with the lowest at the goal */
} gen_pattern;

enum { GEN_ALL_WALLS = 1000000000, GEN_USUAL_POTIONS = -1, GEN_EXERCISE_CELLS = 144 };

typedef struct gen_recipe {
    gen_kind kind;
    int64_t rows, cols, min, max;
    uint64_t seed;
    int64_t walls;   /* the chance of a wall, out of GEN_ALL_WALLS */
    bool zero_ends;  /* the first and the last cell are 0 */
    bool centred;    /* a trap's best route is the middle one, as far as can be from the safest and the richest */
    int goal_sign;   /* if not 0, an extreme map ends on its highest value (1) or its lowest (-1) */
    int64_t potions; /* of a maze, or GEN_USUAL_POTIONS */
} gen_recipe;

/* See trap.c. */
typedef struct gen_trap {
    bool flipped; /* rows and columns change places, so that rows <= cols */
    int64_t rows, cols;
    int64_t tracks, best;
    int64_t dip_diagonal, late_diagonal;
    int64_t least_dip, dip_step, gain_step, late_loss;
    int64_t amplitude;
    uint64_t ripples;
} gen_trap;

/* See maze.c. */
typedef struct gen_maze {
    uint64_t layout;
    int64_t places, potions; /* still to come */
} gen_maze;

/* See exercise.c. */
typedef struct gen_exercise {
    int8_t cells[GEN_EXERCISE_CELLS];
} gen_exercise;

typedef struct gen_stream {
    gen_recipe recipe;            /* as it is made: the kind and the seed may have given way */
    const char *why_not_kind;     /* what the kind asked for needs, if it gave way to a plainer one */
    bool looks_sized;             /* as plain text it would also read as a size and a smaller map */
    int64_t row, col;             /* of the next cell */
    int64_t route_from, route_to; /* the planted route's columns in this row */
    uint64_t cell_random, wall_random, route_random;
    gen_trap trap;
    gen_maze maze;
    gen_exercise exercise;
} gen_stream;

void gen_start(gen_stream *stream, const gen_recipe *recipe);

/* The next cells, row after row. A wall is DUNGEON_WALL. */
void gen_next(gen_stream *stream, int64_t *cells, int64_t count);

/* ---- suite.c: the judge's maps ---- */

typedef struct gen_limits {
    const char *name;
    int64_t min_rows, min_cols, max_rows, max_cols, min, max;
    bool zero_ends;
    dungeon_format format; /* of that site's input */
    int64_t max_cases;     /* in one file, or 0 if the site sets no limit */
} gen_limits;

/* The first is the default. Ends with a NULL name. */
extern const gen_limits gen_known_limits[];

typedef enum gen_stage { GEN_SMALL, GEN_TRAPS, GEN_EXTREMES, GEN_MEDIUM, GEN_LARGEST, GEN_STAGES } gen_stage;

extern const char *const gen_stage_names[GEN_STAGES];

enum { GEN_DEFAULT_CASES = 1000, GEN_DEFAULT_SEED = 1 };

/* How many of a suite's `total` maps belong to a stage. */
int64_t gen_stage_size(gen_stage stage, int64_t total);

/* The most telling maps of a stage come first, so it can be cut short anywhere. */
gen_recipe gen_suite_recipe(const gen_limits *limits, uint64_t seed, gen_stage stage, int64_t index);

/* Several maps: one recipe with seed after seed, or a suite within the limits. */
typedef struct gen_order {
    gen_limits limits;
    gen_kind kind;
    uint64_t seed;
    int64_t walls, potions, count;
    bool is_suite;
    bool has_kind; /* otherwise a suite mixes them */
} gen_order;

/* A suite starts with its strongest maps, so that a short one catches most. */
gen_recipe gen_ordered_recipe(const gen_order *order, int64_t index);

static inline int64_t gen_clamp(int64_t value, int64_t least, int64_t most) {
    return dg_min(dg_max(value, least), most);
}

#endif
