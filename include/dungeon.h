/* dungeon: the least health with which a knight can cross a map of gains and losses.
 *
 * The knight moves one cell at a time toward the goal. Each cell that he enters, the first and the last
 * included, is added to his health, which must be at least 1 before the first cell and after every cell.
 * Options can let him move freely, add monsters, keys and stairs, or read the map as heights. The same question
 * can be asked of a network.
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

#define DUNGEON_VERSION "2.0.0"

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
    DUNGEON_UNDECIDED = 7  /* too many choices to settle; the message has the range of the answer, and see `ranges` */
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

/* ---- Levels ------------------------------------------------------------------------------------------- */

enum {
    DUNGEON_TILE_WALL = 1,
    DUNGEON_TILE_START = 2,
    DUNGEON_TILE_GOAL = 4,
    DUNGEON_TILE_ONCE = 8,     /* its number applies at the first entry alone, whatever `gains` and `losses` say */
    DUNGEON_TILE_REPEAT = 16,  /* it applies at each entry */
    DUNGEON_TILE_REQUIRED = 32 /* a goal counts only when every such cell has been entered */
};

/* What one character or tile number of a level means. Each name is NULL where the tile lacks that word. */
typedef struct dungeon_tile {
    const char *symbol; /* the character or the number, as UTF-8; "" for what lies past the end of a short line */
    int64_t value;      /* as the map's cells have it */
    unsigned flags;
    const char *key;  /* he picks up one such key, once */
    const char *door; /* he can enter only while he holds such a key */
    const char *lock; /* the first entry uses up such a key */
    const char *link; /* one move leads from here to any other cell with this link */
    const char *to;   /* one move leads from here to any cell whose `at` is this */
    const char *at;
} dungeon_tile;

/* What a map's cells mean besides their numbers. A reader makes one from tiles; see dungeon_marked_ends. Numbers and
 * walls always come from the map, and the ends from the options. */
typedef struct dungeon_level {
    int64_t rows, cols;
    const uint16_t *cells; /* row after row, an index into `tiles` each */
    const dungeon_tile *tiles;
    int64_t tile_count;
    const dungeon_cell *starts; /* in reading order. Where there are several, put each in `from` in turn */
    int64_t start_count;
} dungeon_level;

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
    DUNGEON_TOWARD = 0,    /* each move brings him nearer to the goal */
    DUNGEON_FOUR_WAYS = 4, /* up, down, left or right, anywhere on the map, until he reaches a goal */
    DUNGEON_EIGHT_WAYS = 8 /* diagonals too */
} dungeon_moves;

/* What a gain does when he enters its cell again. */
typedef enum dungeon_gains { DUNGEON_ONCE = 0, DUNGEON_REPEAT = 1 } dungeon_gains;

/* The most moves of a route with free movement. Toward the goal, the map sets the length. */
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
    DUNGEON_NPY = 5,
    DUNGEON_EDGES = 6 /* a network, for dungeon_read_graph: from, to and cost on each line */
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
    const char *isa; /* "scalar", "avx2", "avx512" or "neon"; NULL for the best that the processor has */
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
    int64_t skip_cols;           /* fields to skip at the start of each row of text */
    const char *const *tiles;    /* "CHARS=WORDS" each, and then NULL: the text is one character a cell */
    const char *const *tile_ids; /* "IDS=WORDS" each, and then NULL: the map's cells are tile numbers */
    const char *other_tiles;     /* the WORDS for characters or numbers that are not named */
    const char *rules;           /* the text of a level file without a map; a level's own rules override it */
    const char *rules_name;      /* what messages call that text */
    int strict;                  /* anything that would be skipped with a note is a failure instead */
    int both_ways;               /* each edge that is read also leads back, at the same cost */
    int64_t scale; /* multiplies cells and rounds them down, and costs and rounds them up; 0 refuses fractions. A float
                      counts as the decimal that it was made from, so 0.29 x 100 is 29 */

    /* The rules of levels. */
    const dungeon_level *level;
    int losses_once;       /* a loss applies at the first entry alone, as a monster that stays dead does */
    int no_corner_cutting; /* a diagonal needs both cells beside it to be no wall */
    int full_start;        /* the cap is the starting health, so the answer is the smallest bar or battery */
    int unfinished_route;  /* dungeon_check_route also takes moves that stop short of a goal */
    int ranges;            /* with DUNGEON_UNDECIDED, store a result all the same. The caller must release it */

    /* Terrain. The map's cells are heights, and a move costs level_cost x its length + up_cost x the rise - down_cost
     * x the fall, rounded up. `moves` is 8 unless it is 4. */
    int terrain;
    double level_cost, up_cost, down_cost;
    double cell_size;     /* the length of a move along a row, in the unit of the heights */
    double max_slope;     /* a move whose rise or fall is more than this times its length is closed; 0 for no limit */
    int64_t height_scale; /* the map's cells are heights times this, and a reader makes them so; 0 for 1 */
    const dungeon_cell *chargers; /* cells that fill him up; without a cap, with as much as he needs */
    int64_t charger_count;

    uint64_t given; /* dungeon_set_option's record of what it has set, so that a default can override a level's rule */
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

