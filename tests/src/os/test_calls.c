/* What every port must do. */
#include "os/os.h"
#include "support.h"

#include <errno.h>
#include <time.h>

typedef struct relay {
    int turn, order[4];
} relay;

static void take_turn(void *context, dg_pool *pool, int worker) {
    relay *race = context;
    dg_lock(pool);
    while (race->turn != 3 - worker)
        dg_wait(pool);
    race->order[race->turn++] = worker;
    dg_wake_all(pool);
    dg_unlock(pool);
}

static void workers_run_at_once_and_wake_each_other(void **state) {
    (void)state;
    relay race = {0};
    dg_run_pool(4, take_turn, &race);
    assert_memory_equal(race.order, ((int[]){3, 2, 1, 0}), sizeof race.order);
    assert_in_range(dg_processors(), 1, 4096);
    assert_in_range(dg_memory_limit(), 1 << 24, INT64_C(1) << 50);
}

static void files_go_past_4_gb(void **state) {
    (void)state;
    const int64_t offset = INT64_C(5) << 30;
    int file;
    int64_t size;
    char bytes[8];
    size_t count;
    assert_int_equal(dg_open_temporary(&file), 0);
    assert_int_equal(dg_write_at(file, "\r\n\x1a!", 4, offset), 0);
    assert_true(dg_file_size(file, &size, NULL));
    assert_int_equal(size, offset + 4);
    assert_int_equal(dg_read_at(file, bytes, sizeof bytes, offset, &count), 0);
    assert_int_equal(count, 4);
    assert_memory_equal(bytes, "\r\n\x1a!", 4);
    const char *mapping = dg_map_file(file, offset, 4);
    assert_non_null(mapping);
    assert_memory_equal(mapping, bytes, 4);
    dg_unmap(mapping, 4);
    dg_close_file(file);
    assert_int_equal(dg_open_file("no such file", &file), ENOENT);
}

static void a_file_that_keeps_its_size_is_seen_to_change(void **state) {
    (void)state;
    int file;
    char byte;
    size_t count;
    assert_int_equal(dg_open_temporary(&file), 0);
    assert_int_equal(dg_write_at(file, "a", 1, 0), 0);
    dg_stamp stamp = dg_stamp_file(file);
    assert_int_equal(dg_read_at(file, &byte, 1, 0, &count), 0);
    assert_false(dg_file_changed(file, stamp));
    /* The file system's clock moves in ticks. */
    for (time_t start = time(NULL); !dg_file_changed(file, stamp) && time(NULL) < start + 5;)
        assert_int_equal(dg_write_at(file, "b", 1, 0), 0);
    assert_true(dg_file_changed(file, stamp));
    dg_close_file(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(workers_run_at_once_and_wake_each_other),
        cmocka_unit_test(files_go_past_4_gb),
        cmocka_unit_test(a_file_that_keeps_its_size_is_seen_to_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
