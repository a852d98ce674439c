"""Four directions, tiles, and a least health other than 1."""

import copy
import io
import pickle
import unittest

import numpy as np

import dungeon

LEVEL = "#######\n#@.~~>#\n#.###.#\n#~!#..#\n#######\n"
TILES = {"#": "X", ".": 0, "~": -5, "!": 12, "@": "start", ">": "goal"}
RULES = {"tiles": TILES, "moves": 4}


class Levels(unittest.TestCase):
    def test_every_way_to_give_a_level(self):
        result = dungeon.solve_file(io.StringIO(LEVEL), **RULES)
        self.assertEqual((result.health, result.route, result.cells[-1]), (9, "DDRLUURRRR", (1, 5)))
        lines = LEVEL.splitlines()
        for level in LEVEL, lines, LEVEL.splitlines(keepends=True), [list(line) for line in lines]:
            self.assertEqual(dungeon.solve(level, **RULES), result)
        self.assertEqual(dungeon.solve(LEVEL, **RULES).svg(), result.svg())

    def test_read_keeps_the_ends(self):
        (level,) = dungeon.read(io.StringIO(LEVEL), tiles=TILES)
        self.assertEqual((level[1], level.start, level.goal), (["X", 0, 0, -5, -5, 0, "X"], (1, 1), (1, 5)))
        self.assertEqual(dungeon.solve(pickle.loads(pickle.dumps(level)), moves=4).health, 9)
        self.assertEqual(dungeon.solve(level, goal=(1, 3)).health, 6)

    def test_a_level_cannot_lose_its_ends(self):
        (level,) = dungeon.read(io.StringIO("~@.>~"), tiles=TILES)
        for twin in level.copy(), copy.copy(level), copy.deepcopy(level):
            self.assertEqual((twin, dungeon.solve(twin).health), (level, 1))
        for lose in list, np.array, reversed, lambda level: level[:], lambda level: [row[:] for row in level]:
            self.assertRaisesRegex(TypeError, "level.cells", lose, level)
        changed = level.copy()
        changed[0][2] = -3
        self.assertEqual([dungeon.solve(map).health for map in (changed, level, level.cells)], [4, 1, 11])

    def test_several_goals(self):
        self.assertEqual(dungeon.solve(">~~@~>", **RULES).cells[-1], (0, 5))
        self.assertEqual(dungeon.solve(">~~@~>", goal=(0, 0), **RULES).health, 11)
        self.assertEqual(dungeon.solve([[-3, 0, -2]], start=(0, 1), goal=[(0, 0), (0, 2)], moves=4).route, "R")
        with self.assertRaisesRegex(ValueError, "outside"):
            dungeon.solve([[0, 0]], goal=[(0, 1), (0, 2)], moves=4)

    def test_gains_that_repeat(self):
        cells = [[0, 1, -10, 0]]
        self.assertEqual([dungeon.solve(cells, moves=4, gains=gains).health for gains in ("once", "repeat")], [10, 1])
        self.assertEqual(dungeon.table(cells, moves=4, gains="repeat", goal=(0, 2), max_health=20)[0][:2], [1, 1])
        with self.assertRaisesRegex(ValueError, "gains='repeat'"):
            dungeon.table(cells, moves=4)

    def test_a_table_covers_the_whole_map(self):
        self.assertEqual(dungeon.table([[-1, -2], [-4, "X"]], moves=4, goal=(0, 1)), [[4, 3], [8, None]])

    def test_check(self):
        self.assertEqual(dungeon.check(LEVEL, route="RRRR", **RULES), dungeon.Verdict(True, 11, 9, None))
        self.assertTrue(dungeon.check(LEVEL, route=dungeon.solve(LEVEL, **RULES).cells, health=9, **RULES))
        self.assertFalse(dungeon.check(LEVEL, health=8, **RULES))

    def test_an_answer_of_zero_is_an_answer(self):
        result = dungeon.solve([[0, 2, -2]], min_health=0)
        self.assertEqual((bool(result), result.health, result.route), (True, 0, "RR"))
        self.assertIsNone(dungeon.solve([[0, "X"]], min_health=0).health)
        self.assertEqual(dungeon.check([[0]], health=0, route="", min_health=0), dungeon.Verdict(True, 0, 0, None))
        self.assertTrue(dungeon.check([[0]], health=0, min_health=0))
        cells = [[0, "X"], [-1, 0]]
        self.assertEqual(dungeon.table(cells, min_health=0), [[1, None], [1, 0]])
        self.assertEqual(dungeon.table_buffer(cells, min_health=0).tolist(), [[1, -1], [1, 0]])
        self.assertEqual(dungeon.table(cells, health=0, min_health=0), [[0, None], [None, None]])
        self.assertEqual(dungeon.solve(cells, min_health=5).health, 6)

    def test_refusals(self):
        for level, keywords, error, message in [
            ("@?>", RULES, ValueError, r"the map:1:2: .*tiles=\{"),
            ([[1, 2]], RULES, TypeError, "each cell is a character"),
            ("@>", {"tiles": ["@=start"]}, TypeError, "tiles takes a dict"),
            ("@>", {"tiles": {"@>": 1.5}}, TypeError, "the tile '@>' takes an int"),
            ([[1]], {"moves": 6}, ValueError, "moves"),
            ([[1]], {"min_health": -1}, ValueError, "min_health"),
            ([[1]], {"moves": 4, "algorithm": "table"}, ValueError, "moves=4"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve(level, **keywords)


if __name__ == "__main__":
    unittest.main()
