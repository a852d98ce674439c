"""solve, check and table on lists, against the rules written out plainly."""

import copy
import io
import json
import math
import pickle
import random
import unittest
from fractions import Fraction
from unittest import mock

import dungeon

CLASSIC = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]


def needs_of(grid, cap):
    rows, cols = len(grid), len(grid[0])
    need = [[math.inf] * (cols + 1) for _ in range(rows + 1)]
    need[rows][cols - 1] = 1
    for row in reversed(range(rows)):
        for col in reversed(range(cols)):
            if grid[row][col] != "X":
                least = max(1, min(need[row + 1][col], need[row][col + 1]) - grid[row][col])
                need[row][col] = least if least <= (cap or math.inf) else math.inf
    return [[None if value == math.inf else value for value in line[:cols]] for line in need[:rows]]


class Solving(unittest.TestCase):
    def test_classic(self):
        result = dungeon.solve(CLASSIC)
        self.assertEqual((result.health, result.route, result.tightest, result.obstacle), (7, "RRDD", (2, 2), None))
        self.assertEqual(result.cells, [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)])

    def test_without_a_route(self):
        result = dungeon.solve(CLASSIC, route=False)
        self.assertEqual((result.health, result.route, result.cells, result.tightest), (7, None, None, None))

    def test_one_cell_has_an_empty_route(self):
        result = dungeon.solve([[-4]])
        self.assertEqual((result.health, result.route, result.cells, result.tightest), (5, "", [(0, 0)], (0, 0)))

    def test_random_maps_with_walls_and_caps(self):
        chance = random.Random(1)
        for _ in range(400):
            rows, cols, cap = chance.randint(1, 7), chance.randint(1, 7), chance.choice([None, 15, 40])
            grid = [["X" if chance.random() < 0.1 else chance.randint(-9, 6) for _ in range(cols)] for _ in range(rows)]
            needs = needs_of(grid, cap)
            algorithm = chance.choice(["auto", "table", "rolling", "bisect"])
            result = dungeon.solve(grid, max_health=cap, algorithm=algorithm)
            self.assertEqual((result.health, dungeon.table(grid, max_health=cap)), (needs[0][0], needs), grid)
            if result.health:
                self.assertEqual(result.cells[-1], (rows - 1, cols - 1))
                self.assertTrue(dungeon.check(grid, route=result.route, health=result.health, max_health=cap))
            if result.health and result.health > 1:
                self.assertFalse(dungeon.check(grid, health=result.health - 1, max_health=cap))

    def test_other_ends(self):
        result = dungeon.solve([row[::-1] for row in CLASSIC[::-1]], start="bottom-right")
        self.assertEqual((result.route, result.cells), ("LLUU", [(2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]))
        self.assertEqual(dungeon.solve(CLASSIC, start=(1, 0), goal=[2, 1]).cells, [(1, 0), (2, 0), (2, 1)])
        self.assertEqual(dungeon.table(CLASSIC, start=(2, 0), goal=(1, 1)), [[16, 11], [1, 1]])

    def test_negative_indices_count_from_the_end(self):
        self.assertEqual(dungeon.solve(CLASSIC, start=(-2, -3), goal=(-1, 1)).cells, [(1, 0), (2, 0), (2, 1)])
        self.assertEqual(dungeon.solve(CLASSIC, goal=[(0, -1), (-1, 0)]).cells[-1], (0, 2))
        self.assertEqual(dungeon.solve_file(io.StringIO(str(CLASSIC)), start=(-1, 0), goal=(0, -1)).start, (2, 0))

    def test_a_cell_is_not_taken_for_route(self):
        for second in (1, 1), [0, 0], "bottom-left", 2:
            with self.subTest(second), self.assertRaisesRegex(TypeError, "second argument is route"):
                dungeon.solve(CLASSIC, second)

    def test_the_health_after_each_cell(self):
        result = dungeon.solve(CLASSIC)
        self.assertEqual(pickle.loads(pickle.dumps(result)).healths, [5, 2, 5, 6, 1])
        self.assertEqual(dungeon.solve([[9, -3]], max_health=5, min_health=0).healths, [5, 2])
        self.assertIsNone(dungeon.solve(CLASSIC, route=False).healths)
        with mock.patch("dungeon._results._LONGEST_FOLLOWED", 3):
            self.assertEqual(dungeon.solve(CLASSIC).healths, [5, 2, 5, 6, 1])

    def test_plain_data(self):
        cells = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]
        self.assertEqual(
            json.loads(json.dumps(dungeon.solve(CLASSIC).to_dict())),
            {"health": 7, "route": "RRDD", "tightest": [2, 2], "obstacle": None, "start": [0, 0]}
            | {"cells": cells, "healths": [5, 2, 5, 6, 1]},
        )

    def test_obstacles(self):
        self.assertEqual(repr(dungeon.solve([[0, "X"], ["x", 0]])), "Result(health=None, obstacle='walls')")
        result = dungeon.solve(CLASSIC, max_health=3)
        self.assertEqual((result.health, result.route, result.cells, result.obstacle), (None, None, None, "cap"))
        self.assertFalse(result)
        self.assertTrue(dungeon.solve(CLASSIC))

    def test_walls(self):
        marks = [(None, None), (-9999, -9999), ("#", "#"), (math.nan, float("nan")), (-math.inf, float("-inf"))]
        for wall, cell in [*marks, (-9999.0, -9999), ("-9999", -9999), (0.5, 0.5), (10**30, 10**30), (7, 7.0)]:
            with self.subTest(wall):
                self.assertEqual(dungeon.table([[0, cell], ["X", 0]], wall=wall), [[None, None], [None, 1]])

    def test_a_wall_is_matched_exactly(self):
        self.assertEqual(dungeon.solve([[-(2**53) - 1]], wall=-(2.0**53)).health, 2**53 + 2)

    def test_any_ordered_rows_of_whole_numbers(self):
        self.assertEqual(dungeon.solve(((-2.0, Fraction(-6, 2), 3), range(-1, 2))).health, 4)
        self.assertEqual(dungeon.solve(iter(row) for row in CLASSIC).health, 7)

    def test_large_cells_are_exact(self):
        self.assertEqual(dungeon.solve([[-(2**61), 2**63 - 1, -(2**61) - 1]]).health, 2**61 + 1)

    def test_check(self):
        self.assertEqual(dungeon.check(CLASSIC, health=7), dungeon.Verdict(True, None, 7, None))
        self.assertEqual(dungeon.check(CLASSIC, route="ddrr"), dungeon.Verdict(True, 8, 7, None))
        self.assertEqual(dungeon.check(CLASSIC, route="DDRR", health=7), dungeon.Verdict(False, 8, 7, (1, 0)))
        self.assertEqual(dungeon.check([[0, "X"], [0, 0]], route="RD"), dungeon.Verdict(False, None, 1, (0, 1)))
        self.assertEqual(dungeon.check([["X"]], health=9), dungeon.Verdict(False, None, None, None))

    def test_routes_as_people_write_them(self):
        cells = dungeon.solve(CLASSIC).cells
        for route in "right -> right -> down -> down", "→→↓↓", " -> ".join(map(str, cells)), cells, list("RRDD"):
            self.assertEqual(dungeon.check(CLASSIC, route=route), dungeon.Verdict(True, 7, 7, None))

    def test_forward_table(self):
        self.assertEqual(dungeon.table(CLASSIC, health=7), [[5, 2, 5], [None, None, 6], [None, None, 1]])
        self.assertEqual(dungeon.table_buffer(CLASSIC, health=7).tolist(), [[5, 2, 5], [0, 0, 6], [0, 0, 1]])

    def test_results_travel_between_processes(self):
        result = dungeon.solve(CLASSIC)
        for twin in pickle.loads(pickle.dumps(result)), copy.deepcopy(result):
            self.assertEqual((twin, twin.cells), (result, result.cells))

    def test_a_long_route_has_a_short_repr(self):
        self.assertLess(len(repr(dungeon.solve([[0] * 5000]))), 120)


