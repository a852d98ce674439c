"""Binary searches round a search that enters each cell once."""

from bisect import bisect_left


def search(d, health, take, steps, marks_the_dead):
    todo, seen = [(0, 0, health + d[0][0])], set()
    while todo:
        i, j, health = todo.pop(take)
        if health > 0 and (i + 1, j + 1) == (len(d), len(d[0])):
            return True
        for a, b in [(i + down, j + 1 - down) for down in steps if health > 0]:
            if a < len(d) and b < len(d[0]) and (a, b) not in seen and (marks_the_dead or health + d[a][b] > 0):
                seen.add((a, b))
                todo.append((a, b, health + d[a][b]))
    return False


def breadth_first(d):
    return bisect_left(range(10**6), True, 1, key=lambda health: search(d, health, 0, (1, 0), True))


def depth_first(d):
    return bisect_left(range(2**20), True, 1, key=lambda health: search(d, health, -1, (1, 0), True))


def marks_only_the_living(d):
    return bisect_left(range(10**9), True, 1, key=lambda health: search(d, health, 0, (0, 1), False))
