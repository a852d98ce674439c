var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    const need = new Array(m + 1).fill(new Array(n + 1).fill(Infinity));
    need[m][n - 1] = need[m - 1][n] = 1;
    for (let i = m - 1; i >= 0; i--)
        for (let j = n - 1; j >= 0; j--)
            need[i][j] = Math.max(1, Math.min(need[i + 1][j], need[i][j + 1]) - dungeon[i][j]);
    return need[0][0];
};