class Refusals(unittest.TestCase):
    def test_bad_maps(self):
        for grid, error, message in [
            ([], ValueError, "no cells"),
            ([[], []], ValueError, "no cells"),
            ([[1, 2], [3]], ValueError, "row 1 has length 1, but row 0 has length 2"),
            ([[1], [2, 3]], ValueError, "row 1 has length 2"),
            ([1, 2], TypeError, "row 0 is 1, not a sequence of cells"),
            (["12", "34"], TypeError, "row 0 is '12'"),
            ([[1, 2], {3, 4}], TypeError, "row 1 is {3, 4}"),
            ({(0, 0): 1}, TypeError, "the map is"),
            (None, TypeError, "the map is None"),
            ("map.txt", TypeError, "solve_file"),
            ([[1, 2], [3, 2**63]], ValueError, "cell 1,1 is out of range"),
            ([[-(2**63)]], ValueError, "cell 0,0 is out of range"),
            ([[0, 10**5000]], ValueError, "cell 0,1 is out of range"),
            ([[0, 1e19]], ValueError, "cell 0,1 is out of range"),
            ([[0], [1.5]], ValueError, "cell 1,0 is 1.5"),
            ([[0, math.nan]], ValueError, "cell 0,1 is nan"),
            ([[0, math.inf]], ValueError, "cell 0,1 is inf"),
            ([[0, True]], TypeError, "cell 0,1 is True"),
            ([[0, None]], TypeError, "cell 0,1 is None.*wall=None"),
            ([[0, "5"]], TypeError, "cell 0,1 is '5'.* text; convert"),
            ([[[1]]], TypeError, r"cell 0,0 is \[1\]"),
            ([[-(2**62)] * 3], ValueError, r"2\^63"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve(grid)

    def test_bad_keywords(self):
        for call, keywords, error, message in [
            (dungeon.solve, {"start": (3, 0)}, ValueError, "the start 3,0 is outside the map"),
            (dungeon.solve, {"goal": (-1, -4)}, ValueError, "the goal -1,-4 is outside the map"),
            (dungeon.solve, {"max_heath": 5}, TypeError, "unexpected keyword 'max_heath'.*max_health"),
            (dungeon.solve, {"skip_rows": 1}, TypeError, "skip_rows= is for files and text"),
            (dungeon.solve, {"strict": "no"}, TypeError, "strict takes True or False"),
            (dungeon.check, {"route": "RRDD", "most_left": True}, TypeError, "needs health"),
            (dungeon.solve, {"start": "middle"}, ValueError, "top-left"),
            (dungeon.solve, {"start": 1}, TypeError, r"start takes \(row, col\)"),
            (dungeon.solve, {"goal": (1, 1.5)}, TypeError, "the column of goal"),
            (dungeon.solve, {"max_health": 0}, ValueError, "from 1"),
            (dungeon.solve, {"max_health": 2**64 + 9}, ValueError, "from 1"),
            (dungeon.solve, {"max_health": True}, TypeError, "max_health takes an int"),
            (dungeon.solve, {"algorithm": "greedy"}, ValueError, "rolling"),
            (dungeon.solve, {"wall": [1]}, TypeError, "wall takes"),
            (dungeon.solve, {"route": "RRDD"}, TypeError, "use check"),
            (dungeon.table, {"health": 0}, ValueError, "health takes"),
            (dungeon.check, {"health": 2**64 + 9}, ValueError, "health takes"),
            (dungeon.check, {}, TypeError, "health, route or both"),
            (dungeon.check, {"route": True}, TypeError, "route takes a str"),
            (dungeon.check, {"route": "RRR"}, ValueError, "move 3"),
            (dungeon.check, {"route": "RRDD\0D"}, ValueError, "route"),
        ]:
            with self.subTest(keywords), self.assertRaisesRegex(error, message):
                call(CLASSIC, **keywords)

    def test_advice_names_keywords(self):
        npy = b"\x93NUMPY\1\0\x39\0{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1)}\0\0\xc0\x7f"
        with self.assertRaisesRegex(ValueError, r"skip_rows= is for text; .* start=\(ROW, COL\)$"):
            dungeon.solve_file(io.BytesIO(npy), skip_rows=1)
        with self.assertRaisesRegex(ValueError, "say wall='nan'$"):
            dungeon.solve_file(io.BytesIO(npy))

    def test_a_row_that_shrinks_while_it_is_read(self):
        class Shrinker(float):
            def __int__(self):
                grid[0].clear()
                grid.clear()
                return 1

        grid = [[Shrinker(1), 2, 3], [4, 5, 6]]
        with self.assertRaises(IndexError):
            dungeon.solve(grid)


if __name__ == "__main__":
    unittest.main()
