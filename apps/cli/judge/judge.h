#ifndef JUDGE_H
#define JUDGE_H

#include "generate/generate.h"
#include "source.h"

/* ---- grid.c: a map in memory ---- */

enum { MOST_CELLS = 25000000 };

typedef struct grid {
    int64_t rows, cols;
    int64_t *cells; /* NULL for no map */
} grid;

grid new_grid(int64_t rows, int64_t cols);
grid copy_grid(const grid *map);
void free_grid(grid *map);

/* With its route, for dungeon_free. */
dungeon_result *solve_grid(const grid *map);
int64_t right_answer(const grid *map);

/* As a program would be given it, for the caller to free. */
char *grid_as_text(const grid *map, dungeon_format format, size_t *length);

bool is_within(const grid *map, const gen_limits *limits);

/* Fewer cells, or as many with smaller values. */
bool is_simpler(const grid *map, const grid *other);

static inline int64_t cell_count(const grid *map) {
    return map->rows * map->cols;
}

static inline int64_t *cell_at(const grid *map, int64_t row, int64_t col) {
    return &map->cells[row * map->cols + col];
}

/* ---- own_maps.c ---- */

typedef struct grid_list {
    grid *maps;
    char **names;
    int64_t count;
} grid_list;

/* Every map of a file, a folder or the text itself; or it gives up. */
grid_list read_own_maps(const cli_call *call, const char *path, const gen_limits *limits);
void free_grid_list(grid_list *list);

/* ---- solution.c: one map through the solution ---- */

typedef enum verdict { ACCEPTED, WRONG_ANSWER, CRASH, TIMEOUT, COMPILE_ERROR } verdict;

typedef struct outcome {
    verdict verdict;
    bool is_number;
    int64_t expected, got;
    char text[2048]; /* the answer as it was given, or what went wrong */
} outcome;

typedef struct solution {
    char **command; /* NULL for a source file */
    source code;
    dungeon_format format; /* of a command's input */
    double timeout;        /* 0 for one that grows with the map */
    double hurry;          /* if not 0, a shorter timeout that serves the judge's own budget */
    bool curt;             /* as start_harness takes it */
    int64_t served;        /* maps that the running harness has had */
} solution;

outcome try_map(solution *judged, const grid *map);

/* In a process that has seen no other map. */
outcome try_alone(solution *judged, const grid *map);

/* ---- last_words.c: each stores what the child's last output comes to ---- */

void describe_crash(outcome *result, const char *source_path);
void describe_compile_error(outcome *result, const source *code);

/* ---- mistakes.c ---- */

/* What the answers so far have in common. Starts as zeros. */
typedef struct evidence {
    uint64_t ruled_out; /* a bit for each known mistake */
    int64_t wrong_answers;
    bool has_other_failure;
    bool wrong_answers_differ;
    int64_t wrong_answer;
    int64_t highest_solved, lowest_missed, highest_missed; /* right answers */
} evidence;

void weigh(evidence *seen, const grid *map, const outcome *result);

/* False unless the evidence points to one mistake. */
bool name_mistake(const evidence *seen, char *text, size_t size);

/* ---- shrink.c ---- */

typedef struct failure {
    grid map;
    outcome result;
} failure;

/* Replaces the failure with simpler ones of the same verdict, until there is none or the time is up. */
void shrink(failure *found, solution *judged, const gen_limits *limits, evidence *seen, double deadline);

/* ---- trial.c ---- */

typedef struct trial {
    solution judged;
    gen_limits limits;
    int64_t seed;
    int64_t cases; /* 0 for as many as the budget allows */
    double budget; /* in seconds */
    grid_list own; /* instead of the suite, if there are any */

    failure smallest;        /* its verdict is the trial's */
    grid earlier;            /* a map that must come first in the same process, if the failure needs one */
    bool is_unsteady;        /* the failure did not come again */
    int64_t rows, cols;      /* of that map before shrinking */
    const char *found_in;    /* the name of the user's map that failed */
    int64_t ran[GEN_STAGES]; /* the user's maps count as the first stage */
    int64_t planned;
    evidence seen;
} trial;

void run_trial(trial *run);

/* ---- report.c ---- */

void print_report(const trial *run, const cli_call *call);
void print_json_report(const trial *run);

#endif
