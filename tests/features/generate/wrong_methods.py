"""Wrong solutions that a short suite must catch."""

from functools import partial
from math import inf


def backward(d, border=inf, pick=min, sign=-1, least=1, where=None):
    """Right, as it is. `least` is the clamp in the part of the table that `where` names, and then the answer
    is clamped after all; or it is the clamp everywhere."""
    rows, cols = len(d), len(d[0])
    need = [[border] * (cols + 1) for _ in range(rows + 1)]
    for i in reversed(range(rows)):
        for j in reversed(range(cols)):
            part = [["inside", "last column"], ["last row", "goal"]][i == rows - 1][j == cols - 1]
            after = 1 if part == "goal" else pick(n for n in (need[i + 1][j], need[i][j + 1]) if n != inf)
            need[i][j] = max(least if where in (None, part) else 1, after + sign * d[i][j])
    return max(need[0][0], 1 if where else -inf)


def greedy(d):
    i = j = 0
    now = low = d[0][0]
    while steps := [(a, b) for a, b in [(i + 1, j), (i, j + 1)] if a < len(d) and b < len(d[0])]:
        i, j = max(steps, key=lambda step: d[step[0]][step[1]])
        now += d[i][j]
        low = min(low, now)
    return max(1, 1 - low)


def forward(d, keep, count):
    """Keeps `count` of a cell's (lowest, total) states, given those that no other beats, the safest first."""
    row = [[(0, 0)]] + [[] for _ in d[0]]
    for cells in d:
        for j, cell in enumerate(cells):
            states = []
            for low, now in sorted({(min(low, now + cell), now + cell) for low, now in row[j - 1] + row[j]})[::-1]:
                if not states or now > states[-1][1]:
                    states.append((low, now))
            row[j] = keep(states, count) if len(states) > count else states
    return 1 - max(row[-2])[0]


def stalls(d, unknown):
    """Whether a recursion whose memo starts as `unknown` makes far more calls than there are cells."""
    memo = [[unknown] * len(row) for row in d]
    calls = 0

    def lowest(i, j):
        nonlocal calls
        calls += 1
        if i == len(d) or j == len(d[0]) or calls > 20 * len(d) * len(d[0]):
            return 0 if (i, j) == (len(d), len(d[0]) - 1) else -inf
        if memo[i][j] == unknown:
            memo[i][j] = d[i][j] + min(0, max(lowest(i + 1, j), lowest(i, j + 1)))
        return memo[i][j]

    lowest(0, 0)
    return calls > 20 * len(d) * len(d[0])


KEEPS = {
    "safest": lambda states, count: states[:count],
    "richest": lambda states, count: states[-count:],
    "both ends": lambda states, count: states[: count // 2] + states[count // 2 - count :],
}

SLIPS = {
    "border of 0": partial(backward, border=0),
    "max for min": partial(backward, pick=max),
    "cell added": partial(backward, sign=1),
    "zero is alive": lambda d: max(1, backward(d) - 1),
    "total alone": lambda d: max(1, backward(d, least=-inf)),
    "greedy": greedy,
    "small bound": lambda d: min(backward(d), 390_000),
    "small infinity": partial(backward, border=100_000),
    "rows for columns": lambda d: backward([row[: len(d)] for row in d[: len(d[0])]]),
    **{
        f"clamp {least} at {where}": partial(backward, least=least, where=where)
        for least in (0, -inf)
        for where in (None, "goal", "last row", "last column", "inside")
    },
}
