# A wrong solution, for `dungeon judge` to find out. It passes both of LeetCode's examples.
class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        best = {(-1, 0): (0, 0)}  # for each cell: the lowest health on the way there, and the health there
        for i, row in enumerate(dungeon):
            for j, cell in enumerate(row):
                lowest, health = max(best[near] for near in [(i - 1, j), (i, j - 1)] if near in best)
                best[i, j] = min(lowest, health + cell), health + cell
        return 1 - best[i, j][0]
