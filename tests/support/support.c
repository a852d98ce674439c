#include "support.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

void give_up(const char *message, const char *file, int line) {
    print_error("%s\n", message);
    _fail(file, line);
    abort();
}

static uint64_t state;

void seed_random(uint64_t seed) {
    state = seed;
}

int64_t random_between(int64_t least, int64_t most) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    uint64_t bits = (state ^ state >> 29) * 0x9E3779B97F4A7C15U;
    return (int64_t)((uint64_t)least + (bits ^ bits >> 32) % ((uint64_t)most - (uint64_t)least + 1));
}

void *zeroed(int64_t count, size_t size) {
    void *block = calloc((size_t)count + 1, size);
    if (!block)
        give_up("out of memory", __FILE__, __LINE__);
    return block;
}

grid random_grid(int64_t rows, int64_t cols, int64_t least, int64_t most) {
    grid map = {rows, cols, zeroed(rows * cols, sizeof(int64_t))};
    for (int64_t i = 0; i < rows * cols; i++)
        map.cells[i] = random_between(least, most);
    return map;
}

void add_walls(grid *map, int per_thousand) {
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        if (random_between(0, 999) < per_thousand)
            map->cells[i] = DUNGEON_WALL;
}

static char *guarded(packed *result, size_t bytes) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t inner = (bytes + page - 1) / page * page;
    int zero = open("/dev/zero", O_RDWR);
    result->bytes = inner + 2 * page;
    result->pages = mmap(NULL, result->bytes, PROT_NONE, MAP_PRIVATE, zero, 0);
    close(zero);
    char *first = (char *)result->pages + page;
    assert_int_equal(mprotect(first, inner, PROT_READ | PROT_WRITE), 0);
    return random_between(0, 1) ? first : first + inner - bytes;
}

packed pack(const grid *map, dungeon_type type, layout order) {
    /* Sparse cells are also unaligned. */
    int64_t step = order == SPARSE ? 2 * (int64_t)type + 1 : (int64_t)type;
    packed result;
    char *origin = guarded(&result, (size_t)(map->rows * map->cols * step));
    dungeon_map *view = &result.map;
    *view = dungeon_view(origin, type, map->rows, map->cols);
    view->row_stride = order == BY_COLUMNS ? step : map->cols * step;
    view->col_stride = order == BY_COLUMNS ? map->rows * step : step;
    if (order == BACKWARD) {
        view->cells = origin += (map->rows * map->cols - 1) * step;
        view->row_stride = -view->row_stride;
        view->col_stride = -view->col_stride;
    }
    view->wall = -(INT64_MAX >> (64 - 8 * (int)type)) - 1;
    for (int64_t i = 0; i < map->rows * map->cols; i++) {
        view->has_wall |= map->cells[i] == DUNGEON_WALL;
        int64_t cell = map->cells[i] == DUNGEON_WALL ? view->wall : map->cells[i];
        union {
            int8_t i8;
            int16_t i16;
            int32_t i32;
            int64_t i64;
        } as = {.i64 = cell};
        if (type == DUNGEON_INT8)
            as.i8 = (int8_t)cell;
        else if (type == DUNGEON_INT16)
            as.i16 = (int16_t)cell;
        else if (type == DUNGEON_INT32)
            as.i32 = (int32_t)cell;
        memcpy(origin + (i / map->cols * view->row_stride + i % map->cols * view->col_stride), &as, type);
    }
    return result;
}

void release_packed(packed *cells) {
    munmap(cells->pages, cells->bytes);
}

int list_isas(const char *names[3]) {
    static const char *const all[] = {"scalar", "avx2", "avx512", "neon"};
    int count = 0;
    for (int i = 0; i < COUNT(all); i++) {
        dungeon_options options = dungeon_defaults();
        options.isa = all[i];
        if (dungeon_isa(&options))
            names[count++] = all[i];
    }
    return count;
}
