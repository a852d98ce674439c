/* Why an answer is what it is, as data and as words for every front end. A clause has neither a capital letter nor a
 * full stop, as in messages; explain_sentence adds them. Options in them are worded by the options' `spell`. After a
 * call, failed or not, release what it filled in. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "words.h"

/* In place of a need or a health, whatever the minimum health is. */
enum { EXPLAIN_NO_WAY = -1, EXPLAIN_OUTSIDE = -2 };

/* ---- answer.c ---- */

/* dungeon_solve with the route; but where that is too long to write, the answer without it. A range is no failure
 * here: see explain_is_range. */
dungeon_status explain_solve(const dungeon_map *map, const dungeon_options *options, dungeon_result **result,
                             dungeon_error *error);

/* If so, `health` and the route are the best that was found, and there may be none. */
static inline bool explain_is_range(const dungeon_result *result) {
    return result->low != result->high;
}

/* "7", "from 1107 to 3925", or where no route was found "at least 1107". */
explain_word explain_amount(const dungeon_options *options, int64_t low, int64_t high);

/* The clause that says what is known of a range, and why no more. */
explain_paragraph explain_range(const dungeon_options *options, const dungeon_result *result);

/* Toward several goals, each has its own needs. Leaves in `options` only the one that he reaches, or the first. */
dungeon_status explain_choose_goal(const dungeon_map *map, dungeon_options *options, dungeon_error *error);

/* For a map whose answer toward the goal is `health`, or NONE: the clause that says that four directions would do
 * better. It is empty if they would not, or if that is slow to tell. */
explain_word explain_free_movement(const dungeon_map *map, const dungeon_options *options, int64_t health);

/* ---- rules.c ---- */

/* The rules in force, as sentences. Those of the usual puzzle are left out unless `in_full` is set. */
explain_paragraph explain_rules(const dungeon_options *options, bool in_full);

typedef struct explain_key {
    const dungeon_tile *tile; /* the first of those that have this meaning */
    explain_word symbols;
    explain_word meaning; /* in the words of a level file: "-10, once, required" */
} explain_key;

enum { EXPLAIN_MOST_KEYS = 16 };

/* The tiles on a level's map, grouped by their meaning. Meanings past the first 16 are left out. */
typedef struct explain_legend {
    int count;
    explain_key keys[EXPLAIN_MOST_KEYS];
} explain_legend;

explain_legend explain_legend_of(const dungeon_level *level);

/* ---- obstacle.c ---- */

typedef struct explain_obstacle {
    const char *name;           /* a short clause for a heading: "the cap is too low" */
    explain_paragraph reason;   /* a clause with the cause, its places, and whether free movement would help */
    dungeon_blockage *blockage; /* for dungeon_free; NULL where the map is too large to look for the places */
} explain_obstacle;

/* For a map that dungeon_solve found impossible because of `obstacle`. */
dungeon_status explain_why_impossible(const dungeon_map *map, const dungeon_options *options, dungeon_obstacle obstacle,
                                      explain_obstacle *why, dungeon_error *error);

/* ---- verdict.c: what becomes of a given route or health ---- */

typedef struct explain_walk {
    dungeon_verdict verdict; /* of the moves so far */
    bool is_whole;           /* they end on a goal that counts */
    int64_t health;          /* that he starts with, after the cap; NONE if none was given and none is enough */
    int64_t moves;           /* how many there are */
    int64_t marked;          /* the moves before the tightest cell, or before the one where he dies */
    int64_t lowest;          /* health at that cell */
    dungeon_cell end;
    int64_t left;   /* health after the last cell that he enters */
    bool overflows; /* health grew too large to hold, so the steps ended early; `marked` and `left` are of those */
} explain_walk;

/* dungeon_check_route for moves that may be unfinished, or "". */
dungeon_status explain_follow(const dungeon_map *map, const dungeon_options *options, const char *moves, int64_t health,
                              dungeon_step_fn step, void *context, explain_walk *walk, dungeon_error *error);

/* What to say after "this route": "needs 8", or "runs into a wall". */
explain_word explain_needs_words(const dungeon_verdict *route);

/* What to say after "Your route": "needs 8: with 7 he dies at 1,0". `best` is the map's result. */
explain_word explain_fate(const dungeon_options *options, const explain_walk *walk, const dungeon_result *best);

/* The answer to "does this health get through?", "what does this route need?", or both. */
typedef struct explain_verdict {
    int64_t health; /* as given, or NONE */
    bool survives;  /* on the given route; or without one, on the best */
    bool has_route;
    dungeon_verdict route;
    int64_t low, high;         /* of the map's answer, as a result has them */
    dungeon_obstacle obstacle; /* of the map */
} explain_verdict;

/* `moves` may be NULL, or else are a whole route. DUNGEON_UNDECIDED only if there are none and `health` lies inside the
 * range of the answer; `low` and `high` are then set all the same. */
