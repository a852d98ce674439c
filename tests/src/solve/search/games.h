/* Random small levels with every tile word, and a search over all states of the knight that shares nothing with the
 * library. Here health is not shifted, and -1 is dead. */
#include "support.h"

enum { MOST_SIDE = 8, MOST_CELLS = MOST_SIDE * MOST_SIDE, PLENTY = 1000 };

/* Each cell has a tile of its own. It must not be moved once it is made. */
typedef struct game {
    int rows, cols;
    int64_t values[MOST_CELLS];
    dungeon_tile tiles[MOST_CELLS + 1];
    uint16_t indices[MOST_CELLS];
    dungeon_level level;
    dungeon_map map;
    dungeon_cell goals[2];
    dungeon_options options;
    int start, bit_count, bits[MOST_CELLS]; /* a cell where something happens once has a bit */
} game;

static inline bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static inline bool is_wall(const game *play, int row, int col) {
    return row < 0 || row >= play->rows || col < 0 || col >= play->cols ||
           play->values[row * play->cols + col] == DUNGEON_WALL;
}

static inline bool is_move(const game *play, int from, int to) {
    const int row = from / play->cols, col = from % play->cols, down = to / play->cols - row,
              right = to % play->cols - col;
    const dungeon_tile *a = &play->tiles[from], *b = &play->tiles[to];
    if (from == to || play->values[to] == DUNGEON_WALL)
        return false;
    if (abs(down) + abs(right) == 1 || same(a->link, b->link) || same(a->to, b->at))
        return true;
    return abs(down) == 1 && abs(right) == 1 && play->options.moves == DUNGEON_EIGHT_WAYS &&
           !(play->options.no_corner_cutting && (is_wall(play, row + down, col) || is_wall(play, row, col + right)));
}

static inline bool applies_once(const game *play, int cell) {
    const int64_t value = play->values[cell];
    if (play->tiles[cell].flags & (DUNGEON_TILE_ONCE | DUNGEON_TILE_REPEAT))
        return value != 0 && play->tiles[cell].flags & DUNGEON_TILE_ONCE;
    return value > 0 ? play->options.gains == DUNGEON_ONCE : value < 0 && play->options.losses_once;
}

static inline int keys_held(const game *play, int used, const char *name) {
    int count = 0;
    for (int cell = 0; cell < play->rows * play->cols; cell++)
        if (used & play->bits[cell])
            count += same(play->tiles[cell].key, name) - same(play->tiles[cell].lock, name);
    return count;
}

static inline int64_t enter(const game *play, int used, int cell, int64_t health, int64_t cap) {
    const dungeon_tile *tile = &play->tiles[cell];
    const bool is_first = !(used & play->bits[cell]);
    if (play->values[cell] == DUNGEON_WALL || health < play->options.min_health ||
        (tile->door && !keys_held(play, used, tile->door)) ||
        (tile->lock && is_first && !keys_held(play, used, tile->lock)))
        return -1;
    health = (health < cap ? health : cap) + (!is_first && applies_once(play, cell) ? 0 : play->values[cell]);
    return health < play->options.min_health ? -1 : health < cap ? health : cap;
}

static inline bool has_won(const game *play, int used, int cell) {
    bool is_goal = false;
    for (int i = 0; i < play->options.goal_count; i++)
        is_goal |= play->goals[i].row * play->cols + play->goals[i].col == cell;
    for (int other = 0; is_goal && other < play->rows * play->cols; other++)
        is_goal = !(play->tiles[other].flags & DUNGEON_TILE_REQUIRED) || used & play->bits[other];
    return is_goal;
}

static inline int64_t cap_for(const game *play, int64_t health, int64_t otherwise) {
    return play->options.full_start ? health : play->options.max_health ? play->options.max_health : otherwise;
}

typedef struct knight {
    int cell, used, moves;
    int64_t health;
} knight;

/* Breadth first. Returns the fewest moves to win, or -1. If `most` is given, goes on to store the most health on
 * winning. */
static inline int explore(const game *play, int64_t health, int64_t *most) {
    const int cells = play->rows * play->cols;
    const int64_t cap = cap_for(play, health, most ? 2 * PLENTY : PLENTY);
    int16_t *best = zeroed((int64_t)cells << play->bit_count, sizeof *best); /* 1 more than the health */
    static knight *queue;
    static int capacity;
    uint64_t moves[MOST_CELLS] = {0};
    for (int i = 0; i < cells * cells; i++)
        moves[i / cells] |= (uint64_t)is_move(play, i / cells, i % cells) << i % cells;
    int fewest = -1;
    knight now = {-1, 0, -1, health};
    for (int i = 0, count = 0;; now = queue[i++]) {
        if ((!queue || count + cells > capacity) &&
            !(queue = realloc(queue, (size_t)(capacity = 2 * capacity + 64) * sizeof *queue)))
            abort();
        for (uint64_t rest = now.cell < 0 ? UINT64_C(1) << play->start : moves[now.cell]; rest; rest &= rest - 1) {
            const int cell = __builtin_ctzll(rest);
            const knight next = {cell, now.used | play->bits[cell], now.moves + 1,
                                 enter(play, now.used, cell, now.health, cap)};
            if (next.health < best[next.used * cells + cell])
                continue;
            best[next.used * cells + cell] = (int16_t)(next.health + 1);
            queue[count++] = next;
            if (!has_won(play, next.used, cell))
                continue;
            fewest = fewest < 0 ? next.moves : fewest;
            if (most && next.health > *most)
                *most = next.health;
        }
        if (i == count || (fewest >= 0 && !most))
            break;
    }
    free(best);
    return fewest;
}

