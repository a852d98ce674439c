/* A container's limits, read from folders that are laid out as Linux's are. */
#include "os/posix/posix.h"
#include "support.h"

#include <sys/stat.h>

static char root[64], made[32][256];
static int made_count;

static void put(const char *name, const char *text) {
    char path[sizeof *made];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(path, 0700) == 0)
            memcpy(made[made_count++], path, sizeof path);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    memcpy(made[made_count++], path, sizeof path);
}

static int make_root(void **state) {
    (void)state;
    snprintf(root, sizeof root, "cgroup-XXXXXX");
    return !mkdtemp(root);
}

static int remove_root(void **state) {
    (void)state;
    while (made_count > 0)
        remove(made[--made_count]);
    return remove(root);
}

static void expect_limits(int64_t processors, int64_t memory) {
    assert_int_equal(dg_cgroup_processors(root), processors);
    assert_int_equal(dg_cgroup_memory(root), memory);
}

static void version_2_takes_the_lowest_limit_on_the_way_up(void **state) {
    (void)state;
    expect_limits(INT64_MAX, INT64_MAX);
    put("proc/self/cgroup", "0::/pods/ours\n");
    put("sys/fs/cgroup/pods/ours/cpu.max", "max 100000\n");
    put("sys/fs/cgroup/pods/ours/memory.max", "max\n");
    put("sys/fs/cgroup/pods/other/memory.max", "4096\n");
    expect_limits(INT64_MAX, INT64_MAX);
    put("sys/fs/cgroup/pods/ours/cpu.max", "250000 100000\n");
    put("sys/fs/cgroup/pods/ours/memory.max", "8589934592\n");
    expect_limits(3, 8589934592);
    put("sys/fs/cgroup/pods/cpu.max", "100000 50000\n");
    put("sys/fs/cgroup/pods/memory.max", "17179869184\n");
    expect_limits(2, 8589934592);
}

static void version_2_in_a_container_is_at_the_top(void **state) {
    (void)state;
    put("proc/self/cgroup", "0::/\n");
    put("sys/fs/cgroup/cpu.max", "10000 100000\n");
    put("sys/fs/cgroup/memory.max", "67108864\n");
    expect_limits(1, 67108864);
}

static void version_1_has_a_tree_for_each_controller(void **state) {
    (void)state;
    put("proc/self/cgroup", "5:cpuset:/pinned\n4:memory:/host/path\nbroken\n3:cpuacct,cpu:/job:7\n0::/\n");
    put("sys/fs/cgroup/cpu/pinned/cpu.cfs_quota_us", "1000\n");
    put("sys/fs/cgroup/cpu/pinned/cpu.cfs_period_us", "1000\n");
    put("sys/fs/cgroup/cpu/job:7/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/cpu/job:7/cpu.cfs_period_us", "100000\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "268435456\n");
    expect_limits(INT64_MAX, 268435456);
    put("sys/fs/cgroup/cpu/job:7/cpu.cfs_quota_us", "400000\n");
    expect_limits(4, 268435456);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(version_2_takes_the_lowest_limit_on_the_way_up, make_root, remove_root),
        cmocka_unit_test_setup_teardown(version_2_in_a_container_is_at_the_top, make_root, remove_root),
        cmocka_unit_test_setup_teardown(version_1_has_a_tree_for_each_controller, make_root, remove_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
