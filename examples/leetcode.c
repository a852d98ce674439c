/* Dungeon Game (LeetCode 174) with one row of needs. Paste this file there as it is. */
#include <limits.h>
#include <stdlib.h>

int calculateMinimumHP(int **dungeon, int dungeonSize, int *dungeonColSize);

int calculateMinimumHP(int **dungeon, int dungeonSize, int *dungeonColSize) {
    const int cols = dungeonColSize[0];

    /* need[col] is the least health on arriving at a cell. The only way off the map is just below the goal. */
    int *need = calloc((size_t)cols + 1, sizeof *need);
    if (!need)
        return -1;
    for (int col = 0; col <= cols; col++)
        need[col] = col == cols - 1 ? 1 : INT_MAX;

    for (int row = dungeonSize - 1; row >= 0; row--) {
        for (int col = cols - 1; col >= 0; col--) {
            int below = need[col], right = need[col + 1];
            int before_cell = (below < right ? below : right) - dungeon[row][col];
            need[col] = before_cell > 1 ? before_cell : 1;
        }
    }
    int answer = need[0];
    free(need);
    return answer;
}
