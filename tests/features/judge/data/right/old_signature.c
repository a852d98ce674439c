int calculateMinimumHP(int **d, int m, int n) {
    char big_frame[32 << 20];
    big_frame[m] = 1;
    for (int i = m - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--) {
            int next = i + 1 < m && j + 1 < n ? fmin(d[i + 1][j], d[i][j + 1])
                     : i + 1 < m ? d[i + 1][j] : j + 1 < n ? d[i][j + 1] : ((volatile char *)big_frame)[m];
            d[i][j] = fmax(1, next - d[i][j]);
        }
    return d[0][0];
}
