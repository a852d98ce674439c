int calculateMinimumHP(vector<vector<int>> &dungeon) {
    mt19937 unused;
    vector<int> need(dungeon[0].size() + 1, INT_MAX);
    need[dungeon[0].size() - 1] = 1;
    for (auto row = dungeon.rbegin(); row != dungeon.rend(); ++row)
        for (int j = ssize(*row) - 1; j >= 0; j--)
            need[j] = max(1, min(need[j], need[j + 1]) - (*row)[j]);
    return need[0];
}
