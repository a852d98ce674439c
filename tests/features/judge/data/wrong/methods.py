"""Wrong solutions, each picked with --function."""


def right(d, alive=1, infinity=inf):
    need = [infinity] * (len(d[0]) + 1)
    need[-2] = alive
    for row in reversed(d):
        for j in reversed(range(len(row))):
            need[j] = max(alive, min(need[j], need[j + 1]) - row[j])
    return need[0]


def forward(d, keep):
    """`keep` picks from the (lowest, health) pairs that reach a cell."""
    states = {(-1, 0): [(0, 0)]}
    for i, row in enumerate(d):
        for j, cell in enumerate(row):
            before = states.get((i - 1, j), []) + states.get((i, j - 1), [])
            states[i, j] = keep({(min(low, now + cell), now + cell) for low, now in before})
    return 1 - max(states[i, j])[0]


def frontier(pairs, _=None):
    kept = []
    for pair in sorted(pairs, reverse=True):
        if not kept or pair[1] > kept[-1][1]:
            kept.append(pair)
    return kept


def safest(d):
    return forward(d, lambda pairs: [max(pairs)])


def richest(d):
    return forward(d, lambda pairs: [max(pairs, key=lambda pair: pair[::-1])])


def safest_and_richest(d):
    return forward(d, lambda pairs: [frontier(pairs)[0], frontier(pairs)[-1]])


def five_safest(d):
    return forward(d, lambda pairs: frontier(pairs)[:5])


def four_of_each(d):
    return forward(d, lambda pairs: frontier(pairs)[:4] + frontier(pairs)[-4:])


def total(d):
    best = [0] + [-inf] * len(d[0])
    for row in d:
        for j, cell in enumerate(row):
            best[j] = max(best[j], best[j - 1]) + cell
    return max(1, 1 - best[-2])


def greedy(d):
    i = j = 0
    now = low = d[0][0]
    while (i, j) != (len(d) - 1, len(d[0]) - 1):
        steps = [(a, b) for a, b in [(i + 1, j), (i, j + 1)] if a < len(d) and b < len(d[0])]
        i, j = max(steps, key=lambda step: d[step[0]][step[1]])
        now += d[i][j]
        low = min(low, now)
    return max(1, 1 - low)


def zero_is_alive(d):
    return max(1, right(d, alive=0))


def bound_2000(d):
    return min(right(d), 2000)


def bound_100000(d):
    return min(right(d), 100_000)


def infinity_10000(d):
    return right(d, infinity=10_000)


def one_column(d):
    return max(1, 1 - sum(row[0] for row in d)) if len(d[0]) == 1 else right(d)


def seven_by_three(d):
    return right(d) + ((len(d), len(d[0])) == (7, 3))


def longer_by_shorter(d):
    shorter, longer = sorted((len(d), len(d[0])))
    return max(right(d), 1 - d[longer - 1][shorter - 1] - 10**9)


def only_squares(d):
    side = min(len(d), len(d[0]))
    return right([row[:side] for row in d[:side]])


def forgets_to_return(d):
    right(d)


def exponential(d):
    def need(i, j):
        if i == len(d) or j == len(d[0]):
            return 1 if i + j == len(d) + len(d[0]) - 1 else inf
        return max(1, min(need(i + 1, j), need(i, j + 1)) - d[i][j])

    return need(0, 0)


def endless_recursion(d):
    return endless_recursion(d)


def keeps_its_memo(d, memo={}):
    return memo.setdefault((len(d), len(d[0])), right(d))