dungeon_status explain_judge(const dungeon_map *map, const dungeon_options *options, const char *moves, int64_t health,
                             explain_verdict *verdict, dungeon_error *error);

/* The line that `dungeon check` prints. */
explain_paragraph explain_verdict_line(const dungeon_options *options, const explain_verdict *verdict);

/* ---- table.c: the cells and needs of a part of the map, or all of it ---- */

typedef enum explain_needs {
    EXPLAIN_NEEDS_KNOWN,
    EXPLAIN_NEEDS_TOO_LARGE,
    EXPLAIN_NEEDS_VARY /* with what has happened before, such as the gains already taken */
} explain_needs;

typedef struct explain_table {
    dungeon_cell first;
    int64_t rows, cols;
    int64_t *cells, *needs; /* row after row; unless the needs are known, all are EXPLAIN_OUTSIDE */
    explain_needs state;
    dungeon_cell start, goal;
    dungeon_options options;
} explain_table;

/* The first fills in the cells alone, and the second everything. */
dungeon_status explain_copy_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error);
dungeon_status explain_make_table(const dungeon_map *map, const dungeon_options *options, dungeon_cell first,
                                  int64_t rows, int64_t cols, explain_table *table, dungeon_error *error);
void explain_release_table(explain_table *table);

/* Into `cells` and `needs`; -1 for a cell that the table lacks. */
int64_t explain_index(const explain_table *table, dungeon_cell cell);

/* Fills `healths`, laid out as `cells` is, with the most health after each cell when he starts with `health`. */
dungeon_status explain_reach(const dungeon_map *map, const explain_table *table, int64_t health, int64_t *healths,
                             dungeon_error *error);

/* Hands over all cells, top row first, as dungeon_table hands over needs. */
dungeon_status explain_each_row(const dungeon_map *map, const dungeon_options *options, dungeon_row_fn row,
                                void *context, dungeon_error *error);

/* The cost of walking: a loss that repeats and that more than half of the open cells have. Without one, 0. */
dungeon_status explain_find_floor(const dungeon_map *map, const dungeon_options *options, int64_t *floor,
                                  dungeon_error *error);

/* ---- sum.c: how a cell comes by its need, max(least, next - value) ---- */

typedef enum explain_reason {
    EXPLAIN_UNREACHED, /* no route passes it, or the needs are not known */
    EXPLAIN_WALL,
    EXPLAIN_DEAD_END, /* no next cell has a way on */
    EXPLAIN_OVER_CAP, /* next - value passes the cap */
    EXPLAIN_CLAMPED,  /* next - value is below `least` */
    EXPLAIN_DIFFERENCE
} explain_reason;

typedef struct explain_sum {
    explain_reason reason;
    int64_t value, least, need;
    int64_t next; /* the lowest need of the next cells; at a goal, `least` */
    int count;    /* of next cells: sideways first, then diagonals, then the best that a link leads to; 0 at a goal */
    dungeon_cell cells[9];
    int64_t needs[9];
} explain_sum;

/* The table must hold the cell and the cells next to it. */
explain_sum explain_sum_at(const explain_table *table, dungeon_cell cell);

/* What would lead a learner to a number. */
typedef enum explain_slip {
    EXPLAIN_RIGHT,
    EXPLAIN_HAS_NO_WAY,   /* a number where there is none; the sum's reason says why */
    EXPLAIN_HAS_A_WAY,    /* EXPLAIN_NO_WAY where there is a number */
    EXPLAIN_NOT_CLAMPED,  /* below `least` */
    EXPLAIN_ADDED,        /* next + value */
    EXPLAIN_WRONG_NEXT,   /* from a next cell with a higher need */
    EXPLAIN_IGNORED_CELL, /* next itself */
    EXPLAIN_IGNORED_NEXT, /* as if this were the goal */
    EXPLAIN_TOO_LOW,      /* he would leave with less than `next` */
    EXPLAIN_TOO_HIGH      /* he would get through, but less is enough */
} explain_slip;

/* `guess` is NULL for "no way on". */
explain_slip explain_check_guess(const explain_sum *sum, const int64_t *guess);

/* ---- methods.c: the textbook methods at work ---- */

/* The order in which DUNGEON_TABLE or DUNGEON_ROLLING works out the needs: a line at a time, from the goal back. */
typedef struct explain_order {
    dungeon_cell start, goal;
    bool by_columns; /* rolling keeps its line along the shorter side */
    int64_t length;  /* of a line */
    int64_t count;   /* of cells */
} explain_order;

explain_order explain_order_of(dungeon_cell start, dungeon_cell goal, dungeon_algorithm algorithm);

/* Turns count from 0, the goal. A cell outside the ends has turn -1. */
dungeon_cell explain_cell_at(const explain_order *order, int64_t turn);
int64_t explain_turn_of(const explain_order *order, dungeon_cell cell);

/* The turn whose need is in a slot of rolling's line once `done` turns are over, or -1 if none is yet.
 * Slots count from the left, or from the top. */
