/* Whole programs as people would write them. Usage: bench_baseline mmap|digits|scanf FILE ROWS COLS */
#include "plain.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

static void *checked(void *block) {
    if (!block || block == MAP_FAILED) {
        perror("bench_baseline");
        exit(1);
    }
    return block;
}

static const char *map_file(const char *path, size_t *size) {
    struct stat status;
    int file = open(path, O_RDONLY);
    *size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    return checked(mmap(NULL, *size, PROT_READ, MAP_SHARED, file, 0));
}

static int64_t from_npy(const char *path, int64_t rows, int64_t cols) {
    size_t size;
    const char *bytes = map_file(path, &size);
    dungeon_type type = (dungeon_type)((int64_t)size / (rows * cols));
    dungeon_map map = dungeon_view(bytes + size - type * rows * cols, type, rows, cols);
    return plain_solve(&map, false);
}

static int64_t solve_and_free(int32_t *cells, int64_t rows, int64_t cols) {
    dungeon_map map = dungeon_view(cells, DUNGEON_INT32, rows, cols);
    int64_t answer = plain_solve(&map, false);
    free(cells);
    return answer;
}

/* The file ends in a line break, so the inner loops need no other check. */
static int64_t with_digit_loop(const char *path, int64_t rows, int64_t cols) {
    size_t size;
    const char *at = map_file(path, &size);
    int32_t *cells = checked(malloc((size_t)(rows * cols) * sizeof *cells));
    for (int64_t i = 0; i < rows * cols; i++) {
        while (*at != '-' && (unsigned)(*at - '0') > 9)
            at++;
        bool negative = *at == '-';
        int32_t value = 0;
        for (at += negative; (unsigned)(*at - '0') <= 9; at++)
            value = value * 10 + (*at - '0');
        at++;
        cells[i] = negative ? -value : value;
    }
    return solve_and_free(cells, rows, cols);
}

static int64_t with_scanf(const char *path, int64_t rows, int64_t cols) {
    FILE *file = checked(fopen(path, "r"));
    int *cells = checked(calloc((size_t)(rows * cols), sizeof *cells));
    for (int64_t i = 0; i < rows * cols && fscanf(file, "%d", &cells[i]) == 1;)
        i++;
    fclose(file);
    return solve_and_free(cells, rows, cols);
}

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    int64_t (*solve)(const char *, int64_t, int64_t) = strcmp(argv[1], "mmap") == 0     ? from_npy
                                                       : strcmp(argv[1], "digits") == 0 ? with_digit_loop
                                                                                        : with_scanf;
    printf("%" PRId64 "\n", solve(argv[2], strtoll(argv[3], NULL, 10), strtoll(argv[4], NULL, 10)));
    return 0;
}
