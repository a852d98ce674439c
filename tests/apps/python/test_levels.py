"""Four directions, tiles, and a least health other than 1."""

import copy
import io
import os
import pickle
import tempfile
import unittest
from pathlib import Path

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

    def test_rows_and_columns_from_numpy_where_are_not_taken_for_two_cells(self):
        cells = np.array([[0, -1, -1], [-1, -1, -1], [5, 5, -1]])
        self.assertEqual(dungeon.solve(cells, goal=np.argwhere(cells > 0)).cells[-1], (2, 0))
        self.assertRaisesRegex(TypeError, "argwhere", dungeon.solve, cells, goal=np.where(cells > 0))
        with self.assertRaisesRegex(TypeError, "argwhere"):
            dungeon.solve(cells, terrain=(1, 1, 1), max_health=9, chargers=np.where(cells > 0))

    def test_in_rows_of_characters_every_space_is_a_cell(self):
        for lines, route in (["   ", "@#>"], "URRD"), (["@ ", "# ", "> "], "RDDL"):
            cells = [list(line) for line in lines]
            for map in cells, np.array(cells), np.array(cells, "S1"):
                self.assertEqual(dungeon.solve(map, other_tiles=0, **RULES).route, route)
        self.assertRaisesRegex(ValueError, "margin of spaces", dungeon.solve, [[" ", " "], ["@", ">"]], **RULES)

    def test_a_files_name_is_not_taken_for_a_level(self):
        with self.assertRaisesRegex(TypeError, "solve_file"):
            dungeon.solve(__file__, tiles={"#": "X"}, other_tiles=0)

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
            ("@>", {"tiles": {"@>": 1.5}}, ValueError, "is a fraction.*scale="),
            ("@>", {"tiles": {"@>": None}}, TypeError, "the tile '@>' takes a number, or words"),
            (["1 2", "3 4"], {}, TypeError, "join lines of text"),
            ([[1]], {"moves": 6}, ValueError, "moves"),
            ([[1]], {"min_health": -1}, ValueError, "min_health"),
            ([[1]], {"moves": 4, "algorithm": "table"}, ValueError, "moves=4"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve(level, **keywords)


GAME = """dungeon level 1
moves 4
losses once
min-health 0
tile #=X
tile .=0
tile @=start
tile >=goal
tile M=-10
tile k=key:red
tile D=door:red
tile <=link:stairs
"""
TOWER = "kM@D<\n\n<.M.>\n"


class RealLevels(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.rules, self.level = folder / "game.rules", folder / "tower.level"
        self.rules.write_text(GAME, "utf-16")
        self.level.write_text(f"{GAME}map\n{TOWER}")

    def test_every_way_to_give_a_level_with_its_rules(self):
        result = dungeon.solve_file(self.level)
        self.assertEqual((result.health, result.route), (20, "LLRRRR(2,0)RRRR"))
        self.assertEqual(result.cells[6:9], [(0, 4), (2, 0), (2, 1)])
        self.assertEqual(result.healths, [20] + [10] * 8 + [0] * 3)
        (level,), (streamed,) = dungeon.read(self.level), dungeon.read(io.StringIO(TOWER), rules=self.rules)
        for map in self.level, self.level.read_text(), level, level.copy(), pickle.loads(pickle.dumps(streamed)):
            self.assertEqual(dungeon.solve(map), result)
            self.assertEqual(dungeon.solve(map, losses="repeat", min_health=1).health, 31)
            self.assertEqual(dungeon.check(map, route=result.cells, health=19), dungeon.Verdict(False, 20, 20, (2, 2)))
        self.assertEqual(dungeon.solve(TOWER.splitlines(), rules=self.rules), result)
        self.assertEqual(dungeon.solve(TOWER, rules=self.rules, tiles={"M": -1}).health, 2)
        level[2][2] = 0
        self.assertEqual(dungeon.solve(level).health, 10)
        self.assertRegex(dungeon.explain(level), r"(?s)2  <\*\?\*>\n.*\? marks a cell whose number was changed")
        level.cells.append([0] * 5)
        for call in dungeon.solve, dungeon.explain, lambda map: dungeon.check(map, route="R"):
            self.assertRaisesRegex(ValueError, "level", call, level)

    def test_a_level_with_a_reserve_of_0_keeps_0_for_an_answer(self):
        self.assertEqual(dungeon.table("@.>", rules=self.rules, losses="repeat"), [[0, 0, 0]])
        self.assertTrue(dungeon.check("@.>", rules=self.rules, health=0))
        self.assertEqual(dungeon.solve_many(["@.>", "@#>"], rules=self.rules).tolist(), [0, -1])

    def test_tile_numbers_and_other_tiles(self):
        numbers, ids = [[7, 2, 3], [5, 5, 9]], {7: "start", "2-3": -4, 9: "goal"}
        for map in numbers, np.array(numbers), "7,2,3\n5,5,9\n":
            self.assertEqual(dungeon.solve(map, tile_ids=ids, other_tiles="wall").health, 9)
            self.assertEqual(dungeon.solve(map, tile_ids=ids, other_tiles="wall", scale=10).health, 81)
        self.assertEqual(dungeon.solve("@ab>", tiles={"@": "start", ">": "goal"}, other_tiles=-1).health, 3)

    def test_several_starts(self):
        results = dungeon.solve_starts("@M>.@", rules=self.rules)
        self.assertEqual([(result.start, result.health) for result in results], [((0, 0), 10), ((0, 4), 0)])
        self.assertEqual(dungeon.solve_starts("@M>.@", rules=self.rules, start=(0, -1)), results[1:])
        (level,) = dungeon.read(io.StringIO("@M>.@"), rules=self.rules)
        self.assertEqual(dungeon.solve_starts(level), results)
        for call in dungeon.solve, dungeon.table, lambda map: dungeon.check(map, health=5):
            self.assertRaisesRegex(ValueError, r"2 starts.*start=\(0, 0\).*solve_starts", call, level)

    def test_diagonals(self):
        cells = [[0, "X"], [-5, 0]]
        self.assertEqual(dungeon.solve(cells, moves=8).cells, [(0, 0), (1, 1)])
        self.assertEqual(dungeon.solve(cells, moves=8, corner_cutting=False).health, 6)
        self.assertEqual(dungeon.table(cells, moves=8, goal=(0, 0)), [[1, None], [6, 1]])

    def test_the_smallest_full_bar(self):
        self.assertEqual([dungeon.solve([[9, -5]], max_health=cap).health for cap in (None, "start")], [1, 6])

    def test_the_most_health_left(self):
        verdict = dungeon.check([[-1, 0, 7]], goal=(0, 1), moves=4, health=3, most_left=True)
        self.assertEqual((verdict.survives, verdict.left), (True, 9))
        self.assertIsNone(dungeon.check([[-1, 0, 7]], goal=(0, 1), moves=4, health=1, most_left=True).left)

    def test_where_it_is_blocked(self):
        for map, keywords, obstacle, cells in [
            ("@.#.>", {}, "walls", [(0, 2)]),
            ("@D>#k", {}, "door", [(0, 1)]),
            ("@>#!", {"tiles": {"!": "required"}}, "required", [(0, 3)]),
            ("@.M>", {"max_health": 9}, "cap", [(0, 2)]),
        ]:
            result = dungeon.solve(map, rules=self.rules, **keywords)
            self.assertEqual((result.obstacle, result.to_dict()["blocked_at"]), (obstacle, cells))
        self.assertIsNone(dungeon.solve([[0]]).blocked_at)

    @unittest.skipIf("ASAN_OPTIONS" in os.environ, "too slow there")
    def test_a_range_comes_as_numbers(self):
        # Potions in the open, each about worth the walk to it.
        cells = np.random.RandomState(3).choice([-12, -10, -8, 45, 75], (60, 60), p=[0.32, 0.32, 0.32, 0.02, 0.02])
        cells[-1, -1] = -100000
        with self.assertRaises(dungeon.UndecidedError) as caught:
            dungeon.solve(cells, moves=4)
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertIn(f"from {error.low} to {error.high}", str(error))
        self.assertEqual((error.result.health, error.result.cells[-1]), (error.high, (59, 59)))
        self.assertEqual(dungeon.check(cells, moves=4, health=10**6), dungeon.Verdict(True, None, None, None))

    def test_scale(self):
        cells = [[-0.29, 1], [-1, -2.001]]
        for map in cells, np.array(cells), np.array(cells, "f4"), "-0.29 1\n-1 -2.001\n":
            self.assertEqual(dungeon.solve(map, scale=100).healths, [102, 202, 1])
            self.assertRaisesRegex(ValueError, "scale=", dungeon.solve, map)
        self.assertEqual(dungeon.solve_many(np.array([[[-2]], [[-3]]]), scale=10).tolist(), [21, 31])
        self.assertEqual(dungeon.solve("ab", tiles={"a": -0.29}, other_tiles=np.float32(-1.5), scale=100).health, 180)
        self.rules.write_text("dungeon level 1\nscale 100\n")
        self.assertEqual(dungeon.solve(cells, rules=self.rules), dungeon.solve(cells, scale=100))
        (level,) = dungeon.read(io.StringIO("-0.5 -1\n"), scale=10, start="top-right")
        self.assertEqual(dungeon.solve(level).health, 16)
        self.assertRaisesRegex(TypeError, "give scale= to dungeon.read", dungeon.solve, level, scale=10)


if __name__ == "__main__":
    unittest.main()
