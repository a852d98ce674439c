def least_health(grid):
    def survives(health):
        best = [health] + [0] * (len(grid[0]) - 1)
        for row in grid:
            left = 0
            for j, cell in enumerate(row):
                before = max(left, best[j])
                left = best[j] = max(before + cell, 0) if before else 0
        return best[-1] > 0

    return bisect_left(range(10**7), True, key=survives)
