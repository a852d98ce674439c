int calculateMinimumHP(int** d, int n, int* c) {
    int m = *c, dp[m + 1];
    for (int j = 0; j <= m; j++) dp[j] = j == m - 1 ? 1 : INT_MAX;
    for (int i = n - 1; i >= 0; --i)
        for (int j = m - 1; j >= 0; --j) dp[j] = MAX(MIN(dp[j], dp[j + 1]) - d[i][j], 1);
    return dp[0];
}
