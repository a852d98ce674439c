/* Callers on many threads, the library's own threads, and progress. */
#include "support.h"

#include <pthread.h>

typedef struct watcher {
    pthread_t caller;
    int calls, cancel_at;
    int64_t done[2];
    bool in_order;
} watcher;

static int watch(void *context, dungeon_stage stage, int64_t done, int64_t total) {
    watcher *seen = context;
    seen->in_order &= pthread_equal(seen->caller, pthread_self()) && done >= seen->done[stage] && done <= total;
    seen->done[stage] = done;
    return ++seen->calls == seen->cancel_at;
}

static dungeon_options watched(watcher *seen, int cancel_at) {
    *seen = (watcher){.caller = pthread_self(), .cancel_at = cancel_at, .in_order = true};
    dungeon_options options = dungeon_defaults();
    options.progress = watch;
    options.context = seen;
    options.threads = 3;
    return options;
}

/* Of losses, so that every cell has to be swept. */
static dungeon_map flat_map(void) {
    static int8_t losses[8000];
    memset(losses, -1, sizeof losses);
    dungeon_map map = dungeon_view(losses, DUNGEON_INT8, 8000, COUNT(losses));
    map.row_stride = 0;
    return map;
}

static void progress_rises_on_the_calling_thread(void **state) {
    (void)state;
    watcher seen;
    dungeon_options options = watched(&seen, 0);
    dungeon_map map = flat_map();
    dungeon_result *result;
    dungeon_error error;
    must(dungeon_solve(&map, &options, &result, &error));
    assert_int_equal(result->health, map.rows + map.cols);
    assert_true(seen.in_order);
    assert_in_range(seen.done[DUNGEON_SOLVING], map.rows * map.cols * 9 / 10, map.rows * map.cols);
    dungeon_free(result);
}

static int ignore_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    (void)context, (void)first, (void)values, (void)count;
    return 0;
}

static void progress_cancels_every_method(void **state) {
    (void)state;
    dungeon_map map = flat_map();
    watcher seen;
    for (int method = 0; method < 8; method++) {
        dungeon_options options = watched(&seen, 1);
        options.algorithm = (dungeon_algorithm)(method / 2);
        options.route = method % 2;
        map.rows = options.algorithm == DUNGEON_AUTO ? 8000 : 1200;
        dungeon_result *result;
        assert_int_equal(dungeon_solve(&map, &options, &result, NULL), DUNGEON_CANCELLED);
        assert_null(result);
        assert_int_equal(seen.calls, 1);
    }
    for (int health = 0; health <= 1; health++) {
        dungeon_options options = watched(&seen, 1);
        assert_int_equal(dungeon_table(&map, &options, health, ignore_row, NULL, NULL), DUNGEON_CANCELLED);
    }
}

static void progress_cancels_a_reader_for_good(void **state) {
    (void)state;
    enum { BYTES = 30 << 20 };
    char *text = zeroed(BYTES, 1);
    for (int i = 0; i < BYTES; i++)
        text[i] = "1 1\n"[i % 2 + 2 * (i % 2048 == 2047)];
    watcher seen;
    dungeon_options options = watched(&seen, 2);
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_error error;
    must(dungeon_open_bytes(text, BYTES, &options, &reader, &error));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(dungeon_next_map(reader, &map, &error), DUNGEON_CANCELLED);
        assert_null(map);
    }
    assert_true(seen.in_order && seen.done[DUNGEON_READING] > 0);
    dungeon_close(reader);
    free(text);
}

typedef struct caller {
    pthread_t thread;
    const dungeon_map *map;
    dungeon_options options;
    dungeon_result *result;
} caller;

static void *call(void *argument) {
    caller *self = argument;
    dungeon_solve(self->map, &self->options, &self->result, NULL);
    return NULL;
}

static void many_threads_solve_one_map_at_once(void **state) {
    (void)state;
    seed_random(1);
    grid map = random_grid(1100, 4200, -100, 20);
    packed cells = pack(&map, DUNGEON_INT8, BY_ROWS);
    huge *needs = reference_needs(&map, whole_map(&map));
    char *route = reference_route(&map, whole_map(&map), needs);
    caller callers[6];
    for (int i = 0; i < COUNT(callers); i++) {
        callers[i] = (caller){.map = &cells.map, .options = dungeon_defaults()};
        callers[i].options.route = 1;
        callers[i].options.threads = i;
        assert_int_equal(pthread_create(&callers[i].thread, NULL, call, &callers[i]), 0);
    }
    for (int i = 0; i < COUNT(callers); i++) {
        pthread_join(callers[i].thread, NULL);
        assert_true(callers[i].result && callers[i].result->health == needs[0]);
        assert_string_equal(callers[i].result->route, route);
        dungeon_free(callers[i].result);
    }
    free(route);
    free(needs);
    release_packed(&cells);
    free(map.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_rises_on_the_calling_thread),
        cmocka_unit_test(progress_cancels_every_method),
        cmocka_unit_test(progress_cancels_a_reader_for_good),
        cmocka_unit_test(many_threads_solve_one_map_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
