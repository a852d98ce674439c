/* dungeon: the least health with which a knight can cross a map of gains and losses.
 *
 * The knight moves one cell at a time toward the goal. Each cell that he enters, the first and the last
 * included, is added to his health, which must be at least 1 before the first cell and after every cell.
 * Options can let him move in four directions, and change that 1.
 *
 * The library never prints, exits or keeps global state. Any number of threads may call it at once, on the
 * same map too; only a reader belongs to one thread at a time. Every result is exact, or the call fails.
 * Wherever a function takes `options` or `error`, NULL will do.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef DUNGEON_H
#define DUNGEON_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DUNGEON_VERSION "1.0.0"

#if defined(DUNGEON_BUILDING_SHARED) && defined(__GNUC__)
#define DUNGEON_API __attribute__((visibility("default")))
#else
#define DUNGEON_API
#endif

/* ---- The simple case ---------------------------------------------------------------------------------- */

/* The least starting health from the top left to the bottom right of rows x cols cells, stored row after row.
 * On failure, a dungeon_status with its sign turned. */
DUNGEON_API int64_t dungeon_min_health(const int32_t *cells, int64_t rows, int64_t cols);

/* ---- Failure ------------------------------------------------------------------------------------------ */

/* Later versions may add values. A map with no way through is a result, not a failure. */
typedef enum dungeon_status {
    DUNGEON_OK = 0,
    DUNGEON_BAD_ARGUMENT = 1, /* the call itself, an option or a route's moves */
    DUNGEON_BAD_INPUT = 2,    /* bytes that are no map, or that could be two different ones */
    DUNGEON_TOO_LARGE = 3,    /* a need or a health past 2^63 - 1, or a route past DUNGEON_MAX_MOVES */
    DUNGEON_NO_MEMORY = 4,
    DUNGEON_IO_ERROR = 5,
    DUNGEON_CANCELLED = 6, /* a callback asked to stop */
    DUNGEON_UNDECIDED = 7  /* too many gains that apply once; the message has the range of the answer */
} dungeon_status;

/* Written only when a call fails. */
typedef struct dungeon_error {
    dungeon_status status;
    int64_t line, column; /* of a fault in text, from 1; otherwise 0 */
    char message[1024];   /* one line of UTF-8 without control characters: place, cause and way out */
} dungeon_error;

/* ---- Maps --------------------------------------------------------------------------------------------- */

/* Signed integers in the machine's byte order, at any alignment. Each value is the size of a cell in bytes. */
typedef enum dungeon_type { DUNGEON_INT8 = 1, DUNGEON_INT16 = 2, DUNGEON_INT32 = 4, DUNGEON_INT64 = 8 } dungeon_type;

/* A borrowed view: cell (r, c) is at (const char *)cells + r * row_stride + c * col_stride. */
typedef struct dungeon_map {
    const void *cells;
    dungeon_type type;
    int has_wall; /* if set, cells equal to `wall` cannot be entered */
    int64_t wall;
    int64_t rows, cols;                  /* each from 1 to 2^31 - 1 */
    int64_t row_stride, col_stride;      /* in bytes; zero and negative strides are fine */
    const struct dungeon_source *source; /* NULL, except where a reader keeps the cells in a file */
} dungeon_map;

/* A view of cells stored row after row, without walls. */
static inline dungeon_map dungeon_view(const void *cells, dungeon_type type, int64_t rows, int64_t cols) {
    dungeon_map map;
    memset(&map, 0, sizeof map);
    map.cells = cells;
    map.type = type;
    map.rows = rows;
    map.cols = cols;
    map.row_stride = cols > 0 && cols <= INT32_MAX ? cols * type : 0;
    map.col_stride = type;
    return map;
}

/* Counted from 0 at the top left of the map. */
typedef struct dungeon_cell {
    int64_t row, col;
} dungeon_cell;

/* ---- Options ------------------------------------------------------------------------------------------ */

/* A corner given alone makes the other end the opposite corner. Otherwise an end left at its default is the
 * top left for the start and the bottom right for the goal. */
typedef enum dungeon_place {
    DUNGEON_DEFAULT_PLACE = 0,
    DUNGEON_TOP_LEFT = 1,
    DUNGEON_TOP_RIGHT = 2,
    DUNGEON_BOTTOM_LEFT = 3,
    DUNGEON_BOTTOM_RIGHT = 4,
    DUNGEON_AT_CELL = 5
} dungeon_place;

