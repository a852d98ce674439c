"""Files, streams, warnings and pictures."""

import gzip
import io
import os
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import dungeon

TEXT = "-2 -3 3\n-5 -10 1\n10 30 -5\n"
CLASSIC = [[int(cell) for cell in line.split()] for line in TEXT.splitlines()]


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = self.folder / "map.txt"
        self.path.write_text(TEXT)

    def test_paths_and_open_files(self):
        odd = self.folder / os.fsdecode(b"caf\xe9.txt")
        odd.write_text(TEXT)
        zipped = gzip.open(io.BytesIO(gzip.compress(TEXT.encode())))  # noqa: SIM115
        opened = [self.enterContext(self.path.open(mode)) for mode in ("r", "rb")]
        for file in self.path, str(self.path), bytes(self.path), odd, io.StringIO(TEXT), zipped, *opened:
            with self.subTest(file):
                self.assertEqual(dungeon.solve_file(file), dungeon.solve(CLASSIC))

    def test_large_files(self):
        cells = np.random.default_rng(1).integers(-1000, 300, (700, 800), dtype="i2")
        np.save(self.folder / "map.npy", cells)
        text = "\n".join(" ".join(map(str, row)) for row in cells.tolist()).replace("-", "\N{MINUS SIGN}")
        for file in self.folder / "map.npy", io.StringIO(text):
            self.assertEqual(dungeon.solve_file(file, goal="top-right"), dungeon.solve(cells, goal="top-right"))

    def test_reading_keywords(self):
        for text, keywords in [
            ("[[0,null],[-1,0]]", {"wall": None}),
            ("0,-9999\n-1,0", {"wall": -9999}),
            ("0,nan\n-1,0", {"wall": float("nan")}),
            ("0 #\n-1 0", {"wall": "#"}),
            ("2 2\n0 X\n-1 0", {"format": "sized"}),
            ("9 9\n0 X\n-1 0", {"skip_rows": 1}),
            ("7 0 X\n8 -1 0", {"skip_cols": 1}),
            ("0;X\n-1,000;0", {"decimal": ","}),
        ]:
            with self.subTest(keywords):
                self.assertEqual(list(dungeon.read(io.StringIO(text), **keywords)), [[[0, "X"], [-1, 0]]])
                self.assertEqual(dungeon.solve_file(io.StringIO(text), **keywords).health, 2)

    def test_marked_ends(self):
        text = "-1 -2 (P)\n-3 (K) -4"
        with self.assertRaisesRegex(ValueError, "start=|goal="):
            dungeon.solve_file(io.StringIO(text))
        with warnings.catch_warnings(action="ignore"):
            self.assertEqual(dungeon.solve_file(io.StringIO(text), start="bottom-left").route, "UR")
            self.assertEqual(dungeon.solve(next(dungeon.read(io.StringIO(text), start="bottom-left"))).route, "UR")

    def test_several_maps(self):
        self.path.write_text("[[1]]\n[[-2,3]]\n[[1,2],[3]]\n")
        with self.assertRaisesRegex(ValueError, "map.txt holds several maps"):
            dungeon.solve_file(self.path)
        maps = dungeon.read(self.path)
        self.assertEqual([next(maps), next(maps)], [[[1]], [[-2, 3]]])
        with self.assertRaisesRegex(ValueError, "map.txt:3:"):
            next(maps)

    def test_notes_become_warnings_that_name_the_caller(self):
        self.path.write_text("The caves\n" + TEXT)
        for call in dungeon.solve_file, lambda path: next(dungeon.read(path)):
            with self.assertWarnsRegex(dungeon.MapWarning, "map.txt") as caught:
                call(self.path)
            self.assertEqual(caught.filename, __file__)
        with warnings.catch_warnings(action="error"), self.assertRaises(dungeon.MapWarning):
            dungeon.solve_file(self.path)

    def test_notes_stay_with_the_result_and_strict_refuses(self):
        self.path.write_text("The caves\n" + TEXT)
        with self.assertWarns(dungeon.MapWarning) as caught:
            self.assertEqual(dungeon.solve_file(self.path).to_dict()["notes"], [str(caught.warnings[0].message)])
        self.assertRaisesRegex(ValueError, "map.txt:1", dungeon.solve_file, self.path, strict=True)
        self.assertEqual(dungeon.solve_file(self.path, strict=True, skip_rows=1).notes, [])

    def test_a_compressed_file_is_not_told_of_pipes(self):
        with self.assertRaisesRegex(ValueError, "gzip[^|]*$"):
            dungeon.solve_file(io.BytesIO(gzip.compress(TEXT.encode())))

    def test_failures(self):
        self.path.write_text("1 2 3\n4 five 6\n")
        for file, error, message in [
            (self.path, ValueError, "map.txt:2:3: .*five"),
            (self.folder / "missing", FileNotFoundError, "missing"),
            (self.folder, IsADirectoryError, self.folder.name),
            (io.BytesIO(), ValueError, "no cells"),
            (CLASSIC, TypeError, "a path or an open file"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve_file(file)

    def test_a_stream_that_fails_is_not_a_shorter_map(self):
        class Failing(io.StringIO):
            def read(self, size):
                return super().read(size) or 1 / 0

        with self.assertRaises(ZeroDivisionError):
            dungeon.solve_file(Failing(TEXT))

    def test_results_hold_no_file_open(self):
        before = len(os.listdir("/dev/fd"))
        results = [dungeon.solve_file(self.path) for _ in range(20)]
        self.assertEqual((len(os.listdir("/dev/fd")), results[-1].health), (before, 7))

    def test_numpy_is_not_needed(self):
        script = "import sys; sys.modules['numpy'] = None; import dungeon; print(dungeon.solve([[-1.0]]).health)"
        self.assertEqual(subprocess.check_output([sys.executable, "-B", "-c", script]), b"2\n")

    def test_every_source_draws_the_same_picture(self):
        picture = dungeon.solve(CLASSIC)._repr_svg_()
        self.assertLessEqual({"-10", "30"}, {text.replace("\N{MINUS SIGN}", "-") for text in self.texts_of(picture)})
        for result in dungeon.solve(np.array(CLASSIC, "f4")), dungeon.solve_file(io.StringIO(TEXT), route=False):
            self.assertEqual(result.svg(), picture)
        self.assertEqual(dungeon.solve_file(self.path).svg(), picture)
        self.assertNotEqual(dungeon.solve(CLASSIC, start="bottom-left").svg(), picture)
        self.assertTrue(self.texts_of(dungeon.solve([[0, "X", 0]]).svg()))

    def texts_of(self, picture):
        root = ElementTree.fromstring(picture)
        self.assertTrue(root.tag.endswith("svg"))
        return list(root.itertext())

    def test_a_changed_map_is_not_drawn(self):
        cells = np.array(CLASSIC)
        results = dungeon.solve(cells), dungeon.solve_file(self.path)
        cells[0, 0] = -50
        self.path.write_text("1\n")
        for result in results:
            self.assertIsNone(result._repr_svg_())
            with self.assertRaisesRegex(ValueError, "has changed"):
                result.svg()


if __name__ == "__main__":
    unittest.main()
