"""The option "scale" gives the same cells from decimal text and from arrays of floats, and exact ones."""

import io
import json
import math
import random
import unittest
from fractions import Fraction

import numpy
from harness import CommandTest

SCALES = 1, 7, 100, 10**9, 3 * 10**12


def npy(cells):
    file = io.BytesIO()
    numpy.save(file, cells)
    return file.getvalue()


class Scale(CommandTest):
    def assert_cells(self, content, decimals, scale, *flags):
        """Each cell is a step in the health along one row."""
        health = 2**62
        done = self.expect("table", "--health", health, "--scale", scale, *flags, self.write("map", content))
        after = [health, *map(int, done.stdout.split())]
        expected = [math.floor(Fraction(text) * scale) for text in decimals]
        self.assertEqual([b - a for a, b in zip(after, after[1:], strict=False)], expected)

    def test_text(self):
        rng = random.Random(1)
        texts = ["0.29", "-0.29", "-1e-30", "1e-30", "-0.0", "12e2", "5", "-0." + "9" * 40]
        texts += [f"{rng.uniform(-99, 99):.{rng.randrange(25)}f}" for _ in range(200)]
        for scale in SCALES:
            self.assert_cells(" ".join(texts), texts, scale)

    def test_a_float_is_the_shortest_decimal_that_gives_it(self):
        rng = random.Random(2)
        numbers = [0.29, -0.29, 0, 3, *(round(rng.uniform(-99, 99), rng.randrange(17)) for _ in range(300))]
        for kind in "<f8", ">f8", "<f4", "<f2":
            cells = numpy.array([numbers], kind)
            for scale in SCALES:
                with self.subTest(kind=kind, scale=scale):
                    self.assert_cells(npy(cells), [str(cell) for cell in cells[0]], scale)

    def test_a_large_array_is_scaled_where_it_lies(self):
        for kind, cell, need in ("f8", -0.29, 29), ("i4", -3, 300), ("u1", 3, 0):
            path = self.write("map.npy", npy(numpy.full((600, 600), cell, kind)))
            self.expect("solve", "--scale", 100, path, out=f"{1199 * need + 1}\n")

    def test_walls_stay_walls(self):
        for kind, wall in ("f4", "nan"), ("f8", "-9.5"), ("i2", "9"):
            cells = numpy.array([[-1, float(wall)], [-2, 0]]).astype(kind)
            self.expect("solve", "--scale", 10, "--wall", wall, stdin=npy(cells), out="31\n")

    def test_refusals(self):
        for cells, flags, cause in [
            ([[1, 0.5]], (), "fraction.*--scale"),
            ([[1, 10**17]], ("--scale", 100), "out of range"),
            ([[1, -1e17]], ("--scale", 100), "out of range"),
            ([[1, math.nan]], ("--scale", 100), "not a number"),
        ]:
            for content in json.dumps(cells), npy(numpy.array(cells)):
                self.expect("solve", *flags, stdin=content, code=2, out="", err=cause)


if __name__ == "__main__":
    unittest.main()
