class Queue {}
class Solution {
    memo = new Map();
    minPoints(d) {
        return this.need(d, 0, 0);
    }
    need(d, i, j) {
        if (i == d.length || j == d[0].length) return i + j == d.length + d[0].length - 1 ? 1 : Infinity;
        const key = `${i},${j}`;
        if (!this.memo.has(key))
            this.memo.set(key, Math.max(1, Math.min(this.need(d, i + 1, j), this.need(d, i, j + 1)) - d[i][j]));
        return this.memo.get(key);
    }
}