int64_t explain_turn_in_slot(const explain_order *order, int64_t done, int64_t slot);

/* The options' algorithm at work: on every cell of a small map or with `all`, and else on the corner at the goal. */
typedef struct explain_filling {
    explain_order order, shown; /* of the whole, and of that part */
    explain_table table;        /* of that part */
    explain_sum last;           /* of the start */
} explain_filling;

dungeon_status explain_watch_filling(const dungeon_map *map, const dungeon_options *options, bool all,
                                     explain_filling *filling, dungeon_error *error);

/* One starting health that DUNGEON_BISECT tries. explain_reach gives the whole pass. */
typedef struct explain_trial {
    int64_t health;
    bool gets_through;
    int64_t reached;       /* how many cells he leaves alive */
    dungeon_cell furthest; /* of those, if any: the most moves from the start, and then the most health */
    int64_t low, high;     /* where the answer lies afterward; `high` is EXPLAIN_NO_WAY while he is still doubling */
} explain_trial;

typedef struct explain_trials {
    int count; /* 0 for an impossible map */
    explain_trial trials[128];
} explain_trials;

dungeon_status explain_bisect(const dungeon_map *map, const dungeon_options *options, explain_trials *trials,
                              dungeon_error *error);

/* ---- richest.c ---- */

/* The route toward the goal whose cells add up to the most, whatever the cap: the usual wrong answer. */
typedef struct explain_richest {
    char *moves; /* for free(). The best route where that is as rich, and NULL where there is nothing to compare */
    int64_t total, best_total;
    explain_walk walk; /* starting with the answer */
    bool overflows;    /* there are no moves because a total could pass 2^61 */
} explain_richest;

/* There is nothing to compare without a best route, with free movement, or with several goals. */
dungeon_status explain_find_richest(const dungeon_map *map, const dungeon_options *options, const dungeon_result *best,
                                    explain_richest *richest, dungeon_error *error);

/* How it compares with the best, as sentences. */
explain_paragraph explain_richest_words(const dungeon_options *options, const explain_richest *richest,
                                        const dungeon_result *best);

/* ---- events.c: what happens along the best route ---- */

typedef enum explain_event_kind {
    EXPLAIN_NOTHING,
    EXPLAIN_GAIN,
    EXPLAIN_FIGHT, /* a loss that applies once */
    EXPLAIN_LOSS,  /* a tile's loss that repeats, and that is not the floor's */
    EXPLAIN_VISIT, /* a key, a door or a required cell without a number. With one, it is of that number's kind */
    EXPLAIN_CHARGE,
    EXPLAIN_LINK
} explain_event_kind;

typedef struct explain_event {
    explain_event_kind kind;
    bool is_first; /* he has not been in the cell before */
    dungeon_cell from, cell;
    const dungeon_tile *tile; /* of the cell, or for a link of `from`; NULL unless the map is a level */
    int64_t value;
    int64_t step;           /* the moves up to it */
    int64_t before, after;  /* health; a cap may waste some of the value */
    int64_t entries;        /* above 1 where he goes round a loop */
    int64_t answer_without; /* were this gain 0. EXPLAIN_NO_WAY for impossible; EXPLAIN_OUTSIDE if it is not known */
} explain_event;

typedef struct explain_events {
    explain_event *list;
    int count;                         /* in the list, which holds the first 10,000 */
    int64_t total;                     /* on the route */
    int64_t gains_taken, gains_on_map; /* counts of cells; the second is known only after weighing */
    int64_t answer_without;            /* were all gains 0, with the same two exceptions */
} explain_events;

/* `result` has a route. With `weighs_gains` it solves the map again without each gain, within a fixed amount of work.
 * Where health along the route is too large to hold, it finds no events at all. */
dungeon_status explain_find_events(const dungeon_map *map, const dungeon_options *options, const dungeon_result *result,
                                   bool weighs_gains, explain_events *events, dungeon_error *error);
void explain_release_events(explain_events *events);

/* What he does: "fights 'M' (-10)", or "picks up the key red". */
explain_word explain_event_words(const dungeon_options *options, const explain_event *event);

/* ---- trip.c: the best route over terrain ---- */

typedef struct explain_trip {
    double length, rise, fall; /* in the unit of the heights */
    double spent, recovered;   /* by the moves that cost, and by those that gain */
    double wasted;             /* the part of `recovered` that came while the battery was full */
} explain_trip;

/* `result` has a route. */
dungeon_status explain_measure_trip(const dungeon_map *map, const dungeon_options *options,
                                    const dungeon_result *result, explain_trip *trip, dungeon_error *error);

/* The sentence on its length, rise and fall. */
explain_word explain_trip_words(const explain_trip *trip);

dungeon_status explain_height_at(const dungeon_map *map, const dungeon_options *options, dungeon_cell cell,
                                 double *height, dungeon_error *error);

#endif
