/* Maps in memory: the library beside a baseline, taking turns, with the answers compared.
 * Usage: bench_memory [WORD], for the cases whose name has that word. Prints a JSON object for each. */
#include "plain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct work {
    const char *name;
    int64_t rows, cols;
    int64_t size; /* cells are uniform from -size to size / 5; by default 1000, or 127 for int8 */
    const char *from, *algorithm, *isa;
    int64_t stack; /* this many maps, for dungeon_solve_many */
    dungeon_type type;
    int threads, calls, rounds;
    bool by_columns, walls, cap, route;
    bool generous;     /* cells go up to `size` instead */
    bool beside_sweep; /* the baseline is not the plain loop but dungeon_solve_block, which sweeps every cell */
} work;

#define LARGE .rows = 16000, .cols = 16100
#define MEDIUM .rows = 4000, .cols = 8000

static const work works[] = {
    {.name = "int32", LARGE},
    {.name = "int32 two threads", LARGE, .threads = 2},
    {.name = "int32 route", LARGE, .route = true},
    {.name = "int32 scalar", LARGE, .isa = "scalar"},
    {.name = "int32 top-right", LARGE, .from = "top-right"},
    {.name = "int32 bottom-left", LARGE, .from = "bottom-left"},
    {.name = "int32 bottom-right", LARGE, .from = "bottom-right"},
    {.name = "int32 Fortran order", LARGE, .by_columns = true},
    {.name = "harsh, beside a whole sweep", LARGE, .beside_sweep = true, .rounds = 25},
    {.name = "int32 walls and cap", LARGE, .walls = true, .cap = true},
    {.name = "generous, beside a whole sweep", LARGE, .generous = true, .beside_sweep = true},
    {.name = "int16", LARGE, .type = DUNGEON_INT16},
    {.name = "int8", LARGE, .type = DUNGEON_INT8},
    {.name = "int8 two threads", LARGE, .type = DUNGEON_INT8, .threads = 2},
    {.name = "int8 walls", LARGE, .type = DUNGEON_INT8, .walls = true},
    {.name = "int8 walls and cap", LARGE, .type = DUNGEON_INT8, .walls = true, .cap = true},
    {.name = "int64 small values", LARGE, .type = DUNGEON_INT64},
    {.name = "int64 cells past 32 bits", LARGE, .type = DUNGEON_INT64, .size = INT64_C(1) << 40},
    {.name = "int32 needs past 32 bits", LARGE, .size = 2000000000},
    {.name = "200 x 200", .rows = 200, .cols = 200, .calls = 5000},
    {.name = "a stack of a million 5 x 5", .rows = 5, .cols = 5, .stack = 1000000},
    {.name = "20000000 x 3", .rows = 20000000, .cols = 3, .size = 100},
    {.name = "3 x 20000000", .rows = 3, .cols = 20000000, .size = 100},
    {.name = "2000000 x 33", .rows = 2000000, .cols = 33},
    {.name = "41 x 1500000", .rows = 41, .cols = 1500000},
    {.name = "16384 x 16384", .rows = 16384, .cols = 16384},
    {.name = "65536 x 1024", .rows = 65536, .cols = 1024},
    {.name = "method auto", MEDIUM},
    {.name = "method rolling", MEDIUM, .algorithm = "rolling"},
    {.name = "method table", MEDIUM, .algorithm = "table", .rounds = 3},
    {.name = "method bisect", MEDIUM, .algorithm = "bisect", .rounds = 1},
};

static double now(void) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
}

static void *allocate(int64_t bytes) {
    void *block = calloc((size_t)bytes, 1);
    if (!block)
        abort();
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
        map.has_wall <= task->walls)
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

static void keep_best(double *best, double started) {
    double took = now() - started;
    *best = took < *best ? took : *best;
}

static bool measure(const work *task) {
    dungeon_map *made = random_map(task);
    dungeon_options options = options_of(task);
    int64_t expected = task->walls ? add_rules(made, &options, task->cap) : 0;
    dungeon_map map = *made;
    const dungeon_map plain_map = as_plain_sees_it(map, task->from);
    if (task->by_columns) {
        map = dungeon_view(map.cells, map.type, map.cols, map.rows);
        map.row_stride = map.type;
        map.col_stride = made->row_stride;
    }
    const int calls = task->calls ? task->calls : 1;
    double ours = 1e9, plain = 1e9, reading = 1e9;
    int64_t answer = 0, plain_answer = 0;
    for (int round = 0; round < (task->rounds ? task->rounds : 5); round++) {
        double started = now();
        for (int call = 0; call < calls; call++)
            answer = task->stack ? solve_stack(map, task->stack, &options) : solve(&map, &options);
        keep_best(&ours, started);
        started = now();
        for (int call = 0; call < calls; call++)
            plain_answer = task->stack          ? solve_stack(map, task->stack, NULL)
                           : task->beside_sweep ? sweep_whole(&map, &options)
                                                : plain_solve(&plain_map, answer > INT32_MAX / 2);
        keep_best(&plain, started);
        started = now();
        for (int call = 0; call < calls; call++)
            plain_read(map.cells, (size_t)(map.rows * map.cols * map.type));
        keep_best(&reading, started);
    }
    printf("{\"name\":\"%s\",\"cells\":%" PRId64 ",\"answer\":%" PRId64
           ",\"ours\":%.6f,\"plain\":%.6f,\"reading\":%.6f}\n",
           task->name, map.rows * map.cols * calls, answer, ours, plain, reading);
    fflush(stdout);
    return answer > 0 && answer == (task->walls ? expected : plain_answer);
}

int main(int argc, char **argv) {
    for (size_t i = 0; i < sizeof works / sizeof *works; i++) {
        if ((argc < 2 || strstr(works[i].name, argv[1])) && !measure(&works[i])) {
            fprintf(stderr, "%s: the answers differ\n", works[i].name);
            return 1;
        }
    }
    return 0;
}
