/* Maps in memory: the library beside a baseline, taking turns, with the answers compared.
 * Usage: bench_memory manual|more|WORDS, for the cases of the manual, the others, or those whose name has the words.
 * Prints the name and seconds of each case and of its baseline, between tabs. */
#include "plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

typedef enum baseline { PLAIN, READING, WHOLE_SWEEP, ONE_GOAL, WITHOUT_RULES, AVX2 } baseline;

static const char *const baseline_names[] = {"the plain loop", "only reading the cells", "sweeping every cell",
                                             "one goal",       "the same without rules", "the AVX2 kernel"};

enum { MANY_GOALS = 300 };

typedef struct work {
    const char *name;
    int64_t rows, cols;
    int64_t size; /* cells are uniform from -size to size / 5; by default 1000, or 127 for int8 */
    const char *from, *algorithm, *isa;
    int64_t stack; /* this many maps, for dungeon_solve_many */
    dungeon_type type;
    baseline beside; /* beside ONE_GOAL, the map has MANY_GOALS; beside WITHOUT_RULES, it has walls */
    int threads, calls, rounds;
    bool manual, by_columns, cap, route;
    bool generous; /* cells go up to `size` instead */
} work;

#define LARGE .rows = 16000, .cols = 16100
#define MEDIUM .rows = 4000, .cols = 8000
#define INT8 .type = DUNGEON_INT8
#define INT16 .type = DUNGEON_INT16
#define INT64 .type = DUNGEON_INT64

static const work works[] = {
    {"16000 x 16100 int32 in memory", LARGE, .manual = true},
    {"16000 x 16100 int32 in memory", LARGE, .manual = true, .beside = READING},
    {"16000 x 16100 int32, with the route", LARGE, .manual = true, .route = true},
    {"int32, two threads", LARGE, .threads = 2},
    {"int32, scalar kernel", LARGE, .isa = "scalar"},
    {"int32, AVX-512", LARGE, .isa = "avx512", .beside = AVX2},
    {"int32 from the top right", LARGE, .from = "top-right"},
    {"int32 from the bottom left", LARGE, .from = "bottom-left"},
    {"int32 from the bottom right", LARGE, .from = "bottom-right"},
    {"int32 in Fortran order", LARGE, .by_columns = true},
    {"int32, harsh", LARGE, .beside = WHOLE_SWEEP, .rounds = 25},
    {"int32, walls and a cap", LARGE, .beside = WITHOUT_RULES, .cap = true},
    {"int32, generous", LARGE, .generous = true, .beside = WHOLE_SWEEP},
    {"int32, needs past 32 bits", LARGE, .size = 2000000000},
    {"int16", LARGE, INT16},
    {"int16, AVX-512", LARGE, INT16, .isa = "avx512", .beside = AVX2},
    {"16000 x 16100 int8 in memory", LARGE, INT8, .manual = true},
    {"int8, two threads", LARGE, INT8, .threads = 2},
    {"int8, AVX-512", LARGE, INT8, .isa = "avx512", .beside = AVX2},
    {"int8, walls", LARGE, INT8, .beside = WITHOUT_RULES},
    {"int8, walls and a cap", LARGE, INT8, .beside = WITHOUT_RULES, .cap = true},
    {"int64", LARGE, INT64},
    {"int64", LARGE, INT64, .beside = READING},
    {"int64, cells past 32 bits", LARGE, INT64, .size = INT64_C(1) << 40},
    {"3000 x 3000 int32 with 300 goals", .rows = 3000, .cols = 3000, .manual = true, .beside = ONE_GOAL, .rounds = 15},
    {"3000 x 3000 int8 with 300 goals", .rows = 3000, .cols = 3000, INT8, .beside = ONE_GOAL, .rounds = 15},
    {"96 x 520 int8, AVX-512", .rows = 96, .cols = 520, INT8, .calls = 5000, .isa = "avx512", .beside = AVX2},
    {"96 x 520 int32, AVX-512", .rows = 96, .cols = 520, .calls = 5000, .isa = "avx512", .beside = AVX2},
    {"200 x 200", .rows = 200, .cols = 200, .calls = 5000},
    {"a stack of a million 5 x 5", .rows = 5, .cols = 5, .stack = 1000000},
    {"20000000 x 3", .rows = 20000000, .cols = 3, .size = 100},
    {"3 x 20000000", .rows = 3, .cols = 20000000, .size = 100},
    {"2000000 x 33", .rows = 2000000, .cols = 33},
    {"41 x 1500000", .rows = 41, .cols = 1500000},
    {"16384 x 16384", .rows = 16384, .cols = 16384},
    {"65536 x 1024", .rows = 65536, .cols = 1024},
    {"4000 x 8000, `auto`", MEDIUM},
    {"4000 x 8000, `rolling`", MEDIUM, .algorithm = "rolling"},
    {"4000 x 8000, `table`", MEDIUM, .algorithm = "table", .rounds = 3},
    {"4000 x 8000, `bisect`", MEDIUM, .algorithm = "bisect", .rounds = 1},
};

