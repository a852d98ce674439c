/* 从终点往回算 — and it never frees its table. */
#define min(a, b) ((a) < (b) ? (a) : (b))
int rows, cols, read;

inline int max(int a, int b) { return a > b ? a : b; }

int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    rows = dungeonSize, cols = dungeonColSize[dungeonSize - 1];
    int (*need)[cols + 1] = malloc(sizeof(int[rows + 1][cols + 1]));
    for (int i = rows; i >= 0; i--)
        for (int j = cols; j >= 0; j--)
            if (i == rows || j == cols)
                need[i][j] = i + j == rows + cols - 1 ? 1 : INT_MAX;
            else
                need[i][j] = max(1, min(need[i + 1][j], need[i][j + 1]) - dungeon[i][j]);
    printf("answer %d\n", need[0][0] + 1);
    fprintf(stderr, "done\n");
    return need[0][0];
}

int main() { puts("my own test"); }
