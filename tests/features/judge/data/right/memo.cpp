// Обратный проход. int calculateMinimumHP(vector<vector<int>>& old) {
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
using Grid = vector<vector<int>>;

class Solution {
    const int INF = 1'000'000'000;
    int memo[200][200] = {};
    int clamped(int need) { return max(need, 1); }
    void show(const Grid &grid) { cout << "}" << grid.size() << endl; }
    int go(const Grid &grid, size_t i, size_t j) {
        if (i == grid.size() || j == grid[0].size()) return INF;
        if (i + 1 == grid.size() && j + 1 == grid[0].size()) return clamped(1 - grid[i][j]);
        int &known = memo[i][j];
        return known ? known : known = clamped(min(go(grid, i + 1, j), go(grid, i, j + 1)) - grid[i][j]);
    }

public:
    int minPoints(Grid grid) {
        show(grid);
        return go(grid, 0, 0);
    }
};
