# A right solution, for `dungeon judge` to accept.
class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        cols = len(dungeon[0])
        need = [10**9] * (cols + 1)
        need[cols - 1] = 1
        for row in reversed(dungeon):
            for j in reversed(range(cols)):
                need[j] = max(1, min(need[j], need[j + 1]) - row[j])
        return need[0]