static double now(void) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
}

/* A large block asks for huge pages, as NumPy's arrays do. */
static void *allocate(int64_t bytes) {
    char *block = calloc((size_t)bytes, 1);
    if (!block)
        abort();
#ifdef MADV_HUGEPAGE
    if (bytes >= 16 << 20)
        madvise(block + -(uintptr_t)block % 65536, (size_t)bytes - 65536, MADV_HUGEPAGE);
#endif
    return block;
}

static uint64_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 32;
}

static void put(const dungeon_map *map, int64_t index, int64_t cell) {
    void *cells = (void *)map->cells;
    if (map->type == DUNGEON_INT8)
        ((int8_t *)cells)[index] = (int8_t)cell;
    else if (map->type == DUNGEON_INT16)
        ((int16_t *)cells)[index] = (int16_t)cell;
    else if (map->type == DUNGEON_INT32)
        ((int32_t *)cells)[index] = (int32_t)cell;
    else
        ((int64_t *)cells)[index] = cell;
}

/* Cases that follow one another share their map where they can. The maps of a stack lie one below another. */
static dungeon_map *random_map(const work *task) {
    static dungeon_map map;
    static int64_t made_most;
    dungeon_type type = task->type ? task->type : DUNGEON_INT32;
    int64_t size = task->size ? task->size : type == DUNGEON_INT8 ? 127 : 1000;
    int64_t most = task->generous ? size : size / 5, rows = task->rows * (task->stack ? task->stack : 1);
    if (map.rows == rows && map.cols == task->cols && map.type == type && made_most == most &&
        map.has_wall <= (task->beside == WITHOUT_RULES))
        return &map;
    free((void *)map.cells);
    map = dungeon_view(allocate(rows * task->cols * type), type, rows, task->cols);
    made_most = most;
    uint64_t state = 174;
    const double scale = (double)(size + most + 1) * 0x1p-32;
    for (int64_t i = 0; i < map.rows * map.cols; i++)
        put(&map, i, (int64_t)((double)(int64_t)next_random(&state) * scale) - size);
    return &map;
}

static dungeon_error error;

