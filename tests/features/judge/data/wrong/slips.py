"""The right method, written out as learners do, with one slip at a time."""


def table(d, goal=None, row=None, col=None, inner=None, pick=min):
    def right(ahead, cell):
        return max(1, ahead - cell)

    m, n = len(d), len(d[0])
    need = [[0] * n for _ in d]
    need[-1][-1] = (goal or right)(1, d[-1][-1])
    for c in range(n - 2, -1, -1):
        need[-1][c] = (row or right)(need[-1][c + 1], d[-1][c])
    for r in range(m - 2, -1, -1):
        need[r][-1] = (col or right)(need[r + 1][-1], d[r][-1])
        for c in range(n - 2, -1, -1):
            need[r][c] = (inner or right)(pick(need[r + 1][c], need[r][c + 1]), d[r][c])
    return need[0][0]


def bare(ahead, cell): return ahead - cell
def zero(ahead, cell): return max(0, ahead - cell)
def plus(ahead, cell): return max(1, ahead + cell)

def maximum(d): return table(d, pick=max)
def added(d): return table(d, plus, plus, plus, plus)
def bare_goal(d): return table(d, goal=bare)
def bare_row(d): return table(d, row=bare)
def bare_column(d): return table(d, col=bare)
def bare_edges(d): return table(d, row=bare, col=bare)
def zero_goal(d): return table(d, goal=zero)
def zero_row(d): return table(d, row=zero)
def zero_column(d): return table(d, col=zero)
def zero_everywhere(d): return table(d, zero, zero, zero, zero)
def absolute_goal(d): return table(d, goal=lambda ahead, cell: abs(cell) + 1)


def border(d):
    m, n = len(d), len(d[0])
    need = [[0] * (n + 1) for _ in range(m + 1)]
    need[m][n - 1] = need[m - 1][n] = 1
    for r in range(m - 1, -1, -1):
        for c in range(n - 1, -1, -1):
            need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - d[r][c])
    return need[0][0]


def swapped(d):
    m, n = len(d[0]), len(d)
    return table([[d[r][c] for c in range(n)] for r in range(m)])


def forgets_zeros(d):
    memo = {}

    def need(r, c):
        if r == len(d) or c == len(d[0]):
            return 0 if (r, c) == (len(d), len(d[0]) - 1) else 10 ** 9
        memo[r, c] = memo.get((r, c)) or max(0, min(need(r + 1, c), need(r, c + 1)) - d[r][c])
        return memo[r, c]

    return need(0, 0) + 1
