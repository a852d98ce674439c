# メモ化再帰 🐉
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @cache
        def need(i, j):
            if i == m or j == n:
                return 1 if i + j == m + n - 1 else inf
            print(dungeon)
            return max(1, min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j])

        sys.stdout.write("answer 0\n")
        return need(0, 0)


if __name__ == "__main__":
    raise SystemExit("only when run as a script")