/* -1 if there is none. */
static inline int64_t least_health(const game *play) {
    int64_t dies = -1, lives = play->options.min_health;
    for (; explore(play, lives, NULL) < 0;
         lives = play->options.max_health > lives || lives > 30 ? PLENTY : 2 * lives + 1) {
        if (lives == PLENTY)
            return -1;
        dies = lives;
    }
    lives = play->options.max_health && lives > play->options.max_health ? play->options.max_health : lives;
    while (lives - dies > 1) {
        const int64_t middle = (dies + lives) / 2;
        *(explore(play, middle, NULL) < 0 ? &dies : &lives) = middle;
    }
    return lives;
}

/* Returns the route's length if he wins at its end and not before, and otherwise -1. */
static inline int replay(const game *play, const char *route, int64_t health) {
    const int64_t cap = cap_for(play, health, INT64_MAX / 2);
    dungeon_cell at = play->options.from.cell;
    for (int cell = play->start, used = 0, length = 0;; length++) {
        health = enter(play, used, cell, health, cap);
        used |= play->bits[cell];
        if (health < 0 || has_won(play, used, cell) || !dungeon_next_cell(&route, &at))
            return health >= 0 && !*route && has_won(play, used, cell) ? length : -1;
        const int next = (int)(at.row * play->cols + at.col);
        if (at.row < 0 || at.row >= play->rows || at.col < 0 || at.col >= play->cols || !is_move(play, cell, next))
            return -1;
        cell = next;
    }
}

static inline bool one_in(int count) {
    return random_between(1, count) == 1;
}

static inline void add_word(game *play, int cell, int kind) {
    dungeon_tile *tile = &play->tiles[cell];
    const char *name = one_in(4) ? "b" : "a";
    const char **names[] = {&tile->key, &tile->door, &tile->lock, &tile->link, &tile->to, &tile->at};
    play->values[cell] = play->values[cell] == DUNGEON_WALL ? 0 : play->values[cell];
    if (kind < 6)
        *names[kind] = name;
    if (kind == 6)
        tile->flags |= DUNGEON_TILE_REQUIRED;
    if (kind > 6) {
        play->values[cell] = random_between(1, 12) * (kind == 7 ? -1 : 1);
        tile->flags = (tile->flags & DUNGEON_TILE_REQUIRED) | (kind == 9 ? DUNGEON_TILE_REPEAT : DUNGEON_TILE_ONCE);
    }
}

/* `events` is the most cells at which something may happen once. */
static inline void make_game(game *play, int side, int events) {
    /* Words come in groups that make sense together: keys, doors, locks, links, to, at, required, monsters, potions
     * and fountains are 0 to 9. */
    static const char *const groups[] = {"01", "02", "002", "33", "45", "6", "7", "77", "8", "88", "9", "1", "78"};
    do {
        *play = (game){
            .rows = (int)random_between(1, side), .cols = (int)random_between(2, side), .options = dungeon_defaults()};
        const int cells = play->rows * play->cols, walls = (int)random_between(0, 3), floor = (int)random_between(0, 3);
        for (int cell = 0; cell < cells; cell++) {
            const int64_t loss = floor == 0                 ? 0
                                 : floor == 1               ? -1
                                 : floor == 2 && !one_in(4) ? 0
                                                            : random_between(-5, 0);
            play->values[cell] = random_between(1, 10) <= walls ? DUNGEON_WALL : loss;
            play->indices[cell] = (uint16_t)cell;
            play->tiles[cell].flags = one_in(8) ? 0 : DUNGEON_TILE_REPEAT;
        }
        const char *used[3] = {random_of(groups), random_of(groups), random_of(groups)};
        for (int i = (int)random_between(1, events); i > 0; i--)
            for (const char *kind = one_in(4) ? random_of(groups) : random_of(used); *kind; kind++)
                add_word(play, (int)random_between(0, cells - 1), *kind - '0');
        dungeon_options *options = &play->options;
        options->moves = one_in(3) ? DUNGEON_EIGHT_WAYS : DUNGEON_FOUR_WAYS;
        options->no_corner_cutting = one_in(2);
        options->losses_once = one_in(4);
        options->route = options->has_min_health = 1;
        options->min_health = random_between(0, 2);
        options->full_start = one_in(5);
        options->max_health = !options->full_start && one_in(2) ? random_between(2, 25) : 0;
        play->start = (int)random_between(0, cells - 1);
        options->from = (dungeon_end){DUNGEON_AT_CELL, {play->start / play->cols, play->start % play->cols}};
        options->goals = play->goals;
        options->goal_count = one_in(4) ? 2 : 1;
        for (int i = 0; i < 2; i++)
            play->goals[i] = (dungeon_cell){random_between(0, play->rows - 1), random_between(0, play->cols - 1)};
        bool gains_at_to = false, gains_at_at = false;
        for (int cell = 0; cell < cells; cell++) {
            const dungeon_tile *tile = &play->tiles[cell];
            const bool once = play->values[cell] != DUNGEON_WALL && applies_once(play, cell);
            if (once || tile->key || tile->lock || tile->flags & DUNGEON_TILE_REQUIRED)
                play->bits[cell] = 1 << play->bit_count++ % 30;
            gains_at_to |= tile->to && play->values[cell] > 0 && !once;
            gains_at_at |= tile->at && play->values[cell] > 0 && !once;
        }
        play->bit_count += gains_at_to && gains_at_at ? events + 1 : 0; /* the library refuses that */
    } while (play->bit_count > events);
    play->level = (dungeon_level){play->rows, play->cols, play->indices, play->tiles, MOST_CELLS + 1, NULL, 0};
    play->options.level = &play->level;
    play->map = dungeon_view(play->values, DUNGEON_INT64, play->rows, play->cols);
    play->map.has_wall = 1;
    play->map.wall = DUNGEON_WALL;
}