typedef struct dungeon_end {
    dungeon_place place;
    dungeon_cell cell; /* with DUNGEON_AT_CELL */
} dungeon_end;

typedef enum dungeon_moves {
    DUNGEON_TOWARD = 0,   /* each move brings him nearer to the goal */
    DUNGEON_FOUR_WAYS = 4 /* up, down, left or right, anywhere on the map, until he reaches a goal */
} dungeon_moves;

/* What a gain does when he enters its cell again. A loss applies at each entry. */
typedef enum dungeon_gains { DUNGEON_ONCE = 0, DUNGEON_REPEAT = 1 } dungeon_gains;

/* The most moves of a route in four directions. Toward the goal, the map sets the length. */
#define DUNGEON_MAX_MOVES 100000000

/* All give the same answer and route. The last three are the textbook methods, and load the whole map. */
typedef enum dungeon_algorithm {
    DUNGEON_AUTO = 0,
    DUNGEON_TABLE = 1,
    DUNGEON_ROLLING = 2,
    DUNGEON_BISECT = 3
} dungeon_algorithm;

typedef enum dungeon_format {
    DUNGEON_DETECT = 0,
    DUNGEON_PLAIN = 1, /* a row a line */
    DUNGEON_JSON = 2,  /* rows in [] or {} */
    DUNGEON_SIZED = 3, /* ROWS COLS, then the cells */
    DUNGEON_CASES = 4, /* a count, then that many sized maps */
    DUNGEON_NPY = 5
} dungeon_format;

/* Called from the library's own threads too, unless `threads` is 1. Blocks are aligned as malloc's are. */
typedef struct dungeon_allocator {
    void *(*allocate)(void *context, size_t bytes);
    void (*release)(void *context, void *block);
    void *context;
} dungeon_allocator;

typedef enum dungeon_stage { DUNGEON_READING = 0, DUNGEON_SOLVING = 1 } dungeon_stage;

/* Start from dungeon_defaults(). Zero is the default of every field, and later versions only add fields. */
typedef struct dungeon_options {
    size_t size; /* of this struct, as the caller was compiled */

    /* The rules. Pass them to each call that solves: a map does not keep those of its reader. */
    dungeon_end from, to;
    int64_t max_health; /* healing past it is lost, and nobody starts with more; 0 for no cap */

    /* Solving. */
    int route; /* also find the route and its tightest cell */
    dungeon_algorithm algorithm;

    /* Reading. The strings must last as long as the reader. */
    dungeon_format format;
    int decimal;       /* '.' or ',': the decimal mark, where text leaves it in doubt */
    int64_t skip_rows; /* lines of text to skip first */
    const char *wall;  /* a token that stands for a wall, besides X and x; a view has its own `wall` */
    const char *name;  /* what messages call the input; by default the file's path */
    int map_files;     /* faster than reading, but a file that shrinks meanwhile raises SIGBUS */

    /* Resources. */
    int threads;     /* at most; 0 for the processors that the process may use. Small maps start none */
    const char *isa; /* "scalar", "avx2" or "neon"; NULL for the best that the processor has */
    dungeon_allocator allocator;

    /* Callbacks, made on the calling thread. `progress` comes every few million bytes read or cells solved,
     * with a total of 0 where that is unknown, and cancels the call by returning anything but 0. `note` tells
     * of what a reader skipped, such as a title. */
    int (*progress)(void *context, dungeon_stage stage, int64_t done, int64_t total);
    void (*note)(void *context, const char *message);
    void *context;

    /* Words the advice in messages. It writes an option, as dungeon_set_option names it, the way that the program's
     * own user would give it; `value` is NULL for the name alone. It may be called from any thread. */
    void (*spell)(const char *name, const char *value, char *text, size_t capacity);

    /* More rules. */
    dungeon_moves moves;
    dungeon_gains gains;
    int has_min_health; /* if set, health must be at least `min_health`, from 0, instead of 1 */
    int64_t min_health;
    const dungeon_cell *goals; /* if `goal_count` is above 0, any of these will do, and `to` is not used */
    int64_t goal_count;

    /* More on reading. */
    int64_t skip_cols;        /* fields to skip at the start of each row of text */
    const char *const *tiles; /* "CHARS=VALUE" each, and then NULL: the text is one character a cell */
} dungeon_options;

static inline dungeon_options dungeon_defaults(void) {
    dungeon_options options;
    memset(&options, 0, sizeof options);
    options.size = sizeof options;
    return options;
}

