package leetcode.hard;

import java.util.Arrays;

// 地下城游戏: public class { is no code here
public class Solution {
    private final Map<Pair<Integer, Integer>, Integer> memo = new HashMap<>();

    public int calculateMinimumHP(int[][] dungeon) {
        System.out.println(Arrays.toString(dungeon[0]));
        return need(dungeon, 0, 0);
    }

    private int need(int[][] d, int i, int j) {
        if (i == d.length || j == d[0].length) return i + j == d.length + d[0].length - 1 ? 1 : Integer.MAX_VALUE;
        Pair<Integer, Integer> key = new Pair<>(i, j);
        if (!memo.containsKey(key)) memo.put(key, Math.max(1, Math.min(need(d, i + 1, j), need(d, i, j + 1)) - d[i][j]));
        return memo.get(key);
    }
}
