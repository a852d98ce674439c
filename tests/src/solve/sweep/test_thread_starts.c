/* Which calls start threads, and that all goes well when none can be started. */
#include "support.h"

#include <errno.h>
#include <pthread.h>

static int attempts;

/* Stands in for the C library's. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter) */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*begin)(void *), void *argument) {
    (void)thread, (void)attributes, (void)begin, (void)argument;
    attempts++;
    return EAGAIN;
}

typedef struct starts {
    int reading, solving;
} starts;

static starts read_and_solve(int64_t side, int threads) {
    char *text = zeroed(side * side, 3);
    for (int64_t i = 0; i < side * side; i++) {
        text[3 * i] = '-';
        text[3 * i + 1] = '1';
        text[3 * i + 2] = i % side == side - 1 ? '\n' : ' ';
    }
    dungeon_options options = dungeon_defaults();
    options.threads = threads;
    options.route = 1;
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_result *result;
    dungeon_error error;
    attempts = 0;
    must(dungeon_open_bytes(text, (size_t)(3 * side * side), &options, &reader, &error));
    must(dungeon_next_map(reader, &map, &error));
    const int reading = attempts;
    must(dungeon_solve(map, &options, &result, &error));
    assert_int_equal(result->health, 2 * side);
    dungeon_free(result);
    dungeon_close(reader);
    free(text);
    return (starts){reading, attempts - reading};
}

static void only_large_maps_start_threads(void **state) {
    (void)state;
    starts small = read_and_solve(200, 8);
    assert_int_equal(small.reading + small.solving, 0);
    starts alone = read_and_solve(2500, 1);
    assert_int_equal(alone.reading + alone.solving, 0);
    starts large = read_and_solve(2500, 8);
    assert_true(large.reading > 0 && large.solving > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_large_maps_start_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