/* What stands for "no health" in results, verdicts and tables, and in a `health` argument: 0, except where the
 * options allow a health of 0; then it is -1. Comments below call it NONE. */
static inline int64_t dungeon_none(const dungeon_options *options) {
    return options && options->has_min_health && options->min_health == 0 ? -1 : 0;
}

/* Sets an option from text, as the command's flag of that name does: "from", "to", "moves", "gains", "min-health",
 * "max-health", "algorithm", "threads", "isa", "format", "decimal", "skip-rows", "skip-cols" or "wall". The value of
 * "wall" is borrowed. */
DUNGEON_API dungeon_status dungeon_set_option(dungeon_options *options, const char *name, const char *value,
                                              dungeon_error *error);

/* ---- Solving ------------------------------------------------------------------------------------------ */

typedef enum dungeon_obstacle {
    DUNGEON_NO_OBSTACLE = 0,
    DUNGEON_WALLS = 1, /* no health would do */
    DUNGEON_CAP = 2    /* there is a way, but not within max_health */
} dungeon_obstacle;

/* Made by the library, so that later versions can add fields. */
typedef struct dungeon_result {
    int64_t health;            /* the least starting health, or NONE if none gets through */
    dungeon_obstacle obstacle; /* why it is NONE */
    const char *route;         /* moves, each R, L, D or U; NULL if not asked for or there is none */
    dungeon_cell tightest;     /* with a route: its first cell after which health is at its lowest */
    dungeon_cell goal;         /* with a route: where it ends */
} dungeon_result;

/* Stores the result, or NULL on failure. Health N gets through if NONE < result->health <= N. Toward the goal,
 * the route always takes the next cell with the lower need, and goes sideways on a tie. */
DUNGEON_API dungeon_status dungeon_solve(const dungeon_map *map, const dungeon_options *options,
                                         dungeon_result **result, dungeon_error *error);

/* Solves `count` maps in memory that differ only in their cells: each starts `map_stride` bytes after the one before.
 * Stores the least starting health of each, or NONE. */
DUNGEON_API dungeon_status dungeon_solve_many(const dungeon_map *first, int64_t count, int64_t map_stride,
                                              const dungeon_options *options, int64_t *answers, dungeon_error *error);

/* The engine's one operation, for solving a map in blocks; the goal is down and to the right. `row` has the needs of
 * the block->cols cells below the block, and gets those of its top row. `col` has the needs of the block->rows cells to
 * its right, and gets those of its left column. NONE is no way on, as past the map's edge; below the goal, put the
 * least health allowed. The options' ends are not used. */
DUNGEON_API dungeon_status dungeon_solve_block(const dungeon_map *block, const dungeon_options *options, int64_t *row,
                                               int64_t *col, dungeon_error *error);

/* What became of one given route. Made by the library, as a result is. */
typedef struct dungeon_verdict {
    int64_t needs;             /* the least starting health for this route, or NONE if none is enough */
    dungeon_obstacle obstacle; /* why it is NONE */
    int survives;
    dungeon_cell dies_at;  /* if not: the wall, or the cell after which health is too low */
    dungeon_cell tightest; /* if so: the first cell after which health is at its lowest */
} dungeon_verdict;

/* What dungeon_copy_cells and a step give for a wall. No cell has this value: to solve copied cells, set the
 * view's `has_wall`, and its `wall` to this. */
#define DUNGEON_WALL INT64_MIN

/* Hears of each cell of a route, its value (0 for a gain that is used up) and the health after it, up to and including
 * the one where the knight dies (NONE after a wall). Returns 0 to go on. */
typedef int (*dungeon_step_fn)(void *context, dungeon_cell cell, int64_t value, int64_t health);

/* Follows `moves` from the start with `health`. If that is NONE, with what the route needs; or where none is enough,
 * with enough to get as far as anyone can. Moves that leave the map, break the rule of moves or end elsewhere
 * than at a goal are a bad argument. `step` may be NULL. */
DUNGEON_API dungeon_status dungeon_check_route(const dungeon_map *map, const dungeon_options *options,
                                               const char *moves, int64_t health, dungeon_step_fn step, void *context,
                                               dungeon_verdict **verdict, dungeon_error *error);

/* Turns a route as people write it into moves: letters, words, arrows, or its cells from `start` on. Stores them
 * for dungeon_free, or NULL on failure. */
DUNGEON_API dungeon_status dungeon_parse_route(const char *text, size_t count, dungeon_cell start,
                                               const dungeon_options *options, char **moves, dungeon_error *error);

