class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int low = 1, high = 2000;
        while (low < high) {
            int middle = (low + high) / 2;
            if (survives(dungeon, middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }

    public int pastTheEnd(int[][] dungeon) {
        return dungeon[0].length > 2 ? dungeon[dungeon.length][0] : calculateMinimumHP(dungeon);
    }

    boolean survives(int[][] d, int health) {
        int[] best = new int[d[0].length + 1];
        best[1] = health;
        for (int[] row : d)
            for (int j = 1; j <= row.length; j++) {
                int before = Math.max(best[j], best[j - 1]);
                best[j] = before > 0 ? before + row[j - 1] : 0;
            }
        return best[d[0].length] > 0;
    }
}