/* Sets an option from text, as the command's flag of that name does: "from", "to", "moves", "gains", "losses",
 * "min-health", "max-health", "algorithm", "threads", "isa", "format", "decimal", "skip-rows", "skip-cols", "scale",
 * "terrain", "cell-size" or "max-slope"; "wall" or "other-tiles", whose values are borrowed; or "strict", "both-ways"
 * or "corner-cutting", which take "yes" or "no". Setting "terrain" also sets `height_scale` to 10^9. */
DUNGEON_API dungeon_status dungeon_set_option(dungeon_options *options, const char *name, const char *value,
                                              dungeon_error *error);

/* ---- Solving ------------------------------------------------------------------------------------------ */

typedef enum dungeon_obstacle {
    DUNGEON_NO_OBSTACLE = 0,
    DUNGEON_WALLS = 1,   /* no health would do */
    DUNGEON_CAP = 2,     /* there is a way, but not within max_health */
    DUNGEON_DOOR = 3,    /* a door or a lock is in the way, and he cannot have its key */
    DUNGEON_REQUIRED = 4 /* he cannot enter every required cell and then a goal */
} dungeon_obstacle;

/* Made by the library, so that later versions can add fields. */
typedef struct dungeon_result {
    int64_t health;            /* the least starting health, or NONE if none gets through */
    dungeon_obstacle obstacle; /* why it is NONE */
    const char *route;         /* moves, for dungeon_next_cell; NULL if not asked for or there is none */
    dungeon_cell tightest;     /* with a route: its first cell after which health is at its lowest */
    dungeon_cell goal;         /* with a route: where it ends */
    int64_t low, high;         /* both equal `health`, except with DUNGEON_UNDECIDED. Then the answer lies between them,
                                  and `health` and the route are those of `high`, which is NONE if no route was found */
} dungeon_result;

/* Stores the result, or NULL on failure. Health N gets through if NONE < result->health <= N. Toward the goal,
 * the route always takes the next cell with the lower need, and goes sideways on a tie. */
DUNGEON_API dungeon_status dungeon_solve(const dungeon_map *map, const dungeon_options *options,
                                         dungeon_result **result, dungeon_error *error);

/* Takes the first move off `*moves` and makes it from `*at`. Returns 0 at the end, or at what is no move. A move is R,
 * L, D or U; one of the arrows U+2196 to U+2199 for a diagonal; or (ROW,COL) for a link to that cell. */
DUNGEON_API int dungeon_next_cell(const char **moves, dungeon_cell *at);

/* The most health with which he can stand on a goal after starting with `health`; for that he may cross a goal and come
 * back. Stores it as a result's `health`, which is NONE if he does not get through, without a route or an obstacle.
 * With DUNGEON_UNDECIDED and `ranges`, `health` and `low` are the most that was found, or NONE, and `high` is a bound.
 */
DUNGEON_API dungeon_status dungeon_most_left(const dungeon_map *map, const dungeon_options *options, int64_t health,
                                             dungeon_result **result, dungeon_error *error);

/* Why a map is impossible. Made by the library, as a result is. */
typedef struct dungeon_blockage {
    dungeon_obstacle obstacle;
    /* DUNGEON_WALLS: the fewest walls whose removal opens a way to a goal, doors aside; none on terrain. DUNGEON_DOOR:
     * the doors and locks at which he is stopped. DUNGEON_REQUIRED: the required cells that are out of reach; none if
     * each can be reached, but not all on one route. DUNGEON_CAP: the cell at which he dies on the way that lacks the
     * least. */
    const dungeon_cell *cells;
    int64_t count;
    const uint8_t *
        reached; /* row after row, 1 for each cell that he can reach. Where events make that hard to tell, a few more */
} dungeon_blockage;