static void must(dungeon_status status) {
    if (status != DUNGEON_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static int64_t solve(const dungeon_map *map, const dungeon_options *options) {
    dungeon_result *result;
    must(dungeon_solve(map, options, &result, &error));
    int64_t health = result->health;
    dungeon_free(result);
    return health;
}

static int64_t sweep_whole(const dungeon_map *map, const dungeon_options *options) {
    int64_t *edges = allocate(8 * (map->cols + map->rows));
    edges[map->cols - 1] = 1;
    must(dungeon_solve_block(map, options, edges, edges + map->cols, &error));
    int64_t health = edges[0];
    free(edges);
    return health;
}

/* Returns the sum of the answers. Without options, by the plain loop. */
static int64_t solve_stack(dungeon_map map, int64_t count, const dungeon_options *options) {
    map.rows /= count;
    int64_t *answers = allocate(8 * count), sum = 0;
    if (options)
        must(dungeon_solve_many(&map, count, map.rows * map.row_stride, options, answers, &error));
    else
        plain_solve_many(map.cells, count, map.rows, map.cols, answers);
    for (int64_t i = 0; i < count; i++)
        sum += answers[i];
    free(answers);
    return sum;
}

/* A tenth of the cells, and perhaps a cap just above the answer, which closes many more. Returns the answer. */
static int64_t add_rules(dungeon_map *map, dungeon_options *options, bool cap) {
    uint64_t state = 3;
    map->has_wall = 1;
    map->wall = map->type == DUNGEON_INT8 ? INT8_MIN : -9999;
    for (int64_t i = 100; i < map->rows * map->cols - 100; i++)
        if (next_random(&state) % 10 == 0)
            put(map, i, map->wall);
    dungeon_options textbook = *options;
    textbook.algorithm = DUNGEON_ROLLING;
    options->max_health = textbook.max_health = cap ? solve(map, options) + 1000 : 0;
    return solve(map, &textbook);
}

/* The plain loop always gets the direction that suits it: the same cells, turned round. */
static dungeon_map as_plain_sees_it(dungeon_map map, const char *from) {
    if (from && strstr(from, "bottom")) {
        map.cells = (const char *)map.cells + (map.rows - 1) * map.row_stride;
        map.row_stride = -map.row_stride;
    }
    if (from && strstr(from, "right")) {
        map.cells = (const char *)map.cells + (map.cols - 1) * map.col_stride;
        map.col_stride = -map.col_stride;
    }
    return map;
}

static dungeon_options options_of(const work *task) {
    dungeon_options options = dungeon_defaults();
    options.threads = task->threads ? task->threads : 1;
    options.route = task->route;
    options.isa = task->isa;
    if (task->from)
        dungeon_set_option(&options, "from", task->from, NULL);
    if (task->algorithm)
        dungeon_set_option(&options, "algorithm", task->algorithm, NULL);
    return options;
}

/* The goals lie along the last row, where every cell of the map has a way to one. Returns the answer, which is the
 * least of those to each goal. */
static int64_t add_goals(const dungeon_map *map, dungeon_options *options) {
    static dungeon_cell goals[MANY_GOALS];
    int64_t least = INT64_MAX;
    options->goal_count = 1;
    for (int i = 0; i < MANY_GOALS; i++) {
        goals[i] = (dungeon_cell){map->rows - 1, map->cols - 1 - i * (map->cols / MANY_GOALS)};
        options->goals = &goals[i];
        const int64_t health = solve(map, options);
        least = health < least ? health : least;
    }
    options->goals = goals;
    options->goal_count = MANY_GOALS;
    return least;
}

static int64_t run_baseline(const work *task, dungeon_map map, int64_t answer) {
    dungeon_options options = options_of(task);
    switch (task->beside) {
    case PLAIN:
        map = as_plain_sees_it(map, task->from);
        return task->stack ? solve_stack(map, task->stack, NULL) : plain_solve(&map, answer > INT32_MAX / 2);
    case READING:
        plain_read(map.cells, (size_t)(map.rows * map.cols * map.type));
        return answer;
    case WHOLE_SWEEP:
        return sweep_whole(&map, &options);
    default:
        options.isa = task->beside == AVX2 ? "avx2" : NULL;
        map.has_wall = 0;
        return solve(&map, &options);
    }
}

static void keep_best(double *best, double started, int calls) {
    double took = (now() - started) / calls;
    *best = took < *best ? took : *best;
}

/* Returns whether the answer is right. A case for an instruction set that the processor lacks is left out. */
static bool measure(const work *task) {
    dungeon_options options = options_of(task);
    if (!dungeon_isa(&options))
        return true;
    dungeon_map *made = random_map(task);
    const int64_t expected = task->beside == WITHOUT_RULES ? add_rules(made, &options, task->cap)
                             : task->beside == ONE_GOAL    ? add_goals(made, &options)
                                                           : 0;
    dungeon_map map = *made;
    if (task->by_columns) {
        map = dungeon_view(map.cells, map.type, map.cols, map.rows);
        map.row_stride = map.type;
        map.col_stride = made->row_stride;
    }
    const int calls = task->calls ? task->calls : 1;
    double ours = 1e9, theirs = 1e9;
    int64_t answer = 0, their_answer = 0;
    for (int round = 0; round < (task->rounds ? task->rounds : 5); round++) {
        double started = now();
        for (int call = 0; call < calls; call++)
            answer = task->stack ? solve_stack(map, task->stack, &options) : solve(&map, &options);
        keep_best(&ours, started, calls);
        started = now();
        for (int call = 0; call < calls; call++)
            their_answer = run_baseline(task, *made, answer);
        keep_best(&theirs, started, calls);
    }
    printf("%s\t%g\t%s\t%g\n", task->name, ours, baseline_names[task->beside], theirs);
    fflush(stdout);
    return answer > 0 && answer == (expected ? expected : their_answer);
}

int main(int argc, char **argv) {
    for (size_t i = 0; i < sizeof works / sizeof *works; i++) {
        const work *task = &works[i];
        const bool wanted =
            argc < 2 || strcmp(argv[1], task->manual ? "manual" : "more") == 0 || strstr(task->name, argv[1]);
        if (wanted && !measure(task)) {
            fprintf(stderr, "%s: the answers differ\n", task->name);
            return 1;
        }
    }
    return 0;
}