/* Releases a result, a verdict, moves or an array's map; NULL is fine. */
DUNGEON_API void dungeon_free(void *result_or_verdict);

/* Takes `count` values, for the cell `first` and those to its right. Returns 0 to go on. */
typedef int (*dungeon_row_fn)(void *context, dungeon_cell first, const int64_t *values, int64_t count);

/* Hands over a table of the cells between start and goal (in four directions, of all cells), top row first.
 * If `health` is NONE, of needs: the least health on arriving at each cell, or NONE where there is no way on.
 * Otherwise, of the most health after each cell when starting with `health`, or NONE where he cannot arrive alive. */
DUNGEON_API dungeon_status dungeon_table(const dungeon_map *map, const dungeon_options *options, int64_t health,
                                         dungeon_row_fn row, void *context, dungeon_error *error);

/* The cells that the options' `from` and `to` come to on this map; of several goals, the first. */
DUNGEON_API dungeon_status dungeon_ends(const dungeon_map *map, const dungeon_options *options, dungeon_cell *start,
                                        dungeon_cell *goal, dungeon_error *error);

/* Copies the rows x cols cells from `first` on into `values`, row after row, wherever the map keeps them. */
DUNGEON_API dungeon_status dungeon_copy_cells(const dungeon_map *map, const dungeon_options *options,
                                              dungeon_cell first, int64_t rows, int64_t cols, int64_t *values,
                                              dungeon_error *error);

/* Numbers of any type in memory, laid out as a dungeon_map's cells are. */
typedef struct dungeon_array {
    const void *cells;
    const char *type; /* as NumPy's dtype.str: "<f8", ">i4", "|u1"; without the first character, in native order */
    int64_t rows, cols, row_stride, col_stride;
} dungeon_array;

/* Stores a map for dungeon_free, or NULL on failure. It borrows the cells, and takes the options' `wall` as that type
 * holds it. Cells are converted as they are used: one that is no whole number in range fails the call that uses it. */
DUNGEON_API dungeon_status dungeon_view_array(const dungeon_array *array, const dungeon_options *options,
                                              dungeon_map **map, dungeon_error *error);

/* ---- Reading ------------------------------------------------------------------------------------------ */

typedef struct dungeon_reader dungeon_reader;

/* Stores up to `capacity` bytes and returns how many: 0 at the end, or -1 with errno set. */
typedef ptrdiff_t (*dungeon_read_fn)(void *context, void *buffer, size_t capacity);

/* Each stores a reader, or NULL on failure. A NULL path is standard input. Bytes are borrowed until the reader
 * is closed. Cells past 16 MiB go to an unlinked file in $TMPDIR, unless they can be used where they are. */
DUNGEON_API dungeon_status dungeon_open_file(const char *path, const dungeon_options *options, dungeon_reader **reader,
                                             dungeon_error *error);
DUNGEON_API dungeon_status dungeon_open_stream(dungeon_read_fn read, void *context, const dungeon_options *options,
                                               dungeon_reader **reader, dungeon_error *error);
DUNGEON_API dungeon_status dungeon_open_bytes(const void *bytes, size_t count, const dungeon_options *options,
                                              dungeon_reader **reader, dungeon_error *error);

/* Stores the next map, or NULL after the last; input without any map is a failure, and a failure is final.
 * The map lasts until the next call on this reader. Its `cells` may be NULL: use dungeon_copy_cells. */
DUNGEON_API dungeon_status dungeon_next_map(dungeon_reader *reader, const dungeon_map **map, dungeon_error *error);

/* Puts the start and the goals that tiles mark on the map last read into `options`, where `from` and `to` are at their
 * defaults. One goal goes into `to`, and several into `goals`, which last as long as the map. */
DUNGEON_API void dungeon_marked_ends(const dungeon_reader *reader, dungeon_options *options);

/* Whether anything follows the map last read. If so, dungeon_next_map gives another map or a failure. */
DUNGEON_API int dungeon_has_more(dungeon_reader *reader);

/* NULL is fine. */
DUNGEON_API void dungeon_close(dungeon_reader *reader);

/* ---- This build --------------------------------------------------------------------------------------- */

DUNGEON_API const char *dungeon_version(void);

/* The instruction set that these options come to, or NULL if the build or the processor lacks it. */
DUNGEON_API const char *dungeon_isa(const dungeon_options *options);

#ifdef __cplusplus
}
#endif

#endif
