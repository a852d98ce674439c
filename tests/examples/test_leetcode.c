/* examples/leetcode.c, within LeetCode's limits. */
#include "support.h"

int calculateMinimumHP(int **dungeon, int dungeonSize, int *dungeonColSize);

static void it_agrees_with_the_reference(void **state) {
    (void)state;
    enum { SIDE = 200 };
    static int cells[SIDE][SIDE];
    int *rows[SIDE], widths[SIDE];
    seed_random(1);
    for (int round = 0; round < 1000; round++) {
        int64_t most = round % 50 ? 6 : SIDE;
        grid map = random_grid(random_between(1, most), random_between(1, most), -1000, round % 3 ? 1000 : 200);
        for (int row = 0; row < map.rows; row++) {
            rows[row] = cells[row];
            widths[row] = (int)map.cols;
            for (int col = 0; col < map.cols; col++)
                cells[row][col] = (int)map.cells[row * map.cols + col];
        }
        huge *needs = reference_needs(&map, whole_map(&map));
        assert_true(calculateMinimumHP(rows, (int)map.rows, widths) == needs[0]);
        free(needs);
        free(map.cells);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_the_reference)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
