"""A Python program written against release 1.0.0, and results that it pickled."""

import io
import pickle
import unittest
from pathlib import Path

import numpy

import dungeon

DATA = Path(__file__).with_name("data")
CLASSIC = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]


def fields(result):
    return bool(result), result.health, result.obstacle, result.route, result.tightest, result.cells


SOLVED = (True, 7, None, "RRDD", (2, 2), [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)])
TURNED = (True, 7, None, "RRU", (0, 2), [(1, 0), (1, 1), (1, 2), (0, 2)])
CAPPED = (False, None, "cap", None, None, None)
ANSWER_ALONE = (True, 7, None, None, None, None)


class Release(unittest.TestCase):
    def test_solving(self):
        self.assertEqual(fields(dungeon.solve(CLASSIC, algorithm="bisect", threads=1)), SOLVED)
        self.assertEqual(fields(dungeon.solve(numpy.array(CLASSIC, dtype=">f4"), goal=(2, 2))), SOLVED)
        self.assertEqual(fields(dungeon.solve([[0, None, -3], [-4, 9, -8]], wall=None, start="bottom-left")), TURNED)
        self.assertEqual(fields(dungeon.solve(CLASSIC, max_health=5)), CAPPED)
        self.assertEqual(fields(dungeon.solve(CLASSIC, route=False)), ANSWER_ALONE)
        self.assertIn("<svg", dungeon.solve(CLASSIC).svg())

    def test_checks_and_tables(self):
        verdict = dungeon.check(CLASSIC, route="DDRR", health=7)
        self.assertEqual((bool(verdict), verdict.needs, verdict.best, verdict.dies_at), (False, 8, 7, (1, 0)))
        self.assertTrue(dungeon.check(CLASSIC, health=7).survives)
        self.assertEqual(dungeon.table(CLASSIC, health=7), [[5, 2, 5], [None, None, 6], [None, None, 1]])
        self.assertEqual(dungeon.table_buffer([[-1, "X"], [-2, 3]]).tolist(), [[4, 0], [3, 1]])

    def test_files_and_errors(self):
        self.assertEqual(dungeon.solve_file(DATA / "map.npy").health, dungeon.solve_file(DATA / "map.csv").health)
        text = io.StringIO("skip\n1;X\n-2,0;3")
        self.assertEqual(list(dungeon.read(text, format="plain", skip_rows=1, decimal=",")), [[[1, "X"], [-2, 3]]])
        with self.assertWarns(dungeon.MapWarning):
            dungeon.solve_file(io.StringIO("A title\n1 2 3\n4 5 6\n"))
        self.assertRaises(ValueError, dungeon.solve, [[4.5]])
        self.assertRaises(TypeError, dungeon.solve, 7)
        self.assertRaises(OSError, dungeon.solve_file, DATA / "missing")

    def test_pickles(self):
        *results, verdict = pickle.loads((DATA / "results.pickle").read_bytes())
        self.assertEqual([fields(result) for result in results], [SOLVED, TURNED, CAPPED, ANSWER_ALONE])
        self.assertEqual(results[0], dungeon.solve(CLASSIC))
        self.assertEqual(verdict, dungeon.check(CLASSIC, route="DDRR", health=7))

    def test_pickles_of_the_second_release(self):
        level, result, verdict, error = pickle.loads((DATA / "level.pickle").read_bytes())
        self.assertEqual((level[0], level[1]), ([-5, 0, 0, 0, -5], ["X", 0, 0, 0, "X"]))
        self.assertEqual((level.start, level.goal, dungeon.solve(level).route), ((0, 1), (0, 3), "RR"))
        self.assertEqual((result.health, result.route, result.cells[-1]), (2, "DRRU", (0, 2)))
        self.assertEqual(result.to_dict()["route"], "DRRU")
        self.assertEqual(verdict, dungeon.check([[0]], health=0, route="", min_health=0))
        self.assertEqual((str(error), error.low), ("from 1 to 2", None))


if __name__ == "__main__":
    unittest.main()
