"""solve_terrain on every kind of grid. The search itself has an oracle in the library's tests."""

import io
import math
import unittest
from xml.etree import ElementTree

import numpy as np
from test_blocks import Stored

import dungeon

ROVER = {"cell_size": 10, "level": 1, "up": 4, "down": 2, "min_health": 0}
HILL = [[0, 5, 0]]  # up for 10 + 20, and down for 10 - 10


class Terrain(unittest.TestCase):
    def test_every_kind_of_grid(self):
        for heights in HILL, np.array(HILL, "u1"), np.array(HILL, "i2"), np.array(HILL, "f4"), io.StringIO("0 5 0\n"):
            result = dungeon.solve_terrain(heights, (0, 0), (0, -1), **ROVER)
            self.assertEqual((result.health, result.route, result.healths), (30, "RR", [30, 0, 0]))
            self.assertTrue(ElementTree.fromstring(result.svg()).tag.endswith("svg"))

    def test_fractions_and_diagonals(self):
        heights = [[0, 99], [99, 0.3]]
        for given in heights, np.array(heights), np.array(heights, "f4"), Stored(np.array(heights), (1, 1)):
            self.assertEqual(dungeon.solve_terrain(given, **ROVER).health, math.ceil(10 * 2**0.5 + 4 * 0.3))
        self.assertEqual(dungeon.solve_terrain(heights, moves=4, **ROVER).health, 406)

    def test_slopes_chargers_and_a_full_battery(self):
        self.assertFalse(dungeon.solve_terrain(HILL, max_slope=0.4, **ROVER))
        flat = [[0] * 6]
        self.assertEqual(dungeon.solve_terrain(flat, max_health="start", **ROVER).health, 50)
        self.assertEqual(dungeon.solve_terrain(flat, max_health="start", chargers=[(0, -4)], **ROVER).health, 30)

    def test_cells_without_data_are_closed(self):
        heights = np.array([[0, -9, 0], [0, 0, 0]])
        stored = Stored(heights, (1, 1))
        stored.attrs = {"nodata": -9}
        for given in stored, np.ma.masked_equal(heights, -9):
            self.assertEqual(dungeon.solve_terrain(given, goal=(0, 2), moves=4, **ROVER).route, "DRRU")
        self.assertRaisesRegex(ValueError, "cell 0,1 is nan.*wall=", dungeon.solve_terrain, [[0, math.nan]], **ROVER)

    def test_a_raster_gives_its_cell_size(self):
        raster = "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 20\nNODATA_value -9999\n0 5 0\n"
        self.assertEqual(dungeon.solve_terrain(io.StringIO(raster), level=1, up=4, down=2, min_health=0).health, 50)

    def test_check_and_table(self):
        rules = {"terrain": (1, 4, 2), "cell_size": 10, "min_health": 0}
        self.assertEqual(dungeon.table(HILL, **rules), [[30, 0, 0]])
        self.assertEqual(dungeon.check(HILL, route="RR", health=29, **rules), dungeon.Verdict(False, 30, 30, (0, 1)))

    def test_refusals(self):
        for changed, error, message in [
            ({"down": 5}, ValueError, "(?i)down"),
            ({"up": "4"}, TypeError, "up takes a number"),
            ({"level": math.nan}, ValueError, "numbers from 0"),
            ({"cell_size": None}, ValueError, "cell_size="),
        ]:
            with self.subTest(changed), self.assertRaisesRegex(error, message):
                dungeon.solve_terrain(HILL, **ROVER | changed)


if __name__ == "__main__":
    unittest.main()