/* For a map that dungeon_solve found impossible because of `obstacle`. It holds the whole map, in about 12 bytes a
 * cell. */
DUNGEON_API dungeon_status dungeon_find_blockage(const dungeon_map *map, const dungeon_options *options,
                                                 dungeon_obstacle obstacle, dungeon_blockage **blockage,
                                                 dungeon_error *error);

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
    int finished;          /* it ends on a goal that counts; only `unfinished_route` allows otherwise */
} dungeon_verdict;

/* What dungeon_copy_cells and a step give for a wall. No cell has this value: to solve copied cells, set the
 * view's `has_wall`, and its `wall` to this. */
#define DUNGEON_WALL INT64_MIN

/* Hears of each cell of a route, its value and the health after it, up to and including the one where the knight dies.
 * A number that is used up is 0. A door without its key is a wall, after which health is NONE. On terrain the value is
 * minus the cost of the move, and a charger shows in the health. Returns 0 to go on. */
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

/* Releases a result, a verdict, a blockage, a trip, moves or an array's map; NULL is fine. */
DUNGEON_API void dungeon_free(void *result_or_verdict);

/* Takes `count` values, for the cell `first` and those to its right. Returns 0 to go on. */
typedef int (*dungeon_row_fn)(void *context, dungeon_cell first, const int64_t *values, int64_t count);

/* Hands over a table of the cells between start and goal (with free movement, of all cells), top row first.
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

/* ---- Networks ----------------------------------------------------------------------------------------- */

/* A borrowed view of compressed sparse rows: node n's edges are those from offsets[n] up to offsets[n + 1]. A cost
 * below 0 is a gain. An edge from a node to itself with a gain is a charger. It fills him up, and without a cap it
 * gives what the trip needs. Any other loop that gains, on a way from the start to the goal, is refused as
 * DUNGEON_BAD_INPUT. */
typedef struct dungeon_graph {
    int64_t node_count;
    const void *offsets, *targets;
    dungeon_type index_type; /* of the offsets and the targets */
    const void *costs;
    dungeon_type cost_type;
    const char *const *names; /* of the nodes, for messages; NULL to number them from 0 */
} dungeon_graph;

/* Made by the library, as a result is. */
typedef struct dungeon_trip {
    int64_t health;            /* the least starting health, or NONE */
    dungeon_obstacle obstacle; /* why it is NONE: DUNGEON_WALLS if no edges lead there, or DUNGEON_CAP */
    int64_t count;             /* of the nodes of the route, with both ends; 0 if not asked for or there is none */
    const int64_t *nodes;
    const int64_t *healths; /* after each of them, charging included */
    int64_t dies_at;        /* after dungeon_check_trip: the index of the node at which he dies, or -1 */
} dungeon_trip;

/* Of the options' rules, only the reserve, the cap and `full_start` count here. They apply after each edge. */
DUNGEON_API dungeon_status dungeon_solve_graph(const dungeon_graph *graph, int64_t start, int64_t goal,
                                               const dungeon_options *options, dungeon_trip **trip,
                                               dungeon_error *error);

/* Follows `nodes` by the cheapest edge from each to the next, starting with `health` or, if that is NONE, with what
 * they need. The trip's `health` is what they need. After his death, `healths` are NONE. */
DUNGEON_API dungeon_status dungeon_check_trip(const dungeon_graph *graph, const int64_t *nodes, int64_t count,
                                              int64_t health, const dungeon_options *options, dungeon_trip **trip,
                                              dungeon_error *error);

/* Stores a value for each node, as dungeon_table does for cells. If `health` is NONE, that is its need and `node` is
 * the goal. Otherwise it is the most health there, and `node` is the start. */
DUNGEON_API dungeon_status dungeon_graph_table(const dungeon_graph *graph, int64_t node, int64_t health,
                                               const dungeon_options *options, int64_t *values, dungeon_error *error);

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

/* For a reader whose format is DUNGEON_EDGES: stores the network, which lasts until the reader is closed. */
DUNGEON_API dungeon_status dungeon_read_graph(dungeon_reader *reader, const dungeon_graph **graph,
                                              dungeon_error *error);

/* Puts all that the input says about the map last read into `options`, wherever they are not set: the rules of a level
 * file, the `level` that tiles make, its start if there is just one, its goals, and a raster's `cell_size`. One goal
 * goes into `to`, and several into `goals`. What they point to lasts as long as the map. Call it before solving any
 * map. */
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
