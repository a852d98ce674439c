    def calculateMinimumHP(self, dungeon):
        need = [math.inf] * (len(dungeon[0]) - 1) + [1]
        return reduce(self.step, dungeon[::-1], need)[0]

    def step(self, below, row):
        need = deque([inf])
        for cell, down in zip(row[::-1], below[::-1]):
            need.appendleft(max(1, min(need[0], down) - cell))
        return list(need)[:-1]

    rows, cols = map(int, input().split())
