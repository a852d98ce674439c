"""solve, check and table under the rules for levels."""

import json
import unittest

import numpy
from harness import CLASSIC, SANITIZED, CommandTest

LEVEL = "#######\n#@.~~>#\n#.###.#\n#~!#..#\n#######\n"
TILES = [word for tile in ("#=X", ".=0", "~=-5", "!=12", "@=start", ">=goal") for word in ("--tile", tile)]
BEND = "[[0,X,0,0,0],[0,-3,0,X,0]]"


class Levels(CommandTest):
    def test_tiles_mark_the_ends(self):
        level = self.write("level.txt", LEVEL)
        self.expect("solve", level, *TILES, out="11\n")
        self.expect("table", level, *TILES, out="11 11 11 6 1\n")
        self.expect("solve", level, *TILES, "--moves", 4, "--route", out="9\nDDRLUURRRR\n")
        self.expect("solve", level, *TILES, "--moves", 4, "--gains", "repeat", out="6\n")
        self.expect("solve", level, *TILES, "--to", "1,3", out="6\n")
        for health, code in (9, 0), (8, 1):
            self.expect("check", level, *TILES, "--moves=4", "--health", health, code=code)
        cells = "(1,1) (1,2) (1,3) (1,4) (1,5)"
        self.expect("check", level, *TILES, "--moves=4", "--route", cells, "--json", out='{"needs":11,"best":9}\n')

    def test_each_map_has_its_own_ends(self):
        self.write("one", "@~>~\n")
        self.write("two", "~~>.@~>\n")
        self.expect("solve", "one", "two", "one", *TILES, "--moves", 4, "--route", out="6\nRR\n1\nLL\n6\nRR\n")

    def test_json_names_the_goal_that_was_taken(self):
        done = self.expect("solve", *TILES, "--moves", 4, "--route", "--json", stdin=">~@.>")
        self.assertEqual(json.loads(done.stdout)["goal"], {"row": 0, "col": 4})

    @unittest.skipIf(SANITIZED, "too slow there")
    def test_a_range_is_a_result(self):
        # Potions in the open, each about worth the walk to it.
        cells = numpy.random.RandomState(3).choice([-12, -10, -8, 45, 75], (60, 60), p=[0.32, 0.32, 0.32, 0.02, 0.02])
        cells[-1, -1] = -100000
        hard = json.dumps(cells.tolist())
        flags = self.write("hard.json", hard), "--moves", 4, "--json"
        done = self.expect("solve", *flags, "[[-1]]", "--route", code=2, err=r"from \d+ to")
        found, after = map(json.loads, done.stdout.splitlines())
        self.assertEqual((found["health"], after["health"]), (None, 2))
        low, high = found["low"], found["high"]
        self.assertLess(low, high)
        route = json.loads(self.expect("check", *flags, "--route", found["route"]).stdout)
        self.assertEqual(set(route), {"needs", "low", "high"})
        self.assertTrue(low <= route["needs"] <= high)
        for more, code, expected in [
            (("--health", low - 1), 1, {"survives": False}),
            (("--health", high - 1), 2, {"survives": None}),
        ]:
            done = self.expect("check", *flags, *more, code=code, err=r"from \d+ to" if code == 2 else None)
            self.assertEqual(json.loads(done.stdout), {**expected, "low": low, "high": high})

    def test_impossible_mentions_four_directions_only_if_they_help(self):
        self.expect("solve", BEND, code=1, out="impossible\n", err="--moves 4")
        self.expect("check", BEND, "--health", 9, code=1, err="--moves 4")
        self.expect("solve", "[[0,-9,0],[0,0,0]]", "--to", "0,2", "--max-health", 3, code=1, err="cap.*--moves 4")
        for arguments in [BEND, "--max-health", 3], ["[[0,X],[X,0]]"], ["[[0,X],[X,0]]", "--moves", 4]:
            self.assertNotIn("--moves", self.expect("solve", *arguments, code=1, err="walls").stderr)

    def test_a_health_of_0_is_not_impossible(self):
        zero = "--min-health", 0
        done = self.expect("solve", "[[0,1]]", "[[X]]", *zero, "--json", code=1, err="is a wall")
        self.assertEqual([json.loads(line)["health"] for line in done.stdout.splitlines()], [0, None])
        self.expect("solve", "[[0,1]]", *zero, "--route", out="0\nR\n")
        self.expect("check", "[[0,1]]", *zero, "--health", 0, "--json", out='{"survives":true,"best":0}\n')
        self.expect("check", "[[0,1]]", *zero, "--route", "R", out="this route needs 0; the best route needs 0\n")
        dies = "does not survive with 0, dies at 0,1: this route needs 1; the best route needs 1\n"
        self.expect("check", "[[0,-1]]", *zero, "--route", "R", "--health", 0, code=1, out=dies)
        self.expect("table", "[[0,X],[-1,5]]", *zero, out="1 X\n1 0\n")
        self.expect("table", "[[0,X],[-1,5]]", *zero, "--health", 0, out="0 X\nX X\n")
        self.expect("table", "[[0,X],[-1,5]]", *zero, "-o", "needs.npy")
        self.assertEqual(numpy.load(self.folder / "needs.npy").tolist(), [[1, -1], [1, 0]])

    def test_a_higher_floor(self):
        self.expect("solve", CLASSIC, "--min-health", 5, out="11\n")
        self.expect("check", "[[9]]", "--min-health", 5, "--health", 4, code=1)
        self.expect("check", "[[9]]", "--min-health", 5, "--health", 4, "--route", "", code=1)

    def test_the_table_in_four_directions_covers_the_map(self):
        self.expect("table", BEND, "--moves", 4, "--to", "0,2", out="4 X 1 1 1\n4 4 1 X 1\n")
        self.expect("table", "[[0,5,-9]]", "--moves", 4, "--gains", "repeat", out="1 1 10\n")
        self.expect("table", "[[0]]", "[[0,5,-9]]", "--moves", 4, code=2, out="1\n", err="--gains repeat")

    def test_columns_are_skipped(self):
        self.expect("solve", "--skip-cols", 1, stdin="7,-1,-2\n8,-3,-4\n", out="8\n")

    def test_mistakes_are_named(self):
        for arguments, pattern in [
            (("--moves", 6), "--moves takes"),
            (("--gains", "twice"), "--gains takes"),
            (("--min-health", -1), "--min-health takes"),
            (("--tile", "#"), "--tile"),
            (("--moves", 4, "--algorithm", "table"), "--moves"),
        ]:
            with self.subTest(arguments):
                self.expect("solve", CLASSIC, *arguments, code=2, out="", err=pattern)


if __name__ == "__main__":
    unittest.main()
